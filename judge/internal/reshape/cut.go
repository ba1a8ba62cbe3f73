package reshape

import (
	"cmp"
	"slices"
)

// A list is all that one count measures: in a square, both the rows and the columns.
type list struct {
	count   *number // nil if no token states it
	units   int
	extents []extent
	lines   span        // from the count to the end of its test
	edges   *repetition // lines that start with two of the units' numbers, if there are such
}

// An extent is some lines, the tokens of an array, or the letters of a word.
type extent struct {
	starts    []int // for lines: where each round starts
	line, col int
	letters   bool
	size      int
}

// A layout is what a schema makes of a document.
type layout struct {
	lists   []*list
	byPlace map[[2]int]*list // those that a count measures
}

// cutLists cuts each list that a likely schema finds.
func (s *shrinker) cutLists() {
	const mostLists = 24
	for i, format := range s.formats {
		if i >= 2 && !s.isSmall() {
			return
		}
		text, found := "", layout{}
		current := func(i int) *list {
			if text != s.text {
				text, found = s.text, layout{}
				if r, fits := format.readAll(s.doc); fits {
					found = layOut(r, s.doc)
				}
			}
			if i < len(found.lists) {
				return found.lists[i]
			}
			return new(list)
		}
		for i := 0; i < mostLists && current(i).units > 0; i++ {
			s.eachSpan(func() int { return current(i).units }, func(cut span) answer { return s.cut(found, current(i), cut) })
		}
	}
}

func layOut(r *reading, doc document) layout {
	l := layout{byPlace: map[[2]int]*list{}}
	for _, met := range r.repeats {
		l.add(met.count, met.cursor, extent{starts: met.starts, line: met.at, size: len(met.starts) - 1})
	}
	lines, seen := r.byLine()
	for _, line := range lines {
		for i, f := range line.fields {
			letters, isWord := line.lettersOf(i, seen[line])
			for _, c := range seen[line] {
				from, to := line.span(i, len(c.doc[c.at]))
				if isWord {
					l.add(letters, c, extent{line: c.at, col: i, letters: true, size: int(letters.of(c.value))})
				} else if f.length != nil {
					l.add(*f.length, c, extent{line: c.at, col: from, size: to - from})
				}
			}
		}
	}
	for i := range r.repeats {
		l.addEdges(&r.repeats[i])
	}
	for _, found := range l.lists {
		if found.count != nil && found.count.line == 0 {
			found.lines.to = len(doc)
		}
	}
	l.lists = slices.DeleteFunc(l.lists, func(found *list) bool { return found.units == 0 })
	slices.SortStableFunc(l.lists, func(a, b *list) int { return a.lines.from - b.lines.from })
	return l
}

func (l *layout) listOf(count number) *list {
	place := [2]int{count.line, count.col}
	if l.byPlace[place] == nil {
		l.byPlace[place] = &list{count: &count, units: int(count.value), lines: span{count.line, count.line + 1}}
		l.lists = append(l.lists, l.byPlace[place])
	}
	return l.byPlace[place]
}

func (l *layout) add(a amount, c cursor, e extent) {
	end := e.line + 1
	if e.starts != nil {
		end = e.starts[e.size]
	}
	if !a.isStated() {
		l.lists = append(l.lists, &list{units: e.size, extents: []extent{e}, lines: span{e.line, end}})
		return
	}
	for _, f := range slices.Compact([]*field{a.a, cmp.Or(a.b, a.a)}) {
		found := l.listOf(c.scope[f.slot])
		found.extents = append(found.extents, e)
		found.lines.to = max(found.lines.to, end)
	}
}

// An edit is a document with some parts marked to go, so that places stay as they were.
type edit struct {
	doc     document
	gone    []bool   // by line
	extents []extent // arrays and words, to cut last
	list    *list
	cut     span
	// Where a unit has several parts, they lie apart, as those of a row do in several layers.
	interleaved bool
}

// cut offers a list without a span of its units, and with each repair that the rest may need.
func (s *shrinker) cut(found layout, l *list, cut span) answer {
	best := s.cutAs(found, edit{list: l, cut: cut})
	if best != taken && slices.ContainsFunc(l.extents, func(e extent) bool { return e.size >= 2*l.units }) {
		return max(best, s.cutAs(found, edit{list: l, cut: cut, interleaved: true}))
	}
	return best
}

func (s *shrinker) cutAs(found layout, plain edit) answer {
	l, cut := plain.list, plain.cut
	plain.doc, plain.gone = s.doc, make([]bool, len(s.doc))
	for _, e := range l.extents {
		if e.starts == nil {
			plain.extents = append(plain.extents, e)
		} else if l.edges == nil || e.line != l.edges.at {
			for round := range e.size {
				for line := e.starts[round]; line < e.starts[round+1] && plain.cuts(e, round); line++ {
					plain.gone[line] = true
				}
			}
		}
	}
	if l.count != nil {
		plain.doc = s.doc.with(number{l.count.line, l.count.col, l.count.value - int64(cut.size())})
	}
	repairs := plain.repairs(found)
	best := refused
	for i, repair := range repairs {
		// On a long text each run is dear, so once one is valid, only the last still gets its turn.
		worthIt := best == refused || s.isSmall() || i == len(repairs)-1
		if best != taken && worthIt && s.ctx.Err() == nil {
			best = max(best, s.try(repair().apply()))
		}
	}
	return best
}

// cuts says whether the i-th part of an extent goes. A unit may have several parts, as a layer has rows.
func (e edit) cuts(x extent, i int) bool {
	if units := e.list.units; x.size >= 2*units && x.size%units == 0 {
		if e.interleaved {
			return e.cut.has(i % units)
		}
		return e.cut.has(i / (x.size / units))
	}
	return e.cut.has(i + max(0, e.cut.to-x.size)) // N-1 parts lose as many as N would
}

func (e edit) apply() document {
	doc := slices.Clone(e.doc)
	for _, x := range e.extents {
		line := doc[x.line]
		if x.letters {
			doc[x.line] = slices.Clone(line)
			doc[x.line][x.col] = string(without([]rune(line[x.col]), func(i int) bool { return e.cuts(x, i) }))
		} else {
			doc[x.line] = without(line, func(i int) bool { return span{0, x.size}.has(i-x.col) && e.cuts(x, i-x.col) })
		}
	}
	return without(doc, func(line int) bool { return e.gone[line] })
}

func without[T any](items []T, goes func(i int) bool) []T {
	kept := make([]T, 0, len(items))
	for i, item := range items {
		if !goes(i) {
			kept = append(kept, item)
		}
	}
	return kept
}

func (e edit) with(numbers []number, value func(int64) int64) edit {
	changed := make([]number, 0, len(numbers))
	for _, n := range numbers {
		if v := value(n.value); v != n.value {
			changed = append(changed, number{n.line, n.col, v})
		}
	}
	e.doc = e.doc.with(changed...)
	return e
}

// parts sorts the numbers around a list: its items that stay and that go, and the others that count nothing.
func (e edit) parts(found layout) (kept, lost, others []number) {
	inList := make([]*extent, len(e.doc)+1)
	for i, x := range e.list.extents {
		inList[x.line] = &e.list.extents[i]
		for line := x.line; x.starts != nil && line < x.starts[x.size]; line++ {
			inList[line] = &e.list.extents[i]
		}
	}
	for _, n := range e.doc.numbers(span{max(e.list.lines.from-1, 0), min(e.list.lines.to+1, len(e.doc))}) {
		switch x := inList[n.line]; {
		case found.byPlace[[2]int{n.line, n.col}] != nil, x != nil && x.letters && n.col == x.col:
		case x == nil || x.starts == nil && n.col < x.col:
			others = append(others, n)
		case e.gone[n.line] || x.starts == nil && e.cuts(*x, n.col-x.col):
			lost = append(lost, n)
		default:
			kept = append(kept, n)
		}
	}
	return kept, lost, others
}

// repairs lists the ways to make the rest of the input agree with a cut, the plainest first.
func (e edit) repairs(found layout) []func() edit {
	if e.list.edges != nil {
		return e.graphRepairs(found)
	}
	kept, lost, others := e.parts(found)
	units, size := int64(e.list.units), int64(e.cut.size())
	var lostSum, greatest int64
	for _, n := range lost {
		lostSum += n.value
	}
	for _, n := range slices.Concat(kept, lost) {
		greatest = max(greatest, n.value)
	}
	shift := func(v int64) int64 { // for a place in the list
		if v > int64(e.cut.from) && v <= units {
			return max(v-size, int64(e.cut.from), 1)
		}
		return v
	}
	repairs := []func() edit{
		func() edit { return e },
		func() edit { return e.with(others, func(v int64) int64 { return min(v, units-size) }) },
		func() edit { return e.with(others, shift) },
		func() edit { return e.with(others, func(v int64) int64 { return min(v, units-size-1) }) },
		func() edit { return e.with(kept, ranks(kept, lost)) },
		func() edit { return e.with(slices.Concat(kept, others), shift) },
	}
	for _, n := range others[:min(len(others), 3)] { // a threshold, or a total
		repairs = append(repairs, func() edit { return e.with([]number{n}, func(v int64) int64 { return v - lostSum }) })
	}
	if len(kept) > 0 { // one item takes on the sum of those that go
		heir := kept[min(max(e.cut.from-1, 0), len(kept)-1):][:1]
		repairs = append(repairs, func() edit { return e.with(heir, func(v int64) int64 { return v + lostSum }) })
	}
	// Or they all grow, so that a total that overflows can do so with fewer items.
	share := func(v int64) int64 { return v + (v/max(units-size, 1)+1)*size }
	return append(repairs,
		func() edit { return e.with(kept, share) },
		func() edit { return e.with(kept, func(int64) int64 { return greatest }) })
}

// ranks closes the gaps that lost values leave, as a permutation needs.
func ranks(kept, lost []number) func(int64) int64 {
	var values []int64
	for _, n := range kept {
		values = append(values, n.value)
	}
	values = sortedSet(values)
	isZero := func(n number) bool { return n.value == 0 }
	first := 1 - oneIf(slices.ContainsFunc(kept, isZero) || slices.ContainsFunc(lost, isZero))
	return func(v int64) int64 {
		rank, _ := slices.BinarySearch(values, v)
		return int64(first + rank)
	}
}
