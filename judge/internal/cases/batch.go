package cases

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
)

// version is part of every key. Raise it when the same programs would give other cases.
const version, manifestName = "3", "cases.gob"

// A recipe is all that decides a batch, apart from the validator and the reference.
type recipe struct {
	name       string // with none, the batch is not cached
	generators []*problem.JuryProgram
	from       []problem.Case
}

// A batch is some cases that were made together. It is cached as a folder: its exported
// fields in a manifest, and a file for each long text that is not in a stored file already.
type batch struct {
	Cases []problem.Case
	Notes note.List

	workspace *jury.Workspace
	dir       string
	isLenient bool // no program's failure is an error, even the user's own
	leftOut   []string
	firstWhy  error
	err       error
}

// An attempt is a finished case, or one with the error that keeps it out.
type attempt struct {
	problem.Case
	err  error
	test string // what to call it, if it is left out
}

func (b *batch) add(a attempt) (goOn bool) {
	defer b.workspace.Release(&a.Input, a.Answer)
	switch cause := jury.CauseOf(a.err); {
	case cause == jury.NotInstalled || cause == jury.DoesNotCompile: // it has its note already
	case a.err != nil:
		if cause == 0 || !b.isLenient {
			_, b.err = jury.Excuse(a.err, a.test)
		}
		b.leftOut, b.firstWhy = append(b.leftOut, a.test), cmp.Or(b.firstWhy, a.err)
	default:
		c := a.Case
		if c.Input.Path == "" || b.workspace.Holds(c.Input) {
			c.Input = b.write(".in", c.Input)
		}
		if c.From.AnsweredBy != "" {
			answer := b.write(".out", *c.Answer)
			c.Answer = &answer
		}
		b.Cases = append(b.Cases, c)
	}
	return b.err == nil
}

// inFolder begins the path of a file in a batch's folder, which is another one in each run.
const inFolder = "\x00"

// write saves a text of the next case, if it is long.
func (b *batch) write(extension string, content text.Content) text.Content {
	const shortBytes = 4 << 10 // a file for each of hundreds would take longer to unpack than the cases to run
	if content.Path == "" && content.SizeBytes <= shortBytes {
		return content
	}
	name, whole := fmt.Sprint(len(b.Cases), extension), content.Open()
	defer whole.Close()
	b.err = errors.Join(b.err, runner.WriteFile(filepath.Join(b.dir, name), whole))
	return text.Content{Path: inFolder + name, SizeBytes: content.SizeBytes}
}

// cached returns what fill makes with the programs that work. If the cache has that already, nothing is built or run.
func (s *Suite) cached(r recipe, fill func(*jury.Jury, *batch) error) (_ []problem.Case, err error) {
	w := s.jury.Workspace
	b := &batch{workspace: w}
	if b.dir, err = w.NewFolder(); err != nil {
		return nil, err
	}
	s.folders = append(s.folders, b.dir)
	programs := append([]*problem.JuryProgram{s.jury.Validator, s.jury.Reference()}, r.generators...)
	key, manifest := r.key(s.jury, programs), filepath.Join(b.dir, manifestName)
	if key != "" && w.Cache.Load(key, b.dir) {
		stored, _ := os.ReadFile(manifest) // Decode reports a failure
		err = gob.NewDecoder(bytes.NewReader(stored)).Decode(b)
		return s.take(b), err
	}
	working, losses, err := s.jury.Working(programs...)
	if err != nil {
		return nil, err
	}
	if err := fill(working, b); err != nil || b.err != nil {
		return nil, cmp.Or(err, b.err)
	}
	if len(b.leftOut) > 0 {
		loss := note.Loss.About(b.leftOut[0], "left out %s: %v", text.List(b.leftOut), b.firstWhy)
		if len(b.leftOut) > 1 {
			loss.Subject = fmt.Sprintf("%s and %d more", b.leftOut[0], len(b.leftOut)-1)
		}
		b.Notes.Add(loss)
	}
	s.Notes.Add(losses...)
	var stored bytes.Buffer
	isLasting := key != "" && len(losses) == 0 // a missing compiler may yet be installed
	if isLasting && gob.NewEncoder(&stored).Encode(b) == nil && runner.WriteFile(manifest, &stored) == nil {
		w.Cache.Store(key, b.dir)
	}
	return s.take(b), nil
}

// key is "" if that of the programs is.
func (r recipe) key(j *jury.Jury, programs []*problem.JuryProgram) string {
	ofPrograms := j.Key(programs...)
	if ofPrograms == "" || r.name == "" {
		return ""
	}
	parts := []string{version, r.name, ofPrograms}
	for _, reference := range j.References { // any of them may answer
		parts = append(parts, cache.Digest(text.Content{Path: reference.Name}))
	}
	for _, c := range r.from {
		parts = append(parts, c.Name, c.Describe(), fmt.Sprint(c.From), cache.Digest(c.Input))
		if c.Answer != nil && c.From.AnsweredBy == "" {
			parts = append(parts, cache.Digest(*c.Answer))
		}
	}
	return cache.Key(parts...)
}

func (s *Suite) take(b *batch) []problem.Case {
	for i := range b.Cases {
		for _, content := range []*text.Content{&b.Cases[i].Input, b.Cases[i].Answer} {
			if content != nil {
				content.Path = strings.Replace(content.Path, inFolder, b.dir+string(filepath.Separator), 1)
			}
		}
	}
	s.Notes.Add(b.Notes...)
	return b.Cases
}
