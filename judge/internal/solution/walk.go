package solution

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/cases"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
	"bojlocal/judge/internal/solution/ruling"
)

// A Plan says which cases to run, and how.
type Plan struct {
	Case       string   // the only one, if not empty; stress starts from it
	Skip       []string // the names of those to leave out
	Jobs       int      // how many run side by side; with 0, only small ones do
	All        bool     // go on after a case that breaks a limit
	EveryStage bool     // go on after a stage that has a sure failure
	Shrinks    bool     // make the failures that are shown smaller, for a few seconds
	IsQuick    bool     // try first what is likely to fail or is cheap, and end at a sure failure

	// OnOutcome, if not nil, gets each outcome that counts as it comes, with the summary so far.
	OnOutcome func(*result.Summary, result.Outcome)
}

// Names reports whether the plan names a case.
func (p Plan) Names(c problem.Case) bool { return c.Name == p.Case }

// ErrUnchecked says that a solution ran soundly, but only on inputs with no answer.
var ErrUnchecked = errors.New("no cases have an answer, so there is no verdict")

// noAnswers returns ErrUnchecked for a problem, with the next step.
func noAnswers(p problem.Problem) error {
	return fmt.Errorf("%s: %w; %s; or give -ref an accepted solution, or a folder of them",
		p.Name, ErrUnchecked, p.HowToAddSamples())
}

// A walk takes a solution through a problem's cases. Judging is one walk, and stress goes on
// from where that ends. Cases are made only between runs, so that no compiler slows a run.
type walk struct {
	Plan
	*result.Summary
	solution *Solution
	suite    *cases.Suite
	lead     lead

	wantsMore  func(result.Outcome) bool // asked after each case that counts
	seedsCPU   time.Duration             // what the seeds have cost the solution and the reference
	slowSeeds  time.Duration             // if the first seeds cost this much, the later ones are left
	skipped    int
	settled    map[string]bool // the identities of the cases that need not run again
	brokeLimit bool            // so the rest of the cases are only counted
	isOver     bool            // wantsMore has said no

	otherBuilds cache.Memo[*lang.Language, bool] // whether each passes all the cases
}

func newWalk(s *Solution, suite *cases.Suite, plan Plan) *walk {
	return &walk{
		Plan:      plan,
		Summary:   s.NewSummary(),
		solution:  s,
		suite:     suite,
		settled:   map[string]bool{},
		wantsMore: func(result.Outcome) bool { return true },
		slowSeeds: 5 * time.Second, // the later ones would take four times that
	}
}

func (w *walk) run(ctx context.Context) error {
	j := w.solution.Jury
	if _, err := j.Prepare(ctx, j.Checker); err != nil {
		return err
	}
	if w.Case != "" {
		return w.gradeNamed(ctx)
	}
	if err := w.followLead(ctx); err != nil {
		return err
	}
	return w.through(ctx, problem.FixedOrigins...)
}

// through grades the cases of some origins. A sure failure ends the walk when its stage does.
func (w *walk) through(ctx context.Context, origins ...problem.Origin) error {
	var last problem.Stage
	for _, origin := range origins {
		stage := origin.Stage()
		endsHere := w.Ruling().Result == ruling.Failed && !w.EveryStage && stage != last
		switch {
		case w.isOver || endsHere:
			if w.suite.Offers(origin) && !slices.Contains(w.StagesLeft, stage) {
				w.StagesLeft = append(w.StagesLeft, stage)
			}
			continue
		case origin == problem.LaterSeeds && w.seedsCPU >= w.slowSeeds:
			w.SuiteNotes.Add(note.Gap.About("seeds 21 to 100 (to save you a long wait)",
				"seeds 21 to 100 were left, to save you a long wait; judge stress tries more"))
			continue
		}
		made, err := w.suite.Of(ctx, origin)
		if err != nil {
			return err
		}
		if err := w.grade(ctx, made); err != nil {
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
	w.SuiteNotes.Add(w.suite.Notes()...)
	kept := slices.DeleteFunc(made, w.isSkipped)
	w.skipped += len(made) - len(kept)
	kept = w.withoutRepeats(kept)
	w.Total += len(kept)
	if w.IsQuick {
		slices.SortStableFunc(kept, func(a, b problem.Case) int {
			return cmp.Compare(a.Input.SizeBytes, b.Input.SizeBytes)
		})
	}
	for len(kept) > 0 && !w.brokeLimit && !w.isOver {
		var err error
		if kept, err = w.gradeUpToALimit(ctx, kept); err != nil {
			return err
		}
	}
	return nil
}

func (w *walk) isSkipped(c problem.Case) bool { return slices.ContainsFunc(w.Skip, c.IsNamed) }

// gradeUpToALimit ends at a case that breaks a limit, since each such may take twice that limit.
// It returns the cases that are still worth running: after an unsure failure, those that
// could give a sure one.
func (w *walk) gradeUpToALimit(ctx context.Context, cases []problem.Case) ([]problem.Case, error) {
	var last result.Outcome
	left, err := w.solution.gradeAll(ctx, cases, w.Jobs, func(o result.Outcome) bool {
		w.add(ctx, o)
		last = o
		return !w.isOver && (w.All || !breaksLimit(o))
	})
	switch {
	case w.All || !breaksLimit(last):
	case last.Result == ruling.Failed:
		w.brokeLimit = true
	default:
		left = slices.DeleteFunc(left, func(c problem.Case) bool {
			return !w.solution.wouldBeSure(c, last.Verdict)
		})
	}
	return left, err
}

func breaksLimit(o result.Outcome) bool { return o.IsFailure() && o.Run.Verdict.OverLimit() }

func (w *walk) add(ctx context.Context, o result.Outcome) {
	if w.OnOutcome != nil && w.WouldShow(o) {
		w.solution.diagnose(ctx, &o, w)
	}
	w.Add(o)
	if o.Result != ruling.Unsure && o.Result != ruling.LeftOut { // from another source it may be sure
		w.settled[identity(o.Case)] = true
	}
	if o.Case.From.Generator != "" {
		w.seedsCPU += o.Run.CPU + o.Case.AnswerCPU
	}
	if !o.Counts() {
		return
	}
	if w.OnOutcome != nil {
		w.OnOutcome(w.Summary, o)
	}
	w.isOver = !w.wantsMore(o)
}

// finish completes the summary. It returns the walk's error, or one that says why no case counts.
func (w *walk) finish(err error) error {
	w.SuiteNotes.Add(w.suite.Notes()...)
	if w.skipped > 0 {
		subject := fmt.Sprint(w.skipped, " skipped")
		w.SuiteNotes.Add(note.Gap.About(subject, "-skip left out %d of the cases", w.skipped))
	}
	err = cmp.Or(w.solution.checkCaseFiles(), err)
	w.IsCutShort = err != nil
	switch {
	case err != nil || w.Ran > 0:
		return err
	case w.skipped > 0:
		return errors.New("-skip leaves no case with an answer, so there is no verdict; skip fewer")
	case w.Unchecked > 0 || !w.solution.Jury.HasAnswers() && len(w.solution.Jury.Losses) == 0:
		return noAnswers(w.solution.Jury.Problem)
	}
	return fmt.Errorf("%w are left for %s; give another -gen or -ref, or %s",
		problem.ErrNoCases, w.Problem, w.solution.Jury.HowToAddSamples())
}
