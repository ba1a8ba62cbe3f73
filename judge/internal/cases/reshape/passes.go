package reshape

import (
	"cmp"
	"context"
	"fmt"
	"slices"
)

const mostLargest = 20

// A growPass lists ways to make an input, those most likely to show a mistake first. Each is a function, so
// that its plan is worked out only when its turn comes.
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
	{"odd last letter", oddLastLetter},
}

// Grow makes inputs at the limits of a problem, from valid samples of it, and hands each to
// yield. It returns the sizes that neither those inputs nor the samples reach.
func Grow(ctx context.Context, samples []string, validate Validator, yield Yield) (found []Shortfall) {
	g := newGrower(ctx, validate, yield)
	if g.learn(samples) {
		largest := g.growLargest(largestPasses)
		g.askedBytes, g.asked = 0, map[uint64]reply{} // a new budget, for the few questions that measuring needs
		found = g.measureLater(largest, samples)
	}
	g.spelling = asItIs
	for _, sample := range samples {
		g.firstLines = append(g.firstLines, firstLine(sample))
	}
	return worthTelling(append(found, g.measureFirstLines(g.firstLines)...))
}

// growLargest returns the plan that has all the sizes as large as they can be together.
func (g *grower) growLargest(passes []growPass) plan {
	sizes := g.playing(size)
	largest := g.withBestFills(g.largest(g.trial), sizes)
	whole := g.raiseAll(largest, g.ceilings(greatestNumber, greatestNumber))
	isAtLimit := func(n *node) bool {
		return g.hasGrown(whole, n) || n.repeats() && !g.isShort(whole, g.scalars)
	}
	g.offer(whole, Grown{
		Description: "the largest sizes, with mixed values",
		Large:       all(sizes, isAtLimit),
	})
	if g.bytes(whole) <= quickBytes {
		largest = whole
	}
	g.takeTurns(passes, largest, mostLargest)
	return whole
}

// withBestFills tries the other fills of each group, and keeps any under which the sizes rise further. The
// safest fill may be what holds a size back, as under a rule on sums.
func (g *grower) withBestFills(largest plan, sizes []*node) plan {
	for _, gr := range g.groups {
		for _, f := range gr.fills {
			isCheap := f.pattern == modest || g.statesRanges && g.bytes(largest) < modestBytes
			mayBeShort := !g.statesRanges || g.isShort(largest, sizes)
			other := largest.filled(gr.nodes, f)
			if !isCheap || !mayBeShort || !g.allows(other) {
				continue
			}
			further := g.raiseAll(other, g.ceilings(greatestNumber, 1))
			if !slices.Equal(further.values, largest.values) {
				largest = further
			}
		}
	}
	return largest
}

// largest raises the sizes in steps, so that two sizes which share a limit each get a part of it. The size of
// each record rises last, since many small records show more than a few large ones.
func (g *grower) largest(p plan) plan {
	for _, upTo := range []int64{1000, greatestNumber} {
		records := g.lowest(p, g.playing(recordSize))
		p = g.raiseAll(records, func(n *node) int64 {
			if g.roleOf(n) == recordSize {
				return 3
			}
			return g.ceilings(upTo, 1)(n)
		})
	}
	return g.raiseAll(p, g.ceilings(greatestNumber, 1))
}

// takeTurns lets the passes make one new input each, in turn, until there are so many or none has more.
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

// offerFilled offers a plan's settings with some patterns: under the loosest rules if that is valid, and else
// under the rules that are known to hold.
func (g *grower) offerFilled(p plan, patternOf func(*node) pattern, description string) bool {
	loose := g.refilled(g.trial, patternOf)
	safe := p
	safe.patterns = loose.patterns
	loose.values = p.values
	grown := Grown{Description: description}
	return g.offer(loose, grown) || g.offer(safe, grown)
}

// uniformValues gives all the values one pattern.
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
		at := spot{row: int64(i), rows: int64(len(g.scalars)), cols: 1, pattern: to}
		at.chance = noise(-2, int64(i))
		at.high = p.values[n.id]
		at.low = min(g.smallest.values[n.id], at.high)
		p = p.with(n, at.pick())
	}
	return p
}

// widestRanges makes each interval as wide as it can be: its start is least, and its end greatest.
func widestRanges(g *grower, largest plan) []func() {
	patterns := map[*node]pattern{}
	for _, n := range g.tokens {
		for _, low := range g.fields[n.id].lows {
			if low.a != nil && g.roleOf(low.a) == item {
				patterns[low.a] = least
				patterns[n] = greatest
			}
		}
	}
	if len(patterns) == 0 {
		return nil
	}
	patternOf := func(n *node) pattern { return cmp.Or(patterns[n], random) }
	const description = "the largest sizes, with the widest ranges"
	return []func(){func() { g.offerFilled(largest, patternOf, description) }}
}

// shapes lays out numbers that name things from 1 to N as a path, a star and so on. They are the ends of
// edges, or the items of one list, such as parents.
func shapes(g *grower, largest plan) (offers []func()) {
	far := g.fromEndToEnd(largest)
	near := g.withScalars(largest, least)
	for _, gr := range g.groups {
		offer := func(scalars plan, s shape, f fill, description string) {
			p := scalars.filled(gr.nodes, f)
			p.shape = s
			fallback := largest.filled(gr.nodes, f)
			fallback.shape = s
			grown := Grown{Description: "the largest sizes, with " + description}
			offers = append(offers, func() {
				if !g.offer(p, grown) {
					g.offer(fallback, grown)
				}
			})
		}
		highs := g.fields[gr.nodes[0].id].highs
		if f := g.edgesIn(gr); f.rule == edges {
			offer(far, shape{kind: path}, f, string(path))
			// Both are offered, since a reference may keep the time limit only if its goal is near.
			for _, scalars := range []plan{far, near} {
				const falling = string(parallel) + " whose weights fall"
				offer(scalars, shape{kind: parallel}, fill{edges, descending}, falling)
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

// edgesIn returns the fill for a group's edges. For a group with no edges it returns the zero fill, which
// changes nothing.
func (g *grower) edgesIn(gr *group) (f fill) {
	if slices.ContainsFunc(gr.nodes, func(n *node) bool { return isEnd(g.model, gr, n) }) {
		f.rule = edges
	}
	return f
}

// twoRuns fills the first half of a list with one letter, number or command, and the second half with others.
// Whatever piles up in the first half must be worked through in the second.
func twoRuns(g *grower, largest plan) (offers []func()) {
	offer := func(p plan, nodes []*node, description string) {
		grown := Grown{Description: "the largest sizes, with " + description}
		offers = append(offers, func() { g.offer(p.filled(nodes, fill{pattern: runs}), grown) })
	}
	for _, gr := range g.groups {
		p := g.fromEndToEnd(largest).filled(gr.nodes, g.edgesIn(gr))
		commands := g.commandsOf(gr.nodes[0])
		for first := int64(0); first < commands && commands > 1; first++ {
			description := fmt.Sprintf("one command (%d of %d) in the first half", first+1, commands)
			p.firstRun = first
			p.shape = shape{kind: path}
			offer(p, gr.nodes[:1], description)
			p.shape.backward = true
			offer(p, gr.nodes[:1], description+", backward")
		}
	}
	// The last list may be a pattern to look for in the first.
	if sizes := g.playing(size, recordSize); len(sizes) > 1 {
		last := sizes[len(sizes)-1]
		offer(largest.with(last, 2), g.tokens, "values in two runs, and a last list of two")

		// In a line of words, the last size is the length of one word. The size to halve is the number of
		// words.
		isShort := func(n *node) bool { return largest.values[n.id] <= trialCount }
		if long := slices.DeleteFunc(sizes, isShort); len(long) > 1 {
			last = long[len(long)-1]
		}
		halved := largest.with(last, largest.values[last.id]/2)
		offer(halved, g.tokens, "values in two runs, and a shorter last list")
	}
	offer(largest, g.tokens, "values in two runs")
	return offers
}

// oddLastLetter makes words such as aaab, on which a naive search for a pattern is slowest.
func oddLastLetter(g *grower, largest plan) []func() {
	if !slices.ContainsFunc(g.tokens, func(n *node) bool { return n.parent.kind == word }) {
		return nil
	}
	const description = "the largest sizes, with one letter but for the last"
	return []func(){func() { g.offerFilled(largest, everywhere(spike), description) }}
}

// fromEndToEnd makes the first scalar least, and leaves the others greatest: they may be where a
// search starts and ends.
func (g *grower) fromEndToEnd(p plan) plan {
	if len(g.scalars) == 0 {
		return p
	}
	return p.with(g.scalars[0], g.smallest.values[g.scalars[0].id])
}

// mixedExtremes makes each setting greatest with all else least, and then each setting or value least with all
// else greatest.
func mixedExtremes(g *grower, _ plan) (offers []func()) {
	fields := slices.Concat(g.sizes, g.scalars, g.tokens)
	for _, chosen := range fields[:len(g.settings)] {
		offers = append(offers, func() {
			g.mostTests = manySmallTests
			g.offerExtremes(only(chosen), 0, "one size or number greatest, and all else least")
			g.mostTests = fewLargeTests
		})
	}
	for _, chosen := range fields {
		offers = append(offers, func() {
			isOther := func(n *node) bool { return n != chosen }
			g.offerExtremes(isOther, 0, "one size or value least, and all else greatest")
		})
	}
	return offers
}

func only(chosen *node) func(*node) bool { return func(n *node) bool { return n == chosen } }

// offerExtremes makes some fields greatest. The other sizes are a margin above their least, and
// all else is least.
func (g *grower) offerExtremes(isGreatest func(*node) bool, margin int64, description string) {
	p := g.raiseAll(g.smallest, func(n *node) int64 {
		if isGreatest(n) {
			return greatestNumber
		}
		if g.roleOf(n) == scalar {
			return g.smallest.values[n.id]
		}
		return g.smallest.values[n.id] + margin
	})
	// A size may be able to fall now that another has risen, as in a grid of at least two cells.
	if margin == 0 {
		p = g.lowest(p, slices.DeleteFunc(slices.Clone(g.sizes), isGreatest))
	}
	patternOf := func(n *node) pattern {
		if isGreatest(n) {
			return greatest
		}
		return least
	}
	if g.bytes(p) <= 1<<10 { // a rule may hold at this size and not at the trial's, so ask anew
		g.offer(g.refilled(p, patternOf), Grown{Description: description})
	} else if !g.offerFilled(p, patternOf, description) {
		g.offer(p, Grown{Description: description})
	}
}
