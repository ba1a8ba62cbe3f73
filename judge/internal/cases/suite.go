// Package cases makes the cases that a problem's programs give, and keeps them in the cache.
package cases

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/harness"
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
	case Corners, Grown:
		return s.grow(ctx, part)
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

// Find returns the first case that is wanted, and makes no more parts than it must.
func (s *Suite) Find(ctx context.Context, isWanted func(problem.Case) bool) (problem.Case, error) {
	for _, part := range Parts {
		cases, err := s.cases(ctx, part)
		if err != nil {
			return problem.Case{}, err
		}
		if i := slices.IndexFunc(cases, isWanted); i >= 0 {
			return cases[i], nil
		}
	}
	return problem.Case{}, fmt.Errorf("-case: %w", ErrNoSuchCase)
}

// The collection's own check runs each generator 100 times. The first few are enough to learn a format from.
const firstSeeds, allSeeds = 20, 100

func (s *Suite) drafts(part Part) (drafts []problem.Draft) {
	switch {
	case part == FirstSeeds && s.jury.Generates:
		return seeded(s.jury.Generators, 1, firstSeeds)
	case part == LaterSeeds && s.jury.Generates:
		return seeded(s.jury.Generators, firstSeeds+1, allSeeds-firstSeeds)
	}
	for _, d := range s.jury.Drafts {
		if part == Unanswered && d.Generator == nil || part == Single && d.Generator != nil {
			drafts = append(drafts, d)
		}
	}
	return drafts
}

func seeded(generators []*problem.JuryProgram, from, count int64) (drafts []problem.Draft) {
	for _, generator := range generators {
		stem := strings.TrimSuffix(filepath.Base(generator.Name), filepath.Ext(generator.Name))
		for i := range count {
			d := problem.Draft{Generator: generator, Seed: []string{fmt.Sprint(from + i)}}
			d.Name = stem + "-" + d.Seed[0]
			drafts = append(drafts, d)
		}
	}
	return drafts
}

// Seeds returns some more inputs of each generator. They are not cached.
func (s *Suite) Seeds(ctx context.Context, from, count int64) ([]problem.Case, error) {
	made, err := s.finish(ctx, seeded(s.jury.Generators, from, count), LaterSeeds, "")
	return s.admit(made, LaterSeeds), err
}

// finish makes cases of drafts, side by side.
func (s *Suite) finish(ctx context.Context, drafts []problem.Draft, part Part, name string) ([]problem.Case, error) {
	if len(drafts) == 0 {
		return nil, nil
	}
	r := recipe{name: name}
	for i, d := range drafts {
		drafts[i].Stage = part.Stage()
		r.from = append(r.from, d.Case)
		if !slices.Contains(r.generators, d.Generator) {
			r.generators = append(r.generators, d.Generator)
		}
	}
	return s.cached(r, func(j *jury.Jury, b *batch) error {
		// A user's generator may be written for the first seeds alone. Stress, which asks for any, says so.
		b.isLenient = part == LaterSeeds && name != ""
		finishOne := func(ctx context.Context, i int) (attempt, error) {
			j.Workspace.Progress("making the case " + drafts[i].Name)
			c, err := j.Finish(ctx, drafts[i])
			return attempt{c, err, c.Name}, nil
		}
		return harness.InOrder(ctx, runtime.NumCPU(), len(drafts), finishOne, b.add)
	})
}
