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
	// date matches a date such as 2023-03-01, 01.03.2023 or 2023년. Its groups are the characters on either
	// side.
	date = regexp.MustCompile(`(^|\D)(?:20[1-3]\d[-_. ][01]?\d[-_. ][0-3]?\d|` +
		`[0-3]\d[-_. ][0-3]\d[-_. ]20[1-3]\d|20[1-3]\d년)(\D|$)`)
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
	folder := filepath.Base(folderPath)
	stem := strings.TrimSuffix(file, filepath.Ext(file))
	ref := problemRef{problem: folder}
	ref.OtherSite, ref.Dialect = siteOf(filepath.Join(folderPath, file))
	if ref.OtherSite {
		return ref
	}
	inFile := numbersIn(stem)
	inFolder := numbersIn(folder)
	if match := hubFolder.FindStringSubmatch(folder); match != nil {
		inFolder = []string{"p" + match[1]}
		if strings.Contains(match[2], stem) {
			inFile = nil
		}
	}
	if len(inFolder) > 0 && !isProblemArg(stem) {
		inFile = slices.DeleteFunc(inFile, year.MatchString) // as in 9663/2024-attempt.c
	}
	candidates := inFile
	isConfirmed := len(inFolder) == 1 && slices.Contains(inFile, inFolder[0])
	if len(inFile) == 0 || isConfirmed {
		candidates = inFolder
	}
	if len(candidates) > 0 {
		ref.problem = candidates[0]
		ref.rivals = candidates[1:]
	}
	return ref
}

// numbersIn lists the problems that a name may stand for. A number that follows the site's name, as in
// boj_1260, wins over all others. A date is no problem's number. Nor is a year, if the name has a built-in
// problem's number too.
func numbersIn(name string) (problems []string) {
	name = date.ReplaceAllString(name, "$1 $2")
	if site := ourSite.FindStringIndex(name); site != nil {
		// The match may end with the first digit.
		if after := numbersIn(name[site[1]-1:]); after != nil {
			return after[:1]
		}
	}
	for _, number := range anyNumber.FindAllString(name, -1) {
		if (len(number) == 4 || len(number) == 5) && !slices.Contains(problems, "p"+number) {
			problems = append(problems, "p"+number)
		}
	}
	if slices.ContainsFunc(problems, func(name string) bool { return catalog.Named(name) != nil }) {
		return slices.DeleteFunc(problems, year.MatchString)
	}
	return problems
}

// numberIn returns the first problem that a name may stand for, or "".
func numberIn(name string) string { return cmp.Or(numbersIn(name)...) }

// People keep several sites' solutions in one repository, and another site's numbers mean
// nothing to us.
var (
	ourSite    = wordsPattern("baekjoon|backjoon|boj|acmicpc", "백준")
	otherSites = wordsPattern("programmers|swea|sw.?expert.?academy|leetcode|jungol|goormlevel|codeup|codeforces|"+
		"softeer|codetree|swexpert|poj|uva|spoj|aoj|hdu|atcoder|algospot|hackerrank|kattis|timus|cses|luogu",
		"프로그래머스|리트코드|정올|코드업|코드트리|소프티어|알고스팟|코드포스")
)

// wordsPattern returns a pattern for some Latin and some Korean words. A Latin word matches only as a whole
// word. A Korean word matches anywhere, since Korean joins words, and also in the form in which macOS splits
// each syllable into its letters.
func wordsPattern(latin, korean string) *regexp.Regexp {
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

// siteOf reports whether the nearest name of a site in a path is another site's. It also returns the dialect
// that the path gives: BaekjoonHub may file a solution under its language, as in PyPy3/백준/Gold.
func siteOf(path string) (isOther bool, dialect *lang.Language) {
	names := strings.Split(filepath.ToSlash(path), "/")
	slices.Reverse(names)
	for i, name := range names {
		switch {
		// A title may hold any word.
		case hubFolder.MatchString(name) || i+1 < len(names) && hubFolder.MatchString(names[i+1]):
		case ourSite.MatchString(name) && i+1 < len(names):
			return false, lang.Dialect(names[i+1])
		case otherSites.MatchString(name):
			return true, nil
		}
	}
	return false, nil
}
