package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"bojlocal/judge/internal/catalog"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
)

// A target is a solution and the problem to judge it on.
type target struct {
	problem string   // p and its number, or else its folder's name
	folder  string   // the problem's own folder, if it has one
	file    string   // empty for the folder's main.*
	args    []string // the arguments that choose it again
}

var (
	problemArg    = regexp.MustCompile(`^[pP]?0*(\d+)[/\\]?$`)
	problemFolder = regexp.MustCompile(`^p\d+$`)
	anyNumber     = regexp.MustCompile(`[1-9]\d*`)
)

func (s *session) targets() (targets []target, err error) {
	var files []string
	for _, arg := range s.args {
		if lang.Of(arg, nil) != nil && !isFolder(arg) {
			files = append(files, arg)
		} else if t, err := problemTarget(arg); err != nil {
			return nil, err
		} else {
			targets = append(targets, t)
		}
	}
	switch {
	case len(s.args) == 0:
		return foldersHere()
	case len(files) == 0:
		return targets, nil
	case len(targets) > 1:
		return nil, errors.New("files are judged against one problem; name only one")
	}
	named, targets := targets, nil
	for _, file := range files {
		path, _ := filepath.Abs(file)
		t := target{problem: problemIn(filepath.Base(path), filepath.Base(filepath.Dir(path)))}
		if len(named) > 0 {
			t = named[0]
		} else if problemFolder.MatchString(t.problem) && isFolder(t.problem) {
			t.folder = t.problem
		}
		t.file = file
		if strings.HasPrefix(file, "-") {
			file = "./" + file
		}
		t.args = slices.Concat(t.args, []string{file})
		targets = append(targets, t)
	}
	return targets, nil
}

func problemTarget(arg string) (target, error) {
	t := target{args: []string{arg}}
	if match := problemArg.FindStringSubmatch(arg); match != nil {
		t.problem = "p" + match[1]
	}
	if isFolder(t.problem) {
		t.folder = t.problem
	} else if isFolder(arg) {
		path, _ := filepath.Abs(arg)
		t.folder, t.problem = arg, cmp.Or(t.problem, problemIn(filepath.Base(path)))
	} else if t.problem == "" {
		return t, fmt.Errorf("%q is no command (stress, bench, explain, new), problem (%s), folder or source file (%s)",
			arg, builtInNames(), lang.Extensions())
	}
	return t, nil
}

// problemIn looks in names for a built-in problem's number, then for any that
// could be the site's. Failing that, the last name stands for the problem.
func problemIn(names ...string) string {
	other := ""
	for _, number := range anyNumber.FindAllString(strings.Join(names, " "), -1) {
		if catalog.Named("p"+number) != nil {
			return "p" + number
		} else if other == "" && (len(number) == 4 || len(number) == 5) {
			other = "p" + number
		}
	}
	return cmp.Or(other, names[len(names)-1])
}

func foldersHere() (targets []target, err error) {
	entries, err := os.ReadDir(".")
	for _, entry := range entries {
		if name := entry.Name(); problemFolder.MatchString(name) && isFolder(name) {
			targets = append(targets, target{problem: name, folder: name, args: []string{name}})
		}
	}
	if len(targets) == 0 && err == nil {
		err = errors.New("there is no p<number> folder here; name a problem and a file, as in: judge p1260 mine.py")
	}
	slices.SortFunc(targets, func(a, b target) int {
		return cmp.Compare(problem.NaturalKey(a.folder), problem.NaturalKey(b.folder))
	})
	return targets, err
}

// solution returns the path of the target's source file.
func (t target) solution() (string, error) {
	if t.file != "" {
		return t.file, nil
	} else if t.folder == "" {
		return "", fmt.Errorf("there is no folder %s here; name a file after a built-in problem (%s), or start one: judge new %s",
			t.problem, builtInNames(), t.problem[1:])
	}
	var mains []string
	entries, err := os.ReadDir(t.folder)
	for _, entry := range entries {
		if name := entry.Name(); lang.Of(name, nil) != nil && strings.EqualFold(name, "main"+filepath.Ext(name)) {
			mains = append(mains, filepath.Join(t.folder, name))
		}
	}
	if len(mains) != 1 {
		return "", cmp.Or(err, fmt.Errorf("%s holds %d main.* source files, not one; name the file to judge", t.folder, len(mains)))
	}
	return mains[0], nil
}

// caseSet returns the cases and limits for t, whose solution is file.
func (s *session) caseSet(t target, file string) (problem.Set, error) {
	set := problem.Set{Limits: catalog.LimitsOf(t.problem)}
	if s.casesDir != "" {
		err := set.AddFolder(s.casesDir)
		return set, err
	}
	if builtIn := catalog.Named(t.problem); builtIn != nil {
		set.Cases = builtIn.Cases()
		if t.file == "" && filepath.Base(file) == "main.go" {
			set.Cases = append(set.Cases, builtIn.Extra...)
		}
	}
	var err error
	if t.folder != "" && !sameFile(t.folder, filepath.Dir(file)) {
		err = set.AddBeside(t.folder)
	}
	err = errors.Join(err, set.AddBeside(filepath.Dir(file)))
	return set, err
}

func builtInNames() string {
	var names []string
	for _, p := range catalog.All {
		names = append(names, p.Name)
	}
	return strings.Join(names, ", ")
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func sameFile(a, b string) bool {
	aInfo, _ := os.Stat(a) // nil is the same as no other file
	bInfo, _ := os.Stat(b)
	return os.SameFile(aInfo, bInfo)
}
