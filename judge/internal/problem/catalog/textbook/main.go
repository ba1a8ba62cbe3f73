// Baekjoon 9663, N-Queen, by the textbook method: put a queen on each safe square of a
// row in turn, and count the ways to fill the rows below. It can be submitted as it
// stands. It is also the baseline of judge bench, so it uses no symmetry.
package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(place(1<<n-1, 0, 0, 0))
}

// place has a bit for each square of the next row: those that a queen above attacks
// straight down, and along each diagonal. A diagonal moves over by one square a row.
func place(all, columns, left, right int) (count int) {
	if columns == all {
		return 1
	}
	for free := all &^ (columns | left | right); free != 0; free &= free - 1 {
		queen := free & -free // the lowest bit
		count += place(all, columns|queen, (left|queen)<<1, (right|queen)>>1)
	}
	return count
}
