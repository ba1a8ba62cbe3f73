package suite

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"bojlocal/judge/internal/jury"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/reshape"
	"bojlocal/judge/internal/text"
)

// growTime leaves the reference a moment, within ten seconds, to answer the last input.
const growTime = 8 * time.Second

// grow makes inputs at the problem's limits, from the other cases and with the validator's help.
func (s *Suite) grow(ctx context.Context) ([]problem.Case, error) {
	j := s.jury
	samples, err := s.Cases(ctx, Stored, Unanswered, Seeded, Single)
	var largestBytes int64
	for _, c := range samples {
		largestBytes = max(largestBytes, c.Input.SizeBytes)
	}
	noLarge := func(why string) note.Note {
		return note.Gap.About("large inputs", "no large input was tried, as %s; the largest has %d bytes", why, largestBytes)
	}
	switch {
	case err != nil || largestBytes == 0 || !j.Grows && (j.Validator != nil || !j.Generates):
		return nil, err
	case j.Validator == nil || j.Reference() == nil:
		s.Notes.Add(noLarge("growing one takes a validator and a reference"))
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
	if j.Validator == nil || j.Reference() == nil { // it did not build
		return nil
	}
	j.Workspace.Progress("growing the largest inputs")
	texts := make([]string, len(samples))
	for i, c := range samples {
		if texts[i], err = c.Input.ReadAll(); err != nil {
			return err
		}
	}
	growing, stop := context.WithTimeout(ctx, growTime)
	defer stop()
	validate := func(input string) (bool, string) {
		validity, said, askErr := j.Validate(growing, text.Of(input))
		if askErr != nil && growing.Err() == nil {
			err = askErr
			stop()
		}
		return validity == problem.Valid, said
	}
	var inputs []reshape.Grown
	reshape.Grow(growing, texts, validate, func(grown reshape.Grown) { inputs = append(inputs, grown) })
	if errors.Is(growing.Err(), context.DeadlineExceeded) {
		g.batch.Notes.Add(note.Gap.About("some large inputs",
			"growing the largest inputs took its whole %g s, so some kinds are missing", growTime.Seconds()))
	}
	for _, grown := range inputs {
		if err == nil && !g.answer(ctx, grown) {
			break
		}
	}
	return errors.Join(err, ctx.Err())
}

func (g *growth) answer(ctx context.Context, grown reshape.Grown) (goOn bool) {
	j, b := g.jury, g.batch
	if len(b.leftOut) >= 3 && grown.Large {
		return true // each has cost the reference's whole time limit
	}
	c := problem.Case{
		Purpose: grown.Description,
		Source:  problem.Source{Origin: problem.Grown, Owner: problem.Judge},
	}
	c.Source.Detail = "that the judge grew to " + grown.Description
	c.Name, c.Input = fmt.Sprint("largest-", len(b.Cases)+1), text.Of(grown.Text)
	c.Notes.Add(note.Basis.About("growth", "the judge grew inputs to what %s allows, which may be more than the site gives; "+
		"%s answered them", filepath.Base(j.Validator.Name), filepath.Base(j.Reference().Name)))
	c, err := j.Answer(ctx, j.Reference(), c)
	if err != nil {
		c.Name = fmt.Sprintf("a grown input of %d bytes", len(grown.Text))
	} else if grown.Short && grown.Large {
		b.Notes.Add(note.Gap.About("the very largest sizes",
			"%s stops short of a limit that the validator states, at %d bytes", c.Name, len(grown.Text)))
	}
	g.hasLarge = g.hasLarge || err == nil && grown.Large
	return b.add(attempt{c, err})
}
