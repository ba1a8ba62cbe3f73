package reshape

import "slices"

// A rule is a kind of constraint that a problem may put on a list, and a way to keep to it.
type rule struct {
	name    string
	suits   func(m *model, gr *group, n *node) bool
	valueAt func(w *writer, at *spot) int64
}

const alikeName = "alike"

var (
	// edges writes the edges of a tree, and then other edges, each once.
	edges = &rule{"edges", isEnd, (*writer).endAt}
	// distinct repeats no value, or if the range is too small for that, no line.
	distinct = &rule{"distinct", isPlainNumber, (*writer).distinctAt}
	// free writes any value within its range.
	free = &rule{"free", isAnything, (*writer).freeAt}
	// alike gives a grid or a word all that those of the samples have in common.
	alike = &rule{alikeName, hasLikeness, (*writer).alikeAt}
	// earlier makes each item name an earlier item, as a list of parents does.
	earlier = &rule{"earlier", isLoneNumber, (*writer).earlierAt}
	// copied writes the template's values, again and again.
	copied = &rule{"copied", isAnything, (*writer).copiedAt}
)

// rules lists the safest first. An input that keeps to a strict rule is likely to keep to the problem's own.
var rules = []*rule{edges, distinct, free, alike, earlier, copied}

func isAnything(*model, *group, *node) bool          { return true }
func isEnd(m *model, _ *group, n *node) bool         { return m.fields[n.id].ends != nil }
func isPlainNumber(_ *model, _ *group, n *node) bool { return n.isNumber() }
func isLoneNumber(_ *model, gr *group, n *node) bool { return n.isNumber() && len(gr.nodes) == 1 }
func hasLikeness(m *model, _ *group, n *node) bool   { return m.fields[n.id].likeness != nil }

func (w *writer) freeAt(at *spot) int64 { return at.pick() }

func (w *writer) copiedAt(at *spot) int64 {
	column := w.templateColumn(at.node)
	return column[at.cell.index%len(column)]
}

func (w *writer) earlierAt(at *spot) int64 {
	rootsEntry := w.templateColumn(at.node)[0]
	if at.index() == 0 {
		return rootsEntry
	}
	bound := w.fields[at.id].highs[0]
	countsFromOne := at.low > 0 || bound.a != nil && bound.plus == 0
	at.low = 0
	if countsFromOne {
		at.low = 1
	}
	at.high = at.low + at.index() - 1
	if rootsEntry >= at.low { // it names a place, so the root has no entry of its own
		at.high++
	}
	// Patterns see the spot as the last of two, so that "greatest" names the place just before it.
	at.row, at.rows = 1, 2
	at.col, at.cols = 0, 1
	return at.pick()
}

func (w *writer) distinctAt(at *spot) int64 {
	if !at.isNumber() {
		return at.pick()
	}
	salt := int64(at.id) + int64(at.cell.index)/at.total()
	if at.size() < uint64(at.total()) && at.cols > 1 { // then at least each row
		salt += at.row
		at.row, at.rows = 0, 1
	}
	switch hasTooFewValues := at.size() < uint64(at.total()); {
	case hasTooFewValues && at.cols > 1:
	case hasTooFewValues:
		return w.digitAt(at)
	case at.pattern == greatest:
		return at.high - at.index()
	case at.pattern == least, at.pattern == nearLeast, at.pattern == spike && !at.isLast():
		return at.low + at.index()
	case at.pattern == random || at.pattern == nearEnds:
		step := at.size() / uint64(at.total())
		return at.low + int64(uint64(w.shuffled(at.index(), at.total(), salt))*step+at.within(step))
	}
	return at.pick()
}

// within picks a number below values. Where there is room, each number of a line gets a different one.
func (s *spot) within(values uint64) uint64 {
	width := uint64(len(s.parent.parts))
	if values < width {
		return s.chance % values
	}
	return s.chance%(values/width)*width + uint64(slices.Index(s.parent.parts, s.node))
}

// digitAt writes a line's shuffled index as a number in mixed radix, one digit for each number of the line. So
// no two lines are the same.
func (w *writer) digitAt(at *spot) int64 {
	rest := w.shuffled(at.index(), at.total(), 0)
	left := at.total()
	for _, before := range at.scope {
		if before.parent == at.parent && w.roleOf(before) == item {
			base := int64(min(w.spots[before.id].size(), uint64(at.total())))
			rest = rest / base
			left = (left + base - 1) / base
		}
	}
	if left <= 1 {
		return at.pick()
	}
	return at.low + rest%int64(at.size())
}
