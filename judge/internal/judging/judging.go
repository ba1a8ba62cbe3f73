// Package judging takes a solution through a problem's cases, or through one input that the user gives.
package judging

import (
	"context"
	"fmt"

	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/result"
	"bojlocal/judge/internal/review"
	"bojlocal/judge/internal/suite"
	"bojlocal/judge/internal/verdict"
)

// A Plan says which cases to run.
type Plan struct {
	Case string // the only one, if not empty
	All  bool   // go on after a case that breaks a limit
}

// Judge grades a solution on its suite, and hands each outcome to each, with the summary so far.
// What it found stands even if there is an error.
func Judge(ctx context.Context, s *review.Solution, cases *suite.Suite, plan Plan,
	each func(*result.Summary, result.Outcome)) (*result.Summary, error) {
	sum := &result.Summary{Solution: &s.Solution, Verdict: verdict.AC}
	if _, _, err := s.Jury.Working(s.Jury.Checker); err != nil {
		return sum, err
	}
	chosen, err := choose(ctx, cases, plan.Case)
	sum.Total, sum.SuiteNotes = len(chosen), cases.Notes
	if err == nil {
		err = s.GradeAll(ctx, chosen, func(o result.Outcome) bool {
			if sum.WouldShow(o) {
				s.Diagnose(ctx, &o)
			}
			if sum.Add(o); !o.SetAside {
				each(sum, o)
			}
			return plan.All || !o.Verdict.OverLimit()
		})
	}
	if err == nil && sum.Total == 0 {
		err = fmt.Errorf("%w for %s have an answer; add NAME.in and NAME.out, or give -ref\n%v",
			problem.ErrNoCases, s.Problem, sum.SuiteNotes)
	}
	return sum, err
}

func choose(ctx context.Context, cases *suite.Suite, name string) ([]problem.Case, error) {
	if name == "" {
		return cases.Cases(ctx, suite.Parts...)
	}
	c, err := cases.Find(ctx, name)
	return []problem.Case{c}, err
}
