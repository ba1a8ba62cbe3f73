package cases

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/cases/reshape"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
)

// samples returns the cases of some parts that are small enough to learn a format from, and the size of the largest of all.
func (s *Suite) samples(ctx context.Context, parts ...Part) (samples []problem.Case, largestBytes int64, err error) {
	const mostBytes = 1 << 20
	samples, err = s.Cases(ctx, parts...)
	for _, c := range samples {
		largestBytes = max(largestBytes, c.Input.SizeBytes)
	}
	return slices.DeleteFunc(samples, func(c problem.Case) bool { return c.Input.SizeBytes > mostBytes }), largestBytes, err
}

// corners makes the smallest inputs that the validator allows.
func (s *Suite) corners(ctx context.Context) ([]problem.Case, error) {
	samples, largestBytes, err := s.samples(ctx, Stored, Unanswered, Seeded)
	if err != nil || largestBytes == 0 || !s.jury.Grows {
		return nil, err
	}
	r := recipe{name: fmt.Sprint("smallest within ", s.jury.Limits), from: samples}
	return s.cached(r, func(j *jury.Jury, b *batch) error {
		g := growth{jury: j, batch: b, name: "smallest"}
		return g.run(ctx, samples, reshape.Corners)
	})
}

// grow makes inputs at the problem's limits, from the other cases and with the validator's help.
func (s *Suite) grow(ctx context.Context) ([]problem.Case, error) {
	samples, largestBytes, err := s.samples(ctx, Stored, Unanswered, Seeded, Single)
	noLarge := func(why string) note.Note {
		subject := fmt.Sprintf("inputs past %d bytes (%s)", largestBytes, why)
		return note.Gap.About(subject, "no large input was tried, as %s; the largest has %d bytes", why, largestBytes)
	}
	if s.jury.Validator == nil && s.jury.Generates && largestBytes > 0 {
		s.Notes.Add(noLarge("there is no validator"))
	}
	if err != nil || largestBytes == 0 || !s.jury.Grows {
		return nil, err
	}
	r := recipe{name: fmt.Sprint("largest within ", s.jury.Limits), from: samples}
	return s.cached(r, func(j *jury.Jury, b *batch) error {
		g := growth{jury: j, batch: b, name: "largest"}
		err := g.run(ctx, samples, reshape.Grow)
		if !g.hasLarge {
			b.Notes.Add(noLarge("none could be grown"))
		}
		return err
	})
}

// A grower is reshape.Grow or reshape.Corners.
type grower func(ctx context.Context, samples []string, validate reshape.Validator, yield func(reshape.Grown)) bool

type growth struct {
	jury     *jury.Jury
	batch    *batch
	name     string // what its cases are called
	hasLarge bool
}

func (g *growth) run(ctx context.Context, samples []problem.Case, grow grower) (err error) {
	j := g.jury
	if j.Validator == nil || len(samples) == 0 {
		return nil
	}
	j.Workspace.Progress("making the " + g.name + " inputs")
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
	validate := func(input string) (bool, string) {
		validity, said, err := validation(growing, input)
		if err != nil {
			stop(err)
		}
		return validity == problem.Valid, said
	}
	finished := grow(growing, texts, validate, func(grown reshape.Grown) {
		if !g.answer(ctx, grown) {
			stop(nil)
		}
	})
	if err := context.Cause(growing); err != nil && err != context.Canceled {
		g.batch.add(attempt{err: err, test: "some of the " + g.name + " inputs"})
	} else if !finished {
		g.batch.Notes.Add(note.Gap.About("some kinds of the "+g.name+" inputs",
			"making the %s inputs took as many questions to the validator as it may, so some kinds are missing", g.name))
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
	a.Name, a.Input, a.Purpose = fmt.Sprint(g.name, "-", len(b.Cases)+1), text.Of(grown.Text), grown.Description
	a.From = problem.Provenance{Origin: problem.Grown, Owner: problem.Judge, Detail: "that the judge grew to " + grown.Description}
	a.From.OpenEnded = grown.OpenEnded
	basis := note.Basis.About("growth", "the judge grew inputs to what %s allows, which may be more than the site gives",
		filepath.Base(j.Validator.Name))
	if j.Reference() != nil {
		basis.Text += "; " + filepath.Base(j.Reference().Name) + " answered them"
		a.Case, a.err = j.Answer(ctx, j.Reference(), a.Case)
	}
	// Where the number of tests is our own choice, so is the size of the output; and printing it could decide the verdict.
	const mostOpenAnswerBytes = 1 << 20
	if grown.OpenEnded && a.Answer != nil && a.Answer.SizeBytes > mostOpenAnswerBytes {
		j.Workspace.Release(a.Answer)
		return true
	}
	a.Notes.Add(basis)
	if a.err == nil && grown.Short && grown.Large {
		b.Notes.Add(note.Gap.About(fmt.Sprintf("inputs past %d bytes (the validator allows more)", len(grown.Text)),
			"%s stops short of a limit that the validator states, at %d bytes", a.Name, len(grown.Text)))
	}
	g.hasLarge = g.hasLarge || a.err == nil && grown.Large
	return b.add(a)
}
