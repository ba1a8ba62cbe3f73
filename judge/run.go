package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"bojlocal/judge/internal/cases"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/report"
	"bojlocal/judge/internal/solution"
	"bojlocal/judge/internal/system"
	"bojlocal/judge/internal/workspace"
)

type runCommand struct {
	setup
	saveDir string
}

var errNotSaved = errors.New("an input that is not valid is not saved; fix it, and run again")

func (c *runCommand) define(flags *flag.FlagSet, out *report.Printer) {
	c.defineRules(flags, out)
	c.defineProblem(flags)
	define(flags, "save", &c.saveDir, parseName)
	c.rules.IsFree = true
	flags.BoolVar(&c.rules.Debug, "debug", false, "")
}

func (c *runCommand) run(args []string, stdin io.Reader, out *report.Printer) (exitCode, error) {
	source, p, err := c.openOne(args, "run takes one solution, and its input on stdin, as in: "+
		"judge run mine.py")
	if err != nil {
		return judgeFailed, err
	}
	out.TextToStderr()
	return inWorkspace(out, func(ctx context.Context, w *workspace.Workspace) (exitCode, error) {
		s, err := c.build(w, source, p)
		if err != nil {
			return judgeFailed, err
		}
		if s.CompileError != "" { // reported first, so that nobody types an input in vain
			summary := s.NewSummary()
			out.CompileError(summary)
			return exitFor(summary.Ruling()), nil
		}
		input, err := c.input(ctx, s, stdin, out)
		if err != nil {
			return judgeFailed, err
		}
		o, isValid, err := solution.Run(ctx, s, input)
		if err != nil {
			return judgeFailed, err
		}
		err = out.Run(&s.Submission, o)
		switch {
		case c.saveDir == "":
		case !isValid:
			err = errors.Join(err, errNotSaved)
		default:
			err = errors.Join(err, save(c.saveDir, "run", s.Problem, o, out))
		}
		return exitFor(o.Ruling), err
	})
}

func (c *runCommand) input(
	ctx context.Context, s *solution.Solution, stdin io.Reader, out *report.Printer,
) (problem.Case, error) {
	if c.plan.Case != "" {
		return s.Find(ctx, cases.New(s.Jury), c.plan.Case) // the workspace removes the suite's files
	}
	what := expectedInput{name: "the input", maxMB: 256, tip: inputFileTip(s.File)}
	input, err := readInput(ctx, stdin, what, out, s.Jury.Workspace.Hold)
	return solution.CaseFor(s.Jury.Problem, input), err
}

// inputFileTip says how to give the input.txt that lies beside a solution, if one does.
func inputFileTip(solutionFile string) string {
	inputFile := filepath.Join(filepath.Dir(solutionFile), "input.txt")
	if _, err := os.Stat(inputFile); err != nil {
		return ""
	}
	// PowerShell has no "<".
	return fmt.Sprintf(`To give it the file instead: %s "%s" | judge run "%s"`, system.Here().PrintFile, inputFile, solutionFile)
}
