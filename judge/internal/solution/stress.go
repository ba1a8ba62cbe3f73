package solution

import (
	"context"
	"fmt"
	"slices"
	"time"

	"bojlocal/judge/internal/cases"
	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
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
	defaultSearchTime = 10 * time.Second // for further seeds; the fixed cases take what they need
	longShrink        = 20 * time.Second
	patience          = 120 // inputs in a row that bring nothing new
	mostSeedsAtOnce   = 32  // of each generator; the clock is not read while they are made
)

// A search is a walk that goes on with further seeds, and keeps the smallest failure.
type search struct {
	*walk
	plan     StressPlan
	shrinker Shrinker
	failure  *result.Outcome
	deadline time.Time // zero while there is none
	idle     int       // the inputs in a row that brought nothing new
	empty    jury.EmptyAnswers
}

// Stress searches for the smallest input that a solution fails. What it found stands even if there is an error.
func Stress(ctx context.Context, solution *Solution, plan StressPlan) (result.Search, error) {
	s := &search{walk: newWalk(solution, cases.New(solution.Jury), plan.Plan), plan: plan}
	s.shrinker, s.each = Shrinker{solution, longShrink}, s.record
	s.seedsCPU *= 2 // so that noise cannot make it leave seeds that judging tries
	err := s.finish(s.run(ctx))
	if err == nil && s.failure == nil {
		err = s.empty.Err(solution.Jury)
	}
	found := result.Search{Summary: s.Summary, Seed: plan.Seed, Failure: s.failure, Interrupted: ctx.Err() != nil}
	if s.failure != nil {
		s.Verdict = s.failure.Verdict
	} else if s.Ran == 0 {
		s.Verdict = verdict.Unchecked
	}
	return found, err
}

func (s *search) run(ctx context.Context) error {
	j := s.solution.Jury
	j, losses, err := j.Working(append(slices.Clip(j.Generators), j.Validator, j.Reference(), j.Checker)...)
	if err != nil {
		return err
	}
	if j.Reference() == nil {
		return fmt.Errorf("no reference is left; give one with -ref\n%v", losses)
	}
	s.SuiteNotes.Add(losses...)
	if s.plan.SearchTime > 0 {
		s.deadline = time.Now().Add(s.plan.SearchTime)
	}
	if s.Case != "" {
		err = s.gradeNamed(ctx)
	}
	if err == nil && s.failure == nil {
		err = s.explore(ctx, j)
	}
	if err == nil && s.failure != nil && s.failure.Case.From.Origin != problem.Shrunk {
		*s.failure, err = s.shrinker.Shrink(ctx, *s.failure)
	}
	return err
}

// explore shrinks what judging would, so that it never shows more, and then tries further seeds.
func (s *search) explore(ctx context.Context, j *jury.Jury) (err error) {
	if !s.plan.SkipFixed {
		err = s.through(ctx, cases.Parts...)
	}
	if left := s.Total - s.Ran; left > 0 && s.failure == nil {
		s.SuiteNotes.Add(note.Gap.About(fmt.Sprint(left, " fixed cases"), "%d fixed cases were left untried", left))
	}
	for _, o := range s.Smallest {
		if err == nil && !o.Verdict.OverLimit() {
			o, err = s.shrinker.Shrink(ctx, o)
			s.keep(o)
		}
	}
	if err != nil {
		return err
	}
	isBounded := s.plan.SearchTime > 0 || s.plan.MaxInputs > 0
	if !isBounded {
		s.deadline = time.Now().Add(defaultSearchTime)
	}
	for seed, count := s.plan.Seed, int64(1); len(j.Generators) > 0 && !s.ended && s.idle < patience; {
		if err := s.trySeeds(ctx, j, seed, count); err != nil {
			return err
		}
		seed, count = seed+count, min(2*count, mostSeedsAtOnce)
	}
	if !s.plan.SkipFixed || s.failure != nil {
		return nil
	}
	if !isBounded {
		s.deadline, s.ended = time.Time{}, false
	}
	return s.through(ctx, cases.Corners, cases.Grown)
}

func (s *search) trySeeds(ctx context.Context, j *jury.Jury, from, count int64) error {
	suite, before := cases.New(j), s.failure
	made, err := suite.Seeds(ctx, from, count)
	s.SuiteNotes.Add(suite.Notes...)
	s.idle, s.stopped = s.idle+int(count)*len(j.Generators), false
	if err == nil {
		err = s.grade(ctx, slices.DeleteFunc(made, func(c problem.Case) bool {
			return s.isSettled() && c.Input.SizeBytes >= s.failure.Case.Input.SizeBytes
		}))
	}
	if s.failure == before { // or else its files go with the workspace
		suite.Close()
	}
	s.ended = s.isSpent()
	return err
}

// isSettled reports whether only a smaller input is worth running: there is a firm failure, which can be shrunk.
func (s *search) isSettled() bool {
	return s.failure != nil && s.failure.Doubt == "" && s.solution.Jury.Validator != nil
}

func (s *search) isSpent() bool {
	hasTriedEnough := s.plan.MaxInputs > 0 && s.Ran >= s.plan.MaxInputs
	return hasTriedEnough || !s.deadline.IsZero() && time.Now().After(s.deadline)
}

func (s *search) record(o result.Outcome) (goOn bool) {
	s.empty.Add(o.Case)
	s.keep(o)
	if !s.isSettled() {
		s.idle = 0
	}
	return !s.isSpent()
}

func (s *search) keep(o result.Outcome) {
	if o.Failed() && (s.failure == nil || o.Beats(*s.failure)) {
		s.failure, s.idle = &o, 0
	}
}
