package problem

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
)

// A Case is a test case that is ready to be run.
type Case struct {
	harness.Test
	Origin  Origin
	Purpose string    // the mistake that the case is there to catch, if known
	Detail  string    // how the input was made, in words that follow "the input"
	Notes   note.List // what qualifies any verdict on the case

	Generator   string // the generator's name, if the input is one of its seeds
	Digest      string // of the input, if a program made it; equal inputs have equal digests
	HasOpenSize bool   // the validator sets no real bound on one of the input's sizes
	// NarrowType names a type that has fewer bits here than on the site, in a program that made
	// the case, as in "the long of a.c".
	NarrowType string

	Responses   []Response // of the references that have been asked, in order
	AnsweredBy  string     // the reference that gave the Answer; "" if the Answer is stored, or missing
	IsPastReach bool       // the file that -ref names is too slow for the input, so the problem's own references answer
}

// A Response is what one reference did on one input.
type Response struct {
	Reference string // the program's name
	Owner     Owner
	Conduct   Conduct
	Failure   string // how the run ended, if there is no answer

	Answer      *text.Content
	Group       int // responses whose answers agree are in the same group
	CPU         time.Duration
	KeptLimits  bool // the run stayed within the limits that a solution in its language has
	IsNearLimit bool // the run took most of that time
}

// A Conduct says how a reference behaved on an input. Only a reference that Answered has a vote.
type Conduct int

const (
	Answered  Conduct = iota
	Undefined         // it printed an answer, but by way of undefined behaviour
	Crashed
	OverLimit
)

// A Draft is a case that lacks its answer, or its input, or both.
type Draft struct {
	Case
	Program *JuryProgram // the generator that prints the input, if there is none yet
	Seed    []string     // the generator's argument, if it takes one
}

// Describe names the case's input in words by which the user can find it.
func (c Case) Describe() string {
	return strings.TrimSpace("the input " + cmp.Or(c.Detail, c.Input.Path, c.Name))
}

// IsSample reports whether the case is stored, and named as one from the problem's page.
func (c Case) IsSample() bool {
	return c.Origin.IsStored() && c.Origin != BuiltInCase && strings.HasPrefix(strings.ToLower(c.Name), "sample")
}

// IsDisputed reports whether the references that were asked gave different answers.
func (c Case) IsDisputed() bool {
	return slices.ContainsFunc(c.Responses, func(r Response) bool { return r.Group > 0 })
}

// AnswerCPU returns what the fastest reference took to answer the case, or 0.
func (c Case) AnswerCPU() (least time.Duration) {
	for _, r := range c.Responses {
		if r.Answer != nil && (least == 0 || r.CPU < least) {
			least = r.CPU
		}
	}
	return least
}

// Answers returns the case's answer, and that of each reference. Any of them may be nil.
func (c Case) Answers() []*text.Content {
	answers := []*text.Content{c.Answer}
	for _, r := range c.Responses {
		answers = append(answers, r.Answer)
	}
	return answers
}
