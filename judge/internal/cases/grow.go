package cases

import (
	"context"
	"fmt"
	"strings"

	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/cases/reshape"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
)

// grow makes the corners, or inputs at the problem's limits, from earlier cases and with the validator's help.
func (s *Suite) grow(ctx context.Context, part Part) ([]problem.Case, error) {
	g, from := growth{name: "smallest"}, []Part{Stored, Unanswered, FirstSeeds}
	if part == Grown {
		g.name, from = "largest", append(from, Single)
	}
	earlier, err := s.cases(ctx, from...)
	for _, c := range earlier {
		g.largestBytes = max(g.largestBytes, c.Input.SizeBytes)
	}
	if part == Grown && s.jury.Validator == nil && s.jury.Generates && g.largestBytes > 0 {
		s.Notes.Add(g.noLarge("there is no validator"))
	}
	if err != nil || g.largestBytes == 0 || !s.jury.Grows {
		return nil, err
	}
	r := recipe{name: fmt.Sprint(g.name, " within ", s.jury.Limits), from: earlier}
	return s.cached(r, func(j *jury.Jury, b *batch) error {
		g.jury, g.batch = j, b
		if part == Corners {
			return g.run(ctx, earlier, reshape.Corners)
		}
		err := g.run(ctx, earlier, g.growAndMeasure)
		if !g.hasLarge {
			b.Notes.Add(g.noLarge("none could be grown"))
		}
		return err
	})
}

func (g *growth) noLarge(why string) note.Note {
	subject := fmt.Sprintf("inputs past %d bytes (%s)", g.largestBytes, why)
	return note.Gap.About(subject, "no large input was tried, as %s; the largest has %d bytes", why, g.largestBytes)
}

// A grower makes inputs, as reshape.Corners does.
type grower func(ctx context.Context, samples []string, validate reshape.Validator, yield func(reshape.Grown)) bool

type growth struct {
	jury         *jury.Jury
	batch        *batch
	name         string // what its cases are called
	largestBytes int64  // of the earlier cases
	hasLarge     bool
	firstLines   []string // of the inputs so far
}

func (g *growth) growAndMeasure(ctx context.Context, samples []string, validate reshape.Validator,
	yield func(reshape.Grown)) bool {
	finished := reshape.Grow(ctx, samples, validate, yield)
	for _, short := range reshape.Shortfalls(ctx, g.firstLines, validate) {
		size := fmt.Sprintf("a size past %d in the first line (the validator allows %d)", short.Reached, short.Limit)
		g.batch.Notes.Add(note.Gap.About(size, "no input has %s", size))
	}
	return finished
}

func (g *growth) keepFirstLine(input text.Content) {
	start, _ := input.Excerpt(0)
	g.firstLines = append(g.firstLines, strings.Split(start, "\n")[0])
}

func (g *growth) run(ctx context.Context, earlier []problem.Case, grow grower) error {
	const mostSampleBytes = 1 << 20 // to learn a format from
	j := g.jury
	var texts []string
	for _, c := range earlier {
		g.keepFirstLine(c.Input)
		if c.Input.SizeBytes <= mostSampleBytes {
			whole, err := c.Input.ReadAll()
			if err != nil {
				return err
			}
			texts = append(texts, whole)
		}
	}
	if j.Validator == nil || len(texts) == 0 {
		return nil
	}
	j.Workspace.Progress("making the " + g.name + " inputs")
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
	if j.Reference() != nil {
		a.Case, a.err = j.Answer(ctx, j.Reference(), a.Case)
	}
	// Where the number of tests is our own choice, so is the size of the output; and printing it could decide the verdict.
	const mostOpenAnswerBytes = 1 << 20
	if grown.OpenEnded && a.Answer != nil && a.Answer.SizeBytes > mostOpenAnswerBytes {
		j.Workspace.Release(a.Answer)
		return true
	}
	if grown.Short {
		b.Notes.Add(note.Gap.About(fmt.Sprintf("inputs past %d bytes (the validator allows more)", len(grown.Text)),
			"the grown inputs stop short of a limit that the validator states, at %d bytes", len(grown.Text)))
	}
	if a.err == nil {
		g.hasLarge = g.hasLarge || grown.Large
		g.keepFirstLine(a.Input)
	}
	return b.add(a)
}
