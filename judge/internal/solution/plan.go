package solution

import (
	"time"

	"bojlocal/judge/internal/solution/result"
)

// A Plan says which cases to run, and when to stop.
type Plan struct {
	Case string   // the only case to run, if not empty; stress starts from it
	Skip []string // the names of the cases to leave out
	Jobs int      // how many cases run side by side; with 0, that depends on their size
	Stop Stop

	ExplainsWrongAnswers bool // a WA in C or C++ is worth a second, slow build that may show its cause

	// OnOutcome, if not nil, gets each outcome that counts as it comes, with the summary so far.
	OnOutcome func(*result.Summary, result.Outcome)
}

// A Stop says where judging ends. Only a sure failure ends it early, so a Stop changes no exit code.
type Stop int

const (
	// AfterStage ends with the first stage that has a sure failure, or as AtBrokenLimit does.
	AfterStage Stop = iota
	// AtFailure ends at the first sure failure. It tries likely and cheap cases first.
	AtFailure
	// AtBrokenLimit ends at a sure TLE, MLE or OLE, since each further one may take twice the limit.
	AtBrokenLimit
	Never
)

// A budget bounds a search. The zero value bounds nothing.
type budget struct {
	inputs     int
	deadline   time.Time
	belowBytes int64 // only shorter inputs are worth running
}

func (b budget) isSpent(inputs int) bool {
	return b.inputs > 0 && inputs >= b.inputs || !b.deadline.IsZero() && time.Now().After(b.deadline)
}
