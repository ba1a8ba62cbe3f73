package solution

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// This file weighs the evidence for a failure: it is set aside, in doubt, or firm.

// checkUnprovenSize is for a grown input that no reference has solved within the limits. Only the validator vouches for it.
func (s *Solution) checkUnprovenSize(_ context.Context, o *result.Outcome) error {
	isUnproven := o.Case.From.Origin == problem.Grown && o.Case.Answer == nil
	if isUnproven && (o.Verdict == verdict.OLE || o.Verdict.OverLimit() && o.Case.From.OpenEnded) {
		setAside(o, fmt.Sprintf("it got %s, but with no reference nothing shows that an input of this size is fair", o.Verdict))
	}
	return nil
}

// askOtherReferences gets a second opinion on an answer that a reference gave, and on whether an input of ours is fair.
func (s *Solution) askOtherReferences(ctx context.Context, o *result.Outcome) error {
	c := o.Case
	isOurs := c.From.Origin == problem.Grown || c.From.Origin == problem.Shrunk
	restsOnAnswer := o.Verdict == verdict.WA || o.Verdict == verdict.PE
	if c.From.AnsweredBy == "" || !restsOnAnswer && !isOurs {
		return nil
	}
	for _, other := range s.Jury.References {
		if other.Name == c.From.AnsweredBy || !o.Failed() {
			continue
		}
		second, err := s.Jury.Answer(ctx, other, c)
		switch cause := jury.CauseOf(err); {
		case err == nil:
			err = s.compareReferences(ctx, o, second)
		case isOurs && (cause == jury.Crashed || cause == jury.OverLimit && !restsOnAnswer):
			setAside(o, err.Error())
			return nil
		case cause != 0:
			o.Notes.Add(note.Caveat.About(other.Name, "no second opinion: %v", err))
			continue
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// compareReferences sets an outcome aside if a second answer to its case differs in more than blanks.
func (s *Solution) compareReferences(ctx context.Context, o *result.Outcome, second problem.Case) error {
	finding, err := s.Jury.CheckText(ctx, o.Case.Test, *second.Answer)
	switch {
	case err != nil:
	case finding.Verdict == verdict.WA:
		setAside(o, "the reference "+o.Case.From.AnsweredBy+" and "+second.From.AnsweredBy+" disagree on it")
	case finding.Verdict == verdict.PE && o.Verdict == verdict.PE: // the site has accepted both layouts
		var again result.Outcome
		again, err = s.attempt(ctx, second)
		if again.Verdict == verdict.AC {
			*o = again
			return nil
		}
	}
	o.IsSeconded = true
	s.Jury.Workspace.Release(second.Answer)
	return err
}

func setAside(o *result.Outcome, why string) {
	o.Finding = verdict.Finding{Verdict: verdict.SetAside}
	o.Notes = note.List{note.Loss.About(o.Case.Name, "left out %s: %s", o.Case.Describe(), why)}
}

// doubt decides what a failure rests on. It says why the fault may not be the solution's, or "" if the failure is firm.
//
// A collection's validator often allows more than the statement does, and its reference
// has met only the collection's own inputs. On any other, either may be at fault.
func doubt(p problem.Problem, o result.Outcome) string {
	c := o.Case
	isCollections := func(program *problem.JuryProgram) bool {
		return program != nil && program.Owner == problem.Collection
	}
	restsOnAnswer := o.Verdict == verdict.WA || o.Verdict == verdict.PE
	var why, check string
	switch {
	case !isCollections(p.Validator) && !isCollections(p.Reference()) && c.From.Owner != problem.Collection:
		return ""
	case c.From.NarrowLongs != "":
		why = filepath.Base(c.From.NarrowLongs) + " made this case with a long of 32 bits, where the site has 64"
	case o.Slip == verdict.AnswerWraps && isCollections(p.Reference()) && c.From.AnsweredBy != "" && !o.IsSeconded:
		why = `"want" is your number cut to 32 bits, so ` + filepath.Base(c.From.AnsweredBy) + " may have overflowed"
	case c.From.Origin != problem.Stored && hasEmptyLine(c.Input) && !storesEmptyLine(p):
		why = "this input has an empty line, and no stored case has one: the site may never give it"
	case c.From.Origin != problem.Grown || restsOnAnswer && o.IsSeconded:
		return ""
	case restsOnAnswer:
		why = "the judge made this input, and only " + filepath.Base(c.From.AnsweredBy) + " says what the answer is"
	default:
		why = "the judge made this input, and only " + filepath.Base(p.Validator.Name) + " says that the site may give it"
	}
	if restsOnAnswer {
		check = `, or "want" is wrong,`
	} else if o.Verdict.OverLimit() {
		check = ", or the site's inputs are easier,"
	}
	return fmt.Sprintf("%s.\nIf the statement forbids this input%s your code may be right: give -skip %s",
		why, cmp.Or(check, ","), c.Series())
}

// hasEmptyLine matters because cin >> skips such a line, and so misreads all that follows.
func hasEmptyLine(input text.Content) bool {
	last := '\n'
	_, found := input.Find(func(char rune) bool {
		isEmpty := char == '\n' && last == '\n'
		last = char
		return isEmpty
	})
	return found
}

func storesEmptyLine(p problem.Problem) bool {
	return slices.ContainsFunc(p.Cases, func(c problem.Case) bool { return hasEmptyLine(c.Input) }) ||
		slices.ContainsFunc(p.Drafts, func(d problem.Draft) bool { return hasEmptyLine(d.Input) })
}
