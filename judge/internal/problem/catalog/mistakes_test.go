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
	stack     bool // which of two colliding states is lost depends on the order of the search
	backward  bool
}

func (m jugMistake) amounts(capacity jugs) []int {
	key := func(s jugs) int { return s[0]<<20 + s[1]<<10 + s[2] }
	if m.key != nil {
		key = func(s jugs) int { return m.key(s, capacity) }
	}
	var amounts []int
	type step struct {
		state jugs
		depth int
	}
	todo := []step{{state: jugs{0, 0, capacity[2]}}}
	seen := map[int]bool{key(todo[0].state): true}
	for visited := 0; len(todo) > 0 && (m.maxStates == 0 || visited < m.maxStates); visited++ {
		i := (len(todo) - 1) * oneIf(m.stack)
		state, depth := todo[i].state, todo[i].depth
		todo = slices.Delete(todo, i, i+1)
		if state[0] == 0 {
			amounts = append(amounts, state[2])
		}
		for way := 0; way < 9 && (m.maxDepth == 0 || depth < m.maxDepth); way++ {
			from, to, next := way/3, way%3, state
			if m.backward {
				from, to = 2-from, 2-to
			}
			amount := min(state[from], capacity[to]-state[to])
			if m.pour != nil {
				if wrong, differs := m.pour(state, capacity, from, to); differs {
					amount = wrong
				}
			}
			next[from] -= amount
			next[to] += amount
			if slices.Min(next[:]) >= 0 && !seen[key(next)] {
				seen[key(next)], todo = true, append(todo, step{next, depth + 1})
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
			name = fmt.Sprintf("key of %c, %c: %s", 'A'+x, 'A'+y, name)
			all = append(all, jugMistake{name: name, key: key}, jugMistake{name: name + ", stack", key: key, stack: true},
				jugMistake{name: name + ", stack, backward", key: key, stack: true, backward: true})
		}
	}
	for missing := range 1 << 9 {
		if missing&0b100_010_001 == 0 && missing > 0 { // a jug is never poured into itself
			all = append(all, jugMistake{name: fmt.Sprintf("pours %09b missing", missing),
				pour: func(_, _ jugs, from, to int) (int, bool) { return 0, missing>>(3*from+to)&1 == 1 }})
		}
	}
	for _, limit := range []int{5, 10, 50, 100, 190, 200, 256, 300, 400} {
		all = append(
			all,
			jugMistake{name: fmt.Sprint("depth ", limit), maxDepth: limit},
			jugMistake{name: fmt.Sprint("states ", limit), maxStates: limit},
		)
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
	jugCases(
		func(_, _ string, input Instance) { cases[input.(jugs)] = input.(jugs).amounts() },
		rand.New(rand.NewSource(1)),
	)
	random := rand.New(rand.NewSource(2))
	for round := range 300 {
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
	// The rest change no answer: with one pour gone, the others still go all the way round.
	if caught < len(jugMistakes())/2 {
		t.Errorf("only %d of %d mistakes show at all", caught, len(jugMistakes()))
	}
	t.Log(caught, "caught of", len(jugMistakes()))
}
