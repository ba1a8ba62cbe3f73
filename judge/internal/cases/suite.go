// Package cases makes the cases that a problem's programs give, and keeps them in the cache.
package cases

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
)

// A Suite makes each part of a problem's cases once, when it is first asked for.
type Suite struct {
	Notes note.List // on the parts so far

	jury    *jury.Jury
	parts   map[Part][]problem.Case
	names   map[string]bool
	folders []string
	empty   jury.EmptyAnswers
}

// A Part is the cases that are made in one way.
type Part int

const (
	Stored     Part = iota // those with an answer on disk, or built in
	Unanswered             // stored inputs, which a reference answers
	FirstSeeds             // of each generator
	Corners                // the smallest that the validator allows
	LaterSeeds
	Single // those that a program prints with no seed
	Grown  // those at the problem's limits
)

// Parts lists them in the order of judging.
var Parts = []Part{Stored, Unanswered, FirstSeeds, Corners, LaterSeeds, Single, Grown}

// Stage returns the stage of the part's cases.
func (p Part) Stage() problem.Stage {
	switch p {
	case Stored:
		return problem.StoredStage
	case Single, Grown:
		return problem.LargestStage
	}
	return problem.GeneratedStage
}

// New returns an empty suite. Close it after use.
func New(j *jury.Jury) *Suite {
	return &Suite{jury: j, parts: map[Part][]problem.Case{}, names: map[string]bool{}}
}

// Close removes the files of the cases that were made.
func (s *Suite) Close() {
	for _, folder := range s.folders {
		os.RemoveAll(folder)
	}
}

// Offers reports whether a part that has not been made is likely to have cases.
func (s *Suite) Offers(part Part) bool {
	return s.jury.Grows && (part == Corners || part == Grown) || len(s.drafts(part)) > 0
}

// Part returns the cases of one part, unless the reference never prints.
func (s *Suite) Part(ctx context.Context, part Part) ([]problem.Case, error) {
	cases, err := s.cases(ctx, part)
	if err == nil && s.empty.Err(s.jury) != nil { // only the rest can tell that from answers that are often empty
		_, err = s.cases(ctx, Parts...)
	}
	return cases, cmp.Or(err, s.empty.Err(s.jury))
}

func (s *Suite) cases(ctx context.Context, parts ...Part) (cases []problem.Case, _ error) {
	for _, part := range parts {
		if _, isMade := s.parts[part]; !isMade {
			made, err := s.make(ctx, part)
			if err != nil {
				return nil, err
			}
			s.parts[part] = s.admit(made, part)
		}
		cases = append(cases, s.parts[part]...)
	}
	return cases, nil
}

func (s *Suite) make(ctx context.Context, part Part) ([]problem.Case, error) {
	switch part {
	case Stored:
		return slices.Clone(s.jury.Cases), nil
	case Corners:
		return s.corners(ctx)
	case Grown:
		return s.grow(ctx)
	}
	return s.finish(ctx, s.drafts(part), part, "drafts")
}

// admit gives cases their stage, and names that no other has.
func (s *Suite) admit(cases []problem.Case, part Part) []problem.Case {
	for i := range cases {
		for s.names[cases[i].Name] {
			cases[i].Name += "+"
		}
		s.names[cases[i].Name], cases[i].Stage = true, part.Stage()
		s.empty.Add(cases[i])
		s.Notes.Add(jury.BasisOf(cases[i])...)
	}
	return cases
}

// ErrNoSuchCase says that Find was asked for a case that is not there.
var ErrNoSuchCase = errors.New("no case has that name; -v lists them")

// Find returns one case, and makes no more parts than it must.
func (s *Suite) Find(ctx context.Context, name string) (problem.Case, error) {
	c, found, err := s.First(ctx, func(c problem.Case) bool { return c.Name == name })
	if err == nil && !found {
		err = fmt.Errorf("-case %s: %w", name, ErrNoSuchCase)
	}
	return c, err
}

// First returns the first case that is wanted.
func (s *Suite) First(ctx context.Context, isWanted func(problem.Case) bool) (_ problem.Case, found bool, _ error) {
	for _, part := range Parts {
		cases, err := s.cases(ctx, part)
		if err != nil {
			return problem.Case{}, false, err
		}
		if i := slices.IndexFunc(cases, isWanted); i >= 0 {
			return cases[i], true, nil
		}
	}
	return problem.Case{}, false, nil
}
