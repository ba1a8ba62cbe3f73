package main

import (
	"context"
	"errors"
	"flag"
	"io"
	"strings"

	"bojlocal/judge/internal/grade"
	"bojlocal/judge/internal/hint"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/layout"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/report"
	"bojlocal/judge/internal/suite"
)

type runCommand struct {
	setup
	caseName, saveDir string
	debug             bool
}

func (c *runCommand) define(flags *flag.FlagSet, out *report.Printer) {
	c.defineRules(flags, out)
	c.defineProblem(flags)
	define(flags, nil, "case", &c.caseName, parseName)
	define(flags, nil, "save", &c.saveDir, parseName)
	flags.BoolVar(&c.debug, "debug", false, "")
}

func (c *runCommand) run(args []string, stdin io.Reader, out *report.Printer) (exitCode, error) {
	_, source, p, err := c.openOne(args, "run takes one solution, and its input on stdin, as in: judge run mine.py")
	if err != nil {
		return judgeFailed, err
	}
	c.rules.KeepOutput = true
	if c.debug {
		c.rules.Signs = hint.Debugging
	}
	out.TextToStderr()
	return inWorkspace(out, func(ctx context.Context, w *grade.Workspace) (exitCode, error) {
		solution, input, err := c.build(ctx, w.Jury(p, c.rules.Language), source, stdin, out)
		if err != nil {
			return judgeFailed, err
		}
		if solution.CompileError != "" {
			out.Heading(solution)
			out.CompileError(solution)
			return solutionFailed, nil
		}
		execution, err := solution.Run(ctx, input)
		if err != nil {
			return judgeFailed, err
		}
		out.Execution(solution, execution)
		exit := allAccepted
		if execution.Failed() {
			exit = solutionFailed
		}
		return exit, c.save(execution, out)
	})
}

// build reads stdin only once the solution is known to compile, so that no one types in vain.
func (c *runCommand) build(ctx context.Context, jury *grade.Jury, source lang.Source, stdin io.Reader,
	out *report.Printer) (*grade.Solution, problem.Case, error) {
	jury.Start(jury.Validator)
	if c.caseName != "" {
		solution, cases, err := suite.Build(ctx, jury, source, c.rules, c.caseName)
		if err != nil || solution.CompileError != "" {
			return solution, problem.Case{}, err
		}
		return solution, cases.Cases[0], nil
	}
	jury.Start(jury.Reference())
	jury.Start(jury.Checker)
	solution, err := jury.Build(source, c.rules)
	if err != nil || solution.CompileError != "" {
		return solution, problem.Case{}, err
	}
	input, err := readInput(ctx, stdin, 256, out)
	return solution, jury.CaseFor(input), err
}

func (c *runCommand) save(e grade.Execution, out *report.Printer) error {
	if c.saveDir == "" {
		return nil
	}
	if e.Invalid {
		return errors.New("an input that is not valid is not saved; mend it, and run again")
	}
	saved, err := layout.Save(c.saveDir, "run", e.Case)
	if err != nil {
		return err
	}
	out.Say("  Saved as " + strings.Join(saved, " and "))
	if e.Case.Unanswered {
		out.Warn("no reference gave an answer; write it to " + strings.TrimSuffix(saved[0], ".in") + ".out before you judge")
	}
	return nil
}
