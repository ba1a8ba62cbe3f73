// The textbook bitmask count of N-Queen, the baseline of judge bench: recursive,
// three masks, lowest bit first, no symmetry.
package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(place(1<<n-1, 0, 0, 0))
}

func place(all, columns, left, right int) (count int) {
	if columns == all {
		return 1
	}
	for free := all &^ (columns | left | right); free != 0; free &= free - 1 {
		queen := free & -free
		count += place(all, columns|queen, (left|queen)<<1, (right|queen)>>1)
	}
	return count
}
