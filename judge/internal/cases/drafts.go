package cases

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
)

// The collection's own check runs each generator 100 times. The first few are enough to learn a format from.
const firstSeeds, allSeeds = 20, 100

func (s *Suite) drafts(part Part) (drafts []problem.Draft) {
	switch part {
	case FirstSeeds:
		return seeded(s.generators(), 1, firstSeeds)
	case LaterSeeds:
		return seeded(s.generators(), firstSeeds+1, allSeeds-firstSeeds)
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

func (s *Suite) generators() []*problem.JuryProgram {
	if !s.jury.Generates {
		return nil
	}
	return s.jury.Generators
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
		inputs, done := map[*problem.JuryProgram][]string{}, 0
		err := harness.InOrder(ctx, runtime.NumCPU(), len(drafts), finishOne, func(a attempt) bool {
			if d := drafts[done]; part == FirstSeeds && a.err == nil {
				inputs[d.Generator] = append(inputs[d.Generator], cache.Digest(a.Input))
			}
			done++
			return b.add(a)
		})
		for _, generator := range r.generators {
			b.Notes.Add(auditSeeds(generator, inputs[generator])...)
		}
		return err
	})
}

// auditSeeds says so if the digests of a generator's inputs are nearly all the same. A few repeats may be chance.
func auditSeeds(generator *problem.JuryProgram, digests []string) note.List {
	made := len(digests)
	slices.Sort(digests)
	if distinct := len(slices.Compact(digests)); made > 0 && 4*distinct <= made {
		return note.List{note.Caveat.About(generator.Name, "only %d of the %d inputs from %v differ; "+
			"it should take its seed from its first argument, not from the clock", distinct, made, generator)}
	}
	return nil
}
