package jury

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/note"
)

// A form is a way to tidy an output and its answer for a checker.
type form = func(io.Reader) io.Reader

// A collection's checker may count on getting no blanks at the end of a line, and nothing after the last
// token: testcase.ac strips those. Others may count on a final line break, or on the blanks.
var forms = []form{text.Neat, text.Stripped, text.Plain}

// Check makes a Jury a harness.Checker. The first form in which the checker accepts the output, or the answer, decides.
func (j *Jury) Check(ctx context.Context, c harness.Test, output harness.Output) (verdict.Finding, error) {
	if j.Checker == nil {
		return harness.Diff{Tolerance: j.Tolerance}.Check(ctx, c, output)
	}
	var control reply
	for _, form := range forms {
		ruling, err := j.askChecker(ctx, c, output(), form, juryLimits)
		if err != nil || ruling.endedWell() {
			return verdict.Finding{Verdict: verdict.AC}, err
		}
		answer := c.Answer.Open()
		control, err = j.askChecker(ctx, c, answer, form, juryLimits)
		answer.Close()
		switch {
		case err != nil:
			return verdict.Finding{}, err
		case !control.endedWell():
		case j.isOwnFailure(ruling):
			return verdict.Finding{}, fmt.Errorf("%v reports a failure of its own on the case %s; it, or the answer, "+
				"is wrong, so mend that or give another -checker\n%s", j.Checker, c.Name, ruling.said())
		default:
			reason := fmt.Sprintf("%v rejects it\n%s", j.Checker, ruling.said())
			return verdict.Finding{Verdict: verdict.WA, Reason: reason}, nil
		}
	}
	return verdict.Finding{}, fmt.Errorf("%v failed: it rejects the expected answer to the case %s (%s); "+
		"fix one of them first\n%s", j.Checker, c.Name, control.Reason, control.said())
}

// isOwnFailure knows how a testlib checker says that the jury is wrong. Any other may reject with the same exit code.
func (j *Jury) isOwnFailure(ruling reply) bool {
	const testlibFail = 3
	source, _ := j.source(j.Checker) // a ready program has none
	usesTestlib := strings.Contains(source.Text, "testlib.h") || strings.HasPrefix(ruling.stderr, "FAIL")
	return ruling.exitCode == testlibFail && usesTestlib
}

func (j *Jury) askChecker(ctx context.Context, c harness.Test, output io.Reader, form form,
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
func (j *Jury) CheckText(ctx context.Context, c harness.Test, output text.Content) (verdict.Finding, error) {
	reader := output.Open()
	defer func() { reader.Close() }()
	return j.Check(ctx, c, func() io.Reader {
		reader.Close()
		reader = output.Open()
		return reader
	})
}

// AuditChecker tries the checker, once, on an output that cannot be right.
func (j *Jury) AuditChecker(ctx context.Context, c harness.Test) note.List {
	if j.Checker == nil {
		return nil
	}
	notes, _ := j.memory.audits.Get(j.Checker, func() (note.List, error) {
		impatient := harness.Limits{Time: time.Second, MemoryMB: juryLimits.MemoryMB}
		ruling, err := j.askChecker(ctx, c, strings.NewReader("?this-is-no-answer?\n"), text.Plain, impatient)
		if err != nil || !ruling.endedWell() {
			return nil, nil
		}
		return note.List{note.Caveat.About("checker", "%v also accepts an output that cannot be right, "+
			"so it may accept anything. Its arguments must be in the order input, output, answer; "+
			"the site's checkers swap the last two", j.Checker)}, nil
	})
	return notes
}
