// Package solution takes a solution to its verdict.
//
//	solution.go  building it, and having the harness grade it
//	walk.go      the cases that it meets, in order; stress.go goes on from there, with shrink.go
//	review.go    making sure that a failure is its own, with evidence.go and hints.go
//	run.go       one run that the user asked to see
//	bench.go     a race
package solution

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// Rules are what the user asks for, over and above the problem.
type Rules struct {
	Limits         harness.Limits // where not zero, these hold with no allowance added
	Debug          bool           // build with warnings and sanitizers, and lift the limits
	SkipsSlowNotes bool           // a failure is not to wait for a build that could only add a note
}

// A Solution is a built source, and the jury that it faces.
type Solution struct {
	result.Submission
	Jury *jury.Jury

	source  lang.Source
	rules   Rules
	program lang.Built
	spareMB float64 // of the memory limit, which its collector is not told of
}

var debugLimits = harness.Limits{Time: 10 * time.Minute, MemoryMB: 4096}

// Build builds a solution to the jury's problem. A compile error is a result, not an error.
func Build(j *jury.Jury, source lang.Source, rules Rules) (*Solution, error) {
	allowed, limitNotes := j.LimitsFor(source.Language)
	const littleMB = 16 // static linking is slower, so it is not for every program
	purpose := lang.ForJudging
	if cmp.Or(rules.Limits.MemoryMB, allowed.MemoryMB) <= littleMB {
		purpose = lang.ForLittleMemory
	}
	if rules.Debug {
		allowed, purpose = debugLimits, lang.ForDebugging
	}
	if rules.Debug || rules.Limits.MemoryMB > 0 {
		limitNotes = nil
	}
	program, err := j.Workspace.Builder.Build(source, purpose)
	s := &Solution{Jury: j, source: source, rules: rules, program: program, Submission: result.Submission{
		Problem: j.Name, Title: j.Title, File: source.Name, Language: source.Language.Name,
		Limits: harness.Limits{
			Time:     cmp.Or(rules.Limits.Time, allowed.Time),
			MemoryMB: cmp.Or(rules.Limits.MemoryMB, allowed.MemoryMB),
		},
		Notes: j.Notes.With(program.Notes...).With(limitNotes...),
	}}
	var refusal *lang.CompileError
	if errors.As(err, &refusal) {
		s.CompileError = refusal.Output
		s.Notes.Add(s.hintsFor(harness.Graded{Finding: verdict.Finding{Verdict: verdict.CE}}, refusal.Output)...)
		return s, nil
	}
	if err == nil && rules.Debug {
		s.Warnings = program.Warnings()
	}
	return s, err
}

// Grade judges one case. An error is never the solution's fault.
func (s *Solution) Grade(ctx context.Context, c problem.Case) (result.Outcome, error) {
	o, err := s.attempt(ctx, c)
	if err != nil {
		return o, err
	}
	return s.review(ctx, o)
}

// GradeAll judges the cases, and hands their outcomes to each, in order, until that returns false.
// Runs side by side slow one another, so a TLE among them is run again on its own.
func (s *Solution) GradeAll(ctx context.Context, cases []problem.Case, jobs int, each func(result.Outcome) bool) error {
	var reviewErr error
	done, goOn, isRerun := 0, true, false
	for goOn && done < len(cases) {
		group, width := nextGroup(cases[done:], jobs)
		if isRerun {
			group, width = group[:1], 1
		}
		first := done
		attempt := func(ctx context.Context, i int) (result.Outcome, error) {
			s.Jury.Workspace.Progress(fmt.Sprintf("case %d of %d: %s", first+i+1, len(cases), group[i].Name))
			return s.attempt(ctx, group[i])
		}
		err := harness.InOrder(ctx, width, len(group), attempt, func(o result.Outcome) bool {
			if isRerun && !o.Failed() {
				o.Notes.Add(note.Caveat.About("time limit", "an input took too long beside other runs, "+
					"but passed on its own: the solution is near the time limit"))
			}
			isRerun = o.Verdict == verdict.TLE && min(width, len(group)) > 1
			if isRerun {
				return false
			}
			o, reviewErr = s.review(ctx, o)
			done, goOn = done+1, reviewErr == nil && each(o)
			return goOn
		})
		if err != nil {
			return err
		}
	}
	return reviewErr
}

// nextGroup returns the first few cases, and how many of them may run side by side.
func nextGroup(cases []problem.Case, jobs int) (group []problem.Case, width int) {
	const smallBytes, mostJobs = 64 << 10, 4 // each job may take a whole memory limit
	runsAlone := func(c problem.Case) bool { return c.Stage != problem.GeneratedStage || c.Input.SizeBytes > smallBytes }
	if jobs > 0 {
		return cases, jobs
	}
	if i := slices.IndexFunc(cases, runsAlone); i >= 0 {
		cases = cases[:max(i, 1)]
	}
	return cases, min(runtime.NumCPU()+1, mostJobs) // one more than the cores, as a job also waits for its files
}

// attempt runs the solution on one case, with no review.
func (s *Solution) attempt(ctx context.Context, c problem.Case) (result.Outcome, error) {
	c.RunOn = c.Stage == problem.LargestStage
	program := s.program.Within(s.Limits.MemoryMB - s.spareMB)
	graded, err := s.Jury.Workspace.Harness.Grade(ctx, program, c.Test, s.Limits, s.Jury)
	o := result.Outcome{Graded: graded, Case: c, Cause: s.program.Cause(graded.Stderr, graded.Failed()), Notes: c.Notes}
	if o.Left != "" && o.Verdict != verdict.RE {
		o.Notes.Add(note.Caveat.About("file", "it wrote the file %s; on the site, that is a runtime error", o.Left))
	}
	switch o.Overtime {
	case verdict.TLE:
		o.Reason += ", and twice that is not enough"
	case verdict.AC, verdict.Unchecked:
		o.Reason += fmt.Sprintf(": it needs %.2f s", o.CPU.Seconds())
	case verdict.WA, verdict.PE, verdict.RE:
		o.Reason += fmt.Sprintf(", and with twice that it gets %s", o.Overtime)
	}
	return o, err
}
