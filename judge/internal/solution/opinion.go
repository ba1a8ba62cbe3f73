package solution

import (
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
