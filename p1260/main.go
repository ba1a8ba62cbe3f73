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
	"io"
	"math/bits"
	"strconv"
	"syscall"
)

const (
	maxVertices = 1000
	maxEdges    = 10000
)

func main() {
	g, start, err := readGraph(bufio.NewReaderSize(stdio{}, 16<<10))
	if err != nil {
		syscall.Write(syscall.Stderr, []byte("bad input: "+err.Error()+"\n"))
		syscall.Exit(1)
	}
	out := bufio.NewWriterSize(stdio{}, 8<<10)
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

// A graph holds the neighbours of each vertex, from 1 on.
type graph []vertexSet

// unfinished lets a search stop early once it has seen every vertex.
func (g graph) unfinished(order []vertex) bool { return len(order) < len(g)-1 }

// listOf starts a list that will never need to grow.
func listOf(first vertex) []vertex { return append(make([]vertex, 0, maxVertices), first) }

// depthFirst walks on from the end of its path, and backs up at a dead end.
func (g graph) depthFirst(start vertex) []vertex {
	var seen vertexSet
	seen.add(start)
	order, path := listOf(start), listOf(start)
	for len(path) > 0 && g.unfinished(order) {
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
	for head := 0; head < len(order) && g.unfinished(order); head++ {
		for i, neighbours := range &g[order[head]] {
			for fresh := neighbours &^ seen[i]; fresh != 0; fresh &= fresh - 1 {
				order = append(order, vertex(i*64+bits.TrailingZeros64(fresh)))
			}
			seen[i] |= neighbours
		}
	}
	return order
}

func printLine(out *bufio.Writer, order []vertex) {
	line := out.AvailableBuffer()
	for _, v := range order {
		line = append(strconv.AppendUint(line, uint64(v), 10), ' ')
	}
	line[len(line)-1] = '\n'
	out.Write(line)
}

func readGraph(in *bufio.Reader) (g graph, start vertex, err error) {
	if head, _ := in.Peek(3); string(head) == "\ufeff" {
		in.Discard(3) // a BOM, which some editors add
	}
	var head [3]uint
	if !readNumbers(in, head[:], maxEdges) || head[0] > maxVertices || head[2] > head[0] {
		return nil, 0, errors.New("start with N M V: N from 1 to 1000, M from 1 to 10000, V from 1 to N")
	}
	n, m := head[0], int(head[1])
	g = make(graph, n+1)
	for v := range g {
		g[v] = vertexSet{} // a fresh page that is read before it is written faults twice
	}
	for ends := make([]uint, 256); m > 0; m -= len(ends) / 2 {
		if 2*m < len(ends) {
			ends = ends[:2*m]
		}
		if !readNumbers(in, ends, n) {
			return nil, 0, errors.New("give M edges after N M V, each two whole numbers from 1 to N")
		}
		for i := 1; i < len(ends); i += 2 {
			a, b := vertex(ends[i-1]), vertex(ends[i])
			g[a].add(b)
			g[b].add(a)
		}
	}
	return g, vertex(head[2]), nil
}

// readNumbers fills into with numbers from 1 to limit, or reports that it cannot.
func readNumbers(in *bufio.Reader, into []uint, limit uint) bool {
	for i := 0; i < len(into); i++ {
		buffered, _ := in.Peek(in.Buffered())
		count, size := scanPlain(buffered, into[i:], limit)
		in.Discard(size)
		if i += count; i < len(into) {
			if into[i] = readNumber(in, limit); into[i] == 0 {
				return false
			}
		}
	}
	return true
}

// readNumber returns the next number if it is from 1 to limit, or else 0.
func readNumber(in *bufio.Reader, limit uint) uint {
	for value, started := uint(0), false; value <= limit; {
		c, err := in.ReadByte()
		switch blank := c == ' ' || '\t' <= c && c <= '\r'; {
		case err != nil, blank && started:
			return value
		case '0' <= c && c <= '9':
			value, started = value*10+uint(c-'0'), true
		case !blank:
			return 0
		}
	}
	return 0
}

// scanPlain is only a shortcut: a call for each byte costs more than both
// searches. It takes valid numbers of up to three digits with one blank after
// each, stops at anything else, and returns how many numbers and bytes it took.
//
//go:noinline // inside its caller, the loop runs out of registers
func scanPlain(text []byte, into []uint, limit uint) (count, size int) {
	for ; count < len(into) && size < len(text)-4; count++ {
		t := text[size : size+4]
		a, b, c := uint(t[0])-'0', uint(t[1])-'0', uint(t[2])-'0'
		value, digits, next := a*100+b*10+c, 3, t[3]
		if b > 9 {
			value, digits, next = a, 1, t[1]
		} else if c > 9 {
			value, digits, next = a*10+b, 2, t[2]
		}
		if a > 9 || value < 1 || value > limit || next != ' ' && next != '\n' {
			break
		}
		into[count], size = value, size+digits+1
	}
	return count, size
}

// stdio stands in for os.Stdin and os.Stdout, which would do just as well, but
// starting package os takes about as long as both searches.
type stdio struct{}

func (stdio) Write(p []byte) (int, error) { return syscall.Write(syscall.Stdout, p) }

func (stdio) Read(p []byte) (int, error) {
	if n, err := syscall.Read(syscall.Stdin, p); n > 0 {
		return n, err
	}
	return 0, io.EOF
}
