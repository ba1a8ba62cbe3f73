package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"

	"bojlocal/judge/internal/cases"
	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/problem/layout"
	"bojlocal/judge/internal/report"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution"
	"bojlocal/judge/internal/solution/result"
	"bojlocal/judge/internal/workspace"
)

type judgeCommand struct {
	setup
	all       bool
	isOneFile bool // the user named one file, and is waiting for its verdict
}

func (c *judgeCommand) define(flags *flag.FlagSet, out *report.Printer) {
	c.defineRules(flags, out)
	c.defineProblem(flags)
	c.defineSkip(flags)
	define(flags, "j", &c.plan.Jobs, upTo(64))
	flags.BoolVar(&c.all, "all", false, "")
	flags.BoolVar(&out.Verbose, "v", false, "")
	flags.BoolVar(&out.Quiet, "q", false, "")
}

// A job is a target, read and ready to judge, or the reason why it is not.
type job struct {
	layout.Target
	source  lang.Source
	problem problem.Problem
	err     error
}

func (c *judgeCommand) run(args []string, _ io.Reader, out *report.Printer) (exitCode, error) {
	targets, err := c.targets(args)
	if err != nil {
		return judgeFailed, err
	}
	c.isOneFile = len(targets) == 1 && !targets[0].IsUnderFolder
	c.plan.Stop = c.stop(out)
	c.plan.ExplainsWrongAnswers = c.isOneFile && out.ShowsFailuresLast()
	if out.ListsCases() {
		c.plan.OnOutcome = out.Case
	}
	var jobs []job
	var problems []problem.Problem
	for _, t := range targets {
		j := job{Target: t}
		j.source, j.problem, j.err = c.open(t)
		j.err = cmp.Or(j.err, j.problem.BadFiles, j.problem.Unjudgeable())
		if j.err == nil && len(j.problem.Cases)+len(j.problem.Drafts)+len(j.problem.Generators) == 0 {
			j.err = c.finder.NoCases(t, j.problem)
		}
		jobs = append(jobs, j)
		if j.err == nil && c.plan.Skip != nil {
			problems = append(problems, j.problem)
		}
	}
	return inWorkspace(out, func(ctx context.Context, w *workspace.Workspace) (exitCode, error) {
		if err := c.checkSkips(ctx, w, problems...); err != nil {
			return judgeFailed, err
		}
		return c.judgeAll(ctx, w, jobs, out)
	})
}

// stop says where judging ends. A report that lists or counts the cases needs all of them to run.
func (c *judgeCommand) stop(out *report.Printer) solution.Stop {
	switch {
	case c.all:
		return solution.Never
	case !out.ShowsFailuresLast():
		return solution.AtBrokenLimit
	case c.isOneFile:
		return solution.AtFailure
	}
	return solution.AfterStage
}

// judgeAll goes on to the next job when one cannot be judged.
func (c *judgeCommand) judgeAll(
	ctx context.Context, w *workspace.Workspace, jobs []job, out *report.Printer,
) (exitCode, error) {
	out.Confinement(runner.ConfinementHere())
	exit := allAccepted
	var summaries []*result.Summary
	var unjudged []string
	skipped := map[string][]string{} // the files, by the reason
	for _, j := range jobs {
		summary, err := c.judge(ctx, w, j, out)
		switch reason := reasonToSkip(j, err, len(jobs)); {
		case ctx.Err() != nil:
			return judgeFailed, nil
		case reason != "":
			skipped[reason] = append(skipped[reason], j.File)
		case err != nil && !isFailedAnyway(summary, err):
			exit = complain(out, err)
			unjudged = append(unjudged, j.File)
			if summary != nil && summary.Ruling().IsFailure() {
				summaries = append(summaries, summary)
			}
		default:
			complain(out, err)
			summaries = append(summaries, summary)
			exit = exit.and(exitFor(summary.Ruling()))
		}
	}
	out.Skipped(skipped)
	out.Close(summaries, unjudged)
	switch {
	case len(summaries) > 0 || exit == judgeFailed:
		return exit, nil
	case skipped[lacksTheCase] != nil:
		return judgeFailed, fmt.Errorf("-case %s: %w", c.plan.Case, cases.ErrNoSuchCase)
	}
	return judgeFailed, errors.New("nothing was judged; name one file to see why, " +
		"or give -problems a collection that has cases")
}

// isFailedAnyway reports whether a sure failure stands in spite of an error. A run that stops at
// that failure may never meet the error, and both runs must end with the same exit code.
func isFailedAnyway(summary *result.Summary, err error) bool {
	return summary != nil && summary.Ruling().Result == ruling.Failed && !errors.Is(err, solution.ErrChangedFile)
}

const lacksTheCase = "with no case of that name"

// reasonToSkip says why a file that could not be judged is only counted, and its error not shown. It returns
// "" if there is no error, or the error should be shown.
func reasonToSkip(j job, err error, jobs int) string {
	switch {
	case errors.Is(err, cases.ErrNoSuchCase) && (j.IsMain || j.IsUnderFolder) && jobs > 1:
		return lacksTheCase
	case !j.IsUnderFolder, errors.Is(err, lang.ErrCannotTell):
	case j.OtherSite && errors.Is(err, problem.ErrNoCases):
		return "from another site"
	case errors.Is(err, solution.ErrUnchecked):
		return "with no answer to check"
	case errors.Is(err, problem.ErrNoCases):
		return "with no cases"
	case errors.Is(err, problem.ErrNoChecker):
		return "with no checker"
	case errors.Is(err, layout.ErrOwnReference):
		return "that -ref names"
	case err != nil && j.source.Language == nil:
		return "in a language that the judge does not know"
	case errors.Is(err, lang.ErrNotInstalled):
		return "in a language that is not installed"
	}
	return ""
}

func (c *judgeCommand) judge(
	ctx context.Context, w *workspace.Workspace, j job, out *report.Printer,
) (*result.Summary, error) {
	if j.err != nil {
		return nil, j.err
	}
	warnsOfNoAnswers := !j.problem.HasAnswers() && !j.IsUnderFolder && c.plan.Case == ""
	if warnsOfNoAnswers {
		const format = "%s has no answers here, so nothing can be accepted; %s; or give -ref an accepted solution.\n" +
			"Now looking only for a crash or a broken limit; Ctrl-C stops that."
		out.Warn(fmt.Sprintf(format, j.problem.Name, j.problem.HowToAddSamples()))
	}
	s, err := c.build(w, j.source, j.problem)
	if err != nil {
		return nil, err
	}
	suite := cases.New(s.Jury)
	defer suite.Close()
	judging := solution.NewJudging(s, suite, c.plan)
	err = judging.Run(ctx)
	if c.isOneFile && out.ShowsFailuresLast() {
		judging.Shrink(ctx)
	}
	judging.Diagnose(ctx)
	judging.Remember()
	out.Summary(judging.Summary)
	if warnsOfNoAnswers && errors.Is(err, solution.ErrUnchecked) {
		err = fmt.Errorf("%s did not crash or break a limit, but that gives no verdict", j.File)
	}
	return judging.Summary, err
}
