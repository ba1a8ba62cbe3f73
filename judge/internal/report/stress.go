package report

import (
	"fmt"

	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/solution/result"
)

// Search reports what a search for a failure found.
func (p *Printer) Search(s *result.Submission, found result.Search) {
	p.heading(s)
	r := stressRecord{common: commonOf(s, found.Failure, found.Notes), Tried: found.Tried, Seed: found.Seed,
		Interrupted: found.Interrupted}
	p.sayNotes(found.Notes)
	switch o := found.Failure; {
	case o != nil:
		r.counterexample = &counterexample{Input: o.Case.Input.Text, Want: o.Case.Answer.Text, Got: o.Output}
		p.sayVerdict(o.Verdict, fmt.Sprintf("the smallest failure found in %d inputs, with seed %d", found.Tried, found.Seed))
		p.sayOutcome(*o)
	case s.CompileError == "":
		p.sayVerdict(verdict.AC, fmt.Sprintf("no failure in %d inputs tried, with seed %d", found.Tried, found.Seed))
		p.sayUntested(found.Notes.Untested())
	}
	p.sayReference(found.Reference)
	p.emit(r)
}
