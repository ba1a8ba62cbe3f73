package solution

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/cases/reshape"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// shrink makes the failure smaller, keeping its input valid and its verdict the same.
// All the shrinking of one search shares one allowance of time.
func (s *search) shrink(parent context.Context) (err error) {
	if s.jury.Validator == nil {
		return nil
	}
	if !s.shrinking {
		s.shrinking, s.deadline = true, time.Now().Add(shrinkTime)
	}
	ctx, stop := context.WithDeadline(parent, s.deadline)
	defer stop()
	// A reference that fails only rules an input out. Any other error ends the search.
	ok := func(stepErr error) bool {
		if stepErr != nil && ctx.Err() == nil && jury.CauseOf(stepErr) == 0 {
			err = stepErr
			stop()
		}
		return stepErr == nil
	}
	start := s.Failure.Case
	validate, strictErr := s.jury.StrictValidation(ctx, start.Input.Text)
	least, _, startErr := validate(ctx, start.Input.Text)
	if !ok(cmp.Or(strictErr, startErr)) {
		return errors.Join(err, parent.Err())
	}
	var latest problem.Validity
	valid := func(input string) bool {
		var err error
		latest, _, err = validate(ctx, input)
		return ok(err) && latest >= max(least, problem.Tolerated)
	}
	fails := func(input string) bool {
		s.jury.Workspace.Progress(fmt.Sprintf("%s on %d bytes of input; looking for less",
			s.Failure.Verdict, s.Failure.Case.Input.SizeBytes))
		o, err := s.failsAlike(ctx, input, start)
		if !ok(err) || o == nil {
			return false
		}
		s.Failure, least = o, latest
		return true
	}
	reshape.Shrink(ctx, start.Input.Text, valid, fails)
	return errors.Join(err, parent.Err())
}

// failsAlike returns the outcome of an input, if it has the verdict of the failure so far.
func (s *search) failsAlike(ctx context.Context, input string, start problem.Case) (*result.Outcome, error) {
	c := problem.Case{From: problem.Provenance{Origin: problem.Shrunk, Detail: "that the judge shrank"}, Notes: start.Notes}
	c.Input = text.Of(input)
	c, err := s.jury.Answer(ctx, s.jury.Reference(), c)
	defer s.jury.Workspace.Release(c.Answer)
	if err != nil {
		return nil, err
	}
	// At the edge of a limit a verdict would not repeat, so a smaller input must be well past it.
	limits := s.solution.Limits
	switch s.Failure.Verdict {
	case verdict.TLE:
		limits.Time *= 2
	case verdict.MLE:
		limits.MemoryMB *= 1.25
	}
	o, err := s.solution.WithLimits(limits).Grade(ctx, c)
	if err != nil || !o.Failed() || o.Verdict != s.Failure.Verdict {
		return nil, err
	}
	return &o, o.Case.Load()
}
