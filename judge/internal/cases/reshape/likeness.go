package reshape

import (
	"cmp"
	"slices"
)

// A likeness is what the samples' grids, or their words, have in common: a wall all round, an empty diagonal,
// a single start, the same first letters. Any of these may be a rule of the problem.
type likeness struct {
	values      map[place][]int64 // for each place that is special, and for the inside
	rare        []int64           // the inside values that the template has few of, the rarest first
	isSymmetric bool
}

// A place is a part of a grid or of a word.
type place struct {
	kind   placeKind
	offset int64 // of a letter
}

type placeKind int

const (
	inside placeKind = iota // in none of the special places
	firstCell
	lastCell
	diagonal
	border
	fromStart
	fromEnd
)

// isCell reports whether a token is in the rows of a grid, which all have a stated length.
func (n *node) isCell() bool {
	row := n.parent
	return row.isRow() && !row.isUncounted() && row.outer() != nil && !holdsTests(row.outer())
}

// isLetter reports whether a token is in a word that may have any length.
func (n *node) isLetter() bool { return n.parent.kind == word && n.parent.isUncounted() }

// isListedWord reports whether a node is a word of any length, in a list of lines.
func (n *node) isListedWord() bool {
	return n.kind == word && n.isUncounted() && n.outer() != nil && !n.outer().isRow() && !holdsTests(n.outer())
}

func (n *node) isInSquare() bool { return n.isCell() && n.parent.count == n.parent.outer().count }

// places appends to room the special places that a spot is in.
func (s *spot) places(room []place) []place {
	const longestAffix = 8
	add := func(holds bool, p place) {
		if holds {
			room = append(room, p)
		}
	}
	if s.isLetter() {
		add(s.col < longestAffix, place{fromStart, s.col})
		add(s.cols-1-s.col < longestAffix, place{fromEnd, s.cols - 1 - s.col})
		return room
	}
	add(s.index() == 0, place{kind: firstCell})
	add(s.isLast(), place{kind: lastCell})
	add(s.row == s.col && s.isInSquare(), place{kind: diagonal})
	add(min(s.row, s.col, s.rows-1-s.row, s.cols-1-s.col) == 0, place{kind: border})
	return room
}

// placeOf returns the first special place that a spot is in, or else the inside.
func (l *likeness) placeOf(s *spot) place {
	var room [4]place
	for _, p := range s.places(room[:0]) {
		if l.values[p] != nil {
			return p
		}
	}
	return place{}
}

// A sighting is a value that a sample has, and where.
type sighting struct {
	spot
	value int64
}

func sightingsOf(n *node, samples []tree) (all []sighting) {
	for _, sample := range samples {
		sample.each(func(w *walker, c cell) {
			if c.node == n {
				all = append(all, sighting{w.spotOf(c), sample.at(c)})
			}
		})
	}
	return all
}

// likenessOf finds what the samples have in common at a token. A place counts as special if the samples have
// only one value there. A word's first and last letters always count, as they may differ from the rest in
// letter case.
func likenessOf(n *node, samples []tree) *likeness {
	sightings := sightingsOf(n, samples)
	seen := map[place][]int64{}
	for _, s := range sightings {
		for _, p := range s.places(nil) {
			seen[p] = append(seen[p], s.value)
		}
	}
	l := &likeness{values: map[place][]int64{}, isSymmetric: n.isInSquare() && areSymmetric(sightings)}
	for p, values := range seen {
		const enoughLetters = 3 // fewer may be equal by chance
		set := sortedSet(values)
		if n.isCell() && len(set) == 1 || n.isLetter() && (p.offset == 0 || len(set) == 1 && len(values) >= enoughLetters) {
			l.values[p] = set
		}
	}
	var inTemplate, inAll []int64
	for i, s := range sightings {
		if l.placeOf(&s.spot) != (place{}) {
			continue
		}
		inAll = append(inAll, s.value)
		if int64(i) < sightings[0].total() {
			inTemplate = append(inTemplate, s.value)
		}
	}
	l.values[place{}] = sortedSet(inAll)
	if rare, common := byRarity(inTemplate); n.isCell() && !l.isSymmetric && common != nil {
		l.rare, l.values[place{}] = rare, common
	}
	return l
}

// mirrorOf takes the index of a spot in a list of squares' cells, and returns the index across the diagonal.
func (s *spot) mirrorOf(index int) int { return index + int((s.col-s.row)*(s.cols-1)) }

func areSymmetric(squares []sighting) bool {
	for i, s := range squares {
		if s.rows != s.cols || squares[s.mirrorOf(i)].value != s.value {
			return false
		}
	}
	return true
}

// byRarity returns the rare values, each as often as it occurs, and the set of the others.
func byRarity(values []int64) (rare, common []int64) {
	counts := map[int64]int{}
	for _, value := range values {
		counts[value]++
	}
	for _, value := range values {
		if counts[value] <= max(2, len(values)/10) {
			rare = append(rare, value)
		} else {
			common = append(common, value)
		}
	}
	slices.SortStableFunc(rare, func(a, b int64) int { return cmp.Compare(counts[a], counts[b]) })
	return rare, sortedSet(common)
}

// alikeAt gives a spot the value that the samples have in that place. Elsewhere it follows the spot's pattern.
func (w *writer) alikeAt(at *spot) int64 {
	l := w.fields[at.id].likeness
	if l == nil {
		return at.pick()
	}
	if letters, ok := w.templateWord(at.parent); ok {
		return letters[at.col]
	}
	if l.isSymmetric {
		at.row, at.col = min(at.row, at.col), max(at.row, at.col)
		at.chance = noise(int64(at.id), at.index())
	}
	p := l.placeOf(at)
	if rare, ok := l.rareAt(at); ok && p.kind == inside {
		return rare
	}
	values := l.values[p]
	if len(values) == 0 {
		return at.pick()
	}
	at.low, at.high = 0, int64(len(values)-1)
	return values[at.pick()]
}

// rareAt returns the rare value that belongs at a spot, if one does. The rare values go first in the grid. If
// there are just a few, such as a maze's start and goal, one of them goes last.
func (l *likeness) rareAt(at *spot) (value int64, ok bool) {
	const few = 4
	if l.rare == nil {
		return 0, false
	}
	inner := *at
	if l.values[place{kind: border}] != nil {
		inner.row, inner.rows = at.row-1, at.rows-2
		inner.col, inner.cols = at.col-1, at.cols-2
	}
	index, last := inner.index(), inner.total()-1
	if inner.rows == at.rows && l.values[place{kind: firstCell}] != nil {
		index, last = index-1, last-1
	}
	if inner.rows == at.rows && l.values[place{kind: lastCell}] != nil {
		last--
	}
	first := l.rare
	if 1 < len(l.rare) && len(l.rare) <= few {
		if first = l.rare[:len(l.rare)-1]; index == last {
			return l.rare[len(first)], true
		}
	}
	if 0 <= index && index < int64(len(first)) {
		return first[index], true
	}
	return 0, false
}

// templateWord returns the letters of the word to write next, if the word is one of the template's. Under the
// rule alike, a list ends with the template's words, since a later list may name them.
func (w *writer) templateWord(n *node) (letters []int64, ok bool) {
	words := w.fields[n.id].templateWords
	if words == nil || w.rules[n.parts[0].id].name != alikeName {
		return nil, false
	}
	fromLast := w.latest[n.outer().id] - 1 - w.items[n.outer().id]
	if fromLast >= int64(len(words)) {
		return nil, false
	}
	return words[fromLast], true
}

// templateWords returns the words that the template has in a list, if it has that list just once.
func (m *model) templateWords(n *node) (words [][]int64) {
	template := m.samples[0]
	if !n.isListedWord() || len(template.columns[n.outer().id]) != 1 {
		return nil
	}
	letters := template.columns[n.parts[0].id]
	for _, length := range template.columns[n.id] {
		words = append(words, letters[:length])
		letters = letters[length:]
	}
	return words
}
