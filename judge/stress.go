package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand"
	"strconv"

	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/problem/catalog"
	"bojlocal/judge/internal/report"
	"bojlocal/judge/internal/solution"
	"bojlocal/judge/internal/workspace"
)

type stressCommand struct {
	setup
	bounds  solution.StressPlan
	saveDir string
}

func (c *stressCommand) define(flags *flag.FlagSet, out *report.Printer) {
	c.defineRules(flags, out)
	c.defineProblem(flags)
	c.bounds.Seed = rand.Int63n(1e6)
	define(flags, "seed", &c.bounds.Seed, parseSeed)
	define(flags, "n", &c.bounds.MaxInputs, upTo(math.MaxInt32))
	define(flags, "for", &c.bounds.SearchTime, problem.ParseTime)
	c.defineSkip(flags)
	define(flags, "save", &c.saveDir, parseName)
}

func parseSeed(text string) (int64, error) {
	seed, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, errors.New("give a whole number")
	}
	return seed, nil
}

func (c *stressCommand) run(args []string, _ io.Reader, out *report.Printer) (exitCode, error) {
	source, p, err := c.openOne(args, "stress takes one solution, as in: judge stress p1260 mine.py")
	if err = cmp.Or(err, p.Unjudgeable()); err != nil {
		return judgeFailed, err
	}
	if p.Reference() == nil || len(p.Generators) == 0 && p.Validator == nil {
		return judgeFailed, fmt.Errorf("a search for %s needs a reference, and a generator or a validator; "+
			"give -ref with -gen or -validator, "+
			"or -problems a collection that has them, or name a built-in problem (%s)", p.Name, catalog.Names())
	}
	c.plan.ExplainsWrongAnswers = !out.JSON
	c.bounds.Plan = c.plan
	c.bounds.SkipFixed = c.finder.Generator != ""
	return inWorkspace(out, func(ctx context.Context, w *workspace.Workspace) (exitCode, error) {
		if err := c.checkSkips(ctx, w, p); err != nil {
			return judgeFailed, err
		}
		s, err := c.build(w, source, p)
		if err != nil {
			return judgeFailed, err
		}
		return c.search(ctx, s, out)
	})
}

func (c *stressCommand) search(ctx context.Context, s *solution.Solution, out *report.Printer) (
	exitCode, error,
) {
	found, err := solution.Stress(ctx, s, c.bounds)
	out.Search(found)
	if found.Failures != nil && c.saveDir != "" {
		err = errors.Join(err, save(c.saveDir, "stress", s.Problem, found.Decisive(), out))
	}
	return exitFor(found.Ruling()), err
}
