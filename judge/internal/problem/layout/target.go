// Package layout knows what is on disk: it turns arguments into solutions, and folders into
// problems.
package layout

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"

	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem/catalog"
)

// A Target is a solution and the problem to judge it on.
type Target struct {
	File          string
	IsUnderFolder bool  // the user named a folder that holds the file, and not the file itself
	IsMain        bool  // the file is its folder's one main.*
	Err           error // why an argument gave no solution

	problemRef
}

// A problemRef says which problem is meant: its name, and its own folder if it has one.
type problemRef struct {
	problem string // p and its number, or else a folder's name
	folder  string
	rivals  []string // other problems that the name may as well stand for

	OtherSite bool           // its path says that it is not one of Baekjoon's
	Dialect   *lang.Language // the language that its path gives it, if any
}

var problemFolder = regexp.MustCompile(`^p\d+$`)

// Targets reads a command's arguments.
func Targets(args []string) ([]Target, error) {
	if len(args) == 0 {
		return foldersHere()
	}
	var files, places []string
	for _, arg := range args {
		switch {
		case lang.Of(arg) != nil && !isFolder(arg):
			files = append(files, arg)
		case problemOf(arg).problem == "":
			return nil, fmt.Errorf("%q is not a command (run, stress, bench, explain, new, add), a problem (%s), "+
				"a folder or a source file (%s)", arg, catalog.Names(), lang.Extensions())
		default:
			places = append(places, arg)
		}
	}
	named := ""
	if len(files) > 0 && len(places) > 0 || namesProblemOfRest(places) {
		named = places[0]
		places = places[1:]
	}
	if named != "" && slices.ContainsFunc(places, isProblemArg) {
		return nil, errors.New("files are judged against one problem; name only one")
	}
	var targets []Target
	for _, file := range files {
		targets = append(targets, targetOf(file, named))
	}
	for _, place := range places {
		targets = append(targets, targetsIn(place, named)...)
	}
	return targets, nil
}

// namesProblemOfRest reports whether the first argument is the problem to judge the others on. That is so in
// "p1260 attempts/", and not in "p1260 p2251" or "week1/ week2/".
func namesProblemOfRest(places []string) bool {
	if len(places) < 2 || slices.ContainsFunc(places[1:], isProblemArg) {
		return false
	}
	if !slices.ContainsFunc(places[1:], func(folder string) bool { return mainIn(folder) == "" }) {
		return false // each folder stands for its own main.*
	}
	return isProblemArg(places[0]) || len(sourcesUnder(places[0])) == 0
}

func isProblemArg(arg string) bool { return ProblemName(arg) != "" }

// problemOf reads an argument that stands for a problem. A path that exists wins over any guess.
func problemOf(arg string) problemRef {
	h := problemRef{problem: ProblemName(arg)}
	switch {
	case isFolder(arg) && h.problem == "":
		path, _ := filepath.Abs(arg)
		h = guessProblem("", path)
		h.folder = arg
	case isFolder(arg):
		h.folder = arg
	case isFolder(h.problem):
		h.folder = h.problem
	}
	return h
}

// ProblemOf names the problem that a number or a folder stands for, if any.
func ProblemOf(arg string) string { return problemOf(arg).problem }

// targetOf pairs a file with the problem that an argument named, or else with the one in its path.
func targetOf(file, named string) Target {
	t := Target{File: file}
	path, _ := filepath.Abs(file)
	if named != "" {
		t.problemRef = problemOf(named)
		_, t.Dialect = siteOf(path)
		return t
	}
	t.problemRef = guessProblem(filepath.Base(path), filepath.Dir(path))
	for _, folder := range []string{t.problem, filepath.Join(filepath.Dir(file), t.problem)} {
		if t.folder == "" && problemFolder.MatchString(t.problem) && isFolder(folder) {
			t.folder = folder
		}
	}
	return t
}

// targetsIn returns a folder's one main.*, or else every source under it.
func targetsIn(place, named string) (targets []Target) {
	h := problemOf(place)
	if h.folder == "" {
		if targets = targetsBeside(h); len(targets) > 0 {
			return targets
		}
		const format = "there is no folder %s here, and no file named for %s; name your file after the problem, " +
			"or start one: judge new %[2]s"
		return []Target{{File: h.problem, Err: fmt.Errorf(format, h.problem, h.problem[1:])}}
	}
	if file := mainIn(h.folder); file != "" && named == "" {
		return []Target{{File: file, IsMain: true, problemRef: h}}
	}
	for _, file := range sourcesUnder(h.folder) {
		t := targetOf(file, named)
		if named == "" && isProblemArg(place) && !isProblemArg(t.problem) {
			t = targetOf(file, place) // as for p7/a.py, whose number is too short to guess at
		}
		t.IsUnderFolder = true
		targets = append(targets, t)
	}
	if len(targets) == 0 && named == "" {
		targets = targetsBeside(h)
	}
	if len(targets) == 0 {
		err := fmt.Errorf("%s %w (%s); name the file to judge", h.folder, errNoSource, lang.Extensions())
		return []Target{{File: h.folder, Err: err}}
	}
	return targets
}

var errNoSource = errors.New("holds no source file")

// targetsBeside returns the solutions that lie beside a problem's folder, as after judge add.
// For a problem with no folder, it looks in the current one.
func targetsBeside(h problemRef) (targets []Target) {
	dir := filepath.Dir(filepath.Clean(h.folder))
	entries, _ := readSorted(dir)
	for _, entry := range entries {
		if !entry.IsDir() && isSolution(entry.Name()) && numberIn(entry.Name()) == h.problem {
			targets = append(targets, targetOf(filepath.Join(dir, entry.Name()), ""))
		}
	}
	return targets
}

func foldersHere() (targets []Target, err error) {
	entries, err := readSorted(".")
	for _, entry := range entries {
		if name := entry.Name(); problemFolder.MatchString(name) && isFolder(name) {
			targets = append(targets, targetsIn(name, "")...)
		}
	}
	// A folder that judge add has made may have no solution yet. That is an error only if no folder has one.
	isUnsolved := func(t Target) bool { return errors.Is(t.Err, errNoSource) }
	if solved := slices.DeleteFunc(slices.Clone(targets), isUnsolved); len(solved) > 0 {
		targets = solved
	}
	if len(targets) == 0 && err == nil {
		err = errors.New("there is no p<number> folder here; name a problem and a file, as in: " +
			"judge p1260 mine.py")
	}
	return targets, err
}
