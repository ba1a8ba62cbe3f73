package reshape

import (
	"math"
	"slices"
	"sort"
	"sync"
)

// furthestNumber returns the greatest allowed number. If every number seems to be allowed, it returns from.
func furthestNumber(from int64, allowed func(int64) bool) int64 {
	// Past 32 bits a careless validator wraps around, and would allow numbers by chance.
	const past32Bits = math.MaxInt32 + 2
	switch {
	case from < past32Bits && !allowed(past32Bits):
		return furthest(from, past32Bits-1, true, allowed)
	case allowed(greatestNumber):
		return from
	}
	return furthest(max(from, past32Bits), greatestNumber, true, allowed)
}

// Limits are mostly round, so trying those first saves most of a bisection.
var roundNumbers = sync.OnceValue(makeRoundNumbers)

// makeRoundNumbers returns three lists, each less round than the one before.
func makeRoundNumbers() (lists [3][]int64) {
	lists[0] = []int64{0, 1}
	for power := int64(1); power <= 1e17; power *= 10 {
		lists[0] = append(lists[0], 10*power, -power)
		lists[1] = append(lists[1], 10*power-1)
		for digits := int64(1); digits < 100 && digits <= greatestNumber/power; digits++ {
			list := 1
			if digits >= 10 { // one digit is rounder than two
				list = 2
			}
			lists[list] = append(lists[list], digits*power)
		}
	}
	for shift := 4; shift < 63; shift++ {
		lists[1] = append(lists[1], 1<<shift-1, 1<<shift)
	}
	for i := range lists {
		lists[i] = sortedSet(lists[i])
	}
	return lists
}

// furthest returns the greatest allowed number up to limit, given that from is allowed. Unless exact is true,
// it may return a round number just below that.
func furthest(from, limit int64, exact bool, allowed func(int64) bool) int64 {
	for _, numbers := range roundNumbers() {
		isOutside := func(v int64) bool { return v <= from || v > limit }
		numbers = slices.DeleteFunc(slices.Clone(numbers), isOutside)
		i := sort.Search(len(numbers), func(i int) bool { return !allowed(numbers[i]) })
		if i > 0 {
			from = numbers[i-1]
		}
		if i < len(numbers) {
			limit = numbers[i] - 1
		}
		if from >= limit || !allowed(from+1) {
			return from
		}
	}
	for exact && from < limit {
		if middle := limit - (limit-from)/2; allowed(middle) {
			from = middle
		} else {
			limit = middle - 1
		}
	}
	return from
}
