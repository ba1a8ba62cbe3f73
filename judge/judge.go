package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"

	"bojlocal/judge/internal/grade"
	"bojlocal/judge/internal/layout"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/report"
)

type judgeCommand struct {
	setup
	caseName string
}

func (c *judgeCommand) define(flags *flag.FlagSet, out *report.Printer) {
	c.defineRules(flags, out)
	c.defineProblem(flags)
	define(flags, nil, "cases", &c.finder.CasesDir, parseName)
	define(flags, nil, "case", &c.caseName, parseName)
	define(flags, nil, "j", &c.rules.Jobs, upTo(64))
	flags.BoolVar(&c.rules.All, "all", false, "")
	flags.BoolVar(&out.Verbose, "v", false, "")
}

var errNoSuchCase = errors.New("no case has that name; -v lists them")

func (c *judgeCommand) run(args []string, _ io.Reader, out *report.Printer) (exitCode, error) {
	targets, err := c.finder.Targets(args)
	if err != nil {
		return judgeFailed, err
	}
	return inWorkspace(out, func(ctx context.Context, w *grade.Workspace) (exit exitCode, _ error) {
		lacking := 0
		for _, t := range targets {
			code, err := c.judge(ctx, w, t, out)
			switch {
			case ctx.Err() != nil:
				return judgeFailed, nil
			case err == errNoSuchCase && (t.File == "" || len(targets) == 1):
				lacking++
			default:
				exit = max(exit, code, complain(out, err))
			}
		}
		if lacking == len(targets) {
			return judgeFailed, fmt.Errorf("-case %s: %w", c.caseName, errNoSuchCase)
		}
		return exit, nil
	})
}

func (c *judgeCommand) judge(ctx context.Context, w *grade.Workspace, t layout.Target, out *report.Printer) (exitCode, error) {
	p, file, err := c.finder.Problem(t)
	if err != nil {
		return judgeFailed, err
	}
	if len(p.Cases) == 0 {
		return judgeFailed, c.finder.NoCases(file)
	}
	if c.caseName != "" {
		p.Cases = slices.DeleteFunc(p.Cases, func(other problem.Case) bool { return other.Name != c.caseName })
	}
	if len(p.Cases) == 0 {
		return judgeFailed, errNoSuchCase
	}
	solution, err := c.build(w, p, file)
	if err != nil {
		return judgeFailed, err
	}
	out.Heading(solution)
	if solution.CompileError != "" {
		out.CompileError(solution)
		return solutionFailed, nil
	}
	summary, err := solution.GradeAll(ctx, p.Cases, func(o grade.Outcome) { out.Case(solution, o) })
	out.Summary(solution, summary)
	if len(summary.Smallest) > 0 {
		var cases []string
		if c.finder.CasesDir != "" {
			cases = []string{"-cases", c.finder.CasesDir}
		}
		out.Suggest("Run it again", commandLine(t.Args, []string{"-case", summary.Smallest[0].Name}, c.typed, cases))
		if p.Validator != nil {
			out.Suggest("Shrink it", commandLine([]string{"stress"}, t.Args, c.typed))
		}
	}
	return exitFor(summary.Verdict), err
}
