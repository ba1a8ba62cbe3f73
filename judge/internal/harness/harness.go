// Package harness compiles a program, feeds it cases, diffs its output and holds it to limits.
//
// It is the only code that grades: judging, run, stress, bench and shrinking all call
// it. It knows no language, problem or report. Start with the Example; then read
// compile.go, which follows a Recipe, and grade.go, which runs the Program that it built on a Test.
package harness

import (
	"context"
	"errors"

	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
)

// A Harness builds and runs programs in a scratch folder. Any goroutine may use it.
type Harness struct{ pool runner.Pool }

// New returns a Harness that works in dir. The caller removes that folder after Close.
func New(dir string) *Harness { return &Harness{pool: runner.Pool{Dir: dir}} }

// Close leaves no process behind.
func (h *Harness) Close() { h.pool.Close() }

// Feed runs a command whose output is wanted, not graded. Close the run after use.
func (h *Harness) Feed(ctx context.Context, cmd runner.Command, input text.Content,
	limits Limits) (*runner.Run, verdict.Finding, error) {
	run, finding, err := h.feed(ctx, cmd, input, limits.quota())
	if err == nil && run.Killed {
		run.Close()
		return nil, finding, errKilled
	}
	return run, finding, err
}

var errKilled = errors.New("it was killed from outside, perhaps for lack of memory; " +
	"close some programs, and try again")

func (h *Harness) feed(ctx context.Context, cmd runner.Command, input text.Content,
	limits runner.Quota) (*runner.Run, verdict.Finding, error) {
	stdin := input.Open()
	defer stdin.Close()
	run, err := h.pool.Run(ctx, cmd, stdin, limits)
	if err != nil {
		return nil, verdict.Finding{}, err
	}
	return run, verdict.OfRun(run.Result, limits), nil
}
