package reshape

import (
	"context"
	"maps"
	"slices"
)

// MaxBytes bounds a grown input.
const MaxBytes = 32 << 20

const (
	mostInputs   = 12
	budgetBytes  = 48 << 20  // for all the inputs together
	handyBytes   = 4 << 20   // an input that is quick to check
	modestBytes  = 256 << 10 // where the problem hardly meant a count to have the limit that it has
	mostRounds   = 12        // over the settings, since moving one may make room for another
	mostSchemas  = 6
	absurdCount  = 1e8
	absurdTests  = 1e4 // of large ones: validators often make such a limit up
	trialCount   = 40  // enough to show whether a rule holds
	mostAttempts = 5   // to grow to that
)

// A Grown is a valid input that Grow made.
type Grown struct {
	Text        string
	Description string
	Large       bool // it is past the samples, or at a limit
	Short       bool // a count stops before the limit that the validator states for it
	OpenEnded   bool // the validator sets no real limit on one of the counts
}

// Grow makes inputs at the limits of a problem, from valid samples of it, and hands each to
// yield. What validate says of a text that it refuses may help. When ctx ends, it stops asking.
func Grow(ctx context.Context, samples []string, validate func(string) (valid bool, said string), yield func(Grown)) {
	g := &grower{ctx: ctx, validate: validate, yield: yield, asked: map[uint64]reply{}, made: map[uint64]bool{}}
	docs := g.choose(samples)
	if len(docs) == 0 {
		return
	}
	trial, ok := g.findModel(docs)
	if !ok {
		trial, ok = g.findModel(docs[:1])
	}
	if !ok {
		return
	}
	largest := g.raiseAll(g.raiseAll(trial, 1000, g.counts), greatestNumber, g.counts)
	if len(g.blocks) > 0 && (g.isShort(largest, g.counts) || !g.statesRanges) { // a rule on sums may be in the way
		if milder := g.patterned(largest, modest); g.allows(milder) {
			if further := g.raiseAll(milder, greatestNumber, g.counts); !maps.Equal(further.values, largest.values) {
				largest = further
			}
		}
	}
	g.offerAll(trial, largest)
}

type grower struct {
	*model
	ctx          context.Context
	validate     func(string) (bool, string)
	yield        func(Grown)
	asked        map[uint64]reply
	statesRanges bool // the validator has been seen to
	sampleBytes  int  // of the largest
	openEnded    bool
	made         map[uint64]bool
	madeBytes    int
}

type reply struct {
	valid bool
	said  string
}

func (g *grower) ask(text string) reply {
	key := fingerprint(text)
	if _, known := g.asked[key]; !known && g.ctx.Err() == nil {
		valid, said := g.validate(text)
		g.asked[key] = reply{valid, said}
	}
	return g.asked[key]
}

func (g *grower) allows(p plan) bool {
	return g.ctx.Err() == nil && g.bytesOf(p, g.schema) <= MaxBytes && g.ask(g.write(p)).valid
}

// choose returns the samples to learn from, the largest first. That one is the seed.
func (g *grower) choose(samples []string) (docs []document) {
	const mostSamples, smallBytes, mostBytes = 30, 4 << 10, 1 << 20
	samples = sortedSet(samples)
	slices.SortStableFunc(samples, func(a, b string) int { return len(a) - len(b) })
	for _, sample := range samples {
		if len(sample) <= smallBytes || len(docs) == 0 && len(sample) <= mostBytes {
			docs = append(docs, splitNeatly(sample))
			g.sampleBytes = len(sample)
		}
	}
	slices.Reverse(docs)
	for len(docs) > 0 && !g.ask(docs[0].String()).valid {
		docs = docs[1:]
	}
	return docs[:min(len(docs), mostSamples)]
}

// findModel tries schemas until the counts will grow, and returns a plan of trial size.
// A few samples fit a wrong schema too, so then it takes the one that grows most.
func (g *grower) findModel(docs []document) (best plan, ok bool) {
	const convincingSamples = 5
	var bestModel *model
	bestSize := 0.0
	for _, s := range infer(g.ctx, mostSchemas, docs...) {
		g.model = g.newModel(s, docs[0], docs, true)
		p, size, allGrew := g.findRules()
		if !allGrew && g.hasBounds() { // a fixed limit may equal a count by chance
			first := g.model
			g.model = g.newModel(s, docs[0], docs, false)
			if other, otherSize, ok := g.findRules(); ok {
				p, size, allGrew = other, otherSize, true
			} else {
				g.model = first
			}
		}
		if !allGrew {
			size /= 1e9
		}
		if size > bestSize {
			best, bestModel, bestSize = p, g.model, size
		}
		if allGrew && (len(docs) >= convincingSamples || len(g.scalars) == 0 && len(g.counts) > 0) {
			break
		}
	}
	g.model = bestModel
	return best, bestModel != nil
}

// findRules tries rules until all the counts grow, and says what their product comes to.
func (g *grower) findRules() (best plan, bestSize float64, allGrew bool) {
	attempts := 0
	for _, p := range g.ruleChoices() {
		if !g.allows(p) {
			continue
		}
		small := p
		p = g.raiseAll(g.lowerAll(p, g.tests), trialCount, g.counts)
		withTests := p
		for _, f := range g.tests { // apart from the rest, with which it may share a limit
			withTests = withTests.with(f, g.raisedCount(small, f, trialCount))
		}
		size := 1.0
		for _, f := range slices.Concat(g.counts, g.tests) {
			size *= float64(1 + withTests.value(f))
		}
		allGrew = all(slices.Concat(g.counts, g.tests), func(f *field) bool { return g.hasGrown(withTests, f) })
		if size > bestSize || allGrew {
			best, bestSize = p, size
		}
		attempts++
		if allGrew || attempts == mostAttempts {
			break
		}
	}
	return best, bestSize, allGrew
}

func (g *grower) hasGrown(p plan, f *field) bool {
	_, limit, stated := g.rangeIn(p, f)
	if stated {
		return p.value(f) >= min(limit, trialCount)
	}
	return p.value(f) >= min(g.seed.value(f)+3, trialCount)
}

// ruleChoices lists the seed's plan with a rule for each block, the safest choices first.
func (m *model) ruleChoices() []plan {
	const mostChoices = 60
	type choice struct {
		plan
		rank int
	}
	choices := []choice{{plan: m.seed}}
	for _, b := range m.blocks {
		var longer []choice
		for _, c := range choices {
			for rank, r := range b.rules {
				longer = append(longer, choice{c.filling(b.lines, fill{r, random}), c.rank + rank})
			}
		}
		slices.SortStableFunc(longer, func(a, b choice) int { return a.rank - b.rank })
		choices = longer[:min(len(longer), mostChoices)]
	}
	var plans []plan
	lastResort := m.seed
	for _, b := range m.blocks {
		lastResort = lastResort.filling(b.lines, fill{copied, random})
	}
	for _, c := range choices {
		plans = append(plans, c.plan)
	}
	return append(plans, lastResort)
}
