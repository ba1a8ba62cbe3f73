package layout

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"bojlocal/judge/internal/problem"
)

// This file has the rules on where cases may be. In a method's arguments, a folder is a path from
// the place's root, with "/" between its parts, and "." is the root itself.

// A place is a folder in which the judge looks for a problem's files.
type place struct {
	root string
	kind placeKind
}

type placeKind int

const (
	besideSolution placeKind = iota // a solution's folder, which may hold anything else too
	caseFolder                      // a folder that -cases names
	collected                       // a problem's folder in a collection
)

var (
	// The names that tools give to a folder of cases. A folder named "tests" as often holds unit tests.
	sureCaseFolders = []string{"testdata", "test", "testcases", "data"}
	caseFolders     = append([]string{"tests"}, sureCaseFolders...)
	// The subfolders of "data" that hold cases in the Kattis format.
	kattisFolders = []string{"sample", "secret"}

	// mayHaveOtherUse matches the paths of folders that are often there for another purpose than cases.
	mayHaveOtherUse = regexp.MustCompile(`(?i)^(tests|((test|data)/)?(in|out|ans|expected)(put|wer)?s?)(/|$)`)
)

func (p place) owner() problem.Owner {
	if p.kind == collected {
		return problem.Collection
	}
	return problem.User
}

// isRightBesideSolution reports whether a file lies in a solution's own folder, where most files
// are the user's scratch work.
func (p place) isRightBesideSolution(file string) bool {
	return p.kind == besideSolution && filepath.Dir(file) == filepath.Clean(p.root)
}

// isDataFolder reports whether a folder is the "data" beside a solution. That name is so common
// that only the subfolders of the Kattis format count.
func (p place) isDataFolder(folder string) bool {
	return p.kind == besideSolution && strings.EqualFold(folder, "data")
}

// mayHoldCases reports whether to look into the subfolder of some name. The siblings are all the
// subfolders of its parent.
func (p place) mayHoldCases(parent, name string, siblings []string) bool {
	hasSibling := func(names ...string) bool {
		return slices.ContainsFunc(siblings, func(sibling string) bool { return isOneOf(sibling, names) })
	}
	if sideFolder.MatchString(name) && hasSibling("in", "input", "inputs") { // as "out" beside "in"
		return true
	}
	parentPath, _ := filepath.Abs(filepath.Join(p.root, parent))
	isBeside := p.kind == besideSolution
	switch {
	case parent == "." && (isBeside || hasSibling(sureCaseFolders...)):
		return isOneOf(name, caseFolders)
	case strings.EqualFold(filepath.Base(parentPath), "data") && (isBeside || hasSibling(kattisFolders...)):
		return isOneOf(name, kattisFolders)
	case isBeside && strings.EqualFold(parent, "test"): // its subfolders are likely unit tests
		return false
	}
	return true
}

// isOptional reports whether a solution can be judged in spite of any fault in a folder.
func (p place) isOptional(folder string) bool {
	exists := func(name string) bool { return isFolder(filepath.Join(p.root, name)) }
	hasBetterFolders := p.kind == besideSolution || slices.ContainsFunc(sureCaseFolders, exists)
	return hasBetterFolders && mayHaveOtherUse.MatchString(folder)
}

// mayHoldPrograms reports whether a folder is the one for a problem's programs and settings.
func (p place) mayHoldPrograms(folder string) bool {
	return strings.EqualFold(folder, "testdata") || folder == "." && p.kind != besideSolution
}
