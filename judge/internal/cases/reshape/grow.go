package reshape

import (
	"context"
	"slices"
	"strings"
)

// MaxBytes bounds a grown input.
const MaxBytes = 32 << 20

// The work is bounded by counts, never by the clock, so that a busy machine makes the same inputs.
const (
	mostQuestions = 2500
	mostAsked     = 320 << 20 // bytes, in all the questions together
	mostMade      = 48 << 20  // bytes, in all the inputs together
	mostFormats   = 6
	trialCount    = 40 // items: enough to show whether a rule holds
)

// A Grown is a valid input that Grow or Corners made.
type Grown struct {
	Text        string
	Description string
	Large       bool // it is past the samples, or at a limit
	OpenEnded   bool // the validator sets no real limit on one of its sizes
}

// A Validator says whether a text is a valid input. Its message on a text that it refuses may state a limit.
type Validator func(text string) (valid bool, said string)

// A Yield takes an input that was made, and reports whether it becomes a case.
type Yield func(Grown) (isKept bool)

// A grower learns a problem's format and limits by asking its validator, and writes inputs from what it has
// learnt. It asks no more once its context ends, or its budget of questions is spent.
type grower struct {
	*model
	ctx          context.Context
	validate     Validator
	spelling     spelling // turns each text that the model writes into an input
	rules        []*rule
	asked        map[uint64]reply
	askedBytes   int
	statesRanges bool  // true once the validator has printed a range
	mostTests    int64 // the number of tests to write, where the problem sets no bound
	sampleBytes  int   // of the largest sample

	trial, smallest plan            // valid plans: of a middling size, and of the least
	limits          map[*node]int64 // the most that a setting was found to allow, where no range is stated
	isOpen          map[*node]bool  // the validator sets no real limit on this size

	longSearches map[*node]int
	bounds       map[*node][]bound // what the validator has stated, each time that it was asked

	yield      Yield
	kept       []plan
	firstLines []string // of the inputs that were kept
	made       map[uint64]bool
	madeBytes  int
}

func newGrower(ctx context.Context, validate Validator, yield Yield) *grower {
	return &grower{
		ctx:          ctx,
		validate:     validate,
		yield:        yield,
		spelling:     asItIs,
		rules:        rules,
		mostTests:    fewLargeTests,
		asked:        map[uint64]reply{},
		made:         map[uint64]bool{},
		longSearches: map[*node]int{},
		bounds:       map[*node][]bound{},
		limits:       map[*node]int64{},
		isOpen:       map[*node]bool{},
	}
}

type reply struct {
	valid bool
	said  string
}

func (g *grower) isSpent() bool {
	return g.ctx.Err() != nil || len(g.asked) >= mostQuestions || g.askedBytes >= mostAsked
}

func (g *grower) ask(text string) reply {
	text = g.spelling.write(text)
	key := fingerprint(text)
	if _, known := g.asked[key]; !known && !g.isSpent() {
		valid, said := g.validate(text)
		g.asked[key] = reply{valid, said}
		g.askedBytes += len(text)
	}
	return g.asked[key]
}

func (g *grower) bytes(p plan) float64 { return g.bytesOf(p, g.format[0]) }

func (g *grower) allows(p plan) bool {
	return !g.isSpent() && g.bytes(p) <= MaxBytes && g.ask(g.write(p)).valid
}

// refilled gives each token of a small plan a pattern, under the loosest rule that the validator allows. If no
// rule works for a whole group, each token that can take its pattern alone gets it.
func (g *grower) refilled(p plan, patternOf func(*node) pattern) plan {
	for _, gr := range g.groups {
		wanted := p
		candidates := []*rule{free}
		for _, n := range gr.nodes {
			wanted = wanted.filled([]*node{n}, fill{pattern: patternOf(n)})
		}
		for _, f := range gr.fills {
			if f.rule != free && f.rule != copied {
				candidates = append(candidates, f.rule)
			}
		}
		isAllowed := func(r *rule) bool { return g.allows(wanted.filled(gr.nodes, fill{rule: r})) }
		if i := slices.IndexFunc(candidates, isAllowed); i >= 0 {
			p = wanted.filled(gr.nodes, fill{rule: candidates[i]})
			continue
		}
		for _, n := range gr.nodes {
			if other := p.filled([]*node{n}, fill{free, patternOf(n)}); g.allows(other) {
				p = other
			}
		}
	}
	return p
}

func everywhere(p pattern) func(*node) pattern { return func(*node) pattern { return p } }

// offer yields the text that a plan writes, if the text is valid and new, and there is room for it. It reports
// whether the text has been yielded, now or before.
func (g *grower) offer(p plan, grown Grown) bool {
	if g.isSpent() || g.bytes(p) > min(MaxBytes, 2*float64(mostMade-g.madeBytes)) {
		return false
	}
	grown.Text = g.write(p)
	key := fingerprint(grown.Text)
	if g.made[key] || g.madeBytes+len(grown.Text) > mostMade || !g.ask(grown.Text).valid {
		return g.made[key]
	}
	g.made[key] = true
	g.madeBytes += len(grown.Text)
	grown.Large = grown.Large || len(grown.Text) > 4*g.sampleBytes && len(grown.Text) > 1<<10
	isOurChoice := func(n *node) bool { return g.isOpen[n] && p.values[n.id] > trialCount }
	grown.OpenEnded = slices.ContainsFunc(g.sizes, isOurChoice)
	grown.Text = g.spelling.write(grown.Text)
	if g.yield(grown) {
		g.kept = append(g.kept, p)
		g.firstLines = append(g.firstLines, strings.Clone(firstLine(grown.Text)))
	}
	return true
}
