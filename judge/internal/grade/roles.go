package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

// Generate makes a case, still unanswered, of what a generator prints. It gets the seed, if there is one.
func (j *Jury) Generate(ctx context.Context, generator *problem.Program, seed ...string) (problem.Case, error) {
	title := generator.String()
	if len(seed) > 0 {
		title += ", given " + seed[0] + ","
	}
	input, err := j.output(ctx, title, generator, request{args: seed})
	if err == nil && input == "" {
		err = &Fault{Message: title + " printed nothing; it must print one input"}
	}
	return problem.Case{Input: problem.Text(input), Origin: "from " + strings.TrimSuffix(title, ","), Unanswered: true,
		Borrowed: generator.Borrowed}, err
}

// Validate asks the validator about an input. With none, every input is merely Tolerated.
func (j *Jury) Validate(ctx context.Context, input string) (v problem.Validity, said string, err error) {
	if j.Validator == nil {
		return problem.Tolerated, "", nil
	}
	got, err := j.call(ctx, j.Validator, request{stdin: input})
	switch {
	case err != nil:
		return problem.Invalid, "", err
	case got.Verdict != verdict.AC:
		return problem.Invalid, cmp.Or(got.said(), got.Reason), nil
	case j.Validator.Func != nil && got.stdout != "":
		return problem.Tolerated, got.stdout, nil
	}
	return problem.Valid, "", nil
}

// Admit checks a case with the validator, and gives it an answer if it has none and
// there is a reference. Where stray blanks are all that is wrong, it takes them out.
func (j *Jury) Admit(ctx context.Context, c problem.Case) (problem.Case, error) {
	input, err := c.Input.ReadAll()
	if err != nil {
		return c, err
	}
	admitted, err := j.admit(ctx, c, input)
	if FaultIn(err) == nil {
		return admitted, err
	}
	if neat := text.WithoutStrayBlanks(input); neat != input {
		c.Input = problem.Text(neat)
		c.Note = "stray blanks were taken out of the input, since the validator or the reference cannot read them"
		if admitted, neatErr := j.admit(ctx, c, neat); FaultIn(neatErr) == nil {
			return admitted, neatErr
		}
	}
	return admitted, err
}

func (j *Jury) admit(ctx context.Context, c problem.Case, input string) (problem.Case, error) {
	validity, said, err := j.Validate(ctx, input)
	switch {
	case err != nil:
		return c, err
	case validity == problem.Invalid:
		return c, &Fault{Invalid: true, Message: fmt.Sprintf("%s is not valid, says %v:\n%s",
			c.Describe(), j.Validator, said)}
	case !c.Unanswered || j.Reference() == nil:
		return c, nil
	}
	return j.Answer(ctx, c, input)
}

// Answer gives a case the reference's answer to its input.
func (j *Jury) Answer(ctx context.Context, c problem.Case, input string) (problem.Case, error) {
	reference, r := j.Reference(), j.requestFor(j.Reference(), c, input)
	answer, err := j.output(ctx, reference.String(), reference, r)
	if err != nil {
		return c, fmt.Errorf("%w\nThat was on %s", err, c.Describe())
	}
	c.Answer, c.Unanswered, c.FromReference = problem.Text(answer), false, true
	return c, nil
}

// requestFor holds a reference to the problem's limits on a grown input, which is fair only if it can keep them.
func (j *Jury) requestFor(reference *problem.Program, c problem.Case, input string) request {
	if !c.Grown {
		return request{stdin: input}
	}
	if language := lang.Of(reference.Name, j.preferred); language != nil {
		return request{stdin: input, limits: language.Allow(j.Limits)}
	}
	return request{stdin: input, limits: j.Limits}
}

// check says whether an output is right. A checker that rejects it must first accept the answer itself.
func (j *Jury) check(ctx context.Context, c problem.Case, output func() io.Reader) (verdict.Finding, error) {
	if j.Checker == nil {
		answer := c.Answer.Open()
		defer answer.Close()
		return verdict.Compare(answer, output(), j.Tolerance)
	}
	var control reply
	// Some checkers want the output to end with its last token, as on testcase.ac, which trims it.
	for _, form := range []func(io.Reader) io.Reader{text.Plain, text.WithoutEnding} {
		ruling, err := j.askChecker(ctx, c, form(output()))
		if err != nil || ruling.Verdict == verdict.AC {
			return ruling.Finding, err
		}
		answer := c.Answer.Open()
		defer answer.Close()
		if control, err = j.askChecker(ctx, c, form(answer)); err != nil || control.Verdict == verdict.AC {
			reason := fmt.Sprintf("%v rejects it\n%s", j.Checker, cmp.Or(ruling.said(), ruling.Reason))
			return verdict.Finding{Verdict: verdict.WA, Reason: reason}, err
		}
	}
	return verdict.Finding{}, fmt.Errorf("%v failed: it rejects the expected answer to %s (%s); fix one of them first\n%s",
		j.Checker, c.Describe(), control.Reason, control.said())
}

func (j *Jury) askChecker(ctx context.Context, c problem.Case, output io.Reader) (reply, error) {
	input, answer := c.Input.Open(), c.Answer.Open()
	defer input.Close()
	defer answer.Close()
	ruling, err := j.call(ctx, j.Checker, request{
		args:  []string{"input", "output", "answer"},
		files: map[string]io.Reader{"input": input, "output": output, "answer": answer},
	})
	if err == nil && ruling.Verdict.OverLimit() {
		err = fmt.Errorf("%v failed: %s; fix it first", j.Checker, ruling.Reason)
	}
	return ruling, err
}

// secondOpinion asks the other references about an answer that the first gave, and whether a grown input is fair.
func (j *Jury) secondOpinion(ctx context.Context, c problem.Case) (disputed bool, notes []string, err error) {
	if !c.FromReference || len(j.References) < 2 {
		return false, nil, nil
	}
	input, err := c.Input.ReadAll()
	if err != nil {
		return false, nil, err
	}
	for _, other := range j.References[1:] {
		answer, err := j.output(ctx, other.String(), other, j.requestFor(other, c, input))
		if FaultIn(err) != nil && c.Grown && j.Builds(other) {
			return true, []string{fmt.Sprintf("left out %s: %v", c.Describe(), err)}, nil
		}
		if FaultIn(err) != nil || errors.Is(err, lang.ErrNotInstalled) {
			notes = append(notes, "no second opinion: "+err.Error())
			continue
		}
		if err != nil {
			return false, nil, err
		}
		finding, err := j.check(ctx, c, func() io.Reader { return strings.NewReader(answer) })
		if err != nil || finding.Verdict != verdict.AC {
			return true, []string{fmt.Sprintf("left out %s: %v and %s disagree on it",
				c.Describe(), j.Reference(), other.Name)}, err
		}
	}
	return false, notes, nil
}
