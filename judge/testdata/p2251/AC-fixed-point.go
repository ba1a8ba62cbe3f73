// Right: pours from every known state until no new one turns up.
package main

import "fmt"

func main() {
	var size [3]int
	fmt.Scan(&size[0], &size[1], &size[2])
	seen := map[[3]int]bool{{0, 0, size[2]}: true}
	for known := 0; known < len(seen); {
		known = len(seen)
		for state := range seen {
			for way := 0; way < 9; way++ {
				from, to, water := way/3, way%3, state
				amount := size[to] - water[to]
				if water[from] < amount {
					amount = water[from]
				}
				water[from] -= amount
				water[to] += amount
				seen[water] = true
			}
		}
	}
	for c := 0; c <= size[2]; c++ {
		if seen[[3]int{0, size[2] - c, c}] {
			fmt.Print(c, " ")
		}
	}
}
