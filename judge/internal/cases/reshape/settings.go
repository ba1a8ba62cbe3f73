package reshape

import "slices"

const (
	quickBytes  = 4 << 20   // an input that is quick to check
	modestBytes = 256 << 10 // the size to stop at, where a count has no real limit
	madeUpCount = 1e8       // no statement allows a list this long
	madeUpTests = 1e4       // no statement allows this many large tests
	mostRounds  = 12        // of moving each setting in turn, since one may make room for another
)

// Where a statement sets no bound on the number of tests, the collection's guide tells validators to allow
// noBoundOnTests. The judge then writes a few large tests, or many small ones.
const noBoundOnTests, fewLargeTests, manySmallTests = 100000, 3, 100

// A ceiling says how far to raise each setting.
type ceiling func(*node) int64

// ceilings lets the scalars go as far as they can, and the sizes up to some values.
func (g *grower) ceilings(sizes, tests int64) ceiling {
	return func(n *node) int64 {
		switch g.roleOf(n) {
		case scalar:
			return greatestNumber
		case testCount:
			return tests
		}
		return sizes
	}
}

// rangeIn returns the values that are worth trying for a setting, if the validator states its range.
func (g *grower) rangeIn(p plan, n *node) (low, high int64, stated bool) {
	b, stated := g.boundIn(p, n)
	if b.isOpenTestCount() && g.isCount(n) {
		b.high = max(b.low, g.mostTests)
	}
	return b.low, b.high, stated
}

// isShort reports whether one of some settings is below the limit that the validator states for it.
func (g *grower) isShort(p plan, settings []*node) bool {
	return slices.ContainsFunc(settings, func(n *node) bool {
		_, limit, stated := g.rangeIn(p, n)
		return stated && p.values[n.id] < limit-1 // the count may have to be odd
	})
}

// raiseAll raises the settings of a valid plan. It first tries all at once, which takes one question, and
// works for settings that must rise together. Then it raises them one at a time.
func (g *grower) raiseAll(p plan, upTo ceiling) plan {
	leap := p
	isExact := true
	for _, n := range g.settings {
		low, high, stated := g.rangeIn(leap, n)
		if !stated {
			low, high = p.values[n.id], max(p.values[n.id], g.limits[n])
			isExact = isExact && high >= upTo(n)
		}
		high = min(g.top(leap, n, high, stated), max(upTo(n), p.values[n.id]))
		leap = leap.with(n, max(low, high))
	}
	if isWithinCap := g.bytes(leap) < MaxBytes/2; isWithinCap && g.allows(leap) {
		p = leap
		if isExact {
			return p
		}
	}
	return g.inTurns(p, g.settings, func(p plan, n *node) int64 { return g.raised(p, n, upTo(n)) })
}

// inTurns moves one setting after another, until none will move.
func (g *grower) inTurns(p plan, settings []*node, moved func(plan, *node) int64) plan {
	for i, idle := 0, 0; idle < len(settings) && i < mostRounds*len(settings); i++ {
		n := settings[i%len(settings)]
		idle++
		if value := moved(p, n); value != p.values[n.id] {
			p = p.with(n, value)
			idle = 1
		}
	}
	return p
}

// fitting returns the most that a size can be within so many bytes.
func (g *grower) fitting(p plan, n *node, bytes float64) int64 {
	fits := func(v int64) bool { return g.bytes(p.with(n, v)) <= bytes }
	return furthest(p.values[n.id], greatestNumber, true, fits)
}

// top returns the greatest value that is worth trying for a setting, given its limit. It marks a limit that no
// statement would set as open.
func (g *grower) top(p plan, n *node, limit int64, stated bool) int64 {
	if g.roleOf(n) == scalar || g.bytes(p.with(n, limit)) <= modestBytes {
		return limit
	}
	top := g.fitting(p, n, MaxBytes)
	isMadeUp := limit > top && limit >= madeUpCount
	if g.roleOf(n) == testCount {
		isMadeUp = limit > top || limit >= madeUpTests && limit > g.fitting(p, n, quickBytes)
	}
	if stated && isMadeUp || !stated && g.isOpen[n] {
		g.isOpen[n] = true
		return g.fitting(p, n, modestBytes)
	}
	return min(top, limit)
}

// noted records a value that a setting was found to allow, and returns it.
func (g *grower) noted(n *node, reached int64) int64 {
	g.limits[n] = max(g.limits[n], reached)
	return reached
}

// lowest brings some settings down to their least values. Where the least is not stated, it goes as near to 0
// as the validator allows.
func (g *grower) lowest(p plan, settings []*node) plan {
	floor := func(p plan, n *node) int64 {
		floor := int64(0)
		if g.roleOf(n) == testCount || n.repeats() {
			floor = 1
		}
		if low, _, stated := g.rangeIn(p, n); stated && (low > floor || g.roleOf(n) == scalar) {
			return low
		}
		return min(floor, p.values[n.id])
	}
	leap := p
	for _, n := range settings {
		leap = leap.with(n, floor(leap, n))
	}
	if g.allows(leap) {
		return leap
	}
	return g.inTurns(p, settings, func(p plan, n *node) int64 {
		from, to := p.values[n.id], floor(p, n)
		allowed := func(v int64) bool { return g.allows(p.with(n, -v)) }
		if from <= to || allowed(-to) {
			return min(from, to)
		}
		return -furthest(-from, -to, from < 1000, allowed)
	})
}
