package problem

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"bojlocal/judge/internal/harness"
)

// Requirements are what a problem's page asks of a solution. A field's zero value means that the page does not
// say.
type Requirements struct {
	Limits                 harness.Limits
	ExtraTime, ExtraMemory Allowance
	Languages              map[string]harness.Limits // by the language's flag; no extra time or memory is added to these
	RightAnswers           RightAnswers
}

// HasShortLimit reports whether the time limit is under a second. Such a problem seldom gives extra time.
func (r Requirements) HasShortLimit() bool { return r.Limits.Time < time.Second }

// RightAnswers says how many outputs are right for one input. Where two folders say different things of a
// problem, the greater value wins.
type RightAnswers int

const (
	OneAnswer   RightAnswers = iota
	NeedChecker              // many, says metadata.yaml; with no checker there is no verdict
	ManyAnswers              // many, says the page; with no checker, another output is unsure
)

// An Allowance says whether slower languages get more than a problem's limit.
type Allowance int

const (
	Unknown Allowance = iota
	Given
	Withheld
)

// AllowanceIf turns a yes or a no into an Allowance.
func AllowanceIf(isGiven bool) Allowance {
	if isGiven {
		return Given
	}
	return Withheld
}

// JSON returns the text of a limits.json. A tolerance of 0 is left out.
func (r Requirements) JSON(tolerance float64) string {
	members := limitsMembers(r.Limits)
	if r.ExtraTime != Unknown {
		members = append(members, fmt.Sprintf(`"extra_time": %t`, r.ExtraTime == Given))
	}
	if r.ExtraMemory == Withheld {
		members = append(members, `"extra_memory": false`)
	}
	if r.RightAnswers == ManyAnswers {
		members = append(members, `"special_judge": true`)
	}
	if tolerance > 0 {
		members = append(members, fmt.Sprintf(`"tolerance": %g`, tolerance))
	}
	var languages []string
	for flag, limits := range r.Languages {
		languages = append(languages, fmt.Sprintf(`%q: %s`, flag, object(limitsMembers(limits))))
	}
	if slices.Sort(languages); len(languages) > 0 {
		members = append(members, `"languages": `+object(languages))
	}
	return object(members) + "\n"
}

func limitsMembers(l harness.Limits) (members []string) {
	if l.Time > 0 {
		members = append(members, fmt.Sprintf(`"time_seconds": %g`, l.Seconds()))
	}
	if l.MemoryMB > 0 {
		members = append(members, fmt.Sprintf(`"memory_mb": %g`, l.MemoryMB))
	}
	return members
}

func object(members []string) string { return "{" + strings.Join(members, ", ") + "}" }

// StarterJSON is the limits.json that judge new writes. Until the user edits that file, its limits count as
// defaults.
var StarterJSON = Requirements{Limits: DefaultLimits}.JSON(0)
