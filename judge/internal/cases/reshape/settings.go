package reshape

import "slices"

const (
	quickBytes  = 4 << 20   // an input that is quick to check
	modestBytes = 256 << 10 // where the problem hardly meant a count to have the limit that it has
	madeUpCount = 1e8       // no statement allows a list this long
	madeUpTests = 1e4       // nor this many large tests
	mostRounds  = 12        // over the settings, since moving one may make room for another
)

// Where a statement sets no bound on the number of tests, the collection's guide has validators
// write this one, and hold the work of all to that of one largest test.
const noBoundOnTests, fewLargeTests, manySmallTests = 100000, 3, 100

// A ceiling says how far to raise each setting.
type ceiling func(*node) int64

// ceilings lets the scalars go as far as they can, and the sizes up to some values.
func (g *grower) ceilings(sizes, tests int64) ceiling {
	return func(n *node) int64 {
		switch g.partOf(n) {
		case scalar:
			return greatestNumber
		case testCount:
			return tests
		}
		return sizes
	}
}

// rangeIn asks for a setting's range, which may follow from those before it.
func (g *grower) rangeIn(p plan, n *node) (low, high int64, stated bool) {
	if bytes := g.bytes(p); n.repeats() || !g.statesRanges && bytes > 16<<10 || bytes > MaxBytes {
		return 0, 0, false
	}
	return g.askRange(func(v int64) string { return g.writeUpTo(p, n, v) }, g.isCount(n))
}

// isShort reports whether one of some settings is below the limit that the validator states for it.
func (g *grower) isShort(p plan, settings []*node) bool {
	return slices.ContainsFunc(settings, func(n *node) bool {
		_, limit, stated := g.rangeIn(p, n)
		return stated && p.values[n.id] < limit-1 // the count may have to be odd
	})
}

// reach raises the settings of a valid plan. It first tries all at once, which is
// cheap, and works for those that must rise together. Then it takes them in turns.
func (g *grower) reach(p plan, upTo ceiling) plan {
	leap, isExact := p, true
	for _, n := range g.settings {
		low, high, stated := g.rangeIn(leap, n)
		if !stated {
			low, high = p.values[n.id], max(p.values[n.id], g.limits[n])
			isExact = isExact && high >= upTo(n)
		}
		leap = leap.with(n, max(low, min(g.top(leap, n, high, stated), max(upTo(n), p.values[n.id]))))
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
			p, idle = p.with(n, value), 1
		}
	}
	return p
}

// fitting returns the most that a size can be within so many bytes.
func (g *grower) fitting(p plan, n *node, bytes float64) int64 {
	return furthest(p.values[n.id], greatestNumber, true, func(v int64) bool { return g.bytes(p.with(n, v)) <= bytes })
}

// top returns the most that is worth trying for a setting, given its limit.
func (g *grower) top(p plan, n *node, limit int64, stated bool) int64 {
	if g.partOf(n) == scalar || g.bytes(p.with(n, limit)) <= modestBytes {
		return limit
	}
	top, isTests := g.fitting(p, n, MaxBytes), g.partOf(n) == testCount
	areTooManyTests := isTests && (limit > top || limit >= madeUpTests && limit > g.fitting(p, n, quickBytes))
	if isMadeUp := areTooManyTests || limit > top && limit >= madeUpCount; stated && isMadeUp || !stated && g.isOpen[n] {
		g.isOpen[n] = true
		return g.fitting(p, n, modestBytes)
	}
	return min(top, limit)
}

// raised returns the greatest value of a setting that the validator allows, up to a ceiling.
func (g *grower) raised(p plan, n *node, ceiling int64) int64 {
	from := p.values[n.id]
	if from >= ceiling {
		return from
	}
	allowed := func(v int64) bool { return g.allows(p.with(n, v)) }
	_, limit, stated := g.rangeIn(p, n)
	mayBeOpen := !stated && (g.partOf(n) == testCount || n.repeats())
	switch {
	case n.repeats() && !n.isRow(): // a statement seldom limits lines that nothing counts, though a validator may
		limit = g.fitting(p, n, modestBytes)
	case mayBeOpen:
		limit = g.fitting(p, n, MaxBytes/4) // enough to show that it has no end
	case !stated:
		limit = greatestNumber
	}
	top := min(g.top(p, n, limit, stated), ceiling)
	// A long text is dear to ask about, so much shorter ones go first. They keep the count odd, or even.
	const stride = 16 // all of them together then cost a third of the longest, at most
	isLong := func() bool { return g.bytes(p.with(n, top)) > modestBytes }
	for step := stride*max(from, 1) + from%2; step < top/4 && isLong(); step = stride*step + from%2 {
		if !allowed(step) {
			top = step
		}
	}
	switch isSure := stated || top == ceiling && top < greatestNumber; {
	case top <= from:
		return from
	case isSure && allowed(top):
		return top
	case isSure && allowed(top-1): // the count may have to be odd
		return top - 1
	case isSure && g.partOf(n) == scalar && g.bytes(p) > modestBytes: // it is not worth a search on a long text
		return from
	case !allowed(from+1) && !allowed(min(from+2, top)) && !allowed(min(2*abs(from), top)): // even, or a power of two
		return from
	case top == greatestNumber:
		return g.noted(n, furthestNumber(from, allowed))
	}
	reached := furthest(from, top, false, allowed)
	if hasNoEnd := !stated && top < ceiling && reached > top/2 && allowed(top); hasNoEnd {
		g.isOpen[n] = true
		if mayBeOpen {
			return g.noted(n, g.fitting(p, n, modestBytes))
		}
		return top
	}
	if g.bytes(p.with(n, reached)) < modestBytes {
		reached = furthest(reached, min(top, 2*abs(reached)), true, allowed)
	}
	return g.noted(n, reached)
}

func (g *grower) noted(n *node, reached int64) int64 {
	g.limits[n] = max(g.limits[n], reached)
	return reached
}

// lowest brings some settings down to their least, or as near to 0 as they will go if that is not stated.
func (g *grower) lowest(p plan, settings []*node) plan {
	floor := func(p plan, n *node) int64 {
		floor := int64(oneIf(g.partOf(n) == testCount || n.repeats()))
		if low, _, stated := g.rangeIn(p, n); stated && (low > floor || g.partOf(n) == scalar) {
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
