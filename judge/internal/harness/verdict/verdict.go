// Package verdict says what the site would make of one run, and why.
// Whether that counts against a solution is for package ruling to decide.
package verdict

import (
	"fmt"
	"time"

	"bojlocal/judge/internal/harness/runner"
)

// A Verdict is one of the site's eight, under its usual abbreviation, or Unchecked.
type Verdict string

const (
	AC  Verdict = "AC"
	WA  Verdict = "WA"
	PE  Verdict = "PE"
	RE  Verdict = "RE"
	TLE Verdict = "TLE"
	MLE Verdict = "MLE"
	OLE Verdict = "OLE"
	CE  Verdict = "CE"

	Unchecked Verdict = "unchecked" // the run ended well, and nothing has looked at its output
)

// IsFailure reports whether v is one of the site's, and not AC.
func (v Verdict) IsFailure() bool {
	return v == WA || v == PE || v == RE || v == CE || v.OverLimit()
}

// OverLimit reports whether v means that a limit was broken.
func (v Verdict) OverLimit() bool { return v == TLE || v == MLE || v == OLE }

// A Finding is a verdict and its reason.
type Finding struct {
	Verdict               Verdict
	Reason                string
	WantOffset, GotOffset int64 // of the first difference
	Slip                  Slip  // for WA
	IsAnswerRejected      bool  // the checker rejects the expected answer too, so the output may be right
}

// A Slip is a common kind of wrong answer, by its first difference. The zero value is any other.
type Slip int

const (
	LastDigits Slip = iota + 1 // of a decimal number
	EndsEarly
)

// OfRun judges how a run ended.
func OfRun(run runner.Result, limits runner.Quota) Finding {
	found := func(v Verdict, format string, figure float64) Finding {
		return Finding{Verdict: v, Reason: fmt.Sprintf(format, figure)}
	}
	switch {
	case run.Exceeded == runner.Memory:
		return found(MLE, "it needed more than %g MB", float64(limits.MemoryBytes)/(1<<20))
	case run.Exceeded == runner.Output:
		return found(OLE, "it printed more than %g MB", float64(limits.OutputBytes>>20))
	case run.Exceeded == runner.CPU:
		return found(TLE, "it used more than %g s of CPU time", float64(limits.CPU)/float64(time.Second))
	case run.Exceeded == runner.Wall:
		return found(TLE, "it was still asleep or waiting after %g s", limits.Wall.Seconds())
	case run.ExitCode != 0:
		return Finding{Verdict: RE, Reason: "it ended with " + run.Status}
	}
	return Finding{Verdict: Unchecked}
}

// RestsOnAnswer reports whether v means that the output differs from the answer.
func (v Verdict) RestsOnAnswer() bool { return v == WA || v == PE }
