package harness

import (
	"context"
	"io"

	"bojlocal/judge/internal/runner"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

// A Case is an input and the answer to it.
type Case struct {
	Name       string
	Input      text.Content
	Answer     *text.Content // nil if none is known
	OutputFile string        // if not empty, all that the program prints is saved there
}

// An Output opens what a program printed, as text.Plain text, each time from its start.
type Output func() io.Reader

// A Checker decides whether an output is right. It sees only cases that have an answer.
type Checker interface {
	Check(ctx context.Context, c Case, output Output) (verdict.Finding, error)
}

// Diff is the usual Checker: the output must equal the answer.
type Diff struct {
	Tolerance float64 // how far a decimal number may be off
}

func (d Diff) Check(_ context.Context, c Case, output Output) (verdict.Finding, error) {
	answer := c.Answer.Open()
	defer answer.Close()
	return verdict.Compare(answer, output(), d.Tolerance)
}

// An Outcome is what came of one case. A sound run on a case with no answer has an empty verdict.
type Outcome struct {
	verdict.Finding
	runner.Result
	// The rest is only for a failure.
	Want, Got string // excerpts, around the first difference
	Output    string // its first megabyte
}

// Failed reports whether the program broke a limit, crashed or was wrong.
func (o Outcome) Failed() bool { return o.Verdict != verdict.AC && o.Verdict != "" }

// Grade runs a program on one case. An error is never the program's fault.
func (h *Harness) Grade(ctx context.Context, p *Program, c Case, limits Limits, checker Checker) (Outcome, error) {
	allowed := h.runLimits(limits)
	if c.Answer != nil {
		allowed.OutputBytes = max(allowed.OutputBytes, 2*c.Answer.SizeBytes)
	}
	run, _, err := h.feed(ctx, p.Command(), c.Input, allowed)
	if err != nil {
		return Outcome{}, err
	}
	defer run.Close()
	if run.Exceeded == 0 && p.ranOutOfHeap(run.Result) {
		run.Exceeded = runner.Memory
	}
	o := Outcome{Finding: verdict.OfRun(run.Result, allowed), Result: run.Result}
	output := func() io.Reader { return text.Plain(run.Stdout()) }
	switch {
	case o.Failed():
	case c.Answer == nil:
		o.Verdict = ""
	default:
		o.Finding, err = checker.Check(ctx, c, output)
	}
	if err == nil && o.Failed() {
		if c.Answer != nil {
			o.Want, _ = c.Answer.Excerpt(o.WantOffset)
		}
		o.Got, _ = text.Excerpt(output(), o.GotOffset)
		o.Output, err = run.Text(1 << 20)
	}
	if err == nil && c.OutputFile != "" {
		err = runner.WriteFile(c.OutputFile, run.Stdout())
	}
	return o, err
}

// GradeAll grades the cases, and hands their outcomes to each, in order, until that returns false.
func (h *Harness) GradeAll(ctx context.Context, p *Program, cases []Case, limits Limits, checker Checker,
	each func(Outcome) bool) error {
	grade := func(ctx context.Context, i int) (Outcome, error) { return h.Grade(ctx, p, cases[i], limits, checker) }
	return InOrder(ctx, h.Jobs, len(cases), grade, each)
}
