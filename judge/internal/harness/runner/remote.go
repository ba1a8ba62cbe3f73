package runner

import (
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// A supervisor is the judge's connection to one supervisor process, and the scratch folder of that process.
type supervisor struct {
	dir        string
	workDir    string // where programs start
	isConfined bool   // to dir
	process    *exec.Cmd
	lifeline   io.Closer
	jobs       *gob.Encoder
	replies    *gob.Decoder
}

const stdinName, stdoutName, stderrName = "stdin", "stdout", "stderr"

func startSupervisor(parent string, isConfined bool) (*supervisor, error) {
	dir, err := os.MkdirTemp(parent, "run")
	if err != nil {
		return nil, err
	}
	self, selfErr := os.Executable()
	process := exec.Command(self, supervisorArg)
	if isConfined {
		process.Args = append(process.Args, dir)
	}
	process.SysProcAttr = detached()
	jobs, jobsErr := process.StdinPipe()
	replies, repliesErr := process.StdoutPipe()
	if err = errors.Join(selfErr, jobsErr, repliesErr); err == nil {
		err = process.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot start a supervisor: %w", err)
	}
	return &supervisor{
		dir:        dir,
		isConfined: isConfined,
		process:    process,
		lifeline:   jobs,
		jobs:       gob.NewEncoder(jobs),
		replies:    gob.NewDecoder(replies),
	}, nil
}

func (s *supervisor) close() {
	s.lifeline.Close()
	s.process.Wait() // a failure has already surfaced in run
}

func (s *supervisor) path(name string) string { return filepath.Join(s.dir, name) }

func (s *supervisor) run(
	ctx context.Context, cmd Command, input io.Reader, limits Quota,
) (Result, error) {
	if err := s.prepare(input, cmd.Files); err != nil {
		return Result{}, err
	}
	next := job{
		Quota:       limits,
		Argv:        cmd.Argv,
		Env:         cmd.Env,
		Dir:         cmp.Or(cmd.Dir, s.workDir),
		Stdin:       s.path(stdinName),
		Stdout:      s.path(stdoutName),
		Stderr:      s.path(stderrName),
		MergeStderr: cmd.MergeStderr,
	}
	if cmd.IsConfined { // it has nowhere else for temporary files
		next.Env = append(slices.Clip(next.Env), "TMPDIR="+s.workDir, "TMP="+s.workDir, "TEMP="+s.workDir)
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
		os.RemoveAll(s.workDir) // a failure does no harm, since the next folder has a new name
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
