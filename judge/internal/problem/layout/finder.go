package layout

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/problem/catalog"
)

// A Finder puts problems together from folders. Its fields override what it finds.
type Finder struct {
	CasesDir, Collection                     string
	Generator, Validator, Reference, Checker string
	Tolerance                                *float64

	scans   cache.Memo[place, *scan]
	parents cache.Memo[string, []string] // where a collection may keep its problems
}

// Check refuses overrides that cannot work.
func (f *Finder) Check() error {
	if f.Checker != "" && f.Tolerance != nil && *f.Tolerance > 0 {
		return errors.New("-tol and -checker both decide what is right; give only one")
	}
	if f.Collection != "" && !isFolder(f.Collection) {
		return fmt.Errorf("there is no folder %s; give -problems, or JUDGE_PROBLEMS, the folder of a collection",
			f.Collection)
	}
	return nil
}

// Collected returns the collection's folder for a problem, or "".
func (f *Finder) Collected(name string) string {
	if f.Collection == "" || !problemFolder.MatchString(name) || catalog.Named(name) != nil {
		return ""
	}
	parents, _ := f.parents.Get(f.Collection, func() ([]string, error) {
		parents := []string{".", "boj", "testcase/boj"}
		entries, err := os.ReadDir(f.Collection)
		for _, entry := range entries { // a ZIP file unpacks one folder deeper
			if entry.IsDir() && !isProblemArg(entry.Name()) && !isHidden(entry.Name()) {
				parents = append(parents, entry.Name()+"/testcase/boj", entry.Name()+"/boj")
			}
		}
		return parents, err
	})
	for _, parent := range parents {
		if dir := filepath.Join(f.Collection, parent, name[1:]); isFolder(dir) {
			return dir
		}
	}
	return ""
}

// An assembly is a problem while the folders are laid over it, one after another.
type assembly struct {
	problem.Problem
	special        bool
	lone           []string
	unused         []string
	foreign        string
	hasCollections bool // limits
}

// Problem returns the problem of t.
func (f *Finder) Problem(t Target) (problem.Problem, error) {
	d := assembly{Problem: problem.Problem{Name: t.problem, Limits: problem.DefaultLimits}}
	if entry := catalog.Named(t.problem); entry != nil {
		d.Problem = entry.Problem()
		if t.IsMain && filepath.Base(t.File) == "main.go" {
			d.Cases = append(d.Cases, entry.Extra...)
		}
	}
	for _, p := range f.places(t) {
		s, err := f.scans.Get(p, func() (*scan, error) { return scanPlace(p) })
		if err != nil {
			return d.Problem, err
		}
		if p.kind == caseFolder { // the rules so far stay, but they add no case
			d.Cases, d.Drafts, d.unused, d.Generates, d.Grows = nil, nil, nil, false, false
		}
		d.addCases(s)
		d.addRules(s)
	}
	d.markUsed(t.File)
	d.markUsed(f.Collection)
	f.override(&d)
	return d.finish(), nil
}

// places lists where to look. The last one wins.
func (f *Finder) places(t Target) (all []place) {
	if dir := f.Collected(t.problem); dir != "" {
		all = append(all, place{dir, collected})
	}
	if f.CasesDir != "" {
		return append(all, place{f.CasesDir, caseFolder})
	}
	for _, dir := range []string{t.folder, filepath.Dir(t.File)} {
		if dir != "" && !slices.ContainsFunc(all, func(p place) bool { return sameFile(p.root, dir) }) {
			all = append(all, place{dir, besideSolution})
		}
	}
	return all
}

func (d *assembly) addCases(s *scan) {
	// One folder may hold the solutions to many problems, each with its 1260.in. But 1000.in may be named for its size.
	otherNumber := func(file string) string {
		if s.isScratch(file) || len(s.solved) > 0 && problemFolder.MatchString(d.Name) {
			number := numberIn(strings.TrimPrefix(file, filepath.Clean(s.root)+string(filepath.Separator)))
			if number != d.Name && !numberedFile.MatchString(filepath.Base(file)) {
				return number
			}
		}
		return ""
	}
	isForOther := func(file string) bool { return s.solved[otherNumber(file)] }
	taken := map[string]bool{}
	for _, c := range d.Cases {
		taken[c.Name] = true
	}
	for _, c := range d.Drafts {
		taken[c.Name] = true
	}
	for _, c := range s.cases {
		first, rest, _ := strings.Cut(c.Name, "/")
		switch other := otherNumber(c.Input.Path); {
		case s.solved[other]:
			continue
		case other != "" && s.isScratch(c.Input.Path):
			d.unused = append(d.unused, c.Input.Path)
			continue
		case rest != "" && isOneOf(first, caseFolders) && !taken[rest]:
			c.Name = rest
		case taken[c.Name] && c.Generator != nil:
			c.Name = c.Generator.Name
		case taken[c.Name]:
			c.Name = c.Input.Path
		}
		c.From.Owner, taken[c.Name] = s.owner(), true
		if c.Answer != nil && c.Generator == nil {
			d.Cases = append(d.Cases, c.Case)
		} else {
			d.Drafts = append(d.Drafts, c)
		}
	}
	if s.outputOnly && !taken["no-input"] {
		empty := storedCase("no-input", text.Content{}, nil)
		empty.From.Owner = s.owner()
		d.Drafts = append(d.Drafts, empty)
	}
	if s.kind != collected {
		d.unused = append(d.unused, slices.DeleteFunc(slices.Clone(s.unused), isForOther)...)
	}
	d.lone = append(d.lone, slices.DeleteFunc(slices.Clone(s.lone), isForOther)...)
	d.foreign = cmp.Or(s.foreign, d.foreign)
	d.BadFiles = cmp.Or(d.BadFiles, s.badFiles)
}

func (d *assembly) addRules(s *scan) {
	before, own := d.Limits, s.limits
	if s.isStarter && d.hasCollections {
		own = harness.Limits{}
	}
	d.Limits.Time = cmp.Or(own.Time, s.metadataLimits.Time, d.Limits.Time)
	d.Limits.MemoryMB = cmp.Or(own.MemoryMB, s.metadataLimits.MemoryMB, d.Limits.MemoryMB)
	if own.MemoryMB > 0 || s.metadataLimits.MemoryMB > 0 {
		d.HasSitesMemory = s.kind == collected && own.MemoryMB == 0
	}
	if d.hasCollections && d.Limits != before {
		d.Notes.Add(note.Caveat.About("limits", "%s overrides the collection's limits, which are %v", s.limitsFile, before))
	}
	d.hasCollections = d.hasCollections || s.kind == collected && s.limitsFile != ""
	d.Title, d.special = cmp.Or(s.title, d.Title), d.special || s.special
	d.setRoles(s.tolerance, s.programs)
	if s.tolerance != nil && d.Checker != nil {
		d.Notes.Add(note.Caveat.About("tolerance", "%v decides, so the tolerance in limits.json is not used", d.Checker))
	}
}

func (d *assembly) setRoles(tolerance *float64, programs map[problem.Role][]*problem.JuryProgram) {
	if tolerance != nil {
		d.Tolerance, d.Checker, d.special = *tolerance, nil, false
	}
	for role, given := range programs {
		switch role {
		case problem.Generator:
			d.Generators, d.Generates = given, true
		case problem.Reference:
			d.References = given
		case problem.Validator:
			d.Validator, d.Grows = given[0], true
		case problem.Checker:
			d.Checker = given[0]
		}
	}
}

func (f *Finder) override(d *assembly) {
	programs := map[problem.Role][]*problem.JuryProgram{}
	for role, file := range map[problem.Role]string{
		problem.Generator: f.Generator,
		problem.Validator: f.Validator,
		problem.Reference: f.Reference,
		problem.Checker:   f.Checker,
	} {
		if file != "" {
			programs[role] = []*problem.JuryProgram{{Role: role, Name: file}}
			d.markUsed(file)
		}
	}
	d.setRoles(f.Tolerance, programs)
}

func (d *assembly) markUsed(file string) {
	d.unused = slices.DeleteFunc(d.unused, func(other string) bool { return sameFile(other, file) })
}

func (d *assembly) finish() problem.Problem {
	problem.Sort(d.Cases)
	problem.Sort(d.Drafts)
	if len(d.lone) > 0 && len(d.References) == 0 {
		d.BadFiles = cmp.Or(d.BadFiles, fmt.Errorf("%s is an input with no answer; add its answer, give -ref, or remove it",
			d.lone[0]))
	}
	if d.special && d.Checker == nil {
		d.Unjudgeable = fmt.Errorf("%s has many right answers, and no checker; "+
			"give -checker, or -tol if only decimals differ", d.Name)
	}
	if d.foreign != "" && len(d.References) == 0 {
		d.Notes.Add(note.Caveat.About("reference", "the reference %s is not used, as the judge does not run its language; "+
			"give -ref any accepted solution", d.foreign))
	}
	if len(d.unused) > 0 {
		d.Notes.Add(note.Caveat.About("unused files",
			"these were not used; a folder named testdata is the place for cases and programs: %s", text.List(d.unused)))
	}
	return d.Problem
}

// NoCases says how to give a solution some.
func (f *Finder) NoCases(t Target, p problem.Problem) error {
	advice := fmt.Sprintf("for %s; add NAME.in and NAME.out to %s, give -cases DIR, or name a built-in problem (%s)",
		t.File, filepath.Join(filepath.Dir(t.File), "testdata"), catalog.Names())
	if problemFolder.MatchString(p.Name) {
		advice = fmt.Sprintf("for %s; save a sample as %[2]s.in and %[2]s.out, beside it or in a folder named testdata",
			t.File, p.Name[1:])
	}
	switch {
	case f.CasesDir != "":
		advice = fmt.Sprintf("in %s; a case is NAME.in with NAME.out", f.CasesDir)
	case f.Collection != "":
		advice += fmt.Sprintf("\nThe collection %s has none for %s.", f.Collection, p.Name)
	default:
		advice += "\ntestcase.ac can make cases for thousands of problems: " +
			"download https://github.com/testcase-ac/testcase-ac, and name its folder with -problems DIR, " +
			"or once in JUDGE_PROBLEMS."
	}
	return fmt.Errorf("%w %s\n%v", problem.ErrNoCases, advice, p.Notes)
}
