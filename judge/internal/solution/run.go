package solution

import (
	"cmp"
	"context"
	"path/filepath"
	"sync"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution/result"
)

// CaseFor returns the stored case that has an input, or else a new case with no answer.
func CaseFor(p problem.Problem, input text.Content) problem.Case {
	digest := sync.OnceValue(func() string { return cache.Digest(input) })
	for _, c := range p.Cases {
		// A file may be twice the size of its clean text, as in UTF-16, and more with CRLF.
		if c.Input.SizeBytes <= 4*input.SizeBytes+16 && cache.Digest(c.Input) == digest() {
			return c
		}
	}
	return problem.Case{Test: harness.Test{Name: "stdin", Input: input}, Origin: problem.Typed, Detail: "on stdin"}
}

// Run runs a solution on one case, and checks the output if the problem has the means.
// The outcome's case has an OutputFile.
func Run(ctx context.Context, s *Solution, c problem.Case) (o result.Outcome, isValid bool, _ error) {
	j := s.Jury
	notes, err := j.Prepare(ctx, j.Checker)
	if err != nil {
		return o, false, err
	}
	dir, err := j.Workspace.NewFolder()
	if err != nil {
		return o, false, err
	}
	if c.Origin == problem.Typed {
		c, err = j.Finish(ctx, problem.Draft{Case: c})
	}
	failure := jury.AsFailure(err)
	if err != nil && failure == nil {
		return o, false, err
	}
	isValid = failure == nil || failure.Cause != ruling.Refused
	if why := cmp.Or(err, j.Unjudgeable()); why != nil {
		c.Answer, c.AnsweredBy, c.Responses = nil, "", nil
		notes.Add(note.Caveat.About("no verdict", "the output is not checked: %v", why))
	}
	c.OutputFile = filepath.Join(dir, "stdout")
	c.RunOn = c.Origin.Stage() == problem.LargestStage
	o, err = s.gradeKnowing(ctx, c, ruling.Evidence{Input: ruling.Input{IsRefused: !isValid}})
	s.diagnose(ctx, &o, nil)
	if s.rules.Debug && s.source.Language.IsNative() && o.Run.Verdict == verdict.RE { // a sanitizer's report fills screens
		o.Run.Stderr = s.program.WithShortCrash(o.Run.Stderr)
	} else {
		o.Run.Stderr = s.program.Rename(o.Run.Stderr)
	}
	o.Notes = notes.With(jury.BasisOf(o.Case)...).With(o.Notes...)
	return o, isValid, cmp.Or(s.checkCaseFiles(), err)
}
