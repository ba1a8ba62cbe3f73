// Package problem says what a problem is: limits, cases and four optional roles.
package problem

import (
	"errors"
	"fmt"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/note"
)

// A Problem is all that the judge knows of one, wherever that came from.
type Problem struct {
	Name           string // p and the site's number, or else a folder's name
	Title          string
	Limits         harness.Limits
	HasSitesMemory bool    // the memory limit is a collection's, not the user's
	Tolerance      float64 // how far a decimal number may be off
	Cases          []Case  // those with a stored answer
	Drafts         []Draft // those that a program must finish

	Generators []*JuryProgram // each turns a seed into an input
	Validator  *JuryProgram   // says whether an input is allowed
	References []*JuryProgram // solutions known to be right
	Checker    *JuryProgram   // decides among many right answers

	// Whether the generators, and the validator, add cases. They do not to a built-in problem, nor to -cases.
	Generates, Grows bool

	Notes       note.List // what was guessed or passed over in finding it
	BadFiles    error     // what is wrong with the case files, which matters only to judging
	Unjudgeable error     // why no output can be checked
}

// ErrNoCases is the cause when there is nothing to judge a solution on.
var ErrNoCases = errors.New("no cases")

// Reference returns the one that gives the answers, or nil.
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

// An Owner is whoever can mend a program or a case.
type Owner int

const (
	User Owner = iota
	Collection
	Judge
)

// BuiltIn is the name of each JuryProgram that is a function.
const BuiltIn = "built into the judge"

// A JuryProgram fills a role. It is a file, or a Go function that stands in for one.
type JuryProgram struct {
	Role    Role
	Name    string // the file's path, or BuiltIn
	Owner   Owner
	Dialect string // the collection's name for its language, if it gives one
	// Func gets what the file would get as its argument, or else on stdin.
	// A validator's output says why an input is only Tolerated.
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
