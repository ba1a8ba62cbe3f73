// Package bench times solutions side by side on one case.
package bench

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"bojlocal/judge/internal/grade"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/verdict"
)

// An Entrant is one solution in a race. It drops out at its first failure.
type Entrant struct {
	Solution  *grade.Solution
	Failure   *grade.Outcome
	CPU, Wall Times // of the timed runs
	PeakBytes int64
}

// Times are the durations of some runs.
type Times []time.Duration

// Median needs at least one run.
func (t Times) Median() time.Duration {
	sorted := slices.Clone(t)
	slices.Sort(sorted)
	return (sorted[(len(t)-1)/2] + sorted[len(t)/2]) / 2
}

// Verdict is AC as long as the entrant is in the race.
func (e *Entrant) Verdict() verdict.Verdict {
	switch {
	case e.Solution.CompileError != "":
		return verdict.CE
	case e.Failure != nil:
		return e.Failure.Verdict
	}
	return verdict.AC
}

// Ratio says how many times as fast as the baseline e is, by median CPU time.
func (e *Entrant) Ratio(baseline *Entrant) float64 {
	if len(baseline.CPU) == 0 {
		return 0
	}
	return float64(baseline.CPU.Median()) / float64(max(e.CPU.Median(), time.Microsecond))
}

// Race has the entrants take turns, so that a noisy spell hits them all.
// With runs at 0 it has as many rounds as fit in about ten seconds.
func Race(ctx context.Context, field []*Entrant, c problem.Case, runs int, progress func(string)) error {
	const warmUp, leastRounds, mostRounds = 0, 3, 10
	began := time.Now()
	for round := warmUp; ; round++ {
		spareTime := runs == 0 && round <= mostRounds && time.Since(began) < 7*time.Second
		if round > cmp.Or(runs, leastRounds) && !spareTime {
			return nil
		}
		for _, e := range field {
			turns := 1
			if runs == 0 && len(e.Wall) > 0 && e.Wall[0] < 100*time.Millisecond {
				turns = 5 // short runs are noisier, and cheap to repeat
			}
			for ; turns > 0 && e.Verdict() == verdict.AC; turns-- {
				progress(fmt.Sprintf("round %d: %s", round, e.Solution.Name))
				if err := e.run(ctx, c, round != warmUp); err != nil {
					return err
				}
			}
		}
	}
}

func (e *Entrant) run(ctx context.Context, c problem.Case, timed bool) error {
	o, err := e.Solution.Grade(ctx, c)
	switch {
	case err != nil:
		return err
	case o.Verdict != verdict.AC:
		e.Failure = &o
	case timed:
		e.CPU = append(e.CPU, o.CPU)
		e.Wall = append(e.Wall, o.Wall)
		e.PeakBytes = max(e.PeakBytes, o.MemoryBytes)
	}
	return nil
}
