package runner

import (
	"context"
	"encoding/gob"
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"
)

const supervisorArg = "-be-the-supervisor"

// IsSupervisor reports whether a Pool started this process. If so, main must
// call Supervise and do nothing else.
func IsSupervisor() bool { return len(os.Args) == 2 && os.Args[1] == supervisorArg }

// Supervise serves the jobs on stdin until it closes.
func Supervise() {
	debug.SetGCPercent(10) // our size is the least that any program can measure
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
			result, err := next.run(ctx)
			answer := reply{Result: result}
			if err = errors.Join(err, ctx.Err()); err != nil {
				answer.Error = err.Error()
			}
			out.Encode(answer) // fails only if the judge is gone
		}
	}
}

func (j job) run(ctx context.Context) (result Result, err error) {
	os.Remove(j.Stdout)
	stdin, inErr := os.Open(j.Stdin)
	stdout, outErr := os.Create(j.Stdout)
	stderrSource, stderr, pipeErr := os.Pipe() // a file would count against the output limit
	for _, file := range []*os.File{stdin, stdout, stderrSource, stderr} {
		defer file.Close() // harmless on nil
	}
	if err := errors.Join(inErr, outErr, pipeErr); err != nil {
		return result, err
	}
	cmd := exec.Command(j.Argv[0], j.Argv[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = j.Dir, stdin, stdout, stderr
	cmd.Env = append(cmd.Environ(), j.Env...)
	if j.MergeStderr {
		cmd.Stderr = stdout
	}
	began := time.Now()
	family, err := startFamily(cmd, j.Limits)
	if err != nil {
		return result, err
	}
	stderr.Close()
	stderrEnd, exited := make(chan string), make(chan time.Duration)
	go func() { stderrEnd <- tail(stderrSource) }()
	go func() { cmd.Wait(); exited <- time.Since(began) }()

	ticker := time.NewTicker(10 * time.Millisecond)
	defer ticker.Stop()
	for running := true; running; {
		select {
		case result.Wall = <-exited:
			running = false
		case <-ticker.C:
			result.add(family.sample())
			result.Wall = time.Since(began)
			j.check(&result, stdout)
			if result.Exceeded != 0 || ctx.Err() != nil {
				family.kill()
			}
		}
	}
	result.add(family.finish(j.MemoryBytes))
	j.check(&result, stdout)
	stderrSource.SetReadDeadline(time.Now().Add(time.Second)) // in case a child got away
	result.Stderr = <-stderrEnd
	result.ExitCode, result.Status = cmd.ProcessState.ExitCode(), cmd.ProcessState.String()
	return result, nil
}

func (r *Result) add(cpu time.Duration, memoryBytes int64) {
	r.CPU, r.MemoryBytes = max(r.CPU, cpu), max(r.MemoryBytes, memoryBytes)
}

// check notes the first limit that the run is found to be past.
func (l Limits) check(r *Result, stdout *os.File) {
	switch output, err := stdout.Stat(); {
	case r.Exceeded != 0:
	case r.MemoryBytes > l.MemoryBytes:
		r.Exceeded = Memory
	case err == nil && output.Size() > l.OutputBytes:
		r.Exceeded = Output
	case r.CPU > l.CPU:
		r.Exceeded = CPU
	case r.Wall > l.Wall:
		r.Exceeded = Wall
	}
}

// tail drains r and returns the last few kilobytes.
func tail(r io.Reader) string {
	const keep = 4096
	buffer, size := make([]byte, 2*keep), 0
	for {
		n, err := r.Read(buffer[size:])
		size += n
		if size > keep {
			size = copy(buffer, buffer[size-keep:size])
		}
		if err != nil {
			return string(buffer[:size])
		}
	}
}
