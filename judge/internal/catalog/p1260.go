package catalog

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"bojlocal/judge/internal/problem"
)

var searchOrders = &Entry{
	Name:     "p1260",
	Limits:   problem.Limits{Time: 2 * time.Second, MemoryMB: 128},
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
		name := fmt.Sprint("an end of edge ", i)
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

func (g graph) simpler(offer func(Instance)) {
	const small = 32 // beyond it, a few tries of each kind must do
	m := len(g.edges)
	used := g.vertices()
	offer(g.renamed(len(used), func(v int) int { return 1 + slices.Index(used, v) }))
	for size := (m + 1) / 2; size > 0; size /= 2 {
		stride := size
		if m > small {
			stride = max(size, (m-size)/5)
		}
		for from := m - size; from > -stride; from -= stride {
			offer(graph{g.n, g.start, slices.Delete(slices.Clone(g.edges), max(from, 0), max(from, 0)+size)})
		}
	}
	for cut := g.n - used[len(used)-1]; cut > 0; cut /= 2 {
		offer(graph{g.n - cut, g.start, g.edges})
	}
	if m > small {
		return
	}
	neighbours := g.neighbours()
	for _, v := range used {
		// Taking a neighbour's name contracts an edge.
		for _, name := range append(neighbours[v], 1, 2, 3, v/2, v*7/8, v-1) {
			offer(g.renamed(g.n, func(u int) int {
				if u == v {
					return name
				}
				return u
			}))
		}
		offer(graph{g.n, v, g.edges})
	}
}

// vertices lists, in order, the start and every end of an edge.
func (g graph) vertices() []int {
	all := []int{g.start}
	for _, e := range g.edges {
		all = append(all, e[:]...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// renamed drops any edge that would become a loop, which the site may not allow.
func (g graph) renamed(n int, name func(int) int) graph {
	result := graph{n: n, start: name(g.start)}
	for _, e := range g.edges {
		if a, b := name(e[0]), name(e[1]); a != b {
			result.edges = append(result.edges, edge{a, b})
		}
	}
	return result
}
