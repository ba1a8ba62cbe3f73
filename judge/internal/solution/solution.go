// Package solution takes a solution to its verdict.
//
// The function rule, in grade.go, handles one case: it gives a failed run a fair second try
// (rerun.go), gathers the evidence (examine.go and references.go), and has package ruling decide.
// judging.go says which cases run, and package result sums them up. Then shrink.go makes a failure
// smaller, and hints.go and diagnose.go look for its cause.
//
// The other commands handle their cases in the same way: see stress.go, run.go and bench.go.
package solution

import (
	"cmp"
	"context"
	"errors"
	"time"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution/result"
)

// Rules are what the user asks for, over and above the problem.
type Rules struct {
	Limits harness.Limits // where not zero, these hold with no allowance added
	Debug  bool           // build with warnings and sanitizers, and lift the limits
	IsFree bool           // the solution is not confined to its folder
}

// A grader runs a program on a test. It is the harness, except in tests.
type grader interface {
	Grade(context.Context, harness.Program, harness.Test, harness.Limits, harness.Checker) (harness.Graded, error)
}

// A Solution is a built source, and the jury that it faces.
type Solution struct {
	result.Submission
	Jury *jury.Jury

	grader   grader
	source   lang.Source
	rules    Rules
	program  lang.Built
	sureTime time.Duration // if not 0, any time past this is extra time that the problem may not give
	spareMB  float64       // the part of the memory limit that the garbage collector may not use

	shrunkFrom ruling.Ruling // on the input that any shrunk input began with
	idleRuns   *cache.Memo[harness.Limits, harness.Graded]
}

var debugLimits = harness.Limits{Time: 10 * time.Minute, MemoryMB: 4096}

// Build builds a solution to the jury's problem. A compile error is a result, not an error.
func Build(j *jury.Jury, source lang.Source, rules Rules) (*Solution, error) {
	const littleMB = 16 // static linking is slower, so it is not for every program
	limits, limitNotes := rules.limitsFor(j, source.Language)
	purpose := lang.ForJudging
	if rules.Debug {
		purpose = lang.ForDebugging
	} else if limits.MemoryMB <= littleMB {
		purpose = lang.ForLittleMemory
	}
	program, err := j.Workspace.Builder.Build(source, purpose)
	source.Language = cmp.Or(program.Dialect, source.Language)
	s := &Solution{Jury: j, grader: j.Workspace.Harness, source: source, rules: rules, program: program}
	s.idleRuns = new(cache.Memo[harness.Limits, harness.Graded])
	s.Submission = result.Submission{
		Problem:        j.Name,
		Title:          j.Title,
		HomeCollection: j.HomeCollection,
		File:           source.Name,
		Language:       source.Language.Name,
		IsOtherDialect: program.Dialect != nil,
		Defaulted:      rules.defaulted(j.Defaulted),
		Limits:         limits,
		Notes:          j.Notes.With(program.Notes...).With(limitNotes...),
	}
	if !rules.Debug && rules.Limits.Time == 0 {
		s.sureTime = j.SureTime(source.Language)
	}
	var refusal *lang.CompileError
	if errors.As(err, &refusal) {
		s.CompileError = refusal.Output
		refused := harness.Graded{Finding: verdict.Finding{Verdict: verdict.CE}}
		s.Notes.Add(s.hintsFor(refused, refusal.Output)...)
		return s, nil
	}
	if err == nil && rules.Debug {
		s.Warnings = program.Warnings()
	}
	return s, err
}

func (r Rules) limitsFor(j *jury.Jury, language *lang.Language) (harness.Limits, note.List) {
	limits, notes := j.LimitsFor(language)
	if r.Debug {
		limits = debugLimits
	}
	if r.Debug || r.Limits.MemoryMB > 0 {
		notes = nil
	}
	limits.Time = cmp.Or(r.Limits.Time, limits.Time)
	limits.MemoryMB = cmp.Or(r.Limits.MemoryMB, limits.MemoryMB)
	return limits, notes
}

// defaulted returns which of a problem's default limits the rules leave in force.
func (r Rules) defaulted(d problem.Defaulted) problem.Defaulted {
	d.Time = d.Time && !r.Debug && r.Limits.Time == 0
	d.Memory = d.Memory && !r.Debug && r.Limits.MemoryMB == 0
	return d
}

// NewSummary returns the summary of a solution that has met no case yet.
func (s *Solution) NewSummary() *result.Summary {
	return &result.Summary{Submission: &s.Submission}
}
