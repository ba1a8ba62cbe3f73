// Package catalog holds the built-in problems. Their references are written to be
// plainly right, not fast, and share no code with the submissions.
package catalog

import (
	"fmt"
	"io"
	"math"
	"math/rand"
	"slices"
	"strconv"
	"strings"
	"sync"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/problem"
)

// All lists the built-in problems. To add one, write a file like p2251.go, and list it here.
var All = []*Entry{searchOrders, waterJugs, NQueen}

// An Entry describes a built-in problem.
type Entry struct {
	Name     string // p and the site's number
	Limits   harness.Limits
	Extra    []problem.Case // cases past the site's range, which only this project's main.go must pass
	read     func(*tokens) Instance
	cases    func(add addCase, random *rand.Rand)
	generate func(random *rand.Rand, scale scale) Instance
	once     sync.Once
	made     []problem.Case
}

type addCase func(name, purpose string, input Instance)

// An Instance is one valid input.
type Instance interface {
	String() string
	Answer() string
	explain(out io.Writer)
	isLikeTheSites() bool
}

// Named returns a built-in problem, or nil.
func Named(name string) *Entry {
	for _, p := range All {
		if p.Name == name {
			return p
		}
	}
	return nil
}

// Names lists the built-in problems, for messages.
func Names() string {
	var names []string
	for _, p := range All {
		names = append(names, p.Name)
	}
	return strings.Join(names, ", ")
}

// Parse reads an input, or names the constraint that it breaks.
func (p *Entry) Parse(input string) (Instance, error) {
	in := &tokens{words: strings.Fields(input)}
	instance := p.read(in)
	if in.err == nil && len(in.words) > 0 {
		in.err = fmt.Errorf("it should end before %q; remove the rest", text.Clip(in.words[0], 20))
	}
	return instance, in.err
}

// Cases returns the problem's cases, which are the same on every run.
func (p *Entry) Cases() []problem.Case {
	p.once.Do(func() {
		p.cases(func(name, purpose string, input Instance) {
			p.made = append(p.made, newCase(name, purpose, input))
		}, rand.New(rand.NewSource(1)))
		problem.Sort(p.made)
	})
	return slices.Clone(p.made)
}

// CaseOf makes a case, with no name, of an input.
func CaseOf(input Instance) problem.Case {
	answer := text.Of(input.Answer())
	c := problem.Case{Origin: problem.BuiltInCase}
	c.Input = text.Of(input.String())
	c.Answer = &answer
	return c
}

func newCase(name, purpose string, input Instance) problem.Case {
	c := CaseOf(input)
	c.Name = name
	c.Purpose = purpose
	return c
}

// Problem fills the problem's roles with Go functions.
func (p *Entry) Problem() problem.Problem {
	generate := func(seed string) (string, error) {
		n, err := strconv.ParseInt(seed, 10, 64)
		random := rand.New(rand.NewSource(n))
		return p.generate(random, min(scale(1.2*random.Float64()), 1)).String(), err
	}
	answer := func(input string) (string, error) {
		instance, err := p.Parse(input)
		if err != nil {
			return "", err
		}
		return instance.Answer(), nil
	}
	builtIn := func(role problem.Role, f func(string) (string, error)) *problem.JuryProgram {
		return &problem.JuryProgram{Role: role, Name: problem.BuiltIn, Owner: problem.Judge, Func: f}
	}
	return problem.Problem{
		Name:         p.Name,
		Requirements: problem.Requirements{Limits: p.Limits, ExtraTime: problem.Given},
		Cases:        p.Cases(),
		Generators:   []*problem.JuryProgram{builtIn(problem.Generator, generate)},
		Validator:    builtIn(problem.Validator, p.validate),
		References:   []*problem.JuryProgram{builtIn(problem.Reference, answer)},
	}
}

// validate refuses an input that breaks the statement. It returns a doubt for a valid input that the site
// would not give.
func (p *Entry) validate(input string) (doubt string, err error) {
	instance, err := p.Parse(input)
	if err == nil && (!instance.isLikeTheSites() || instance.String() != input) {
		doubt = "the site gives no input like this"
	}
	return doubt, err
}

// A scale runs from 0, the smallest inputs, to 1, the largest.
type scale float64

// between returns a size from low to high. It interpolates by ratio, so that small sizes get their share.
func (s scale) between(low, high float64) int {
	return int(math.Round(low * math.Pow(high/low, float64(s))))
}

// tokens reads the numbers of an input. It keeps the first error, so that a reader need not check each number.
type tokens struct {
	words []string
	err   error
}

func (t *tokens) number(name string, limit int) int {
	if t.err != nil {
		return 0
	} else if len(t.words) == 0 {
		t.err = fmt.Errorf("it ends before %s, which must be from 1 to %d", name, limit)
		return 0
	}
	n, err := strconv.Atoi(t.words[0])
	if err != nil || n < 1 || n > limit {
		t.err = fmt.Errorf("%s is %q, but must be a whole "+
			"number from 1 to %d", name, text.Clip(t.words[0], 20), limit)
		return 0
	}
	t.words = t.words[1:]
	return n
}

func line(numbers ...int) string {
	var out []byte
	for _, n := range numbers {
		out = append(strconv.AppendInt(out, int64(n), 10), ' ')
	}
	return strings.TrimSuffix(string(out), " ") + "\n"
}
