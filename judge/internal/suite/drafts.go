package suite

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/jury"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/text"
)

const seeds = 20 // of each generator

func (s *Suite) drafts(part Part) (drafts []problem.Draft) {
	if part != Seeded {
		isOther := func(d problem.Draft) bool { return (d.Generator != nil) != (part == Single) }
		return slices.DeleteFunc(slices.Clone(s.jury.Drafts), isOther)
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

func (s *Suite) generators() []*problem.Program {
	if !s.jury.Generates {
		return nil
	}
	return s.jury.Generators
}

// finish makes cases of drafts, side by side.
func (s *Suite) finish(ctx context.Context, drafts []problem.Draft) ([]problem.Case, error) {
	r := recipe{name: "drafts"}
	var lacking []string
	for _, d := range drafts {
		if d.Answer == nil && s.jury.Reference() == nil {
			lacking = append(lacking, d.Name)
		}
		r.from = append(r.from, d.Case)
		if !slices.Contains(r.generators, d.Generator) {
			r.generators = append(r.generators, d.Generator)
		}
	}
	if len(lacking) > 0 {
		s.Notes.Add(note.Gap.About(lacking[0], "left out for lack of an answer, which -ref can give: %s", text.List(lacking)))
	}
	if len(drafts) == len(lacking) {
		return nil, nil
	}
	return s.cached(r, func(j *jury.Jury, b *batch) error {
		finishOne := func(ctx context.Context, i int) (attempt, error) {
			j.Workspace.Progress("making the case " + drafts[i].Name)
			c, err := j.Finish(ctx, drafts[i])
			return attempt{c, err}, nil
		}
		return harness.InOrder(ctx, runtime.NumCPU(), len(drafts), finishOne, b.add)
	})
}
