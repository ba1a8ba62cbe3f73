// Package runner runs one program at a time under limits.
//
// The judge does not start programs itself. It starts a supervisor, which is
// its own binary again, and sends that one job after another down a pipe:
//
//	judge ──job──▶ supervisor ──▶ program and its children
//
// There are two reasons. The kernel counts a parent's peak memory into its
// child's, so the parent must stay small. And when the pipe closes, even because
// the judge was killed, the supervisor is still there to kill the program.
//
// The supervisor samples the program every 10 ms, to stop it near a limit; the
// final figures are the kernel's. Address space is not limited, because Go, Java
// and Node reserve far more than they use. Stdin and stdout are files, because
// programs ask stdin for its size, and Node drops what a pipe has not yet taken.
package runner

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"bojlocal/judge/internal/text"
)

// A Command is a program to start. No shell is involved.
type Command struct {
	Argv        []string
	Env         []string // added to the judge's own
	Dir         string   // by default, a scratch folder
	MergeStderr bool     // send stderr to the output file
}

// Limits bound one run.
type Limits struct {
	CPU, Wall                time.Duration
	MemoryBytes, OutputBytes int64
}

// A Limit names one of the Limits. The zero value is none.
type Limit int

const (
	Memory Limit = iota + 1
	Output
	CPU
	Wall
)

// A Result says how a run ended and what it used.
type Result struct {
	CPU, Wall   time.Duration // CPU includes all threads and children
	MemoryBytes int64         // peak of the largest process; 0 if unmeasured
	Exceeded    Limit
	ExitCode    int    // -1 after a signal
	Status      string // the exit code or signal, in words
	Stderr      string // its end
}

type job struct {
	Command
	Limits
	Stdin, Stdout string
}

type reply struct {
	Result
	Error string
}

// A Runner is one supervisor and its scratch folder.
type Runner struct {
	Dir        string
	ctx        context.Context
	supervisor *exec.Cmd
	lifeline   io.Closer
	jobs       *gob.Encoder
	replies    *gob.Decoder
}

// Start starts a supervisor, with a new folder under parent for the caller to
// remove. When ctx ends, so does any run.
func Start(ctx context.Context, parent string) (*Runner, error) {
	self, selfErr := os.Executable()
	cmd := exec.Command(self, supervisorArg)
	cmd.SysProcAttr = detached()
	jobs, jobsErr := cmd.StdinPipe()
	replies, repliesErr := cmd.StdoutPipe()
	dir, dirErr := os.MkdirTemp(parent, "run")
	if err := errors.Join(selfErr, jobsErr, repliesErr, dirErr, cmd.Start()); err != nil {
		return nil, fmt.Errorf("cannot start a supervisor: %w", err)
	}
	context.AfterFunc(ctx, func() { jobs.Close() })
	return &Runner{dir, ctx, cmd, jobs, gob.NewEncoder(jobs), gob.NewDecoder(replies)}, nil
}

// Close returns once the supervisor and all that it started are gone.
func (r *Runner) Close() {
	r.lifeline.Close()
	r.supervisor.Wait() // a failure has already surfaced in Run
}

// OutputPath names the file that holds the output of the last run.
func (r *Runner) OutputPath() string { return filepath.Join(r.Dir, "stdout") }

// Output returns the start of the last run's output, as text.Plain text.
func (r *Runner) Output(maxBytes int64) (string, error) {
	file, err := os.Open(r.OutputPath())
	if err != nil {
		return "", err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(text.Plain(file), maxBytes))
	return string(content), err
}

// Store copies content to a new scratch file and returns its path.
func (r *Runner) Store(name string, content io.Reader) (string, error) {
	path := filepath.Join(r.Dir, name)
	os.Remove(path) // truncating instead would make ext4 flush the file
	file, err := os.Create(path)
	if err != nil {
		return "", err
	}
	_, err = io.Copy(file, content)
	return path, errors.Join(err, file.Close())
}

// Run runs cmd on a copy of input. An error is never the program's fault.
func (r *Runner) Run(cmd Command, input io.Reader, limits Limits) (Result, error) {
	stdin, err := r.Store("stdin", input)
	if err != nil {
		return Result{}, err
	}
	if cmd.Dir == "" {
		cmd.Dir = r.Dir
	}
	var answer reply
	if err = r.jobs.Encode(job{cmd, limits, stdin, r.OutputPath()}); err == nil {
		err = r.replies.Decode(&answer)
	}
	switch {
	case r.ctx.Err() != nil:
		return Result{}, r.ctx.Err()
	case err != nil:
		return Result{}, fmt.Errorf("lost the supervisor of %s (%w); was it killed?", cmd.Argv[0], err)
	case answer.Error != "":
		return Result{}, errors.New(answer.Error)
	}
	return answer.Result, nil
}
