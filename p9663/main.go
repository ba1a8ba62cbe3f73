// Baekjoon 9663, N-Queen: count the ways to place N queens that do not attack.
//
// Idea: meet in the middle. Fill the top and the bottom of the board apart,
// then count the pairs that fit: they share no column and no diagonal.
//
//	. Q . . . .
//	. . . Q . .    this top takes the columns {1, 3, 5}
//	. . . . . Q
//	-----------    only diagonals that cross this cut can clash
//	Q . . . . .
//	. . Q . . .    so its bottoms take the rest, {0, 2, 4}
//	. . . . Q .
//
// A bottom is a top turned over, so the same lists serve both. For each set of
// columns that a bottom can take, and that symmetry does not let us skip:
//
//  1. grow lists its bottoms and tops, by adding a last row to stored lists.
//  2. fill takes 256 bottoms and tabulates which of them avoid which diagonals.
//  3. join finds all of those that fit a top, with four look-ups.
//
// Cost: still exponential, but N = 15 takes about 5 million steps in grow and
// 1 million in join, where backtracking visits 171 million boards.
package main

import (
	"bufio"
	"math/bits"
	"os"
	"strconv"
	"strings"
)

const maxN = 16

func main() {
	n, ok := readSize(bufio.NewScanner(os.Stdin))
	if !ok {
		os.Stderr.WriteString("bad input: give N, a whole number from 1 to 16\n")
		os.Exit(1)
	}
	out := bufio.NewWriter(os.Stdout)
	out.WriteString(strconv.Itoa(memory.countQueens(n)) + "\n")
	out.Flush()
}

type (
	// marks holds the diagonals that some queens use; placements clash when
	// their marks meet. Each direction has 32 bits: 0-7 for diagonals that end
	// above the cut, 8-22 for those that cross it, 24-31 for newRow's rule. The
	// two are numbered from opposite sides, so mirroring just swaps them.
	marks   uint64
	row     [maxN]marks                 // a queen on each square; 0 closes it
	columns uint16                      // a set of columns, one bit each
	list    [1 << 16]marks              // room for the 8! placements of any set
	crowd   struct{ a, b, c, d uint64 } // a set of bottoms, one bit each
	counter struct {
		avoiding                    [4][256]crowd // written by fill, read by join
		partners                    [len(list{})]crowd
		start                       [1<<maxN + 1]int32 // where each set's list begins in stored
		stored                      [3 << 20]marks     // placements that lack the last row, or more
		bottoms, evenTops, tallTops list
	}
)

var memory counter // static: only the pages in use cost anything, and no collector runs

func (m marks) mirror() marks          { return m<<32 | m>>32 }
func (s columns) mirror(n int) columns { return columns(bits.Reverse16(uint16(s)) >> (16 - n)) }
func (s columns) size() int            { return bits.OnesCount16(uint16(s)) }
func (x crowd) and(y crowd) crowd      { return crowd{x.a & y.a, x.b & y.b, x.c & y.c, x.d & y.d} }

// countQueens visits the smaller of each set and its mirror image, and weighs
// every pair that it finds by the number of solutions that it stands for.
//
// An even top is as high as its bottom: N is even, or a queen on the centre
// square parts them. The two can trade places, so one order is enough.
//
// A tall top includes the middle row, with its queen off the centre. Of such a
// solution's eight turns and flips, just two mirror images have the middle
// column's queen in the top and obey newRow's rule, so each counts for four.
func (q *counter) countQueens(n int) (total int) {
	half, all, middle := n/2, 1<<n-1, columns(n%2)<<(n/2)
	var rows [maxN/2 + 2]row // rows[k] takes the k-th queen
	for r := 0; r < n-half; r++ {
		rows[r+1] = newRow(n, r)
	}
	last, lastAndCentre, centre := rows[half], rows[half], rows[half+1][half]
	for c, queen := range last { // the centre's queen, if any, goes in with the last row
		lastAndCentre[c] = (queen | centre) * marks(oneIf(queen&centre == 0))
	}
	rows[half] = rows[half+1]                                  // a tall top fills the middle row before the last,
	rows[half][0], rows[half][half], rows[half][n-1] = 0, 0, 0 // but not its ends or centre
	for i := 0; i <= all; i++ {                                // store the lists; a set's subsets come before it
		q.start[i+1] = q.start[i]
		if set := columns(i); (set&^middle).size() < half && set <= set.mirror(n) {
			q.start[i+1] += int32(len(q.grow((*list)(q.stored[q.start[i]:]), n, set, &rows[set.size()])))
		}
	}
	for i := 0; i <= all; i++ { // pair the bottoms on set with the tops on the rest
		set, top := columns(i), columns(all-i)&^middle
		if set.size() != half || set&middle != 0 || set > set.mirror(n) {
			continue
		}
		var even, tall []marks
		if set <= top && set <= top.mirror(n) {
			even = q.grow(&q.evenTops, n, top, &lastAndCentre)
		}
		if middle != 0 {
			tall = q.grow(&q.tallTops, n, top|middle, &last)
		} else if even == nil {
			continue
		}
		mirrors, trades := 1+oneIf(set != set.mirror(n)), 1+oneIf(set != top && set != top.mirror(n))
		for todo := q.grow(&q.bottoms, n, set, &last); len(todo) > 0; {
			todo = q.fill(todo, n-1-n%2)
			total += mirrors * (trades*q.join(even) + 4*q.join(tall))
		}
	}
	return total
}

// newRow describes row r. On an odd board, extra marks enforce a rule: the middle column's
// queen is nearer to the top than the middle row's is to a side. (A tie shares a diagonal.)
func newRow(n, r int) (squares row) {
	for c := 0; c < n; c++ {
		m := marks(1) << (8 - (n+1)/2 + r + c)
		if n%2 == 1 && c == n/2 {
			m |= (2<<r - 1) << 24 // forbids the distances 0 to r
		} else if n%2 == 1 && r == n/2 && c < n/2 {
			m |= 1 << c << 24 // has the distance c
		}
		squares[c] |= m
		squares[n-1-c] |= m.mirror()
	}
	return squares
}

// grow lists the placements on set: a queen on each open square of next, with
// every stored placement on the other columns that leaves room for her.
func (q *counter) grow(out *list, n int, set columns, next *row) []marks {
	size := oneIf(set == 0) // the placement of no queens; out is still all zero
	for rest := set; rest != 0; rest &= rest - 1 {
		c := bits.TrailingZeros16(uint16(rest))
		if others := set &^ (1 << c); next[c] != 0 {
			size = q.sift(out, size, others, others.mirror(n), next[c])
		}
	}
	return out[:size]
}

// sift adds queen to the placements on set, or, where those are not stored, to
// the mirrored ones on its image. It always writes, but moves on only when she
// fits: an if here would be guessed wrong too often. It returns out's new size.
func (q *counter) sift(out *list, size int, set, image columns, queen marks) int {
	if _ = out[0]; set <= image { // one nil check here spares the loops theirs
		for _, m := range q.stored[q.start[set]:q.start[int(set)+1]] {
			out[uint16(size)], size = m+queen, plusOneIfZero(size, m&queen)
		}
		return size
	}
	for _, m := range q.stored[q.start[image]:q.start[int(image)+1]] {
		out[uint16(size)], size = m.mirror()+queen, plusOneIfZero(size, m.mirror()&queen)
	}
	return size
}

// plusOneIfZero needs no jump: m - 1 borrows just when m is 0.
func plusOneIfZero(count int, m marks) int {
	_, borrow := bits.Sub64(uint64(m), 1, 0)
	sum, _ := bits.Add64(uint64(count), 0, borrow)
	return int(sum)
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// fill takes up to 256 bottoms off todo and returns the rest. A top's crossing
// diagonals fall into four groups (7 and 8 bits each way); afterwards
// avoiding[g][x] holds the bottoms that meet none of the diagonals x of group g.
func (q *counter) fill(todo []marks, crossing int) []marks {
	users, present := [4][32]uint64{}, [4]uint64{}
	for w := 0; w < 4 && len(todo) > 0; w++ {
		transpose(&users[w], (*[64]marks)(todo[:64])) // present hides any past the end
		present[w] = 1<<len(todo) - 1
		todo = todo[bits.OnesCount64(present[w]):]
	}
	for g := range q.avoiding {
		q.avoiding[g][0] = crowd{present[0], present[1], present[2], present[3]}
		for bit, first := 0, g%2*7; bit < 7+g%2 && first+bit < crossing; bit++ {
			d := (1-g/2)*16 + crossing - 1 - (first + bit) // the same diagonal, seen from below
			spared := crowd{^users[0][d], ^users[1][d], ^users[2][d], ^users[3][d]}
			narrow(q.avoiding[g][1<<bit:], q.avoiding[g][:1<<bit], spared)
		}
	}
	return todo
}

//go:noinline // inside fill, its loop runs out of registers
func narrow(to, from []crowd, spared crowd) {
	to = to[:len(from)]
	for x := range from {
		to[x] = from[x].and(spared)
	}
}

// transpose turns 64 placements into a word for each crossing diagonal: bit i
// of users[d] says whether m[i] uses d. It swaps ever smaller blocks of bits.
func transpose(users *[32]uint64, m *[64]marks) {
	const low = 0x0000ffff0000ffff
	var t, u [32]uint64
	for i := 0; i < 16; i++ {
		x, y := m[i]>>8&low|m[i+16]<<8&^low, m[i+32]>>8&low|m[i+48]<<8&^low
		t[2*i], t[2*i+1] = swap(uint64(x), uint64(y), 32)
	}
	for i := 0; i < 8; i++ {
		p, r := swap(t[i], t[i+16], 8)
		q, s := swap(t[i+8], t[i+24], 8)
		u[4*i], u[4*i+1] = swap(p, q, 4)
		u[4*i+2], u[4*i+3] = swap(r, s, 4)
	}
	for i := 0; i < 8; i++ {
		p, r := swap(u[i], u[i+16], 2)
		q, s := swap(u[i+8], u[i+24], 2)
		users[4*i], users[4*i+1] = swap(p, q, 1)
		users[4*i+2], users[4*i+3] = swap(r, s, 1)
	}
}

// swap trades the odd blocks of x for the even blocks of y, each width bits wide.
func swap(x, y uint64, width uint) (uint64, uint64) {
	moved := (x>>width ^ y) & (^uint64(0) / (1<<width + 1))
	return x ^ moved<<width, y ^ moved
}

// join counts the pairs of a top and a filled bottom that fit. Most tops have
// no partner, so it drops the empty crowds before it counts any bits.
func (q *counter) join(tops []marks) (pairs int) {
	found, t := 0, &q.avoiding
	for _, m := range tops {
		c := t[0][m>>8&127].and(t[1][m>>15&255]).and(t[2][m>>40&127]).and(t[3][m>>47&255])
		q.partners[uint16(found)], found = c, found+oneIf(c.a|c.b|c.c|c.d != 0)
	}
	for _, c := range q.partners[:found] {
		pairs += bits.OnesCount64(c.a) + bits.OnesCount64(c.b) + bits.OnesCount64(c.c) + bits.OnesCount64(c.d)
	}
	return pairs
}

func readSize(in *bufio.Scanner) (n int, ok bool) {
	in.Split(bufio.ScanWords)
	word := ""
	for word == "" && in.Scan() {
		word = strings.TrimPrefix(in.Text(), "\ufeff") // a BOM, which some editors add
	}
	n, err := strconv.Atoi(word)
	return n, err == nil && 1 <= n && n <= maxN
}
