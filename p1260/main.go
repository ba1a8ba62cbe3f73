// Baekjoon 1260, DFS and BFS: print the order in which each search visits a
// graph from vertex V, taking smaller neighbours first.
//
// Idea: keep each vertex's neighbours as a set of bits. Nothing needs sorting,
// a repeated edge changes nothing, and "the smallest neighbour not yet seen" is
// the lowest bit of neighbours &^ seen, found 64 vertices at a time.
//
// Cost: O(M + N²/64) time, and N²/8 bytes.
package main

import (
	"bufio"
	"errors"
	"math/bits"
	"os"
	"strconv"
)

const (
	maxVertices = 1000
	maxEdges    = 10000
)

func main() {
	g, start, err := readGraph(bufio.NewReaderSize(os.Stdin, 16<<10))
	if err != nil {
		os.Stderr.WriteString("bad input: " + err.Error() + "\n")
		os.Exit(1)
	}
	out := bufio.NewWriter(os.Stdout)
	printLine(out, g.depthFirst(start))
	printLine(out, g.breadthFirst(start))
	out.Flush()
}

type vertex uint16

// A vertexSet holds vertex v as bit v%64 of word v/64.
type vertexSet [maxVertices/64 + 1]uint64

func (s *vertexSet) add(v vertex) { s[v/64] |= 1 << (v % 64) }

// firstNotIn returns the smallest member that seen lacks, or 0 if there is none.
func (s *vertexSet) firstNotIn(seen *vertexSet) vertex {
	for i := range s {
		if fresh := s[i] &^ seen[i]; fresh != 0 {
			return vertex(i*64 + bits.TrailingZeros64(fresh))
		}
	}
	return 0
}

// A graph holds the neighbours of each vertex.
type graph []vertexSet

// listOf starts a list that will never need to grow.
func listOf(first vertex) []vertex { return append(make([]vertex, 0, maxVertices), first) }

// depthFirst walks on from the end of its path, and backs up at a dead end.
func (g graph) depthFirst(start vertex) []vertex {
	var seen vertexSet
	seen.add(start)
	order, path := listOf(start), listOf(start)
	for len(path) > 0 {
		if next := g[path[len(path)-1]].firstNotIn(&seen); next != 0 {
			seen.add(next)
			order, path = append(order, next), append(path, next)
		} else {
			path = path[:len(path)-1]
		}
	}
	return order
}

// breadthFirst needs no separate queue: that is the part of order from head on.
func (g graph) breadthFirst(start vertex) []vertex {
	var seen vertexSet
	seen.add(start)
	order := listOf(start)
	for head := 0; head < len(order); {
		if next := g[order[head]].firstNotIn(&seen); next != 0 {
			seen.add(next)
			order = append(order, next)
		} else {
			head++
		}
	}
	return order
}

func printLine(out *bufio.Writer, order []vertex) {
	for i, v := range order {
		if i > 0 {
			out.WriteByte(' ')
		}
		out.Write(strconv.AppendInt(out.AvailableBuffer(), int64(v), 10))
	}
	out.WriteByte('\n')
}

func readGraph(in *bufio.Reader) (g graph, start vertex, err error) {
	if head, _ := in.Peek(3); string(head) == "\ufeff" {
		in.Discard(3) // a BOM, which some editors add
	}
	var head [3]int
	if !readNumbers(in, head[:], maxEdges) || head[0] > maxVertices || head[2] > head[0] {
		return nil, 0, errors.New("start with N M V: N from 1 to 1000, M from 1 to 10000, V from 1 to N")
	}
	n, m := head[0], head[1]
	g = make(graph, n+1)
	for v := range g {
		g[v] = vertexSet{} // a fresh page that is read before it is written faults twice
	}
	for ends := make([]int, 256); m > 0; m -= len(ends) / 2 {
		if 2*m < len(ends) {
			ends = ends[:2*m]
		}
		if !readNumbers(in, ends, n) {
			return nil, 0, errors.New("give M edges after N M V, each two whole numbers from 1 to N")
		}
		for i := 0; i < len(ends); i += 2 {
			g[ends[i]].add(vertex(ends[i+1]))
			g[ends[i+1]].add(vertex(ends[i]))
		}
	}
	return g, vertex(head[2]), nil
}

// readNumbers fills into with numbers from 1 to limit, or reports that it cannot.
// It scans bufio's buffer: a call for each byte would cost more than both searches.
func readNumbers(in *bufio.Reader, into []int, limit int) bool {
	count, value, inNumber := 0, 0, false
	for ended := false; !ended; {
		_, err := in.Peek(1)
		chunk, _ := in.Peek(in.Buffered())
		if ended = err != nil; ended {
			chunk = []byte{'\n'} // closes the last number
		}
		for i, c := range chunk {
			if '0' <= c && c <= '9' && value <= limit {
				value, inNumber = value*10+int(c-'0'), true
			} else if c != ' ' && (c < '\t' || c > '\r') {
				return false
			} else if inNumber {
				if value < 1 || value > limit {
					return false
				}
				into[count] = value
				if count, value, inNumber = count+1, 0, false; count == len(into) {
					in.Discard(i)
					return true
				}
			}
		}
		in.Discard(len(chunk))
	}
	return false
}
