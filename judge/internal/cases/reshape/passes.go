package reshape

import (
	"cmp"
	"context"
	"fmt"
	"slices"
)

const mostLargest = 20

// A growPass lists ways to make an input, the most telling first. Each is planned only when its turn comes.
type growPass struct {
	name   string
	offers func(g *grower, largest plan) []func()
}

var largestPasses = []growPass{
	{"uniform values", uniformValues},
	{"widest ranges", widestRanges},
	{"shapes", shapes},
	{"runs", twoRuns},
	{"mixed extremes", mixedExtremes},
}

// Grow makes inputs at the limits of a problem, from valid samples of it, and hands each to
// yield. It reports whether it had enough questions for all that it meant to make.
func Grow(ctx context.Context, samples []string, validate Validator, yield func(Grown)) (finished bool) {
	g := newGrower(ctx, validate, yield)
	if g.learn(samples) {
		g.growLargest(largestPasses)
	}
	return !g.isSpent()
}

func (g *grower) growLargest(passes []growPass) {
	largest, sizes := g.largest(g.trial), g.playing(size)
	for _, gr := range g.groups { // the safest fill may be what holds a size back, as under a rule on sums
		for _, f := range gr.fills {
			isCheap := f.pattern == modest || g.statesRanges && g.bytes(largest) < modestBytes
			mayBeShort := !g.statesRanges || g.isShort(largest, sizes)
			if other := largest.filled(gr.nodes, f); isCheap && mayBeShort && g.allows(other) {
				if further := g.reach(other, g.ceilings(greatestNumber, 1)); !slices.Equal(further.values, largest.values) {
					largest = further
				}
			}
		}
	}
	whole := g.reach(largest, g.ceilings(greatestNumber, greatestNumber))
	isAtLimit := func(n *node) bool { return g.hasGrown(whole, n) || n.repeats() && !g.isShort(whole, g.scalars) }
	g.offer(whole, Grown{
		Description: "the largest sizes, with mixed values", Large: all(sizes, isAtLimit), Short: g.isShort(whole, sizes),
	})
	if g.bytes(whole) <= quickBytes {
		largest = whole
	}
	g.takeTurns(passes, largest, mostLargest)
}

// largest raises the sizes together at first, so that two that share a limit each get a part
// of it. The size of each record comes last: many small records tell more than a few large ones.
func (g *grower) largest(p plan) plan {
	for _, upTo := range []int64{1000, greatestNumber} {
		records := g.lowest(p, g.playing(recordSize))
		p = g.reach(records, func(n *node) int64 {
			if g.partOf(n) == recordSize {
				return 3
			}
			return g.ceilings(upTo, 1)(n)
		})
	}
	return g.reach(p, g.ceilings(greatestNumber, 1))
}

// takeTurns lets each pass make one new input after another, so that all have a share of the cap.
func (g *grower) takeTurns(passes []growPass, p plan, most int) {
	var queues [][]func()
	for _, pass := range passes {
		queues = append(queues, pass.offers(g, p))
	}
	for len(queues) > 0 && len(g.made) < most && !g.isSpent() {
		queue := queues[0]
		for before := len(g.made); len(queue) > 0 && len(g.made) == before; queue = queue[1:] {
			queue[0]()
		}
		queues = queues[1:]
		if len(queue) > 0 {
			queues = append(queues, queue)
		}
	}
}

// offerFilled offers some settings with the patterns given: under the loosest rules, or else under those that are known to hold.
func (g *grower) offerFilled(p plan, patternOf func(*node) pattern, description string) bool {
	loose := g.refilled(g.trial, patternOf)
	safe := p
	safe.patterns, loose.values = loose.patterns, p.values
	return g.offer(loose, Grown{Description: description}) || g.offer(safe, Grown{Description: description})
}

func uniformValues(g *grower, largest plan) (offers []func()) {
	for _, to := range []pattern{greatest, least, ascending, descending, random} {
		offers = append(offers, func() {
			description := fmt.Sprintf("the largest sizes, with values %s where allowed", to)
			if !g.offerFilled(g.withScalars(largest, to), everywhere(to), description) {
				g.offerFilled(largest, everywhere(to), description)
			}
		})
	}
	return offers
}

// withScalars spreads the scalars of a plan between their least and the values that it has.
func (g *grower) withScalars(p plan, to pattern) plan {
	for i, n := range g.scalars {
		at := spot{row: int64(i), rows: int64(len(g.scalars)), cols: 1, pattern: to, chance: noise(-2, int64(i))}
		at.low, at.high = min(g.smallest.values[n.id], p.values[n.id]), p.values[n.id]
		p = p.with(n, at.pick())
	}
	return p
}

// widestRanges is for pairs of which one may not pass the other: the first is least, and the second greatest.
func widestRanges(g *grower, largest plan) []func() {
	patterns := map[*node]pattern{}
	for _, n := range g.tokens {
		for _, low := range g.fields[n.id].lows {
			if low.a != nil && g.partOf(low.a) == item {
				patterns[low.a], patterns[n] = least, greatest
			}
		}
	}
	if len(patterns) == 0 {
		return nil
	}
	patternOf := func(n *node) pattern { return cmp.Or(patterns[n], random) }
	return []func(){func() { g.offerFilled(largest, patternOf, "the largest sizes, with the widest ranges") }}
}

// shapes is for numbers that name things from 1 to N: the ends of edges, or the items of one list.
func shapes(g *grower, largest plan) (offers []func()) {
	for _, gr := range g.groups {
		offer := func(scalars plan, s shape, f fill, description string) {
			p, fallback := scalars.filled(gr.nodes, f), largest.filled(gr.nodes, f)
			p.shape, fallback.shape = s, s
			grown := Grown{Description: "the largest sizes, with " + description}
			offers = append(offers, func() { _ = g.offer(p, grown) || g.offer(fallback, grown) })
		}
		far, near, f := g.fromEndToEnd(largest), g.withScalars(largest, least), g.edgesIn(gr)
		if highs := g.fields[gr.nodes[0].id].highs; f.rule == edges {
			offer(far, shape{kind: path}, f, string(path))
			for _, scalars := range []plan{far, near} { // a reference may be quick only if it can stop early
				offer(scalars, shape{kind: parallel}, fill{edges, descending}, string(parallel)+" whose weights fall")
			}
			offer(far, shape{kind: star}, f, string(star))
			offer(far, shape{kind: path, backward: true}, f, string(path)+", backward")
			offer(far, shape{kind: cycle}, f, string(cycle))
		} else if len(gr.nodes) == 1 && highs != nil && highs[0].a != nil {
			offer(far, shape{}, fill{earlier, greatest}, string(path))
			offer(far, shape{}, fill{free, successor}, string(cycle))
		}
	}
	return offers
}

// edgesIn returns the fill for a group's edges, or the one that changes nothing if it has none.
func (g *grower) edgesIn(gr *group) (f fill) {
	if slices.ContainsFunc(gr.nodes, func(n *node) bool { return isEnd(g.model, gr, n) }) {
		f.rule = edges
	}
	return f
}

// twoRuns piles things up in the first half of a list, for the second half to work through: letters, numbers or commands.
func twoRuns(g *grower, largest plan) (offers []func()) {
	offer := func(p plan, nodes []*node, description string) {
		grown := Grown{Description: "the largest sizes, with " + description}
		offers = append(offers, func() { g.offer(p.filled(nodes, fill{pattern: runs}), grown) })
	}
	for _, gr := range g.groups {
		p, commands := g.fromEndToEnd(largest).filled(gr.nodes, g.edgesIn(gr)), g.commandsOf(gr.nodes[0])
		for first := int64(0); first < commands && commands > 1; first++ {
			description := fmt.Sprintf("one command (%d of %d) in the first half", first+1, commands)
			p.firstRun, p.shape = first, shape{kind: path}
			offer(p, gr.nodes[:1], description)
			p.shape.backward = true
			offer(p, gr.nodes[:1], description+", backward")
		}
	}
	if sizes := g.playing(size, recordSize); len(sizes) > 1 { // the last list may be a pattern to look for in the first
		last := sizes[len(sizes)-1]
		offer(largest.with(last, 2), g.tokens, "values in two runs, and a last list of two")
		offer(largest.with(last, largest.values[last.id]/2), g.tokens, "values in two runs, and a shorter last list")
	}
	offer(largest, g.tokens, "values in two runs")
	return offers
}

// fromEndToEnd makes the first scalar least, and leaves the others greatest: they may be where a search starts and ends.
func (g *grower) fromEndToEnd(p plan) plan {
	if len(g.scalars) == 0 {
		return p
	}
	return p.with(g.scalars[0], g.smallest.values[g.scalars[0].id])
}

// mixedExtremes has each setting greatest with all else least, and each field least with all else greatest.
func mixedExtremes(g *grower, _ plan) (offers []func()) {
	fields := slices.Concat(g.sizes, g.scalars, g.tokens)
	for _, chosen := range fields[:len(g.settings)] {
		offers = append(offers, func() {
			g.mostTests = manySmallTests
			g.offerExtremes(func(n *node) bool { return n == chosen }, 0, "one size or number greatest, and all else least")
			g.mostTests = fewLargeTests
		})
	}
	for _, chosen := range fields {
		offers = append(offers, func() {
			g.offerExtremes(func(n *node) bool { return n != chosen }, 0, "one size or value least, and all else greatest")
		})
	}
	return offers
}

// offerExtremes makes some fields greatest. The other sizes are a margin above their least, and all else is least.
func (g *grower) offerExtremes(isGreatest func(*node) bool, margin int64, description string) {
	p := g.reach(g.smallest, func(n *node) int64 {
		if isGreatest(n) {
			return greatestNumber
		}
		return g.smallest.values[n.id] + margin*int64(oneIf(g.partOf(n) != scalar))
	})
	if margin == 0 { // a size may be able to fall now that another has risen, as in a grid of at least two cells
		p = g.lowest(p, slices.DeleteFunc(slices.Clone(g.sizes), isGreatest))
	}
	patternOf := func(n *node) pattern { return [2]pattern{least, greatest}[oneIf(isGreatest(n))] }
	if g.bytes(p) <= 1<<10 { // what holds at the trial's size may not at this one, and the reverse
		g.offer(g.refilled(p, patternOf), Grown{Description: description})
	} else if !g.offerFilled(p, patternOf, description) {
		g.offer(p, Grown{Description: description})
	}
}

const mostCorners = 32

var cornerPasses = []growPass{
	{"first values", firstValues},
	{"least sizes", leastSizes},
	{"one value greatest", oneValueGreatest},
}

// Corners is Grow for the smallest inputs.
func Corners(ctx context.Context, samples []string, validate Validator, yield func(Grown)) (finished bool) {
	g := newGrower(ctx, validate, yield)
	if g.learn(samples) {
		g.takeTurns(cornerPasses, g.smallest, mostCorners)
	}
	return !g.isSpent()
}

// firstValues combines the first few values of each setting, the least sums first.
func firstValues(g *grower, smallest plan) (offers []func()) {
	const mostOffers = 125
	values := int64(5) // where the whole input is one to three numbers
	switch {
	case len(g.settings) > 3:
		values = 2
	case len(g.tokens) > 0:
		values = 3
	}
	plans := []plan{smallest}
	for i := 0; i < len(plans) && len(plans) < mostOffers; i++ {
		for _, n := range g.settings {
			next := plans[i].with(n, plans[i].values[n.id]+1)
			isKnown := slices.ContainsFunc(plans, func(p plan) bool { return slices.Equal(p.values, next.values) })
			if next.values[n.id]-smallest.values[n.id] < values && !isKnown {
				plans = append(plans, next)
			}
		}
	}
	for _, p := range plans {
		offers = append(offers, func() {
			if g.allows(p) {
				g.offer(g.refilled(p, everywhere(nearLeast)), Grown{Description: "sizes and values at or near their least"})
			}
		})
	}
	return offers
}

// leastSizes has every size from its least to two more, with the values at and next to their bounds.
func leastSizes(g *grower, smallest plan) (offers []func()) {
	if len(g.tokens) == 0 {
		return nil
	}
	for _, to := range []pattern{least, greatest, nearEnds, spike, descending, ascending} {
		for margin := range int64(3) {
			offers = append(offers, func() {
				p := g.reach(smallest, func(n *node) int64 {
					switch isScalar := g.partOf(n) == scalar; {
					case isScalar && to == greatest:
						return greatestNumber
					case isScalar && to == least:
						return smallest.values[n.id]
					}
					return smallest.values[n.id] + margin
				})
				if p = g.refilled(p, everywhere(to)); margin == 0 && to == least { // low values may let the sizes fall further
					p = g.lowest(p, g.settings)
				}
				g.offer(p, Grown{Description: fmt.Sprintf("small sizes, with values %s where allowed", to)})
			})
		}
	}
	return offers
}

func oneValueGreatest(g *grower, _ plan) (offers []func()) {
	for _, chosen := range g.tokens {
		offers = append(offers, func() {
			g.offerExtremes(func(n *node) bool { return n == chosen }, 1, "small sizes, with one kind of value greatest")
		})
	}
	return offers
}
