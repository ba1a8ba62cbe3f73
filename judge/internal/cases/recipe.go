package cases

import (
	"cmp"
	"context"
	"fmt"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/problem"
)

// version is part of every key. Raise it when the same programs would give other cases.
const version = "16"

// A recipe says how to make a batch.
type recipe struct {
	batch      Batch
	generators []*problem.JuryProgram
	from       []problem.Case // the drafts, or the earlier cases, that fill starts from
	fill       func(context.Context, *folder) error
}

// follow returns a recipe's cases, from the cache if it can. Then nothing is built or run.
func (s *Suite) follow(ctx context.Context, r recipe) ([]problem.Case, error) {
	dir, err := s.jury.Workspace.NewFolder()
	if err != nil {
		return nil, err
	}
	s.folders = append(s.folders, dir)
	f := &folder{workspace: s.jury.Workspace, batch: r.batch, dir: dir}
	if key := r.key(s.jury); !f.load(key) {
		if err := s.fillAndStore(ctx, r, f, key); err != nil {
			return nil, err
		}
	}
	f.locateFiles()
	s.Notes.Add(f.Notes...)
	s.seeds.add(f.Seeds...)
	if len(f.Seeds) == 0 {
		return f.Cases, nil
	}
	return f.Cases, s.seeds.err()
}

func (s *Suite) fillAndStore(ctx context.Context, r recipe, f *folder, key string) error {
	if r.batch == Unanswered && s.jury.Generates { // the seeds come next, and one round of builds is quicker than two
		s.jury.BuildAhead(s.jury.Generators...)
	}
	dismissed, err := s.jury.Prepare(ctx, r.generators...)
	if err != nil {
		return err
	}
	f.Notes = dismissed
	before := s.jury.BadRuns()
	if err := r.fill(ctx, f); err != nil || f.err != nil {
		return cmp.Or(err, f.err)
	}
	f.noteLeftOut()
	if key == "" || !s.jury.AreAnswersLasting(ctx) {
		return nil
	}
	// A program may crash or run late just once, as when memory is short. So a batch that met
	// any trouble is kept only when a second run meets the same.
	badRuns := s.jury.BadRuns() - before
	isSmooth := badRuns == 0 && len(f.leftOut) == 0 && len(dismissed) == 0
	trouble := fmt.Sprint(badRuns, f.leftOut, dismissed.Subjects())
	if isSmooth || s.jury.Workspace.Cache.IsRepeated(key, trouble) {
		f.store(key)
	}
	return nil
}

// key is "" if the batch is not to be cached.
func (r recipe) key(j *jury.Jury) string {
	if r.batch == Further { // no later run will ask for the same cases
		return ""
	}
	ofJury := j.Key(r.generators...)
	if ofJury == "" {
		return ""
	}
	parts := []string{version, fmt.Sprint(r.batch), ofJury}
	for _, c := range r.from {
		parts = append(parts, c.Name, c.Describe(), fmt.Sprint(c.Origin), cache.Digest(c.Input))
		if c.Answer != nil && c.AnsweredBy == "" {
			parts = append(parts, cache.Digest(*c.Answer))
		}
	}
	return cache.Key(parts...)
}
