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
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution/result"
)

// A Judging takes a solution through a problem's cases, batch by batch. A batch is made only
// between runs, so that no compiler slows a run.
type Judging struct {
	*result.Summary

	solution *Solution
	suite    *cases.Suite
	plan     Plan
	budget   budget
	state    state
	stage    problem.Stage // of the latest batch that was made
	obstacle error         // the first error that kept some cases from a verdict, but not the others

	taken   map[string]cases.Batch // where each input was first met, by its identity
	settled map[string]bool        // the identities of the inputs that left no doubt

	seedsCPU      time.Duration // what the first seeds have cost the solution and the reference
	slowSeeds     time.Duration // if the first seeds cost this much, the optional batches are left
	variedRun     int           // the varied inputs that have had a ruling
	wantsAllSeeds bool          // the last seeds run even where varied inputs could stand in for them
	isNearLimit   bool          // a case has had an unsure TLE; later cases run alone, so that no TLE needs a second run

	last        lastFailure // from the last report on the same file
	hasShrunk   bool
	otherBuilds cache.Memo[*lang.Language, bool] // whether the solution passes every case in each
}

// A state says what a Judging does with further cases.
type state int

const (
	running  state = iota
	counting       // they are made and counted, but not run
	ended          // they are not made
)

// NewJudging returns a Judging that has run nothing yet.
func NewJudging(s *Solution, suite *cases.Suite, plan Plan) *Judging {
	return &Judging{
		Summary:   s.NewSummary(),
		solution:  s,
		suite:     suite,
		plan:      plan,
		last:      s.lastFailure(),
		taken:     map[string]cases.Batch{},
		settled:   map[string]bool{},
		slowSeeds: 5 * time.Second, // the later ones would take four times that

		wantsAllSeeds: s.source.Language.IsNative(), // a run in C or C++ costs next to nothing
	}
}

// Run judges the solution. What it found stands even if there is an error.
func (j *Judging) Run(ctx context.Context) error {
	if j.CompileError != "" {
		return nil
	}
	err := j.finish(j.runPlan(ctx))
	j.HasEndedEarly = j.state == ended && j.plan.Stop == AtFailure
	return err
}

func (j *Judging) runPlan(ctx context.Context) error {
	if _, err := j.solution.Jury.Build(j.solution.Jury.Checker); err != nil {
		return err
	}
	if j.plan.Case != "" {
		return j.runNamed(ctx)
	}
	if j.plan.Stop == AtFailure {
		if err := j.runLastFailure(ctx); err != nil {
			return err
		}
	}
	return j.runAll(ctx)
}

func (j *Judging) runNamed(ctx context.Context) error {
	c, err := j.solution.Find(ctx, j.suite, j.plan.Case)
	if err != nil {
		return err
	}
	return j.runCases(ctx, j.suite.BatchOf(c), []problem.Case{c})
}

// runAll takes the batches in order. If enough varied inputs have stood in for the last seeds, those
// go to the end. There they run only if they are always wanted, or might settle a doubt: the
// collection has checked its reference on them.
func (j *Judging) runAll(ctx context.Context) error {
	areLastSeedsPutOff := false
	for _, batch := range cases.Batches {
		if batch == cases.LastSeeds && j.variedRun >= cases.VariedInputs/2 {
			areLastSeedsPutOff = true
		} else if err := j.runBatch(ctx, batch); err != nil {
			return err
		}
	}
	result := j.Ruling().Result
	if !areLastSeedsPutOff || j.state != running || result == ruling.Failed {
		return nil
	}
	if j.wantsAllSeeds || result == ruling.Unsure {
		return j.runBatch(ctx, cases.LastSeeds)
	}
	return nil
}

func (j *Judging) runBatch(ctx context.Context, batch cases.Batch) error {
	isStageFailed := batch.Stage() != j.stage && j.Ruling().Result == ruling.Failed
	switch {
	case j.state == ended, isStageFailed && j.plan.Stop == AfterStage:
		if j.suite.Offers(batch) && !slices.Contains(j.StagesLeft, batch.Stage()) {
			j.StagesLeft = append(j.StagesLeft, batch.Stage())
		}
		return nil
	case batch.IsOptional() && j.seedsCPU >= j.slowSeeds:
		j.SuiteNotes.Add(note.LeftOut.About("the later small inputs",
			"the first generated inputs were slow, so the other small ones were skipped to save time; "+
				`"judge stress" tries more`))
		return nil
	}
	j.stage = batch.Stage()
	made, err := j.suite.Of(ctx, batch)
	if err != nil { // another batch may still show a sure failure
		j.obstacle = cmp.Or(j.obstacle, err)
		made = nil
	}
	return cmp.Or(ctx.Err(), j.runCases(ctx, batch, made))
}

// runCases is the one place where a case that was made is run, or is omitted.
func (j *Judging) runCases(ctx context.Context, batch cases.Batch, made []problem.Case) error {
	j.SuiteNotes.Add(j.suite.Notes...)
	var wanted []problem.Case
	for _, c := range made {
		if why := j.reasonToOmit(batch, c); why != result.NotOmitted {
			j.Omit(why, 1)
			continue
		}
		j.taken[identity(c)] = batch
		wanted = append(wanted, c)
	}
	if j.plan.Stop == AtFailure {
		slices.SortStableFunc(wanted, func(a, b problem.Case) int {
			return cmp.Compare(a.Input.SizeBytes, b.Input.SizeBytes)
		})
	}
	var err error
	for len(wanted) > 0 && j.state == running && err == nil {
		var done int
		done, err = j.runGroup(ctx, wanted)
		wanted = wanted[done:]
	}
	j.Omit(result.Stopped, len(wanted))
	return err
}

func (j *Judging) reasonToOmit(batch cases.Batch, c problem.Case) result.Omission {
	firstBatch, isTaken := j.taken[identity(c)]
	switch {
	case slices.ContainsFunc(j.plan.Skip, c.IsNamed):
		return result.Skipped
	// An input that left a doubt runs again from another batch, where it may give a sure verdict.
	case isTaken && firstBatch == batch, j.settled[identity(c)]:
		return result.Repeated
	case j.budget.belowBytes > 0 && c.Input.SizeBytes >= j.budget.belowBytes:
		return result.NoSmaller
	}
	return result.NotOmitted
}

// identity is the same for two generated inputs that are equal, so that only one of them runs. Each file has
// an identity of its own, since users expect every file to count.
func identity(c problem.Case) string { return cmp.Or(c.Digest, c.Name) }

// record counts an outcome, and sees whether judging stops there. It returns err if that ends judging.
func (j *Judging) record(ctx context.Context, o result.Outcome, err error) error {
	if err != nil {
		if !o.BlocksOnlyItsCase() {
			return err
		}
		j.obstacle = cmp.Or(j.obstacle, err)
		return nil
	}
	if j.plan.OnOutcome != nil && j.WouldShow(o) {
		j.solution.diagnose(ctx, &o, j)
	}
	j.Add(o)
	if j.plan.OnOutcome != nil && o.Counts() {
		j.plan.OnOutcome(j.Summary, o)
	}

	j.settled[identity(o.Case)] = o.Result != ruling.Unsure && o.Result != ruling.Cleared
	if o.Case.Generator != "" && j.suite.BatchOf(o.Case) == cases.FirstSeeds {
		j.seedsCPU += o.Run.CPU + o.Case.AnswerCPU()
	}
	if o.Case.Origin == problem.Varied {
		j.variedRun++
	}
	isFailed := o.Result == ruling.Failed
	switch {
	case isFailed && j.plan.Stop == AtFailure, j.budget.isSpent(j.Ran):
		j.state = ended
	case isFailed && o.Verdict.OverLimit() && j.plan.Stop != Never:
		j.state = counting
	case !isFailed && o.Verdict == verdict.TLE:
		j.isNearLimit = true
	}
	return nil
}

// finish completes the summary. It returns the error that kept judging from its end, or an error if no case
// counted.
func (j *Judging) finish(err error) error {
	p := j.solution.Jury.Problem
	j.SuiteNotes.Add(j.suite.Notes.With(j.suite.RefusalNotes()...)...)
	skipped := j.Omitted[result.Skipped]
	if skipped > 0 {
		j.SuiteNotes.Add(note.NotTested.About(fmt.Sprint(skipped, " skipped"), "-skip left out %d of the cases", skipped))
	}
	err = cmp.Or(j.solution.checkCaseFiles(), err, j.obstacle)
	j.IsCutShort = err != nil
	switch {
	case err != nil || j.Ran > 0:
		return err
	case skipped > 0:
		return errors.New("-skip leaves no case with an answer, so there is no verdict; skip fewer")
	case j.Unchecked > 0 || !p.HasAnswers():
		return fmt.Errorf("%s: %w; %s; or give -ref an accepted solution, or a folder of them",
			p.Name, ErrUnchecked, p.HowToAddSamples())
	}
	return fmt.Errorf("%w are left for %s; give another -gen or -ref, or %s",
		problem.ErrNoCases, p.Name, p.HowToAddSamples())
}

// ErrUnchecked says that a solution ran soundly, but only on inputs with no answer.
var ErrUnchecked = errors.New("no cases have an answer, so there is no verdict")
