// Baekjoon 9663, N-Queen: count the ways to place N queens that do not attack.
//
// New to this problem? First read judge/internal/problem/catalog/textbook/main.go:
// the usual backtracking, as a whole program that can be submitted as it stands.
//
// That method adds a queen a row, and keeps the columns and diagonals in use
// as bits. Its waste: it searches the lower rows afresh under every way to
// fill the upper ones, and nearly all of those searches die.
//
// Idea: list each half of the board once, then count the pairs that fit.
//
//	. Q . . . .
//	. . . Q . .    this top takes the columns {1, 3, 5}
//	. . . . . Q
//	-----------    only diagonals that cross this cut can clash
//	Q . . . . .
//	. . Q . . .    so its bottoms take the rest, {0, 2, 4}
//	. . . . Q .
//
// Halves win because one set of columns has only a few hundred of them, and one
// top can be tried against 256 bottoms at once, a bit for each. A bottom is a
// top turned over, so the same lists serve both. For each set of columns:
//
//  1. extend lists the bottoms on it, and the tops on the other columns.
//  2. tabulate notes, for 256 bottoms, which of them avoid which diagonals.
//  3. countFits finds those that fit a top, with four look-ups.
//
// Cost: still exponential, but N = 15 takes about 5 million steps in extend and
// 1 million in countFits, where backtracking visits 171 million boards.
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
	out.WriteString(strconv.Itoa(countQueens(n)) + "\n")
	out.Flush()
}

func countQueens(n int) (total int) {
	b := newBoard(n)
	b.storeLists()
	for i := 0; i < 1<<n; i++ {
		// A set and its mirror image have equally many solutions: visit the lesser.
		if set := columnSet(i); set.size() == b.half && set&b.middle == 0 && set <= b.mirror(set) {
			total += b.countWithBottomOn(set) * (1 + oneIf(set != b.mirror(set)))
		}
	}
	return total
}

// A placement is some queens, known only by the diagonals that they use, so two
// placements clash if they share a bit. Each direction has 32 bits. The two are
// numbered from opposite sides of the board, so a mirror just swaps them.
type placement uint64

const (
	firstCrossing  = 8  // the diagonals below this bit end above the cut
	firstDistance  = 24 // the bits from here on serve the rule in newRow
	otherDirection = 32
	lowBits        = 7 // a direction's crossing diagonals form a low group of 7, and a high one
)

func (p placement) mirror() placement { return p<<otherDirection | p>>otherDirection }

type row [maxN]placement // a lone queen for each square, or 0 where it is closed
type columnSet uint16    // a bit for each column

func (s columnSet) size() int { return bits.OnesCount16(uint16(s)) }

var (
	lists     [3 << 20]placement // stored lists, then current ones: N = 16 fills 2.5 million; unused pages are free
	listStart [1<<maxN + 1]int32 // where the stored list of each set begins
	avoiding  [4][256]batch      // see tabulate
)

// An odd board's middle row belongs to the top. If its queen is on the centre
// square the top is even, like all tops of an even board; if not, it is tall.
type board struct {
	n, half                        int
	middle                         columnSet       // the middle column, if there is one
	rows                           [maxN/2 + 1]row // rows[k] takes the k-th queen of a stored list
	bottomLast, evenLast, tallLast row             // the last row of each kind of half
}

func newBoard(n int) *board {
	b := &board{n: n, half: n / 2, middle: columnSet(n%2) << (n / 2)}
	for r := 0; r < b.half; r++ {
		b.rows[r+1] = newRow(n, r)
	}
	last, middleRow := b.rows[b.half], newRow(n, b.half)
	b.bottomLast, b.evenLast = last, last
	if n%2 == 0 {
		return b // tallLast stays closed
	}
	centre := middleRow[b.half]
	for c, queen := range last { // the centre's queen comes with the last row's
		b.evenLast[c] = (queen | centre) * placement(oneIf(queen&centre == 0))
	}
	// A tall top fills its middle row before its last, so that newRow's rule
	// thins out the stored lists. That rule never allows the row's ends.
	middleRow[0], middleRow[b.half], middleRow[n-1] = 0, 0, 0
	b.rows[b.half], b.tallLast = middleRow, last
	return b
}

// newRow describes row r. On an odd board it adds a rule: the middle column's
// queen is nearer to the top than the middle row's is to a side. (They never
// tie, or they would share a diagonal.) Of the eight turns and flips of a
// solution with no queen on the centre, just two mirror images obey it.
func newRow(n, r int) (squares row) {
	for c := 0; c < n; c++ {
		queen := placement(1) << (firstCrossing + r + c - (n+1)/2)
		if n%2 == 1 && c == n/2 {
			queen |= (2<<r - 1) << firstDistance // rules out the distances 0 to r
		} else if n%2 == 1 && r == n/2 && c < n/2 {
			queen |= 1 << c << firstDistance // has the distance c
		}
		squares[c] |= queen
		squares[n-1-c] |= queen.mirror()
	}
	return squares
}

func (b *board) mirror(s columnSet) columnSet {
	return columnSet(bits.Reverse16(uint16(s)) >> (maxN - b.n))
}

// storeLists lists the halves that lack their last row, or more. It counts
// upward, so subsets come first. Of two mirror images it stores the lesser.
func (b *board) storeLists() {
	for i, end := 0, 0; i < 1<<b.n; i++ {
		set := columnSet(i)
		if (set&^b.middle).size() < b.half && set <= b.mirror(set) {
			end = b.extend(end, set, &b.rows[set.size()])
		}
		listStart[i+1] = int32(end)
	}
}

// countWithBottomOn weighs each pair by the solutions that it stands for.
func (b *board) countWithBottomOn(set columnSet) (total int) {
	rest := columnSet(1<<b.n-1) &^ set &^ b.middle
	start := int(listStart[1<<b.n])
	evenEnd := start
	if set <= rest && set <= b.mirror(rest) { // even halves can trade places: take one order
		evenEnd = b.extend(start, rest, &b.evenLast)
	}
	tallEnd := b.extend(evenEnd, rest|b.middle, &b.tallLast)
	if tallEnd == start {
		return 0
	}
	evenWeight, tallWeight := 1+oneIf(set != rest && set != b.mirror(rest)), 4 // for 4, see newRow
	for bottoms := lists[tallEnd:b.extend(tallEnd, set, &b.bottomLast)]; len(bottoms) > 0; {
		bottoms = tabulate(bottoms, 2*b.half-1)
		total += evenWeight*countFits(lists[start:evenEnd]) + tallWeight*countFits(lists[evenEnd:tallEnd])
	}
	return total
}

// extend appends the placements on set to lists[:end], and returns the new end:
// a queen on each open square of next, with what is stored for the other columns.
func (b *board) extend(end int, set columnSet, next *row) int {
	end += oneIf(set == 0) // the placement of no queens, which is 0
	for rest := uint(set); rest != 0; rest &= rest - 1 {
		c := bits.TrailingZeros(rest)
		if others := set &^ (1 << c); next[c] != 0 {
			end = addQueen(end, int(others), int(b.mirror(others)), next[c])
		}
	}
	return end
}

// addQueen adds her to the list of set, which may be stored as its mirror image.
// It always writes, but moves on only if she fits: a jump would cost 45% more time.
func addQueen(end, set, image int, queen placement) int {
	if set <= image {
		for _, p := range lists[listStart[set]:listStart[set+1]] {
			lists[end] = p + queen
			end += oneIf(p&queen == 0)
		}
		return end
	}
	for _, p := range lists[listStart[image]:listStart[image+1]] {
		lists[end] = p.mirror() + queen
		end += oneIf(p.mirror()&queen == 0)
	}
	return end
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// A batch is a set of up to 256 bottoms, a bit for each.
type batch struct{ a, b, c, d uint64 }

func (x batch) and(y batch) batch { return batch{x.a & y.a, x.b & y.b, x.c & y.c, x.d & y.d} }

// tabulate takes a batch of bottoms and returns the rest. Afterwards avoiding[g][x]
// holds those that meet none of the diagonals x in a top's group g.
func tabulate(bottoms []placement, crossing int) []placement {
	users, present := [4][32]uint64{}, [4]uint64{}
	for w := 0; w < 4 && len(bottoms) > 0; w++ {
		transpose(&users[w], (*[64]placement)(bottoms[:64])) // may read on into lists; present hides those
		present[w] = 1<<len(bottoms) - 1                     // from 64 on the shift gives 0, and so all bits are set
		bottoms = bottoms[bits.OnesCount64(present[w]):]
	}
	for g := range avoiding {
		table, first := avoiding[g][:], g%2*lowBits
		table[0] = batch{present[0], present[1], present[2], present[3]}
		for bit := 0; bit < lowBits+g%2 && first+bit < crossing; bit++ {
			// Seen from below, a diagonal has the other direction and the opposite number.
			d := (1-g/2)*16 + crossing - 1 - (first + bit)
			doubleTable(table, 1<<bit, batch{^users[0][d], ^users[1][d], ^users[2][d], ^users[3][d]})
		}
	}
	return bottoms
}

// doubleTable adds the entries that have one more diagonal, which spares some bottoms.
//
//go:noinline // inlined, its loop runs out of registers, and N = 15 takes 5% longer
func doubleTable(table []batch, size int, spared batch) {
	added := table[size:][:size]
	for x, entry := range table[:size] {
		added[x] = entry.and(spared)
	}
}

// transpose turns 64 placements into a word for each crossing diagonal: bit i of
// users[d] says whether p[i] uses d. It trades ever smaller blocks of bits.
func transpose(users *[32]uint64, p *[64]placement) {
	const even16 = 0x0000ffff0000ffff
	var t [32]uint64
	for i := 0; i < 16; i++ {
		x := p[i]>>firstCrossing&even16 | p[i+16]>>firstCrossing&even16<<16
		y := p[i+32]>>firstCrossing&even16 | p[i+48]>>firstCrossing&even16<<16
		users[2*i], users[2*i+1] = trade(uint64(x), uint64(y), 32)
	}
	for i := 0; i < 8; i++ {
		a, c := trade(users[i], users[i+16], 8)
		b, d := trade(users[i+8], users[i+24], 8)
		t[4*i], t[4*i+1] = trade(a, b, 4)
		t[4*i+2], t[4*i+3] = trade(c, d, 4)
	}
	for i := 0; i < 8; i++ {
		a, c := trade(t[i], t[i+16], 2)
		b, d := trade(t[i+8], t[i+24], 2)
		users[4*i], users[4*i+1] = trade(a, b, 1)
		users[4*i+2], users[4*i+3] = trade(c, d, 1)
	}
}

// trade swaps the odd blocks of x for the even blocks of y, each width bits wide.
func trade(x, y uint64, width uint) (uint64, uint64) {
	evenBlocks := ^uint64(0) / (1<<width + 1)
	moved := (x>>width ^ y) & evenBlocks
	return x ^ moved<<width, y ^ moved
}

// countFits counts the pairs of a top and a tabulated bottom that do not clash.
func countFits(tops []placement) (pairs int) {
	const low, high = 1<<lowBits - 1, 1<<(maxN-1-lowBits) - 1
	for _, top := range tops {
		p, q := top>>firstCrossing, top>>(otherDirection+firstCrossing)
		fit := avoiding[0][p&low].and(avoiding[1][p>>lowBits&high])
		fit = fit.and(avoiding[2][q&low]).and(avoiding[3][q>>lowBits&high])
		// So few fit that two words seldom share a bit, and one count is enough.
		ab, cd := fit.a|fit.b, fit.c|fit.d
		if x, y, z := fit.a&fit.b, fit.c&fit.d, ab&cd; x|y|z != 0 {
			pairs += bits.OnesCount64(x) + bits.OnesCount64(y) + bits.OnesCount64(z)
		}
		pairs += bits.OnesCount64(ab | cd)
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
