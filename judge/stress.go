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
	"strings"

	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/problem/catalog"
	"bojlocal/judge/internal/problem/layout"
	"bojlocal/judge/internal/report"
	"bojlocal/judge/internal/solution"
	"bojlocal/judge/internal/solution/result"
)

type stressCommand struct {
	setup
	plan    solution.StressPlan
	saveDir string
}

func (c *stressCommand) define(flags *flag.FlagSet, out *report.Printer) {
	c.defineRules(flags, out)
	c.defineProblem(flags)
	c.plan.Seed = rand.Int63n(1e6)
	define(flags, "seed", &c.plan.Seed, parseSeed)
	define(flags, "n", &c.plan.MaxInputs, upTo(math.MaxInt32))
	define(flags, "for", &c.plan.SearchTime, problem.ParseTime)
	define(flags, "case", &c.plan.From, parseName)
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
	if err = cmp.Or(err, p.Unjudgeable); err != nil {
		return judgeFailed, err
	}
	if p.Reference() == nil || len(p.Generators) == 0 && p.Validator == nil {
		return judgeFailed, fmt.Errorf("a search for %s needs a generator and a reference; give -gen and -ref, "+
			"or -problems a collection that has them, or name a built-in problem (%s)", p.Name, catalog.Names())
	}
	c.plan.SkipFixed = c.finder.Generator != ""
	return inWorkspace(out, func(ctx context.Context, w *jury.Workspace) (exitCode, error) {
		s, err := c.build(w, source, p)
		if err != nil {
			return judgeFailed, err
		}
		return c.search(ctx, s, out)
	})
}

func (c *stressCommand) search(ctx context.Context, s *solution.Solution, out *report.Printer) (exitCode, error) {
	if s.CompileError != "" {
		out.Search(&s.Submission, result.Search{Seed: c.plan.Seed})
		return solutionFailed, nil
	}
	found, err := solution.Stress(ctx, s, c.plan)
	if err != nil && !found.Interrupted && found.Failure == nil {
		return judgeFailed, err
	}
	out.Search(&s.Submission, found)
	if found.Failure == nil {
		return allAccepted, err
	}
	if c.saveDir != "" {
		saved, saveErr := layout.Save(c.saveDir, "stress", found.Failure.Case)
		if saveErr != nil {
			return judgeFailed, saveErr
		}
		out.Say("  Saved as " + strings.Join(saved, " and "))
	}
	return solutionFailed, err
}
