// Package suite makes the cases that a problem's programs give, and keeps them in the cache.
package suite

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"bojlocal/judge/internal/grade"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/text"
)

// A Suite is a problem's cases, each with an answer. It grows in three steps, always in the same way.
type Suite struct {
	Cases []problem.Case
	Notes []string

	jury     *grade.Jury
	folders  []string
	hasLarge bool
	growTime time.Duration
}

// New returns an empty suite. Close it after use.
func New(jury *grade.Jury) *Suite { return &Suite{jury: jury, growTime: growTime} }

// Close removes the files of the cases that were made.
func (s *Suite) Close() {
	for _, folder := range s.folders {
		os.RemoveAll(folder)
	}
}

// ErrNoSuchCase says that Fill was asked for a case that is not there.
var ErrNoSuchCase = errors.New("no case has that name; -v lists them")

// Fill adds every case. Given a name, it makes no more than it must, and keeps only that case.
func (s *Suite) Fill(ctx context.Context, only string) error {
	isWanted := func(c problem.Case) bool { return c.Name == only }
	if i := slices.IndexFunc(s.jury.Cases, isWanted); i >= 0 && isReady(s.jury.Cases[i]) {
		s.Cases = []problem.Case{s.jury.Cases[i]}
		return nil
	}
	for _, step := range []func(context.Context) error{s.AddFixed, s.AddGenerated, s.AddLargest} {
		if err := step(ctx); err != nil {
			return err
		}
		if i := slices.IndexFunc(s.Cases, isWanted); i >= 0 {
			s.Cases = s.Cases[i : i+1]
			break
		}
	}
	switch {
	case len(s.Cases) == 0:
		return fmt.Errorf("%w for %s have an answer; add NAME.in and NAME.out, or give -ref\n%s",
			problem.ErrNoCases, s.jury.Name, strings.Join(s.Notes, "\n"))
	case only != "" && !isWanted(s.Cases[0]):
		return fmt.Errorf("-case %s: %w", only, ErrNoSuchCase)
	}
	if slices.ContainsFunc(s.Cases, func(c problem.Case) bool { return c.FromReference }) {
		s.NameReference()
	}
	return nil
}

// NameReference notes, once, whose answers the verdicts rest on. A function's needs no naming.
func (s *Suite) NameReference() {
	if note := s.jury.ReferenceNote(); s.jury.Reference().Func == nil && !slices.Contains(s.Notes, note) {
		s.Notes = append(s.Notes, note)
	}
}

// Build builds a solution while its suite is filled. If it does not compile, there is no suite.
func Build(ctx context.Context, jury *grade.Jury, source lang.Source, rules grade.Rules,
	only string) (*grade.Solution, *Suite, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s, filled := New(jury), make(chan error, 1)
	jury.Start(jury.Checker)
	jury.Workspace.Go(func() {
		err := s.Fill(ctx, only)
		if err == nil {
			_, err = jury.Prepare(ctx, jury.Checker)
		}
		filled <- err
	})
	solution, err := jury.Build(source, rules)
	if err != nil || solution.CompileError != "" {
		return solution, nil, err
	}
	if err := <-filled; err != nil {
		s.Close()
		return nil, nil, err
	}
	solution.Notes = append(solution.Notes, s.Notes...)
	return solution, s, nil
}

func isReady(c problem.Case) bool { return !c.Unanswered && c.Maker == nil }

// AddFixed adds the stored cases, and those that a program prints with no seed.
func (s *Suite) AddFixed(ctx context.Context) error {
	var drafts []draft
	var leftOut []string
	for _, c := range s.jury.Cases {
		switch {
		case isReady(c):
			s.Cases = append(s.Cases, c)
		case c.Unanswered && s.jury.Reference() == nil:
			leftOut = append(leftOut, c.Name)
		default:
			drafts = append(drafts, draft{Case: c})
		}
	}
	s.noteLeftOut(leftOut)
	err := s.addDrafts(ctx, drafts)
	problem.Sort(s.Cases)
	return err
}

// AddGenerated adds the first seeds of each generator.
func (s *Suite) AddGenerated(ctx context.Context) error {
	var drafts []draft
	var leftOut []string
	for _, generator := range s.freshGenerators() {
		if s.jury.Reference() == nil {
			leftOut = append(leftOut, "those of "+filepath.Base(generator.Name))
			continue
		}
		const seeds = 20
		stem := strings.TrimSuffix(filepath.Base(generator.Name), filepath.Ext(generator.Name))
		for seed := 1; seed <= seeds; seed++ {
			name := fmt.Sprint(stem, "-", seed)
			c := problem.Case{Name: name, Maker: generator, Unanswered: true, Borrowed: generator.Borrowed}
			drafts = append(drafts, draft{c, []string{fmt.Sprint(seed)}})
		}
	}
	s.noteLeftOut(leftOut)
	return s.addDrafts(ctx, drafts)
}

func (s *Suite) freshGenerators() []*problem.Program {
	return slices.DeleteFunc(slices.Clone(s.jury.Generators), func(p *problem.Program) bool { return p.Sampled })
}

func (s *Suite) noteLeftOut(names []string) {
	if len(names) > 0 {
		s.Notes = append(s.Notes, "left out for lack of an answer, which -ref can give: "+text.List(names))
	}
}

// A draft is a case that lacks its answer, or its input too.
type draft struct {
	problem.Case
	seed []string
}

func (s *Suite) addDrafts(ctx context.Context, drafts []draft) error {
	if len(drafts) == 0 {
		return nil
	}
	var cases []problem.Case
	programs := []*problem.Program{s.jury.Validator, s.jury.Reference()}
	for _, d := range drafts {
		cases = append(cases, d.Case)
		if !slices.Contains(programs, d.Maker) {
			programs = append(programs, d.Maker)
		}
	}
	return s.addBatch(ctx, "drafts", programs, cases, func(b *batch) error {
		finish := func(ctx context.Context, i int) (attempt, error) { return s.finish(ctx, drafts[i]) }
		return grade.InOrder(ctx, runtime.NumCPU(), len(drafts), finish, b.add)
	})
}

func (s *Suite) finish(ctx context.Context, d draft) (attempt, error) {
	s.jury.Workspace.Progress("making the case " + d.Name)
	c := d.Case
	if c.Maker != nil && !s.jury.Builds(c.Maker) {
		return attempt{}, nil // it has its note already
	}
	var err error
	if c.Maker != nil {
		var made problem.Case
		made, err = s.jury.Generate(ctx, c.Maker, d.seed...)
		c.Input, c.Origin, c.Maker = made.Input, made.Origin, nil
	}
	if err == nil {
		c, err = s.jury.Admit(ctx, c)
	}
	switch {
	case grade.FaultIn(err) != nil && c.Borrowed:
		return attempt{c, err}, nil
	case grade.FaultIn(err) != nil:
		return attempt{}, fmt.Errorf("%w\nFix that first: it is no fault of the solution's", err)
	case err == nil && c.Unanswered:
		return attempt{c, errors.New("no reference is left to answer it; give one with -ref")}, nil
	}
	return attempt{Case: c}, err
}
