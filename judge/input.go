package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/report"
	"bojlocal/judge/internal/system"
)

// An expectedInput describes what a command reads from stdin.
type expectedInput struct {
	name  string // for a message, as in "the input"
	maxMB int64
	tip   string // printed while the command waits for input; may be empty
}

// readInput hands all of stdin, as clean text, to read.
func readInput[Input any](ctx context.Context, stdin io.Reader, what expectedInput, out *report.Printer,
	read func(io.Reader) (Input, error)) (none Input, _ error) {
	if file, _ := stdin.(*os.File); report.IsTerminal(file) {
		out.Prompt("type the input; end it with " + system.Here().EndOfInput + " on a line of its own\n" + what.tip)
	} else { // an editor or Git Bash may give a pipe that nothing writes to
		const patience = 2 * time.Second
		waiting := time.AfterFunc(patience, func() {
			out.Prompt("waiting for " + what.name + " on standard input, and for its end; Ctrl-C stops this\n" + what.tip)
		})
		defer waiting.Stop()
	}
	var input Input
	limited := &io.LimitedReader{R: stdin, N: what.maxMB<<20 + 1}
	done := make(chan error, 1)
	go func() { // a read cannot be interrupted, only left behind
		var err error
		input, err = read(text.Clean(limited))
		done <- err
	}()
	select {
	case <-ctx.Done():
		return none, ctx.Err()
	case err := <-done:
		if err == nil && limited.N == 0 {
			err = fmt.Errorf("the input is larger than %d MB; give a smaller one", what.maxMB)
		}
		return input, err
	}
}
