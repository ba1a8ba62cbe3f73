package solution

import (
	"cmp"
	"context"
	"fmt"

	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// checkUnprovenSize is for a grown input that no reference has solved within the limits. Only the validator vouches for it.
func (s *Solution) checkUnprovenSize(_ context.Context, o *result.Outcome) error {
	switch c := o.Case; {
	case c.From.Origin != problem.Grown || c.Answer != nil || !o.Verdict.OverLimit():
	case c.From.OpenEnded || o.Verdict == verdict.OLE:
		setAside(o, fmt.Sprintf("it got %s, but with no reference nothing shows that an input of this size is fair", o.Verdict))
	default:
		o.Notes.Add(note.Caveat.About("unproven size", "no reference shows that this input can be solved within the limits; "+
			"it counts because the validator bounds every size"))
	}
	return nil
}

// askOtherReferences gets a second opinion on an answer that a reference gave, and on whether a grown input is fair.
func (s *Solution) askOtherReferences(ctx context.Context, o *result.Outcome) error {
	c := o.Case
	isGrown := c.From.Origin == problem.Grown
	restsOnAnswer := o.Verdict == verdict.WA || o.Verdict == verdict.PE
	if c.From.AnsweredBy == "" || !restsOnAnswer && !isGrown {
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
		case isGrown && (cause == jury.Crashed || cause == jury.OverLimit && !restsOnAnswer):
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
		if again, err = s.Attempt(ctx, second); again.Verdict == verdict.AC {
			*o = again
			return nil
		}
	}
	s.Jury.Workspace.Release(second.Answer)
	return err
}

func setAside(o *result.Outcome, why string) {
	o.Finding, o.SetAside = verdict.Finding{}, true
	o.Notes = note.List{note.Loss.About(cmp.Or(o.Case.Name, "some inputs"), "left out %s: %s", o.Case.Describe(), why)}
}
