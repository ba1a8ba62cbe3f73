package harness

import (
	"context"
	"fmt"
	"io"
	"strings"

	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
)

// A Program is a command that runs a build, and what is known of its memory.
type Program struct {
	runner.Command
	FullHeap    string // what its runtime says when it gives up for lack of memory
	MayNotWrite bool   // a file that it leaves in its folder is an error, as on the site
	GlobalBytes int64  // the size of its global variables: the site counts them whole, touched or not
}

// A Test is an input and the answer to it.
type Test struct {
	Name       string
	Input      text.Content
	Answer     *text.Content // nil if none is known
	OutputFile string        // if not empty, all that the program prints is saved there
	RunOn      bool          // the program may run on to twice the time limit, to show how near it is to passing
}

// An Output opens what a program printed, as text.Plain text, each time from its start.
type Output func() io.Reader

// A Checker decides whether an output is right. It sees only cases that have an answer.
type Checker interface {
	Check(ctx context.Context, c Test, output Output) (verdict.Finding, error)
}

// Diff is the usual Checker: the output must equal the answer.
type Diff struct {
	Tolerance float64 // how far a decimal number may be off
}

func (d Diff) Check(_ context.Context, c Test, output Output) (verdict.Finding, error) {
	answer := c.Answer.Open()
	defer answer.Close()
	finding, err := verdict.Compare(answer, output(), d.Tolerance)
	if finding.Verdict == verdict.WA {
		again := c.Answer.Open()
		defer again.Close()
		finding.Reason += verdict.CountLines(again, output(), d.Tolerance)
	}
	return finding, err
}

// Graded is what came of one test.
type Graded struct {
	verdict.Finding
	runner.Result
	// The remaining fields are set only for a failure.
	Want, Got string // excerpts, around the first difference
	Output    string // the first megabyte of the output
}

// Failed reports whether the program broke a limit, crashed or was wrong.
func (o Graded) Failed() bool { return o.Verdict.IsFailure() }

// Grade runs a program on one case. An error is never the program's fault.
func (h *Harness) Grade(
	ctx context.Context, p Program, c Test, limits Limits, checker Checker,
) (Graded, error) {
	allowed := limits.quota()
	if c.Answer != nil {
		allowed.OutputBytes = max(allowed.OutputBytes, 2*c.Answer.SizeBytes)
	}
	granted := allowed
	if c.RunOn {
		granted.CPU *= 2
	}
	run, _, err := h.feed(ctx, p.Command, c.Input, granted)
	if err != nil {
		return Graded{}, err
	}
	defer run.Close()
	o := p.outcomeOf(run.Result, granted)
	output := func() io.Reader { return text.Plain(run.Stdout()) }
	if !o.Failed() && c.Answer != nil {
		o.Finding, err = checker.Check(ctx, c, output)
	}
	if c.RunOn {
		o = o.heldTo(allowed)
	}
	if err == nil && o.Failed() {
		const lines = 10 // so that both fit on one screen
		if c.Answer != nil {
			o.Want, _ = c.Answer.Excerpt(o.WantOffset, lines)
		}
		o.Got, _ = text.Excerpt(output(), o.GotOffset, lines)
		o.Output, err = run.Text(1 << 20)
	}
	if err == nil && c.OutputFile != "" {
		err = runner.WriteFile(c.OutputFile, run.Stdout())
	}
	return o, err
}

// heldTo gives a TLE to a run that was let run on, and used more time than is allowed.
func (o Graded) heldTo(allowed runner.Quota) Graded {
	if o.CPU <= allowed.CPU || o.Exceeded == runner.Memory || o.Exceeded == runner.Output {
		return o
	}
	overtime := o.Verdict
	o.Exceeded = runner.CPU
	o.Finding = verdict.OfRun(o.Result, allowed)
	switch {
	case overtime == verdict.TLE:
		o.Reason += ", and twice that is not enough"
	case overtime.IsFailure():
		o.Reason += fmt.Sprintf(", and with twice that it gets %s", overtime)
	default:
		o.Reason += fmt.Sprintf(": it needs %.2f s", o.CPU.Seconds())
	}
	return o
}

// outcomeOf judges how a run ended. It counts memory as the site does, with global arrays at their full size.
func (p Program) outcomeOf(run runner.Result, limits runner.Quota) Graded {
	const noticeableBytes = 1 << 20
	if p.GlobalBytes >= noticeableBytes {
		run.MemoryBytes = max(run.MemoryBytes, p.GlobalBytes)
	}
	if p.GlobalBytes > limits.MemoryBytes || run.Exceeded == 0 && p.ranOutOfHeap(run) {
		run.Exceeded = runner.Memory
	}
	o := Graded{Finding: verdict.OfRun(run, limits), Result: run}
	if p.GlobalBytes > limits.MemoryBytes {
		o.Reason += fmt.Sprintf(": it declares %.1f MB of global arrays, "+
			"which the site counts whole, used or not",
			float64(p.GlobalBytes)/(1<<20))
	}
	if p.MayNotWrite && run.Left != "" && !o.Failed() {
		o.Verdict = verdict.RE
		o.Reason = "it wrote the file " + run.Left + ", which the site does not allow"
	}
	return o
}

// ranOutOfHeap reports whether p's runtime, and not p itself, ended a run for lack of memory.
func (p Program) ranOutOfHeap(run runner.Result) bool {
	isEndedByRuntime := run.ExitCode != 0 && run.ExitCode != 1 // an uncaught error gives 1
	return p.FullHeap != "" && isEndedByRuntime && strings.Contains(run.Stderr, p.FullHeap)
}
