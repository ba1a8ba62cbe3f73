package catalog

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"
)

// A jugMistake is a search of p2251 with one thing wrong. The zero value has nothing wrong.
type jugMistake struct {
	name      string
	key       func(state, capacity jugs) int
	pour      func(state, capacity jugs, from, to int) (amount int, differs bool)
	maxDepth  int
	maxStates int
}

func (m jugMistake) amounts(capacity jugs) []int {
	key := func(s jugs) int { return s[0]<<20 + s[1]<<10 + s[2] }
	if m.key != nil {
		key = func(s jugs) int { return m.key(s, capacity) }
	}
	var amounts []int
	queue, depths := []jugs{{0, 0, capacity[2]}}, []int{0}
	seen := map[int]bool{key(queue[0]): true}
	for i := 0; i < len(queue) && (m.maxStates == 0 || i < m.maxStates); i++ {
		state := queue[i]
		if state[0] == 0 {
			amounts = append(amounts, state[2])
		}
		for way := 0; way < 9 && (m.maxDepth == 0 || depths[i] < m.maxDepth); way++ {
			from, to, next := way/3, way%3, state
			amount := min(state[from], capacity[to]-state[to])
			if m.pour != nil {
				if wrong, differs := m.pour(state, capacity, from, to); differs {
					amount = wrong
				}
			}
			next[from] -= amount
			next[to] += amount
			if slices.Min(next[:]) >= 0 && !seen[key(next)] {
				seen[key(next)], queue, depths = true, append(queue, next), append(depths, depths[i]+1)
			}
		}
	}
	slices.Sort(amounts)
	return slices.Compact(amounts)
}

func jugMistakes() (all []jugMistake) {
	for way := range 9 {
		x, y := way/3, way%3
		if x == y {
			continue
		}
		z := 3 - x - y
		// Each gives the amount poured, from what the source holds and the room in the target.
		for name, amount := range map[string]func(s, c jugs, held, room int) int{
			"missing":              func(_, _ jugs, _, _ int) int { return 0 },
			"only if it all fits":  func(_, _ jugs, held, room int) int { return held * oneIf(held <= room) },
			"only if it overflows": func(_, _ jugs, held, room int) int { return room * oneIf(held > room) },
			"not if it just fits":  func(_, _ jugs, held, room int) int { return min(held, room) * oneIf(held != room) },
			"not the last litre":   func(_, _ jugs, held, room int) int { return min(held, room) * oneIf(held > 1) },
			"not with room for 1":  func(_, _ jugs, held, room int) int { return min(held, room) * oneIf(room > 1) },
			"only into empty":      func(s, _ jugs, held, room int) int { return min(held, room) * oneIf(s[y] == 0) },
			"only from full":       func(_, c jugs, held, room int) int { return min(held, room) * oneIf(held == c[x]) },
			"ignores capacity":     func(_, _ jugs, held, _ int) int { return held },
			"ignores contents":     func(_, c jugs, held, _ int) int { return min(held, c[y]) },
			"source's capacity":    func(s, c jugs, held, _ int) int { return min(held, c[x]-s[y]) },
			"third's capacity":     func(s, c jugs, held, _ int) int { return min(held, c[z]-s[y]) },
			"third's contents":     func(s, c jugs, held, _ int) int { return min(held, c[y]-s[z]) },
			"one too many fits":    func(_, _ jugs, held, room int) int { return min(held, room+oneIf(held == room+1)) },
		} {
			all = append(all, jugMistake{name: fmt.Sprintf("%c to %c: %s", 'A'+x, 'A'+y, name),
				pour: func(s, c jugs, from, to int) (int, bool) {
					return amount(s, c, s[x], c[y]-s[y]), from == x && to == y
				}})
		}
		keys := map[string]func(s, c jugs) int{
			"one jug":          func(s, _ jugs) int { return s[x] },
			"xor":              func(s, _ jugs) int { return s[x] ^ s[y] },
			"unordered":        func(s, _ jugs) int { return min(s[x], s[y])<<10 + max(s[x], s[y]) },
			"two joined":       func(s, _ jugs) int { return joinDigits(s[x], s[y]) },
			"three joined":     func(s, _ jugs) int { return joinDigits(s[x], s[y], s[z]) },
			"base of capacity": func(s, c jugs) int { return s[x]*c[y] + s[y] },
			"base of other":    func(s, c jugs) int { return s[x]*(c[x]+1) + s[y] },
		}
		for _, base := range []int{10, 31, 100, 128, 199, 200} {
			keys[fmt.Sprint("two in base ", base)] = func(s, _ jugs) int { return s[x]*base + s[y] }
			keys[fmt.Sprint("three in base ", base)] = func(s, _ jugs) int { return (s[x]*base+s[y])*base + s[z] }
		}
		for name, key := range keys {
			all = append(all, jugMistake{name: fmt.Sprintf("key of %c, %c: %s", 'A'+x, 'A'+y, name), key: key})
		}
	}
	for _, limit := range []int{5, 10, 50, 100, 200, 256, 300, 390, 400, 500, 512, 590} {
		all = append(all, jugMistake{name: fmt.Sprint("depth ", limit), maxDepth: limit}, jugMistake{name: fmt.Sprint("states ", limit), maxStates: limit})
	}
	return all
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// joinDigits is the text of the numbers run together, as a number with a 1 in front.
func joinDigits(numbers ...int) int {
	joined := 1
	for _, n := range numbers {
		joined = joined*[]int{10, 100, 1000}[oneIf(n >= 10)+oneIf(n >= 100)] + n
	}
	return joined
}

func (m jugMistake) shownBy(capacity jugs, want []int) bool {
	return !slices.Equal(m.amounts(capacity), want)
}

func TestJugCasesCatchEveryMistakeThatRandomInputsShow(t *testing.T) {
	t.Parallel()
	cases, others := map[jugs][]int{}, map[jugs][]int{}
	jugCases(func(_, _ string, input Instance) { cases[input.(jugs)] = input.(jugs).amounts() }, rand.New(rand.NewSource(1)))
	random := rand.New(rand.NewSource(2))
	for round := range 600 {
		capacity := randomJugs(random, scale(float64(round%11)/10)).(jugs)
		others[capacity] = capacity.amounts()
	}
	witness := func(m jugMistake, inputs map[jugs][]int) (jugs, bool) {
		for capacity, want := range inputs {
			if m.shownBy(capacity, want) {
				return capacity, true
			}
		}
		return jugs{}, false
	}
	if capacity, ok := witness(jugMistake{}, others); ok {
		t.Fatalf("the search with no mistake differs from the reference on %v", capacity)
	}
	caught := 0
	for _, m := range jugMistakes() {
		if _, ok := witness(m, cases); ok {
			caught++
		} else if capacity, ok := witness(m, others); ok {
			t.Errorf("%q passes the cases but fails on %v", m.name, capacity)
		}
	}
	t.Log(caught, "caught of", len(jugMistakes()))
}
