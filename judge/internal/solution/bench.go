package solution

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// Times are the durations of some runs.
type Times []time.Duration

// Median needs at least one run.
func (t Times) Median() time.Duration {
	sorted := slices.Clone(t)
	slices.Sort(sorted)
	return (sorted[(len(t)-1)/2] + sorted[len(t)/2]) / 2
}

type entrant struct {
	result.Entrant
	solution  *Solution
	cpu, wall Times // of the timed runs
}

// Race has the solutions take turns, so that a noisy spell hits them all. The first is the baseline.
// With runs at 0 it has as many rounds as fit in about ten seconds.
func Race(ctx context.Context, solutions []*Solution, c problem.Case, runs int) ([]result.Entrant, error) {
	const warmUp, leastRounds, mostRounds = 0, 3, 30
	var field []*entrant
	for _, s := range solutions {
		field = append(field, &entrant{Entrant: result.Entrant{Submission: &s.Submission, Verdict: s.FirstVerdict()}, solution: s})
	}
	for round, began := warmUp, time.Now(); ; round++ {
		spareTime := runs == 0 && round <= mostRounds && time.Since(began) < 7*time.Second
		if round > cmp.Or(runs, leastRounds) && !spareTime {
			return figures(field), nil
		}
		for _, e := range field {
			if e.Verdict != verdict.AC {
				continue
			}
			e.solution.Jury.Workspace.Progress(fmt.Sprintf("round %d: %s", round, e.File))
			if err := e.run(ctx, c, round != warmUp); err != nil {
				return nil, err
			}
		}
	}
}

func (e *entrant) run(ctx context.Context, c problem.Case, timed bool) error {
	o, err := e.solution.Grade(ctx, c)
	if o.Failed() {
		e.Verdict, e.Failure = o.Verdict, &o
	} else if timed {
		e.cpu, e.wall = append(e.cpu, o.CPU), append(e.wall, o.Wall)
		e.PeakBytes = max(e.PeakBytes, o.MemoryBytes)
	}
	return err
}

func figures(field []*entrant) (results []result.Entrant) {
	for _, e := range field {
		if e.Runs = len(e.cpu); e.Verdict == verdict.AC {
			e.CPU, e.MinCPU, e.MaxCPU, e.Wall = e.cpu.Median(), slices.Min(e.cpu), slices.Max(e.cpu), e.wall.Median()
			e.Ratio = float64(field[0].CPU) / float64(max(e.CPU, time.Microsecond))
		}
		results = append(results, e.Entrant)
	}
	return results
}
