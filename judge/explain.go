package main

import (
	"flag"
	"fmt"
	"io"
	"strings"

	"bojlocal/judge/internal/problem/catalog"
	"bojlocal/judge/internal/problem/layout"
	"bojlocal/judge/internal/report"
)

type explainCommand struct{}

func (*explainCommand) define(*flag.FlagSet, *report.Printer) {}

func (*explainCommand) run(args []string, stdin io.Reader, out *report.Printer) (exitCode, error) {
	entry := catalog.Named(layout.ProblemOf(strings.Join(args, " ")))
	if entry == nil {
		return judgeFailed, fmt.Errorf("explain takes one of %s, and its input on stdin, "+
			"as in: echo 8 9 10 | judge explain p2251", catalog.Names())
	}
	ctx, stop := interruptible()
	defer stop()
	input, err := readInput(ctx, stdin, expectedInput{name: "the input", maxMB: 1}, out, io.ReadAll)
	if err != nil {
		return judgeFailed, err
	}
	instance, err := entry.Parse(string(input))
	if err != nil {
		return judgeFailed, fmt.Errorf("the input is not valid for %s: %w", entry.Name, err)
	}
	catalog.Explain(out, instance)
	return allAccepted, nil
}
