package cases

import (
	"context"
	"runtime"
	"slices"

	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/problem"
)

// NextSeeds ends with the first of these seeds, and LastSeeds with the second.
const nextSeeds, allSeeds = 40, 100

// drafts returns the drafts that a batch is made from. It returns none for a batch whose inputs package
// reshape makes.
func (s *Suite) drafts(b Batch) (drafts []problem.Draft) {
	switch {
	case b == FirstSeeds && s.jury.Generates:
		return s.jury.Seeds(1, jury.FirstSeeds)
	case b == NextSeeds && s.jury.Generates:
		return s.jury.Seeds(jury.FirstSeeds+1, nextSeeds-jury.FirstSeeds)
	case b == LastSeeds && s.jury.Generates:
		return s.jury.Seeds(nextSeeds+1, allSeeds-nextSeeds)
	}
	for _, d := range s.jury.Drafts {
		isFile := d.Program == nil
		if b == Unanswered && isFile || b == Singles && !isFile {
			drafts = append(drafts, d)
		}
	}
	return drafts
}

// Seeds returns some more inputs of each generator. They are not cached.
func (s *Suite) Seeds(ctx context.Context, from, count int64) ([]problem.Case, error) {
	made, err := s.follow(ctx, s.recipeFor(Further, s.jury.Seeds(from, count)))
	return s.register(made, Further), err
}

func (s *Suite) finish(ctx context.Context, b Batch, drafts []problem.Draft) ([]problem.Case, error) {
	if len(drafts) == 0 {
		return nil, nil
	}
	return s.follow(ctx, s.recipeFor(b, drafts))
}

// recipeFor returns a recipe that turns some drafts into cases, side by side.
func (s *Suite) recipeFor(b Batch, drafts []problem.Draft) recipe {
	r := recipe{batch: b}
	for _, d := range drafts {
		r.from = append(r.from, d.Case)
		if !slices.Contains(r.generators, d.Program) {
			r.generators = append(r.generators, d.Program)
		}
	}
	finishOne := func(ctx context.Context, i int) (candidate, error) {
		s.jury.Workspace.Progress("making the case " + drafts[i].Name)
		c, err := s.jury.Finish(ctx, drafts[i])
		return candidate{Case: c, err: err, title: c.Name}, nil
	}
	r.fill = func(ctx context.Context, f *folder) error {
		return harness.InOrder(ctx, runtime.NumCPU(), len(drafts), finishOne, f.add)
	}
	return r
}
