package cases

import (
	"cmp"
	"context"
	"fmt"

	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/cases/reshape"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
)

// grow makes the corners, or the largest inputs, from earlier cases with the validator's help.
func (s *Suite) grow(ctx context.Context, b Batch) ([]problem.Case, error) {
	from := []Batch{Stored, Unanswered, FirstSeeds}
	if b == Grown {
		from = append(from, Singles)
	}
	earlier, err := s.cases(ctx, from...)
	if err != nil || largestBytes(earlier) == 0 {
		return nil, err
	}
	if !s.jury.Grows {
		if b == Grown && s.jury.Validator == nil && s.jury.Generates {
			s.Notes.Add(noLargeInput(earlier, "there is no validator"))
		}
		return nil, nil
	}
	fill := func(ctx context.Context, f *folder) error {
		if b == Corners {
			g := growth{jury: s.jury, folder: f, origin: problem.Corner, name: "smallest"}
			return g.run(ctx, earlier, reshape.Corners)
		}
		g := growth{jury: s.jury, folder: f, origin: problem.Grown, name: "largest"}
		return g.runToLimits(ctx, earlier)
	}
	return s.follow(ctx, recipe{batch: b, from: earlier, fill: fill})
}

func largestBytes(cases []problem.Case) (most int64) {
	for _, c := range cases {
		most = max(most, c.Input.SizeBytes)
	}
	return most
}

func noLargeInput(earlier []problem.Case, why string) note.Note {
	subject := fmt.Sprintf("inputs over %d bytes (%s)", largestBytes(earlier), why)
	return note.NotTested.About(subject, "no large input was tried, as %s; the largest has %d bytes", why, largestBytes(earlier))
}

func shortfallNote(s reshape.Shortfall) note.Note {
	size := cmp.Or(s.Name, "a size")
	if s.IsLength {
		size = "a length of " + cmp.Or(s.Name, "a word")
	}
	subject := fmt.Sprintf("%s above %d (the validator allows %d)", size, s.Reached, s.Limit)
	return note.NotTested.About(subject, "no input has %s", subject)
}

// A grower makes inputs, as reshape.Corners does.
type grower func(ctx context.Context, samples []string, validate reshape.Validator, yield reshape.Yield)

// A growth is the making of one batch by a grower.
type growth struct {
	jury     *jury.Jury
	folder   *folder
	origin   problem.Origin
	name     string // the start of each case's name
	hasLarge bool
}

// runToLimits grows the largest inputs, and notes the sizes that no case reaches.
func (g *growth) runToLimits(ctx context.Context, earlier []problem.Case) error {
	const largeBytes = 16 << 10
	var shortfalls []reshape.Shortfall
	err := g.run(ctx, earlier, func(ctx context.Context, samples []string, validate reshape.Validator, yield reshape.Yield) {
		shortfalls = reshape.Grow(ctx, samples, validate, yield)
	})
	if largestBytes(earlier) > reshape.MaxBytes { // Grow has not seen that input, which may reach any limit
		return err
	}
	for _, s := range shortfalls {
		g.folder.Notes.Add(shortfallNote(s))
	}
	if shortfalls == nil && !g.hasLarge && largestBytes(earlier) < largeBytes {
		g.folder.Notes.Add(noLargeInput(earlier, "none could be grown"))
	}
	return err
}

func (g *growth) run(ctx context.Context, earlier []problem.Case, grow grower) error {
	samples, err := textsOf(earlier, reshape.MaxBytes)
	if err != nil || len(samples) == 0 || !g.jury.CanValidate() {
		return err
	}
	return withValidator(ctx, g.jury, samples, g.folder, g.name, func(asking context.Context, validate reshape.Validator) {
		growing, stop := context.WithCancel(asking)
		defer stop()
		grow(growing, samples, validate, func(grown reshape.Grown) bool {
			c := g.answer(ctx, grown)
			if !g.folder.add(c) {
				stop()
			}
			g.hasLarge = g.hasLarge || grown.Large && c.err != errUnwanted // any other error has a note of its own
			return c.err == nil
		})
	})
}

// answer has the references answer an input.
func (g *growth) answer(ctx context.Context, grown reshape.Grown) candidate {
	// Where the judge chooses the number of tests, it also chooses the size of the output. The time that it
	// takes to print a huge output could then decide the verdict.
	const mostOpenAnswerBytes = 1 << 20

	c := candidate{Case: g.caseOf(grown), title: fmt.Sprintf("an input of %d bytes that the judge made", len(grown.Text))}
	if len(g.folder.leftOut) >= mostLeftOut && grown.Large {
		c.err = g.folder.firstWhy
		return c
	}
	c.Case, c.err = g.jury.Answer(ctx, c.Case)
	if grown.OpenEnded && c.Answer != nil && c.Answer.SizeBytes > mostOpenAnswerBytes {
		c.err = errUnwanted
	}
	return c
}

func (g *growth) caseOf(grown reshape.Grown) problem.Case {
	return problem.Case{
		Test: harness.Test{
			Name:  fmt.Sprint(g.name, "-", len(g.folder.Cases)+1),
			Input: text.Of(grown.Text),
		},
		Origin:      g.origin,
		Purpose:     grown.Description,
		Detail:      "that the judge made to have " + grown.Description,
		HasOpenSize: grown.OpenEnded,
	}
}
