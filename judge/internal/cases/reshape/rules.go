package reshape

// A rule is a kind of constraint that a problem may put on a list, and a way to keep to it.
type rule struct {
	name    string
	suits   func(m *model, gr *group, n *node) bool
	valueAt func(w *writer, at *spot) int64
}

var (
	edges    = &rule{"edges", isEnd, (*writer).endAt}                 // first those of a tree, then others, each once
	distinct = &rule{"distinct", isPlainNumber, (*writer).distinctAt} // no value repeats, or else no line
	free     = &rule{"free", isAnything, (*writer).freeAt}
	padded   = &rule{"padded", isInGrid, (*writer).paddedAt}       // a grid has as many of each rare symbol as the seed
	earlier  = &rule{"earlier", isLoneNumber, (*writer).earlierAt} // each names an earlier place, as a parent does
	copied   = &rule{"copied", isAnything, (*writer).copiedAt}     // the seed's values, again and again
)

// rules has the safest first: what keeps to one of those is likely to keep to the problem's own.
var rules = []*rule{edges, distinct, free, padded, earlier, copied}

func isAnything(*model, *group, *node) bool          { return true }
func isEnd(m *model, _ *group, n *node) bool         { return m.fields[n.id].ends != nil }
func isPlainNumber(_ *model, _ *group, n *node) bool { return n.isNumber() }
func isLoneNumber(_ *model, gr *group, n *node) bool { return n.isNumber() && len(gr.nodes) == 1 }
func isInGrid(_ *model, gr *group, n *node) bool {
	return len(gr.nodes) == 1 && n.parent.isRow() && gr.root.kind == list
}

func (w *writer) freeAt(at *spot) int64 { return at.pick() }

func (w *writer) copiedAt(at *spot) int64 {
	column := w.seedColumn(at.node)
	return column[at.cell.index%len(column)]
}

func (w *writer) earlierAt(at *spot) int64 {
	if at.index() == 0 {
		return w.seedColumn(at.node)[0]
	}
	bound := w.fields[at.id].highs[0]
	countsFromOne := at.low > 0 || bound.a != nil && bound.plus == 0
	at.low = int64(oneIf(countsFromOne))
	at.high = at.low + at.index() - 1 + int64(oneIf(w.seedColumn(at.node)[0] >= at.low)) // the root may have no entry
	at.row, at.rows, at.col, at.cols = 1, 2, 0, 1
	return at.pick()
}

func (w *writer) distinctAt(at *spot) int64 {
	if !at.isNumber() {
		return at.pick()
	}
	salt := int64(at.id) + int64(at.cell.index)/at.total()
	if at.size() < uint64(at.total()) && at.cols > 1 { // then at least each row
		salt, at.row, at.rows = salt+at.row, 0, 1
	}
	switch isCrowded := at.size() < uint64(at.total()); {
	case isCrowded && at.cols > 1:
	case isCrowded:
		return w.digitAt(at)
	case at.pattern == greatest:
		return at.high - at.index()
	case at.pattern == least || at.pattern == nearLeast || at.pattern == spike && at.index() < at.total()-1:
		return at.low + at.index()
	case at.pattern == random || at.pattern == nearEnds:
		step := at.size() / uint64(at.total())
		return at.low + int64(uint64(w.shuffled(at.index(), at.total(), salt))*step+at.chance%step)
	}
	return at.pick()
}

// digitAt makes the numbers of a line the digits of its shuffled place, so that no two lines are the same.
func (w *writer) digitAt(at *spot) int64 {
	rest, left := w.shuffled(at.index(), at.total(), 0), at.total()
	for _, before := range at.scope {
		if before.parent == at.parent && w.partOf(before) == item {
			base := int64(min(w.spots[before.id].size(), uint64(at.total())))
			rest, left = rest/base, (left+base-1)/base
		}
	}
	if left <= 1 {
		return at.pick()
	}
	return at.low + rest%int64(at.size())
}

// paddedAt puts the seed's rare symbols, such as a maze's start and goal, at the grid's two ends. The common ones fill the rest.
func (w *writer) paddedAt(at *spot) int64 {
	f := w.fields[at.id]
	switch last := int64(len(f.rare) - 1); {
	case at.index() < last || at.index() == 0 && last == 0:
		return f.rare[at.index()]
	case at.index() == at.total()-1 && last > 0:
		return f.rare[last]
	case f.common == nil:
		return at.pick()
	}
	at.low, at.high = 0, int64(len(f.common)-1)
	return f.common[at.pick()]
}

// learnRarity sorts the values of the seed's first grid.
func (m *model) learnRarity(n *node) {
	const few = 2
	if !n.parent.isRow() || n.parent.outer() == nil {
		return
	}
	f, grid, counts := &m.fields[n.id], m.seedColumn(n), map[int64]int{}
	grid = grid[:min(m.seedColumn(n.parent)[0]*m.seedColumn(n.parent.outer())[0], int64(len(grid)))]
	for _, value := range grid {
		counts[value]++
	}
	for _, value := range grid {
		if counts[value] <= few {
			f.rare = append(f.rare, value)
		} else {
			f.common = append(f.common, value)
		}
	}
	f.common = sortedSet(f.common)
}

// A shape says how the edges of a list lie. The zero value is a random tree, and then more edges.
type shape struct {
	kind     shapeKind
	backward bool // the names fall, and each edge leads from its new end to the old
}

type shapeKind string

const (
	path     shapeKind = "a path"
	star     shapeKind = "a star"
	cycle    shapeKind = "a cycle"
	parallel shapeKind = "parallel edges"
)

// A graph is the edges of one list, between vertices that are numbered from 0.
type graph struct {
	vertices int64
	edges    [][2]int64
}

// edgesOf gives edges in rounds. Round 0 joins each vertex to a parent before it, and round d to the
// d-th vertex after that parent. So the graph is connected, and repeats no edge while another is left.
func (s shape) edgesOf(vertices, count int64) (all [][2]int64) {
	round, vertex, laps := int64(0), int64(0), int64(0)
	for i := range count {
		if vertex++; vertex >= vertices {
			round, vertex = round+1, round+2
		}
		if vertex >= vertices {
			round, vertex, laps = 0, 1, laps+1
		}
		edge := [2]int64{(s.parentOf(vertex) + round) % vertex, min(vertex, vertices-1)}
		switch spare := count - (vertices - 1); {
		case s.kind == cycle && i == min(vertices, count)-1:
			edge = [2]int64{min(i, vertices-1), 0}
		case s.kind == parallel && i >= vertices-1 && vertices > 2: // two bundles, one after the other
			from := 2 * (i - (vertices - 1)) / spare
			edge = [2]int64{from, from + 1}
		case laps%2 == 1:
			edge[0], edge[1] = edge[1], edge[0]
		}
		all = append(all, edge)
	}
	return all
}

func (s shape) parentOf(vertex int64) int64 {
	switch s.kind {
	case star:
		return 0
	case path, cycle, parallel:
		return vertex - 1
	}
	return int64(noise(-1, vertex) % uint64(vertex))
}

func (w *writer) endAt(at *spot) int64 {
	ends := w.fields[at.id].ends
	if ends == nil {
		return at.pick()
	}
	first, last := w.outerRange(w.plan, ends[0])
	otherFirst, otherLast := w.outerRange(w.plan, ends[1])
	first, last = min(first, otherFirst), max(last, otherLast)
	if vertices := max(last-first+1, 1); w.graph.vertices != vertices || int64(len(w.graph.edges)) != at.rows {
		w.graph = graph{vertices, w.shape.edgesOf(vertices, at.rows)}
	}
	edge := w.graph.edges[at.row]
	hasCommandsInRuns := w.patterns[w.fields[at.id].group.nodes[0].id] == runs
	if half := (at.rows + 1) / 2; hasCommandsInRuns && at.row >= half { // the later ones ask about the shape's far ends
		edge = [2]int64{0, min(half, w.graph.vertices-1)}
	}
	if w.shape.backward {
		return last - edge[oneIf(at.node == ends[0])]
	}
	return first + edge[oneIf(at.node == ends[1])]
}

// commandsOf counts the values of a choice, or of a line's first token if it has only a few. Else it is 0.
func (m *model) commandsOf(n *node) int64 {
	const most = 4
	low, high := m.fields[n.id].lows[0], m.fields[n.id].highs[0]
	opensLine := n.parent.kind == line && n.parent.parts[0] == n && len(n.parent.parts) > 1
	if n.kind == choice || opensLine && low.a == nil && high.a == nil && uint64(high.plus-low.plus) < most {
		return high.plus - low.plus + 1
	}
	return 0
}
