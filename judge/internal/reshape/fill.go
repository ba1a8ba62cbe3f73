package reshape

import (
	"maps"
	"math/bits"
	"math/rand"
	"strconv"
)

// A plan is all that it takes to write an input by a schema.
type plan struct {
	values map[*field]int64 // of each setting, and of each count that no token states
	fills  map[*node]fill   // of each line
}

func (p plan) value(f *field) int64 { return p.values[f] }

func (p plan) with(f *field, value int64) plan {
	p.values = maps.Clone(p.values)
	p.values[f] = value
	return p
}

func (p plan) filling(lines []*node, f fill) plan {
	p.fills = maps.Clone(p.fills)
	for _, line := range lines {
		p.fills[line] = f
	}
	return p
}

// A fill says how to choose the values of a line: by a pattern, within a rule that the problem may have.
type fill struct {
	rule    rule
	pattern pattern
}

type rule int

const (
	free      rule = iota
	ordered        // the first of a pair is the lesser
	distinct       // no value repeats, or else no pair, for as long as the range allows
	edges          // a pair is an edge: first those of a tree, then others, each once
	sorted         // distinct and ascending
	earlier        // each value names an earlier place, as a parent does
	symmetric      // a matrix, with the seed's diagonal
	padded         // the seed's cells keep their corners, and its common symbols fill the rest
	copied         // the seed's values, again and again
)

type pattern string

const (
	random     pattern = "random"
	greatest   pattern = "all greatest"
	least      pattern = "all least"
	ascending  pattern = "ascending"
	descending pattern = "descending"
	modest     pattern = "near 0"
)

// A spot is a value's place in its list or grid.
type spot struct{ row, rows, col, cols int64 }

func (s spot) index() int64 { return s.row*s.cols + s.col }
func (s spot) total() int64 { return s.rows * s.cols }

type writer struct {
	*model
	plan
	out     []byte
	round   int64 // counts tests, so that each gets other values
	written map[*column]int64
	graph   graphWriter

	stopAt    *field // if not nil, the text ends with stopValue in its place
	stopValue int64
	stopped   bool
}

func (m *model) write(p plan) string { return m.writeUpTo(p, nil, 0) }

func (m *model) writeUpTo(p plan, stopAt *field, stopValue int64) string {
	w := &writer{model: m, plan: p, written: map[*column]int64{}, stopAt: stopAt, stopValue: stopValue}
	w.writeNodes(m.schema, spot{rows: 1})
	return string(w.out)
}

func (w *writer) writeNodes(nodes schema, at spot) {
	for _, n := range nodes {
		switch {
		case w.stopped:
		case n.choices != nil:
			w.writeLine(w.choose(n, at), at)
		case n.body == nil:
			w.writeLine(n, at)
		default:
			rounds := n.count.of(w.value)
			for row := int64(0); row < rounds && !w.stopped; row++ {
				if len(n.body) == 1 {
					w.writeNodes(n.body, spot{row: row, rows: rounds})
					continue
				}
				w.round++
				w.writeNodes(n.body, spot{rows: 1})
			}
		}
	}
}

// choose picks a command as often as the samples do. Copies keep the seed's order, which may matter.
func (w *writer) choose(n *node, at spot) *node {
	commands := w.commands[n]
	if w.fills[n.choices[0]].rule == copied {
		return commands.seed[at.row%int64(len(commands.seed))]
	}
	return commands.all[noise(-1, w.round, at.row, 0)%uint64(len(commands.all))]
}

func (w *writer) writeLine(line *node, at spot) {
	f, start := w.fills[line], len(w.out)
	for _, c := range w.columns[line] {
		at.cols = 1
		if c.length != nil {
			at.cols = c.length.of(w.value)
		}
		for at.col = 0; at.col < at.cols && !w.stopped; at.col++ {
			if len(w.out) > start {
				w.out = append(w.out, ' ')
			}
			switch {
			case c.field == w.stopAt:
				w.out, w.stopped = strconv.AppendInt(w.out, w.stopValue, 10), true
			case c.setting:
				w.out = strconv.AppendInt(w.out, w.value(c.field), 10)
			case c.letters != nil:
				w.writeWord(c, f, at)
			default:
				w.writeValue(c, f, at)
			}
		}
		if line.keyword != "" {
			w.written[c]++
		}
	}
	w.out = append(w.out, '\n')
}

func (w *writer) writeWord(c *column, f fill, at spot) {
	at = spot{row: at.index(), rows: at.total(), cols: c.letters.of(w.value)}
	if isUnchanged := !c.letters.isStated() && at.cols == int64(len(c.cells[0])); isUnchanged && f.rule == copied {
		at.cols = int64(len(w.seedRow(c, at)))
	}
	for ; at.col < at.cols; at.col++ {
		w.writeValue(c, f, at)
	}
}

func (w *writer) seedRow(c *column, at spot) []int64 {
	if c.line.keyword != "" {
		at.row = w.written[c]
	}
	return c.cells[at.row%int64(len(c.cells))]
}

func (w *writer) writeValue(c *column, f fill, at spot) {
	if value := w.valueAt(c, f, at); c.symbols != nil {
		w.out = append(w.out, c.symbols[value]...)
	} else {
		w.out = strconv.AppendInt(w.out, value, 10)
	}
}

func (w *writer) rangeOf(c *column) (low, high int64) {
	if c.bound != nil {
		return c.low, max(c.low, c.bound.of(w.value))
	}
	return c.low, c.high
}

func (w *writer) valueAt(c *column, f fill, at spot) int64 {
	low, high := w.rangeOf(c)
	chance := noise(int64(c.id), w.round, at.row, at.col)
	pair, paired := w.pairs[c.line], false
	if f.rule == edges || f.rule == ordered {
		paired = c == pair[0] || c == pair[1]
	}
	switch {
	case f.rule == copied:
		row := w.seedRow(c, at)
		return row[at.col%int64(len(row))]
	case f.rule == padded:
		return w.paddedAt(c, f.pattern, at, chance)
	case f.rule == symmetric && at.row == at.col:
		return c.cells[0][0]
	case f.rule == symmetric:
		at.row, at.col = min(at.row, at.col), max(at.row, at.col)
		low = min(low+int64(oneIf(low == c.cells[0][0])), high)
		chance = noise(int64(c.id), w.round, at.row, at.col)
	case c.symbols != nil:
	case f.rule == edges && paired:
		if c == pair[0] {
			w.graph.next(at.row, high-low+1, f.pattern)
		}
		return low + w.graph.edge[oneIf(c == pair[1])]
	case f.rule == ordered && paired:
		a := f.pattern.pick(low, max(low, high-1), at, noise(int64(pair[0].id), w.round, at.row, 0))
		b := f.pattern.pick(low, max(low, high-1), at, noise(int64(pair[1].id), w.round, at.row, 0))
		return [2]int64{min(a, b), min(max(a, b)+1, high)}[oneIf(c == pair[1])]
	case f.rule == distinct:
		return w.distinctAt(c, f.pattern, at, chance)
	case f.rule == sorted:
		return ascending.pick(low, high, at, chance)
	case f.rule == earlier && at.index() == 0:
		return c.cells[0][0]
	case f.rule == earlier:
		first := max(low, 0) + int64(oneIf(low <= 0 && c.bound != nil && c.bound.plus == 0))
		return f.pattern.pick(first, first+at.index()-1, spot{row: 1, rows: 2, cols: 1}, chance)
	}
	return f.pattern.pick(low, high, at, chance)
}

func (p pattern) pick(low, high int64, at spot, chance uint64) int64 {
	size := uint64(high-low) + 1
	share := func(part int64) int64 { // of size, as part is of the total
		hi, lo := bits.Mul64(size, uint64(part))
		quotient, _ := bits.Div64(hi, lo, uint64(at.total()))
		return int64(quotient)
	}
	switch p {
	case greatest:
		return high
	case least:
		return low
	case ascending:
		return low + share(at.index())
	case descending:
		return high - share(at.index())
	case modest:
		return min(max(1+int64(chance%9), low), high)
	}
	return low + int64(chance%size)
}

func (w *writer) distinctAt(c *column, p pattern, at spot, chance uint64) int64 {
	low, high := w.rangeOf(c)
	size := uint64(high-low) + 1
	salt := int64(c.id)
	if size < uint64(at.total()) && at.cols > 1 { // then at least each row
		at, salt = spot{rows: 1, col: at.col, cols: at.cols}, salt+at.row
	}
	if size < uint64(at.total()) && at.cols > 1 {
		return p.pick(low, high, at, chance)
	}
	if size < uint64(at.total()) {
		return w.digitAt(c, p, at, chance)
	}
	switch p {
	case greatest:
		return high - at.index()
	case least:
		return low + at.index()
	case modest:
		return max(low, min(1, high-at.total()+1)) + at.index()
	case random:
		step := size / uint64(at.total())
		return low + int64(uint64(w.shuffled(at.index(), at.total(), salt+w.round))*step+chance%step)
	}
	return p.pick(low, high, at, chance)
}

// digitAt makes the numbers of a line the digits of its shuffled place, so that no two lines are the same.
func (w *writer) digitAt(c *column, p pattern, at spot, chance uint64) int64 {
	low, high := w.rangeOf(c)
	rest, left := w.shuffled(at.index(), at.total(), w.round), at.total()
	for _, before := range w.columns[c.line][:c.index] {
		if beforeLow, beforeHigh := w.rangeOf(before); before.isPlainNumber() {
			size := int64(min(uint64(beforeHigh-beforeLow)+1, uint64(at.total())))
			rest, left = rest/size, (left+size-1)/size
		}
	}
	if left <= 1 {
		return p.pick(low, high, at, chance)
	}
	return low + rest%(high-low+1)
}

func (m *model) shuffled(index, total, salt int64) int64 {
	if int64(len(m.shuffles[total])) != total {
		m.shuffles[total] = rand.New(rand.NewSource(1)).Perm(int(total))
	}
	return int64(m.shuffles[total][(index+salt*7919)%total])
}

func (w *writer) paddedAt(c *column, p pattern, at spot, chance uint64) int64 {
	inSeed := func(i, count int64, seedCount int) (int64, bool) {
		last := int64(seedCount - 1)
		if i == count-1 {
			return last, true
		}
		return i, i < last
	}
	if row, ok := inSeed(at.row, at.rows, len(c.cells)); ok {
		if col, ok := inSeed(at.col, at.cols, len(c.cells[row])); ok {
			return c.cells[row][col]
		}
	}
	common := w.common[c]
	return common[p.pick(0, int64(len(common)-1), at, chance)]
}

// A graphWriter gives edges one after another. Round 0 joins each vertex to a parent
// before it, and round d to the d-th vertex after that parent.
type graphWriter struct {
	edge          [2]int64
	round, vertex int64
	reversed      bool
}

func (g *graphWriter) next(row, vertices int64, p pattern) {
	if row == 0 {
		*g = graphWriter{}
	}
	g.vertex++
	if g.vertex >= vertices {
		g.round++
		g.vertex = g.round + 1
	}
	if g.vertex >= vertices { // every pair is used, so go round again
		*g = graphWriter{vertex: 1, reversed: !g.reversed}
	}
	parent := g.vertex - 1 // a path
	switch p {
	case least, greatest: // a star
		parent = 0
	case random, modest:
		parent = int64(noise(0, 0, g.vertex, 0) % uint64(g.vertex))
	}
	g.edge = [2]int64{(parent + g.round) % g.vertex, min(g.vertex, vertices-1)}
	if p == greatest || p == descending {
		g.edge = [2]int64{vertices - 1 - g.edge[1], vertices - 1 - g.edge[0]}
	}
	if g.reversed {
		g.edge[0], g.edge[1] = g.edge[1], g.edge[0]
	}
}

// noise looks random, but depends only on a value's place, so every run writes the same text.
func noise(column, round, row, col int64) uint64 {
	x := uint64(0)
	for _, part := range [...]int64{column, round, row, col} {
		x = (x ^ x>>31 + uint64(part) + 1) * 0x9e3779b97f4a7c15
		x = (x ^ x>>29) * 0xbf58476d1ce4e5b9
	}
	return x ^ x>>32
}
