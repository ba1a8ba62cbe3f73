// Package harness compiles a program, feeds it cases, diffs its output and holds it to limits.
//
// It is the only code that grades: judging, run, stress, bench and shrinking all call
// it. It knows no language, problem or report. Start with the Example; then read
// compile.go, which follows a Recipe, and grade.go, which runs the Program that it built on a Test.
package harness

import (
	"context"
	"errors"
	"fmt"
	"time"

	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
)

// A Harness builds and runs programs in a scratch folder. Any goroutine may use it.
type Harness struct{ pool runner.Pool }

// New returns a Harness that works in dir. The caller removes that folder after Close.
// The program's main function must begin as the opening comment of runner says.
func New(dir string) *Harness { return &Harness{pool: runner.Pool{Dir: dir}} }

// Close leaves no process behind.
func (h *Harness) Close() { h.pool.Close() }

// Limits are what one run may use.
type Limits struct {
	Time     time.Duration // of CPU
	MemoryMB float64
}

func (l Limits) String() string { return fmt.Sprintf("%g s, %g MB", l.Time.Seconds(), l.MemoryMB) }

const maxOutputBytes = 64 << 20

// quota adds the limits that follow from the others: on sleeping, and on output.
func (l Limits) quota() runner.Quota {
	return runner.Quota{
		CPU:         l.Time,
		Wall:        3*l.Time + time.Second,
		MemoryBytes: int64(l.MemoryMB * (1 << 20)),
		OutputBytes: maxOutputBytes,
	}
}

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

var errKilled = errors.New("it was killed from outside, perhaps for lack of memory; close some programs, and try again")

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

// InOrder does work(0) to work(count-1), up to jobs of them side by side, and hands
// the results to use in order. It ends at an error, or when use returns false.
func InOrder[Result any](ctx context.Context, jobs, count int,
	work func(ctx context.Context, i int) (Result, error), use func(Result) bool) error {
	type done struct {
		result Result
		err    error
	}
	ctx, cancel := context.WithCancel(ctx)
	var running []chan done
	defer func() {
		cancel()
		for _, late := range running {
			<-late
		}
	}()
	for next := 0; next < count || len(running) > 0; {
		for ; next < count && len(running) < max(jobs, 1); next++ {
			i, reply := next, make(chan done, 1)
			running = append(running, reply)
			go func() {
				result, err := work(ctx, i)
				reply <- done{result, err}
			}()
		}
		first := <-running[0]
		running = running[1:]
		if first.err != nil || !use(first.result) {
			return first.err
		}
	}
	return nil
}
