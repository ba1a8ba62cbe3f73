package jury

import (
	"context"
	"fmt"
	"io"
	"strings"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
)

// A form is a way to tidy an output and its answer for a checker.
type form = func(io.Reader) io.Reader

// A collection's checker may count on getting no blanks at the end of a line, and nothing after the last
// token, since testcase.ac strips those. Other checkers may count on a final line break, or on the blanks. So
// each form is tried in turn.
var forms = []form{text.Neat, text.Stripped, text.Plain}

// Check makes a Jury a harness.Checker. With no checker to trust, the output must equal the answer.
func (j *Jury) Check(ctx context.Context, c harness.Test, output harness.Output) (
	verdict.Finding, error,
) {
	if j.Checker != nil {
		order, err := j.auditChecker(ctx, c)
		if err != nil {
			return verdict.Finding{}, err
		}
		if order != acceptsAnything {
			return j.checkInEachForm(ctx, c, output, order)
		}
	}
	return harness.Diff{Tolerance: j.Tolerance}.Check(ctx, c, output)
}

// checkInEachForm shows the checker the output in each form, until it accepts. A rejection counts only in a
// form in which the checker accepts the expected answer.
func (j *Jury) checkInEachForm(ctx context.Context, c harness.Test, output harness.Output,
	order argumentOrder) (verdict.Finding, error) {
	var control reply
	for _, form := range forms {
		said, err := j.askChecker(ctx, question{c, output(), form, order, juryLimits})
		if err != nil || said.endedWell() {
			return verdict.Finding{Verdict: verdict.AC}, err
		}
		answer := c.Answer.Open()
		control, err = j.askChecker(ctx, question{c, answer, form, order, juryLimits})
		answer.Close()
		if err != nil {
			return verdict.Finding{}, err
		}
		if control.endedWell() {
			return j.rejection(c, said), nil
		}
	}
	return answerRejected(fmt.Sprintf("%v failed: it rejects the expected answer to the case %s (%s)\n%s",
		j.Checker, c.Name, control.Reason, control.said())), nil
}

func (j *Jury) rejection(c harness.Test, r reply) verdict.Finding {
	if j.isOwnFailure(r) {
		const format = "%v reports a failure of its own on the case %s\n%s"
		return answerRejected(fmt.Sprintf(format, j.Checker, c.Name, r.said()))
	}
	reason := fmt.Sprintf("%v rejects it\n%s", j.Checker, r.said())
	return verdict.Finding{Verdict: verdict.WA, Reason: reason}
}

func answerRejected(reason string) verdict.Finding {
	return verdict.Finding{Verdict: verdict.WA, Reason: reason, IsAnswerRejected: true}
}

// isOwnFailure reports whether a testlib checker says that the jury is wrong. A checker without testlib may
// use the same exit code to reject an output.
func (j *Jury) isOwnFailure(r reply) bool {
	const testlibFail = 3
	source, _ := j.source(j.Checker) // an executable file has no source
	usesTestlib := strings.Contains(source.Text, "testlib.h") || strings.HasPrefix(r.stderr, "FAIL")
	return r.exitCode == testlibFail && usesTestlib
}

// A question is one run of the checker.
type question struct {
	test   harness.Test
	output io.Reader
	form   form
	order  argumentOrder
	limits harness.Limits
}

func (j *Jury) askChecker(ctx context.Context, q question) (reply, error) {
	input := q.test.Input.Open()
	defer input.Close()
	answer := q.test.Answer.Through(q.form)
	defer answer.Close()
	r := request{
		args:   []string{"input", "output", "answer"},
		files:  map[string]io.Reader{"input": input, "output": q.form(q.output), "answer": answer},
		limits: q.limits,
	}
	if q.order == swapsArguments {
		r.args = []string{"input", "answer", "output"}
	}
	said, err := j.call(ctx, j.Checker, r)
	if err == nil && said.Verdict.OverLimit() {
		err = fmt.Errorf("%v failed: %s; fix it first", j.Checker, said.Reason)
	}
	return said, err
}

// CheckText is Check for an output that is held as a text.Content.
func (j *Jury) CheckText(
	ctx context.Context, c harness.Test, output text.Content,
) (verdict.Finding, error) {
	reader := output.Open()
	defer func() { reader.Close() }()
	return j.Check(ctx, c, func() io.Reader {
		reader.Close()
		reader = output.Open()
		return reader
	})
}
