package report

import (
	"fmt"

	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// Search reports what a search for a failure found.
func (p *Printer) Search(found result.Search) {
	p.heading(found.Submission)
	notes := found.SuiteNotes.With(notesBesides(found.Summary)...)
	r := stressRecord{common: commonOf(found.Submission, found.Failure, notes), Tried: found.Ran, Seed: found.Seed,
		Interrupted: found.Interrupted}
	r.Verdict = onlyTheSites(found.Verdict)
	p.sayNotes(notes)
	o := found.Failure
	if o == nil {
		if found.Verdict == verdict.AC {
			p.sayVerdict(verdict.AC, fmt.Sprintf("no failure in %d inputs tried, with seed %d: %s",
				found.Ran, found.Seed, basis(found.Summary)))
			p.sayUntested(untested(found.Summary))
		}
		p.emit(r)
		return
	}
	p.sayOutcomeLine(*o, fmt.Sprintf("the smallest failure found in %d inputs, with seed %d", found.Ran, found.Seed))
	p.sayOutcome(*o)
	if o.Case.From.Origin != problem.Shrunk {
		p.sayField("case", title(o.Case))
	}
	if o.Case.From.AnsweredBy == "" {
		p.sayField("want in", o.Case.Answer.Path)
	}
	p.sayReference(o.Case.From.AnsweredBy)
	r.Got = &o.Output
	p.emit(r, longField{"input", o.Case.Input}, longField{"want", *o.Case.Answer})
}
