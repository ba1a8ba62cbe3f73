package jury

import (
	"context"
	"fmt"
	"strings"
	"time"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/problem"
)

// Before a checker is trusted, it is audited: it is shown an output that cannot be right.

// An argumentOrder is the order of arguments in which a checker rejects the audit's output.
type argumentOrder int

const (
	inOrder         argumentOrder = iota // input, output, answer
	swapsArguments                       // input, answer, output, as the site's own checkers take them
	acceptsAnything                      // in either order
)

// HasManyAnswers reports whether an output that differs from a test's answer may yet be right,
// with no checker to tell.
func (j *Jury) HasManyAnswers(ctx context.Context, test harness.Test) bool {
	if j.Checker == nil || test.Answer == nil {
		return j.RightAnswers != problem.OneAnswer
	}
	order, _ := j.auditChecker(ctx, test) // an error has shown when the test was checked
	return order == acceptsAnything
}

// auditChecker finds the checker's order of arguments. It uses the first stored case if that has an answer,
// and else test. It is an error if a checker of the user's needs another order than ours.
func (j *Jury) auditChecker(ctx context.Context, test harness.Test) (argumentOrder, error) {
	if len(j.Cases) > 0 && !j.Cases[0].Answer.IsBlank() {
		test = j.Cases[0].Test
	}
	if test.Answer.IsBlank() { // a sound checker may then have nothing to read
		return inOrder, nil
	}
	order, err := j.audits.Get(j.Checker, func() (argumentOrder, error) { return j.findOrder(ctx, test) })
	if err != nil || order == inOrder || j.Checker.Owner == problem.Collection {
		return order, err
	}
	return order, fmt.Errorf("%v accepts an output that cannot be right, so it gives no verdict; "+
		"fix it.\nIts arguments must be in the order input, output, answer; "+
		"the site's checkers swap the last two", j.Checker)
}

func (j *Jury) findOrder(ctx context.Context, test harness.Test) (argumentOrder, error) {
	impatient := harness.Limits{Time: time.Second, MemoryMB: juryLimits.MemoryMB}
	for _, order := range []argumentOrder{inOrder, swapsArguments} {
		nonsense := strings.NewReader("?this-is-no-answer?\n")
		said, err := j.askChecker(ctx, question{test, nonsense, text.Plain, order, impatient})
		if !said.endedWell() { // to hang on nonsense is not to accept it
			return order, nil
		}
		if err != nil {
			return inOrder, err
		}
	}
	return acceptsAnything, nil
}
