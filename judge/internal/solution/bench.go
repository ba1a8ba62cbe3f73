package solution

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// Times are the durations of some runs.
type Times []time.Duration

// Median returns the middle duration. There must be at least one.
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

// isIn reports whether the entrant has yet to fail.
func (e *entrant) isIn() bool { return !e.Ruling().IsFailure() }

// Race times some solutions on one case. They take turns, so that a noisy spell slows them all alike. The
// first is the baseline. If runs is 0, there are as many rounds as fit in about ten seconds.
func Race(ctx context.Context, solutions []*Solution, c problem.Case, runs int) (
	[]result.Entrant, error,
) {
	const warmUp, leastRounds, mostRounds = 0, 3, 30
	var field []*entrant
	for _, s := range solutions {
		field = append(field, &entrant{Entrant: result.Entrant{Summary: s.NewSummary()}, solution: s})
	}
	began := time.Now()
	for round := warmUp; ; round++ {
		hasSpareTime := runs == 0 && round <= mostRounds && time.Since(began) < 7*time.Second
		if round > cmp.Or(runs, leastRounds) && !hasSpareTime {
			return figures(field), nil
		}
		for _, e := range field {
			if !e.isIn() {
				continue
			}
			e.solution.Jury.Workspace.Progress(fmt.Sprintf("round %d: %s", round, e.File))
			if err := e.run(ctx, c, round != warmUp); err != nil {
				return nil, err
			}
		}
	}
}

func (e *entrant) run(ctx context.Context, c problem.Case, isTimed bool) error {
	o, err := e.solution.Grade(ctx, c)
	if err != nil {
		return err
	}
	e.Add(o)
	if isTimed && e.isIn() {
		e.cpu = append(e.cpu, o.Run.CPU)
		e.wall = append(e.wall, o.Run.Wall)
	}
	return nil
}

func figures(field []*entrant) (results []result.Entrant) {
	for _, e := range field {
		e.Runs = len(e.cpu)
		if e.isIn() {
			e.CPU = e.cpu.Median()
			e.MinCPU = slices.Min(e.cpu)
			e.MaxCPU = slices.Max(e.cpu)
			e.Wall = e.wall.Median()
			e.Ratio = float64(field[0].CPU) / float64(max(e.CPU, time.Microsecond))
		}
		results = append(results, e.Entrant)
	}
	return results
}
