// Package review stands between the harness and a report. It builds a solution, has the
// harness grade it, and then gives each failure its cause, or sets it aside as unfair.
package solution

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
	Limits  harness.Limits // where not zero, these hold with no allowance added
	Debug   bool           // build with warnings and sanitizers, and lift the limits
	Bench   bool           // the runs are those of a race
	Hurried bool           // a failure is not to wait for a build that could only add a note
}

// A Solution is a built source, and the jury that it faces.
type Solution struct {
	result.Submission
	Jury *jury.Jury

	source  lang.Source
	rules   Rules
	program lang.Built
}

var debugLimits = harness.Limits{Time: 10 * time.Minute, MemoryMB: 4096}

// Build builds a solution to the jury's problem. A compile error is a result, not an error.
func Build(j *jury.Jury, source lang.Source, rules Rules) (*Solution, error) {
	allowed, limitNotes := j.LimitsFor(source.Language)
	purpose := lang.ForJudging
	if rules.Debug {
		allowed, purpose = debugLimits, lang.ForDebugging
	}
	if rules.Debug || rules.Limits.MemoryMB > 0 {
		limitNotes = nil
	}
	program, err := j.Workspace.Builder.Build(source, purpose)
	s := &Solution{Jury: j, source: source, rules: rules, program: program, Submission: result.Submission{
		Problem: j.Name, Title: j.Title, File: source.Name, Language: program.Language,
		Limits: harness.Limits{
			Time:     cmp.Or(rules.Limits.Time, allowed.Time),
			MemoryMB: cmp.Or(rules.Limits.MemoryMB, allowed.MemoryMB),
		},
		Notes: j.Notes.With(program.Notes...).With(limitNotes...),
	}}
	var refusal *lang.CompileError
	if errors.As(err, &refusal) {
		s.CompileError = refusal.Output
		s.Notes.Add(s.compileHints()...)
		return s, nil
	}
	if err == nil && rules.Debug {
		s.Warnings = program.Warnings()
	}
	return s, err
}

// WithLimits returns the same program, held to other limits.
func (s *Solution) WithLimits(limits harness.Limits) *Solution {
	other := *s
	other.Limits = limits
	return &other
}

// Grade judges one case. An error is never the solution's fault.
func (s *Solution) Grade(ctx context.Context, c problem.Case) (result.Outcome, error) {
	o, err := s.Attempt(ctx, c)
	if err != nil {
		return o, err
	}
	return s.review(ctx, o)
}

// GradeAll judges the cases, and hands their outcomes to each, in order, until that returns false.
func (s *Solution) GradeAll(ctx context.Context, cases []problem.Case, each func(result.Outcome) bool) error {
	var plain []harness.Test
	for _, c := range cases {
		plain = append(plain, s.forHarness(c))
	}
	var done int
	var reviewErr error
	w := s.Jury.Workspace
	announce := func() {
		if done < len(cases) {
			w.Progress(fmt.Sprintf("case %d of %d: %s", done+1, len(cases), cases[done].Name))
		}
	}
	announce()
	program := s.program.Within(s.Limits.MemoryMB)
	err := w.Harness.GradeAll(ctx, program, plain, s.Limits, s.Jury, func(graded harness.Graded) bool {
		defer announce()
		var o result.Outcome
		o, reviewErr = s.review(ctx, s.describe(cases[done], graded))
		done++
		return reviewErr == nil && each(o)
	})
	return errors.Join(err, reviewErr)
}

// Attempt runs the solution on one case, with no review.
func (s *Solution) Attempt(ctx context.Context, c problem.Case) (result.Outcome, error) {
	graded, err := s.Jury.Workspace.Harness.Grade(ctx, s.program.Within(s.Limits.MemoryMB), s.forHarness(c), s.Limits, s.Jury)
	return s.describe(c, graded), err
}

// forHarness lets a slow run go on where it helps to know how slow: on the largest inputs, which
// may be harder than the site's, and in CPython, on any input too long to mean an endless loop.
func (s *Solution) forHarness(c problem.Case) harness.Test {
	const longBytes = 1 << 10
	c.RunOn = c.Stage == problem.LargestStage || s.source.Language.Flag == "python" && c.Input.SizeBytes >= longBytes
	return c.Test
}

func (s *Solution) describe(c problem.Case, graded harness.Graded) result.Outcome {
	o := result.Outcome{Graded: graded, Case: c, Cause: s.program.Cause(graded.Stderr, graded.Failed()), Notes: c.Notes}
	if o.Leniency != "" {
		o.Notes.Add(note.Caveat.About("leniency", "%s", o.Leniency))
	}
	switch {
	case o.Overtime == verdict.TLE:
		o.Reason += ", and twice that is not enough"
	case o.Overtime == verdict.AC && c.Stage == problem.LargestStage:
		o.Reason += fmt.Sprintf(": it needs %.2f s. That is near, and this input may be harder than the site's, "+
			"so the site may accept it", o.CPU.Seconds())
	case o.Overtime == verdict.AC:
		o.Reason += fmt.Sprintf(": it needs %.2f s", o.CPU.Seconds())
	case o.Overtime != "":
		o.Reason += fmt.Sprintf(", and with twice that it gets %s", o.Overtime)
	}
	return o
}

// Rename puts the user's name for the source where a message has our copy's.
func (s *Solution) Rename(message string) string { return s.program.Rename(message) }
