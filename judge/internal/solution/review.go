package solution

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// review makes sure that a failure is the solution's own. Each step may clear it, or end in an error.
func (s *Solution) review(ctx context.Context, o result.Outcome) (result.Outcome, error) {
	steps := []func(context.Context, *result.Outcome) error{
		s.retryIfKilled, s.checkRuntimeFits, s.checkBlankLines, s.checkEncoding, s.checkUsersInput,
		s.checkUnprovenSize, s.askOtherReferences, s.addHints,
	}
	for _, step := range steps {
		if !o.Failed() {
			break
		}
		if err := step(ctx, &o); err != nil {
			return o, err
		}
	}
	if o.Verdict == verdict.AC {
		o.Notes.Add(s.Jury.DoubtChecker(ctx, o.Case.Test)...)
	}
	return o, nil
}

// retryIfKilled tells a program that something else ended from one that kills itself.
func (s *Solution) retryIfKilled(ctx context.Context, o *result.Outcome) (err error) {
	if o.Killed {
		*o, err = s.Attempt(ctx, o.Case)
	}
	return err
}

// checkRuntimeFits runs a program that does next to nothing, under the memory limit that was broken.
func (s *Solution) checkRuntimeFits(ctx context.Context, o *result.Outcome) (err error) {
	language, idle := s.source.Language, *s
	if o.Verdict != verdict.MLE || language.IsNative() {
		return nil
	}
	if idle.program, err = s.Jury.Workspace.Builder.Build(language.Starter(), lang.ForJudging); err != nil {
		return err
	}
	alone, err := idle.Attempt(ctx, problem.Case{})
	if err == nil && alone.Verdict == verdict.MLE {
		err = fmt.Errorf("the %s runtime alone is past the limit of %g MB, so %s cannot be judged; give a larger -mem",
			language.Name, s.Limits.MemoryMB, s.File)
	}
	return err
}

func isUsersFile(c problem.Case) bool {
	return c.From.Origin == problem.Stored && c.From.Owner == problem.User
}

// checkBlankLines allows for blank lines around an input, which are data in a few problems and a slip in the rest.
func (s *Solution) checkBlankLines(ctx context.Context, o *result.Outcome) error {
	if o.Verdict.OverLimit() {
		return nil
	}
	c := o.Case
	trimmed, hasBlankLines := c.Input.Trimmed()
	if !hasBlankLines {
		return nil
	}
	validity, _, err := s.validate(ctx, c)
	if err != nil || validity == problem.Valid {
		return err
	}
	reason, _, _ := strings.Cut(o.Reason, "\n")
	c.Notes.Add(note.Caveat.About(c.Describe(), "%s has blank lines around it, and with them it got %s (%s); "+
		"this verdict is from a second run without them", c.Describe(), o.Verdict, reason))
	c.Input = trimmed
	*o, err = s.Attempt(ctx, c)
	return err
}

// checkUsersInput says so if the validator refuses a case that the user wrote. The verdict stands whatever happens here.
func (s *Solution) checkUsersInput(ctx context.Context, o *result.Outcome) error {
	c, validator := o.Case, s.Jury.Validator
	if o.Verdict.OverLimit() || !isUsersFile(c) || c.Stage != problem.StoredStage || validator == nil ||
		s.rules.Hurried && !s.Jury.IsAtHand(validator) {
		return nil
	}
	if validity, said, err := s.validate(ctx, c); err == nil && validity == problem.Invalid {
		o.Notes.Add(note.Caveat.About("validity", "%s is not valid, says %v: %s", c.Describe(), validator, said))
	}
	return nil
}

func (s *Solution) validate(ctx context.Context, c problem.Case) (problem.Validity, string, error) {
	j, _, err := s.Jury.Working(s.Jury.Validator)
	if err != nil {
		return problem.Invalid, "", err
	}
	return j.Validate(ctx, c.Input)
}

// checkEncoding lets a case file in another encoding pass a solution, but never fail one.
func (s *Solution) checkEncoding(_ context.Context, o *result.Outcome) error {
	c := o.Case
	if o.Verdict.OverLimit() || !isUsersFile(c) {
		return nil
	}
	files := []*text.Content{&c.Input}
	if c.Answer != nil && c.From.AnsweredBy == "" {
		files = append(files, c.Answer)
	}
	for _, file := range files {
		if !file.IsUTF8() {
			return fmt.Errorf("%s is not UTF-8, which may be why %s fails it; save it as UTF-8",
				cmp.Or(file.Path, c.Describe()), s.File)
		}
	}
	return nil
}

// Diagnose notes why a C or C++ program crashed, if a build with sanitizers can tell.
// That is slow, so it is for the failures that are shown. The verdict stands whatever happens here.
func (s *Solution) Diagnose(ctx context.Context, o *result.Outcome) {
	if o.Verdict != verdict.RE || !o.Crashed || !s.source.Language.IsNative() || s.rules.Debug {
		return
	}
	debug, err := Build(s.Jury, s.source, Rules{Limits: harness.Limits{Time: 5*s.Limits.Time + time.Second}, Debug: true})
	if err != nil || !debug.program.HasSanitizers {
		return
	}
	again, err := debug.Attempt(ctx, problem.Case{Test: harness.Test{Input: o.Case.Input}})
	switch _, warning, warned := strings.Cut("\n"+debug.Warnings, "\n"+s.File+":"); {
	case err != nil:
	case again.Verdict == verdict.RE && again.Cause != "":
		o.Notes.Add(note.Hint.About("sanitizers", "built again with sanitizers, it says:\n%s", again.Cause))
	case warned:
		first, _ := text.Head(s.File+":"+warning, 4, 200)
		o.Notes.Add(note.Hint.About("warnings", "built again with warnings, the compiler says:\n%s", first))
	}
}
