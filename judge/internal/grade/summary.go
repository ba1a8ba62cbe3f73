package grade

import (
	"context"
	"fmt"
	"slices"
	"time"

	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/verdict"
)

// A Summary is what came of all the cases of one solution.
type Summary struct {
	Verdict              verdict.Verdict // that of the first failure, or AC
	Total, Ran, Accepted int
	Slowest              time.Duration
	PeakBytes            int64
	Smallest             []Outcome // for each verdict, the failure with the shortest input
	Failed               []string  // the names of the cases
}

// GradeAll judges the cases, and hands their outcomes to each, in order.
func (s *Solution) GradeAll(ctx context.Context, cases []problem.Case, each func(Outcome)) (Summary, error) {
	summary := Summary{Verdict: verdict.AC, Total: len(cases)}
	gradeOne := func(ctx context.Context, i int) (Outcome, error) {
		s.Jury.workspace.Progress(fmt.Sprintf("case %d of %d: %s", i+1, len(cases), cases[i].Name))
		return s.Grade(ctx, cases[i])
	}
	err := InOrder(ctx, s.rules.Jobs, len(cases), gradeOne, func(o Outcome) bool {
		summary.add(o)
		each(o)
		return s.rules.All || !o.Verdict.OverLimit()
	})
	return summary, err
}

func (s *Summary) add(o Outcome) {
	s.Ran++
	s.Slowest = max(s.Slowest, o.CPU)
	s.PeakBytes = max(s.PeakBytes, o.MemoryBytes)
	if o.Verdict == verdict.AC {
		s.Accepted++
		return
	}
	if len(s.Failed) == 0 {
		s.Verdict = o.Verdict
	}
	s.Failed = append(s.Failed, o.Name)
	switch i := s.rival(o); {
	case i < 0:
		s.Smallest = append(s.Smallest, o)
	case o.Input.SizeBytes < s.Smallest[i].Input.SizeBytes:
		s.Smallest[i] = o
	}
}

// rival finds the smallest failure so far that has o's verdict.
func (s *Summary) rival(o Outcome) int {
	return slices.IndexFunc(s.Smallest, func(other Outcome) bool { return other.Verdict == o.Verdict })
}
