package main

import (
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

// A helper is a checker, generator or reference. Its failure is the judge's.
type helper struct {
	title   string
	command runner.Command
}

var helperLimits = problem.Limits{Time: 30 * time.Second, MemoryMB: 2048}

// newHelper takes a source file or a ready program. With no file it returns nil.
func (s *session) newHelper(role, file string) (*helper, error) {
	if file == "" {
		return nil, nil
	}
	title := "the " + role + " " + file
	path, _ := filepath.Abs(file)
	if _, err := exec.LookPath(path); err == nil && lang.Of(file, nil) == nil {
		return &helper{title, runner.Command{Argv: []string{path}}}, nil
	}
	program, err := s.build(file)
	if errors.As(err, new(*lang.CompileError)) {
		err = fmt.Errorf("%s does not compile; fix it first\n%s", title, err.Error()) // unwrapped, or it would read as CE
	}
	if err != nil {
		return nil, err
	}
	return &helper{title, program.Command(helperLimits.MemoryMB)}, nil
}

// call runs h, which may exit with any code up to maxExit.
func (h *helper) call(r *runner.Runner, input string, maxExit int, args ...string) (run runner.Result, output string, err error) {
	command, limits := h.command, runLimits(helperLimits, maxOutputBytes)
	command.Argv = slices.Concat(command.Argv, args)
	if run, err = r.Run(command, strings.NewReader(input), limits); err != nil {
		return run, "", err
	}
	if run.Exceeded != 0 || run.ExitCode < 0 || run.ExitCode > maxExit {
		return run, "", fmt.Errorf("%s failed: %s; fix it first\n%s", h.title, verdict.OfRun(run, limits).Reason, text.Tail(run.Stderr))
	}
	output, err = r.Output(maxOutputBytes)
	return run, output, err
}

func (h *helper) check(r *runner.Runner, c problem.Case, got io.Reader) (verdict.Finding, error) {
	var paths []string
	store := func(content io.Reader) error {
		path, err := r.Store(fmt.Sprint("checked-", len(paths)), content)
		paths = append(paths, path)
		return err
	}
	if err := errors.Join(c.Input.Read(store), store(got), c.Answer.Read(store)); err != nil {
		return verdict.Finding{}, err
	}
	run, said, err := h.call(r, "", 1, paths...)
	if err != nil || run.ExitCode == 0 {
		return verdict.Finding{Verdict: verdict.AC}, err
	}
	return verdict.Finding{Verdict: verdict.WA, Reason: strings.TrimSpace(h.title + " rejects it\n" + text.Tail(said+run.Stderr))}, nil
}
