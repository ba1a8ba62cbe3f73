package reshape

import "slices"

// A repair makes the rest of an input agree with a cut. It returns the trees to try, if it applies.
type repair struct {
	name string
	mend func(cut) []tree
	// mayKeepFailure says that the repair may give a failing input where an earlier repair gave one that
	// passed. Such a repair is worth its run even on a long text.
	mayKeepFailure bool
}

var repairs = []repair{
	{name: "merge vertices", mend: mergeVertices, mayKeepFailure: true},
	{name: "renumber places", mend: renumberPlaces},
	{name: "close ranks", mend: closeRanks},
	{name: "lower a total", mend: lowerATotal},
	{name: "raise the rest", mend: raiseTheRest, mayKeepFailure: true},
}

// renumberPlaces lowers the numbers outside the list that are an index into it, or may not exceed its length.
func renumberPlaces(c cut) []tree {
	_, others := c.numbers()
	shift := func(v int64) int64 {
		if v > int64(c.from) && v <= c.units {
			return max(v-int64(c.size()), int64(c.from), 1)
		}
		return v
	}
	atMost := func(limit int64) tree {
		return c.after.with(others, func(v int64) int64 { return min(v, limit) })
	}
	return []tree{c.after.with(others, shift), atMost(c.left), atMost(c.left - 1)}
}

// closeRanks replaces the items that are left by their ranks, which keeps a permutation valid.
func closeRanks(c cut) []tree {
	items, _ := c.numbers()
	return []tree{c.after.with(items, c.after.ranks(items, c.before.countsFrom(items)))}
}

// ranks returns a change that replaces each value of some cells by its rank, counted from first.
func (t tree) ranks(cells []cell, first int64) func(int64) int64 {
	var values []int64
	for _, c := range cells {
		values = append(values, t.at(c))
	}
	values = sortedSet(values)
	return func(v int64) int64 {
		rank, _ := slices.BinarySearch(values, v)
		return first + int64(rank)
	}
}

// countsFrom guesses whether some cells number things from 0 or from 1, by whether their columns hold a 0.
func (t tree) countsFrom(cells []cell) int64 {
	hasZero := func(c cell) bool { return slices.Contains(t.columns[c.id], 0) }
	if len(cells) > 0 && (hasZero(cells[0]) || hasZero(cells[len(cells)-1])) {
		return 0
	}
	return 1
}

// lowerATotal takes the sum of the lost items off another number, which may be a total that the items must
// reach.
func lowerATotal(c cut) (trees []tree) {
	_, others := c.numbers()
	lost := c.lostSum()
	for i := range min(len(others), 3) {
		trees = append(trees, c.after.with(others[i:i+1], func(v int64) int64 { return v - lost }))
	}
	return trees
}

// raiseTheRest keeps a sum that overflows, with fewer items. The items that are left share the value of those
// that were lost, or else all become the greatest.
func raiseTheRest(c cut) []tree {
	items, _ := c.numbers()
	if len(items) == 0 || c.ends != nil {
		return nil
	}
	share := func(v int64) int64 { return v + (v/max(c.left, 1)+1)*int64(c.size()) }
	greatest := slices.Max(c.before.columns[items[len(items)-1].id])
	return []tree{c.after.with(items, share), c.after.with(items, always(greatest))}
}

// mergeVertices takes the cut's units out of a graph by merging each into a neighbour, which
// keeps it connected.
func mergeVertices(c cut) []tree {
	if c.ends == nil {
		return nil
	}
	from, to := c.ends[0], c.ends[1]
	names := slices.Concat(cellsOf(from, c.reach[from.id]), cellsOf(to, c.reach[to.id]))
	first := c.before.countsFrom(names)
	goes := func(v int64) bool { return c.has(int(v - first)) }
	merged := unions{}
	for i := c.reach[from.id].from; i < c.reach[from.id].to; i++ {
		merged.absorb(c.before.columns[from.id][i], c.before.columns[to.id][i], goes)
	}
	rename := func(v int64) int64 {
		if v = merged.root(v); v < first+int64(c.from) || v > c.units {
			return v
		}
		floor := first + int64(c.from)
		if goes(v) { // it had no neighbour to merge into, so it takes the name before the cut
			floor--
		}
		return max(v-int64(c.size()), floor, first)
	}
	joined := map[[2]int64]bool{}
	takesEdge := func(l cell, item int64, next []int) bool {
		if l.node != from.outer() || !c.reach[l.id].has(l.index) {
			return c.takesItem(l, item, next)
		}
		u, v := c.before.columns[from.id][next[from.id]], c.before.columns[to.id][next[to.id]]
		a, b := merged.root(u), merged.root(v)
		pair := [2]int64{min(a, b), max(a, b)}
		isSpare := (a != u || b != v) && (a == b || joined[pair])
		joined[pair] = true
		return goes(a) || goes(b) || isSpare
	}
	c.after = c.remove(c.before.with(names, rename), takesEdge)
	_, others := c.numbers() // these may name vertices too, as a start does
	others = slices.DeleteFunc(others, func(other cell) bool { return other.parent == from.parent })
	return []tree{c.after, c.after.with(others, rename)}
}

// unions says which vertex each has been merged into.
type unions map[int64]int64

func (u unions) root(v int64) int64 {
	for into, ok := u[v]; ok; into, ok = u[v] {
		if further, ok := u[into]; ok {
			u[v] = further // halves the path
		}
		v = u[v]
	}
	return v
}

// absorb takes the two ends of an edge. If one of them is to go, it merges that end into the other.
func (u unions) absorb(a, b int64, goes func(int64) bool) {
	if a, b = u.root(a), u.root(b); a != b && goes(a) {
		u[a] = b
	} else if a != b && goes(b) {
		u[b] = a
	}
}
