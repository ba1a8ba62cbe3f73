package solution

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/cases"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
)

// A lastFailure is the failure that the last report on a file showed. "-case last" names its input. The
// mistake is usually still there after an edit, so the next run begins with the same case. The record itself
// gives no verdict: the case is run and ruled on anew.
type lastFailure struct {
	Batch        cases.Batch
	Case         string
	Origin       problem.Origin
	HasOpenSize  bool
	Ruling       ruling.Ruling
	Input        []byte // kept if the case's name may not find the input again
	IsSmallest   bool   // shrinking has been tried, and ended at the Input
	WasExplained bool   // a build with checks found a cause
}

const lastCase = "last"

func (s *Solution) lastFailureEntry() string {
	path, _ := filepath.Abs(s.File) // a wrong entry only costs time
	return cache.Key(path, s.Problem) + ".last"
}

// lastFailure returns the zero value if the cache has none.
func (s *Solution) lastFailure() (last lastFailure) {
	if saved, ok := s.Jury.Workspace.Cache.Read(s.lastFailureEntry()); !ok || json.Unmarshal(saved, &last) != nil {
		return lastFailure{}
	}
	return last
}

// Remember saves the failure that decides the verdict, if there is one, in the cache.
func (j *Judging) Remember() {
	o := j.Decisive()
	if len(j.Failures) == 0 {
		return
	}
	c := o.Case
	last := lastFailure{
		Batch: j.suite.BatchOf(c), Case: c.Name, Origin: c.Origin, HasOpenSize: c.HasOpenSize, Ruling: o.Ruling,
		Input: []byte(c.Input.Text), IsSmallest: j.hasShrunk,
		WasExplained: o.Notes.Has(note.Note{Kind: note.Hint, Subject: checksFound}),
	}
	if c.Name == j.last.Case {
		last.Batch = j.last.Batch
	}
	if last.needsInput() {
		input, _ := c.Input.ReadAll() // the solution has just run on it
		last.Input = []byte(input)
	}
	saved, _ := json.Marshal(last) // it holds only text and numbers
	j.solution.Jury.Workspace.Cache.Put(j.solution.lastFailureEntry(), bytes.NewReader(saved))
}

// needsInput reports whether the input must be saved, because it may be in none of the problem's batches. A
// seed of stress is such an input.
func (l lastFailure) needsInput() bool {
	return l.Origin == problem.Shrunk || l.Origin == problem.Varied || l.Origin == problem.NewSeed ||
		l.Origin == problem.UserSeed
}

// Find returns the case of some name. Unless a stored case is called so, "last" names the input
// that the last report showed.
func (s *Solution) Find(ctx context.Context, suite *cases.Suite, name string) (problem.Case, error) {
	isNamed := func(c problem.Case) bool { return c.Name == name }
	isFile := slices.ContainsFunc(s.Jury.Cases, isNamed) ||
		slices.ContainsFunc(s.Jury.Drafts, func(d problem.Draft) bool { return isNamed(d.Case) })
	if name != lastCase || isFile {
		return suite.Find(ctx, isNamed)
	}
	last := s.lastFailure()
	switch {
	case last.Case == "":
		return problem.Case{}, fmt.Errorf("-case last: no report on %s has shown a failure; judge it first", s.File)
	case !last.needsInput():
		return suite.Find(ctx, func(c problem.Case) bool { return c.Name == last.Case })
	}
	s.shrunkFrom = last.Ruling
	c := problem.Case{Origin: last.Origin, Detail: "that the last report showed", HasOpenSize: last.HasOpenSize}
	c.Name, c.Input = last.Case, text.Of(string(last.Input))
	return s.Jury.Finish(ctx, problem.Draft{Case: c})
}

// runLastFailure runs the case that surely failed last time, if the problem still has it.
func (j *Judging) runLastFailure(ctx context.Context) error {
	// A seed that would not run otherwise must not run now, or the cache would decide the verdict.
	mayNotRun := j.last.Batch == cases.LastSeeds && j.suite.Offers(cases.Varied) && !j.wantsAllSeeds
	if j.last.Ruling.Result != ruling.Failed || mayNotRun {
		return nil
	}
	made, err := j.suite.Of(ctx, j.last.Batch)
	i := slices.IndexFunc(made, func(c problem.Case) bool { return c.Name == j.last.Case })
	if err != nil || i < 0 || slices.ContainsFunc(j.plan.Skip, made[i].IsNamed) {
		return ctx.Err() // any other error comes up again, in its batch's turn
	}
	return cmp.Or(j.runCases(ctx, j.last.Batch, made[i:i+1]), ctx.Err())
}
