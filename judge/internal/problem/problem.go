// Package problem says what a problem is: limits, cases and four optional roles.
package problem

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A Problem is all that the judge knows of one, wherever that came from.
type Problem struct {
	Name      string // p and the site's number, or else a folder's name
	Limits    Limits
	Tolerance float64 // how far a decimal number may be off
	Cases     []Case

	Generators []*Program // each turns a seed into an input
	Validator  *Program   // says whether an input is allowed
	References []*Program // solutions known to be right; the first gives the answers
	Checker    *Program   // decides among many right answers

	Simpler func(input string, offer func(fmt.Stringer)) // offers smaller inputs
}

// A Program fills a role. It is a file, or a Go function that stands in for one.
type Program struct {
	Name string // the file's path, or what to call the function
	// Func gets what the file would get as its argument, or else on stdin.
	Func func(input string) (output string, err error)
	// Sampled says that the problem's cases already hold what this program would add.
	Sampled bool
}

// A Case is an input and the answer to it.
type Case struct {
	Name          string
	Purpose       string // what it is there to catch, if known
	Input, Answer Content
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
