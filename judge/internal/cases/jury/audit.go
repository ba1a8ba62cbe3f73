package jury

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
)

// This file looks for programs that end well and yet do not do their job.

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

// EmptyAnswers watches for a reference that prints nothing on every input, by which an empty solution would pass.
type EmptyAnswers struct {
	reference  string
	inputs     map[string]bool
	hasPrinted bool
}

// Add takes note of a case's answer.
func (s *EmptyAnswers) Add(c problem.Case) {
	if s.hasPrinted || c.From.AnsweredBy == "" {
		return
	}
	if start, _ := c.Answer.Excerpt(0); strings.TrimSpace(start) != "" {
		s.hasPrinted = true
		return
	}
	if s.inputs == nil {
		s.inputs = map[string]bool{}
	}
	s.reference, s.inputs[cache.Digest(c.Input)] = c.From.AnsweredBy, true
}

// Err is nil unless all the answers were empty. One such answer proves nothing, nor do any that a checker may not need.
func (s *EmptyAnswers) Err(j *Jury) error {
	if s.hasPrinted || len(s.inputs) < 2 || j.Checker != nil {
		return nil
	}
	return fmt.Errorf("the reference %s printed nothing on all %d inputs; mend it, or give another with -ref",
		s.reference, len(s.inputs))
}

// A Validation asks the validator about a text.
type Validation func(ctx context.Context, input string) (v problem.Validity, said string, err error)

// StrictValidation is for making inputs. If the validator lets more follow a valid sample, it cannot
// tell a count that is too small. Then a text is valid only if the validator needs its last token.
func (j *Jury) StrictValidation(ctx context.Context, sample string) (Validation, error) {
	plain := func(ctx context.Context, input string) (problem.Validity, string, error) {
		validity, said, err := j.Validate(ctx, text.Of(input))
		if failure := (*Failure)(nil); errors.As(err, &failure) && failure.Cause == OverLimit {
			failure.On.From.Owner = problem.Judge
		}
		return validity, said, err
	}
	strict := func(ctx context.Context, input string) (problem.Validity, string, error) {
		validity, said, err := plain(ctx, input)
		if err != nil || validity == problem.Invalid {
			return validity, said, err
		}
		cut := strings.LastIndexAny(strings.TrimSpace(input), " \n")
		if shorter, _, err := plain(ctx, input[:max(cut, 0)]+"\n"); err != nil || shorter != problem.Invalid {
			return problem.Invalid, "", err
		}
		return validity, said, nil
	}
	if validity, _, err := plain(ctx, sample+"?\n"); err != nil || validity == problem.Invalid {
		return plain, err
	}
	if validity, _, err := strict(ctx, sample); err != nil || validity == problem.Invalid {
		return plain, err // as for a list that ends with the file
	}
	return strict, nil
}
