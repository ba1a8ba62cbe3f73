package reshape

// mostLongSearches bounds the searches for one setting's limit that ask about long texts.
const mostLongSearches = 2

// A climb is the search for the greatest value of one setting, while the rest of a valid plan stays as it is.
type climb struct {
	*grower
	plan    plan
	setting *node
	from    int64 // the setting's value in the plan

	isStated  bool // the validator has said what its limit is
	mayBeOpen bool // the setting counts something that statements often leave without a limit
}

// raised returns the greatest value of a setting that the validator allows, up to a ceiling.
func (g *grower) raised(p plan, n *node, ceiling int64) int64 {
	c := &climb{grower: g, plan: p, setting: n, from: p.values[n.id]}
	if c.from >= ceiling {
		return c.from
	}
	top := c.shortened(min(c.worthTrying(), ceiling))
	isExpected := c.isStated || top == ceiling && top < greatestNumber
	isLongText := g.bytes(p) > modestBytes
	switch {
	case top <= c.from:
		return c.from
	case isExpected && c.allowed(top):
		return top
	case isExpected && c.allowed(top-1): // the count may have to be odd
		return top - 1
	case isExpected && g.roleOf(n) == scalar && isLongText: // a search would cost too much
		return c.from
	case isLongText && g.longSearches[n] == mostLongSearches:
		return c.from
	}
	if isLongText {
		g.longSearches[n]++
	}
	switch {
	case !c.canMove(top):
		return c.from
	case top == greatestNumber:
		return g.noted(n, furthestNumber(c.from, c.allowed))
	}
	return c.search(top, ceiling)
}

func (c *climb) allowed(value int64) bool { return c.allows(c.plan.with(c.setting, value)) }

func (c *climb) bytesAt(value int64) float64 { return c.bytes(c.plan.with(c.setting, value)) }

// worthTrying asks the validator for the setting's limit, and returns the greatest value that is worth trying.
func (c *climb) worthTrying() int64 {
	n := c.setting
	_, limit, isStated := c.rangeIn(c.plan, n)
	c.isStated = isStated
	c.mayBeOpen = !isStated && (c.roleOf(n) == testCount || n.repeats())
	switch {
	case n.repeats() && !n.isRow():
		// A statement seldom limits lines that nothing counts, though a validator may.
		limit = c.fitting(c.plan, n, modestBytes)
	case c.mayBeOpen:
		limit = c.fitting(c.plan, n, MaxBytes/4) // enough to show that it has no end
	case !isStated:
		limit = greatestNumber
	}
	return c.top(c.plan, n, limit, isStated)
}

// shortened lowers top to the first of some much smaller values that the validator refuses. A question about a
// long text is slow, so the short ones go first.
func (c *climb) shortened(top int64) int64 {
	const stride = 16 // so that the short texts together are far shorter than the longest
	parity := c.from % 2
	for step := stride*max(c.from, 1) + parity; step < top/4; step = stride*step + parity {
		if c.bytesAt(top) <= modestBytes {
			break
		}
		if !c.allowed(step) {
			top = step
		}
	}
	return top
}

// canMove tries the next value, the next of the same parity, and the next power of two.
func (c *climb) canMove(top int64) bool {
	return c.allowed(c.from+1) || c.allowed(min(c.from+2, top)) || c.allowed(min(2*abs(c.from), top))
}

// search finds the setting's limit, at or below top. If there seems to be no limit, it marks the setting as
// open.
func (c *climb) search(top, ceiling int64) int64 {
	reached := furthest(c.from, top, false, c.allowed)
	hasNoEnd := !c.isStated && top < ceiling && reached > top/2 && c.allowed(top)
	if hasNoEnd {
		c.isOpen[c.setting] = true
		if c.mayBeOpen {
			return c.noted(c.setting, c.fitting(c.plan, c.setting, modestBytes))
		}
		return top
	}
	if c.bytesAt(reached) < modestBytes { // then it is cheap to find the limit exactly
		reached = furthest(reached, min(top, 2*abs(reached)), true, c.allowed)
	}
	return c.noted(c.setting, reached)
}
