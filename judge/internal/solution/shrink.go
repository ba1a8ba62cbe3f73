package solution

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/cases/reshape"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// Judging may spend briefShrink on shrinking, and stress may spend longShrink.
const (
	briefShrink = 3 * time.Second
	longShrink  = 20 * time.Second
)

// Shrink spends a few seconds on making the failures to show smaller. It changes no result and no verdict. It
// does not shrink a stored case, which the user may know, or a broken limit, which is slow to run.
func (j *Judging) Shrink(ctx context.Context) {
	for i, found := range j.Failures {
		origin := found.Case.Origin
		if origin.IsStored() || origin.IsUsersFile() || found.Verdict.OverLimit() {
			continue
		}
		s := shrinker{solution: j.solution, timeLeft: briefShrink / time.Duration(len(j.Failures))}
		if found.Case.Name == j.last.Case && j.last.IsSmallest {
			s.earlier = string(j.last.Input)
		}
		j.Failures[i], _ = s.shrink(ctx, found) // the failure stands whatever happens here
		j.hasShrunk = ctx.Err() == nil
	}
}

// A shrinker makes the failures of one solution smaller. They share one allowance of time.
type shrinker struct {
	solution *Solution
	timeLeft time.Duration
	earlier  string // the result of the last run's shrinking; if it still fails alike, no search is needed
}

// shrink returns the smallest valid input that it finds with the same verdict and result. The outcome is
// usable even if there is an error.
func (s *shrinker) shrink(ctx context.Context, o result.Outcome) (result.Outcome, error) {
	const mostBytes = 16 << 20 // the tree of a text takes many times its size
	j := s.solution.Jury
	isAsBefore := s.earlier != "" && s.earlier == o.Case.Input.Text
	if o.Case.Input.SizeBytes > mostBytes || isAsBefore || !j.CanValidate() {
		return o, nil
	}
	if err := j.PrepareToVote(ctx); err != nil { // before the clock starts
		return o, err
	}
	began := time.Now()
	timed, stop := context.WithTimeout(ctx, s.timeLeft)
	defer stop()
	r := reduction{solution: withWiderLimit(s.solution, o.Verdict), start: o, best: o}
	r.solution.shrunkFrom = o.Ruling
	err := r.run(timed, s.earlier)
	s.timeLeft -= time.Since(began)
	if timed.Err() != nil || jury.AsFailure(err) != nil {
		err = ctx.Err()
	}
	return r.best, err
}

// withWiderLimit widens the limit that a verdict names. At the edge of a limit a verdict would
// not repeat, so a smaller input must be well past it.
func withWiderLimit(s *Solution, v verdict.Verdict) *Solution {
	wider := *s
	switch v {
	case verdict.TLE:
		wider.Limits.Time *= 2
	case verdict.MLE:
		wider.Limits.MemoryMB *= 1.25
	}
	return &wider
}

// A reduction is the shrinking of one failure.
type reduction struct {
	solution    *Solution
	start, best result.Outcome
}

func (r *reduction) run(parent context.Context, earlier string) error {
	j := r.solution.Jury
	ctx, stop := context.WithCancelCause(parent)
	defer stop(nil)
	// A program of the jury's that fails only rules an input out. Any other error ends the reduction.
	isSound := func(err error) bool {
		if err != nil && jury.AsFailure(err) == nil {
			stop(err)
		}
		return err == nil
	}
	whole, err := r.start.Case.Input.ReadAll()
	if err != nil {
		return err
	}
	validate, err := j.StrictValidation(ctx, whole)
	if err != nil {
		return err
	}
	least, _, err := validate(ctx, whole) // a smaller input must be as valid as the best so far
	if err != nil {
		return err
	}
	latest := least
	mayHaveEmptyLine := r.start.Case.Input.HasEmptyLine()
	isValid := func(input string) bool {
		if !mayHaveEmptyLine && text.Of(input).HasEmptyLine() { // that would be a new doubt
			return false
		}
		latest, _, err = validate(ctx, input)
		return isSound(err) && latest >= max(least, problem.Tolerated)
	}
	failsAlike := func(input string) bool {
		o, err := r.try(ctx, input)
		if o.BlocksOnlyItsCase() || !isSound(err) || !r.isAlike(o) {
			j.Workspace.Release(o.Case.Answers()...)
			return false
		}
		r.best = o
		least = latest
		return true
	}
	if earlier == "" || !isValid(earlier) || !failsAlike(earlier) {
		reshape.Shrink(ctx, whole, isValid, failsAlike)
	}
	return context.Cause(ctx)
}

// isAlike reports whether an outcome can be shown in place of the one that shrinking began with. The reason
// for its ruling may differ, since each input has its own evidence.
func (r *reduction) isAlike(o result.Outcome) bool {
	hasLostAnswer := o.Case.Answer == nil && r.start.Case.Answer != nil && o.Case.Responses != nil
	return o.Result == r.start.Result && o.Verdict == r.start.Verdict && !hasLostAnswer
}

func (r *reduction) try(ctx context.Context, input string) (result.Outcome, error) {
	j, start := r.solution.Jury, r.start.Case
	j.Workspace.Progress(fmt.Sprintf("%s on %d bytes of input; looking for less",
		r.best.Verdict, r.best.Case.Input.SizeBytes))
	c, err := j.Answer(ctx, problem.Case{
		Test:        harness.Test{Name: start.Name, Input: text.Of(input)},
		Origin:      problem.Shrunk,
		Detail:      "that the judge shrank",
		HasOpenSize: start.HasOpenSize,
	})
	if err != nil {
		return result.Outcome{Case: c}, err
	}
	c.NarrowType = cmp.Or(c.NarrowType, start.NarrowType)
	return r.solution.Grade(ctx, c)
}
