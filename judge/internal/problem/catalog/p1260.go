package catalog

import (
	"fmt"
	"math/rand"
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
	n := in.number("N", maxVertices)
	m := in.number("M", maxEdges)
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
	neighbours := g.neighbours()
	seen := make([]bool, g.n+1)
	var visit func(v int, path []int)
	visit = func(v int, path []int) {
		seen[v] = true
		order = append(order, v)
		path = append(path, v)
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
	neighbours := g.neighbours()
	seen := make([]bool, g.n+1)
	seen[g.start] = true
	for queue := []int{g.start}; len(queue) > 0; {
		v := queue[0]
		queue = queue[1:]
		order = append(order, v)
		for _, next := range neighbours[v] {
			if !seen[next] {
				seen[next] = true
				queue = append(queue, next)
			}
		}
		watch("visit", v, queue)
	}
	return order
}

// isLikeTheSites is false for a graph with an edge from a vertex to itself. The site does not say whether its
// inputs have any.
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

// A shape says whether the vertices a < b of 1..n are joined.
type shape func(a, b, n int) bool

func path(a, b, _ int) bool     { return b == a+1 }
func cycle(a, b, n int) bool    { return b == a+1 || a == 1 && b == n }
func star(a, _, _ int) bool     { return a == 1 }
func complete(_, _, _ int) bool { return true }
func tree(a, b, _ int) bool     { return a == b/2 }
func grid(a, b, _ int) bool     { return b == a+1 && a%25 != 0 || b == a+25 }
func layers(a, b, _ int) bool   { return (b+1)/3 == (a+1)/3+1 }
func islands(a, b, _ int) bool  { return b == a+3 || b == a+6 }

func shaped(n int, joined shape) graph {
	g := graph{n: n, start: 1}
	for a := 1; a < n; a++ {
		for b := a + 1; b <= n && len(g.edges) < maxEdges; b++ {
			if joined(a, b, n) {
				g.edges = append(g.edges, edge{a, b})
			}
		}
	}
	return g
}

// scattered returns a graph with m random edges.
func scattered(random *rand.Rand, n, m int) graph {
	g := graph{n: n, start: 1 + random.Intn(n)}
	for range m {
		a := random.Intn(n)
		g.edges = append(g.edges, edge{1 + a, 1 + (a+1+random.Intn(n-1))%n})
	}
	return g
}

// shuffled renames the vertices at random, from 1..n, and mixes the order of the edges and of their ends.
func (g graph) shuffled(random *rand.Rand, n int) graph {
	names := random.Perm(n)
	g = g.renamed(n, func(v int) int { return 1 + names[v-1] })
	for i, e := range g.edges {
		j := random.Intn(i + 1)
		end := random.Intn(2)
		g.edges[i], g.edges[j] = g.edges[j], edge{e[end], e[1-end]}
	}
	return g
}

// repeated repeats the edges until there are m.
func (g graph) repeated(m int) graph {
	for i := 0; len(g.edges) < m; i++ {
		g.edges = append(g.edges, g.edges[i])
	}
	return g
}

func (g graph) with(edges ...edge) graph {
	return graph{g.n, g.start, slices.Concat(g.edges, edges)}
}
func (g graph) from(start int) graph { return graph{g.n, start, g.edges} }
func (g graph) reversed() graph {
	return g.renamed(g.n, func(v int) int { return g.n + 1 - v })
}

func randomGraph(random *rand.Rand, s scale) Instance {
	n := s.between(3, maxVertices)
	shapes := []shape{path, cycle, star, complete, tree, grid, layers, islands}
	g := scattered(random, n, 1+random.Intn(min(n*[]int{2, 2, 12}[random.Intn(3)], maxEdges)))
	if random.Intn(2) == 0 {
		g = shaped(n, shapes[random.Intn(len(shapes))]).with(g.edges[:min(len(g.edges), 1+random.Intn(2))]...)
	}
	if random.Intn(6) == 0 {
		g = g.repeated(len(g.edges) * (2 + random.Intn(9)))
	}
	g.edges = g.edges[:min(len(g.edges), maxEdges)]
	if random.Intn(6) == 0 {
		return g
	}
	return g.shuffled(random, []int{n, n, n, min(4*n, maxVertices), maxVertices}[random.Intn(5)])
}

func graphCases(add addCase, random *rand.Rand) {
	const n, m = maxVertices, maxEdges
	add("sample-1", "the site's sample", graph{4, 1, []edge{{1, 2}, {1, 3}, {1, 4}, {2, 4}, {3, 4}}})
	add("sample-2", "the site's sample", graph{5, 3, []edge{{5, 4}, {5, 2}, {1, 2}, {3, 4}, {3, 1}}})
	add("sample-3", "the site's sample", graph{n, n, []edge{{999, n}}})

	add("one-edge", "the smallest graph", graph{2, 1, []edge{{1, 2}}})
	add("one-edge-backward", "an edge leads both ways", graph{2, 2, []edge{{1, 2}}})
	add("isolated-start", "the start vertex has no edges", graph{3, 1, []edge{{2, 3}}})
	add("isolated-last", "the start is vertex 1000, and has no edges", graph{n, n, []edge{{1, 2}}})
	add("unsorted", "the larger neighbour is listed first", graph{3, 1, []edge{{1, 3}, {1, 2}}})
	add("unsorted-last", "vertex N's neighbours need sorting too", graph{3, 3, []edge{{3, 2}, {3, 1}}})
	add("unsorted-ends", "sorting the edges does not sort the neighbours",
		graph{3, 1, []edge{{1, 3}, {2, 1}}})
	add("text-order", "2 comes before 10", graph{10, 1, []edge{{1, 2}, {1, 10}}})
	add("hash-order", "a hash set is not in order", graph{64, 1, []edge{{1, 64}, {1, 7}, {1, 33}}})
	add("joined-digits", "the edges 1 112 and 11 12 differ",
		graph{112, 1, []edge{{1, 112}, {11, 12}, {1, 11}}})
	add("repeated-edge", "an edge may be given again, either way round",
		graph{3, 1, []edge{{1, 2}, {2, 1}, {2, 3}, {2, 3}}})
	add("two-parts", "only what the start reaches is printed", graph{5, 4, []edge{{1, 2}, {4, 5}}})
	add("deep-before-wide", "a waiting neighbour is reached first by a deeper way",
		graph{4, 1, []edge{{1, 2}, {1, 3}, {2, 3}, {2, 4}}})
	add("queue-order", "a level is in queue order, not sorted",
		graph{5, 1, []edge{{1, 2}, {1, 3}, {2, 5}, {3, 4}}})
	add("last-vertex", "vertex 1000 is on the way", graph{n, 1, []edge{{1, n}, {n, 2}, {1, 999}}})

	add("repeats-256", "a count of edges overflows a byte", graph{2, 1, []edge{{1, 2}}}.repeated(256))
	add("repeats-max", "two vertices and 10000 edges", graph{2, 2, []edge{{1, 2}}}.repeated(m))
	add("last-edge", "edge 10000 is the only way on",
		graph{n, n, []edge{{n, 1}}}.repeated(m-1).with(edge{500, 1}))
	add("isolated-max", "the start has none of 10000 edges", graph{n, n, scattered(random, n-1, m).edges})
	add("path", "the search goes 1000 deep", shaped(n, path))
	add("path-down", "1000 deep, with every edge repeated", shaped(n, path).reversed().repeated(m))
	add("path-middle", "a path is entered halfway along", shaped(n, path).from(n/2).shuffled(random, n))
	add("cycle", "one cycle through every vertex", shaped(n, cycle).shuffled(random, n))
	add("star", "999 neighbours, largest first", shaped(n, star).reversed())
	add("star-repeats", "one vertex has 10000 edges",
		shaped(n, star).repeated(m).from(2).shuffled(random, n))
	add("complete", "every pair of 141 vertices is joined", shaped(141, complete).shuffled(random, 141))
	add("tree", "a binary tree, entered at a leaf", shaped(n, tree).from(n).shuffled(random, n))
	add("grid", "many equally short ways", shaped(n, grid))
	add("layers", "a search that marks late, or unmarks, explodes", shaped(n, layers).shuffled(random, n))
	add("islands", "three large parts", shaped(n, islands).from(2))
	for i, size := range [][2]int{{5, 6}, {6, 5}, {6, 9}, {7, 8}, {8, 7}, {8, 14}, {9, 11}, {12, 16}, {20, 30}, {40, 200},
		{70, 90}, {100, m}, {300, 500}, {n, 700}, {n, 2000}, {n - 1, m - 1}, {n, m}} {
		add(fmt.Sprint("random-", i+1), fmt.Sprintf("%d vertices and %d random edges",
			size[0], size[1]), scattered(random, size[0], size[1]))
	}
}
