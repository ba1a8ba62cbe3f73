// Judge compiles solutions, runs them on cases under limits, and gives verdicts.
// In this folder, README.md is the guide, REFERENCE.md has the exact rules, and DEVELOPING.md is for contributors.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"bojlocal/judge/internal/report"
	"bojlocal/judge/internal/system"
	"bojlocal/judge/internal/workspace"
)

func main() {
	os.Exit(int(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)))
}

// A command owns its flags. If run returns an error, the exit code is judgeFailed.
type command interface {
	define(flags *flag.FlagSet, out *report.Printer)
	run(args []string, stdin io.Reader, out *report.Printer) (exitCode, error)
}

func commands() map[string]command {
	return map[string]command{
		"":        new(judgeCommand),
		"run":     new(runCommand),
		"stress":  new(stressCommand),
		"bench":   new(benchCommand),
		"explain": new(explainCommand),
		"add":     new(addCommand),
		"new":     new(newCommand),
	}
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) exitCode {
	out := report.NewPrinter(stdout, stderr)
	out.Korean = system.IsKorean()
	defer out.Progress("")
	exit := allAccepted
	cmd, args, err := parse(args, out)
	if err == nil {
		exit, err = cmd.run(args, stdin, out)
	}
	return exit.and(complain(out, errors.Join(err, out.Err())))
}

// complain prints the error that kept the judge from doing its job, if there is one.
func complain(out *report.Printer, err error) exitCode {
	switch {
	case err == nil:
		return allAccepted
	case errors.Is(err, context.Canceled):
		out.Warn("interrupted")
	case system.Here().IsDiskFull(err):
		out.Warn(fmt.Sprintf("%v\nThat disk is full: "+
			"free some space. If it has the temporary folder, %s can name another.",
			err, system.Here().TempVariable))
	default:
		out.Warn(err.Error())
	}
	return judgeFailed
}

// inWorkspace calls work with a new workspace, and removes the workspace afterwards, even after Ctrl-C.
func inWorkspace(
	out *report.Printer, work func(context.Context, *workspace.Workspace) (exitCode, error),
) (exitCode, error) {
	ctx, stop := interruptible()
	defer stop()
	w, err := workspace.Open(ctx, system.Here(), out.Progress)
	if err != nil {
		return judgeFailed, err
	}
	defer w.Close()
	out.Locate = w.Keep
	exit, err := work(ctx, w)
	if ctx.Err() != nil {
		return judgeFailed, ctx.Err()
	}
	return exit, err
}

// interruptible returns a context that ends at Ctrl-C, or at any signal like it.
func interruptible() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGHUP, syscall.SIGPIPE}
	// To catch a signal that is ignored, as under nohup, would bring it back to life.
	return signal.NotifyContext(context.Background(), slices.DeleteFunc(signals, signal.Ignored)...)
}
