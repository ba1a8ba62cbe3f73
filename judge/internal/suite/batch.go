package suite

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/text"
)

// version is part of every key. Raise it when the same programs would give other cases.
const version, manifestName = "1", "cases.json"

// A batch is some cases that were made together. It is cached as a folder: itself
// as JSON, and a file for each text.
type batch struct {
	Cases     []problem.Case
	Notes     []string
	LeftOut   []string
	FirstFlaw string // why the first of those was left out
	HasLarge  bool

	dir string
	err error
}

// An attempt is a finished case, or one with the flaw that keeps it out.
type attempt struct {
	problem.Case
	flaw error
}

func (b *batch) add(a attempt) (goOn bool) {
	switch {
	case a.flaw != nil:
		b.LeftOut = append(b.LeftOut, a.Name)
		b.FirstFlaw = cmp.Or(b.FirstFlaw, a.flaw.Error())
	case a.Name != "":
		for name, content := range files(len(b.Cases), &a.Case) {
			b.err = errors.Join(b.err, cache.WriteFile(filepath.Join(b.dir, name), strings.NewReader(content.Text)))
			content.Text = ""
		}
		b.Cases = append(b.Cases, a.Case)
	}
	return b.err == nil
}

// files names those texts of the i-th case that have no file of the user's.
func files(i int, c *problem.Case) map[string]*problem.Content {
	all := map[string]*problem.Content{fmt.Sprint(i, ".in"): &c.Input, fmt.Sprint(i, ".out"): &c.Answer}
	maps.DeleteFunc(all, func(_ string, content *problem.Content) bool { return content.Path != "" })
	return all
}

// addBatch adds what fill makes of some cases with some programs. If the cache
// has that already, nothing is built or run.
func (s *Suite) addBatch(ctx context.Context, recipe string, programs []*problem.Program, from []problem.Case,
	fill func(*batch) error) error {
	w, key := s.jury.Workspace, s.key(recipe, programs, from)
	dir, err := w.NewFolder()
	if err != nil {
		return err
	}
	s.folders = append(s.folders, dir)
	b, manifest := &batch{dir: dir}, filepath.Join(dir, manifestName)
	if key != "" && w.Cache.Load(key, dir) {
		stored, _ := os.ReadFile(manifest) // Unmarshal reports a failure
		err = json.Unmarshal(stored, b)
		s.take(b)
		return err
	}
	for _, generator := range s.freshGenerators() {
		s.jury.Start(generator) // for the next step
	}
	failedBuilds, err := s.jury.Prepare(ctx, programs...)
	if err == nil {
		err = fill(b)
	}
	if err = errors.Join(err, b.err); err != nil {
		return err
	}
	s.Notes = append(s.Notes, failedBuilds...)
	stored, _ := json.Marshal(b)             // it holds only text and numbers
	if key != "" && len(failedBuilds) == 0 { // a missing compiler may yet be installed
		if cache.WriteFile(manifest, bytes.NewReader(stored)) == nil {
			w.Cache.Store(key, dir)
		}
	}
	s.take(b)
	return nil
}

// key is "" if the batch cannot be cached.
func (s *Suite) key(recipe string, programs []*problem.Program, from []problem.Case) string {
	key := s.jury.Key(programs...)
	if key == "" {
		return ""
	}
	for _, c := range from {
		input, inputErr := c.Input.ReadAll()
		answer, answerErr := c.Answer.ReadAll()
		if inputErr != nil || answerErr != nil {
			return ""
		}
		key = cache.Key(key, c.Name, c.Describe(), input, answer, fmt.Sprint(c.Borrowed, c.Unanswered))
	}
	return cache.Key(version, recipe, key)
}

func (s *Suite) take(b *batch) {
	for i, c := range b.Cases {
		for name, content := range files(i, &c) {
			content.Path = filepath.Join(b.dir, name)
		}
		for slices.ContainsFunc(s.Cases, func(other problem.Case) bool { return other.Name == c.Name }) {
			c.Name += "+"
		}
		s.Cases = append(s.Cases, c)
	}
	if len(b.LeftOut) > 0 {
		s.Notes = append(s.Notes, "left out "+text.List(b.LeftOut)+": "+b.FirstFlaw)
	}
	s.Notes = append(s.Notes, b.Notes...)
	s.hasLarge = s.hasLarge || b.HasLarge
}
