package solution

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/cases/reshape"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// A Shrinker makes the failures of one solution smaller. They share one allowance of time.
type Shrinker struct {
	Solution *Solution
	TimeLeft time.Duration
}

// Shrink returns the smallest valid input that it finds to fail alike, even if there is an error.
func (s *Shrinker) Shrink(ctx context.Context, o result.Outcome) (result.Outcome, error) {
	const mostBytes = 16 << 20 // the tree of a text takes many times its size
	j := s.Solution.Jury
	if j.Validator == nil || o.Case.Input.SizeBytes > mostBytes {
		return o, nil
	}
	j, _, err := j.Working(j.Validator, j.Reference())
	if err != nil || j.Validator == nil {
		return o, err
	}
	began := time.Now()
	timed, stop := context.WithTimeout(ctx, s.TimeLeft)
	defer stop()
	descent := descent{solution: s.Solution, jury: j, start: o, best: o}
	err = descent.run(timed)
	s.TimeLeft -= time.Since(began)
	if descent.best.Case.From.Origin == problem.Shrunk {
		s.Solution.Diagnose(ctx, &descent.best)
	}
	if timed.Err() != nil || jury.CauseOf(err) != 0 {
		err = ctx.Err()
	}
	return descent.best, err
}

// A descent is the shrinking of one failure.
type descent struct {
	solution    *Solution
	jury        *jury.Jury // its programs work
	start, best result.Outcome
}

func (d *descent) run(parent context.Context) error {
	ctx, stop := context.WithCancelCause(parent)
	defer stop(nil)
	// A program of the jury's that fails only rules an input out. Any other error ends the descent.
	isSound := func(err error) bool {
		if err != nil && jury.CauseOf(err) == 0 {
			stop(err)
		}
		return err == nil
	}
	whole, err := d.start.Case.Input.ReadAll()
	if err != nil {
		return err
	}
	validate, strictErr := d.jury.StrictValidation(ctx, whole)
	least, _, err := validate(ctx, whole)
	if err := cmp.Or(strictErr, err); err != nil {
		return err
	}
	latest, mayHaveEmptyLine := least, hasEmptyLine(d.start.Case.Input)
	valid := func(input string) bool {
		if !mayHaveEmptyLine && hasEmptyLine(text.Of(input)) { // it would put the failure in doubt
			return false
		}
		latest, _, err = validate(ctx, input)
		return isSound(err) && latest >= max(least, problem.Tolerated)
	}
	reshape.Shrink(ctx, whole, valid, func(input string) bool {
		o, err := d.try(ctx, input)
		if !isSound(err) || o.Verdict != d.start.Verdict {
			d.jury.Workspace.Release(o.Case.Answer)
			return false
		}
		o.Doubt = d.start.Doubt
		d.best, least = o, latest
		return true
	})
	return context.Cause(ctx)
}

func (d *descent) try(ctx context.Context, input string) (o result.Outcome, err error) {
	d.jury.Workspace.Progress(fmt.Sprintf("%s on %d bytes of input; looking for less",
		d.best.Verdict, d.best.Case.Input.SizeBytes))
	c := problem.Case{From: problem.Provenance{Origin: problem.Shrunk, Detail: "that the judge shrank"}}
	c.Name, c.Input, c.Notes = d.start.Case.Name, text.Of(input), d.start.Case.Notes
	if d.jury.Reference() != nil {
		if c, err = d.jury.Answer(ctx, d.jury.Reference(), c); err != nil {
			return o, err
		}
	}
	// At the edge of a limit a verdict would not repeat, so a smaller input must be well past it.
	strained := *d.solution
	switch d.start.Verdict {
	case verdict.TLE:
		strained.Limits.Time *= 2
	case verdict.MLE:
		strained.Limits.MemoryMB *= 1.25
	}
	return strained.Grade(ctx, c)
}
