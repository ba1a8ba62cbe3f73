// Package layout knows what is on disk: it turns arguments into solutions, and folders into problems.
package layout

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

// A Target is a solution and the problem to judge it on.
type Target struct {
	problem string   // p and its number, or else its folder's name
	folder  string   // the problem's own folder, if it has one
	File    string   // empty for the folder's main.*
	Args    []string // the arguments that choose it again
}

var (
	problemArg    = regexp.MustCompile(`^[pP]?0*(\d+)[/\\]?$`)
	problemFolder = regexp.MustCompile(`^p\d+$`)
	anyNumber     = regexp.MustCompile(`[1-9]\d*`)
)

// A Finder finds solutions and problems. Its fields override what it finds.
type Finder struct {
	CasesDir, Generator, Reference, Checker string
	Tolerance                               *float64
}

// ProblemName turns an argument such as 1260 into a problem's name. Any other gives "".
func ProblemName(arg string) string {
	if match := problemArg.FindStringSubmatch(arg); match != nil {
		return "p" + match[1]
	}
	return ""
}

// ProblemOf names the problem that a number or a folder stands for.
func ProblemOf(arg string) string {
	t, _ := problemTarget(arg)
	return t.problem
}

// Targets reads a command's arguments.
func (f *Finder) Targets(args []string) (targets []Target, err error) {
	if f.Checker != "" && f.Tolerance != nil && *f.Tolerance > 0 {
		return nil, errors.New("-tol and -checker both decide what is right; give only one")
	}
	var files []string
	for _, arg := range args {
		if lang.Of(arg, nil) != nil && !isFolder(arg) {
			files = append(files, arg)
		} else if t, err := problemTarget(arg); err != nil {
			return nil, err
		} else {
			targets = append(targets, t)
		}
	}
	switch {
	case len(args) == 0:
		return foldersHere()
	case len(files) == 0:
		return targets, nil
	case len(targets) > 1:
		return nil, errors.New("files are judged against one problem; name only one")
	}
	named, targets := targets, nil
	for _, file := range files {
		path, _ := filepath.Abs(file)
		t := Target{problem: problemIn(filepath.Base(path), filepath.Base(filepath.Dir(path)))}
		if len(named) > 0 {
			t = named[0]
		} else if problemFolder.MatchString(t.problem) && isFolder(t.problem) {
			t.folder = t.problem
		}
		t.File = file
		if strings.HasPrefix(file, "-") {
			file = "./" + file
		}
		t.Args = slices.Concat(t.Args, []string{file})
		targets = append(targets, t)
	}
	return targets, nil
}

func problemTarget(arg string) (Target, error) {
	t := Target{Args: []string{arg}}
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
			arg, catalog.Names(), lang.Extensions())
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

func foldersHere() (targets []Target, err error) {
	entries, err := os.ReadDir(".")
	for _, entry := range entries {
		if name := entry.Name(); problemFolder.MatchString(name) && isFolder(name) {
			targets = append(targets, Target{problem: name, folder: name, Args: []string{name}})
		}
	}
	if len(targets) == 0 && err == nil {
		err = errors.New("there is no p<number> folder here; name a problem and a file, as in: judge p1260 mine.py")
	}
	slices.SortFunc(targets, func(a, b Target) int {
		return cmp.Compare(problem.NaturalKey(a.folder), problem.NaturalKey(b.folder))
	})
	return targets, err
}

// solution returns the path of the target's source file.
func (t Target) solution() (string, error) {
	if t.File != "" {
		return t.File, nil
	} else if t.folder == "" {
		return "", fmt.Errorf("there is no folder %s here; name a file after a built-in problem (%s), or start one: judge new %s",
			t.problem, catalog.Names(), t.problem[1:])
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

// Problem returns the problem of t, and the path of its solution.
func (f *Finder) Problem(t Target) (p problem.Problem, file string, err error) {
	if file, err = t.solution(); err != nil {
		return p, "", err
	}
	if _, err := lang.Open(file, nil); err != nil { // a typo here would otherwise read as no cases
		return p, "", err
	}
	p = problem.Problem{Name: t.problem, Limits: problem.DefaultLimits}
	if entry := catalog.Named(t.problem); entry != nil {
		p = entry.Problem()
		if t.File == "" && filepath.Base(file) == "main.go" {
			p.Cases = append(p.Cases, entry.Extra...)
		}
	}
	set := Set{Limits: p.Limits, Cases: p.Cases}
	if f.CasesDir != "" {
		set.Cases = nil
		err = set.AddFolder(f.CasesDir)
	} else {
		if t.folder != "" && !sameFile(t.folder, filepath.Dir(file)) {
			err = set.AddBeside(t.folder)
		}
		err = errors.Join(err, set.AddBeside(filepath.Dir(file)))
	}
	p.Limits, p.Cases = set.Limits, set.Cases
	if f.Generator != "" {
		p.Generators = []*problem.Program{{Name: f.Generator}}
	}
	if f.Reference != "" {
		p.References = []*problem.Program{{Name: f.Reference}}
	}
	if f.Generator != "" && f.Reference != "" {
		p.Simpler = nil
	}
	if f.Checker != "" {
		p.Checker = &problem.Program{Name: f.Checker}
	}
	if f.Tolerance != nil {
		p.Tolerance = *f.Tolerance
	}
	return p, file, err
}

// NoCases says how to give a solution some.
func (f *Finder) NoCases(file string) error {
	if f.CasesDir != "" {
		return fmt.Errorf("no cases in %s; a case is NAME.in with NAME.out", f.CasesDir)
	}
	return fmt.Errorf("no cases for %s; add NAME.in and NAME.out to %s, give -cases DIR, or name a built-in problem (%s)",
		file, filepath.Join(filepath.Dir(file), "testdata"), catalog.Names())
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
