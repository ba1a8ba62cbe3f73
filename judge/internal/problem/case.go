package problem

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/note"
)

// A Case is ready to be graded.
type Case struct {
	harness.Test
	Purpose   string // what it is there to catch, if known
	From      Provenance
	Stage     Stage
	Notes     note.List     // what qualifies any verdict on it
	AnswerCPU time.Duration // what the reference took
}

// A Stage is a group of cases that are made, and then graded, together.
type Stage string

const (
	StoredStage    Stage = "stored"
	GeneratedStage Stage = "generated"
	LargestStage   Stage = "largest"
)

// Stages lists them in the order of judging, which is that of their cost.
var Stages = []Stage{StoredStage, GeneratedStage, LargestStage}

// A Draft is a case that lacks its answer, or its input, or both.
type Draft struct {
	Case
	Generator *JuryProgram // prints the input, if there is none yet
	Seed      []string     // the generator's argument, if it takes one
}

// A Provenance says where a case came from.
type Provenance struct {
	Origin      Origin
	Owner       Owner
	Detail      string // how the input was made, in words that follow "the input"
	Generator   string // its name, if the input is one of its seeds
	AnsweredBy  string // the name of the reference, if the answer is not a stored one
	OpenEnded   bool   // the input was grown, and the validator sets no real limit on one of its sizes
	NarrowLongs string // a program that made it, and had to be built with a long of fewer bits than the site's
}

// An Origin is what gave an input.
type Origin int

const (
	Stored    Origin = iota // a file, or the catalog
	Typed                   // standard input
	Generated               // a generator
	Grown                   // the judge, from other inputs
	Shrunk                  // the judge, from a failure
)

// Describe calls the case's input something that the user can find.
func (c Case) Describe() string {
	return strings.TrimSpace("the input " + cmp.Or(c.From.Detail, c.Input.Path, c.Name))
}

// IsUsersFile reports whether the user wrote the input.
func (c Case) IsUsersFile() bool { return c.From.Origin == Stored && c.From.Owner == User }

var serial = regexp.MustCompile(`-+\d+\+*$`)

// Series is the case's name without its number: generator for generator-7.
func (c Case) Series() string { return serial.ReplaceAllString(c.Name, "") }

// IsNamed reports whether a name is the case's own, or the part of that before a hyphen.
func (c Case) IsNamed(name string) bool { return strings.HasPrefix(c.Name+"-", name+"-") }

var digits = regexp.MustCompile(`\d+`)

// NaturalKey sorts as people count: p999 before p1000.
func NaturalKey(name string) string {
	return digits.ReplaceAllStringFunc(strings.ToLower(name), func(number string) string {
		return strings.Repeat("0", max(0, 20-len(number))) + number
	})
}

// Sort puts the samples first, and each group in natural order.
func Sort[Item interface{ name() string }](items []Item) {
	keys := map[string]string{}
	for _, item := range items {
		key := NaturalKey(item.name()) + "\x00" + item.name()
		if strings.HasPrefix(key, "sample") {
			key = "\x00" + key
		}
		keys[item.name()] = key
	}
	slices.SortFunc(items, func(a, b Item) int { return cmp.Compare(keys[a.name()], keys[b.name()]) })
}

func (c Case) name() string { return c.Name }
