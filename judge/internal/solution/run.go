package solution

import (
	"cmp"
	"context"
	"path/filepath"
	"sync"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// CaseFor returns the stored case that has an input, or else a new one with no answer.
func CaseFor(p problem.Problem, input text.Content) problem.Case {
	digest := sync.OnceValue(func() string { return cache.Digest(input) })
	for _, c := range p.Cases {
		// A file may be twice the size of its clean text, as in UTF-16, and more with CRLF.
		if c.Input.SizeBytes <= 4*input.SizeBytes+16 && cache.Digest(c.Input) == digest() {
			return c
		}
	}
	c := problem.Case{From: problem.Provenance{Origin: problem.Typed, Detail: "on stdin"}}
	c.Name, c.Input = "stdin", input
	return c
}

// Run runs a solution on one case, and checks the output if the problem has the means.
func Run(ctx context.Context, s *Solution, c problem.Case) (e result.Execution, err error) {
	j, notes, err := s.Jury.Working(s.Jury.Validator, s.Jury.Reference(), s.Jury.Checker)
	if err != nil {
		return e, err
	}
	dir, err := j.Workspace.NewFolder()
	if err != nil {
		return e, err
	}
	c, err = j.Admit(ctx, c)
	e.Invalid = jury.CauseOf(err) == jury.Refused
	if err != nil && jury.CauseOf(err) == 0 {
		return e, err
	}
	if why := cmp.Or(err, j.Unjudgeable); why != nil {
		c.Answer, c.From.AnsweredBy = nil, ""
		notes.Add(note.Caveat.About("no verdict", "no verdict: %v", why))
	}
	c.OutputFile = filepath.Join(dir, "stdout")
	if e.Invalid {
		e.Outcome, err = s.attempt(ctx, c)
	} else {
		e.Outcome, err = s.Grade(ctx, c)
	}
	e.Ruling = e.Verdict
	if e.Invalid {
		e.Ruling = verdict.Unchecked
	}
	if e.Verdict == verdict.SetAside {
		e.Case.Answer = nil
	}
	s.Diagnose(ctx, &e.Outcome)
	e.Stderr = s.program.Rename(e.Stderr)
	e.Notes = notes.With(jury.BasisOf(c)...).With(e.Notes...)
	return e, err
}
