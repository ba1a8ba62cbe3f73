package solution

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"bojlocal/judge/internal/cases"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// A Plan says which cases to run, and how.
type Plan struct {
	Case       string   // the only one, if not empty; stress starts from it
	Skip       []string // the names of those to leave out
	Jobs       int      // how many run side by side; with 0, only small ones do
	All        bool     // go on after a case that breaks a limit
	EveryStage bool     // go on after a stage that has a firm failure
}

// Names reports whether the plan names a case.
func (p Plan) Names(c problem.Case) bool { return c.Name == p.Case }

// ErrUnchecked says that a solution ran soundly, but only on inputs with no answer.
var ErrUnchecked = errors.New("no cases have an answer, so there is no verdict")

// A walk takes a solution through a problem's cases. Judging is one walk, and stress goes on from where that ends.
// Nothing is made while a case runs.
type walk struct {
	Plan
	*result.Summary
	solution *Solution
	suite    *cases.Suite
	each     func(result.Outcome) (goOn bool) // gets those that count
	seedsCPU time.Duration                    // if the first seeds take this much, the later ones are left
	skipped  int
	stopped  bool // a case broke a limit, so the rest are only counted
	ended    bool // each has asked for no more
}

func newWalk(s *Solution, suite *cases.Suite, plan Plan) *walk {
	const seedsCPU = 5 * time.Second // the later seeds would take four times that
	sum := &result.Summary{Submission: &s.Submission, Verdict: verdict.AC}
	return &walk{Plan: plan, Summary: sum, solution: s, suite: suite, seedsCPU: seedsCPU}
}

// Judge grades a solution, and hands each outcome that counts to each, with the summary so far.
// What it found stands even if there is an error.
func Judge(ctx context.Context, s *Solution, suite *cases.Suite, plan Plan,
	each func(*result.Summary, result.Outcome)) (*result.Summary, error) {
	w := newWalk(s, suite, plan)
	w.each = func(o result.Outcome) bool {
		each(w.Summary, o)
		return true
	}
	_, _, err := s.Jury.Working(s.Jury.Checker)
	switch {
	case err != nil:
	case plan.Case != "":
		err = w.gradeNamed(ctx)
	default:
		err = w.through(ctx, cases.Parts...)
	}
	return w.Summary, w.finish(err)
}

// through grades some parts. A firm failure ends the walk when its stage does.
func (w *walk) through(ctx context.Context, parts ...cases.Part) error {
	var last problem.Stage
	for _, part := range parts {
		stage := part.Stage()
		switch {
		case w.ended || w.HasFirmFailure() && !w.EveryStage && stage != last:
			if w.suite.Offers(part) && !slices.Contains(w.StagesLeft, stage) {
				w.StagesLeft = append(w.StagesLeft, stage)
			}
			continue
		case part == cases.LaterSeeds && w.SeedsCPU >= w.seedsCPU:
			w.SuiteNotes.Add(note.Gap.About("seeds 21 to 100 (the first 20 were slow)",
				"seeds 21 to 100 were left, as the first 20 took %.0f s of CPU time", w.SeedsCPU.Seconds()))
			continue
		}
		made, err := w.suite.Part(ctx, part)
		if err == nil {
			err = w.grade(ctx, made)
		}
		if err != nil {
			return err
		}
		last = stage
	}
	return nil
}

func (w *walk) gradeNamed(ctx context.Context) error {
	c, err := w.suite.Find(ctx, w.Names)
	if err != nil {
		return err
	}
	return w.grade(ctx, []problem.Case{c})
}

func (w *walk) grade(ctx context.Context, made []problem.Case) error {
	w.SuiteNotes.Add(w.suite.Notes...)
	kept := slices.DeleteFunc(made, func(c problem.Case) bool { return slices.ContainsFunc(w.Skip, c.IsNamed) })
	w.Total, w.skipped = w.Total+len(kept), w.skipped+len(made)-len(kept)
	if w.stopped {
		return nil
	}
	// A limit that is broken in doubt ends no run. But each may cost twice that limit, so the grown
	// inputs of its part get only a few more tries, and none unless a second reference could make one firm.
	tries := min(2*len(w.solution.Jury.References)-1, 3)
	return w.solution.GradeAll(ctx, kept, w.Jobs, func(o result.Outcome) bool {
		if w.WouldShow(o) {
			w.solution.Diagnose(ctx, &o)
		}
		w.Add(o)
		if o.Counts() {
			w.ended = !w.each(o)
		}
		switch {
		case !o.Verdict.OverLimit() || w.All:
		case o.Doubt == "":
			w.stopped = true
		case o.Case.From.Origin == problem.Grown:
			tries--
			return tries > 0 && !w.ended
		}
		return !w.stopped && !w.ended
	})
}

// finish completes the notes. It returns the walk's error, or one that says why no case counts.
func (w *walk) finish(err error) error {
	w.SuiteNotes.Add(w.suite.Notes...)
	if w.skipped > 0 {
		w.SuiteNotes.Add(note.Gap.About(fmt.Sprint(w.skipped, " skipped"), "-skip left out %d of the cases", w.skipped))
	}
	switch {
	case err != nil || w.Ran > 0:
		return err
	case w.skipped > 0:
		return errors.New("-skip leaves no case with an answer, so there is no verdict; skip fewer")
	case w.Unchecked > 0:
		return fmt.Errorf("%s: %w; save a sample as NAME.in and NAME.out, or give -ref any accepted solution",
			w.Problem, ErrUnchecked)
	}
	return fmt.Errorf("%w are left for %s; add NAME.in and NAME.out, or give another -gen or -ref\n%v",
		problem.ErrNoCases, w.Problem, w.SuiteNotes)
}
