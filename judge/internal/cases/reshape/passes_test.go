package reshape

import (
	"context"
	"math/rand"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func toyOf(read func(in *reader) bool) toy {
	return toy{read: func(in *reader) (bool, bool) { return read(in), false }}
}

// graphToy reads N, M and the edges, and fails if it holds for their ends.
func graphToy(holds func(n int, degrees []int, parts int) bool) toy {
	return toyOf(func(in *reader) bool {
		n := in.number(1, 999, ' ')
		degrees, parts := in.edges(n, in.number(0, 9999, '\n'))
		return holds(n, degrees, parts)
	})
}

func TestEachShrinkingPassAndRepairIsNeeded(t *testing.T) {
	r := rand.New(rand.NewSource(1))
	failure := func(name string) string { return toyNamed(name).failure(r, 15) }
	ring := "300 300\n300 1\n"
	for v := 1; v < 300; v++ {
		ring += joined(v, v+1)
	}
	cases := map[string]struct {
		toy
		text      string
		mostBytes int
	}{
		"cut lists": {toyNamed("grid of letters"), failure("grid of letters"), 8},
		"lower each": {
			toyOf(func(in *reader) bool { a := in.row(2, 1, 1e6); return a[0] > 6 && a[1] == 50 }),
			"98765 50\n",
			5,
		},
		"lower together": {
			toyOf(func(in *reader) bool { a := in.row(2, 1, 1e6); return a[0] == a[1]+5 }), "1005 1000\n", 4,
		},
		"lower columns": {toyOf(func(in *reader) bool { return len(in.row(in.number(1, 999, '\n'), 1, 1e9)) >= 300 }),
			joined(300) + joined(draw(r, 300, 1e8, 1e9)...), 604},
		"merge vertices": {
			graphToy(func(n int, degrees []int, parts int) bool { return parts == 1 && slices.Min(degrees[1:]) == 2 }),
			ring,
			16,
		},
		"renumber places": {toyOf(func(in *reader) bool {
			n := in.number(1, 999, ' ')
			return in.number(1, n, '\n') == len(in.row(n, 7, 7))-1
		}), "300 299\n" + joined(draw(r, 300, 7, 7)...), 8},
		"close ranks": {toyNamed("permutation"), failure("permutation"), 8},
		"lower a total": {toyOf(func(in *reader) bool {
			n := in.number(1, 999, ' ')
			in.need(in.number(1, 1e9, '\n') == sum(in.row(n, 7, 7)))
			return true
		}), "300 2100\n" + joined(draw(r, 300, 7, 7)...), 6},
		"raise the rest": {toyNamed("a total that overflows"), failure("a total that overflows"), 52},
	}
	if len(cases) != len(shrinkPasses)+len(repairs) {
		t.Errorf("there are %d cases", len(cases))
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got, _ := shrunk(t, c.toy, c.text, ""); len(got) > c.mostBytes {
				t.Errorf("shrank only to %.200q", got)
			}
			if got, _ := shrunk(t, c.toy, c.text, name); len(got) <= c.mostBytes {
				t.Errorf("shrank to %.200q without it", got)
			}
		})
	}
}

func TestEachGrowingPassAndRuleIsNeeded(t *testing.T) {
	for _, c := range [][2]string{
		{"uniform values", "permutation"}, {"widest ranges", "rectangles"}, {"mixed extremes", "a long time in a small room"},
		{"runs", "union and find"}, {"shapes", "parallel edges"}, {"shapes", "star"}, {"shapes", "cycle"}, {"shapes", "tree"},
		{"shapes", "one long cycle of names"},
		{"edges", "tree"}, {"distinct", "points"},
		{"alike", "maze with one start"}, {"earlier", "parents"},
	} {
		t.Run(c[0]+"/"+c[1], func(t *testing.T) {
			t.Parallel()
			p := toyNamed(c[1])
			for leftOut, want := range map[string]bool{"": true, c[0]: false} {
				all, _ := p.grown(20, false, leftOut)
				shows := func(g Grown) bool { _, _, shown, _ := p.judge(g.Text); return shown }
				if slices.ContainsFunc(all, shows) != want {
					t.Errorf("without %q, showing the mistake is not %v", leftOut, want)
				}
			}
		})
	}
}

func TestTheFirstInputReachesTheLimitsOfEachKind(t *testing.T) {
	for _, name := range []string{"ascending list", "pairs of brackets", "records that carry their own counts", "queries whose sizes share a limit"} {
		p := toyNamed(name)
		all, _ := p.grown(20, false, "")
		if _, _, atLimits, _ := p.judge(all[0].Text); !atLimits {
			t.Errorf("%s: got %.40q", name, all[0].Text)
		}
	}
}

func TestEachSideOfAGridIsLeastWhileTheOtherIsGreatest(t *testing.T) {
	p := toyNamed("maze with one start")
	p.read = func(in *reader) (bool, bool) {
		n, m := in.number(1, 90, ' '), in.number(1, 80, '\n')
		for in.need(n*m > 1); n > 0; n-- {
			in.letters(".#S", m, m)
		}
		return false, false
	}
	all, _ := p.grown(20, false, "")
	for _, sizes := range []string{"1 80\n", "90 1\n"} {
		if !slices.ContainsFunc(all, func(g Grown) bool { return strings.HasPrefix(g.Text, sizes) }) {
			t.Errorf("none has the sizes %q", sizes)
		}
	}
}

func TestEachPassOfTheCornersIsNeeded(t *testing.T) {
	two := toyOf(func(in *reader) bool { return in.row(2, 0, 1e5) == nil })
	two.generate = func(r *rand.Rand, _ int) string { return joined(draw(r, 2, 9, 99)...) }
	for _, c := range []struct {
		pass string
		toy
		want string
	}{
		{"first values", two, "1 0\n"}, {"first values", two, "4 4\n"},
		{"least sizes", array(99), "3\n1000000000 1000000000 1000000000\n"},
		{"one value greatest", toyNamed("parallel arrays with K at most N"), "2 1\n1 1\n100 100\n"},
	} {
		for leftOut, want := range map[string]bool{"": true, c.pass: false} {
			var texts []string
			g := c.grower(20, false, "", func(grown Grown) { texts = append(texts, grown.Text) })
			g.takeTurns(
				slices.DeleteFunc(slices.Clone(cornerPasses), func(p growPass) bool { return p.name == leftOut }),
				g.smallest,
				mostCorners,
			)
			if slices.Contains(texts, c.want) != want || len(texts) > 32 {
				t.Errorf("without %q, making %q is not %v: %q", leftOut, c.want, want, texts)
			}
		}
	}
}

func TestTestsWithNoBoundAreAFewLargeOrAHundredSmall(t *testing.T) {
	for name, wantMost := range map[string]int{"T": manySmallTests, "N": noBoundOnTests} {
		p := toyOf(func(in *reader) bool {
			for range in.number(1, noBoundOnTests, '\n') {
				in.row(1, 1, 29)
			}
			return false
		})
		validate := func(text string) (bool, string) {
			valid, _, _, said := p.judge(text)
			return valid, "[name=" + name + "] " + said
		}
		most := 0
		growKeeping(context.Background(), []string{"2\n5\n7\n", "3\n1\n2\n9\n"}, validate, func(g Grown) {
			tests := strings.Count(g.Text, "\n") - 1
			if most = max(most, tests); name == "T" && tests > fewLargeTests && strings.Contains(g.Text, "29") {
				t.Errorf("%d large tests", tests)
			}
		})
		if most != wantMost {
			t.Errorf("%s reaches %d", name, most)
		}
	}
}

func TestRunsOfLettersAndOfCommands(t *testing.T) {
	words := toyOf(func(in *reader) bool {
		in.letters("abc", 1, 1000)
		in.letters("abc", 1, 1000)
		return false
	})
	commands := toyOf(func(in *reader) bool {
		for range in.number(1, 1000, '\n') {
			if command := in.word(' '); command == "D" {
				in.need(in.number(-1, 1, '\n') != 0)
			} else {
				in.need(command == "I" && in.number(-99, 99, '\n') < 100)
			}
		}
		return false
	})
	for _, c := range []struct {
		toy
		samples []string
		want    string
	}{
		{words, []string{"abcab\nca\n", "cc\nbac\n"}, `^a{500}b{500}\nab\n$`},
		{words, []string{"abcab\nca\n", "cc\nbac\n"}, `^a{500}b{500}\na{250}b{250}\n$`},
		{commands, []string{"3\nI 5\nI 70\nD 1\n", "4\nD -1\nI -8\nD 1\nI 3\n"}, `^1000\n(I \S+\n){500}(D \S+\n){500}$`},
	} {
		validate := func(text string) (bool, string) {
			valid, _, _, said := c.judge(text)
			return valid, said
		}
		found := false
		growKeeping(context.Background(), c.samples, validate, func(g Grown) {
			found = found || regexp.MustCompile(c.want).MatchString(g.Text)
		})
		if !found {
			t.Errorf("no input is like %s", c.want)
		}
	}
}

func TestCornersHaveCloseValuesOnBothSidesOfARoundNumber(t *testing.T) {
	inOrder := toyOf(func(in *reader) bool {
		ends := in.row(2, 0, 2e9)
		in.need(ends[0] <= ends[1])
		return false
	})
	listed := toyOf(func(in *reader) bool { return in.row(in.number(1, 99, '\n'), 1, 500) == nil })
	for _, c := range []struct {
		toy
		samples, want []string
	}{
		{inOrder, []string{"31 57\n", "5 4000\n"}, []string{"8 12\n", "1022 1026\n"}},
		{listed, []string{"2\n31 57\n", "4\n5 400 7 7\n"}, []string{"3\n8 12 9\n", "3\n14 18 15\n"}},
	} {
		var made []string
		validate := func(text string) (bool, string) {
			valid, _, _, said := c.judge(text)
			return valid, said
		}
		Corners(context.Background(), c.samples, validate, keeping(func(g Grown) { made = append(made, g.Text) }))
		for _, want := range c.want {
			if !slices.Contains(made, want) {
				t.Errorf("%q is not among %q", want, made)
			}
		}
	}
}

func TestOneWordGrowsToOneLetterButForItsLast(t *testing.T) {
	oneWord := toyOf(func(in *reader) bool { return in.letters("abc", 1, 5000) == "" })
	oneWord.generate = func(r *rand.Rand, size int) string { return drawWord(r, size, "abc") }
	all, _ := oneWord.grown(20, false, "")
	if !slices.ContainsFunc(all, func(g Grown) bool { return g.Text == strings.Repeat("a", 4999)+"c\n" }) {
		t.Errorf("none of %d inputs is", len(all))
	}
}

func TestTheSecondOfTwoLinesOfWordsIsHalved(t *testing.T) {
	skipIfShort(t)
	twoLines := toyOf(func(in *reader) bool {
		for range 2 {
			line, rest, isWhole := strings.Cut(in.rest, "\n")
			in.need(isWhole && line != "" && len(line) <= 2000 && strings.Trim(line, "abc ") == "")
			in.rest = rest
		}
		return false
	})
	twoLines.generate = func(r *rand.Rand, size int) string {
		line := func() string {
			words := make([]string, 1+r.Intn(size))
			for i := range words {
				words[i] = strings.TrimSpace(drawWord(r, 9, "abc"))
			}
			return strings.Join(words, " ") + "\n"
		}
		return line() + line()
	}
	isHalved := func(g Grown) bool {
		first, second, _ := strings.Cut(g.Text, "\n")
		words := len(strings.Fields(second))
		return len(first) > 1900 && 900 < len(second) && len(second) < 1100 && words > 100
	}
	if all, _ := twoLines.grown(20, false, ""); !slices.ContainsFunc(all, isHalved) {
		t.Errorf("none of %d inputs is", len(all))
	}
}

func TestAConstantRangeIsNotAskedForAgainInALongText(t *testing.T) {
	g := array(20000).grower(20, false, "", func(Grown) {})
	n, asked := g.sizes[0], len(g.asked)
	if b, isStated := g.boundIn(g.trial.with(n, 19000), n); !isStated || b.high != 20000 || len(g.asked) != asked {
		t.Errorf("got %+v, %v, after %d questions", b, isStated, len(g.asked)-asked)
	}
}
