package reshape

import "slices"

func (s *shrinker) cutLists() {
	for i, guess := range s.guesses {
		if (i < 2 || s.isSmall()) && s.ctx.Err() == nil && s.readBy(guess) {
			s.cutEachCount()
		}
	}
}

// cutEachCount tries to cut items from each list, by way of the number that counts it. A list that has no
// count is cut directly. Of a count that occurs many times, only the first few occurrences are tried.
func (s *shrinker) cutEachCount() {
	const mostCells, longWord = 12, 20
	for _, n := range s.tree.format {
		if !s.tree.mayCount(n) {
			continue
		}
		for i := 0; i < min(len(s.tree.columns[n.id]), mostCells); i++ {
			count := cell{n, i}
			if canWait := n.isRow() && s.tree.at(count) < longWord && !s.isSmall(); canWait {
				continue
			}
			units := func() int { return int(min(s.tree.at(count), 1e7)) }
			s.eachSpan(units, func(units span) offerResult {
				return s.tryCut(s.tree.newCut(count, units))
			})
		}
	}
}

// mayCount reports whether a node gives a number of items, or of vertices.
func (f format) mayCount(n *node) bool {
	return n.isUncounted() || f.isCount(n) || f.mayCountVertices(n)
}

// mayCountVertices reports whether a number comes before a list of lines, outside it.
func (f format) mayCountVertices(n *node) bool {
	return slices.ContainsFunc(f, func(end *node) bool {
		follows := end.isNumber() && slices.Contains(end.scope, n)
		return follows && end.parent.kind == line && end.outer() != n.outer()
	})
}

func (s *shrinker) tryCut(c cut) offerResult {
	best := refused
	if c.ends == nil && !c.count.repeats() && !c.before.isCount(c.count.node) {
		return best
	}
	if c.ends == nil {
		best = s.try(c.after)
	}
	for _, r := range s.repairs {
		// On a long text each run is slow. So once a valid text has passed, only the repairs that may keep the
		// failure are tried.
		isTooSlow := best == passed && !s.isSmall() && !r.mayKeepFailure
		if best == taken || isTooSlow || s.ctx.Err() != nil {
			continue
		}
		for _, t := range r.mend(c) {
			if best != taken {
				best = max(best, s.try(t))
			}
		}
	}
	return best
}

// A cut takes a span out of the units that one count measures: in a square, both rows and columns.
type cut struct {
	before, after tree
	count         cell
	units, left   int64 // the count's value before and after
	span
	reach []span  // by id: the cells that this occurrence of the count governs, such as those of one test
	ends  []*node // the two ends of an edge, if the count is of a graph's vertices; else nil
}

func (t tree) newCut(count cell, units span) cut {
	c := cut{before: t, count: count, span: units, reach: t.reachOf(count)}
	c.units = t.at(count)
	c.left = c.units - int64(units.size())
	c.after = c.remove(t, c.takesItem)
	c.ends = c.findEnds()
	return c
}

// reachOf returns, for each column, the cells from one occurrence of a count up to the next.
func (t tree) reachOf(count cell) []span {
	reach := make([]span, len(t.format))
	for id, column := range t.columns {
		reach[id].to = len(column)
	}
	if len(t.columns[count.id]) <= 1 {
		return reach
	}
	t.each(func(w *walker, at cell) {
		if at.node != count.node {
			return
		}
		for id := range reach {
			next := w.visits[id]
			if id < count.id && t.format[id].outer() == count.outer() && next > 0 {
				next-- // it comes before the count, in the same item
			}
			if at.index == count.index {
				reach[id].from = next
			} else if at.index == count.index+1 {
				reach[id].to = next
			}
		}
	})
	return reach
}

func (c cut) remove(t tree, goes itemTest[bool]) tree {
	return t.without(goes).with([]cell{c.count}, always(c.left))
}

// takesItem reports whether the cut removes an item of a list. One unit may have several items, as a layer has
// rows.
func (c cut) takesItem(l cell, item int64, _ []int) bool {
	length := c.before.at(l)
	switch count := l.count; {
	case l != c.count && (!count.uses(c.count.node) || !c.reach[l.id].has(l.index)):
		return false
	case count.a == count.b && count.a != nil:
		return c.has(int(item/c.units)) || c.has(int(item%c.units))
	case count.b != nil && count.a == c.count.node:
		return c.has(int(item % c.units))
	case length >= 2*c.units:
		return c.has(int(item / (length / c.units)))
	}
	return c.has(int(item) + max(0, c.to-int(length))) // N-1 items lose as many as N would
}

// numbers returns the numbers that are left within the cut's reach, apart from counts. The items are in the
// lists that were cut, and the others are not.
func (c cut) numbers() (items, others []cell) {
	for _, n := range c.after.format {
		if !n.isNumber() || c.after.isCount(n) || n == c.count.node {
			continue
		}
		lost := len(c.before.columns[n.id]) - len(c.after.columns[n.id])
		cells := cellsOf(n, span{c.reach[n.id].from, c.reach[n.id].to - lost})
		if lost > 0 {
			items = append(items, cells...)
		} else {
			others = append(others, cells...)
		}
	}
	return items, others
}

func cellsOf(n *node, s span) (cells []cell) {
	for i := s.from; i < s.to; i++ {
		cells = append(cells, cell{n, i})
	}
	return cells
}

// lostSum adds up the numbers that the cut took.
func (c cut) lostSum() (sum int64) {
	for _, n := range c.after.format {
		before, after := c.before.columns[n.id], c.after.columns[n.id]
		if !n.isNumber() || n == c.count.node || len(after) >= len(before) {
			continue
		}
		for _, value := range before {
			sum += value
		}
		for _, value := range after {
			sum -= value
		}
	}
	return sum
}

// findEnds returns the first two numbers of a listed line, if both could name one of the cut's units.
func (c cut) findEnds() []*node {
	names := func(n *node) bool {
		inReach := c.before.columns[n.id][c.reach[n.id].from:c.reach[n.id].to]
		isValue := n.isNumber() && slices.Contains(n.scope, c.count.node) && !c.before.isCount(n)
		return isValue && len(inReach) > 0 && slices.Min(inReach) >= 0 && slices.Max(inReach) <= c.units
	}
	for _, n := range c.before.format {
		isListed := n.kind == line && n.parent.kind == list && n.parent != c.count.outer()
		if !isListed || len(n.parts) < 2 {
			continue
		}
		countsEdges := n.parent.count == amount{a: c.count.node, times: 1}
		if !countsEdges && all(n.parts[:2], names) {
			return n.parts[:2]
		}
	}
	return nil
}
