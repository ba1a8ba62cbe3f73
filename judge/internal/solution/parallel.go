package solution

import (
	"context"
	"fmt"
	"runtime"
	"slices"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution/result"
)

// runGroup runs the first few of some cases side by side, and rules on them in order.
// It returns how many it has ruled on, which is at least one unless there is an error.
func (j *Judging) runGroup(ctx context.Context, cases []problem.Case) (done int, err error) {
	s := j.solution
	group, width := nextGroup(cases, j.plan.Jobs)
	if j.isNearLimit {
		width = 1
	}
	isSideBySide := min(width, len(group)) > 1
	ranBefore := j.Ran + j.Unchecked
	start := func(ctx context.Context, i int) (result.Outcome, error) {
		c := group[i]
		s.Jury.Workspace.Progress(fmt.Sprintf("case %d of %d: %s", ranBefore+i+1, ranBefore+len(cases), c.Name))
		c.RunOn = !isSideBySide && j.runsOn(c)
		return s.run(ctx, c)
	}
	finish := func(o result.Outcome) (goOn bool) {
		done++
		o, err = s.rule(ctx, o, ruling.Evidence{})
		err = j.record(ctx, o, err)
		return err == nil && j.state == running
	}

	var disturbed *result.Outcome // a run to repeat alone, once the others have ended
	runErr := harness.InOrder(ctx, width, len(group), start, func(o result.Outcome) bool {
		isSlow := o.Run.Verdict == verdict.TLE || s.Jury.HasShortLimit() && s.needsExtraTime(ctx, o.Run)
		if o.Run.Killed || isSideBySide && isSlow {
			disturbed = &o
			return false
		}
		return finish(o)
	})
	if runErr != nil {
		return done, runErr
	}
	if disturbed != nil {
		disturbed.Case.RunOn = j.runsOn(disturbed.Case)
		again, err := s.rerunAlone(ctx, *disturbed)
		if err != nil {
			return done, err
		}
		finish(again)
	}
	return done, err
}

// runsOn reports whether a case may run past the time limit, to show how near the solution is.
func (j *Judging) runsOn(c problem.Case) bool {
	return c.Origin.Stage() == problem.LargestStage && !j.isNearLimit
}

// nextGroup returns the first few cases, and how many of them may run side by side.
func nextGroup(cases []problem.Case, jobs int) (group []problem.Case, width int) {
	if jobs > 0 {
		return cases, jobs
	}
	width = widthFor(cases[0])
	isOtherKind := func(c problem.Case) bool { return widthFor(c) != width }
	if i := slices.IndexFunc(cases, isOtherKind); i >= 0 {
		cases = cases[:i]
	}
	return cases, width
}

// widthFor says how many cases of a kind may run at once.
func widthFor(c problem.Case) int {
	const smallBytes = 64 << 10
	const mostSmall = 4 // each may take a whole memory limit
	const mostLarge = 2 // more would compete for the processor's caches, and their CPU times would rise
	switch stage := c.Origin.Stage(); {
	case stage == problem.StoredStage:
		return 1
	case stage == problem.LargestStage || c.Input.SizeBytes > smallBytes:
		return min(runtime.NumCPU(), mostLarge)
	}
	return min(runtime.NumCPU()+1, mostSmall) // one more than the cores, as a job also waits for its files
}
