package reshape

import "slices"

// learnOrder finds the earlier numbers of a line that n must be above or below, though no range says so. The
// two ends of an interval are an example.
func (g *grower) learnOrder(m *model, n *node) {
	for _, other := range n.scope {
		f := &m.fields[n.id]
		o := &m.fields[other.id]
		areNeighbours := other.parent == n.parent && n.isNumber() && o.role == item
		isKnown := f.lows[0].a == other || f.highs[0].a == other
		if !areNeighbours || isKnown {
			continue
		}
		if gap, ok := g.mustNotPass(m, other, n); ok {
			f.lows = append(f.lows, amount{a: other, times: 1, plus: gap})
			if !g.statesRanges { // the order has hidden one end of each number's range from the search
				f.lows[0], o.highs[0] = o.lows[0], m.widerOf(o.highs[0], f.highs[0], other)
			}
			o.highs = append(o.highs, f.highs[0].within(other, -gap)...)
		} else if gap, ok := g.mustNotPass(m, n, other); ok {
			f.highs = append(f.highs, amount{a: other, times: 1, plus: -gap})
			o.lows = append(o.lows, f.lows[0].within(other, gap)...)
		}
	}
}

// within returns the amount plus by, if the amount is known by the time that n is written. Otherwise it
// returns nil.
func (a amount) within(n *node, by int64) []amount {
	isKnown := func(factor *node) bool { return factor == nil || slices.Contains(n.scope, factor) }
	if !isKnown(a.a) || !isKnown(a.b) {
		return nil
	}
	a.plus += by
	return []amount{a}
}

func (m *model) widerOf(own, other amount, n *node) amount {
	if other.within(n, 0) == nil || other.a == nil && own.a == nil && own.plus > other.plus {
		return own
	}
	return other
}

// mustNotPass reports whether the validator wants a to be at most b, in a line that has both. The gap is 1 if
// they may not be equal.
func (g *grower) mustNotPass(m *model, a, b *node) (gap int64, ok bool) {
	isAtMost := func(x, y int64) bool { return x <= y }
	isInOrder := func(t tree) bool {
		return slices.EqualFunc(t.columns[a.id], t.columns[b.id], isAtMost)
	}
	if !all(m.samples, isInOrder) {
		return 0, false
	}
	for _, sample := range m.samples {
		for i, x := range sample.columns[a.id] {
			y := sample.columns[b.id][i]
			lesser := probe{tree: sample, cell: cell{a, i}}
			if x == y || x <= m.fields[b.id].lows[0].plus && g.statesRanges {
				continue
			}
			greater := probe{tree: sample, cell: cell{b, i}}
			swapped := probe{tree: sample.with([]cell{greater.cell}, always(x)), cell: lesser.cell}
			if g.ask(swapped.textWith(y)).valid || g.ask(greater.textWith(x-1)).valid {
				return 0, false
			}
			if mayBeEqual := g.ask(greater.textWith(x)).valid; mayBeEqual {
				return 0, true
			}
			return 1, true
		}
	}
	return 0, false
}
