package grade

import (
	"context"
	"fmt"
	"strings"
	"time"

	"bojlocal/judge/internal/hint"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

// review makes sure that a failure is the solution's own.
func (s *Solution) review(ctx context.Context, o Outcome) (Outcome, error) {
	var err error
	switch {
	case o.Verdict == verdict.MLE:
		err = s.checkRuntimeFits(ctx)
	case !o.Verdict.OverLimit():
		if o, err = s.reviewInput(ctx, o); err == nil && o.Failed() {
			err = s.checkEncoding(o.Case)
		}
	}
	restsOnAnswer := o.Verdict == verdict.WA || o.Verdict == verdict.PE
	if err != nil || !o.Failed() || !restsOnAnswer && !o.Case.Grown {
		return o, err
	}
	var notes []string
	o.Disputed, notes, err = s.Jury.secondOpinion(ctx, o.Case)
	if o.Disputed {
		o.Notes = nil
	}
	o.Notes = append(o.Notes, notes...)
	return o, err
}

// checkEncoding lets a case file in another encoding pass a solution, but never fail one.
func (s *Solution) checkEncoding(c problem.Case) error {
	for _, file := range []problem.Content{c.Input, c.Answer} {
		if file.Path != "" && c.Origin == "" && !c.Borrowed && !file.IsUTF8() {
			return fmt.Errorf("%s is not UTF-8, which may be why %s fails it; save it as UTF-8", file.Path, s.Name)
		}
	}
	return nil
}

// reviewInput allows for blank lines around an input: data in a few problems, and a slip in the rest.
func (s *Solution) reviewInput(ctx context.Context, o Outcome) (Outcome, error) {
	c := o.Case
	trimmed, hasBlankLines := c.Input.Trimmed()
	isUnchecked := c.Input.Path != "" && !c.FromReference && !c.Borrowed
	validity, said := problem.Tolerated, ""
	if s.Jury.Validator != nil && (hasBlankLines || isUnchecked) {
		input, err := c.Input.ReadAll()
		if err == nil {
			validity, said, err = s.Jury.Validate(ctx, input)
		}
		if err != nil {
			return o, err
		}
	}
	if hasBlankLines && validity != problem.Valid {
		c.Input = trimmed
		again, err := s.attempt(ctx, c)
		note := fmt.Sprintf("%s has blank lines around it, and with them it got %s (%s); "+
			"this verdict is from a second run without them",
			o.Case.Describe(), o.Verdict, strings.SplitN(o.Reason, "\n", 2)[0])
		again.Notes = append(again.Notes, note)
		return again, err
	}
	if validity == problem.Invalid {
		o.Notes = append(o.Notes, fmt.Sprintf("%s is not valid, says %v: %s", c.Describe(), s.Jury.Validator, said))
	}
	return o, nil
}

// checkRuntimeFits runs a program that does next to nothing, under the same limit.
func (s *Solution) checkRuntimeFits(ctx context.Context) error {
	if s.Language.IsNative() {
		return nil
	}
	idle := *s
	var err error
	if idle.program, err = s.Jury.Workspace.builder.Build(s.Language.Starter(), lang.ToJudge); err != nil {
		return err
	}
	o, err := idle.attempt(ctx, problem.Case{Unanswered: true})
	if err == nil && o.Verdict == verdict.MLE {
		err = fmt.Errorf("the %s runtime alone is past the limit of %g MB, so %s cannot be judged; give a larger -mem",
			s.Language.Name, s.Limits.MemoryMB, s.Name)
	}
	return err
}

func (s *Solution) hints(o Outcome) []string {
	signs := s.rules.Signs
	if o.Near {
		signs |= hint.NearMiss
	}
	return hint.For(hint.Evidence{
		Problem: s.Jury.Name, Language: s.Language, Source: s.Text, Verdict: o.Verdict, Message: o.Cause, Signs: signs,
	})
}

func (s *Solution) compileHints() []string {
	e := hint.Evidence{Problem: s.Jury.Name, Language: s.Language, Source: s.Text, Verdict: verdict.CE}
	if s.Language.Flag == "cpp" {
		newer := s.Source
		newer.Language, _ = lang.Named("cpp20")
		if _, err := s.Jury.Workspace.builder.Build(newer, lang.ToCheck); err == nil {
			e.Signs = hint.BuildsAsCpp20
		}
	}
	return hint.For(e)
}

// Diagnose notes why a C or C++ program crashed, if a build with sanitizers can tell.
// The verdict stands whatever happens here.
func (s *Solution) Diagnose(ctx context.Context, o *Outcome) {
	if o.Verdict != verdict.RE || !o.crashed || !s.Language.IsNative() || s.rules.Signs&hint.Debugging != 0 {
		return
	}
	limits := problem.Limits{Time: 5*s.Limits.Time + time.Second, MemoryMB: debugLimits.MemoryMB}
	debug, err := s.Jury.Build(s.Source, Rules{Limits: limits, Signs: hint.Debugging})
	if err != nil || !debug.program.HasSanitizers {
		return
	}
	again, err := debug.attempt(ctx, problem.Case{Input: o.Case.Input, Unanswered: true})
	switch _, warning, warned := strings.Cut("\n"+debug.Warnings, "\n"+s.Name+":"); {
	case err != nil:
	case again.Verdict == verdict.RE && again.Cause != "":
		o.Notes = append(o.Notes, "built again with sanitizers, it says:\n"+again.Cause)
	case warned:
		first, _ := text.Head(s.Name+":"+warning, 4, 200)
		o.Notes = append(o.Notes, "built again with warnings, the compiler says:\n"+first)
	}
}
