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
	Case     problem.Case
	Cause    string // what matters of its stderr
	Notes    note.List
	SetAside bool // the case may be unfair, so it does not count, and has no verdict
}

// An Execution is one run that the user asked to see. Its case has an OutputFile.
type Execution struct {
	Outcome
	Invalid bool // the validator refused the input, so the verdict means nothing
}

// A Search is what stress found.
type Search struct {
	Seed        int64
	Tried       int // not counting those tried while shrinking
	Interrupted bool
	Reference   string   // the name of the one that gave answers
	Failure     *Outcome // its case's texts are in memory
	Notes       note.List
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
