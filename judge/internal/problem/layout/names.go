package layout

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem/catalog"
)

var (
	problemArg = regexp.MustCompile(`^[pP]?0*(\d+)[/\\]?$`)
	anyNumber  = regexp.MustCompile(`[1-9]\d*`)
	year       = regexp.MustCompile(`^p20[12]\d$`)
	// BaekjoonHub writes "12100. 2048 (Easy)/2048 (Easy).py", with spaces of its own.
	hubFolder = regexp.MustCompile(`^([1-9]\d{3,4})\.\pZ(.+)$`)
)

// ProblemName turns an argument such as 1260 into a problem's name. Any other gives "".
func ProblemName(arg string) string {
	if match := problemArg.FindStringSubmatch(arg); match != nil {
		return "p" + match[1]
	}
	return ""
}

// guessProblem looks for a problem's number in a file's name, and then in its folder's.
// Failing that, the folder's name stands for the problem.
func guessProblem(file, folderPath string) problemRef {
	folder, stem := filepath.Base(folderPath), strings.TrimSuffix(file, filepath.Ext(file))
	inFile, inFolder := numberIn(stem), numberIn(folder)
	if match := hubFolder.FindStringSubmatch(folder); match != nil {
		inFolder = "p" + match[1]
		if strings.Contains(match[2], stem) {
			inFile = ""
		}
	}
	if inFolder != "" && year.MatchString(inFile) && !isProblemArg(stem) {
		inFile = "" // as in 9663/2024-attempt.c
	}
	ref := problemRef{problem: folder}
	ref.OtherSite, ref.Dialect = siteOf(filepath.Join(folderPath, file))
	if !ref.OtherSite {
		ref.problem = cmp.Or(inFile, inFolder, folder)
	}
	return ref
}

// numberIn prefers the number that follows the site's name, and then a built-in problem's, to any other that could be the site's.
func numberIn(name string) (problem string) {
	if site := ourSite.FindStringIndex(name); site != nil {
		if number := numberIn(name[site[1]-1:]); number != "" { // the match may end with the first digit
			return number
		}
	}
	for _, number := range anyNumber.FindAllString(name, -1) {
		if catalog.Named("p"+number) != nil {
			return "p" + number
		}
		if problem == "" && (len(number) == 4 || len(number) == 5) {
			problem = "p" + number
		}
	}
	return problem
}

// People keep several sites' solutions in one repository, and another site's numbers mean nothing to us.
var (
	ourSite    = siteNames("baekjoon|backjoon|boj|acmicpc", "백준")
	otherSites = siteNames("programmers|swea|sw.?expert.?academy|leetcode|jungol|goormlevel|codeup|codeforces|"+
		"softeer|codetree", "프로그래머스|리트코드|정올|코드업|코드트리")
)

// siteNames matches a Latin name as a whole word. A Korean one joins the next word, and macOS may spell it letter by letter.
func siteNames(latin, korean string) *regexp.Regexp {
	var letters []rune
	for _, char := range korean {
		syllable := char - '가'
		switch first, vowel, last := 0x1100+syllable/588, 0x1161+syllable%588/28, syllable%28; {
		case char == '|':
			letters = append(letters, char)
		case last == 0:
			letters = append(letters, first, vowel)
		default:
			letters = append(letters, first, vowel, 0x11a7+last)
		}
	}
	return regexp.MustCompile(`(?i)(^|[^a-z])(` + latin + `)([^a-z]|$)|` + korean + "|" + string(letters))
}

// siteOf goes by the nearest name of a site in a path. BaekjoonHub may file a solution
// under the site's name for its language, as in PyPy3/백준/Gold; then that is its dialect.
func siteOf(path string) (isOther bool, dialect *lang.Language) {
	names := strings.Split(filepath.ToSlash(path), "/")
	slices.Reverse(names)
	for i, name := range names {
		switch {
		case hubFolder.MatchString(name) || i+1 < len(names) && hubFolder.MatchString(names[i+1]): // a title may hold any word
		case ourSite.MatchString(name) && i+1 < len(names):
			return false, lang.Dialect(names[i+1])
		case otherSites.MatchString(name):
			return true, nil
		}
	}
	return false, nil
}
