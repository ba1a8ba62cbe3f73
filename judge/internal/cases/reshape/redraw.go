package reshape

import (
	"slices"
)

// These moves change an input's values, and leave its sizes as they are.

func (d draft) cellsOf(n *node) []cell { return cellsOf(n, span{0, len(d.columns[n.id])}) }

// valueNodes lists the tokens that the input has, apart from counts and keywords.
func (d draft) valueNodes() []*node {
	return keepOnly(d.format, func(n *node) bool {
		return n.kind == token && !n.fixed && !d.isCount(n) && len(d.columns[n.id]) > 0
	})
}

// freeCells returns a token's cells, less those that a rule may fix, such as a grid's border or its one start.
func (d draft) freeCells(n *node) (cells []cell) {
	l := d.likenesses[n]
	if l == nil {
		return d.cellsOf(n)
	}
	counted := keepOnly(sortedSet(d.columns[n.id]), func(value int64) bool { return d.isCounted(n, value) })
	for _, s := range sightingsOf(n, []tree{d.tree}) {
		p := l.placeOf(&s.spot)
		isFixed := p.kind != inside && len(l.values[p]) == 1
		if !isFixed && !slices.Contains(counted, s.value) {
			cells = append(cells, s.cell)
		}
	}
	return cells
}

// isCounted reports whether each sample has a value, but only once or twice in each grid.
func (d draft) isCounted(n *node, value int64) bool {
	return n.isCell() && all(d.samples, func(t tree) bool {
		times := len(keepOnly(t.columns[n.id], func(v int64) bool { return v == value }))
		return 0 < times && times <= 2*len(t.columns[n.parent.outer().id])
	})
}

// ceilingOf returns the greatest value for a number. It is near the samples' values, so that a varied input is
// as quick to solve as they are.
func (d draft) ceilingOf(n *node) int64 {
	const anyCount = 8
	values := valuesIn(d.samples, n)
	return max(anyCount, slices.Max(append(values, 0)))
}

// usualValues is the set of the values that a token has in the samples and the input.
func (d draft) usualValues(n *node) []int64 {
	return valuesIn(append(slices.Clip(d.samples), d.tree), n)
}

func valuesIn(trees []tree, n *node) (values []int64) {
	for _, t := range trees {
		values = append(values, t.columns[n.id]...)
	}
	return sortedSet(values)
}

// toUsualValue returns a change that draws a symbol, or a number like those of the input or of a sample.
func (d draft) toUsualValue(n *node) func(int64) int64 {
	usual := d.usualValues(n)
	return func(int64) int64 {
		if !n.isNumber() {
			return pickFrom(d.Rand, usual)
		}
		column := d.columns[n.id]
		if len(column) < 3 || d.Intn(4) == 0 {
			column = []int64{pickFrom(d.Rand, usual), pickFrom(d.Rand, column)}
		}
		low, high := slices.Min(column), slices.Max(column)
		value := low - 1 + int64(d.Uint64()%(uint64(high-low)+3))
		return max(min(value, usual[len(usual)-1]), usual[0])
	}
}

// someValues draws so many values, all different if the token has enough. They are mostly the input's own.
func (d draft) someValues(n *node, count int) (values []int64) {
	own := sortedSet(d.columns[n.id])
	if len(own) < count || d.Intn(3) == 0 {
		own = d.usualValues(n)
	}
	if free := keepOnly(own, func(v int64) bool { return !d.isCounted(n, v) }); free != nil {
		own = free
	}
	order := d.Perm(len(own))
	for i := range count {
		values = append(values, own[order[i%len(own)]])
	}
	return values
}

// byHalves offers a change to all of some cells, then to about half of them, and so on.
func (d draft) byHalves(cells []cell, change func(int64) int64) (offers []string) {
	for len(cells) > 0 && len(offers) < 4 {
		changed := d.with(cells, change)
		offers = append(offers, d.mirroredAsBefore(changed, cells[0].node).String())
		cells = keepOnly(cells, func(cell) bool { return d.Intn(5) < 2 })
	}
	return offers
}

// mirroredAsBefore makes a changed square symmetric, if all the samples' squares are.
func (d draft) mirroredAsBefore(changed tree, n *node) tree {
	if !n.isInSquare() || !d.likenesses[n].isSymmetric {
		return changed
	}
	column := changed.columns[n.id] // the change has made it the tree's own
	for _, s := range sightingsOf(n, []tree{changed}) {
		if s.row > s.col {
			column[s.cell.index] = column[s.mirrorOf(s.cell.index)]
		}
	}
	return changed
}

// smallNumbers draws numbers from tiny ranges, where equal values and exact sums are common. It offers to
// redraw all the numbers, then only those in lists, and last to replace those by their ranks.
func (d draft) smallNumbers() []string {
	width := pickFrom(d.Rand, []int64{2, 3, 4, 6, 10})
	small, smallInLists := d.tree, d.tree
	var inLists []cell
	for _, n := range keepOnly(d.valueNodes(), (*node).isNumber) {
		least := d.usualValues(n)[0]
		values := width
		if len(d.columns[n.id]) == 1 { // it may be a total
			values *= 1 + d.Int63n(3)
		}
		if least < 0 {
			least = max(least, -values/2)
		}
		draw := func(int64) int64 { return least + d.Int63n(values) }
		cells := d.freeCells(n)
		if len(cells) == 0 {
			continue
		}
		small = d.mirroredAsBefore(small.with(cells, draw), n)
		if len(cells) > 1 {
			smallInLists = d.mirroredAsBefore(smallInLists.with(cells, draw), n)
			inLists = append(inLists, cells...)
		}
	}
	return textsOf(small, smallInLists, d.with(inLists, d.ranks(inLists, d.countsFrom(inLists))))
}

// fewValues redraws a column from two or three values, of which one may be far more common.
func (d draft) fewValues() []string {
	nodes := keepOnly(d.valueNodes(), func(n *node) bool { return len(d.columns[n.id]) > 1 })
	if nodes == nil {
		return nil
	}
	n := pickFrom(d.Rand, nodes)
	values := d.someValues(n, 2+d.Intn(2))
	density := pickFrom(d.Rand, []float64{0, 0, 0.3, 0.6, 0.8})
	return d.byHalves(d.freeCells(n), func(int64) int64 {
		if d.Float64() < density {
			return values[0]
		}
		return pickFrom(d.Rand, values)
	})
}

// otherValues redraws one column, or a few of its values, as when an edge gets another end.
func (d draft) otherValues() (offers []string) {
	nodes := d.valueNodes()
	for i := 0; i < 2 && nodes != nil; i++ {
		n := pickFrom(d.Rand, nodes)
		cells := d.freeCells(n)
		d.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		if i > 0 || d.Intn(2) == 0 {
			cells = cells[:min(len(cells), 2)]
		}
		halves := d.byHalves(cells, d.toUsualValue(n))
		offers = append(offers, halves[:min(len(halves), 2)]...)
	}
	return offers
}

// withValues gives some cells a value each, in order.
func (t tree) withValues(cells []cell, values []int64) tree {
	next := -1
	return t.with(cells, func(int64) int64 {
		next++
		return values[next]
	})
}

// inOrder sorts a column, up or down.
func (d draft) inOrder() []string {
	nodes := d.valueNodes()
	if nodes == nil {
		return nil
	}
	n := pickFrom(d.Rand, nodes)
	values := slices.Clone(d.columns[n.id])
	slices.Sort(values)
	if d.Intn(2) == 0 {
		slices.Reverse(values)
	}
	return textsOf(d.withValues(d.cellsOf(n), values))
}

// copiedPart writes some letters or numbers over others, forward or backward. That gives
// equal ends, palindromes, and one word inside another.
func (d draft) copiedPart() (offers []string) {
	runs := d.runs()
	for i := 0; i < 3 && runs != nil; i++ {
		from, to := pickFrom(d.Rand, runs), pickFrom(d.Rand, runs)
		size := min(len(from), len(to))
		if from[0] == to[0] || d.Intn(3) == 0 {
			size = 1 + d.Intn((size+1)/2)
		}
		from, to = d.partOf(from, size), d.partOf(to, size)
		var values []int64
		for _, c := range from {
			values = append(values, d.valueFor(to[0].node, c))
		}
		if d.Intn(3) == 0 {
			slices.Reverse(values)
		}
		offers = append(offers, d.withValues(to, values).String())
	}
	return offers
}

// runs lists the cells of each word and row, and those of each column outside any.
func (d draft) runs() (runs [][]cell) {
	for _, n := range d.valueNodes() {
		cells := d.cellsOf(n)
		if !n.parent.isRow() {
			runs = append(runs, cells)
			continue
		}
		for _, length := range keepOnly(d.columns[n.parent.id], func(length int64) bool { return length > 0 }) {
			runs = append(runs, cells[:length])
			cells = cells[length:]
		}
	}
	return runs
}

// partOf returns the start of a run, its end, or a part anywhere in it.
func (d draft) partOf(run []cell, size int) []cell {
	from := pickFrom(d.Rand, []int{0, len(run) - size, d.spanOf(size, len(run)).from})
	return run[from : from+size]
}

// valueFor returns the value with which token n prints the same as a cell of another token. If there is none,
// it returns one of n's own values.
func (d draft) valueFor(n *node, c cell) int64 {
	if n.isNumber() && c.isNumber() {
		return d.at(c)
	}
	if !c.isNumber() {
		if i := slices.Index(n.symbols, c.symbols[d.at(c)]); i >= 0 {
			return int64(i)
		}
	}
	return d.columns[n.id][0]
}

// matchingNumber sets a number to another, or to a sum of others, or just beside that.
func (d draft) matchingNumber() (offers []string) {
	targets := keepOnly(d.valueNodes(), (*node).isNumber)
	sources := keepOnly(d.format, func(n *node) bool { return n.isNumber() && len(d.columns[n.id]) > 0 })
	for i := 0; i < 5 && targets != nil; i++ {
		target := pickFrom(d.Rand, d.cellsOf(pickFrom(d.Rand, targets)))
		value := pickFrom(d.Rand, []int64{0, 0, 0, 0, 1, -1})
		terms := d.columns[pickFrom(d.Rand, sources).id]
		for _, term := range d.Perm(len(terms))[:min(len(terms), pickFrom(d.Rand, []int{1, 1, 2, 3, len(terms)}))] {
			value += terms[term]
		}
		if value/2 <= d.ceilingOf(target.node) {
			offers = append(offers, d.with([]cell{target}, always(value)).String())
		}
	}
	return offers
}
