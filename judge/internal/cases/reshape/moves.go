package reshape

import (
	"math/rand"
	"slices"
)

// A move is one kind of change to an input. It offers several results, the most changed first, and the first
// valid one is taken.
type move struct {
	description string
	chance      float64 // that an input gets the move
	offers      func(draft) []string
}

// Sizes go first, since a change of size would break a relation among the values.
var moves = []move{
	{"more items", 0.3, draft.moreItems},
	{"fewer items", 0.2, draft.fewerItems},
	{"small numbers", 0.35, draft.smallNumbers},
	{"few different values", 0.35, draft.fewValues},
	{"a winding path", 0.25, draft.windingPath},
	{"some other values", 0.3, draft.otherValues},
	{"values in order", 0.05, draft.inOrder},
	{"lines moved", 0.15, draft.movedLines},
	{"one part inside another", 0.15, draft.copiedPart},
	{"a number that matches others", 0.25, draft.matchingNumber},
}

func textsOf(trees ...tree) (texts []string) {
	for _, t := range trees {
		texts = append(texts, t.String())
	}
	return texts
}

// counts returns one occurrence of each number that counts something, if its value is least or more.
func (d draft) counts(least int64) (cells []cell) {
	const most = 1000 // a greater number only seems to count the vertices of a graph
	for _, n := range d.format {
		if column := d.columns[n.id]; len(column) > 0 && d.mayCount(n) {
			if c := (cell{n, d.Intn(len(column))}); least <= d.at(c) && d.at(c) <= most {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

func (d draft) spanOf(size, units int) span {
	from := d.Intn(units - size + 1)
	return span{from, from + size}
}

// fewerItems cuts a list, or one side of a grid, down to a few items.
func (d draft) fewerItems() (offers []string) {
	const few = 6
	counts := d.counts(2)
	if counts == nil {
		return nil
	}
	count := pickFrom(d.Rand, counts)
	units := int(d.at(count))
	left := min(1+d.Intn(few), units-1)
	c := d.newCut(count, d.spanOf(units-left, units))
	if c.ends == nil {
		offers = textsOf(c.after)
	}
	for _, r := range repairs {
		offers = append(offers, textsOf(r.mend(c)...)...)
	}
	return offers
}

// moreItems repeats some items of a list: with new values, or else as they are.
func (d draft) moreItems() []string {
	counts := d.counts(1)
	if counts == nil {
		return nil
	}
	count := pickFrom(d.Rand, counts)
	units := int(d.at(count))
	room := int(d.ceilingOf(count.node)) - units
	if room <= 0 {
		return nil
	}
	repeated := d.newCut(count, d.spanOf(1+d.Intn(min(units, room)), units))
	longer := d
	longer.tree = d.withCopies(func(l cell, item int64, next []int) int {
		if repeated.takesItem(l, item, next) {
			return 2
		}
		return 1
	}).with([]cell{count}, always(int64(units+repeated.size())))

	renewed := longer.tree
	for _, n := range longer.valueNodes() {
		column := longer.columns[n.id]
		if len(column) == len(d.columns[n.id]) {
			continue
		}
		isCopy := func(c cell) bool { return c.index > 0 && column[c.index] == column[c.index-1] }
		renewed = renewed.with(keepOnly(longer.cellsOf(n), isCopy), d.toUsualValue(n))
	}
	return textsOf(renewed, longer.tree)
}

// movedLines shuffles some lines, or puts one in the place of others, as for a list of commands.
func (d draft) movedLines() (offers []string) {
	for size := len(d.lines) - 1; size >= 2; size /= 2 {
		lines := slices.Clone(d.lines)
		part := d.spanOf(size, len(lines)-1)
		moved := lines[1:][part.from:part.to]
		if d.Intn(2) == 0 {
			d.Shuffle(size, func(i, j int) { moved[i], moved[j] = moved[j], moved[i] })
		} else {
			for range 1 + size/3 {
				moved[d.Intn(size)] = pickFrom(d.Rand, moved)
			}
		}
		offers = append(offers, lines.String())
	}
	return offers
}

// windingPath fills a grid with one value, and cuts a maze through it with another.
func (d draft) windingPath() (offers []string) {
	grids := keepOnly(d.valueNodes(), (*node).isCell)
	if grids == nil {
		return nil
	}
	n := pickFrom(d.Rand, grids)
	rows, cols := int(d.columns[n.parent.outer().id][0]), int(d.columns[n.parent.id][0])
	if rows*cols == 0 || rows*cols > len(d.columns[n.id]) {
		return nil
	}
	free := keepOnly(d.freeCells(n), func(c cell) bool { return c.index < rows*cols })
	for range 2 {
		isOpen := maze(d.Rand, rows, cols)
		open := keepOnly(free, func(c cell) bool { return isOpen[c.index] })
		values := d.someValues(n, 2)
		for range 2 { // either may be the wall
			offers = append(offers, d.with(free, always(values[0])).with(open, always(values[1])).String())
			slices.Reverse(values)
		}
	}
	return offers
}

// maze returns the open cells of a random maze. It digs from the grid's first cell, depth first, and never
// joins two corridors. Then it opens the last cell, and one beside it.
func maze(random *rand.Rand, rows, cols int) (isOpen []bool) {
	isOpen = make([]bool, rows*cols)
	neighbours := func(at int) (cells []int) {
		for _, way := range random.Perm(4) {
			row, col := at/cols+[]int{0, 0, 1, -1}[way], at%cols+[]int{1, -1, 0, 0}[way]
			if 0 <= row && row < rows && 0 <= col && col < cols {
				cells = append(cells, row*cols+col)
			}
		}
		return cells
	}
	openAround := func(at int) int { return len(keepOnly(neighbours(at), func(c int) bool { return isOpen[c] })) }
	var dig func(at int)
	dig = func(at int) {
		isOpen[at] = true
		for _, next := range neighbours(at) {
			if !isOpen[next] && openAround(next) == 1 {
				dig(next)
			}
		}
	}
	dig(0)
	last := len(isOpen) - 1
	if last > 0 && openAround(last) == 0 {
		isOpen[neighbours(last)[0]] = true
	}
	isOpen[last] = true
	return isOpen
}

// keepOnly returns the items that are wanted, or nil if there are none.
func keepOnly[Item any](items []Item, isWanted func(Item) bool) (kept []Item) {
	for _, item := range items {
		if isWanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
