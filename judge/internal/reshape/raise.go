package reshape

import "slices"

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
		idle++
		if value > p.value(f) {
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
		top, g.openEnded = fitting(modestBytes), true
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
		g.openEnded = true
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
		idle++
		if p.value(f) < from {
			idle = 1
		}
	}
	return p
}
