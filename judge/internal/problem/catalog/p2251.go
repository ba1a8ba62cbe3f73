package catalog

import (
	"fmt"
	"math/rand"
	"time"

	"bojlocal/judge/internal/harness"
)

var waterJugs = &Entry{
	Name:   "p2251",
	Limits: harness.Limits{Time: 2 * time.Second, MemoryMB: 128},
	read: func(in *tokens) Instance {
		return jugs{in.number("A", maxCapacity), in.number("B", maxCapacity), in.number("C", maxCapacity)}
	},
	cases:    jugCases,
	generate: randomJugs,
}

const maxCapacity = 200

// jugs holds an amount for each of A, B and C. As an Instance, it holds their capacities.
type jugs [3]int

func (capacity jugs) String() string { return line(capacity[:]...) }
func (capacity jugs) Answer() string { return line(capacity.amounts()...) }

func (capacity jugs) amounts() (amounts []int) {
	reachedBy := capacity.explore()
	for amount := 0; amount <= capacity[2]; amount++ {
		if _, reached := reachedBy[jugs{0, capacity[2] - amount, amount}]; reached {
			amounts = append(amounts, amount)
		}
	}
	return amounts
}

type pour struct {
	before           jugs
	from, to, amount int
}

// explore maps each reachable state to the last pour of a shortest way there.
func (capacity jugs) explore() map[jugs]pour {
	start := jugs{0, 0, capacity[2]}
	reachedBy := map[jugs]pour{start: {}}
	for queue := []jugs{start}; len(queue) > 0; queue = queue[1:] {
		for _, way := range [][2]int{{0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}} {
			p := pour{before: queue[0], from: way[0], to: way[1]}
			after := queue[0]
			for after[p.from] > 0 && after[p.to] < capacity[p.to] { // a litre at a time
				after[p.from]--
				after[p.to]++
				p.amount++
			}
			if _, reached := reachedBy[after]; !reached {
				reachedBy[after] = p
				queue = append(queue, after)
			}
		}
	}
	return reachedBy
}

func (jugs) isLikeTheSites() bool { return true }

func randomJugs(random *rand.Rand, s scale) Instance {
	limit := s.between(4, maxCapacity)
	capacity := jugs{1 + random.Intn(limit), 1 + random.Intn(limit), 1 + random.Intn(limit)}
	switch jug := random.Intn(3); random.Intn(6) {
	case 0:
		capacity[jug] = []int{1, limit, maxCapacity}[random.Intn(3)]
	case 1: // nearly equal jugs make long chains of pours
		capacity[jug] = max(1, capacity[(jug+1)%3]-random.Intn(2))
	case 2: // C just about fills the others
		capacity[2] = min(maxCapacity, capacity[0]+capacity[1]+1-random.Intn(3))
	}
	return capacity
}

func jugCases(add addCase, random *rand.Rand) {
	group := func(name, purpose string, all ...jugs) {
		for _, j := range all {
			add(fmt.Sprintf("%s-%d-%d-%d", name, j[0], j[1], j[2]), purpose, j)
		}
	}
	add("sample-1", "the site's sample", jugs{8, 9, 10})
	for corner := range 8 {
		group("extreme", "each jug is the smallest or the largest",
			jugs{1 + corner&1*199, 1 + corner>>1&1*199, 1 + corner>>2*199})
	}
	for _, j := range []jugs{{1, 2, 3}, {3, 5, 7}, {198, 199, 200}} {
		a := j[0]
		b := j[1]
		c := j[2]
		group("order", "the jugs come in any order of size",
			j, jugs{a, c, b}, jugs{b, a, c}, jugs{b, c, a}, jugs{c, a, b}, jugs{c, b, a})
	}
	group("equal", "two jugs are the same size",
		jugs{1, 2, 1}, jugs{2, 1, 1}, jugs{1, 1, 2}, jugs{2, 2, 1}, jugs{2, 2, 5}, jugs{2, 5, 5}, jugs{5, 2, 5})
	group("factor", "the jugs share a factor", jugs{4, 6, 10}, jugs{6, 4, 9}, jugs{60, 150, 200})
	// These came from a search for the inputs that expose mistakes like those in mistakes_test.go.
	group("long", "the most states, and the longest chains of pours",
		jugs{99, 103, 200}, jugs{3, 199, 200}, jugs{199, 3, 200})
	group("key", "states collide if their key is packed too tightly",
		jugs{1, 11, 11}, jugs{10, 12, 13}, jugs{10, 21, 23}, jugs{21, 10, 23},
		jugs{151, 50, 199}, jugs{101, 100, 200},
		jugs{100, 101, 199}, jugs{127, 128, 199}, jugs{128, 129, 199}, jugs{129, 128, 199},
		jugs{199, 200, 200}, jugs{200, 199, 200},
		jugs{100, 199, 200}, jugs{101, 102, 199}, jugs{127, 199, 200}, jugs{128, 199, 200}, jugs{129, 130, 199})
	for i := range 16 {
		add(fmt.Sprint("random-", i+1), "random jugs", randomJugs(random, scale(min(0.25+float64(i)/12, 1))))
	}
}
