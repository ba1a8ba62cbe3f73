package runner

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"runtime/debug"
	"slices"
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
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = j.Dir, stdin, stdout, stderr
	isUnset := func(setting string) bool { return slices.Contains(j.Unset, setting) }
	cmd.Env = append(slices.DeleteFunc(cmd.Environ(), isUnset), j.Env...)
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
	w.result.ExitCode, w.result.Status = cmd.ProcessState.ExitCode(), cmd.ProcessState.String()
	w.result.Crashed = crashed(w.result.ExitCode)
	w.result.Killed = w.result.Exceeded == 0 && killed(cmd.ProcessState)
	return reply{Result: w.result, StderrBytes: <-stderrBytes}, nil
}

// A watch holds one run to its limits.
type watch struct {
	Quota
	stdout *os.File
	began  time.Time
	asleep time.Duration
	result Result
}

// follow returns when the program, and all that it started, have ended.
func (w *watch) follow(ctx context.Context, cmd *exec.Cmd, family *family) {
	const tick, longestTick = 10 * time.Millisecond, 250 * time.Millisecond
	exited := make(chan time.Duration)
	go func() {
		cmd.Wait()
		exited <- time.Since(w.began)
	}()
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for last := w.began; ; {
		select {
		case w.result.Wall = <-exited:
			w.check(family.finish(w.MemoryBytes))
			return
		case now := <-ticker.C:
			seen := family.sample()
			if !seen.runnable {
				w.asleep += min(now.Sub(last), longestTick) // a longer gap means that the machine paused
			}
			last = now
			w.check(seen)
			if w.result.Exceeded != 0 || ctx.Err() != nil {
				family.kill()
			}
		}
	}
}

// check notes the first limit that the run is found to be past.
func (w *watch) check(seen sample) {
	r := &w.result
	r.CPU = max(r.CPU, seen.cpu)
	r.MemoryBytes = max(r.MemoryBytes, seen.memoryBytes)
	switch output, err := w.stdout.Stat(); {
	case r.Exceeded != 0:
	case r.MemoryBytes > w.MemoryBytes:
		r.Exceeded = Memory
	case err == nil && output.Size() > w.OutputBytes:
		r.Exceeded = Output
	case r.CPU > w.CPU:
		r.Exceeded = CPU
	case r.CPU+w.asleep > w.Wall:
		r.Exceeded = Wall
	}
}

// Of a long stderr the first and the last megabyte are kept: a crash's message may be
// at either end. They go to a file, so that the supervisor stays small. After the first
// megabyte the file is a ring.
const stderrPartBytes = 1 << 20

// saveStderr drains r into a file, made only if need be, and returns how much it read.
func saveStderr(r io.Reader, path string) (total int64) {
	var file *os.File
	defer func() { file.Close() }() // harmless on nil
	for buffer := make([]byte, 4096); ; {
		room := stderrPartBytes - total%stderrPartBytes
		n, err := r.Read(buffer[:min(int64(len(buffer)), room)])
		if n > 0 && total == 0 {
			os.Remove(path)
			file, _ = os.Create(path) // loadStderr reports a failure
		}
		file.WriteAt(buffer[:n], min(total, stderrPartBytes+total%stderrPartBytes))
		total += int64(n)
		if err != nil {
			return total
		}
	}
}

func loadStderr(path string, total int64) (string, error) {
	if total == 0 {
		return "", nil
	}
	saved, err := os.ReadFile(path)
	if err != nil || total <= 2*stderrPartBytes || len(saved) < 2*stderrPartBytes {
		return string(saved), err
	}
	oldest := stderrPartBytes + total%stderrPartBytes
	return fmt.Sprintf("%s\n[%d bytes left out]\n%s%s",
		saved[:stderrPartBytes], total-2*stderrPartBytes, saved[oldest:], saved[stderrPartBytes:oldest]), nil
}
