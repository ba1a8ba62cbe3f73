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

const seeds = 20 // of each generator

func (s *Suite) drafts(part Part) (drafts []problem.Draft) {
	for _, d := range s.jury.Drafts {
		if part == Unanswered && d.Generator == nil || part == Single && d.Generator != nil {
			drafts = append(drafts, d)
		}
	}
	if part != Seeded {
		return drafts
	}
	for _, generator := range s.generators() {
		stem := strings.TrimSuffix(filepath.Base(generator.Name), filepath.Ext(generator.Name))
		for seed := 1; seed <= seeds; seed++ {
			d := problem.Draft{Generator: generator, Seed: []string{fmt.Sprint(seed)}}
			d.Name = fmt.Sprint(stem, "-", seed)
			drafts = append(drafts, d)
		}
	}
	return drafts
}

func (s *Suite) generators() []*problem.JuryProgram {
	if !s.jury.Generates {
		return nil
	}
	return s.jury.Generators
}

// finish makes cases of drafts, side by side.
func (s *Suite) finish(ctx context.Context, drafts []problem.Draft, stage problem.Stage) ([]problem.Case, error) {
	if len(drafts) == 0 {
		return nil, nil
	}
	r := recipe{name: "drafts"}
	for i, d := range drafts {
		drafts[i].Stage = stage
		r.from = append(r.from, d.Case)
		if !slices.Contains(r.generators, d.Generator) {
			r.generators = append(r.generators, d.Generator)
		}
	}
	return s.cached(r, func(j *jury.Jury, b *batch) error {
		finishOne := func(ctx context.Context, i int) (attempt, error) {
			j.Workspace.Progress("making the case " + drafts[i].Name)
			c, err := j.Finish(ctx, drafts[i])
			return attempt{c, err, c.Name}, nil
		}
		inputs, done := map[*problem.JuryProgram][]string{}, 0
		err := harness.InOrder(ctx, runtime.NumCPU(), len(drafts), finishOne, func(a attempt) bool {
			if d := drafts[done]; d.Seed != nil && a.err == nil {
				inputs[d.Generator] = append(inputs[d.Generator], cache.Digest(a.Input))
			}
			done++
			return b.add(a)
		})
		for _, generator := range r.generators {
			b.Notes.Add(doubtSeeds(generator, inputs[generator])...)
		}
		return err
	})
}

// doubtSeeds says so if the digests of a generator's inputs are nearly all the same. A few repeats may be chance.
func doubtSeeds(generator *problem.JuryProgram, digests []string) note.List {
	made := len(digests)
	slices.Sort(digests)
	if distinct := len(slices.Compact(digests)); made > 0 && 4*distinct <= made {
		return note.List{note.Caveat.About(generator.Name, "only %d of the %d inputs from %v differ; "+
			"it should take its seed from its first argument, not from the clock", distinct, made, generator)}
	}
	return nil
}
