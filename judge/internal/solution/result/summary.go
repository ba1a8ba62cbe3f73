package result

import (
	"slices"
	"time"

	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
)

// A Summary is what came of all the cases of one solution.
type Summary struct {
	*Submission
	Ran, Accepted, Failed int                    // of the cases that count; the rest of Ran are unsure
	ByOrigin              map[problem.Origin]int // Ran, by where the input came from
	LargestInputBytes     int64
	Unchecked             int
	Cleared               []Outcome
	Omitted               map[Omission]int
	StagesLeft            []problem.Stage // the stages that a failure kept from being made

	Failures      []Outcome // the best to show for each verdict; all are sure, or none is
	IsCutShort    bool      // by an error
	HasEndedEarly bool      // at its first sure failure

	References []string // the names of the references that gave answers
	Slowest    time.Duration
	WasStopped bool // the slowest run had not ended by itself
	PeakBytes  int64
	SuiteNotes note.List // on the cases as a whole
	CaseNotes  note.List // on the cases that were accepted

	accepted                     ruling.Ruling // the ruling on an accepted case; one that assumes extra time, if any does
	acceptedSeries, unsureSeries []string      // the names that -skip takes for the accepted cases, and for the unsure ones
}

// An Omission says why a case was made, but did not run.
type Omission int

const (
	NotOmitted Omission = iota
	Skipped             // the user asked for that
	Repeated            // an equal input has run
	NoSmaller           // a search has a failure on an input that is as small
	Stopped             // judging ended first
)

// Omit counts some cases that did not run.
func (s *Summary) Omit(why Omission, count int) {
	if s.Omitted == nil {
		s.Omitted = map[Omission]int{}
	}
	s.Omitted[why] += count
}

// Tested counts the cases of a stage that ran.
func (s *Summary) Tested(stage problem.Stage) (count int) {
	for origin, ran := range s.ByOrigin {
		if origin.Stage() == stage {
			count += ran
		}
	}
	return count
}

// Total counts the cases that ran, and those that would have if judging had not ended first.
func (s *Summary) Total() int { return s.Ran + s.Omitted[Stopped] }

// Decisive returns the ruling on the solution, with the failure that it rests on if there is one.
func (s *Summary) Decisive() Outcome {
	gravest := Outcome{Ruling: s.accepted}
	if len(s.Failures) > 0 {
		gravest = s.Failures[0]
	}
	gravest.Ruling = ruling.OfSolution(s.CompileError == "", s.IsCutShort, gravest.Ruling)
	return gravest
}

// Ruling returns the ruling on the solution.
func (s *Summary) Ruling() ruling.Ruling { return s.Decisive().Ruling }

// Add counts an outcome.
func (s *Summary) Add(o Outcome) {
	o.Run.Stderr = "" // a summary may be kept for long
	if o.Result == ruling.Cleared {
		o.Run.Output = ""
		s.Cleared = append(s.Cleared, o)
		s.SuiteNotes.Add(o.Case.Notes...)
		return
	}
	if o.Run.CPU >= s.Slowest {
		s.Slowest = o.Run.CPU
		s.WasStopped = o.Run.Exceeded == runner.CPU && o.Run.ExitCode != 0
	}
	s.PeakBytes = max(s.PeakBytes, o.Run.MemoryBytes)
	switch o.Result {
	case ruling.Unchecked:
		s.Unchecked++
		s.SuiteNotes.Add(o.Case.Notes...)
		s.SuiteNotes.Add(note.Basis.About("unchecked",
			"inputs such as %s ran unchecked, for lack of an answer, which -ref can give", o.Case.Name))
	case ruling.Accepted:
		s.count(o.Case)
		s.Accepted++
		if s.accepted.Reason == ruling.Plain {
			s.accepted = o.Ruling
		}
		s.acceptedSeries = withSeries(s.acceptedSeries, o.Case)
		s.CaseNotes.Add(o.Notes...)
	case ruling.Failed:
		s.count(o.Case)
		s.Failed++
		s.keep(o)
	case ruling.Unsure:
		s.count(o.Case)
		s.keep(o)
		s.unsureSeries = withSeries(s.unsureSeries, o.Case)
	}
}

func withSeries(names []string, c problem.Case) []string {
	if slices.Contains(names, c.Series()) {
		return names
	}
	return append(names, c.Series())
}

// Skips returns the names that -skip takes to leave out the unsure cases. It returns none if that
// would leave no accepted case, and so no verdict.
func (s *Summary) Skips() []string {
	isLeft := func(series string) bool { return !slices.Contains(s.unsureSeries, series) }
	if !slices.ContainsFunc(s.acceptedSeries, isLeft) {
		return nil
	}
	return s.unsureSeries
}

func (s *Summary) count(c problem.Case) {
	if s.ByOrigin == nil {
		s.ByOrigin = map[problem.Origin]int{}
	}
	s.Ran++
	s.ByOrigin[c.Origin]++
	s.LargestInputBytes = max(s.LargestInputBytes, c.Input.SizeBytes)
	if c.AnsweredBy != "" && !slices.Contains(s.References, c.AnsweredBy) {
		s.References = append(s.References, c.AnsweredBy)
	}
}

// keep adds a failure to those to show, if it is the best so far for its verdict.
func (s *Summary) keep(o Outcome) {
	if !s.WouldShow(o) {
		return
	}
	s.Failures = slices.DeleteFunc(s.Failures, func(old Outcome) bool { return old.Result != o.Result })
	if i := s.rival(o); i >= 0 {
		s.Failures[i] = o
	} else {
		s.Failures = append(s.Failures, o)
	}
}

// WouldShow reports whether an outcome is the best failure so far to show for its verdict.
func (s *Summary) WouldShow(o Outcome) bool {
	if !o.IsFailure() || o.Result == ruling.Unsure && s.Failed > 0 {
		return false
	}
	i := s.rival(o)
	return i < 0 || o.Beats(s.Failures[i])
}

// rival returns the index of the failure to show that has the same verdict as o, or -1.
func (s *Summary) rival(o Outcome) int {
	return slices.IndexFunc(s.Failures, func(other Outcome) bool { return other.Verdict == o.Verdict })
}
