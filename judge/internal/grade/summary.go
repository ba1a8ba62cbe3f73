package grade

import (
	"context"
	"fmt"
	"slices"
	"time"

	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

// A Summary is what came of all the cases of one solution.
type Summary struct {
	Solution             *Solution
	Verdict              verdict.Verdict // that of the first failure, or AC
	Total, Ran, Accepted int
	Slowest              time.Duration
	PeakBytes            int64
	Smallest             []Outcome // for each verdict, the failure with the shortest input
	Failed               []string  // the names of the cases
	Notes                []string  // on the cases that did not fail, each once
}

// GradeAll judges the cases, and hands their outcomes to each, in order.
func (s *Solution) GradeAll(ctx context.Context, cases []problem.Case, each func(Outcome)) (Summary, error) {
	summary := Summary{Solution: s, Verdict: verdict.AC, Total: len(cases)}
	gradeOne := func(ctx context.Context, i int) (Outcome, error) {
		s.Jury.Workspace.Progress(fmt.Sprintf("case %d of %d: %s", i+1, len(cases), cases[i].Name))
		return s.Grade(ctx, cases[i])
	}
	// A disputed case has no outcome to carry its note, so a neighbour does. The last one waits for that.
	var held []Outcome
	var disputes []string
	release := func() {
		for _, o := range held {
			o.Notes, disputes = append(o.Notes, disputes...), nil
			each(o)
		}
		held = nil
	}
	err := InOrder(ctx, s.rules.Jobs, len(cases), gradeOne, func(o Outcome) bool {
		if o.Failed() && summary.wouldShow(o) {
			s.Diagnose(ctx, &o)
		}
		summary.add(o)
		if o.Disputed {
			disputes = append(disputes, o.Notes...)
			return true
		}
		release()
		held = []Outcome{o}
		if len(s.Jury.References) < 2 {
			release()
		}
		return s.rules.All || !o.Verdict.OverLimit()
	})
	release()
	if err == nil && summary.Total == 0 {
		err = fmt.Errorf("%w are left; choose the right reference with -ref\n%s",
			problem.ErrNoCases, text.List(summary.Notes))
	}
	return summary, err
}

func (s *Summary) add(o Outcome) {
	for _, note := range o.Notes {
		if !o.Failed() && !slices.Contains(s.Notes, note) {
			s.Notes = append(s.Notes, note)
		}
	}
	if o.Disputed {
		s.Total--
		return
	}
	s.Ran++
	s.Slowest = max(s.Slowest, o.CPU)
	s.PeakBytes = max(s.PeakBytes, o.MemoryBytes)
	if !o.Failed() {
		s.Accepted++
		return
	}
	if len(s.Failed) == 0 {
		s.Verdict = o.Verdict
	}
	s.Failed = append(s.Failed, o.Case.Name)
	o.Output = "" // a summary may be kept for long
	if i := s.rival(o); i < 0 {
		s.Smallest = append(s.Smallest, o)
	} else if s.wouldShow(o) {
		s.Smallest[i] = o
	}
}

// wouldShow reports whether a failure has the shortest input so far for its verdict.
func (s *Summary) wouldShow(o Outcome) bool {
	i := s.rival(o)
	return i < 0 || o.Case.Input.SizeBytes < s.Smallest[i].Case.Input.SizeBytes
}

func (s *Summary) rival(o Outcome) int {
	return slices.IndexFunc(s.Smallest, func(other Outcome) bool { return other.Verdict == o.Verdict })
}
