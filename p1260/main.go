// Baekjoon 1260, DFS and BFS: print the order in which each search visits a
// graph from vertex V, taking smaller neighbours first.
//
// Idea: keep a sorted list of neighbours for each vertex. Depth first follows
// one neighbour as far as it leads, by recursion; breadth first queues them all.
//
// Cost: O(M log M) to sort, and O(N + M) for each search.
package main

import (
	"bufio"
	"fmt"
	"os"
	"sort"
	"strconv"
	"strings"
)

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	n, m := readNumber(in, "N", 1000), readNumber(in, "M", 10000)
	start := readNumber(in, "V", n)
	neighbours := make([][]int, n+1)
	for i := 0; i < m; i++ {
		a, b := readNumber(in, "each end of the M edges", n), readNumber(in, "each end of the M edges", n)
		neighbours[a] = append(neighbours[a], b)
		neighbours[b] = append(neighbours[b], a)
	}
	for _, list := range neighbours {
		sort.Ints(list)
	}
	out := bufio.NewWriter(os.Stdout)
	printLine(out, depthFirst(neighbours, start))
	printLine(out, breadthFirst(neighbours, start))
	out.Flush()
}

// depthFirst visits a vertex, and then all that is still unseen beyond it.
func depthFirst(neighbours [][]int, start int) (order []int) {
	seen := make([]bool, len(neighbours))
	var visit func(v int)
	visit = func(v int) {
		seen[v], order = true, append(order, v)
		for _, next := range neighbours[v] {
			if !seen[next] {
				visit(next)
			}
		}
	}
	visit(start)
	return order
}

// breadthFirst returns its whole queue: vertices are visited in the order that they join it.
func breadthFirst(neighbours [][]int, start int) (queue []int) {
	seen := make([]bool, len(neighbours))
	seen[start], queue = true, []int{start}
	for head := 0; head < len(queue); head++ {
		for _, next := range neighbours[queue[head]] {
			if !seen[next] {
				seen[next] = true // now, or it could join the queue twice
				queue = append(queue, next)
			}
		}
	}
	return queue
}

func printLine(out *bufio.Writer, vertices []int) {
	for i, v := range vertices {
		if i > 0 {
			out.WriteByte(' ')
		}
		out.WriteString(strconv.Itoa(v))
	}
	out.WriteByte('\n')
}

// readNumber reads a whole number from 1 to limit, or ends the program.
func readNumber(in *bufio.Scanner, name string, limit int) int {
	word := ""
	for word == "" && in.Scan() {
		word = strings.TrimPrefix(in.Text(), "\ufeff") // a BOM, which some editors add
	}
	number, err := strconv.Atoi(word)
	if err != nil || number < 1 || number > limit {
		fmt.Fprintf(os.Stderr, "bad input: give %s as a whole number from 1 to %d\n", name, limit)
		os.Exit(1)
	}
	return number
}
