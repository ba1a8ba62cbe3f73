// Package result holds what the commands find, as plain values for report to show.
package result

import (
	"slices"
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

// A Summary is what came of all the cases of one solution.
type Summary struct {
	*Submission
	Verdict              verdict.Verdict       // that of the first failure, a firm one if there is any, or AC
	Total, Ran, Accepted int                   // of the cases that count: a sound run with no answer does not
	Tested               map[problem.Stage]int // those that ran, by stage
	Unchecked            int
	StagesLeft           []problem.Stage // those that a failure kept from being made
	References           []string        // the names of those that gave answers
	HasBuiltIn           bool            // some cases are the catalog's
	Slowest              time.Duration
	PeakBytes            int64
	SeedsCPU             time.Duration // what the generators' inputs cost the solution and the reference
	Smallest             []Outcome     // for each verdict, the failure with the shortest input; all are firm, or none is
	SuiteNotes           note.List     // on the cases as a whole
	CaseNotes            note.List     // on those that did not fail
}

// Add counts an outcome.
func (s *Summary) Add(o Outcome) {
	if o.Verdict == verdict.SetAside {
		s.Total--
		s.SuiteNotes.Add(o.Notes...)
		return
	}
	s.Slowest = max(s.Slowest, o.CPU)
	s.PeakBytes = max(s.PeakBytes, o.MemoryBytes)
	if o.Case.From.Generator != "" {
		s.SeedsCPU += o.CPU + o.Case.AnswerCPU
	}
	if o.Verdict == verdict.Unchecked {
		s.Total--
		s.Unchecked++
		s.SuiteNotes.Add(note.Basis.About("unchecked",
			"inputs such as %s ran unchecked, for lack of an answer, which -ref can give", o.Case.Name))
		return
	}
	s.count(o.Case)
	if !o.Failed() {
		s.Accepted++
		s.CaseNotes.Add(o.Notes...)
		return
	}
	if !s.WouldShow(o) {
		return
	}
	if len(s.Smallest) == 0 || s.IsInDoubt() && o.Doubt == "" {
		s.Verdict, s.Smallest = o.Verdict, nil
	}
	o.Output, o.Stderr = "", "" // a summary may be kept for long
	if i := s.rival(o); i < 0 {
		s.Smallest = append(s.Smallest, o)
	} else {
		s.Smallest[i] = o
	}
}

// IsInDoubt reports whether there are failures, and all are in doubt.
func (s *Summary) IsInDoubt() bool { return len(s.Smallest) > 0 && !s.HasFirmFailure() }

// HasFirmFailure reports whether any failure is not in doubt.
func (s *Summary) HasFirmFailure() bool { return len(s.Smallest) > 0 && s.Smallest[0].Doubt == "" }

func (s *Summary) count(c problem.Case) {
	if s.Tested == nil {
		s.Tested = map[problem.Stage]int{}
	}
	s.Ran++
	s.Tested[c.Stage]++
	s.HasBuiltIn = s.HasBuiltIn || c.From.Origin == problem.Stored && c.From.Owner == problem.Judge
	if name := c.From.AnsweredBy; name != "" && !slices.Contains(s.References, name) {
		s.References = append(s.References, name)
	}
}

// WouldShow reports whether an outcome is the best failure so far to show for its verdict.
func (s *Summary) WouldShow(o Outcome) bool {
	if !o.Failed() || o.Doubt != "" && s.HasFirmFailure() {
		return false
	}
	i := s.rival(o)
	return i < 0 || o.Beats(s.Smallest[i])
}

func (s *Summary) rival(o Outcome) int {
	return slices.IndexFunc(s.Smallest, func(other Outcome) bool { return other.Verdict == o.Verdict })
}
