package solution

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"bojlocal/judge/internal/cases"
	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution/result"
)

// A StressPlan bounds a search.
type StressPlan struct {
	Plan
	Seed       int64
	MaxInputs  int           // 0 is no limit
	SearchTime time.Duration // 0 is the default
	SkipFixed  bool          // the user has asked for one generator's inputs
}

const (
	defaultSearchTime = 10 * time.Second // for further inputs; the fixed cases take what they need
	patience          = 120              // a search ends after this many inputs in a row that bring nothing new
	variedPerSeed     = 2                // varied inputs find more mistakes than seeds do
	mostAtOnce        = 32               // seeds of each generator; the clock is not read meanwhile
)

// A search is a Judging that goes on with further seeds and varied inputs, within a budget.
type search struct {
	*Judging
	bounds   StressPlan
	shrinker shrinker
	empty    jury.EmptyAnswers
}

// Stress searches for the smallest input that a solution fails.
// What it found stands even if there is an error.
func Stress(ctx context.Context, solution *Solution, plan StressPlan) (result.Search, error) {
	s := &search{
		Judging:  NewJudging(solution, cases.New(solution.Jury), plan.Plan),
		bounds:   plan,
		shrinker: shrinker{solution: solution, timeLeft: longShrink},
	}
	found := result.Search{Summary: s.Summary, Seed: plan.Seed}
	if solution.CompileError != "" {
		return found, nil
	}
	s.budget.inputs = plan.MaxInputs
	s.wantsAllSeeds = true
	s.slowSeeds *= 2 // so that noise cannot make it leave seeds that judging tries
	err := s.finish(s.run(ctx))
	if s.Failures == nil {
		err = cmp.Or(err, s.empty.Err(solution.Jury))
	}
	s.Diagnose(ctx)
	s.Remember()
	found.Interrupted = ctx.Err() != nil
	s.IsCutShort = err != nil && !found.Interrupted // Ctrl-C is one of the ways to end a search
	return found, err
}

// run searches, and leaves only the smallest failure in the summary.
func (s *search) run(ctx context.Context) error {
	j := s.solution.Jury
	notes, err := j.Prepare(ctx, append(slices.Clip(j.Generators), j.Checker)...)
	s.SuiteNotes.Add(notes...)
	if err != nil {
		return err
	}
	if !j.CanAnswer(ctx) {
		return errors.New("no reference is left; give one with -ref")
	}
	if s.bounds.SearchTime > 0 {
		s.budget.deadline = time.Now().Add(s.bounds.SearchTime)
	}
	if s.plan.Case != "" {
		err = s.runNamed(ctx)
	}
	if err == nil && s.Failures == nil {
		err = s.explore(ctx)
	}
	if s.Failures == nil {
		return err
	}
	smallest := s.smallest()
	if err == nil && smallest.Case.Origin != problem.Shrunk {
		smallest, err = s.shrinker.shrink(ctx, smallest)
	}
	s.Failures = []result.Outcome{smallest}
	return err
}

// smallest returns the best failure to show, or the zero value if there is no failure.
func (s *search) smallest() (best result.Outcome) {
	for i, o := range s.Failures {
		if i == 0 || o.Beats(best) {
			best = o
		}
	}
	return best
}

// explore tries the fixed cases, and then further inputs. Where the user has asked for one
// generator, its seeds go first, and the inputs at the bounds follow only if no seed fails.
func (s *search) explore(ctx context.Context) error {
	if !s.bounds.SkipFixed {
		if err := s.tryFixedCases(ctx); err != nil || s.obstacle != nil {
			return err
		}
	}
	isBounded := s.bounds.SearchTime > 0 || s.bounds.MaxInputs > 0
	if !isBounded {
		s.budget.deadline = time.Now().Add(defaultSearchTime)
	}
	if err := s.tryFurther(ctx); err != nil || !s.bounds.SkipFixed || s.Failures != nil {
		return err
	}
	if !isBounded {
		s.budget, s.state = budget{}, running
	}
	if err := s.runBatch(ctx, cases.Corners); err != nil {
		return err
	}
	return s.runBatch(ctx, cases.Grown)
}

// tryFixedCases runs the cases that judging would. It also shrinks their failures, so that stress never ends
// with a larger input than judging shows.
func (s *search) tryFixedCases(ctx context.Context) error {
	err := s.runAll(ctx)
	if left := s.Omitted[result.Stopped]; left > 0 && s.Failures == nil {
		subject := fmt.Sprint(left, " fixed cases")
		s.SuiteNotes.Add(note.NotTested.About(subject, "%s were left untried", subject))
	}
	for i, o := range s.Failures {
		if err == nil && !o.Verdict.OverLimit() {
			s.Failures[i], err = s.shrinker.shrink(ctx, o)
		}
	}
	return err
}

// tryFurther takes seeds and varied inputs in turn. Each round makes twice as many as the last, so that few
// are made in vain before an early failure.
func (s *search) tryFurther(ctx context.Context) error {
	j := s.solution.Jury
	variation, err := s.suite.NewVariation(ctx, s.bounds.Seed+1) // so that -seed 0 does not repeat the varied inputs of judging
	if err != nil {
		return err
	}
	seed := s.bounds.Seed
	idle := 0 // the inputs in a row that brought nothing new
	for count := 1; idle < patience; count = min(2*count, mostAtOnce) {
		// A sure failure can be shrunk, so after one only a smaller input is worth running.
		before := s.smallest()
		isSettled := before.Result == ruling.Failed && j.Validator != nil
		if isSettled {
			s.budget.belowBytes = max(before.Case.Input.SizeBytes, 1)
		}
		ranBefore := s.Ran
		err := s.try(ctx, func(suite *cases.Suite) ([]problem.Case, error) { return suite.Seeds(ctx, seed, int64(count)) })
		if err == nil && variation != nil && !isSettled {
			err = s.try(ctx, func(suite *cases.Suite) ([]problem.Case, error) {
				return variation.More(ctx, suite, variedPerSeed*count)
			})
		}
		if err != nil || s.obstacle != nil || s.budget.isSpent(s.Ran) {
			return err
		}
		seed += int64(count)
		idle += count * max(len(j.Generators), 1)
		if s.smallest().Case.Name != before.Case.Name || !isSettled && s.Ran > ranBefore {
			idle = 0
		}
	}
	return nil
}

// try makes some cases and runs them, unless the budget is spent.
func (s *search) try(ctx context.Context, makeCases func(*cases.Suite) ([]problem.Case, error)) error {
	if s.budget.isSpent(s.Ran) {
		s.state = ended
		return nil
	}
	suite := s.suite.Fork()
	made, err := makeCases(suite)
	s.SuiteNotes.Add(suite.Notes...)
	if err != nil {
		return err
	}
	for _, c := range made {
		s.empty.Add(c)
	}
	s.state = running
	err = s.runCases(ctx, cases.Further, made)
	isShown := func(c problem.Case) bool {
		return slices.ContainsFunc(s.Failures, func(o result.Outcome) bool { return o.Case.Name == c.Name })
	}
	if !slices.ContainsFunc(made, isShown) { // a failure needs its files until it has been shown
		suite.Close()
	}
	return err
}
