package layout

import (
	"path/filepath"
	"regexp"
	"strings"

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
	switch ref.OtherSite, ref.Dialect = siteOf(filepath.Join(folderPath, file)); {
	case ref.OtherSite:
	case inFile != "":
		ref.problem, ref.guess = inFile, "the problem's number was taken from the file's name"
	case inFolder != "":
		ref.problem, ref.guess = inFolder, "the problem's number was taken from the folder's name"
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
