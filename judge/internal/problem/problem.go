// Package problem says what a problem is: limits, cases and four optional roles.
package problem

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A Problem is all that the judge knows of one, wherever that came from.
type Problem struct {
	Name      string // p and the site's number, or else a folder's name
	Title     string
	Limits    Limits
	Tolerance float64 // how far a decimal number may be off
	Cases     []Case

	Generators []*Program // each turns a seed into an input
	Validator  *Program   // says whether an input is allowed
	References []*Program // solutions known to be right
	Checker    *Program   // decides among many right answers

	Notes       []string // what was guessed or passed over in finding it
	Defect      error    // a fault in the case files, which matters only to judging
	Unjudgeable error    // why no output can be checked
}

// ErrNoCases is the cause when there is nothing to judge a solution on.
var ErrNoCases = errors.New("no cases")

// Reference returns the one that gives the answers, or nil.
func (p Problem) Reference() *Program {
	if len(p.References) == 0 {
		return nil
	}
	return p.References[0]
}

// ReferenceNote names the reference, for a report that rests on its answers.
func (p Problem) ReferenceNote() string {
	return fmt.Sprintf("an answer that is not stored comes from %v", p.Reference())
}

// A Role is what a program does for a problem.
type Role string

const (
	Generator Role = "generator"
	Validator Role = "validator"
	Reference Role = "reference"
	Checker   Role = "checker"
)

// A Program fills a role. It is a file, or a Go function that stands in for one.
type Program struct {
	Role Role
	Name string // the file's path, or what to call the function
	// Func gets what the file would get as its argument, or else on stdin.
	// A validator's output says why an input is only Tolerated.
	Func     func(input string) (output string, err error)
	Borrowed bool // it is not the user's to mend, so its faults get a note, not an error
	Sampled  bool // it is to add no cases: the problem has all that it should
}

func (p *Program) String() string { return fmt.Sprintf("the %s %s", p.Role, p.Name) }

// Validity is what a validator makes of an input.
type Validity int

const (
	Invalid   Validity = iota
	Tolerated          // it has an answer, but the site may never give one like it
	Valid
)

// A Case is an input and the answer to it.
type Case struct {
	Name          string
	Purpose       string // what it is there to catch, if known
	Origin        string // for one that the judge made: how
	Note          string // what qualifies any verdict on it
	Input, Answer Content

	Maker         *Program `json:"-"` // prints the input, which is not there yet
	Unanswered    bool
	Grown         bool // the judge grew the input
	FromReference bool // the answer is a reference's, not a stored one
	Borrowed      bool // as for a Program
}

// Load brings the case's texts into memory.
func (c *Case) Load() error {
	for _, content := range []*Content{&c.Input, &c.Answer} {
		text, err := content.ReadAll()
		if err != nil {
			return err
		}
		*content = Text(text)
	}
	return nil
}

// Describe calls the case's input something that the user can find.
func (c Case) Describe() string {
	switch {
	case c.Origin != "":
		return "the input " + c.Origin
	case c.Input.Path != "":
		return "the input " + c.Input.Path
	}
	return strings.TrimSpace("the input " + c.Name)
}

var digits = regexp.MustCompile(`\d+`)

// NaturalKey sorts as people count: p999 before p1000.
func NaturalKey(name string) string {
	return digits.ReplaceAllStringFunc(strings.ToLower(name), func(number string) string {
		return strings.Repeat("0", max(0, 20-len(number))) + number
	})
}

// Sort puts the samples first, and each group in natural order.
func Sort(cases []Case) {
	keys := map[string]string{}
	for _, c := range cases {
		keys[c.Name] = NaturalKey(c.Name)
		if strings.HasPrefix(keys[c.Name], "sample") {
			keys[c.Name] = "\x00" + keys[c.Name]
		}
	}
	slices.SortFunc(cases, func(a, b Case) int {
		return cmp.Or(cmp.Compare(keys[a.Name], keys[b.Name]), cmp.Compare(a.Name, b.Name))
	})
}
