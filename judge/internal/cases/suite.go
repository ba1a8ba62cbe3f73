// Package cases makes the cases that a problem's programs give, and keeps them in the cache.
package cases

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
)

// A Batch is a part of a problem's cases that is made, cached and judged together.
type Batch int

const (
	Stored     Batch = iota // the cases that need no program
	Unanswered              // stored inputs that a reference must answer
	FirstSeeds
	Corners
	NextSeeds
	Varied
	LastSeeds // they seldom find a mistake that the earlier batches have missed
	Singles   // what the singlegen programs print
	Grown

	Further // the seeds and the varied inputs of a search, which are not among the Batches
)

// Batches lists the batches in the order of judging.
var Batches = []Batch{Stored, Unanswered, FirstSeeds, Corners, NextSeeds, Varied, LastSeeds, Singles, Grown}

// Stage returns the stage of the batch's cases.
func (b Batch) Stage() problem.Stage {
	switch b {
	case Stored:
		return problem.StoredStage
	case Singles, Grown:
		return problem.LargestStage
	}
	return problem.GeneratedStage
}

// IsOptional reports whether the batch only adds more small inputs to the first seeds, so that a slow run can
// do without it.
func (b Batch) IsOptional() bool { return b == NextSeeds || b == Varied || b == LastSeeds }

// A Suite makes a problem's cases. It makes each batch once, when the batch is first asked for.
type Suite struct {
	Notes note.List // on the cases so far, and on those that could not be made

	jury    *jury.Jury
	made    cache.Memo[Batch, []problem.Case]
	batchOf map[string]Batch // by the name of a case
	folders []string
	empty   jury.EmptyAnswers
	seeds   *seedCounts
}

// New returns an empty suite. Close it after use.
func New(j *jury.Jury) *Suite {
	return &Suite{jury: j, batchOf: map[string]Batch{}, seeds: new(seedCounts)}
}

// Fork returns an empty suite that can be closed on its own. The two suites share their count of invalid
// inputs.
func (s *Suite) Fork() *Suite {
	fork := New(s.jury)
	fork.seeds = s.seeds
	return fork
}

// Close removes the files of the cases that were made.
func (s *Suite) Close() {
	for _, folder := range s.folders {
		os.RemoveAll(folder)
	}
}

// Offers reports, without making it, whether a batch is likely to have cases.
func (s *Suite) Offers(b Batch) bool {
	return s.jury.Grows && (b == Corners || b == Varied || b == Grown) || len(s.drafts(b)) > 0
}

// BatchOf returns the batch that a case was made in.
func (s *Suite) BatchOf(c problem.Case) Batch { return s.batchOf[c.Name] }

// Of returns the cases of a batch. It is an error if the reference never prints.
func (s *Suite) Of(ctx context.Context, b Batch) ([]problem.Case, error) {
	cases, err := s.cases(ctx, b)
	if err == nil && s.empty.IsSuspect(s.jury) {
		// A right answer may be empty on most inputs, so the reference must first answer all the others.
		_, err = s.cases(ctx, Batches...)
	}
	return cases, cmp.Or(err, s.empty.Err(s.jury))
}

func (s *Suite) cases(ctx context.Context, batches ...Batch) (all []problem.Case, _ error) {
	for _, b := range batches {
		cases, err := s.made.Get(b, func() ([]problem.Case, error) {
			made, err := s.make(ctx, b)
			return s.register(made, b), err
		})
		if err != nil {
			return nil, err
		}
		all = append(all, cases...)
	}
	return all, nil
}

func (s *Suite) make(ctx context.Context, b Batch) ([]problem.Case, error) {
	switch b {
	case Stored:
		return slices.Clone(s.jury.Cases), nil
	case Corners, Grown:
		return s.grow(ctx, b)
	case Varied:
		return s.vary(ctx)
	}
	return s.finish(ctx, b, s.drafts(b))
}

// register gives a batch's cases names that no other case has, and takes note of their answers.
func (s *Suite) register(cases []problem.Case, b Batch) []problem.Case {
	for i := range cases {
		c := &cases[i]
		for _, isTaken := s.batchOf[c.Name]; isTaken; _, isTaken = s.batchOf[c.Name] {
			c.Name += "+"
		}
		s.batchOf[c.Name] = b
		s.empty.Add(*c)
		s.Notes.Add(jury.BasisOf(*c)...)
	}
	return cases
}

// ErrNoSuchCase says that Find was asked for a case that is not there.
var ErrNoSuchCase = errors.New("no case has that name; -v lists them")

// Find returns the first case that is wanted, and makes no more cases than it must.
func (s *Suite) Find(ctx context.Context, isWanted func(problem.Case) bool) (problem.Case, error) {
	for _, b := range Batches {
		cases, err := s.cases(ctx, b)
		if err != nil {
			return problem.Case{}, err
		}
		if i := slices.IndexFunc(cases, isWanted); i >= 0 {
			return cases[i], nil
		}
	}
	return problem.Case{}, fmt.Errorf("-case: %w", ErrNoSuchCase)
}
