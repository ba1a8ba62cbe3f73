package grade

import (
	"cmp"
	"context"
	"errors"
	"io"
	"runtime"
	"slices"
	"time"

	"bojlocal/judge/internal/hint"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/runner"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

// Rules are what the user asks for, over and above the problem.
type Rules struct {
	Language   *lang.Language // preferred for the files that it reads
	Limits     problem.Limits // where not zero, these hold with no allowance added
	Jobs       int            // cases to run side by side
	All        bool           // go on after a case that breaks a limit
	KeepOutput bool           // outcomes hold all that the program printed
	Signs      hint.Signs     // with hint.Debugging, it is built for that, and the limits are lifted
}

// A Solution is a built source, and what it is held to.
type Solution struct {
	lang.Source
	Limits       problem.Limits
	Jury         *Jury
	CompileError string   // if not empty, the solution cannot run
	Warnings     string   // the compiler's, when debugging
	Notes        []string // what qualifies every verdict on it

	rules   Rules
	program lang.Program
}

var debugLimits = problem.Limits{Time: 10 * time.Minute, MemoryMB: 4096}

// Build builds a solution to the jury's problem. A compile error is a result, not an error.
func (j *Jury) Build(source lang.Source, rules Rules) (*Solution, error) {
	allowed, purpose := source.Language.Allow(j.Limits), lang.ToJudge
	if rules.Signs&hint.Debugging != 0 {
		allowed, purpose = debugLimits, lang.ToDebug
	}
	s := &Solution{Source: source, Jury: j, rules: rules}
	s.Limits.Time = cmp.Or(rules.Limits.Time, allowed.Time)
	s.Limits.MemoryMB = cmp.Or(rules.Limits.MemoryMB, allowed.MemoryMB)

	var err error
	s.program, err = j.Workspace.builder.Build(source, purpose)
	s.Notes = slices.Concat(j.Notes, s.program.Notes)
	var refusal *lang.CompileError
	if errors.As(err, &refusal) {
		s.CompileError = refusal.Output
		s.Notes = append(s.Notes, s.compileHints()...)
		return s, nil
	}
	if err == nil && purpose == lang.ToDebug {
		s.Warnings = s.program.Warnings()
	}
	return s, err
}

// An Outcome is what came of one case. Its verdict is empty if nothing could check a sound run.
type Outcome struct {
	Case problem.Case
	verdict.Finding
	runner.Usage
	Cause     string // what matters of its stderr
	Want, Got string // excerpts, for a failure
	Output    string // its first megabyte, for a failure; all of it with KeepOutput
	Stderr    string // only with KeepOutput
	Notes     []string
	Disputed  bool // the references disagree, so the case does not count

	crashed bool
}

// Failed reports whether the outcome counts against the solution.
func (o Outcome) Failed() bool { return o.Verdict != verdict.AC && o.Verdict != "" && !o.Disputed }

// Grade judges one case. An error is never the solution's fault.
func (s *Solution) Grade(ctx context.Context, c problem.Case) (Outcome, error) {
	o, err := s.attempt(ctx, c)
	if err == nil && o.Failed() {
		o, err = s.review(ctx, o)
	}
	if o.Failed() {
		o.Notes = append(o.Notes, s.hints(o)...)
	}
	return o, err
}

// WithLimits returns the same program, held to other limits.
func (s *Solution) WithLimits(limits problem.Limits) *Solution {
	other := *s
	other.Limits = limits
	return &other
}

func (s *Solution) limitsFor(c problem.Case) runner.Limits {
	limits := runLimits(s.Limits)
	limits.OutputBytes = max(limits.OutputBytes, 2*c.Answer.SizeBytes)
	jobsPerCore := 1 + max(s.rules.Jobs-1, 0)/runtime.NumCPU()
	limits.Wall *= time.Duration(jobsPerCore)
	return limits
}

// attempt runs the solution once, and checks its output.
func (s *Solution) attempt(ctx context.Context, c problem.Case) (Outcome, error) {
	input, limits := c.Input.Open(), s.limitsFor(c)
	defer input.Close()
	run, err := s.Jury.Workspace.pool.Run(ctx, s.program.Command(s.Limits.MemoryMB), input, limits)
	if err != nil {
		return Outcome{}, err
	}
	defer run.Close()
	if run.Exceeded == 0 && s.program.RanOutOfHeap(run.Result) {
		run.Exceeded = runner.Memory
	}
	o := Outcome{Case: c, Finding: verdict.OfRun(run.Result, limits), Usage: run.Usage, crashed: run.Crashed}
	switch {
	case o.Verdict != verdict.AC:
	case c.Unanswered:
		o.Verdict = ""
	default:
		output := func() io.Reader { return text.Plain(run.Stdout()) }
		if o.Finding, err = s.Jury.check(ctx, c, output); err != nil {
			return Outcome{}, err
		}
	}
	return o, s.describe(&o, run)
}

// describe adds to an outcome what a report needs of its run.
func (s *Solution) describe(o *Outcome, run *runner.Run) (err error) {
	for _, note := range []string{o.Case.Note, o.Leniency} {
		if note != "" {
			o.Notes = append(o.Notes, note)
		}
	}
	o.Cause = s.program.Cause(run.Stderr, o.Failed())
	if o.Failed() {
		o.Want, _ = o.Case.Answer.Excerpt(o.WantOffset)
		o.Got, _ = text.Excerpt(text.Plain(run.Stdout()), o.GotOffset)
		o.Output, err = run.Text(1 << 20)
	}
	if s.rules.KeepOutput {
		var whole []byte
		whole, err = io.ReadAll(run.Stdout())
		o.Output, o.Stderr = string(whole), s.program.Rename(run.Stderr)
	}
	return err
}
