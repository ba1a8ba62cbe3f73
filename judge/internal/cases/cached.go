package cases

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"fmt"
	"os"
	"path/filepath"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/problem"
)

// version is part of every key. Raise it when the same programs would give other cases.
const version = "7"

const manifestName = "cases.gob"

// A recipe is all that decides a batch, apart from the validator, the reference and the limits.
type recipe struct {
	origin     problem.Origin
	generators []*problem.JuryProgram
	from       []problem.Case
}

// cached returns the cases that fill makes. If the cache has them, nothing is built or run.
func (s *Suite) cached(ctx context.Context, r recipe, fill func(*batch) error) (
	[]problem.Case, error,
) {
	w := s.jury.Workspace
	dir, err := w.NewFolder()
	if err != nil {
		return nil, err
	}
	s.folders = append(s.folders, dir)
	b := &batch{workspace: w, dir: dir}
	programs := append([]*problem.JuryProgram{s.jury.Validator, s.jury.Reference()}, r.generators...)
	key := r.key(s.jury, programs)
	if !b.load(key) {
		reference := s.jury.Reference()
		allWork, err := s.jury.Prepare(ctx, programs...)
		if err != nil {
			return nil, err
		}
		if s.jury.Reference() != reference { // the cache may have the answers of its stand-in
			return s.cached(ctx, r, fill)
		}
		before := s.jury.Setbacks()
		if err := fill(b); err != nil || b.err != nil {
			return nil, cmp.Or(err, b.err)
		}
		b.noteLosses()
		if allWork { // else a later run would not say which program is lost
			b.store(key, s.jury.Setbacks()-before)
		}
	}
	b.locateFiles()
	s.notes.Add(b.Notes...)
	return b.Cases, nil
}

func (b *batch) load(key string) bool {
	if key == "" || !b.workspace.Cache.Load(key, b.dir) {
		return false
	}
	manifest, _ := os.ReadFile(filepath.Join(b.dir, manifestName)) // Decode reports a failure
	return gob.NewDecoder(bytes.NewReader(manifest)).Decode(b) == nil
}

// store keeps the batch. But a program may crash or run late just once, as when memory is short,
// so a batch that met such setbacks is kept only when a second run comes out the same.
func (b *batch) store(key string, setbacks int64) {
	if key == "" {
		return
	}
	isSmooth := setbacks == 0 && len(b.leftOut) == 0
	if !isSmooth && !b.workspace.Cache.IsRepeated(key, fmt.Sprint(setbacks, b.leftOut)) {
		return
	}
	var manifest bytes.Buffer
	if gob.NewEncoder(&manifest).Encode(b) != nil {
		return
	}
	if runner.WriteFile(filepath.Join(b.dir, manifestName), &manifest) == nil {
		b.workspace.Cache.Store(key, b.dir)
	}
}

// key is "" if the batch is not to be cached.
func (r recipe) key(j *jury.Jury, programs []*problem.JuryProgram) string {
	ofPrograms := j.Key(programs...)
	if ofPrograms == "" || r.origin == problem.FurtherSeeds {
		return ""
	}
	parts := []string{version, fmt.Sprint(r.origin, j.Terms, j.Tolerance), ofPrograms}
	for _, reference := range j.References { // any of them may answer
		parts = append(parts, cache.Digest(text.Content{Path: reference.Name}))
	}
	for _, sample := range j.Samples() { // a reference must pass them
		parts = append(parts, cache.Digest(sample.Input), cache.Digest(*sample.Answer))
	}
	for _, c := range r.from {
		parts = append(parts, c.Name, c.Describe(), fmt.Sprint(c.From), cache.Digest(c.Input))
		if c.Answer != nil && c.From.AnsweredBy == "" {
			parts = append(parts, cache.Digest(*c.Answer))
		}
	}
	return cache.Key(parts...)
}
