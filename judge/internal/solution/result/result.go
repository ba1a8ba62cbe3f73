// Package result holds what the commands find, as plain values for report to show.
package result

import (
	"time"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
)

// A Submission is a source after its build, and what it is held to.
type Submission struct {
	Problem, Title string
	HomeCollection string // the collection's folder, if it was taken from the home folder
	File, Language string
	IsOtherDialect bool // it builds in this language, and not in the usual one for its file
	Limits         harness.Limits
	Defaulted      problem.Defaulted
	CompileError   string    // if not empty, the solution cannot run
	Warnings       string    // the compiler's, when debugging
	Notes          note.List // what qualifies every verdict on it
}

// An Outcome is a case, the solution's run on it, and the ruling on that run.
type Outcome struct {
	ruling.Ruling
	Case  problem.Case
	Run   harness.Graded
	Cause string // what matters of the run's stderr
	Notes note.List
}

// Beats reports whether a failure is better to show than another. A sure failure beats an unsure one, and then
// the shorter input wins. Of two inputs that are as long, the one with lower numbers wins.
func (o Outcome) Beats(other Outcome) bool {
	if o.Result != other.Result {
		return o.Result == ruling.Failed
	}
	input := o.Case.Input
	rival := other.Case.Input
	if input.SizeBytes != rival.SizeBytes {
		return input.SizeBytes < rival.SizeBytes
	}
	return o.Case.Origin == problem.Shrunk || input.Path == "" && input.Text < rival.Text
}

// A Search is what stress found. Its summary holds only the smallest failure, and does not count
// the inputs that were tried while shrinking.
type Search struct {
	*Summary
	Seed        int64
	Interrupted bool
}

// An Entrant is one solution in a race. It drops out at its first failure, and then has no figures.
type Entrant struct {
	*Summary
	Runs                      int
	CPU, MinCPU, MaxCPU, Wall time.Duration // CPU and Wall are medians
	Ratio                     float64       // how many times as fast as the baseline it is
}
