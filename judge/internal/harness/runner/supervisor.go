package runner

import (
	"context"
	"encoding/gob"
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"
)

const supervisorArg = "-be-the-supervisor"

// A process that a Pool has started becomes a supervisor here, and never reaches main. So it is
// spared the time and the memory that the packages which import this one take to initialise.
func init() {
	if len(os.Args) < 2 || os.Args[1] != supervisorArg {
		return
	}
	done := make(chan struct{})
	go func() { // init is locked to one thread, which would slow every hand-over of a job
		supervise()
		close(done)
	}()
	<-done
	os.Exit(0)
}

// supervise serves the jobs on stdin until it closes. A further argument names the folder
// that the supervisor, and so every program that it starts, is confined to.
func supervise() {
	if len(os.Args) > 2 {
		confineTo(os.Args[2])
	}
	debug.SetGCPercent(10) // no program's peak memory can read as less than the supervisor's size
	runtime.GOMAXPROCS(1)  // more would only spin, on cores that the programs need
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	jobs := make(chan job)
	go func() {
		defer stop()
		in := gob.NewDecoder(os.Stdin)
		for next := (job{}); in.Decode(&next) == nil; next = (job{}) {
			jobs <- next
		}
	}()
	for out := gob.NewEncoder(os.Stdout); ctx.Err() == nil; {
		select {
		case <-ctx.Done():
		case next := <-jobs:
			answer, err := next.run(ctx)
			if err = errors.Join(err, ctx.Err()); err != nil {
				answer.Error = err.Error()
			}
			out.Encode(answer) // fails only if the judge is gone
		}
	}
}

func (j job) run(ctx context.Context) (answer reply, err error) {
	os.Remove(j.Stdout)
	stdin, inErr := os.Open(j.Stdin)
	stdout, outErr := os.Create(j.Stdout)
	stderrSource, stderr, pipeErr := os.Pipe() // a file would count against the output limit
	for _, file := range []*os.File{stdin, stdout, stderrSource, stderr} {
		defer file.Close() // harmless on nil
	}
	if err := errors.Join(inErr, outErr, pipeErr); err != nil {
		return answer, err
	}
	cmd := exec.Command(j.Argv[0], j.Argv[1:]...)
	cmd.Dir = j.Dir
	cmd.Stdin = stdin
	cmd.Stdout = stdout
	cmd.Stderr = stderr
	cmd.Env = j.Env
	if j.MergeStderr {
		cmd.Stderr = stdout
	}
	w := watch{Quota: j.Quota, stdout: stdout, began: time.Now()}
	family, err := startFamily(cmd, j.Quota)
	if err != nil {
		return answer, err
	}
	stderr.Close()
	stderrBytes := make(chan int64)
	go func() { stderrBytes <- saveStderr(stderrSource, j.Stderr) }()

	w.follow(ctx, cmd, family)
	stderrSource.SetReadDeadline(time.Now().Add(time.Second)) // in case a child got away
	w.result.ExitCode = cmd.ProcessState.ExitCode()
	w.result.Status = cmd.ProcessState.String()
	w.result.Crashed = crashed(w.result.ExitCode)
	w.result.Killed = w.result.Exceeded == 0 && killed(cmd.ProcessState)
	return reply{Result: w.result, StderrBytes: <-stderrBytes}, nil
}
