package solution

import (
	"cmp"
	"context"
	"fmt"
	"strings"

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
		s.retryIfKilled, s.retryWithLessHeap, s.checkRuntimeFits, s.checkBlankLines, s.checkEncoding, s.checkUsersInput,
		s.checkUnprovenSize, s.askOtherReferences,
	}
	for _, step := range steps {
		if !o.Failed() {
			break
		}
		if err := step(ctx, &o); err != nil {
			return o, err
		}
	}
	if o.Failed() {
		o.Doubt = doubt(s.Jury.Problem, o)
		o.Notes.Add(s.hintsFor(o.Graded, o.Cause)...)
	} else if o.Verdict == verdict.AC {
		o.Notes.Add(s.Jury.AuditChecker(ctx, o.Case.Test)...)
	}
	return o, nil
}

// retryIfKilled tells a program that something else ended from one that kills itself.
func (s *Solution) retryIfKilled(ctx context.Context, o *result.Outcome) (err error) {
	if o.Killed {
		*o, err = s.attempt(ctx, o.Case)
	}
	return err
}

// retryWithLessHeap is for a collector that fills its heap with garbage, as that of JDK 25 does,
// and so leaves no room for a deep stack.
func (s *Solution) retryWithLessHeap(ctx context.Context, o *result.Outcome) error {
	if o.Verdict != verdict.MLE || !s.source.Language.HasLargeRuntime {
		return nil
	}
	thrifty := *s
	thrifty.spareMB = s.Limits.MemoryMB / 2
	again, err := thrifty.attempt(ctx, o.Case)
	if err == nil && !again.Failed() {
		*o = again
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
	alone, err := idle.attempt(ctx, problem.Case{})
	if err == nil && alone.Verdict == verdict.MLE {
		err = fmt.Errorf("the %s runtime alone is past the limit of %g MB, so %s cannot be judged; give a larger -mem",
			language.Name, s.Limits.MemoryMB, s.File)
	}
	return err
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
	*o, err = s.attempt(ctx, c)
	return err
}

// checkUsersInput says so if the validator refuses a case that the user wrote. The verdict stands whatever happens here.
func (s *Solution) checkUsersInput(ctx context.Context, o *result.Outcome) error {
	c, validator := o.Case, s.Jury.Validator
	if o.Verdict.OverLimit() || !c.IsUsersFile() || c.Stage != problem.StoredStage || validator == nil ||
		s.rules.SkipsSlowNotes && !s.Jury.IsBuilt(validator) {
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
// It also names a character that may have come with pasting.
func (s *Solution) checkEncoding(_ context.Context, o *result.Outcome) error {
	c := o.Case
	if !c.IsUsersFile() && c.From.Origin != problem.Typed {
		return nil
	}
	if char, found := c.Input.Find(text.IsLookalike); found {
		o.Notes.Add(note.Caveat.About("lookalike", "%s has %s, which a program does not read as it looks; type it again",
			c.Describe(), text.NameAt([]byte(string(char)), 0)))
	}
	if o.Verdict.OverLimit() || !c.IsUsersFile() {
		return nil
	}
	files := []*text.Content{&c.Input}
	if c.Answer != nil && c.From.AnsweredBy == "" {
		files = append(files, c.Answer)
	}
	for _, file := range files {
		if _, found := file.Find(func(char rune) bool { return char < 0 }); found {
			return fmt.Errorf("%s is not UTF-8, which may be why %s fails it; save it as UTF-8",
				cmp.Or(file.Path, c.Describe()), s.File)
		}
	}
	return nil
}
