package reshape

// A shape says how the edges of a list lie. The zero value is a random tree, and then more edges.
type shape struct {
	kind     shapeKind
	backward bool // the vertices are numbered in reverse, and each edge leads from child to parent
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

// edgesOf gives edges in rounds. Round 0 joins each vertex to a parent before it, and round d to
// the d-th vertex after that parent. So the graph is connected, and repeats no edge while
// another is left.
func (s shape) edgesOf(vertices, count int64) (all [][2]int64) {
	var round, vertex, laps int64
	for i := range count {
		vertex++
		if vertex >= vertices {
			round++
			vertex = round + 1
		}
		if vertex >= vertices { // every pair has been joined: start again
			laps++
			round = 0
			vertex = 1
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
	vertices := max(last-first+1, 1)
	if w.graph.vertices != vertices || int64(len(w.graph.edges)) != at.rows {
		w.graph = graph{vertices, w.shape.edgesOf(vertices, at.rows)}
	}
	edge := w.graph.edges[at.row]
	hasCommandsInRuns := w.patterns[w.fields[at.id].group.nodes[0].id] == runs
	// The later commands ask about the shape's far ends.
	if half := (at.rows + 1) / 2; hasCommandsInRuns && at.row >= half {
		edge = [2]int64{0, min(half, w.graph.vertices-1)}
	}
	own := edge[0]
	other := edge[1]
	if at.node == ends[1] {
		own, other = other, own
	}
	if w.shape.backward {
		return last - other
	}
	return first + own
}
