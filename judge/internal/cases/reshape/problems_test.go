package reshape

import (
	"fmt"
	"math/rand"
	"slices"
	"strconv"
	"strings"
)

// A toy is a small problem of our own. Its read is a strict validator that also says
// whether the planted mistakes show: one that a small input can show, and one only at the limits.
type toy struct {
	name     string
	read     func(in *reader) (fails, atLimits bool)
	generate func(r *rand.Rand, size int) string
	least    string // the smallest input that fails, with / for a line break
}

// A reader panics with a refusal, in testlib's words where a number is out of range.
type reader struct{ rest string }

type refusal string

func (in *reader) need(holds bool) {
	if !holds {
		panic(refusal("FAIL"))
	}
}

func (in *reader) word(end byte) string {
	i := strings.IndexAny(in.rest, " \n")
	in.need(i > 0 && in.rest[i] == end)
	word := in.rest[:i]
	in.rest = in.rest[i+1:]
	return word
}

func (in *reader) number(low, high int, end byte) int {
	i := strings.IndexAny(in.rest, " \n")
	in.need(i > 0)
	n, err := strconv.Atoi(in.rest[:i])
	in.need(err == nil && (in.rest[0] != '0' || i == 1))
	if n < low || n > high {
		panic(refusal(fmt.Sprintf("FAIL Integer %d violates the range [%d, %d] (stdin)", n, low, high)))
	}
	in.word(end)
	return n
}

func (in *reader) row(count, low, high int) (values []int) {
	for i := 1; i < count; i++ {
		values = append(values, in.number(low, high, ' '))
	}
	return append(values, in.number(low, high, '\n'))
}

func (in *reader) letters(alphabet string, least, most int) string {
	word, rest, isWhole := strings.Cut(in.rest, "\n")
	in.need(isWhole)
	if strings.Trim(word, alphabet) != "" || len(word) < least || len(word) > most {
		panic(refusal(fmt.Sprintf(`FAIL Line "?" doesn't correspond to pattern "[%s]{%d,%d}"`, alphabet, least, most)))
	}
	in.rest = rest
	return word
}

// edges refuses loops and repeats, and returns the degrees and the number of parts.
func (in *reader) edges(n, m int) (degrees []int, parts int) {
	degrees, leader, seen := make([]int, n+1), make([]int, n+1), map[[2]int]bool{}
	var find func(v int) int
	find = func(v int) int {
		if leader[v] == 0 {
			return v
		}
		leader[v] = find(leader[v])
		return leader[v]
	}
	for parts = n; m > 0; m-- {
		a, b := in.number(1, n, ' '), in.number(1, n, '\n')
		in.need(a != b && !seen[[2]int{min(a, b), max(a, b)}])
		seen[[2]int{min(a, b), max(a, b)}] = true
		degrees[a]++
		degrees[b]++
		if find(a) != find(b) {
			leader[find(a)] = find(b)
			parts--
		}
	}
	return degrees, parts
}

func (t toy) judge(text string) (valid, fails, atLimits bool, said string) {
	defer func() {
		if r := recover(); r != nil {
			valid, fails, atLimits, said = false, false, false, string(r.(refusal))
		}
	}()
	in := &reader{text}
	fails, atLimits = t.read(in)
	in.need(in.rest == "")
	return true, fails, atLimits, ""
}

func joined(values ...int) string { return strings.Trim(fmt.Sprint(values), "[]") + "\n" }

func draw(r *rand.Rand, count, low, high int) (values []int) {
	for range count {
		values = append(values, low+r.Intn(high-low+1))
	}
	return values
}

func drawWord(r *rand.Rand, count int, alphabet string) string {
	word := make([]byte, count)
	for i := range word {
		word[i] = alphabet[r.Intn(len(alphabet))]
	}
	return string(word) + "\n"
}

func lines(count int, line func() string) string {
	var out strings.Builder
	for range count {
		out.WriteString(line())
	}
	return out.String()
}

// drawEdges gives a shuffled tree, and then some other edges.
func drawEdges(r *rand.Rand, n, extra int) (edges []string) {
	names, seen := r.Perm(n), map[[2]int]bool{}
	for i := 1; i < n+extra; i++ {
		b := i
		if i >= n {
			b = 1 + r.Intn(n-1)
		}
		if a := r.Intn(b); !seen[[2]int{a, b}] {
			seen[[2]int{a, b}] = true
			edges = append(edges, joined(names[a]+1, names[b]+1))
		}
	}
	r.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
	return edges
}

func sum(values []int) (total int) {
	for _, v := range values {
		total += v
	}
	return total
}

func hasDescent(values []int) bool { return !slices.IsSorted(values) }

func array(most int) toy {
	return toy{
		name: "array", least: "2/2 1",
		read: func(in *reader) (bool, bool) {
			a := in.row(in.number(1, most, '\n'), 1, 1e9)
			return hasDescent(a), sum(a) == most*1e9
		},
		generate: func(r *rand.Rand, size int) string { return joined(size) + joined(draw(r, size, 1, 99999)...) },
	}
}

func treeToy(most int) toy {
	return toy{
		name: "tree", least: "4/1 2/1 3/1 4",
		read: func(in *reader) (bool, bool) {
			n := in.number(2, most, '\n')
			degrees, parts := in.edges(n, n-1)
			in.need(parts == 1)
			return slices.Max(degrees) >= 3, n == most && slices.Max(degrees) == 2
		},
		generate: func(r *rand.Rand, size int) string { return joined(size) + strings.Join(drawEdges(r, size, 0), "") },
	}
}

var toys = []toy{array(20000), treeToy(1000), {
	name: "grid of letters", least: "2 1/#/#",
	read: func(in *reader) (fails, _ bool) {
		n, m, above := in.number(1, 60, ' '), in.number(1, 40, '\n'), ""
		for range n {
			row := in.letters(".#", m, m)
			for c := range above {
				fails = fails || above[c] == '#' && row[c] == '#'
			}
			above = row
		}
		return fails, n == 60 && m == 40
	},
	generate: func(r *rand.Rand, size int) string {
		m := 2 + r.Intn(size)
		return joined(size, m) + lines(size, func() string { return drawWord(r, m, "..#") })
	},
}, {
	name: "layers of numbers", least: "2 1 2/0 0/1 0",
	read: func(in *reader) (fails, _ bool) {
		m, n, h := in.number(2, 30, ' '), in.number(1, 20, ' '), in.number(1, 10, '\n')
		for i := range n * h {
			fails = slices.Contains(in.row(m, -1, 1), 1) && i >= n || fails
		}
		return fails, m*n*h == 6000
	},
	generate: func(r *rand.Rand, size int) string {
		m, n, h := 2+r.Intn(size), 1+r.Intn(size), 1+r.Intn(4)
		return joined(m, n, h) + lines(n*h, func() string { return joined(draw(r, m, -1, 1)...) })
	},
}, {
	name: "symmetric square", least: "2/0 7/7 0",
	read: func(in *reader) (fails, _ bool) {
		n := in.number(1, 60, '\n')
		var rows [][]int
		for i := range n {
			rows = append(rows, in.row(n, 0, 1000))
			for j := range rows {
				in.need(rows[i][j] == rows[j][i] && rows[i][i] == 0)
			}
			fails = fails || slices.Max(rows[i]) >= 7
		}
		return fails, n == 60
	},
	generate: func(r *rand.Rand, size int) string {
		a, text := draw(r, size, 1, 50), joined(size)
		for i := range a {
			var row []int
			for j := range a {
				row = append(row, max(a[i]-a[j], a[j]-a[i]))
			}
			text += joined(row...)
		}
		return text
	},
}, {
	name: "several tests", least: "2/1 0/1/2 1/1 1",
	read: func(in *reader) (fails, atLimits bool) {
		tests := in.number(1, 30, '\n')
		for test := range tests {
			n := in.number(1, 100, ' ')
			fails = in.number(0, n-1, '\n') > 0 && test > 0 || fails
			in.row(n, 1, 9)
			atLimits = tests == 30 && n == 100
		}
		return fails, atLimits
	},
	generate: func(r *rand.Rand, size int) string {
		return joined(size) + lines(size, func() string {
			n := 1 + r.Intn(12)
			return joined(n, r.Intn(n)) + joined(draw(r, n, 1, 9)...)
		})
	},
}, {
	name: "permutation", least: "3/3/2/1",
	read: func(in *reader) (fails, _ bool) {
		n := in.number(1, 3000, '\n')
		seen, a := make([]bool, n+1), []int{0, 0}
		for i := range n {
			a = append(a, in.number(1, n, '\n'))
			in.need(!seen[a[i+2]])
			seen[a[i+2]], fails = true, fails || a[i] > a[i+1] && a[i+1] > a[i+2]
		}
		return fails, n == 3000 && a[2] == n && a[3] == n-1
	},
	generate: func(r *rand.Rand, size int) string {
		text := joined(size)
		for _, v := range r.Perm(size) {
			text += joined(v + 1)
		}
		return text
	},
}, {
	name: "connected graph with distinct edges", least: "3 3/1 2/1 3/2 3",
	read: func(in *reader) (bool, bool) {
		n := in.number(2, 200, ' ')
		m := in.number(1, 3000, '\n')
		_, parts := in.edges(n, m)
		in.need(parts == 1)
		return m >= n, n == 200 && m == 3000
	},
	generate: func(r *rand.Rand, size int) string {
		edges := drawEdges(r, size, r.Intn(size))
		return joined(size, len(edges)) + strings.Join(edges, "")
	},
}, {
	name: "string", least: "bab",
	read: func(in *reader) (bool, bool) {
		word := in.letters("abc", 1, 10000)
		return strings.Contains(word, "bab"), len(word) == 10000
	},
	generate: func(r *rand.Rand, size int) string { return drawWord(r, 5*size, "abc") },
}, {
	name: "commands", least: "2/push 50/pop",
	read: func(in *reader) (fails, _ bool) {
		n, top := in.number(1, 10000, '\n'), 0
		for range n {
			if strings.HasPrefix(in.rest, "push ") {
				in.word(' ')
				top = in.number(1, 100000, '\n')
			} else {
				word := in.word('\n')
				in.need(word == "pop" || word == "size")
				fails = fails || word == "pop" && top >= 50
			}
		}
		return fails, n == 10000 && top == 100000
	},
	generate: func(r *rand.Rand, size int) string {
		return joined(
			size,
		) + lines(
			size,
			func() string { return []string{"pop\n", "size\n", "push " + joined(1+r.Intn(999))}[r.Intn(3)] },
		)
	},
}, {
	name: "list that ends with a sentinel", least: "2 1/0 0",
	read: func(in *reader) (fails, _ bool) {
		count := 0
		for ; in.rest != "0 0\n"; count++ {
			fails = hasDescent(in.row(2, 1, 5000)) || fails
		}
		in.rest = ""
		in.need(count <= 3000)
		return fails, count == 3000
	},
	generate: func(r *rand.Rand, size int) string {
		return lines(size, func() string { return joined(draw(r, 2, 1, 999)...) }) + "0 0\n"
	},
}, {
	name: "list that ends with the file", least: "1/-1",
	read: func(in *reader) (bool, bool) {
		var a []int
		for in.rest != "" {
			a = append(a, in.number(-1000, 1000, '\n'))
		}
		in.need(len(a) > 0 && len(a) <= 12345)
		return a[0] > 0 && slices.Min(a) < 0, len(a) == 12345 && slices.Max(a) == -1000
	},
	generate: func(r *rand.Rand, size int) string {
		return lines(size, func() string { return joined(r.Intn(200) - 99) })
	},
}, {
	name: "parallel arrays with K at most N", least: "2 2/1 2/1 1",
	read: func(in *reader) (fails, _ bool) {
		n := in.number(1, 2000, ' ')
		k := in.number(1, n, '\n')
		a, b := in.row(n, 1, 1e6), in.row(n, 1, 100)
		return k > 1 && a[k-1] > b[k-1], k == 2000 && sum(a) == 2e9 && sum(b) == 2e5
	},
	generate: func(r *rand.Rand, size int) string {
		return joined(size, 1+r.Intn(size)) + joined(draw(r, size, 1, 999)...) + joined(draw(r, size, 1, 99)...)
	},
}, {
	name: "a sum and its threshold", least: "3 3/1 1 1",
	read: func(in *reader) (bool, bool) {
		n, threshold := in.number(3, 9999, ' '), in.number(1, 1e8, '\n')
		return sum(in.row(n, 1, 10000)) == threshold, n == 9999 && threshold == 1e8
	},
	generate: func(r *rand.Rand, size int) string {
		a := draw(r, size+2, 1, 10000)
		return joined(len(a), sum(a)-r.Intn(2)) + joined(a...)
	},
}, {
	name: "a total that overflows", least: "5/858993459 858993459 858993459 858993459 858993460",
	read: func(in *reader) (bool, bool) {
		total := sum(in.row(in.number(1, 1000, '\n'), 1, 1e9))
		return total >= 1<<32, total == 1e12
	},
	generate: func(r *rand.Rand, size int) string { return joined(2*size) + joined(draw(r, 2*size, 1, 1e9)...) },
}, {
	name: "a line for each test, with K below N", least: "1/4 3",
	read: func(in *reader) (fails, atLimits bool) {
		tests := in.number(1, 300, '\n')
		for range tests {
			n := in.number(2, 1e6, ' ')
			k := in.number(1, n-1, '\n')
			fails, atLimits = fails || k >= 3, tests == 300 && k == 1e6-1
		}
		return fails, atLimits
	},
	generate: func(r *rand.Rand, size int) string {
		return joined(size) + lines(size, func() string {
			n := 2 + r.Intn(50)
			return joined(n, 1+r.Intn(n-1))
		})
	},
}, {
	name: "ranges and queries", least: "2/1 1/1/1 2",
	read: func(in *reader) (fails, _ bool) {
		n := in.number(1, 500, '\n')
		in.row(n, 1, 100)
		queries := in.number(1, 700, '\n')
		for range queries {
			from := in.number(1, n, ' ')
			fails = in.number(from, n, '\n') > from || fails
		}
		return fails, n == 500 && queries == 700
	},
	generate: func(r *rand.Rand, size int) string {
		queries := 1 + r.Intn(size)
		return joined(size) + joined(draw(r, size, 1, 99)...) + joined(queries) + lines(queries, func() string {
			ends := draw(r, 2, 1, size)
			return joined(slices.Min(ends), slices.Max(ends))
		})
	},
}}

func toyNamed(name string) toy {
	all := slices.Concat(toys, kindToys, constrainedToys)
	return all[slices.IndexFunc(all, func(p toy) bool { return p.name == name })]
}

// Each of these has a mistake, or a rule, that needs one particular pass or fill.
var kindToys = []toy{{
	name: "union and find",
	read: func(in *reader) (_, isDeep bool) {
		n, m := in.number(1, 9000, ' '), in.number(1, 2000, '\n')
		parents, steps := [2]map[int]int{{}, {}}, [2]int{}
		for range m {
			joins, ends := in.number(0, 1, ' ') == 0, in.row(2, 0, n)
			for way, parent := range parents { // a joins b, or b joins a
				a, b := ends[way], ends[1-way]
				for _, v := range []*int{&a, &b} {
					for next, ok := parent[*v]; ok; next, ok = parent[*v] {
						*v, steps[way] = next, steps[way]+1
					}
				}
				if joins && a != b {
					parent[a] = b
				}
			}
		}
		return false, steps[1] > 3000
	},
	generate: func(r *rand.Rand, size int) string {
		return joined(size+2, size) + lines(size, func() string { return joined(r.Intn(2), r.Intn(size+3), r.Intn(size+3)) })
	},
}, {
	name: "parallel edges",
	read: func(in *reader) (_, isStale bool) {
		n, m := in.number(1, 100, '\n'), in.number(1, 5000, '\n')
		best, improved, leaving := map[[2]int]int{}, make([]int, n+1), make([]int, n+1)
		for range m {
			edge, weight := [2]int{in.number(1, n, ' '), in.number(1, n, ' ')}, in.number(1, 1e5, '\n')
			if leaving[edge[0]]++; weight < best[edge] || best[edge] == 0 {
				best[edge] = weight
				improved[edge[1]]++
			}
		}
		for v := range leaving {
			isStale = isStale || improved[v] > 2000 && leaving[v] > 2000
		}
		return false, isStale
	},
	generate: func(r *rand.Rand, size int) string {
		n := 3 + r.Intn(9)
		return joined(n) + joined(size) + lines(size, func() string { return joined(1+r.Intn(n), 1+r.Intn(n), 1+r.Intn(99)) })
	},
}, {
	name: "rectangles",
	read: func(in *reader) (bool, bool) {
		n, m, area := in.number(1, 300, ' '), in.number(1, 200, '\n'), 0
		for range in.number(1, 1000, '\n') {
			top, left, bottom, right := in.number(1, n, ' '), in.number(1, m, ' '), in.number(1, n, ' '), in.number(1, m, '\n')
			in.need(top <= bottom && left <= right)
			area += (bottom - top + 1) * (right - left + 1)
		}
		return false, area == 300*200*1000
	},
	generate: func(r *rand.Rand, size int) string {
		n, m := 2+r.Intn(9), 2+r.Intn(9)
		return joined(n, m) + joined(size) + lines(size, func() string {
			rows, cols := draw(r, 2, 1, n), draw(r, 2, 1, m)
			return joined(slices.Min(rows), slices.Min(cols), slices.Max(rows), slices.Max(cols))
		})
	},
}, {
	name: "a long time in a small room",
	read: func(in *reader) (_, isSlow bool) {
		w, h := in.number(2, 40000, ' '), in.number(2, 40000, '\n')
		in.number(1, w-1, ' ')
		in.number(1, h-1, '\n')
		return false, in.number(1, 2e8, '\n') == 2e8 && w == 2 && h == 2
	},
	generate: func(r *rand.Rand, size int) string {
		return joined(size, size+r.Intn(5)) + "1 2\n" + joined(1+r.Intn(99))
	},
}, {
	name: "records that carry their own counts",
	read: func(in *reader) (_, atLimits bool) {
		n, k := in.number(1, 2000, ' '), in.number(1, 10, '\n')
		for range n {
			m := in.number(1, k, ' ')
			in.number(0, 1e9, '\n')
			in.need(len(sortedSet(in.row(m, 1, k))) == m)
			atLimits = n == 2000 && m == 10
		}
		return false, atLimits
	},
	generate: func(r *rand.Rand, size int) string {
		k := 2 + r.Intn(6)
		return joined(size, k) + lines(size, func() string {
			items := r.Perm(k)[:1+r.Intn(k)]
			for i := range items {
				items[i]++
			}
			return joined(len(items), r.Intn(99)) + joined(items...)
		})
	},
}, {
	name: "queries whose sizes share a limit",
	read: func(in *reader) (_, atLimits bool) {
		n, total := in.number(2, 5000, '\n'), 0
		queries := in.number(1, 4000, '\n')
		for range queries {
			k := in.number(1, n, ' ')
			total += k
			in.need(total <= 40000 && len(sortedSet(in.row(k, 1, n))) == k)
		}
		return false, n == 5000 && queries == 4000 && total == 40000
	},
	generate: func(r *rand.Rand, size int) string {
		n := 3 + r.Intn(9)
		return joined(
			n,
		) + joined(
			size,
		) + lines(
			size,
			func() string { return []string{"1 2\n", "2 3 1\n", joined(3, n, 1, 2)}[r.Intn(3)] },
		)
	},
}, {
	name: "ascending list",
	read: func(in *reader) (_, atLimits bool) {
		a := in.row(in.number(1, 5000, '\n'), 1, 1e9)
		in.need(slices.Equal(a, sortedSet(a)))
		return false, len(a) == 5000
	},
	generate: func(r *rand.Rand, size int) string { return joined(size) + joined(sortedSet(draw(r, size, 1, 1e6))...) },
}, {
	name: "parents",
	read: func(in *reader) (_, isBushy bool) {
		n := in.number(1, 5000, '\n')
		parents := in.row(n, -1, n-1)
		for i, parent := range parents {
			in.need(parent < i && (parent == -1) == (i == 0))
		}
		return false, n == 5000 && 1000 < len(sortedSet(parents)) && len(sortedSet(parents)) < 4000
	},
	generate: func(r *rand.Rand, size int) string {
		parents := []int{-1}
		for i := 1; i < size; i++ {
			parents = append(parents, r.Intn(i))
		}
		return joined(size) + joined(parents...)
	},
}, {
	name: "maze with one start",
	read: func(in *reader) (bool, bool) {
		n, m, cells := in.number(2, 90, ' '), in.number(2, 80, '\n'), ""
		for range n {
			cells += in.letters(".#S", m, m)
		}
		in.need(strings.Count(cells, "S") == 1)
		return false, n == 90 && m == 80
	},
	generate: func(r *rand.Rand, size int) string {
		m := 3 + r.Intn(5)
		return joined(size, m) + "S" + lines(size, func() string { return drawWord(r, m, "..#") })[1:]
	},
}, {
	name: "star",
	read: func(in *reader) (bool, bool) {
		n := in.number(2, 500, '\n')
		degrees, _ := in.edges(n, n-1)
		return false, slices.Max(degrees) == 499
	},
	generate: treeToy(0).generate,
}, {
	name: "cycle",
	read: func(in *reader) (bool, bool) {
		n := in.number(3, 500, ' ')
		degrees, parts := in.edges(n, in.number(1, 500, '\n'))
		return false, n == 500 && parts == 1 && slices.Min(degrees[1:]) == 2
	},
	generate: func(r *rand.Rand, size int) string {
		edges := drawEdges(r, size, r.Intn(size))
		return joined(size, len(edges)) + strings.Join(edges, "")
	},
}, {
	name: "one long cycle of names",
	read: func(in *reader) (bool, bool) {
		n := in.number(1, 500, '\n')
		next, at, steps := in.row(n, 1, n), 1, 1
		for ; next[at-1] != 1 && steps <= n; steps++ {
			at = next[at-1]
		}
		return false, steps == 500 && next[at-1] == 1
	},
	generate: func(r *rand.Rand, size int) string { return joined(size) + joined(draw(r, size, 1, size)...) },
}, {
	name: "points",
	read: func(in *reader) (bool, bool) {
		seen := map[[2]int]bool{}
		for range in.number(1, 9000, '\n') {
			point := [2]int(in.row(2, 1, 100))
			in.need(!seen[point])
			seen[point] = true
		}
		return false, len(seen) == 9000
	},
	generate: func(r *rand.Rand, size int) string {
		xs := r.Perm(100)
		return joined(size) + lines(size, func() string { xs = xs[1:]; return joined(1+xs[0], 1+r.Intn(100)) })
	},
}, {
	name: "pairs of brackets",
	read: func(in *reader) (bool, bool) {
		word := in.letters("()", 2, 1000)
		in.need(strings.ReplaceAll(word, "()", "") == "")
		return false, len(word) == 1000
	},
	generate: func(_ *rand.Rand, size int) string { return strings.Repeat("()", size) + "\n" },
}}
