package solution

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution/result"
)

// Grade takes one case to its ruling. An error is never the solution's fault.
func (s *Solution) Grade(ctx context.Context, c problem.Case) (result.Outcome, error) {
	return s.gradeKnowing(ctx, c, ruling.Evidence{})
}

// gradeKnowing is Grade for a caller that has some of the evidence already.
func (s *Solution) gradeKnowing(
	ctx context.Context, c problem.Case, known ruling.Evidence,
) (result.Outcome, error) {
	o, err := s.run(ctx, c)
	if err == nil && o.Run.Killed {
		o, err = s.rerunAlone(ctx, o)
	}
	if err != nil {
		return o, err
	}
	return s.rule(ctx, o, known)
}

// run runs the solution once on a case. The outcome has no ruling yet.
func (s *Solution) run(ctx context.Context, c problem.Case) (result.Outcome, error) {
	program := s.program.Within(s.Limits.MemoryMB - s.spareMB)
	program.IsConfined = !s.rules.IsFree
	run, err := s.grader.Grade(ctx, program, c.Test, s.Limits, s.Jury)
	return result.Outcome{Case: c, Run: run, Notes: c.Notes}, err
}

// rule takes a case from the solution's first run on it to the ruling.
func (s *Solution) rule(ctx context.Context, o result.Outcome, e ruling.Evidence) (_ result.Outcome, err error) {
	// The run may have failed for a reason that the site would not give it.
	if o, err = s.rerunWithLessHeap(ctx, o); err != nil {
		return o, err
	}
	if o, err = s.rerunWithoutBlankLines(ctx, o); err != nil {
		return o, err
	}

	// Gather the evidence: on the run, on the input and this machine, and from the references.
	e.Run = s.evidenceOf(ctx, o.Run)
	if o.Run.Failed() || e.Run.NeedsExtraTime || o.Case.IsDisputed() {
		if err := s.examine(ctx, &o, &e); err != nil {
			return o, err
		}
	}
	if err := s.askReferences(ctx, &o, e.Problem); err != nil {
		return o, err
	}
	runs, err := s.runAgainstEachAnswer(ctx, o)
	if err != nil {
		return o, err
	}
	for _, response := range o.Case.Responses {
		against := s.evidenceOf(ctx, runs[response.Reference])
		e.References = append(e.References, ruling.Reference{Response: response, Solution: against})
	}
	e.Input.Origin = o.Case.Origin
	if o.Case.Origin == problem.Shrunk {
		e.ShrunkFrom = s.shrunkFrom
	}
	e.Input.WasChanged = s.Jury.Files.FirstChanged(o.Case.Paths()...) != ""

	o.Ruling = ruling.Decide(e)

	// Keep the run that the ruling is on, and look for its cause.
	s.holdToDecidingAnswer(&o, runs)
	o.Cause = s.program.Cause(o.Run.Stderr, o.Run.Failed())
	if o.Result == ruling.Blocked {
		return o, s.obstacle(o)
	}
	if o.Run.Failed() && o.IsFailure() {
		o.Notes.Add(s.hintsFor(o.Run, o.Cause)...)
	}
	return o, nil
}

func (s *Solution) evidenceOf(ctx context.Context, run harness.Graded) ruling.Run {
	return ruling.Run{
		Verdict:          run.Verdict,
		NeedsExtraTime:   s.needsExtraTime(ctx, run),
		IsAnswerRejected: run.IsAnswerRejected,
	}
}

// needsExtraTime reports whether a run passed only with time that the problem may not give. The time that a
// runtime takes to start does not count, since the site allows for it under a short limit.
func (s *Solution) needsExtraTime(ctx context.Context, run harness.Graded) bool {
	if s.sureTime == 0 || run.CPU <= s.sureTime || run.Failed() {
		return false
	}
	const variation = 2       // one start may take twice as long as another, as when it loads more of the library
	idle, _ := s.idleRun(ctx) // if that fails, the doubt stays
	return run.CPU > s.sureTime+variation*idle.CPU
}

// obstacle says what the user must mend before a blocked case can have a verdict.
func (s *Solution) obstacle(o result.Outcome) error {
	switch o.Reason {
	case ruling.RuntimeTooLarge:
		return fmt.Errorf("the %s runtime alone is over the limit of %g MB, so %s cannot be judged; "+
			"give a larger -mem", s.Language, s.Limits.MemoryMB, s.File)
	case ruling.NotUTF8:
		return fmt.Errorf("%s is not UTF-8, which may be why %s fails it; save it as UTF-8",
			cmp.Or(foreignFile(o.Case).Path, o.Case.Describe()), s.File)
	case ruling.RejectedAnswer:
		return errors.New(o.Run.Reason)
	}
	return s.checkCaseFiles()
}

// ErrChangedFile is the cause when a case file changes while the judge runs.
var ErrChangedFile = errors.New("was changed while the judge ran")

// checkCaseFiles names a case file that has changed, even if its case has had its run.
func (s *Solution) checkCaseFiles() error {
	changed := s.Jury.Files.FirstChanged(s.Jury.Paths()...)
	if changed == "" {
		return nil
	}
	return fmt.Errorf("%s %w, so there is no verdict on %s; "+
		"restore it, and make sure that no solution writes to it", changed, ErrChangedFile, s.File)
}
