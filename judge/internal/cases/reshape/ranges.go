package reshape

import (
	"slices"
)

// A probe is one cell of a sample, to be changed and shown to the validator.
type probe struct {
	tree
	cell
	latest    []int64 // of each node, at the cell
	low, high int64   // the range that it is found to have
	isStated  bool
}

func (p probe) textWith(value int64) string {
	return p.with([]cell{p.cell}, always(value)).String()
}

// learnRange finds a token's range. Either end may depend on an earlier number, as in 1 to N. It takes probes
// of several samples to tell.
func (g *grower) learnRange(m *model, n *node) {
	f := &m.fields[n.id]
	if !n.isNumber() || len(spread(m.samples, n)) == 0 {
		f.lows, f.highs = []amount{{}}, []amount{{plus: int64(max(len(n.symbols)-1, 0))}}
		return
	}
	if value, ok := g.onlyValue(m, n); ok {
		f.lows, f.highs = []amount{{plus: value}}, []amount{{plus: value}}
		return
	}
	var probes []probe
	low, high := slices.Min(m.templateColumn(n)), slices.Max(m.templateColumn(n))
	for _, sample := range spread(m.samples, n) {
		// It takes dozens of questions to find a range that is not stated.
		if len(probes) < 2 || g.statesRanges {
			p := g.probe(sample, n)
			probes = append(probes, p)
			low, high = min(low, p.low), max(high, p.high)
		}
	}
	f.lows, f.highs = []amount{{plus: low}}, []amount{{plus: high}}
	countsTests := func(a amount) bool { return m.roleOf(a.a) == testCount }
	amounts := slices.DeleteFunc(amountsOver(n.scope), countsTests)
	isLow := func(a amount) bool { return m.isLow(n, a, probes, low) }
	if i := slices.IndexFunc(amounts, isLow); i >= 0 {
		f.lows[0] = amounts[i]
	}
	isHigh := func(a amount) bool { return m.isHigh(n, a, probes, high) }
	if i := slices.IndexFunc(amounts, isHigh); i >= 0 {
		f.highs[0] = amounts[i]
	}
}

// onlyValue returns the one value that the validator allows for a token, if there is just one. The number of a
// command may be so, whatever range is stated for it.
func (g *grower) onlyValue(m *model, n *node) (value int64, ok bool) {
	value = m.templateColumn(n)[0]
	differs := func(c cell, other int64, _ []int64) bool { return c.node == n && other != value }
	p := probe{tree: spread(m.samples, n)[0], cell: cell{n, 0}}
	isAllowed := func(other int64) bool { return g.ask(p.textWith(other)).valid }
	return value, !m.anyCell(differs) && !isAllowed(value+1) && !isAllowed(value-1)
}

// isLow reports whether an amount is the low end of a token's range. The probes must have found different
// ends, since a constant end is mostly 0 or 1, which many an amount equals by chance.
func (m *model) isLow(n *node, a amount, probes []probe, low int64) bool {
	isExact := all(probes, func(p probe) bool { return a.of(p.latest) == p.low })
	isConstant := all(probes, func(p probe) bool { return p.low == low })
	isBelow := func(c cell, value int64, latest []int64) bool {
		return c.node == n && value < a.of(latest)
	}
	return isExact && !isConstant && !m.anyCell(isBelow)
}

// isHigh reports whether an amount is the high end of a token's range. A probe cannot move a number of a tree
// or a permutation far. So where no range is stated, it is enough that no value is above a size, and that some
// number of the token's line equals that size.
func (m *model) isHigh(n *node, a amount, probes []probe, high int64) bool {
	isSize := m.roleOf(a.a) != item
	isExact := all(probes, func(p probe) bool { return a.of(p.latest) == p.high })
	isConstant := all(probes, func(p probe) bool { return p.high == high })
	mayBound := all(probes, func(p probe) bool { return !p.isStated && p.high <= a.of(p.latest) })
	isAbove := func(c cell, value int64, latest []int64) bool {
		return c.node == n && value > a.of(latest)
	}
	reaches := func(c cell, value int64, latest []int64) bool {
		return c.parent == n.parent && value == a.of(latest)
	}
	switch {
	case !isSize && (!isExact || isConstant):
		return false
	case !isExact && !mayBound, m.anyCell(isAbove):
		return false
	}
	return isExact || m.anyCell(reaches)
}

func (m *model) anyCell(holds func(c cell, value int64, latest []int64) bool) (found bool) {
	for _, sample := range m.samples {
		sample.each(func(w *walker, c cell) { found = found || holds(c, sample.at(c), w.latest) })
	}
	return found
}

// spread picks a few of the samples that have a node: the largest, the smallest, and some between.
func spread(samples []tree, n *node) (picked []tree) {
	lacksIt := func(t tree) bool { return len(t.columns[n.id]) == 0 }
	samples = slices.DeleteFunc(slices.Clone(samples), lacksIt)
	for _, quarter := range []int{0, 4, 2, 1, 3}[:min(len(samples), 5)] {
		picked = append(picked, samples[quarter*(len(samples)-1)/4])
	}
	return picked
}

// probe finds the range that a token has in one sample.
func (g *grower) probe(sample tree, n *node) probe {
	column := sample.columns[n.id]
	p := probe{tree: sample, cell: cell{n, len(column) - 1}}
	sample.each(func(w *walker, c cell) {
		if c == p.cell {
			p.latest = slices.Clone(w.latest)
		}
	})
	if b, isStated := g.askRange(p.textWith); isStated {
		p.low, p.high, p.isStated = b.low, b.high, true
		return p
	}
	// Lowering the first and raising the last keeps a sorted list valid.
	first := probe{tree: sample, cell: cell{n, 0}}
	p.low = -furthestNumber(-column[0], func(v int64) bool { return g.ask(first.textWith(-v)).valid })
	p.high = furthestNumber(sample.at(p.cell), func(v int64) bool { return g.ask(p.textWith(v)).valid })
	return p
}
