package solution

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"bojlocal/judge/internal/cases"
	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// A StressPlan bounds a search.
type StressPlan struct {
	Seed       int64
	MaxInputs  int           // 0 is no limit
	SearchTime time.Duration // 0 is the default
	From       string        // the case to start from, if any
	SkipFixed  bool          // the user has asked for one generator's inputs
}

const (
	defaultSearchTime = 10 * time.Second // for generated inputs; the fixed ones take what they need
	shrinkTime        = 20 * time.Second
	roundsBeforeLarge = 40
	// After a failure is shrunk, a smaller one may still turn up by chance, within so many inputs.
	patience = 120
)

type search struct {
	result.Search
	plan      StressPlan
	solution  *Solution
	jury      *jury.Jury // its programs work
	suite     *cases.Suite
	deadline  time.Time // zero while there is none
	shrinking bool      // true once the deadline is that of shrinking
	idle      int       // the inputs in a row that brought nothing new
	silence   jury.Silence
	seen      sync.Map // the digests of the inputs that were tried
}

// Stress searches for the smallest input that a solution fails. What it found stands even if there is an error.
func Stress(ctx context.Context, solution *Solution, plan StressPlan) (result.Search, error) {
	s := &search{Search: result.Search{Seed: plan.Seed}, plan: plan, solution: solution, suite: cases.New(solution.Jury)}
	defer s.suite.Close()
	err := s.run(ctx)
	s.Interrupted = ctx.Err() != nil
	s.Notes = s.suite.Notes.With(s.Notes...)
	switch {
	case err != nil || s.Failure != nil:
	case s.Tried == 0:
		err = fmt.Errorf("no input could be tried; give another -gen or -ref\n%v", s.Notes)
	default:
		err = s.silence.Err(s.jury)
	}
	if s.Failure != nil {
		solution.Diagnose(ctx, s.Failure)
		s.Notes = slices.DeleteFunc(slices.Clone(s.Notes), s.Failure.Notes.Has)
	}
	return s.Search, err
}

func (s *search) run(ctx context.Context) (err error) {
	j := s.solution.Jury
	needed := append([]*problem.JuryProgram{j.Validator, j.Reference(), j.Checker}, j.Generators...)
	if s.jury, s.Notes, err = j.Working(needed...); err != nil {
		return err
	}
	if s.jury.Reference() == nil {
		return fmt.Errorf("no reference is left; give one with -ref\n%v", s.Notes)
	}
	fixed, err := s.fixedCases(ctx)
	if err != nil {
		return err
	}
	if s.plan.SearchTime > 0 {
		s.deadline = time.Now().Add(s.plan.SearchTime)
	}
	if err := s.tryCases(ctx, fixed, "fixed"); err != nil || s.plan.From != "" && s.Failure != nil {
		return err
	}
	if s.deadline.IsZero() && s.plan.MaxInputs == 0 {
		s.deadline = time.Now().Add(defaultSearchTime)
	}
	if err := s.tryGenerated(ctx, 0, roundsBeforeLarge); err != nil {
		return err
	}
	if err := s.tryLargest(ctx); err != nil {
		return err
	}
	return s.tryGenerated(ctx, roundsBeforeLarge, math.MaxInt32)
}

func (s *search) fixedCases(ctx context.Context) ([]problem.Case, error) {
	switch {
	case s.plan.From != "":
		c, err := s.suite.Find(ctx, s.plan.From)
		return []problem.Case{c}, err
	case s.plan.SkipFixed:
		return nil, nil
	}
	return s.suite.Cases(ctx, cases.Stored, cases.Unanswered, cases.Single)
}

func (s *search) isOver() bool { return s.isSpent() || s.idle >= patience }

func (s *search) isSpent() bool {
	hasTriedEnough := s.plan.MaxInputs > 0 && s.Tried >= s.plan.MaxInputs
	isLate := !s.deadline.IsZero() && time.Now().After(s.deadline)
	return hasTriedEnough || isLate
}

// tryLargest stops the clock: growing the inputs may take as long as the whole search.
func (s *search) tryLargest(ctx context.Context) error {
	switch {
	case s.Failure != nil:
		return nil
	case s.jury.Validator == nil:
		s.Notes.Add(note.Gap.About("large inputs (there is no validator)", "no large input was tried, as there is no validator"))
		return nil
	case !s.jury.Grows:
		return nil
	case s.isSpent() && (s.plan.SearchTime > 0 || s.plan.MaxInputs > 0): // the default time is for generated inputs alone
		s.Notes.Add(note.Loss.About("large inputs", "no large input was tried, as the search ended first"))
		return nil
	}
	began, deadline := time.Now(), s.deadline
	large, err := s.suite.Cases(ctx, cases.Corners, cases.Grown)
	if err != nil {
		return err
	}
	s.deadline, s.idle = time.Time{}, 0
	err = s.tryCases(ctx, large, "grown")
	if s.Failure == nil && !deadline.IsZero() {
		s.deadline = deadline.Add(time.Since(began))
	}
	return err
}

// tryCases goes from the shortest on, and says so if it is cut short.
func (s *search) tryCases(ctx context.Context, cases []problem.Case, kind string) error {
	slices.SortStableFunc(cases, func(a, b problem.Case) int { return cmp.Compare(a.Input.SizeBytes, b.Input.SizeBytes) })
	done, err := s.tryAll(ctx, len(cases), func(i int) problem.Draft { return problem.Draft{Case: cases[i]} })
	if left := len(cases) - done; left > 0 && s.Failure == nil {
		s.Notes.Add(note.Loss.About(fmt.Sprint(left, " ", kind, " cases"),
			"the search was cut short, with %d of the %d %s cases left untried", left, len(cases), kind))
	}
	return err
}

// tryGenerated has the generators take turns, each with the next seed.
func (s *search) tryGenerated(ctx context.Context, from, to int) error {
	generators := s.jury.Generators
	if len(generators) == 0 {
		return nil
	}
	_, err := s.tryAll(ctx, to-from, func(i int) problem.Draft {
		round := from + i
		seed := fmt.Sprint(s.Seed + int64(round/len(generators)))
		d := problem.Draft{Generator: generators[round%len(generators)], Seed: []string{seed}}
		d.Stage = problem.GeneratedStage
		return d
	})
	return err
}
