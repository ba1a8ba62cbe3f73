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
	silence jury.Silence
}

// A Part is the cases that are made in one way.
type Part int

const (
	Stored     Part = iota // those with an answer on disk, or built in
	Unanswered             // stored inputs, which a reference answers
	Seeded                 // the first seeds of each generator
	Corners                // the smallest that the validator allows
	Single                 // those that a program prints with no seed
	Grown                  // those at the problem's limits
)

// stageOf lists the parts in the order of judging.
var stageOf = []problem.Stage{
	Stored:     problem.StoredStage,
	Unanswered: problem.GeneratedStage, Seeded: problem.GeneratedStage, Corners: problem.GeneratedStage,
	Single: problem.LargestStage, Grown: problem.LargestStage,
}

func partsOf(stages ...problem.Stage) (found []Part) {
	for part, stage := range stageOf {
		if slices.Contains(stages, stage) {
			found = append(found, Part(part))
		}
	}
	return found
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

// Offers reports whether a stage that has not been made is likely to have cases.
func (s *Suite) Offers(stage problem.Stage) bool {
	return s.jury.Grows || slices.ContainsFunc(partsOf(stage), func(part Part) bool { return len(s.drafts(part)) > 0 })
}

// Stage returns the cases of one stage.
func (s *Suite) Stage(ctx context.Context, stage problem.Stage) ([]problem.Case, error) {
	cases, err := s.Cases(ctx, partsOf(stage)...)
	if err == nil && s.silence.Err(s.jury) != nil { // only the rest can tell a broken reference from answers that are often empty
		_, err = s.Cases(ctx, partsOf(problem.Stages...)...)
	}
	return cases, cmp.Or(err, s.silence.Err(s.jury))
}

// Cases returns those of some parts.
func (s *Suite) Cases(ctx context.Context, parts ...Part) (cases []problem.Case, _ error) {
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
	return s.finish(ctx, s.drafts(part), stageOf[part])
}

// admit gives cases their stage, and names that no other has.
func (s *Suite) admit(cases []problem.Case, part Part) []problem.Case {
	for i := range cases {
		for s.names[cases[i].Name] {
			cases[i].Name += "+"
		}
		s.names[cases[i].Name], cases[i].Stage = true, stageOf[part]
		s.silence.Hear(cases[i])
		s.Notes.Add(jury.BasisOf(cases[i])...)
	}
	return cases
}

// ErrNoSuchCase says that Find was asked for a case that is not there.
var ErrNoSuchCase = errors.New("no case has that name; -v lists them")

// Find returns one case, and makes no more parts than it must.
func (s *Suite) Find(ctx context.Context, name string) (problem.Case, error) {
	for _, part := range partsOf(problem.Stages...) {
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
