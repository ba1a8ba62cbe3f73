package suite

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"bojlocal/judge/internal/grade"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/reshape"
)

// growTime leaves the reference a moment, within ten seconds, to answer the last input.
const growTime = 8 * time.Second

// AddLargest adds inputs at the problem's limits, grown from the cases so far with the validator's help.
func (s *Suite) AddLargest(ctx context.Context) error {
	j, small := s.jury, slices.Clone(s.Cases)
	hasValidator := j.Validator != nil && !j.Validator.Sampled
	var largestBytes int64
	for _, c := range small {
		largestBytes = max(largestBytes, c.Input.SizeBytes)
	}
	if hasValidator && j.Reference() != nil && largestBytes > 0 {
		const mostSeedBytes = 1 << 20
		seeds := slices.DeleteFunc(slices.Clone(small),
			func(c problem.Case) bool { return c.Input.SizeBytes > mostSeedBytes })
		recipe, programs := fmt.Sprint("largest within ", j.Limits), []*problem.Program{j.Validator, j.Reference()}
		fill := func(b *batch) error { return s.grow(ctx, seeds, b) }
		if err := s.addBatch(ctx, recipe, programs, seeds, fill); err != nil {
			return err
		}
	}
	if !s.hasLarge && largestBytes > 0 && (hasValidator || j.Validator == nil && len(s.freshGenerators()) > 0) {
		why := "none could be grown"
		if j.Validator == nil || j.Reference() == nil {
			why = "growing one takes a validator and a reference"
		}
		s.Notes = append(s.Notes, fmt.Sprintf("no large input was tried, as %s; the largest has %d bytes", why, largestBytes))
	}
	return nil
}

// grow has the reference answer each input while the next one is grown.
func (s *Suite) grow(ctx context.Context, seeds []problem.Case, b *batch) error {
	j := s.jury
	if j.Validator == nil || j.Reference() == nil { // it did not build
		return nil
	}
	j.Workspace.Progress("growing the largest inputs")
	var samples []string
	for _, c := range seeds {
		sample, err := c.Input.ReadAll()
		if err != nil {
			return err
		}
		samples = append(samples, sample)
	}
	growing, stop := context.WithTimeout(ctx, s.growTime)
	defer stop()
	inputs := make(chan reshape.Grown, 16)
	var failure error
	var ranOutOfTime bool
	go func() {
		defer close(inputs)
		reshape.Grow(growing, samples, func(input string) (bool, string) {
			validity, said, err := j.Validate(growing, input)
			if err != nil && growing.Err() == nil {
				failure = err
				stop()
			}
			return validity == problem.Valid, said
		}, func(grown reshape.Grown) { inputs <- grown })
		ranOutOfTime = errors.Is(growing.Err(), context.DeadlineExceeded)
	}()
	var err error
	for grown := range inputs {
		if err == nil {
			err = s.answerGrown(ctx, grown, b)
		}
	}
	if ranOutOfTime {
		b.Notes = append(b.Notes, fmt.Sprintf("growing the largest inputs took its whole %g s, so some kinds are missing",
			s.growTime.Seconds()))
	}
	return errors.Join(err, failure, ctx.Err())
}

func (s *Suite) answerGrown(ctx context.Context, grown reshape.Grown, b *batch) error {
	j := s.jury
	if len(b.LeftOut) >= 3 && grown.Large {
		return nil // each has cost the reference's whole time limit
	}
	c := problem.Case{
		Name:    fmt.Sprint("largest-", len(b.Cases)+1),
		Purpose: grown.Description,
		Origin:  "that the judge grew to " + grown.Description,
		Grown:   true,
		Input:   problem.Text(grown.Text),
		Note: fmt.Sprintf("the judge grew inputs to what %s allows, which may be more than the site gives; %s answered them",
			filepath.Base(j.Validator.Name), filepath.Base(j.Reference().Name)),
	}
	c, err := j.Answer(ctx, c, grown.Text)
	if grade.FaultIn(err) != nil {
		c.Name = fmt.Sprintf("a grown input of %d bytes", len(grown.Text))
		b.add(attempt{c, err})
		return nil
	}
	if err != nil {
		return err
	}
	b.add(attempt{Case: c})
	b.HasLarge = b.HasLarge || grown.Large
	if grown.Short && grown.Large {
		b.Notes = append(b.Notes, fmt.Sprintf("%s stops short of a limit that the validator states, at %d bytes",
			c.Name, len(grown.Text)))
	}
	return nil
}
