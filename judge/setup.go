package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"

	"bojlocal/judge/internal/cases"
	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/problem/layout"
	"bojlocal/judge/internal/report"
	"bojlocal/judge/internal/solution"
	"bojlocal/judge/internal/workspace"
)

// A setup holds the flags that several commands share: the limits, the language, and where the problem's files
// are.
type setup struct {
	rules    solution.Rules
	plan     solution.Plan
	language *lang.Language // preferred for the files that it reads
	finder   layout.Finder
}

func (s *setup) defineRules(flags *flag.FlagSet, out *report.Printer) {
	flags.BoolVar(&out.JSON, "json", false, "")
	define(flags, "time", &s.rules.Limits.Time, problem.ParseTime)
	define(flags, "mem", &s.rules.Limits.MemoryMB, problem.ParseMemory)
	define(flags, "lang", &s.language, lang.Named)
}

func (s *setup) defineProblem(flags *flag.FlagSet) {
	define(flags, "tol", &s.finder.Tolerance, problem.ParseTolerance)
	define(flags, "checker", &s.finder.Checker, parseName)
	define(flags, "gen", &s.finder.Generator, parseName)
	define(flags, "validator", &s.finder.Validator, parseName)
	define(flags, "ref", &s.finder.Reference, parseName)
	define(flags, "case", &s.plan.Case, parseName)
	define(flags, "cases", &s.finder.CasesDir, parseName)
	defineCollection(flags, &s.finder)
}

func (s *setup) defineSkip(flags *flag.FlagSet) {
	flags.Func("skip", "", func(name string) error {
		s.plan.Skip = append(s.plan.Skip, name)
		return nil
	})
}

// checkSkips refuses a -skip that names no case of any of the problems.
func (s *setup) checkSkips(
	ctx context.Context, w *workspace.Workspace, problems ...problem.Problem,
) error {
	if len(s.plan.Skip) == 0 || len(problems) == 0 {
		return nil
	}
	unmatched := slices.Clone(s.plan.Skip)
	var names []string
	for _, p := range problems {
		suite := cases.New(jury.New(w, p, s.language))
		_, err := suite.Find(ctx, func(c problem.Case) bool {
			names = append(names, c.Series())
			unmatched = slices.DeleteFunc(unmatched, c.IsNamed)
			return len(unmatched) == 0
		})
		suite.Close()
		if !errors.Is(err, cases.ErrNoSuchCase) {
			return err
		}
	}
	slices.Sort(names)
	return fmt.Errorf("-skip %s: no case has that name. Give one of these, "+
		"or a whole name that -v lists: %s",
		unmatched[0], strings.Join(slices.Compact(names), ", "))
}

func defineCollection(flags *flag.FlagSet, finder *layout.Finder) {
	finder.Collection = os.Getenv("JUDGE_PROBLEMS")
	finder.Home, _ = os.UserHomeDir() // with none, there is no collection by default
	finder.Accepted = os.Getenv("JUDGE_REFS")
	define(flags, "problems", &finder.Collection, parseName)
}

func (s *setup) targets(args []string) ([]layout.Target, error) {
	if err := s.finder.Check(); err != nil {
		return nil, err
	}
	return layout.Targets(args)
}

// open reads a target's solution, and finds its problem.
func (s *setup) open(t layout.Target) (source lang.Source, p problem.Problem, err error) {
	if t.Err != nil {
		return source, p, t.Err
	}
	if source, err = lang.Open(t.File, s.language, t.Dialect); err != nil {
		return source, p, err
	}
	p, err = s.finder.Problem(t)
	return source, p, err
}

// openOne is open for a command that takes one solution, and needs no stored cases.
func (s *setup) openOne(
	args []string, usage string,
) (source lang.Source, p problem.Problem, err error) {
	targets, err := s.targets(args)
	if len(args) == 0 || len(targets) > 1 {
		err = errors.New(usage)
	}
	if err != nil {
		return source, p, err
	}
	source, p, err = s.open(targets[0])
	if p.BadFiles != nil {
		p.Notes.Add(note.Caveat.About("case files", "%v", p.BadFiles))
	}
	return source, p, err
}

// build builds a solution to a problem.
func (s *setup) build(
	w *workspace.Workspace, source lang.Source, p problem.Problem,
) (*solution.Solution, error) {
	return solution.Build(jury.New(w, p, s.language), source, s.rules)
}
