package review

import (
	"context"

	"bojlocal/judge/internal/jury"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/result"
	"bojlocal/judge/internal/verdict"
)

// askOtherReferences gets a second opinion on an answer that a reference gave, and on whether a grown input is fair.
func (s *Solution) askOtherReferences(ctx context.Context, o *result.Outcome) error {
	c := o.Case
	isGrown := c.Source.Origin == problem.Grown
	restsOnAnswer := o.Verdict == verdict.WA || o.Verdict == verdict.PE
	if c.Source.AnsweredBy == "" || !restsOnAnswer && !isGrown {
		return nil
	}
	for _, other := range s.Jury.References {
		if other.Name == c.Source.AnsweredBy {
			continue
		}
		agrees, err := s.agrees(ctx, other, c)
		switch cause := jury.CauseOf(err); {
		case isGrown && (cause == jury.Crashed || cause == jury.OverLimit):
			setAside(o, err.Error())
			return nil
		case cause != 0:
			o.Notes.Add(note.Caveat.About(other.Name, "no second opinion: %v", err))
		case err != nil:
			return err
		case !agrees:
			setAside(o, "the reference "+c.Source.AnsweredBy+" and "+other.Name+" disagree on it")
			return nil
		}
	}
	return nil
}

func (s *Solution) agrees(ctx context.Context, reference *problem.Program, c problem.Case) (bool, error) {
	second, err := s.Jury.Answer(ctx, reference, c)
	if err != nil {
		return false, err
	}
	defer s.Jury.Workspace.Release(second.Answer)
	finding, err := s.Jury.CheckText(ctx, c.Case, *second.Answer)
	return finding.Verdict == verdict.AC, err
}

func setAside(o *result.Outcome, why string) {
	input := o.Case.Describe()
	o.Finding, o.SetAside = verdict.Finding{}, true
	o.Notes = note.List{note.Loss.About(o.Case.Name, "left out %s: %s", input, why)}
}
