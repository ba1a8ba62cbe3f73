package grade

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/runner"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

// A Jury is a problem at work: it runs the programs in the problem's roles.
// Their failures are errors, never a solution's verdict.
type Jury struct {
	problem.Problem
	workspace *Workspace
	commands  map[*problem.Program]runner.Command
}

var juryLimits = problem.Limits{Time: 30 * time.Second, MemoryMB: 2048}

// Jury builds the programs of p.
func (w *Workspace) Jury(p problem.Problem, preferred *lang.Language) (*Jury, error) {
	j := &Jury{Problem: p, workspace: w, commands: map[*problem.Program]runner.Command{}}
	for role, programs := range map[string][]*problem.Program{"checker": {p.Checker}, "generator": p.Generators, "reference": p.References} {
		for _, program := range programs {
			if program == nil || program.Func != nil {
				continue
			}
			command, err := j.build(role, program.Name, preferred)
			if err != nil {
				return nil, err
			}
			j.commands[program] = command
		}
	}
	return j, nil
}

func (j *Jury) build(role, file string, preferred *lang.Language) (runner.Command, error) {
	path, _ := filepath.Abs(file)
	if _, err := exec.LookPath(path); err == nil && lang.Of(file, nil) == nil {
		return runner.Command{Argv: []string{path}}, nil
	}
	source, err := lang.Open(file, preferred)
	if err != nil {
		return runner.Command{}, err
	}
	j.workspace.Progress("compiling " + file)
	program, err := j.workspace.builder.Build(source)
	if errors.As(err, new(*lang.CompileError)) {
		err = fmt.Errorf("the %s %s does not compile; fix it first\n%w", role, file, err)
	}
	if err != nil {
		return runner.Command{}, err
	}
	return program.Command(juryLimits.MemoryMB), nil
}

func (j *Jury) call(ctx context.Context, title string, cmd runner.Command, input string, maxExit int) (runner.Result, string, error) {
	limits := runLimits(juryLimits)
	run, err := j.workspace.pool.Run(ctx, cmd, strings.NewReader(input), limits)
	if err != nil {
		return runner.Result{}, "", err
	}
	defer run.Close()
	if run.Exceeded != 0 || run.ExitCode < 0 || run.ExitCode > maxExit {
		return run.Result, "", fmt.Errorf("%s failed: %s; fix it first\n%s", title, verdict.OfRun(run.Result, limits).Reason, text.Tail(run.Stderr))
	}
	output, err := run.Text(maxOutputBytes)
	return run.Result, output, err
}

// Generate returns the input that a generator makes of seed.
func (j *Jury) Generate(ctx context.Context, generator *problem.Program, seed int64) (string, error) {
	if generator.Func != nil {
		return generator.Func(fmt.Sprint(seed))
	}
	cmd, title := j.commands[generator], fmt.Sprintf("the generator %s, given %d,", generator.Name, seed)
	cmd.Argv = append(slices.Clone(cmd.Argv), fmt.Sprint(seed))
	_, input, err := j.call(ctx, title, cmd, "", 0)
	if err == nil && input == "" {
		err = fmt.Errorf("%s printed nothing; it must print one input", title)
	}
	return input, err
}

// Answer returns the reference's answer to an input.
func (j *Jury) Answer(ctx context.Context, input string) (string, error) {
	reference := j.References[0]
	if reference.Func != nil {
		return reference.Func(input)
	}
	_, answer, err := j.call(ctx, "the reference "+reference.Name, j.commands[reference], input, 0)
	return answer, err
}

func (j *Jury) check(ctx context.Context, c problem.Case, got io.Reader) (verdict.Finding, error) {
	input, want := c.Input.Open(), c.Answer.Open()
	defer input.Close()
	defer want.Close()
	if j.Checker == nil {
		return verdict.Compare(want, got, j.Tolerance)
	}
	cmd, title := j.commands[j.Checker], "the checker "+j.Checker.Name
	cmd.Argv = append(slices.Clone(cmd.Argv), "input", "output", "answer")
	cmd.Files = map[string]io.Reader{"input": input, "output": got, "answer": want}
	run, said, err := j.call(ctx, title, cmd, "", 1)
	if err != nil || run.ExitCode == 0 {
		return verdict.Finding{Verdict: verdict.AC}, err
	}
	return verdict.Finding{Verdict: verdict.WA, Reason: strings.TrimSpace(title + " rejects it\n" + text.Tail(said+run.Stderr))}, nil
}
