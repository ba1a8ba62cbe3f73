package solution

import (
	"context"
	"errors"
	"fmt"

	"bojlocal/judge/internal/cases"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// A Plan says which cases to run.
type Plan struct {
	Case       string // the only one, if not empty
	All        bool   // go on after a case that breaks a limit
	EveryStage bool   // go on after a stage that has a failure
}

// ErrUnchecked says that a solution ran soundly, but only on inputs with no answer.
var ErrUnchecked = errors.New("no cases have an answer, so there is no verdict")

type judging struct {
	Plan
	*result.Summary
	solution *Solution
	suite    *cases.Suite
	each     func(*result.Summary, result.Outcome)
	stopped  bool // a case broke a limit, so the rest are only counted
}

// Judge grades a solution stage by stage, and hands each outcome that has a verdict to each, with the
// summary so far. Nothing is built or made while a case runs. What it found stands even if there is an error.
func Judge(ctx context.Context, s *Solution, cases *cases.Suite, plan Plan,
	each func(*result.Summary, result.Outcome)) (*result.Summary, error) {
	sum := &result.Summary{Submission: &s.Submission, Verdict: verdict.AC}
	j := &judging{Plan: plan, Summary: sum, solution: s, suite: cases, each: each}
	err := j.run(ctx)
	j.SuiteNotes.Add(cases.Notes...)
	switch {
	case err != nil || j.Total > 0:
	case j.Unchecked > 0:
		err = fmt.Errorf("%s: %w; save a sample as NAME.in and NAME.out, or give -ref a solution that is right, however slow",
			s.Problem, ErrUnchecked)
	default:
		err = fmt.Errorf("%w are left for %s; add NAME.in and NAME.out, or give another -ref\n%v",
			problem.ErrNoCases, s.Problem, j.SuiteNotes)
	}
	return sum, err
}

func (j *judging) run(ctx context.Context) error {
	if _, _, err := j.solution.Jury.Working(j.solution.Jury.Checker); err != nil {
		return err
	}
	if j.Case != "" {
		c, err := j.suite.Find(ctx, j.Case)
		if err != nil {
			return err
		}
		return j.grade(ctx, []problem.Case{c})
	}
	for _, stage := range problem.Stages {
		if len(j.Failed) > 0 && !j.EveryStage {
			if j.suite.Offers(stage) {
				j.StagesLeft = append(j.StagesLeft, stage)
			}
			continue
		}
		cases, err := j.suite.Stage(ctx, stage)
		if err == nil {
			err = j.grade(ctx, cases)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (j *judging) grade(ctx context.Context, cases []problem.Case) error {
	j.SuiteNotes.Add(j.suite.Notes...)
	if j.Total += len(cases); j.stopped {
		return nil
	}
	return j.solution.GradeAll(ctx, cases, func(o result.Outcome) bool {
		if j.WouldShow(o) {
			j.solution.Diagnose(ctx, &o)
		}
		if j.Add(o); o.Verdict != "" {
			j.each(j.Summary, o)
		}
		j.stopped = o.Verdict.OverLimit() && !j.All
		return !j.stopped
	})
}
