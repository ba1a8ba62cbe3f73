// Judge compiles solutions, runs them on cases under limits, and gives verdicts.
// README.md in this folder is the manual.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/runner"
)

func main() {
	if runner.IsSupervisor() {
		runner.Supervise()
		return
	}
	os.Exit(int(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)))
}

// Of two exit codes, the greater wins.
type exitCode int

const (
	allAccepted exitCode = iota
	solutionFailed
	judgeFailed
)

// A command takes the flags that it lists.
type command struct {
	flags string
	run   func(*session) error
}

var commands = map[string]command{
	"":        {"time mem lang json tol checker cases case all v j", withWorkspace((*session).judgeAll)},
	"stress":  {"time mem lang json tol checker seed n for save gen ref", withWorkspace((*session).stress)},
	"bench":   {"time mem lang json n runs", withWorkspace((*session).bench)},
	"explain": {"", (*session).explain},
	"new":     {"lang", (*session).newProblem},
}

// A session is one use of a command.
type session struct {
	options
	*console
	stdin io.Reader
	exit  exitCode

	// Set by withWorkspace.
	ctx     context.Context
	dir     string
	cache   cache.Cache
	builder *lang.Builder
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) exitCode {
	s := &session{stdin: stdin, console: newConsole(stdout, stderr)}
	err := s.parse(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(stdout, usage)
		return allAccepted
	} else if err == nil {
		s.quiet = s.json
		err = commands[s.command].run(s)
	}
	s.progress("")
	s.complain(err)
	return s.exit
}

// complain reports what kept the judge from doing its job, if anything did.
func (s *session) complain(err error) {
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	if err != nil {
		s.warn(err.Error())
		s.exit = judgeFailed
	}
}

// withWorkspace gives a command a temporary folder that even Ctrl-C removes.
func withWorkspace(command func(*session) error) func(*session) error {
	return func(s *session) (err error) {
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
		defer stop()
		base, _ := filepath.Abs(os.TempDir())
		if s.dir, err = os.MkdirTemp(base, "judge-"); err != nil {
			return fmt.Errorf("%w; set TMPDIR to a folder that you can write", err)
		}
		defer os.RemoveAll(s.dir)
		compiler, err := runner.Start(ctx, s.dir)
		if err != nil {
			return err
		}
		defer compiler.Close()
		s.ctx, s.cache = ctx, cache.Open()
		s.builder = lang.NewBuilder(compiler, s.cache)
		return errors.Join(command(s), ctx.Err())
	}
}
