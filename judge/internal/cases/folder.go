package cases

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/workspace"
)

// A folder holds the cases of one batch on disk, in the form that the cache keeps. Its exported fields go in a
// manifest. Each long input or answer gets a file, unless it is a stored file already.
type folder struct {
	Cases []problem.Case
	Notes note.List
	Seeds seedCounts // of the user's generators

	workspace *workspace.Workspace
	batch     Batch
	dir       string
	leftOut   []string // the titles of the candidates that are not fit to run
	firstWhy  error    // why the first of those was left out
	err       error    // what ended the filling of the folder
}

const manifestName = "cases.gob"

// A candidate is a case that has just been made, or the error that keeps it out.
type candidate struct {
	problem.Case
	err   error
	title string // what to call it, if it is left out
}

// errUnwanted drops a candidate without a note. The candidate is valid, but not worth running.
var errUnwanted = errors.New("unwanted")

// add is the one place where a candidate becomes a case, or is left out.
func (f *folder) add(c candidate) (goOn bool) {
	defer f.workspace.Release(append(c.Answers(), &c.Input)...)
	if c.Origin == problem.UserSeed {
		f.Seeds.add(seedCount{Generator: c.Generator, Tried: 1})
	}
	switch failure := jury.AsFailure(c.err); {
	case c.err == nil:
		f.keep(c.Case)
	case c.err == errUnwanted:
	case failure == nil:
		f.err = c.err
	case failure.Cause == ruling.NotInstalled, failure.Cause == ruling.DoesNotCompile: // a note names the program
	case failure.Cause == ruling.Refused && c.Origin == problem.UserSeed && failure.IsTolerable():
		f.Seeds.add(seedCount{Generator: c.Generator, Refused: 1, FirstRefusal: failure.Message})
	default:
		fault := *failure
		fault.IsLaterSeed = f.batch == NextSeeds || f.batch == LastSeeds
		f.err = fault.Fatal()
		f.leftOut = append(f.leftOut, c.title)
		f.firstWhy = cmp.Or(f.firstWhy, c.err)
	}
	return f.err == nil
}

func (f *folder) keep(c problem.Case) {
	if !c.Origin.IsFile() && c.Origin.Stage() != problem.LargestStage {
		c.Digest = cache.Digest(c.Input)
	}
	if c.Input.Path == "" || f.workspace.Holds(c.Input) {
		c.Input = f.write("in", c.Input)
	}
	written := map[*text.Content]*text.Content{nil: nil} // references that agree share an answer
	c.Responses = slices.Clone(c.Responses)
	for i, r := range c.Responses {
		if _, isWritten := written[r.Answer]; !isWritten {
			copied := f.write(fmt.Sprint(i, ".out"), *r.Answer)
			written[r.Answer] = &copied
		}
		c.Responses[i].Answer = written[r.Answer]
	}
	c.Answer = cmp.Or(written[c.Answer], c.Answer) // a stored answer stays where it is
	f.Cases = append(f.Cases, c)
}

// inFolder stands for the folder's path, which differs in each run, at the start of the paths of its files.
const inFolder = "\x00"

// write saves an input or an answer of the next case to a file. A short text stays in memory.
func (f *folder) write(suffix string, content text.Content) text.Content {
	// To unpack hundreds of small files would take longer than to run their cases.
	const shortBytes = 4 << 10
	if content.Path == "" && content.SizeBytes <= shortBytes {
		return content
	}
	name := fmt.Sprint(len(f.Cases), ".", suffix)
	whole := content.Open()
	defer whole.Close()
	f.err = errors.Join(f.err, runner.WriteFile(filepath.Join(f.dir, name), whole))
	return text.Content{Path: inFolder + name, SizeBytes: content.SizeBytes}
}

// noteLeftOut says, in one note, which candidates were left out.
func (f *folder) noteLeftOut() {
	if len(f.leftOut) == 0 {
		return
	}
	subject := f.leftOut[0]
	if len(f.leftOut) > 1 {
		subject = fmt.Sprintf("%s and %d more", subject, len(f.leftOut)-1)
	}
	f.Notes.Add(note.LeftOut.About(subject, "left out %s: %v", text.List(f.leftOut), f.firstWhy))
}

// locateFiles turns the names of the folder's own files into paths that can be opened.
func (f *folder) locateFiles() {
	prefix := f.dir + string(filepath.Separator)
	for i := range f.Cases {
		for _, content := range append(f.Cases[i].Answers(), &f.Cases[i].Input) {
			if content != nil {
				content.Path = strings.Replace(content.Path, inFolder, prefix, 1)
			}
		}
	}
}

// load fills the folder from the cache's entry for key, and reports whether it could.
func (f *folder) load(key string) bool {
	if key == "" || !f.workspace.Cache.Load(key, f.dir) {
		return false
	}
	manifest, _ := os.ReadFile(filepath.Join(f.dir, manifestName)) // Decode reports a failure
	if gob.NewDecoder(bytes.NewReader(manifest)).Decode(f) != nil {
		return false
	}
	for i := range f.Cases {
		shareAnswers(&f.Cases[i])
	}
	return true
}

// shareAnswers makes a case's equal answers share one pointer again, since gob gives each its own copy. The
// solution runs once for each distinct pointer.
func shareAnswers(c *problem.Case) {
	for i, r := range c.Responses {
		isEqual := func(other *text.Content) bool { return other != nil && r.Answer != nil && *other == *r.Answer }
		answers := c.Answers()
		if first := slices.IndexFunc(answers, isEqual); first >= 0 {
			c.Responses[i].Answer = answers[first]
		}
	}
}

// store puts the folder in the cache. A failure only costs time.
func (f *folder) store(key string) {
	var manifest bytes.Buffer
	if gob.NewEncoder(&manifest).Encode(f) != nil {
		return
	}
	if runner.WriteFile(filepath.Join(f.dir, manifestName), &manifest) == nil {
		f.workspace.Cache.Store(key, f.dir)
	}
}
