package reshape

import (
	"fmt"
	"slices"
)

// A model is a schema, with all that the samples and the validator have told of it.
type model struct {
	schema   schema
	seed     plan // the sizes of one sample
	columns  map[*node][]*column
	pairs    map[*node][2]*column // two numbers of a line that may be an edge, or a range
	common   map[*column][]int64
	commands map[*node]commands
	blocks   []block
	shuffles map[int64][]int

	scalars []*field // settings that count nothing
	counts  []*field // the others, but for those of tests
	tests   []*field // counts of whole tests
}

// commands are the lines that a choice took.
type commands struct{ seed, all []*node }

// A block is the lines that are filled alike, and the rules that may suit them, the safest first.
type block struct {
	lines []*node
	rules []rule
}

func (g *grower) newModel(s schema, seed document, docs []document, withBounds bool) *model {
	m := &model{
		schema: s, seed: plan{map[*field]int64{}, map[*node]fill{}},
		columns: map[*node][]*column{}, pairs: map[*node][2]*column{}, common: map[*column][]int64{},
		commands: map[*node]commands{}, shuffles: map[int64][]int{},
	}
	r, _ := s.readAll(docs...)
	lines, seen := r.byLine()
	var columns []*column
	for _, line := range lines {
		for i, f := range line.fields {
			c := &column{field: f, id: len(columns), line: line, index: i, seen: seen[line]}
			c.learn(seed)
			columns, m.columns[line] = append(columns, c), append(m.columns[line], c)
		}
	}
	m.learnCounts(r, columns)
	for _, c := range columns {
		isNumber := c.symbols == nil
		c.setting = isNumber && c.length == nil && (!c.line.listed || m.isCount(c.field))
		if c.setting {
			m.seed.values[c.field] = c.cells[0][0]
		} else if isNumber {
			g.probe(c, seed)
		}
		if !withBounds {
			c.bound = nil
		}
		m.common[c] = commonValues(c.cells)
	}
	for _, line := range lines {
		m.learnPair(line, g.statesRanges)
	}
	for _, c := range columns {
		if c.bound != nil {
			m.addCount(*c.bound, &m.counts, 0)
		}
	}
	for _, c := range columns {
		if c.setting && !m.isCount(c.field) {
			m.scalars = append(m.scalars, c.field)
		}
	}
	m.learnBlocks(s, r, seed)
	return m
}

func (m *model) hasBounds() bool {
	for _, columns := range m.columns {
		if slices.ContainsFunc(columns, func(c *column) bool { return c.bound != nil }) {
			return true
		}
	}
	return false
}

func (m *model) isCount(f *field) bool {
	return slices.Contains(m.counts, f) || slices.Contains(m.tests, f)
}

// addCount notes the fields of an amount. If no token states it, size is what it comes to in the seed.
func (m *model) addCount(a amount, to *[]*field, size int) {
	for _, f := range []*field{a.a, a.b} {
		if f != nil && !m.isCount(f) {
			*to = append(*to, f)
			if !a.isStated() {
				m.seed.values[f] = int64(size)
			}
		}
	}
}

func (m *model) learnCounts(r *reading, columns []*column) {
	for _, c := range columns {
		if c.length != nil {
			m.addCount(*c.length, &m.counts, len(c.tokensAt(c.seen[0])))
		}
		if c.letters != nil {
			m.addCount(*c.letters, &m.counts, len(c.cells[0]))
		}
	}
	for _, met := range r.repeats { // those of the seed come first
		if len(met.body) > 1 {
			m.addCount(met.count, &m.tests, len(met.starts)-1)
		} else {
			m.addCount(met.count, &m.counts, len(met.starts)-1)
		}
	}
}

func commonValues(cells [][]int64) (common []int64) {
	counts, most := map[int64]int{}, 0
	for _, value := range slices.Concat(cells...) {
		counts[value]++
		most = max(most, counts[value])
	}
	for value, count := range counts {
		if count == most || count > 2 && 4*count >= most {
			common = append(common, value)
		}
	}
	slices.Sort(common)
	return common
}

// learnPair takes the first two numbers that are vertices, or that always stand in order.
func (m *model) learnPair(line *node, rangesAreSure bool) {
	columns := m.columns[line]
	for i := 1; i < len(columns); i++ {
		a, b := columns[i-1], columns[i]
		if !a.isPlainNumber() || !b.isPlainNumber() {
			continue
		}
		// One end of an edge may allow little change, and so hide its range.
		for _, bound := range []*amount{b.bound, a.bound} {
			mayShare := i == 1 && !rangesAreSure || a.bound != nil && b.bound != nil && a.bound.a == b.bound.a
			if mayShare && bound != nil && a.staysWithin(*bound) && b.staysWithin(*bound) {
				a.bound, b.bound = bound, bound
				break
			}
		}
		areVertices := a.bound != nil && a.bound == b.bound
		if !areVertices && !a.staysBelow(b) {
			a, b = b, a
		}
		if areVertices || a.staysBelow(b) {
			a.low, a.high = min(a.low, b.low), max(a.high, b.high)
			b.low, b.high = a.low, a.high
			m.pairs[line] = [2]*column{a, b}
			return
		}
	}
}

// staysBelow reports whether c seems to share its range with other, and never to pass it.
func (c *column) staysBelow(other *column) bool {
	inOrder := all(c.seen, func(at cursor) bool { return c.rowsAt(at)[0][0] <= other.rowsAt(at)[0][0] })
	return inOrder && (c.high >= other.high-1 || c.stopsAtNeighbour)
}

func (m *model) learnBlocks(nodes schema, r *reading, seed document) {
	for _, n := range nodes {
		lines := []*node{n}
		if n.body != nil {
			m.learnBlocks(n.body, r, seed)
			continue
		}
		if n.choices != nil {
			lines = n.choices
			m.learnCommands(n, r, seed)
		}
		if rules := m.rulesFor(lines); rules != nil {
			m.blocks = append(m.blocks, block{lines, rules})
		}
	}
}

func (m *model) learnCommands(choice *node, r *reading, seed document) {
	var took commands
	for _, s := range r.lines {
		if slices.Contains(choice.choices, s.node) {
			took.all = append(took.all, s.node)
			if sameDocument(s.doc, seed) {
				took.seed = append(took.seed, s.node)
			}
		}
	}
	if took.seed == nil {
		took.seed = took.all
	}
	m.commands[choice] = took
}

// rulesFor returns nil if the lines hold nothing but settings.
func (m *model) rulesFor(lines []*node) (rules []rule) {
	suits := map[rule]bool{}
	for _, line := range lines {
		pair := m.pairs[line]
		suits[ordered] = suits[ordered] || pair[0] != nil
		suits[edges] = suits[edges] || pair[0] != nil && pair[0].bound != nil && pair[0].index < pair[1].index &&
			len(lines) == 1
		for _, c := range m.columns[line] {
			isRow, isNumber := c.length != nil || c.letters != nil, c.symbols == nil
			isAlone := len(line.fields) == 1
			for r, holds := range map[rule]bool{
				free: true, copied: true, distinct: isNumber, sorted: isNumber, padded: isAlone,
				earlier: isNumber && isAlone, symmetric: isRow && line.listed && isAlone,
			} {
				suits[r] = suits[r] || holds && !c.setting && (!c.literal || len(lines) > 1)
			}
		}
	}
	for _, r := range []rule{edges, ordered, distinct, free, symmetric, sorted, padded, earlier, copied} {
		if suits[r] {
			rules = append(rules, r)
		}
	}
	return rules
}

// bytesOf is at least the size of what a plan writes.
func (m *model) bytesOf(p plan, nodes schema) (total float64) {
	count := func(a amount) float64 {
		if n := a.of(p.value); n >= 0 {
			return float64(n)
		}
		return greatestNumber
	}
	for _, n := range nodes {
		if n.body != nil {
			total += count(n.count) * m.bytesOf(p, n.body)
			continue
		}
		longest := 1.0
		for _, line := range append([]*node{n}, n.choices...) {
			bytes := 0.0
			for _, c := range m.columns[line] {
				token := float64(c.widest(p))
				if c.letters != nil {
					token *= max(count(*c.letters), 1)
				}
				token++
				if c.length != nil {
					token *= count(*c.length)
				}
				bytes += token
			}
			longest = max(longest, bytes)
		}
		total += longest
	}
	return total
}

// widest returns the most bytes that one of the column's values takes.
func (c *column) widest(p plan) (bytes int) {
	for _, symbol := range c.symbols {
		bytes = max(bytes, len(symbol))
	}
	high := c.high
	if c.bound != nil {
		high = c.bound.of(p.value)
	}
	if c.setting {
		high = p.value(c.field)
	}
	if c.symbols == nil {
		bytes = max(len(fmt.Sprint(c.low)), len(fmt.Sprint(high)))
	}
	return bytes
}
