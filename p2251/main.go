// Baekjoon 2251, water jugs: jugs A, B and C, with C full at first. Print every
// amount that C can hold while A is empty.
//
// Idea: search the states breadth first; a pour is a step. No water is lost, so
// the amounts in A and B name a state.
//
// Cost: every pour leaves a jug empty or full, so only O(A + B + C) states can
// be reached, and each has six pours.
package main

import (
	"bufio"
	"os"
	"strconv"
	"strings"
)

const maxCapacity = 200

func main() {
	capacity, ok := readCapacities(bufio.NewScanner(os.Stdin))
	if !ok {
		os.Stderr.WriteString("bad input: give A, B and C, three whole numbers from 1 to 200\n")
		os.Exit(1)
	}
	out := bufio.NewWriter(os.Stdout)
	for i, amount := range amountsInC(capacity) {
		if i > 0 {
			out.WriteByte(' ')
		}
		out.WriteString(strconv.Itoa(amount))
	}
	out.WriteByte('\n')
	out.Flush()
}

// jugs holds an amount of water for each jug.
type jugs [3]int

const jugA, jugB, jugC = 0, 1, 2

// pour goes on until the source is empty or the target is full.
func (water jugs) pour(from, to int, capacity jugs) jugs {
	amount := capacity[to] - water[to]
	if water[from] < amount {
		amount = water[from]
	}
	water[from] -= amount
	water[to] += amount
	return water
}

// amountsInC returns, in ascending order, what C can hold while A is empty.
func amountsInC(capacity jugs) (amounts []int) {
	var seen [maxCapacity + 1][maxCapacity + 1]bool
	seen[0][0] = true
	queue := []jugs{{jugC: capacity[jugC]}}
	for head := 0; head < len(queue); head++ {
		for from := range capacity {
			for to := range capacity { // a jug poured into itself stays as it is
				if next := queue[head].pour(from, to, capacity); !seen[next[jugA]][next[jugB]] {
					seen[next[jugA]][next[jugB]] = true
					queue = append(queue, next)
				}
			}
		}
	}
	for inC := 0; inC <= capacity[jugC]; inC++ {
		if seen[0][capacity[jugC]-inC] {
			amounts = append(amounts, inC)
		}
	}
	return amounts
}

func readCapacities(in *bufio.Scanner) (capacity jugs, ok bool) {
	in.Split(bufio.ScanWords)
	for jug := range capacity {
		word := ""
		for word == "" && in.Scan() {
			word = strings.TrimPrefix(in.Text(), "\ufeff") // a BOM, which some editors add
		}
		n, err := strconv.Atoi(word)
		if err != nil || n < 1 || n > maxCapacity {
			return capacity, false
		}
		capacity[jug] = n
	}
	return capacity, true
}
