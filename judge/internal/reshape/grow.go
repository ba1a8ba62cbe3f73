package reshape

import (
	"context"
	"fmt"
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
		if attempts++; allGrew || attempts == mostAttempts {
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

// rangeIn asks for a setting's range, which may follow from those before it.
func (g *grower) rangeIn(p plan, f *field) (low, high int64, stated bool) {
	if f.slot == noSlot || !g.statesRanges && g.bytesOf(p, g.schema) > 16<<10 {
		return 0, 0, false
	}
	return g.askRange(func(v int64) string { return g.writeUpTo(p, f, v) })
}

func (g *grower) isShort(p plan, counts []*field) bool {
	return slices.ContainsFunc(counts, func(f *field) bool {
		_, limit, stated := g.rangeIn(p, f)
		return stated && p.value(f) < limit-1 // the count may have to be odd
	})
}

// raiseAll raises the scalars, and some counts up to a ceiling.
func (g *grower) raiseAll(p plan, ceiling int64, counts []*field) plan {
	fields := slices.Concat(g.scalars, counts)
	for i, idle := 0, 0; idle < len(fields) && i < mostRounds*len(fields); i++ {
		f := fields[i%len(fields)]
		var value int64
		if g.isCount(f) {
			value = g.raisedCount(p, f, ceiling)
		} else {
			value = g.raisedScalar(p, f)
		}
		if idle++; value > p.value(f) {
			p, idle = p.with(f, value), 1
		}
	}
	return p
}

func (g *grower) raisedScalar(p plan, f *field) int64 {
	allowed := func(v int64) bool { return g.allows(p.with(f, v)) }
	_, limit, stated := g.rangeIn(p, f)
	switch from := p.value(f); {
	case stated && (from >= limit || allowed(limit)):
		return limit
	case !allowed(from + 1):
		return from
	case stated:
		return furthest(from, limit, g.bytesOf(p, g.schema) < modestBytes, allowed)
	default:
		return furthestNumber(from, allowed)
	}
}

func (g *grower) raisedCount(p plan, f *field, ceiling int64) int64 {
	from := p.value(f)
	if from >= ceiling {
		return from
	}
	allowed := func(v int64) bool { return g.allows(p.with(f, v)) }
	fitting := func(bytes float64) int64 {
		return furthest(from, greatestNumber, true, func(v int64) bool { return g.bytesOf(p.with(f, v), g.schema) <= bytes })
	}
	_, limit, stated := g.rangeIn(p, f)
	isTests := slices.Contains(g.tests, f)
	mayBeOpen := isTests || f.slot == noSlot
	top := fitting(MaxBytes)
	switch {
	case stated && limit > top && (isTests || limit >= absurdCount),
		stated && isTests && limit >= absurdTests && limit > fitting(handyBytes):
		top = fitting(modestBytes)
	case stated:
		top = min(top, limit)
	case mayBeOpen:
		top = fitting(MaxBytes / 4)
	}
	top = min(top, ceiling)
	if top <= from {
		return from
	}
	if stated || top == ceiling {
		for _, v := range []int64{top, top - 1} { // the count may have to be odd
			if allowed(v) {
				return v
			}
		}
	}
	if !allowed(from+1) && !allowed(from+2) && !allowed(min(2*from, top)) {
		return from
	}
	reached := furthest(from, top, false, allowed)
	if isOpen := !stated && mayBeOpen && top < ceiling && reached > top/2 && allowed(top); isOpen {
		return fitting(modestBytes)
	}
	if g.bytesOf(p.with(f, reached), g.schema) < handyBytes/4 {
		return furthest(reached, min(top, 2*reached), true, allowed)
	}
	return reached
}

// lowerAll brings settings as near to 0 as they will go.
func (g *grower) lowerAll(p plan, fields []*field) plan {
	for i, idle := 0, 0; idle < len(fields) && i < mostRounds*len(fields); i++ {
		f := fields[i%len(fields)]
		from := p.value(f)
		lowest := int64(oneIf(slices.Contains(g.tests, f) || f.slot == noSlot))
		if low, _, stated := g.rangeIn(p, f); stated && (low > lowest || !g.isCount(f)) {
			lowest = low
		}
		allowed := func(v int64) bool { return g.allows(p.with(f, -v)) }
		switch {
		case from <= lowest:
		case allowed(-lowest):
			p = p.with(f, lowest)
		default:
			p = p.with(f, -furthest(-from, -lowest, from < 1000, allowed))
		}
		if idle++; p.value(f) < from {
			idle = 1
		}
	}
	return p
}

func (g *grower) patterned(p plan, to pattern) plan {
	for _, b := range g.blocks {
		p = p.filling(b.lines, fill{p.fills[b.lines[0]].rule, to})
	}
	return p
}

// refilled gives each block of a small plan the pattern, under the loosest rule that the validator allows.
func (g *grower) refilled(p plan, to pattern) plan {
	for _, b := range g.blocks {
		rules := slices.Clone(b.rules)
		slices.Sort(rules)
		for _, r := range rules {
			if other := p.filling(b.lines, fill{r, to}); r != copied && g.allows(other) {
				p = other
				break
			}
		}
	}
	return p
}

// offerAll yields the largest input, its variations, and the smallest.
func (g *grower) offerAll(trial, largest plan) {
	whole := g.raiseAll(largest, greatestNumber, g.tests)
	g.offer(whole, "the largest sizes, with mixed values", true)
	if g.bytesOf(whole, g.schema) <= handyBytes {
		largest = whole
	}
	smallest := g.lowerAll(trial, slices.Concat(g.scalars, g.tests, g.counts))
	g.offer(g.refilled(smallest, least), "the smallest sizes and values", false)

	for _, to := range []pattern{greatest, least, ascending, descending, random} {
		p := plan{largest.values, g.refilled(trial, to).fills}
		varied := p
		for i, f := range g.scalars {
			low, high := min(smallest.value(f), p.value(f)), p.value(f)
			varied = varied.with(f, to.pick(low, high, spot{row: 1, rows: 2, cols: 1}, noise(int64(i), 0, 0, 0)))
		}
		description := fmt.Sprintf("the largest sizes, with values %s where allowed", to)
		if !g.offer(varied, description, true) && !g.offer(p, description, true) {
			g.offer(g.patterned(largest, to), description, true)
		}
	}
	// Where counts share a limit, the last one has not had its turn.
	if counts := slices.Concat(g.counts, g.tests); len(counts) > 1 && (g.isShort(whole, counts) || !g.statesRanges) {
		slices.Reverse(counts)
		other := g.raiseAll(smallest, greatestNumber, counts[:1])
		if other.value(counts[0]) > whole.value(counts[0]) {
			g.offer(other, "one size at its largest, and the others small", true)
		}
	}
}

// isAtLimits is for a plan that is hardly larger than the samples. A length that no token
// states may be fixed, or it may follow in some unknown way from a scalar that is stuck with it.
func (g *grower) isAtLimits(p plan) bool {
	return all(g.counts, func(f *field) bool { return g.hasGrown(p, f) || f.slot == noSlot && !g.isShort(p, g.scalars) })
}

// offer yields what a plan writes, if that is new, and reports whether it is valid.
func (g *grower) offer(p plan, description string, large bool) bool {
	if g.ctx.Err() != nil || len(g.made) == mostInputs {
		return false
	}
	text := g.write(p)
	key := fingerprint(text)
	if g.made[key] || len(text) > MaxBytes || g.madeBytes+len(text) > budgetBytes {
		return g.made[key]
	}
	if !g.ask(text).valid {
		return false
	}
	g.made[key], g.madeBytes = true, g.madeBytes+len(text)
	grown := Grown{Text: text, Description: description}
	if large {
		grown.Short = len(g.made) == 1 && g.isShort(p, g.counts)
		grown.Large = len(text) > 4*g.sampleBytes || g.isAtLimits(p)
	}
	g.yield(grown)
	return true
}
