// Package suite makes the cases that a problem's programs give, and keeps them in the cache.
package suite

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"bojlocal/judge/internal/jury"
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
}

// A Part is the cases that are made in one way.
type Part int

const (
	Stored     Part = iota // those with an answer on disk, or built in
	Unanswered             // stored inputs, which a reference answers
	Seeded                 // the first seeds of each generator
	Single                 // those that a program prints with no seed
	Grown                  // those at the problem's limits
)

// Parts lists them in the order of judging.
var Parts = []Part{Stored, Unanswered, Seeded, Single, Grown}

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

// Cases returns those of some parts.
func (s *Suite) Cases(ctx context.Context, parts ...Part) (cases []problem.Case, _ error) {
	for _, part := range parts {
		if _, isMade := s.parts[part]; !isMade {
			made, err := s.make(ctx, part)
			if err != nil {
				return nil, err
			}
			s.parts[part] = s.named(made)
		}
		cases = append(cases, s.parts[part]...)
	}
	return cases, nil
}

func (s *Suite) make(ctx context.Context, part Part) ([]problem.Case, error) {
	switch part {
	case Stored:
		return slices.Clone(s.jury.Cases), nil
	case Grown:
		return s.grow(ctx)
	}
	return s.finish(ctx, s.drafts(part))
}

// named keeps a made case from taking the name of another.
func (s *Suite) named(cases []problem.Case) []problem.Case {
	for i := range cases {
		for s.names[cases[i].Name] {
			cases[i].Name += "+"
		}
		s.names[cases[i].Name] = true
		s.Notes.Add(jury.BasisOf(cases[i])...)
	}
	return cases
}

// ErrNoSuchCase says that Find was asked for a case that is not there.
var ErrNoSuchCase = errors.New("no case has that name; -v lists them")

// Find returns one case, and makes no more parts than it must.
func (s *Suite) Find(ctx context.Context, name string) (problem.Case, error) {
	for _, part := range Parts {
		cases, err := s.Cases(ctx, part)
		if err != nil {
			return problem.Case{}, err
		}
		if i := slices.IndexFunc(cases, func(c problem.Case) bool { return c.Name == name }); i >= 0 {
			return cases[i], nil
		}
	}
	return problem.Case{}, fmt.Errorf("-case %s: %w", name, ErrNoSuchCase)
}
