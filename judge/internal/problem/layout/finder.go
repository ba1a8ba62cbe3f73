package layout

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/problem/catalog"
)

// A Finder puts problems together from folders. Its fields override what it finds.
type Finder struct {
	Accepted                                 string // a folder of accepted solutions
	CasesDir, Collection                     string
	Generator, Validator, Reference, Checker string
	Tolerance                                *float64

	Home string // the user's home folder, where a collection is looked for if none is named

	isCollectionInHome bool
	isAcceptedNamed    bool // -ref named the folder, and not JUDGE_REFS

	scans    cache.Memo[place, *scan]
	listings cache.Memo[string, []os.DirEntry] // of the folders under Accepted
	parents  cache.Memo[string, []string]      // where a collection may keep its problems
}

// homeCollection is the one folder that is used without being named, since the judge runs what it finds there.
const homeCollection = "testcase-ac"

// Check refuses overrides that cannot work, and fills in the defaults. A Reference that is a folder becomes Accepted.
func (f *Finder) Check() error {
	if isFolder(f.Reference) {
		f.Accepted = f.Reference
		f.isAcceptedNamed = true
		f.Reference = ""
	}
	if f.Accepted != "" && !isFolder(f.Accepted) {
		return fmt.Errorf("there is no folder %s; give JUDGE_REFS a folder of accepted solutions", f.Accepted)
	}
	if f.Checker != "" && f.Tolerance != nil && *f.Tolerance > 0 {
		return errors.New("-tol and -checker both decide what is right; give only one")
	}
	if inHome := filepath.Join(f.Home, homeCollection); f.Collection == "" && f.Home != "" && isFolder(inHome) {
		f.Collection = inHome
		f.isCollectionInHome = true
	}
	if f.Collection != "" && !isFolder(f.Collection) {
		return fmt.Errorf("there is no folder %s; give -problems, or JUDGE_PROBLEMS, "+
			"the folder of a collection",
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

// ErrOwnReference is the cause when -ref names the file that is being judged.
var ErrOwnReference = errors.New("is both the solution and the reference, so it would only agree with itself")

// Problem returns the problem of t.
func (f *Finder) Problem(t Target) (problem.Problem, error) {
	if len(t.rivals) > 0 && f.CasesDir == "" {
		return problem.Problem{}, fmt.Errorf("%s may be for %s or %s; name the problem, as in: "+
			"judge %s %[1]s",
			t.File, t.problem, strings.Join(t.rivals, " or "), t.rivals[0][1:])
	}
	d := assembly{Problem: problem.Problem{Name: t.problem}}
	d.Limits = problem.DefaultLimits
	d.Defaulted = problem.Defaulted{Time: true, Memory: true}
	if entry := catalog.Named(t.problem); entry != nil {
		d.Problem = entry.Problem()
		if t.IsMain && filepath.Base(t.File) == "main.go" {
			d.Cases = append(d.Cases, entry.Extra...)
		}
	}
	d.Files = problem.Stamps{}
	for _, p := range f.places(t) {
		s, err := f.scans.Get(p, func() (*scan, error) { return scanPlace(p) })
		if err != nil {
			return d.Problem, err
		}
		if p.kind == caseFolder { // -cases keeps the collection's limits and programs, but none of its cases
			d.Cases = nil
			d.Drafts = nil
			d.unused = nil
			d.Generates = false
			d.Grows = false
		}
		d.addCases(s)
		d.addRules(s)
	}
	if f.isCollectionInHome && f.Collected(t.problem) != "" {
		d.HomeCollection = f.Collection
	}
	d.markUsed(t.File)
	d.markUsed(f.Collection)
	if f.Reference != "" {
		d.IsReferenceNamed = true
		d.StandIns = slices.DeleteFunc(withoutCopies(slices.Clone(d.References)), func(p *problem.JuryProgram) bool {
			return sameFile(p.Name, f.Reference)
		})
	}
	f.override(&d)
	if f.Reference != "" && sameFile(f.Reference, t.File) {
		return d.Problem, fmt.Errorf("%s %w; give -ref another solution, known to be right",
			t.File, ErrOwnReference)
	}
	d.References = withoutCopies(d.References)
	f.borrow(t, &d.Problem)
	return d.finish(), nil
}

// places lists the folders that may hold a target's problem. Where two of them give limits, or a
// program of the same kind, the later one in the list wins.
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

// NoCases returns the error for a solution that has no cases. It says how to add some.
func (f *Finder) NoCases(t Target, p problem.Problem) error {
	advice := fmt.Sprintf("for %s; add NAME.in and NAME.out to %s, give -cases DIR, "+
		"or name a built-in problem (%s)",
		t.File, filepath.Join(filepath.Dir(t.File), "testdata"), catalog.Names())
	if problemFolder.MatchString(p.Name) {
		advice = fmt.Sprintf("for %s; %s", t.File, p.HowToAddSamples())
	}
	switch {
	case f.CasesDir != "":
		advice = fmt.Sprintf("in %s; a case is NAME.in with NAME.out", f.CasesDir)
	case f.Collection != "":
		advice += fmt.Sprintf("\nThe collection %s has none for %s.", f.Collection, p.Name)
	default:
		advice += "\ntestcase.ac can make cases for thousands of problems: " +
			"in your home folder, run:\n  git clone --depth 1 https://github.com/testcase-ac/testcase-ac\n" +
			"If you have it elsewhere, name its folder with -problems DIR, or once in JUDGE_PROBLEMS."
	}
	return fmt.Errorf("%w %s\n%v", problem.ErrNoCases, advice, p.Notes)
}
