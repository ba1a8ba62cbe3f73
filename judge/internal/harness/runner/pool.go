package runner

import (
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"

	"bojlocal/judge/internal/harness/text"
)

// A Pool runs programs, with a supervisor for each run that is under way.
type Pool struct {
	Dir string // for scratch folders; its owner removes it

	mutex sync.Mutex
	idle  []*supervisor
}

// A Run is a finished run. Its output can be read until Close.
type Run struct {
	Result
	output  *os.File
	release func()
}

// Run runs cmd on a copy of input. An error is never the program's fault.
func (p *Pool) Run(ctx context.Context, cmd Command, input io.Reader, limits Quota) (*Run, error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	s, err := p.take()
	if err != nil {
		return nil, err
	}
	run := &Run{release: func() { p.put(s) }}
	run.Result, err = s.run(ctx, cmd, input, limits)
	// A program whose writes failed would look wrong, or, worse, finished.
	err = cmp.Or(p.CheckRoom(256<<10), err)
	if err == nil {
		run.output, err = os.Open(s.path(stdoutName))
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return run, nil
}

// CheckRoom returns an error that names the pool's disk, unless that has so many bytes free.
func (p *Pool) CheckRoom(leastBytes uint64) error {
	if free, known := freeBytes(p.Dir); known && free < leastBytes {
		return fmt.Errorf("%s: %w", filepath.Dir(p.Dir), syscall.ENOSPC)
	}
	return nil
}

// Stdout reads what the program printed, byte for byte.
func (r *Run) Stdout() io.Reader { return io.NewSectionReader(r.output, 0, math.MaxInt64) }

// Text returns the start of what the program printed, as text.Plain text.
func (r *Run) Text(maxBytes int64) (string, error) {
	var start strings.Builder
	_, err := io.Copy(&start, io.LimitReader(text.Plain(r.Stdout()), maxBytes))
	return start.String(), err
}

// Close gives up the output, so that its supervisor can serve another run.
func (r *Run) Close() {
	r.output.Close()
	r.release()
}

// Close returns once the supervisors, and all that they started, are gone.
func (p *Pool) Close() {
	for _, s := range p.idle {
		s.close()
	}
}

func (p *Pool) take() (*supervisor, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.idle) == 0 {
		return startSupervisor(p.Dir)
	}
	s := p.idle[len(p.idle)-1]
	p.idle = p.idle[:len(p.idle)-1]
	return s, nil
}

func (p *Pool) put(s *supervisor) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idle = append(p.idle, s)
}

// A supervisor is the judge's end of one such process, and its scratch folder.
type supervisor struct {
	dir      string
	workDir  string // where programs start
	process  *exec.Cmd
	lifeline io.Closer
	jobs     *gob.Encoder
	replies  *gob.Decoder
}

const stdinName, stdoutName, stderrName = "stdin", "stdout", "stderr"

func startSupervisor(parent string) (*supervisor, error) {
	dir, err := os.MkdirTemp(parent, "run")
	if err != nil {
		return nil, err
	}
	self, selfErr := os.Executable()
	process := exec.Command(self, supervisorArg)
	process.SysProcAttr = detached()
	jobs, jobsErr := process.StdinPipe()
	replies, repliesErr := process.StdoutPipe()
	if err = errors.Join(selfErr, jobsErr, repliesErr); err == nil {
		err = process.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot start a supervisor: %w", err)
	}
	return &supervisor{dir: dir, process: process, lifeline: jobs, jobs: gob.NewEncoder(jobs),
		replies: gob.NewDecoder(replies)}, nil
}

func (s *supervisor) close() {
	s.lifeline.Close()
	s.process.Wait() // a failure has already surfaced in run
}

func (s *supervisor) path(name string) string { return filepath.Join(s.dir, name) }

func (s *supervisor) run(ctx context.Context, cmd Command, input io.Reader, limits Quota) (Result, error) {
	if err := s.prepare(input, cmd.Files); err != nil {
		return Result{}, err
	}
	next := job{
		Quota: limits, Argv: cmd.Argv, Env: cmd.Env, Unset: cmd.Unset, Dir: cmp.Or(cmd.Dir, s.workDir),
		Stdin: s.path(stdinName), Stdout: s.path(stdoutName), Stderr: s.path(stderrName), MergeStderr: cmd.MergeStderr,
	}
	keepAlive := context.AfterFunc(ctx, func() { s.lifeline.Close() })
	var answer reply
	err := s.jobs.Encode(next)
	if err == nil {
		err = s.replies.Decode(&answer)
	}
	switch {
	case !keepAlive():
		return Result{}, ctx.Err()
	case err != nil:
		return Result{}, fmt.Errorf("lost the supervisor of %s (%w); was it killed?", cmd.Argv[0], err)
	case answer.Error != "":
		return Result{}, errors.New(answer.Error)
	}
	if left, _ := os.ReadDir(s.workDir); len(left) > 0 {
		answer.Left = left[0].Name()
	}
	answer.Stderr, err = loadStderr(next.Stderr, answer.StderrBytes)
	return answer.Result, err
}

// prepare lays out a run's input and an empty working folder.
func (s *supervisor) prepare(input io.Reader, files map[string]io.Reader) error {
	if left, err := os.ReadDir(s.workDir); err != nil || len(left) > 0 {
		os.RemoveAll(s.workDir) // what stays does no harm: the next folder has a new name
		if s.workDir, err = os.MkdirTemp(s.dir, "work"); err != nil {
			return err
		}
	}
	for name, content := range files {
		if err := WriteFile(filepath.Join(s.workDir, name), content); err != nil {
			return err
		}
	}
	return WriteFile(s.path(stdinName), input)
}

// WriteFile makes a file of ours that can be run, and its folder if need be.
func WriteFile(path string, content io.Reader) error {
	os.MkdirAll(filepath.Dir(path), 0o700) // OpenFile reports a failure
	os.Remove(path)                        // truncating instead would make ext4 flush the file
	// A process forked meanwhile would hold the file open for writing, and then it could not be run.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o700)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}
