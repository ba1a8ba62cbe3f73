package layout

import (
	"path/filepath"
	"strings"

	"bojlocal/judge/internal/problem"
)

// One folder may hold the solutions to many problems, each beside its own cases. This file sorts
// a scan's findings by problem, once, so that judging thousands of solutions takes linear time.

// The findings of a scan are the files that matter to a problem.
type findings struct {
	cases      []problem.Draft // named by their paths from the root
	unused     []string        // files that the user may expect the judge to use
	unanswered []string        // inputs that are an error, unless there is a reference to answer them
}

func (f *findings) add(more findings) {
	f.cases = append(f.cases, more.cases...)
	f.unused = append(f.unused, more.unused...)
	f.unanswered = append(f.unanswered, more.unanswered...)
}

// An audience is the solutions that a file is meant for. The zero value is all of them.
type audience struct {
	problem          string
	includesNameless bool // the file is also for solutions whose names give no problem, such as mine.py
}

// A sorting is a scan's findings, by their audience.
type sorting struct {
	findings    map[audience]*findings
	forNameless []audience
	orphans     []orphan
}

// An orphan is a case for a problem that has no solution in the folder. To any other problem it is
// an unused file.
type orphan struct{ file, problem string }

func (s *sorting) of(a audience) *findings {
	if s.findings[a] == nil {
		s.findings[a] = new(findings)
		if a.includesNameless {
			s.forNameless = append(s.forNameless, a)
		}
	}
	return s.findings[a]
}

// audienceOf returns the solutions that a file is for. It goes by the problem that -save has recorded, or else
// by a number in the file's name. The number counts only if its problem has a solution here, since 1000.in may
// be named for its size.
func (s *scan) audienceOf(file string) audience {
	stem := strings.ToLower(strings.TrimSuffix(file, filepath.Ext(file)))
	if savedFor := s.savedFor[stem]; savedFor != "" && s.kind != caseFolder {
		return audience{problem: savedFor, includesNameless: true}
	}
	if named := s.problemNamedIn(file); s.solved[named] {
		return audience{problem: named, includesNameless: !s.isRightBesideSolution(file)}
	}
	return audience{}
}

// problemNamedIn returns the problem whose number is in a file's path from the root, or "".
func (s *scan) problemNamedIn(file string) string {
	if numberedFile.MatchString(filepath.Base(file)) { // in1000.txt is the thousandth input
		return ""
	}
	return numberIn(strings.TrimPrefix(file, filepath.Clean(s.root)+string(filepath.Separator)))
}

func (s *scan) sortByProblem() sorting {
	sorted := sorting{findings: map[audience]*findings{}}
	for _, c := range s.cases {
		a := s.audienceOf(c.Input.Path)
		// Right beside a solution, a problem's number makes a case for that problem alone, solved or not.
		if named := s.problemNamedIn(c.Input.Path); a.problem == "" && named != "" && s.isRightBesideSolution(c.Input.Path) {
			a.problem = named
			sorted.orphans = append(sorted.orphans, orphan{c.Input.Path, named})
		}
		sorted.of(a).add(findings{cases: []problem.Draft{c}})
	}
	for _, file := range s.unused {
		sorted.of(s.audienceOf(file)).add(findings{unused: []string{file}})
	}
	for _, file := range s.unanswered {
		sorted.of(s.audienceOf(file)).add(findings{unanswered: []string{file}})
	}
	return sorted
}

// findingsFor returns all that a solution to the problem of some name may use.
func (s sorting) findingsFor(name string) (all findings) {
	audiences := []audience{{}}
	if problemFolder.MatchString(name) {
		audiences = append(audiences, audience{problem: name}, audience{problem: name, includesNameless: true})
	} else {
		audiences = append(audiences, s.forNameless...)
	}
	for _, o := range s.orphans {
		if o.problem != name {
			all.unused = append(all.unused, o.file)
		}
	}
	for _, a := range audiences {
		if found := s.findings[a]; found != nil {
			all.add(*found)
		}
	}
	return all
}
