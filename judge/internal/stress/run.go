package stress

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

// A Plan bounds a search.
type Plan struct {
	Seed       int64
	MaxInputs  int           // 0 is no limit
	SearchTime time.Duration // 0 is the default
}

// A Result is what a search found.
type Result struct {
	Seed        int64
	Tried       int
	Interrupted bool
	Failure     *grade.Outcome
}

// Run searches for the smallest input that a solution fails.
func Run(ctx context.Context, solution *grade.Solution, plan Plan, progress func(string)) (Result, error) {
	jury, found := solution.Jury, Result{Seed: plan.Seed}
	search := Search{MaxInputs: plan.MaxInputs, SearchTime: cmp.Or(plan.SearchTime, 10*time.Second), ShrinkTime: 20 * time.Second}
	if plan.MaxInputs > 0 && plan.SearchTime == 0 {
		search.SearchTime = 24 * time.Hour
	}
	var fixed []problem.Case
	if jury.Generators[0].Sampled {
		fixed = slices.DeleteFunc(slices.Clone(jury.Cases), func(c problem.Case) bool { return c.Input.Path != "" || c.Name == "n-15" })
		slices.SortStableFunc(fixed, func(a, b problem.Case) int { return len(a.Input.Text) - len(b.Input.Text) })
	}
	search.Next = func(round int) (string, error) {
		if round < len(fixed) {
			return fixed[round].Input.Text, nil
		}
		return jury.Generate(ctx, jury.Generators[0], plan.Seed+int64(round-len(fixed)))
	}
	search.Simpler = jury.Simpler
	search.Valid = func(input string) bool { _, err := jury.Validator.Func(input); return err == nil }
	var latest grade.Outcome
	search.Try = func(input string) (verdict.Verdict, error) {
		progress(fmt.Sprintf("%d inputs tried", search.Tried))
		want, err := jury.Answer(ctx, input)
		if err == nil {
			latest, err = solution.Grade(ctx, problem.Case{Input: problem.Text(input), Answer: problem.Text(want)})
		}
		return latest.Verdict, err
	}
	search.Improved = func() {
		failure := latest
		found.Failure = &failure
	}
	err := search.Run()
	found.Tried, found.Interrupted = search.Tried, ctx.Err() != nil
	return found, err
}
