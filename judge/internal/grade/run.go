package grade

import (
	"context"

	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/verdict"
)

// An Execution is one run that the user asked to see.
type Execution struct {
	Outcome
	Invalid bool // the validator refused the input, so the verdict means nothing
}

// CaseFor returns the stored case that has an input, or else a new one with no answer.
func (j *Jury) CaseFor(input string) problem.Case {
	for _, c := range j.Cases {
		// A file may be twice the size of its clean text, as in UTF-16, and more with CRLF.
		if c.Unanswered || c.Maker != nil || c.Input.SizeBytes > 4*int64(len(input))+16 {
			continue
		}
		if stored, err := c.Input.ReadAll(); err == nil && stored == input {
			return c
		}
	}
	return problem.Case{Name: "stdin", Origin: "on stdin", Input: problem.Text(input), Unanswered: true}
}

// Run runs the solution on one case, and checks the output if the problem has the means.
func (s *Solution) Run(ctx context.Context, c problem.Case) (e Execution, err error) {
	j := s.Jury
	notes, err := j.Prepare(ctx, j.Validator, j.Reference(), j.Checker)
	if err != nil {
		return e, err
	}
	wasUnanswered := c.Unanswered
	c, err = j.Admit(ctx, c)
	switch fault := FaultIn(err); {
	case fault != nil:
		e.Invalid, c.Unanswered = fault.Invalid, true
		notes = append(notes, "no verdict: "+err.Error())
	case err != nil:
		return e, err
	case j.Unjudgeable != nil:
		c.Unanswered = true
		notes = append(notes, "no verdict: "+j.Unjudgeable.Error())
	case wasUnanswered && c.FromReference:
		notes = append(notes, j.ReferenceNote())
	}
	if e.Invalid {
		e.Outcome, err = s.attempt(ctx, c)
	} else {
		e.Outcome, err = s.Grade(ctx, c)
	}
	if e.Disputed {
		e.Finding, e.Case.Unanswered = verdict.Finding{}, true
	}
	s.Diagnose(ctx, &e.Outcome)
	e.Notes = append(notes, e.Notes...)
	return e, err
}
