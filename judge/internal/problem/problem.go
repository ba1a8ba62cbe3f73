// Package problem says what a problem is: limits, cases and four optional roles.
package problem

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/note"
)

// A Problem is all that the judge knows of a problem, from its page, a collection and the user's files.
type Problem struct {
	Name  string // p and the site's number, or else a folder's name
	Title string
	Requirements
	Defaulted Defaulted // the limits that nothing has set
	Tolerance float64   // how far a decimal number may be off
	Cases     []Case    // cases with a stored answer
	Drafts    []Draft   // cases whose input or answer a program must make

	Generators []*JuryProgram // each turns a seed into an input
	Validator  *JuryProgram   // says whether an input is allowed
	References []*JuryProgram // solutions that are held to be right; borrowed ones come last
	Checker    *JuryProgram   // decides among many right answers

	// If -ref names a file, the StandIns are the references that the problem would have without it.
	IsReferenceNamed bool
	StandIns         []*JuryProgram

	// Generates says whether the generators add cases, and Grows whether the judge makes more with the
	// validator. Both are false for a built-in problem, and under -cases.
	Generates, Grows bool

	HomeCollection string // the collection's folder, if the problem is in it and nobody named it

	Files Stamps // the case files, as they were found

	Notes    note.List // what was guessed or passed over in reading the problem's files
	BadFiles error     // what is wrong with the case files, which matters only to judging
}

// Defaulted says which limits are only the judge's defaults.
type Defaulted struct{ Time, Memory bool }

// HasAnswers reports whether an output of any case could be checked.
func (p Problem) HasAnswers() bool {
	isAnswered := func(d Draft) bool { return d.Answer != nil }
	return len(p.Cases)+len(p.References) > 0 || slices.ContainsFunc(p.Drafts, isAnswered)
}

// Samples returns the cases that were taken from the problem's page.
func (p Problem) Samples() []Case {
	return slices.DeleteFunc(slices.Clone(p.Cases), func(c Case) bool { return !c.IsSample() })
}

// ErrNoCases is the cause when there is nothing to judge a solution on.
var ErrNoCases = errors.New("no cases")

// Unjudgeable returns an error if no output can be checked, because the problem lacks the checker that it
// needs.
func (p Problem) Unjudgeable() error {
	if p.RightAnswers != NeedChecker || p.Checker != nil {
		return nil
	}
	return fmt.Errorf("%s %w; give -checker. If only decimals differ, "+
		"copy the problem's page and run \"judge add\", or give the error that it allows with -tol", p.Name, ErrNoChecker)
}

// ErrNoChecker is the cause when a problem needs a checker, and has none.
var ErrNoChecker = errors.New("has many right answers, and no checker")

// Reference returns the first of the references, or nil.
func (p Problem) Reference() *JuryProgram {
	if len(p.References) == 0 {
		return nil
	}
	return p.References[0]
}

// A Role is what a program does for a problem.
type Role string

const (
	Generator Role = "generator"
	Validator Role = "validator"
	Reference Role = "reference"
	Checker   Role = "checker"
)

// PrintsData reports whether a program in the role prints an input or an answer.
func (r Role) PrintsData() bool { return r == Generator || r == Reference }

// An Owner is whoever stands behind a program.
type Owner int

const (
	User Owner = iota
	Collection
	Judge
	Borrowed // a reference from a folder of accepted solutions, where it may be a failed try
)

// IsThirdParty reports whether the owner is neither the user nor the judge.
func (o Owner) IsThirdParty() bool { return o == Collection || o == Borrowed }

// BuiltIn is the name of each JuryProgram that is a function.
const BuiltIn = "built into the judge"

// A JuryProgram fills a role. It is a file, or a Go function that stands in for one.
type JuryProgram struct {
	Role    Role
	Name    string // the file's path, or BuiltIn
	Owner   Owner
	Dialect string // the collection's name for its language, if it gives one
	// Func gets what a file would get: its argument, or else its standard input. A validator's Func returns a
	// reason if the input is only Tolerated.
	Func func(input string) (output string, err error)
}

func (p *JuryProgram) String() string { return fmt.Sprintf("the %s %s", p.Role, p.Name) }

// Validity is what a validator makes of an input.
type Validity int

const (
	Invalid   Validity = iota
	Tolerated          // it has an answer, but the site may never give one like it
	Valid
)

// DefaultLimits apply where nothing sets others.
var DefaultLimits = harness.Limits{Time: 2 * time.Second, MemoryMB: 256}

// HowToAddSamples tells the user what to do about a problem that has no answers.
func (p Problem) HowToAddSamples() string {
	number, isNumbered := strings.CutPrefix(p.Name, "p")
	if _, err := strconv.Atoi(number); !isNumbered || err != nil {
		return "save a sample as 1.in and 1.out beside the solution"
	}
	return fmt.Sprintf("copy all of acmicpc.net/problem/%s and run \"judge add\", "+
		"or save a sample as %[1]s.in and %[1]s.out beside the solution", number)
}
