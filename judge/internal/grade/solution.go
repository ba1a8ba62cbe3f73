package grade

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"time"

	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/runner"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

// Rules are what the user asks for, over and above the problem.
type Rules struct {
	Language *lang.Language // preferred for the files that it reads
	Limits   problem.Limits // where not zero, these hold with no allowance added
	Jobs     int            // cases to run side by side
	All      bool           // go on after a case that breaks a limit
}

// A Solution is a built source, and what it is held to.
type Solution struct {
	Name         string
	Language     *lang.Language
	Limits       problem.Limits
	Jury         *Jury
	CompileError string // if not empty, the solution cannot run
	Notes        []string

	rules   Rules
	program lang.Program
}

// Build builds a solution to the jury's problem. A compile error is a result, not an error.
func (j *Jury) Build(source lang.Source, rules Rules) (*Solution, error) {
	allowed := source.Language.Allow(j.Limits)
	s := &Solution{Name: source.Name, Language: source.Language, Jury: j, rules: rules}
	s.Limits.Time = cmp.Or(rules.Limits.Time, allowed.Time)
	s.Limits.MemoryMB = cmp.Or(rules.Limits.MemoryMB, allowed.MemoryMB)

	var err error
	j.workspace.Progress("compiling " + source.Name)
	s.program, err = j.workspace.builder.Build(source)
	s.Notes = s.program.Notes
	var refusal *lang.CompileError
	if errors.As(err, &refusal) {
		s.CompileError = refusal.Output
		return s, nil
	}
	return s, err
}

// An Outcome is what came of one case. It is small whatever the case's size.
type Outcome struct {
	problem.Case
	verdict.Finding
	runner.Usage
	Stderr    string // its last lines
	Want, Got string // excerpts, for a failure
	Output    string // its first megabyte, for a failure
}

// Grade judges one case. An error is never the solution's fault.
func (s *Solution) Grade(ctx context.Context, c problem.Case) (Outcome, error) {
	o, err := s.attempt(ctx, c)
	if err != nil || o.Verdict == verdict.AC || o.Verdict.OverLimit() {
		return o, err
	}
	// Blank lines around an input are data in a few problems, and a slip in the rest.
	if trimmed, ok := c.Input.Trimmed(); ok {
		c.Input = trimmed
		return s.attempt(ctx, c)
	}
	return o, nil
}

func (s *Solution) limitsFor(c problem.Case) runner.Limits {
	limits := runLimits(s.Limits)
	limits.OutputBytes = max(limits.OutputBytes, 2*c.Answer.SizeBytes)
	jobsPerCore := 1 + max(s.rules.Jobs-1, 0)/runtime.NumCPU()
	limits.Wall *= time.Duration(jobsPerCore)
	return limits
}

// attempt runs the solution once.
func (s *Solution) attempt(ctx context.Context, c problem.Case) (Outcome, error) {
	input, limits := c.Input.Open(), s.limitsFor(c)
	defer input.Close()
	run, err := s.Jury.workspace.pool.Run(ctx, s.program.Command(s.Limits.MemoryMB), input, limits)
	if err != nil {
		return Outcome{}, err
	}
	defer run.Close()
	if run.Exceeded == 0 && s.program.RanOutOfHeap(run.Result) {
		run.Exceeded = runner.Memory
	}
	o := Outcome{Case: c, Finding: verdict.OfRun(run.Result, limits), Usage: run.Usage}
	if o.Verdict == verdict.AC {
		o.Finding, err = s.Jury.check(ctx, c, text.Plain(run.Stdout()))
	}
	if err != nil || o.Verdict == verdict.AC {
		return o, err
	}
	o.Stderr = text.Tail(s.program.Rename(run.Stderr, s.Name))
	o.Want, _ = c.Answer.Excerpt(o.WantOffset)
	o.Got, _ = text.Excerpt(text.Plain(run.Stdout()), o.GotOffset)
	o.Output, err = run.Text(1 << 20)
	return o, err
}
