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
	word := in.word('\n')
	in.need(strings.Trim(word, alphabet) == "" && least <= len(word) && len(word) <= most)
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

func tree(most int) toy {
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

var toys = []toy{array(20000), tree(10000), {
	name: "grid of letters", least: "2 1/#/#",
	read: func(in *reader) (fails, _ bool) {
		n, m, above := in.number(1, 300, ' '), in.number(1, 200, '\n'), ""
		for range n {
			row := in.letters(".#", m, m)
			for c := range above {
				fails = fails || above[c] == '#' && row[c] == '#'
			}
			above = row
		}
		return fails, n == 300 && m == 200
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
		n := in.number(1, 120, '\n')
		var rows [][]int
		for i := range n {
			rows = append(rows, in.row(n, 0, 1000))
			for j := range rows {
				in.need(rows[i][j] == rows[j][i] && rows[i][i] == 0)
			}
			fails = fails || slices.Max(rows[i]) >= 7
		}
		return fails, n == 120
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
		tests := in.number(1, 50, '\n')
		for test := range tests {
			n := in.number(1, 1000, ' ')
			fails = in.number(0, n-1, '\n') > 0 && test > 0 || fails
			in.row(n, 1, 9)
			atLimits = tests == 50 && n == 1000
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
		n := in.number(1, 50000, '\n')
		seen, a := make([]bool, n+1), []int{0, 0}
		for i := range n {
			a = append(a, in.number(1, n, '\n'))
			in.need(!seen[a[i+2]])
			seen[a[i+2]], fails = true, fails || a[i] > a[i+1] && a[i+1] > a[i+2]
		}
		return fails, n == 50000 && a[2] == n && a[3] == n-1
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
		n := in.number(2, 2000, ' ')
		m := in.number(1, 30000, '\n')
		_, parts := in.edges(n, m)
		in.need(parts == 1)
		return m >= n, n == 2000 && m == 30000
	},
	generate: func(r *rand.Rand, size int) string {
		edges := drawEdges(r, size, r.Intn(size))
		return joined(size, len(edges)) + strings.Join(edges, "")
	},
}, {
	name: "string", least: "bab",
	read: func(in *reader) (bool, bool) {
		word := in.letters("abc", 1, 100000)
		return strings.Contains(word, "bab"), len(word) == 100000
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
		return joined(size) + lines(size, func() string { return []string{"pop\n", "size\n", "push " + joined(1+r.Intn(999))}[r.Intn(3)] })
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
		n := in.number(1, 20000, ' ')
		k := in.number(1, n, '\n')
		a, b := in.row(n, 1, 1e6), in.row(n, 1, 100)
		return k > 1 && a[k-1] > b[k-1], k == 20000 && sum(a) == 2e10 && sum(b) == 2e6
	},
	generate: func(r *rand.Rand, size int) string {
		return joined(size, 1+r.Intn(size)) + joined(draw(r, size, 1, 999)...) + joined(draw(r, size, 1, 99)...)
	},
}, {
	name: "a sum and its threshold", least: "3 3/1 1 1",
	read: func(in *reader) (bool, bool) {
		n, threshold := in.number(3, 99999, ' '), in.number(1, 1e8, '\n')
		return sum(in.row(n, 1, 10000)) == threshold, n == 99999 && threshold == 1e8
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
		n := in.number(1, 5000, '\n')
		in.row(n, 1, 100)
		queries := in.number(1, 7000, '\n')
		for range queries {
			from := in.number(1, n, ' ')
			fails = in.number(from, n, '\n') > from || fails
		}
		return fails, n == 5000 && queries == 7000
	},
	generate: func(r *rand.Rand, size int) string {
		queries := 1 + r.Intn(size)
		return joined(size) + joined(draw(r, size, 1, 99)...) + joined(queries) + lines(queries, func() string {
			ends := draw(r, 2, 1, size)
			return joined(slices.Min(ends), slices.Max(ends))
		})
	},
}}
