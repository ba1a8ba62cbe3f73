package reshape

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand"
	"slices"
)

// A plan holds every choice that it takes to write an input by a model. Each slice has an entry for every
// node, by id.
type plan struct {
	values   []int64 // of the settings
	rules    []*rule
	patterns []pattern
	shape    shape // how the edges lie, under the rule edges
	round    int64 // for the pattern around: the round number to keep near
	firstRun int64 // for the pattern runs: how far the first run's value is above the least
}

func (p plan) with(n *node, value int64) plan {
	p.values = slices.Clone(p.values)
	p.values[n.id] = value
	return p
}

// A fill says how to choose the values of some nodes: by a pattern, within a rule that the
// problem may have.
type fill struct {
	rule    *rule
	pattern pattern
}

// filled returns the plan with a fill for some nodes. If the fill has no rule, or no pattern, the plan keeps
// its own.
func (p plan) filled(nodes []*node, f fill) plan {
	p.rules = slices.Clone(p.rules)
	p.patterns = slices.Clone(p.patterns)
	for _, n := range nodes {
		p.rules[n.id] = cmp.Or(f.rule, p.rules[n.id])
		p.patterns[n.id] = cmp.Or(f.pattern, p.patterns[n.id])
	}
	return p
}

func (p plan) lengthOf(l *node, latest []int64) int64 {
	if l.count.a == nil {
		return p.values[l.id]
	}
	return l.count.of(latest)
}

// A pattern says which values of their range the items of a list get.
type pattern int

const (
	random pattern = iota + 1
	greatest
	least
	ascending
	descending
	modest
	nearLeast
	nearEnds
	successor
	spike
	around // on both sides of a round number
	runs   // one value for the first half; then another, or in a list of lines the others in turn
)

func (p pattern) String() string {
	return [...]string{
		random:     "random",
		greatest:   "all greatest",
		least:      "all least",
		ascending:  "ascending",
		descending: "descending",
		modest:     "near 0",
		nearLeast:  "at or next to the least",
		nearEnds:   "at or next to either bound",
		successor:  "each naming the next",
		spike:      "least but for one",
		runs:       "in two runs",
		around:     "around a round number",
	}[p]
}

// A spot is a value's position in its list or grid, and the range that the value has there.
type spot struct {
	cell
	row, rows, col, cols int64
	low, high            int64
	pattern              pattern
	chance               uint64
}

func (s *spot) index() int64 { return s.row*s.cols + s.col }
func (s *spot) total() int64 { return s.rows * s.cols }
func (s *spot) isLast() bool { return s.index() == s.total()-1 }
func (s *spot) size() uint64 { return uint64(s.high-s.low) + 1 }

// pick returns the value that the spot's pattern gives it.
func (s *spot) pick() int64 {
	share := func() int64 { // of the range, as the index is of the total
		hi, lo := bits.Mul64(s.size(), uint64(s.index()))
		quotient, _ := bits.Div64(hi, lo, uint64(s.total()))
		return int64(quotient)
	}
	step := min(int64(s.chance>>8%2), int64(s.size()-1)&math.MaxInt64)
	switch p := s.pattern; {
	case p == random:
	case p == greatest, p == spike && s.isLast():
		return s.high
	case p == least, p == spike:
		return s.low
	case p == ascending:
		return s.low + share()
	case p == descending:
		return s.high - share()
	case p == modest:
		return min(max(1+int64(s.chance%9), s.low), s.high)
	case p == nearLeast, p == nearEnds && s.chance%2 == 0:
		return s.low + step
	case p == nearEnds:
		return s.high - step
	case p == successor:
		return s.low + int64(uint64(s.index()+1)%s.size())
	}
	return s.low + int64(s.chance%s.size())
}

func (s *spot) inRuns(first int64) int64 {
	if s.index() < (s.total()+1)/2 || s.size() == 1 {
		return s.low + first
	}
	return s.low + int64((uint64(first+1)+uint64(s.row)%(s.size()-1))%s.size())
}

// A writer is the source of the values that a plan gives.
type writer struct {
	*model
	plan
	*walker
	shuffles map[int64][]int // by their lengths
	spots    []spot
	graph    graph
}

func (m *model) write(p plan) string { return m.writeUpTo(p, nil, 0) }

// writeUpTo writes a plan's text as far as the setting last, which gets the value given.
func (m *model) writeUpTo(p plan, last *node, value int64) string {
	w := &writer{model: m, plan: p, spots: make([]spot, len(m.format)), shuffles: map[int64][]int{}}
	return m.print(func(at *walker, c cell) int64 {
		w.walker = at
		if c.node == last {
			at.stopped = true
			return value
		}
		return w.valueOf(c)
	})
}

func (w *writer) valueOf(c cell) int64 {
	switch f := &w.fields[c.id]; {
	case w.copiesSizes(w.plan, c.node):
		return w.copiedAt(&spot{cell: c})
	case c.repeats():
		if letters, ok := w.templateWord(c.node); ok {
			return int64(len(letters))
		}
		return w.lengthOf(c.node, w.latest)
	case c.fixed:
		return 0
	case f.role != item:
		return w.values[c.id]
	}
	at := w.locate(c)
	if at.pattern == runs {
		return at.inRuns(w.firstRun)
	}
	if at.pattern == around && c.isNumber() {
		place := at.index() + int64(slices.Index(c.parent.parts, c.node))
		return min(max(nearRound(w.round, place), at.low), at.high)
	}
	if c.kind == choice && w.rules[c.id] != copied { // as often as the samples pick each
		sample := w.templateColumn(c.node)
		if picks := w.samples[at.chance>>32%uint64(len(w.samples))].columns[c.id]; len(picks) > 0 {
			sample = picks
		}
		return sample[at.chance%uint64(len(sample))]
	}
	return w.rules[c.id].valueAt(w, at)
}

// copiesSizes reports whether each record that a plan writes takes its size from a record of the template.
func (m *model) copiesSizes(p plan, n *node) bool {
	f := &m.fields[n.id]
	isCopied := f.role == recordSize && f.group != nil && f.group.nodes != nil && p.rules[f.group.nodes[0].id] == copied
	return isCopied && p.values[n.id] == m.templateColumn(n)[0]
}

// spotOf returns the place of the cell that a walker is at.
func (w *walker) spotOf(c cell) spot {
	at := spot{cell: c, rows: 1, cols: 1}
	outer := c.outer()
	if outer != nil && outer.isRow() {
		at.col, at.cols = w.items[outer.id], w.latest[outer.id]
		outer = outer.outer()
	}
	if outer != nil && !holdsTests(outer) {
		at.row, at.rows = w.items[outer.id], w.latest[outer.id]
	}
	return at
}

// locate returns a cell's spot, with its range. It reuses one spot for each node, since it runs for each of
// millions of values.
func (w *writer) locate(c cell) *spot {
	at := &w.spots[c.id]
	*at = w.spotOf(c)
	at.pattern = w.patterns[c.id]
	at.chance = noise(int64(c.id), int64(c.index))
	at.low, at.high = -greatestNumber, greatestNumber
	for _, a := range w.fields[c.id].lows {
		at.low = max(at.low, a.of(w.latest))
	}
	for _, a := range w.fields[c.id].highs {
		at.high = min(at.high, a.of(w.latest))
	}
	at.high = max(at.low, at.high)
	return at
}

// shuffled maps an index to another below total, one to one. Each salt gives another mapping.
func (w *writer) shuffled(index, total, salt int64) int64 {
	if w.shuffles[total] == nil {
		w.shuffles[total] = rand.New(rand.NewSource(1)).Perm(int(total))
	}
	return int64(w.shuffles[total][(index+salt*7919)%total])
}

// noise looks random, but depends only on a value's place, so every run writes the same text.
func noise(a, b int64) uint64 {
	x := (uint64(a)<<40 + uint64(b) + 1) * 0x9e3779b97f4a7c15
	x = (x ^ x>>29) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>32) * 0x94d049bb133111eb
	return x ^ x>>31
}
