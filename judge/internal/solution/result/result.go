// Package result holds what the commands find, as plain values for report to show.
package result

import (
	"time"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
)

// A Submission is a source after its build, and what it is held to.
type Submission struct {
	Problem, Title string
	File, Language string
	Limits         harness.Limits
	CompileError   string    // if not empty, the solution cannot run
	Warnings       string    // the compiler's, when debugging
	Notes          note.List // what qualifies every verdict on it
}

// FirstVerdict is the solution's verdict before any case has run.
func (s *Submission) FirstVerdict() verdict.Verdict {
	if s.CompileError != "" {
		return verdict.CE
	}
	return verdict.AC
}

// An Outcome is what came of one case, after review.
type Outcome struct {
	harness.Graded
	Case       problem.Case
	Cause      string // what matters of its stderr
	Notes      note.List
	IsSeconded bool   // a second reference gives the same answer
	Doubt      string // why a failure may not be the solution's fault; a firm one has none
}

// Counts reports whether the outcome has one of the site's verdicts.
func (o Outcome) Counts() bool { return o.Verdict == verdict.AC || o.Failed() }

// Beats reports whether a failure is better to show than another: firm before one in doubt, and then shorter.
// Of two that are as long, the one with lower numbers wins.
func (o Outcome) Beats(other Outcome) bool {
	if (o.Doubt == "") != (other.Doubt == "") {
		return o.Doubt == ""
	}
	input, rival := o.Case.Input, other.Case.Input
	if input.SizeBytes != rival.SizeBytes {
		return input.SizeBytes < rival.SizeBytes
	}
	return o.Case.From.Origin == problem.Shrunk || input.Path == "" && input.Text < rival.Text
}

// An Execution is one run that the user asked to see. Its case has an OutputFile.
type Execution struct {
	Outcome
	Invalid bool            // the validator refused the input
	Ruling  verdict.Verdict // the outcome's verdict, unless the input is invalid
}

// A Search is what stress found.
type Search struct {
	*Summary    // it does not count the inputs that were tried while shrinking
	Seed        int64
	Interrupted bool
	Failure     *Outcome // the smallest
}

// An Entrant is one solution in a race. It drops out at its first failure, and then has no figures.
type Entrant struct {
	*Submission
	Verdict                   verdict.Verdict
	Failure                   *Outcome
	Runs                      int
	CPU, MinCPU, MaxCPU, Wall time.Duration // CPU and Wall are medians
	PeakBytes                 int64
	Ratio                     float64 // how many times as fast as the baseline it is
}
