package catalog

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"bojlocal/judge/internal/harness"
)

var searchOrders = &Entry{
	Name:     "p1260",
	Limits:   harness.Limits{Time: 2 * time.Second, MemoryMB: 128},
	read:     readGraph,
	cases:    graphCases,
	generate: randomGraph,
}

const maxVertices, maxEdges = 1000, 10000

type edge [2]int

type graph struct {
	n, start int
	edges    []edge
}

func readGraph(in *tokens) Instance {
	n, m := in.number("N", maxVertices), in.number("M", maxEdges)
	g := graph{n: n, start: in.number("V", n)}
	for i := 1; i <= m && in.err == nil; i++ {
		name := "an end of edge " + strconv.Itoa(i)
		g.edges = append(g.edges, edge{in.number(name, n), in.number(name, n)})
	}
	return g
}

func (g graph) String() string {
	lines := []string{line(g.n, len(g.edges), g.start)}
	for _, e := range g.edges {
		lines = append(lines, line(e[:]...))
	}
	return strings.Join(lines, "")
}

func (g graph) Answer() string {
	ignore := func(string, int, []int) {}
	return line(g.depthFirst(ignore)...) + line(g.breadthFirst(ignore)...)
}

func (g graph) neighbours() [][]int {
	lists := make([][]int, g.n+1)
	for _, e := range g.edges {
		lists[e[0]], lists[e[1]] = append(lists[e[0]], e[1]), append(lists[e[1]], e[0])
	}
	for _, list := range lists {
		slices.Sort(list)
	}
	return lists
}

// A watcher sees each move of a search, and the path or queue after it.
type watcher func(move string, vertex int, list []int)

func (g graph) depthFirst(watch watcher) (order []int) {
	neighbours, seen := g.neighbours(), make([]bool, g.n+1)
	var visit func(v int, path []int)
	visit = func(v int, path []int) {
		seen[v], order, path = true, append(order, v), append(path, v)
		watch("visit", v, path)
		for _, next := range neighbours[v] {
			if !seen[next] {
				visit(next, path)
				watch("back to", v, path)
			}
		}
	}
	visit(g.start, nil)
	return order
}

func (g graph) breadthFirst(watch watcher) (order []int) {
	neighbours, seen := g.neighbours(), make([]bool, g.n+1)
	seen[g.start] = true
	for queue := []int{g.start}; len(queue) > 0; {
		v := queue[0]
		queue, order = queue[1:], append(order, v)
		for _, next := range neighbours[v] {
			if !seen[next] {
				seen[next], queue = true, append(queue, next)
			}
		}
		watch("visit", v, queue)
	}
	return order
}

// isLikeTheSites refuses an edge from a vertex to itself: the site does not say whether it has any.
func (g graph) isLikeTheSites() bool {
	return !slices.ContainsFunc(g.edges, func(e edge) bool { return e[0] == e[1] })
}

func (g graph) renamed(n int, name func(int) int) graph {
	result := graph{n: n, start: name(g.start)}
	for _, e := range g.edges {
		result.edges = append(result.edges, edge{name(e[0]), name(e[1])})
	}
	return result
}
