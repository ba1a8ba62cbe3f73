package suite

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"bojlocal/judge/internal/jury"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/reshape"
	"bojlocal/judge/internal/text"
)

// grow makes inputs at the problem's limits, from the other cases and with the validator's help.
func (s *Suite) grow(ctx context.Context) ([]problem.Case, error) {
	j := s.jury
	samples, err := s.Cases(ctx, Stored, Unanswered, Seeded, Single)
	var largestBytes int64
	for _, c := range samples {
		largestBytes = max(largestBytes, c.Input.SizeBytes)
	}
	noLarge := func(why string) note.Note {
		subject := fmt.Sprintf("inputs past %d bytes (%s)", largestBytes, why)
		return note.Gap.About(subject, "no large input was tried, as %s; the largest has %d bytes", why, largestBytes)
	}
	switch {
	case err != nil || largestBytes == 0:
		return nil, err
	case j.Validator == nil && j.Generates:
		s.Notes.Add(noLarge("there is no validator"))
		return nil, nil
	case !j.Grows:
		return nil, nil
	}
	const mostSampleBytes = 1 << 20
	samples = slices.DeleteFunc(samples, func(c problem.Case) bool { return c.Input.SizeBytes > mostSampleBytes })
	return s.cached(recipe{name: fmt.Sprint("largest within ", j.Limits), from: samples}, func(j *jury.Jury, b *batch) error {
		g := growth{jury: j, batch: b}
		err := g.run(ctx, samples)
		if !g.hasLarge {
			b.Notes.Add(noLarge("none could be grown"))
		}
		return err
	})
}

type growth struct {
	jury     *jury.Jury
	batch    *batch
	hasLarge bool
}

func (g *growth) run(ctx context.Context, samples []problem.Case) (err error) {
	j := g.jury
	if j.Validator == nil || len(samples) == 0 {
		return nil
	}
	j.Workspace.Progress("growing the largest inputs")
	texts := make([]string, len(samples))
	for i, c := range samples {
		if texts[i], err = c.Input.ReadAll(); err != nil {
			return err
		}
	}
	validation, err := j.StrictValidation(ctx, texts[len(texts)-1])
	growing, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	if err != nil {
		stop(err)
	}
	questions, bytes := 0, 0
	validate := func(input string) (bool, string) {
		if questions, bytes = questions+1, bytes+len(input); questions > 2000 || bytes > 300<<20 {
			stop(nil)
		}
		validity, said, err := validation(growing, input)
		if err != nil {
			stop(err)
		}
		return validity == problem.Valid, said
	}
	reshape.Grow(growing, texts, validate, func(grown reshape.Grown) {
		if !g.answer(ctx, grown) {
			stop(nil)
		}
	})
	if err := context.Cause(growing); err != nil && err != context.Canceled {
		g.batch.add(attempt{err: err, test: "some large inputs"})
	}
	return ctx.Err()
}

func (g *growth) answer(ctx context.Context, grown reshape.Grown) (goOn bool) {
	j, b := g.jury, g.batch
	a := attempt{test: fmt.Sprintf("a grown input of %d bytes", len(grown.Text))}
	if len(b.leftOut) >= 3 && grown.Large { // each may have cost the reference's whole time limit
		b.leftOut = append(b.leftOut, a.test)
		return true
	}
	a.Name, a.Input, a.Purpose = fmt.Sprint("largest-", len(b.Cases)+1), text.Of(grown.Text), grown.Description
	a.Source = problem.Source{Origin: problem.Grown, Owner: problem.Judge, Detail: "that the judge grew to " + grown.Description}
	a.Source.OpenEnded = grown.OpenEnded
	basis := note.Basis.About("growth", "the judge grew inputs to what %s allows, which may be more than the site gives",
		filepath.Base(j.Validator.Name))
	if j.Reference() != nil {
		basis.Text += "; " + filepath.Base(j.Reference().Name) + " answered them"
		a.Case, a.err = j.Answer(ctx, j.Reference(), a.Case)
	}
	a.Notes.Add(basis)
	if a.err == nil && grown.Short && grown.Large {
		b.Notes.Add(note.Gap.About(fmt.Sprintf("inputs past %d bytes (the validator allows more)", len(grown.Text)),
			"%s stops short of a limit that the validator states, at %d bytes", a.Name, len(grown.Text)))
	}
	g.hasLarge = g.hasLarge || a.err == nil && grown.Large
	return b.add(a)
}
