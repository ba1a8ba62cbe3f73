// Baekjoon 1260, DFS and BFS: print the order in which each search visits a
// graph from vertex V, taking smaller neighbours first.
//
// Idea: the two textbook searches, with each vertex's neighbours kept as a set
// of bits. Then nothing needs sorting, and a repeated edge changes nothing.
//
// Cost: O(M + N²/64) time, and N²/8 bytes.
package main

import (
	"bufio"
	"math/bits"
	"os"
	"strconv"
)

const maxVertices, maxEdges = 1000, 10000

var neighbours [maxVertices + 1]vertexSet

func main() {
	in := bufio.NewReader(os.Stdin)
	if start, _ := in.Peek(3); string(start) == "\ufeff" {
		in.Discard(3) // a BOM, which some editors add
	}
	n := readNumber(in, "N", maxVertices)
	m := readNumber(in, "M", maxEdges)
	start := readNumber(in, "V", n)
	for v := 1; v <= n; v++ {
		neighbours[v] = vertexSet{} // fresh memory is cheaper if it is written before it is read
	}
	for i := 0; i < m; i++ {
		a := readNumber(in, "each end of the M edges", n)
		b := readNumber(in, "each end of the M edges", n)
		neighbours[a].add(b)
		neighbours[b].add(a)
	}

	out := bufio.NewWriter(os.Stdout)
	depth, breadth := search{out: out}, search{out: out}
	depth.depthFirst(start)
	out.WriteByte('\n')
	breadth.breadthFirst(start)
	out.WriteByte('\n')
	out.Flush()
}

type search struct {
	seen   vertexSet
	visits int
	out    *bufio.Writer
}

func (s *search) depthFirst(v int) {
	s.visit(v)
	for next := s.firstUnseen(v); next != none; next = s.firstUnseen(v) {
		s.depthFirst(next)
	}
}

func (s *search) breadthFirst(start int) {
	s.visit(start)
	queue := append(make([]int, 0, maxVertices), start)
	for len(queue) > 0 {
		v := queue[0]
		queue = queue[1:]
		for next := s.firstUnseen(v); next != none; next = s.firstUnseen(v) {
			s.visit(next)
			queue = append(queue, next)
		}
	}
}

func (s *search) visit(v int) {
	s.seen.add(v)
	if s.visits > 0 {
		s.out.WriteByte(' ')
	}
	s.visits++
	s.out.Write(strconv.AppendInt(s.out.AvailableBuffer(), int64(v), 10))
}

const none = 0 // the vertices start at 1

// firstUnseen returns the smallest neighbour of v that has had no visit yet.
func (s *search) firstUnseen(v int) int {
	for word := range s.seen {
		if unseen := neighbours[v][word] &^ s.seen[word]; unseen != 0 {
			return word*64 + bits.TrailingZeros64(unseen)
		}
	}
	return none
}

// A vertexSet holds vertex v as bit v%64 of word v/64.
type vertexSet [maxVertices/64 + 1]uint64

func (s *vertexSet) add(v int) { s[v/64] |= 1 << (v % 64) }

// readNumber reads a whole number from 1 to limit, or ends the program.
func readNumber(in *bufio.Reader, name string, limit int) (number int) {
	c, err := in.ReadByte()
	for err == nil && isBlank(c) {
		c, err = in.ReadByte()
	}
	for err == nil && '0' <= c && c <= '9' && number <= limit {
		number = number*10 + int(c-'0')
		c, err = in.ReadByte()
	}
	if number < 1 || number > limit || err == nil && !isBlank(c) {
		os.Stderr.WriteString("bad input: give " + name + " as a whole number from 1 to " + strconv.Itoa(limit) + "\n")
		os.Exit(1)
	}
	return number
}

func isBlank(c byte) bool { return c == ' ' || '\t' <= c && c <= '\r' }
