package solution

import (
	"context"
	"strings"

	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// Each function in this file gives a failed run a second try, and returns the run that counts.

// rerunAlone repeats a run that was killed from outside, or that other runs may have slowed.
func (s *Solution) rerunAlone(ctx context.Context, first result.Outcome) (result.Outcome, error) {
	again, err := s.run(ctx, first.Case)
	if err == nil && first.Run.Verdict == verdict.TLE && !again.Run.Failed() {
		again.Notes.Add(note.Caveat.About("time limit", "an input took too long beside other runs, "+
			"but passed on its own: the solution is near the time limit"))
	}
	return again, err
}

// rerunWithLessHeap repeats an MLE with half the heap. Some garbage collectors, such as JDK 25's, fill the
// heap before they collect, and so leave no room for a deep stack. The second run counts only if it passes.
func (s *Solution) rerunWithLessHeap(ctx context.Context, first result.Outcome) (result.Outcome, error) {
	if first.Run.Verdict != verdict.MLE || !s.source.Language.HasLargeRuntime {
		return first, nil
	}
	thrifty := *s
	thrifty.spareMB = s.Limits.MemoryMB / 2
	again, err := thrifty.run(ctx, first.Case)
	if err != nil || again.Run.Failed() {
		return first, err
	}
	return again, nil
}

// rerunWithoutBlankLines repeats a failure without the blank lines around its input. Such lines are data in a
// few problems, and a slip in the rest.
func (s *Solution) rerunWithoutBlankLines(ctx context.Context, first result.Outcome) (result.Outcome, error) {
	c := first.Case
	if !first.Run.Failed() || first.Run.Verdict.OverLimit() {
		return first, nil
	}
	trimmed, hasBlankLines := c.Input.Trimmed()
	if !hasBlankLines {
		return first, nil
	}
	if validity, _, err := s.Jury.Validate(ctx, c.Input, c.Origin); err != nil || validity == problem.Valid {
		return first, err
	}
	c.Input = trimmed
	again, err := s.run(ctx, c)
	reason, _, _ := strings.Cut(first.Run.Reason, "\n")
	again.Notes.Add(note.Caveat.About(c.Describe(),
		"%s has blank lines around it, and with them it got %s (%s); "+
			"this verdict is from a second run without them", c.Describe(), first.Run.Verdict, reason))
	return again, err
}
