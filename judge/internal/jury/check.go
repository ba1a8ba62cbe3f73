package jury

import (
	"context"
	"fmt"
	"io"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

// A form is a way to tidy an output and its answer for a checker.
type form = func(io.Reader) io.Reader

// Check makes a Jury a harness.Checker. A checker that rejects an output must first accept the answer itself.
func (j *Jury) Check(ctx context.Context, c harness.Case, output harness.Output) (verdict.Finding, error) {
	if j.Checker == nil {
		return harness.Diff{Tolerance: j.Tolerance}.Check(ctx, c, output)
	}
	var control reply
	// Some checkers want the output to end with its last token, as on testcase.ac, which trims it.
	for _, form := range []form{text.Plain, text.Stripped} {
		ruling, err := j.askChecker(ctx, c, output(), form, juryLimits)
		if err != nil || ruling.Verdict == verdict.AC {
			return ruling.Finding, err
		}
		answer := c.Answer.Open()
		defer answer.Close()
		if control, err = j.askChecker(ctx, c, answer, form, juryLimits); err != nil || control.Verdict == verdict.AC {
			return verdict.Finding{Verdict: verdict.WA, Reason: fmt.Sprintf("%v rejects it\n%s", j.Checker, ruling.said())}, err
		}
	}
	return verdict.Finding{}, fmt.Errorf("%v failed: it rejects the expected answer to the case %s (%s); "+
		"fix one of them first\n%s", j.Checker, c.Name, control.Reason, control.said())
}

func (j *Jury) askChecker(ctx context.Context, c harness.Case, output io.Reader, form form,
	limits harness.Limits) (reply, error) {
	input, answer := c.Input.Open(), c.Answer.Through(form)
	defer input.Close()
	defer answer.Close()
	ruling, err := j.call(ctx, j.Checker, request{
		args:   []string{"input", "output", "answer"},
		files:  map[string]io.Reader{"input": input, "output": form(output), "answer": answer},
		limits: limits,
	})
	if err == nil && ruling.Verdict.OverLimit() {
		err = fmt.Errorf("%v failed: %s; fix it first", j.Checker, ruling.Reason)
	}
	return ruling, err
}

// CheckText is Check for an output that is at hand.
func (j *Jury) CheckText(ctx context.Context, c harness.Case, output text.Content) (verdict.Finding, error) {
	reader := output.Open()
	defer func() { reader.Close() }()
	return j.Check(ctx, c, func() io.Reader {
		reader.Close()
		reader = output.Open()
		return reader
	})
}
