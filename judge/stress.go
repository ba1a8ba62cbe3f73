package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand"
	"strconv"
	"strings"

	"bojlocal/judge/internal/catalog"
	"bojlocal/judge/internal/grade"
	"bojlocal/judge/internal/layout"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/report"
	"bojlocal/judge/internal/stress"
)

type stressCommand struct {
	setup
	plan    stress.Plan
	saveDir string
}

func (c *stressCommand) define(flags *flag.FlagSet, out *report.Printer) {
	c.defineRules(flags, out)
	c.defineProblem(flags)
	c.plan.Seed = rand.Int63n(1e6)
	define(flags, nil, "seed", &c.plan.Seed, parseSeed)
	define(flags, &c.typed, "n", &c.plan.MaxInputs, upTo(math.MaxInt32))
	define(flags, &c.typed, "for", &c.plan.SearchTime, problem.ParseTime)
	define(flags, &c.typed, "gen", &c.finder.Generator, parseName)
	define(flags, &c.typed, "ref", &c.finder.Reference, parseName)
	define(flags, nil, "save", &c.saveDir, parseName)
}

func parseSeed(text string) (int64, error) {
	seed, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, errors.New("give a whole number")
	}
	return seed, nil
}

func (c *stressCommand) run(args []string, _ io.Reader, out *report.Printer) (exitCode, error) {
	targets, err := c.finder.Targets(args)
	if len(args) == 0 || len(targets) > 1 {
		return judgeFailed, errors.New("stress takes one solution, as in: judge stress p1260 mine.py")
	}
	if err != nil {
		return judgeFailed, err
	}
	return inWorkspace(out, func(ctx context.Context, w *grade.Workspace) (exitCode, error) {
		return c.search(ctx, w, targets[0], out)
	})
}

func (c *stressCommand) search(ctx context.Context, w *grade.Workspace, t layout.Target, out *report.Printer) (exitCode, error) {
	p, file, err := c.finder.Problem(t)
	if err != nil {
		return judgeFailed, err
	}
	if len(p.Generators) == 0 || len(p.References) == 0 {
		return judgeFailed, fmt.Errorf("name a built-in problem (%s), or give both -gen and -ref", catalog.Names())
	}
	solution, err := c.build(w, p, file)
	if err != nil {
		return judgeFailed, err
	}
	out.Heading(solution)
	if solution.CompileError != "" {
		out.Search(solution, stress.Result{Seed: c.plan.Seed})
		return solutionFailed, nil
	}
	found, err := stress.Run(ctx, solution, c.plan, out.Progress)
	if err != nil && !found.Interrupted && found.Failure == nil {
		return judgeFailed, err
	}
	out.Search(solution, found)
	if found.Failure == nil {
		return allAccepted, err
	}
	out.Suggest("Repeat the search", commandLine([]string{"stress"}, t.Args, []string{"-seed", fmt.Sprint(found.Seed)}, c.typed))
	if c.saveDir != "" {
		saved, saveErr := layout.Save(c.saveDir, "stress", found.Failure.Case)
		if saveErr != nil {
			return judgeFailed, saveErr
		}
		out.Say("  Saved as " + strings.Join(saved, " and "))
	}
	return solutionFailed, err
}
