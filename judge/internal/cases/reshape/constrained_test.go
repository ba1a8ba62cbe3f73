package reshape

import (
	"context"
	"fmt"
	"math/rand"
	"slices"
	"strings"
	"testing"
)

const lowercase = "abcdefghijklmnopqrstuvwxyz"

func (in *reader) distinctWords(count int, alphabet string, least, most int) map[string]int {
	places := map[string]int{}
	for i := range count {
		places[in.letters(alphabet, least, most)] = i
	}
	in.need(len(places) == count)
	return places
}

// In each of these, the parts of an input constrain one another.
var constrainedToys = []toy{{
	name: "distinct words with a fixed start and end",
	read: func(in *reader) (bool, bool) {
		words := in.distinctWords(in.number(1, 50, '\n'), lowercase, 4, 12)
		for word := range words {
			in.need(strings.HasPrefix(word, "pre") && strings.HasSuffix(word, "x"))
		}
		return false, len(words) == 50
	},
	generate: func(r *rand.Rand, size int) string {
		return joined(size) + lines(size, func() string { return "pre" + strings.TrimSpace(drawWord(r, 3+r.Intn(3), lowercase)) + "x\n" })
	},
}, {
	name: "names, and questions about them",
	read: func(in *reader) (bool, bool) {
		n, m := in.number(1, 3000, ' '), in.number(1, 2000, '\n')
		places, steps := in.distinctWords(n, lowercase, 2, 10), 0
		for range m {
			place, isKnown := places[in.word('\n')]
			in.need(isKnown)
			steps += place
		}
		return false, steps > 2900*2000 // a search from the front is slow
	},
	generate: func(r *rand.Rand, size int) string {
		names := strings.SplitAfter(lines(size, func() string { return drawWord(r, 5+r.Intn(4), lowercase) }), "\n")
		m := 2 + r.Intn(9)
		return joined(size, m) + strings.Join(names, "") + lines(m, func() string { return names[r.Intn(size)] })
	},
}, {
	name: "symmetric, with 0 only on the diagonal",
	read: func(in *reader) (bool, bool) {
		n := in.number(1, 80, '\n')
		var rows [][]int
		for i := range n {
			rows = append(rows, in.row(n, 0, 99))
			for j := range rows {
				in.need(rows[i][j] == rows[j][i] && (rows[i][j] == 0) == (i == j))
			}
		}
		return false, n == 80 && len(sortedSet(rows[0])) > 5
	},
	generate: func(r *rand.Rand, size int) string {
		text, weights := joined(size), draw(r, size, 1, 49)
		for i := range size {
			row := make([]int, size)
			for j := range row {
				row[j] = weights[i] + weights[j]
			}
			row[i] = 0
			text += joined(row...)
		}
		return text
	},
}, {
	name: "a walled room with two marks",
	read: func(in *reader) (bool, bool) {
		n, m, cells := in.number(3, 60, ' '), in.number(4, 70, '\n'), ""
		for i := range n {
			row := in.letters("#.C", m, m)
			in.need(row[0] == '#' && row[m-1] == '#' && (0 < i && i < n-1 || strings.Trim(row, "#") == ""))
			cells += row
		}
		in.need(strings.Count(cells, "C") == 2)
		return false, n == 60 && m == 70 && strings.Count(cells, ".") > 1000
	},
	generate: func(r *rand.Rand, size int) string {
		m := 7 + r.Intn(4)
		row := func(mark string) string { return "#" + mark + strings.TrimSpace(drawWord(r, m-3, "..#")) + "#\n" }
		wall := strings.Repeat("#", m) + "\n"
		return joined(size+4, m) + wall + row("C") + lines(size, func() string { return row(".") }) + row("C") + wall
	},
}, {
	name: "two kinds of commands, each with its count",
	read: func(in *reader) (bool, bool) {
		n, updates, queries := in.number(1, 900, ' '), in.number(1, 300, ' '), in.number(1, 200, '\n')
		in.row(n, 1, 99)
		asked, width := 0, 0
		for range updates + queries {
			if in.number(1, 2, ' ') == 1 {
				in.number(1, n, ' ')
				in.number(1, 1e6, '\n')
				continue
			}
			ends := in.row(2, 1, n)
			in.need(ends[0] <= ends[1])
			width += ends[1] - ends[0] + 1
			asked++
		}
		in.need(asked == queries)
		return false, updates == 300 && width == 900*200
	},
	generate: func(r *rand.Rand, size int) string {
		n, queries := 9+r.Intn(9), 1+r.Intn(5)
		commands := strings.SplitAfter(lines(size, func() string { return joined(1, 1+r.Intn(n), 1+r.Intn(999)) })+
			lines(queries, func() string { return joined(2, 1+r.Intn(4), 4+r.Intn(n-3)) }), "\n")
		r.Shuffle(len(commands), func(i, j int) { commands[i], commands[j] = commands[j], commands[i] })
		return joined(n, size, queries) + joined(draw(r, n, 10, 99)...) + strings.Join(commands, "")
	},
}, {
	name: "ten numbers to a line",
	read: func(in *reader) (bool, bool) {
		n := in.number(1, 999, '\n')
		in.need(n%2 == 1)
		for left := n; left > 0; left -= 10 {
			in.row(min(left, 10), 1, 99)
		}
		return false, n == 999
	},
	generate: func(r *rand.Rand, size int) string {
		n := 4*size + 1
		return joined(n) + lines(n/10, func() string { return joined(draw(r, 10, 1, 99)...) }) + joined(draw(r, n%10, 1, 99)...)
	},
}, {
	name: "two lone numbers that name an edge",
	read: func(in *reader) (hasEdge, _ bool) {
		n, m := in.number(2, 300, ' '), in.number(1, 900, '\n')
		named := in.row(2, 1, n)
		for range m {
			hasEdge = slices.Equal(in.row(2, 1, n), named) || hasEdge
		}
		in.need(hasEdge && named[0] != named[1])
		return false, n == 300 && m == 900
	},
	generate: func(r *rand.Rand, size int) string {
		edges := drawEdges(r, size+5, 2)
		return joined(size+5, len(edges)) + edges[0] + strings.Join(edges, "")
	},
}, {
	name: "a tree whose edges are in order",
	read: func(in *reader) (bool, bool) {
		n, before := in.number(2, 700, '\n'), 0
		for child := 2; child <= n; child++ {
			edge := in.row(2, 1, n)
			in.need(before <= edge[0] && edge[0] < child && edge[1] == child)
			before = edge[0]
		}
		return false, n == 700
	},
	generate: func(_ *rand.Rand, size int) string {
		child := 1
		return joined(size+5) + lines(size+4, func() string { child++; return joined(child/2, child) })
	},
}, {
	name: "pairs with no number in common",
	read: func(in *reader) (bool, bool) {
		var seen []int
		for range in.number(1, 1000, '\n') {
			seen = append(seen, in.row(2, 1, 10000)...)
		}
		in.need(len(sortedSet(seen)) == len(seen))
		return false, len(seen) == 2000
	},
	generate: func(r *rand.Rand, size int) string {
		left := r.Perm(9999)
		return joined(size) + lines(size, func() string { left = left[2:]; return joined(left[0]+1, left[1]+1) })
	},
}, {
	name: "squares until a 0",
	read: func(in *reader) (_, atLimits bool) {
		for n := in.number(0, 40, '\n'); n > 0; n = in.number(0, 40, '\n') {
			for range n {
				in.row(n, 0, 9)
			}
			atLimits = n == 40
		}
		return false, atLimits
	},
	generate: func(r *rand.Rand, size int) string {
		return lines(1+size%3, func() string {
			n := 2 + r.Intn(4)
			return joined(n) + lines(n, func() string { return joined(draw(r, n, 0, 9)...) })
		}) + "0\n"
	},
}, {
	name: "pairs whose second number is the smaller",
	read: func(in *reader) (_, isWidest bool) {
		n := in.number(1, 300, '\n')
		for range n {
			pair := in.row(2, 1, 500)
			in.need(pair[0] > pair[1])
			isWidest = isWidest || n == 300 && pair[0]-pair[1] > 400
		}
		return false, isWidest
	},
	generate: func(r *rand.Rand, size int) string {
		return joined(size) + lines(size, func() string { return joined(50+r.Intn(40), 2+r.Intn(40)) })
	},
}, {
	name: "a grid with fixed corners and one mark",
	read: func(in *reader) (bool, bool) {
		n, m, cells := in.number(2, 30, ' '), in.number(3, 20, '\n'), ""
		for range n {
			cells += in.letters("S.#TK", m, m)
		}
		inner := cells[1 : len(cells)-1]
		in.need(cells[0] == 'S' && cells[len(cells)-1] == 'T' && strings.Count(inner, "K") == 1 && !strings.ContainsAny(inner, "ST"))
		return false, n == 30 && m == 20
	},
	generate: func(r *rand.Rand, size int) string {
		m := 4 + r.Intn(4)
		cells := []byte(lines(size, func() string { return drawWord(r, m, "..#") }))
		cells[0], cells[(1+r.Intn(size-2))*(m+1)+r.Intn(m)], cells[len(cells)-2] = 'S', 'K', 'T'
		return joined(size, m) + string(cells)
	},
}, {
	name: "a tree less one edge",
	read: func(in *reader) (bool, bool) {
		n := in.number(2, 900, '\n')
		_, parts := in.edges(n, n-2)
		in.need(parts == 2)
		return false, n == 900
	},
	generate: func(r *rand.Rand, size int) string { return joined(size) + strings.Join(drawEdges(r, size, 0)[1:], "") },
}, {
	name: "tests of a short word and a long one",
	read: func(in *reader) (_, atLimits bool) {
		for range in.number(1, 5, '\n') {
			short, long := in.letters("ab", 1, 50), in.letters("ab", 1, 9000)
			atLimits = len(short) == 50 && len(long) == 9000
		}
		return false, atLimits
	},
	generate: func(r *rand.Rand, size int) string {
		tests := 1 + size%4
		return joined(tests) + lines(2*tests, func() string { return drawWord(r, 3+r.Intn(9), "ab") })
	},
}}

func (p toy) samples(count int) (texts []string) {
	r := rand.New(rand.NewSource(2))
	for range count {
		texts = append(texts, p.generate(r, 4+r.Intn(6)))
	}
	return texts
}

func (p toy) validate(text string) (bool, string) {
	valid, _, _, said := p.judge(text)
	return valid, said
}

func TestConstrainedInputsGrowToTheirLimits(t *testing.T) {
	skipIfShort(t)
	record := newRecord(t)
	for _, p := range constrainedToys {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			var made []Grown
			reached, heads := false, ""
			shortfalls := growKeeping(context.Background(), p.samples(20), p.validate, func(g Grown) {
				valid, _, atLimits, _ := p.judge(g.Text)
				if !valid {
					t.Errorf("%.60q is not valid", g.Text)
				}
				made = append(made, g)
				reached = reached || atLimits
				heads += fmt.Sprintf("\n%.40q", g.Text)
			})
			record.add(t, made)
			if !reached || shortfalls != nil {
				t.Errorf("reached the limits: %v, short of %v, with%s", reached, shortfalls, heads)
			}
		})
	}
}

func TestAStatedLengthOfALineNeedsNoSearch(t *testing.T) {
	twoLines := toyOf(func(in *reader) bool {
		in.letters("ab ", 1, 5000)
		in.letters("ab ", 1, 5000)
		return false
	})
	askedBytes, madeBytes := 0, 0
	validate := func(text string) (bool, string) {
		askedBytes += len(text)
		return twoLines.validate(text)
	}
	growKeeping(context.Background(), []string{"ab a\nbba\n", "b\na b ab\n"}, validate, func(g Grown) { madeBytes += len(g.Text) })
	if madeBytes < 50000 || askedBytes > 3*madeBytes {
		t.Errorf("asked about %d bytes, to make %d", askedBytes, madeBytes)
	}
}

func TestALinesLeastLengthIsNotEachWordsLeast(t *testing.T) {
	sentence := toyOf(func(in *reader) bool {
		in.letters("ab ", 9, 300)
		return false
	})
	mostWords := 0
	growKeeping(context.Background(), []string{"ab a bba ab\n", "b aab b ab a\n"}, sentence.validate, func(g Grown) {
		mostWords = max(mostWords, len(strings.Fields(g.Text)))
	})
	if mostWords != 150 {
		t.Errorf("the most words in a line of 300 bytes were %d", mostWords)
	}
}

func TestAShortfallIsASizeThatNoCaseReaches(t *testing.T) {
	// A rule that the judge cannot guess keeps the second list short, unless all its values are 77.
	twoLists := toyOf(func(in *reader) bool {
		in.row(in.number(1, 600, '\n'), 1, 99)
		second := in.row(in.number(1, 900, '\n'), 1, 99)
		in.need(len(second) <= 20 || sum(second) == 77*len(second) && slices.Max(second) == 77)
		return false
	})
	samples := []string{"2\n5 7\n3\n1 2 9\n", "3\n4 4 1\n2\n8 6\n"}
	large := "1\n1\n900\n" + joined(draw(rand.New(rand.NewSource(1)), 900, 77, 77)...)
	nearer := "600\n" + strings.Repeat("55 ", 599) + "55\n800\n" + strings.Repeat("77 ", 799) + "77\n"
	for _, c := range []struct {
		name      string
		samples   []string
		mostBytes int // of an input that is kept
		want      []Shortfall
	}{
		{"one size cannot grow", samples, 1e6, []Shortfall{{Reached: 20, Limit: 900}}},
		{"an earlier input reaches it", append(samples, large+strings.Repeat(" ", 5000)), 1e6, nil},
		{"an earlier input comes nearer", append(samples, nearer), 1e6, []Shortfall{{Reached: 800, Limit: 900}}},
		{"no grown input is kept", samples, 0, []Shortfall{{Reached: 3, Limit: 900}, {Reached: 3, Limit: 600}}},
	} {
		got := Grow(context.Background(), c.samples, twoLists.validate, func(g Grown) bool { return len(g.Text) <= c.mostBytes })
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestNumbersThatMustRiseAreNoShortfall(t *testing.T) {
	rising := toyOf(func(in *reader) bool {
		a := in.row(3, 1, 30)
		in.need(a[0] < a[1] && a[1] < a[2])
		return false
	})
	if got := growKeeping(context.Background(), []string{"1 3 4\n", "2 5 9\n"}, rising.validate, func(Grown) {}); got != nil {
		t.Errorf("got %v", got)
	}
}

func TestTheValuesInAShortFirstLineAreNoSizes(t *testing.T) {
	countAndValues := toyOf(func(in *reader) bool { return in.row(in.number(1, 300, ' '), 1, 1e9) == nil })
	samples := []string{"2 15 11\n", "6 1 2 3 4 5 6\n", "3 7 7 1\n"}
	for mostBytes, want := range map[int][]Shortfall{1e6: nil, 0: {{Reached: 6, Limit: 300}}} {
		got := Grow(context.Background(), samples, countAndValues.validate, func(g Grown) bool { return len(g.Text) <= mostBytes })
		if !slices.Equal(got, want) {
			t.Errorf("keeping up to %d bytes: got %v, want %v", mostBytes, got, want)
		}
	}
}
