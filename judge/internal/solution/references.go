package solution

import (
	"context"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution/result"
)

// askReferences adds, to an outcome's case, what the further references do on its input.
// That takes builds and runs, so they are asked only where their vote could matter.
func (s *Solution) askReferences(ctx context.Context, o *result.Outcome, p ruling.Problem) (err error) {
	c := o.Case
	if c.IsSample() && o.Run.Failed() {
		o.Case, err = s.Jury.AskAboutSample(ctx, c)
		return err
	}
	differs := o.Run.Verdict.RestsOnAnswer()
	doubtsAnswer := c.AnsweredBy != "" && !p.HasManyAnswers && (differs || c.IsDisputed())
	doubtsInput := c.Origin.IsMade() && o.Run.Failed() && !differs
	if !doubtsAnswer && !doubtsInput {
		return nil
	}
	if c, err = s.Jury.For(c).Poll(ctx, c); err != nil {
		return err
	}
	if doubtsAnswer || c.IsDisputed() {
		c, err = s.Jury.For(c).MarkUndefined(ctx, c)
	}
	o.Case = c
	o.Notes.Add(c.Notes...)
	return err
}

// runAgainstEachAnswer returns the solution's run against each reference's answer, by the name of
// that reference. An output is not kept, so each other answer takes another run.
func (s *Solution) runAgainstEachAnswer(ctx context.Context, o result.Outcome) (map[string]harness.Graded, error) {
	endedSoundly := !o.Run.Failed() || o.Run.Verdict.RestsOnAnswer()
	byAnswer := map[*text.Content]harness.Graded{o.Case.Answer: o.Run}
	runs := map[string]harness.Graded{}
	for _, response := range o.Case.Responses {
		run, isKnown := byAnswer[response.Answer]
		switch {
		case isKnown:
		case !endedSoundly || response.Answer == nil:
			run = o.Run
		default:
			other := o.Case
			other.Answer = response.Answer
			again, err := s.run(ctx, other)
			if err != nil {
				return nil, err
			}
			run = again.Run
			byAnswer[response.Answer] = run
		}
		runs[response.Reference] = run
	}
	return runs, nil
}

// holdToDecidingAnswer sets an outcome's answer to the one that decided its ruling, and its run to the run
// against that answer. It releases the other answers' files.
func (s *Solution) holdToDecidingAnswer(o *result.Outcome, runs map[string]harness.Graded) {
	c := &o.Case
	first := *c
	for _, response := range c.Responses {
		if response.Reference == o.Against {
			o.Run = runs[o.Against]
			c.Answer, c.AnsweredBy = response.Answer, response.Reference
		}
	}
	if first.IsDisputed() && first.Answer != c.Answer && o.Result != ruling.Unsure && o.Result != ruling.Cleared {
		const format = "on %s, the answer of the reference %s was not used, as more references agree with %s"
		o.Notes.Add(note.Caveat.About(first.AnsweredBy, format, c.Describe(), first.AnsweredBy, c.AnsweredBy))
	}
	for _, answer := range first.Answers() {
		if answer != c.Answer && answer != first.Answer {
			s.Jury.Workspace.Release(answer)
		}
	}
}
