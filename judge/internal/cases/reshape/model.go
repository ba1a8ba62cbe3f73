package reshape

import (
	"fmt"
	"slices"
)

// A model is a format, with all that the samples and the validator have told of it.
type model struct {
	format
	guess   []*node    // the guess that the format was built from
	docs    []document // the samples, in the grower's spelling
	samples []tree     // the docs, read by the format; the first and largest is the template, which may be copied
	fields  []field    // by id
	groups  []*group
	// isMuddled says that the format takes some words for items of one list, though the validator has
	// different rules for them.
	isMuddled bool

	// A setting is a node with one value for a whole input, such as N. The sizes and the scalars are the
	// settings. The tokens have a value for each item of a list.
	settings               []*node
	sizes, scalars, tokens []*node
}

// A field is what is known of one node.
type field struct {
	role          role
	group         *group
	lows, highs   []amount  // a token's value is within all of these
	ends          []*node   // for the two ends of an edge: both
	likeness      *likeness // for a grid's cell, or a word's letter
	length        *bound    // for a word, if the validator states one
	templateWords [][]int64 // for a word
}

// A role is what a node is for.
type role int

const (
	structure  role = iota // it follows from other nodes
	item                   // it has a value of its own in each item of a list
	scalar                 // a lone number
	size                   // it counts a list, or bounds its values
	recordSize             // it counts a list within each item of another
	testCount              // it counts whole tests
)

// A group is the nodes that are filled by one rule: those of a list of lines, or of a line
// outside any.
type group struct {
	root  *node
	nodes []*node
	fills []fill // those that may suit it, the safest first
}

func (m *model) roleOf(n *node) role { return m.fields[n.id].role }

// sizeOf returns the setting that gives a list's length: its count, or else the list itself.
func sizeOf(l *node) *node {
	if l.count.a == nil {
		return l
	}
	return l.count.a
}

// holdsTests reports whether a list is of whole tests: several lines each, after a count that
// stands alone.
func holdsTests(l *node) bool {
	return l != nil && l.parent.kind == block && l.kind == list && len(l.parts) > 1 &&
		(l.count.a == nil || len(l.count.a.parent.parts) == 1 && len(l.count.a.scope) == 0)
}

func (g *grower) newModel(guess []*node, docs []document, samples []tree) *model {
	m := &model{format: samples[0].format, guess: guess, docs: docs, samples: samples}
	m.fields = make([]field, len(m.format))
	for _, n := range m.format {
		m.fields[n.id].role = m.guessRole(n)
	}
	for _, n := range m.format {
		if m.roleOf(n) == item && n.kind == token {
			m.tokens = append(m.tokens, n)
			g.learnRange(m, n)
			if n.isCell() || n.isLetter() {
				m.fields[n.id].likeness = likenessOf(n, samples)
			}
		} else if n.kind == word && n.isUncounted() {
			g.learnLength(m, n)
			m.fields[n.id].templateWords = m.templateWords(n)
		} else if n.kind == choice {
			m.fields[n.id].lows = []amount{{}}
			m.fields[n.id].highs = []amount{{plus: int64(len(n.parts) - 1)}}
		}
	}
	for _, n := range m.tokens {
		g.learnOrder(m, n)
		for _, high := range m.fields[n.id].highs {
			if high.a != nil && m.roleOf(high.a) == scalar {
				m.fields[high.a.id].role = size
			}
		}
	}
	for _, n := range m.format {
		m.findEnds(n)
		m.addToGroup(n)
	}
	for _, gr := range m.groups {
		gr.fills = m.fillsFor(gr, g.rules)
	}
	m.groups = slices.DeleteFunc(m.groups, func(gr *group) bool { return gr.fills == nil })
	m.scalars = m.playing(scalar)
	m.sizes = m.playing(size, recordSize, testCount)
	m.settings = slices.Concat(m.playing(scalar, size), m.playing(recordSize), m.playing(testCount))
	return m
}

func (m *model) playing(roles ...role) []*node {
	playsOther := func(n *node) bool { return !slices.Contains(roles, m.roleOf(n)) }
	return slices.DeleteFunc(slices.Clone(m.format), playsOther)
}

func (m *model) guessRole(n *node) role {
	isLone := n.outer() == nil || holdsTests(n.outer())
	countsTests := func(l *node) bool { return l.kind == list && holdsTests(l) && sizeOf(l) == n }
	switch isSize := n.isUncounted() || m.isCount(n); {
	case isSize && slices.ContainsFunc(m.format, countsTests):
		return testCount
	case isSize && isLone:
		return size
	case isSize:
		return recordSize
	case n.isNumber() && isLone:
		return scalar
	case n.kind == token && !n.fixed || n.kind == choice:
		return item
	}
	return structure
}

// findEnds marks the first two neighbours in a line that are bounded by the same size, as the ends of an edge.
func (m *model) findEnds(l *node) {
	boundOf := func(n *node) *node {
		highs := m.fields[n.id].highs
		if n.isNumber() && highs != nil && highs[0].a != nil && m.roleOf(highs[0].a) == size {
			return highs[0].a
		}
		return nil
	}
	for i := 1; l.kind == line && i < len(l.parts); i++ {
		if a, b := l.parts[i-1], l.parts[i]; boundOf(a) != nil && boundOf(a) == boundOf(b) {
			m.fields[a.id].ends = []*node{a, b}
			m.fields[b.id].ends = []*node{a, b}
			return
		}
	}
}

func (m *model) addToGroup(n *node) {
	switch {
	case n.kind == block || holdsTests(n):
	case n.kind == list && !n.isRow() || m.fields[n.parent.id].group == nil:
		m.groups = append(m.groups, &group{root: n})
		m.fields[n.id].group = m.groups[len(m.groups)-1]
	default:
		m.fields[n.id].group = m.fields[n.parent.id].group
	}
	if m.roleOf(n) == item {
		m.fields[n.id].group.nodes = append(m.fields[n.id].group.nodes, n)
	}
}

// fillsFor lists the fills that may suit a group, the safest first. Random values come first, and other
// patterns follow, since a rule on sums, on order or on a path through a grid may allow no random values.
func (m *model) fillsFor(gr *group, rules []*rule) (fills []fill) {
	for _, r := range rules {
		if slices.ContainsFunc(gr.nodes, func(n *node) bool { return r.suits(m, gr, n) }) {
			fills = append(fills, fill{r, random})
		}
	}
	if fills == nil {
		return nil
	}
	late := []fill{
		{fills[0].rule, modest}, {free, modest}, {distinct, ascending}, {free, greatest}, {free, least},
	}
	if slices.ContainsFunc(gr.nodes, (*node).isCell) {
		late = append(late, fill{alike, greatest}, fill{alike, least})
	}
	for _, f := range late {
		if slices.Contains(fills, fill{f.rule, random}) && !slices.Contains(fills, f) {
			fills = slices.Insert(fills, len(fills)-1, f)
		}
	}
	return fills
}

// bytesOf returns an upper bound on the size of what a plan writes for a node.
func (m *model) bytesOf(p plan, n *node) (total float64) {
	for _, part := range n.parts {
		if n.kind == choice {
			total = max(total, m.bytesOf(p, part))
		} else {
			total += m.bytesOf(p, part)
		}
	}
	switch {
	case n.kind == token:
		total = float64(max(m.widest(p, n), 1))
	case n.repeats() && m.copiesSizes(p, sizeOf(n)):
		total *= float64(slices.Max(m.templateColumn(n)))
	case n.repeats():
		total *= float64(max(p.lengthOf(n, p.values), 0))
	default:
		return max(total, 1)
	}
	if isSpaced := n.kind == word || n.kind == token && n.parent.kind != word; isSpaced {
		total++
	}
	return total
}

// widest returns the most bytes that one of a token's values takes.
func (m *model) widest(p plan, n *node) (bytes int) {
	for _, symbol := range n.symbols {
		bytes = max(bytes, len(symbol))
	}
	if n.isNumber() {
		low, high := m.outerRange(p, n)
		bytes = max(len(fmt.Sprint(low)), len(fmt.Sprint(high)))
	}
	return bytes
}

// outerRange returns the range of a number, whatever the other numbers of its item are.
func (m *model) outerRange(p plan, n *node) (low, high int64) {
	if m.roleOf(n) != item {
		return p.values[n.id], p.values[n.id]
	}
	lowest, highest := m.fields[n.id].lows[0], m.fields[n.id].highs[0]
	low, high = lowest.of(p.values), highest.of(p.values)
	if lowest.a != nil && m.roleOf(lowest.a) == item {
		low, _ = m.outerRange(p, lowest.a)
	}
	if highest.a != nil && m.roleOf(highest.a) == item {
		_, high = m.outerRange(p, highest.a)
	}
	return low, high
}

// commandsOf returns how many kinds of command a node stands for: the lines of a choice, or the values of a
// line's first token if it has only a few. For any other node it returns 0.
func (m *model) commandsOf(n *node) int64 {
	const most = 4
	low, high := m.fields[n.id].lows[0], m.fields[n.id].highs[0]
	opensLine := n.parent.kind == line && n.parent.parts[0] == n && len(n.parent.parts) > 1
	hasFewValues := low.a == nil && high.a == nil && uint64(high.plus-low.plus) < most
	if n.kind == choice || opensLine && hasFewValues {
		return high.plus - low.plus + 1
	}
	return 0
}

// templateColumn returns a node's column in the template, or else in the first sample that has the node.
func (m *model) templateColumn(n *node) []int64 {
	for _, sample := range m.samples {
		if column := sample.columns[n.id]; len(column) > 0 {
			return column
		}
	}
	return []int64{0}
}
