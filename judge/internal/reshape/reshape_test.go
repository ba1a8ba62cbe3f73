package reshape

import (
	"context"
	"fmt"
	"math"
	"math/rand"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// shrunk checks what must hold of any shrinking, and returns the result.
func shrunk(t *testing.T, p toy, text string) (result string, runs int) {
	t.Helper()
	best := text
	result = Shrink(context.Background(), text, func(s string) bool {
		valid, _, _, _ := p.judge(s)
		return valid
	}, func(s string) bool {
		valid, fails, _, _ := p.judge(s)
		if runs++; !valid || !Smaller(s, best) {
			t.Fatalf("asked whether %.80q fails, which is invalid or no smaller", s)
		}
		if runs > 5000 {
			t.Fatalf("still creeping down, at %.80q", s)
		}
		if fails {
			best = s
		}
		return fails
	})
	if _, fails, _, _ := p.judge(result); !fails || result != best {
		t.Fatalf("%.80q does not fail, or is not the best that was found", result)
	}
	return result, runs
}

func (p toy) failure(r *rand.Rand, size int) string {
	for {
		text := p.generate(r, size)
		if _, fails, _, _ := p.judge(text); fails {
			return text
		}
	}
}

func (p toy) checkNearLeast(t *testing.T, from, got string) {
	t.Helper()
	least := strings.ReplaceAll(p.least, "/", "\n") + "\n"
	if _, fails, _, _ := p.judge(least); !fails {
		t.Fatalf("%q does not fail", least)
	}
	if 2*len(got) > 3*len(least) {
		t.Errorf("%.200q shrank to %.200q, not to about %q", from, got, least)
	}
}

func TestEachShapeShrinksToAboutItsLeastFailure(t *testing.T) {
	for _, p := range toys {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			r, mostRuns := rand.New(rand.NewSource(1)), 0
			for range 6 {
				text := p.failure(r, 5+r.Intn(15))
				got, runs := shrunk(t, p, text)
				p.checkNearLeast(t, text, got)
				mostRuns = max(mostRuns, runs)
			}
			if mostRuns > 300 { // about what 20 s allow a Python solution
				t.Errorf("ran the solution %d times", mostRuns)
			}
		})
	}
}

func TestTwoMegabytesShrinkInFewRuns(t *testing.T) {
	for size, p := range map[int]toy{350000: array(350000), 170000: tree(170000)} {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			text := p.failure(rand.New(rand.NewSource(1)), size)
			got, runs := shrunk(t, p, text)
			if p.checkNearLeast(t, text, got); len(text) < 2e6 || runs > 100 {
				t.Errorf("%d bytes took %d runs", len(text), runs)
			}
		})
	}
}

func (p toy) grown(samples int, silent bool) (all []Grown, calls int) {
	r := rand.New(rand.NewSource(2))
	var texts []string
	for range samples {
		texts = append(texts, p.generate(r, 4+r.Intn(6)))
	}
	Grow(context.Background(), texts, func(text string) (bool, string) {
		calls++
		valid, _, _, said := p.judge(text)
		if silent {
			said = ""
		}
		return valid, said
	}, func(g Grown) { all = append(all, g) })
	return all, calls
}

func TestEachShapeGrowsToItsLimits(t *testing.T) {
	for _, p := range toys {
		for _, way := range []struct {
			samples int
			silent  bool
		}{{20, false}, {20, true}, {1, true}} {
			t.Run(fmt.Sprintf("%s/%+v", p.name, way), func(t *testing.T) {
				t.Parallel()
				all, calls := p.grown(way.samples, way.silent)
				reached, smallest, heads := false, math.MaxInt, ""
				for _, g := range all {
					valid, _, atLimits, said := p.judge(g.Text)
					if !valid {
						t.Errorf("%.60q: %s", g.Text, said)
					}
					reached, smallest = reached || atLimits && g.Large && !g.Short, min(smallest, len(g.Text))
					heads += fmt.Sprintf("\n%d bytes: %.40q", len(g.Text), g.Text)
				}
				if !reached || len(all) > 12 || smallest > len(p.least)+4 || calls > 300+600/way.samples {
					t.Errorf("reached the limits: %v, in %d calls, with%s", reached, calls, heads)
				}
				t.Log(calls, "calls")
			})
		}
	}
}

func TestGrowingGivesTheSameOnEveryRun(t *testing.T) {
	p := toys[slices.IndexFunc(toys, func(p toy) bool { return p.name == "connected graph with distinct edges" })]
	first, _ := p.grown(20, false)
	if second, _ := p.grown(20, false); len(first) < 5 || !slices.Equal(first, second) {
		t.Errorf("got %d inputs, and then %d, which differ", len(first), len(second))
	}
}

func TestAnInputStaysWithin32MB(t *testing.T) {
	t.Parallel()
	largest, long := 0, strings.Repeat("long", 50)+"\n"
	Grow(context.Background(), []string{"2\n" + long + long, "3\n" + long + long + long}, func(text string) (bool, string) {
		count, rest, _ := strings.Cut(text, "\n")
		n, _ := strconv.Atoi(count)
		if n < 1 || n > 5e7 {
			return false, "violates the range [1, 5*10^7]"
		}
		return rest == strings.Repeat(long, n), ""
	}, func(g Grown) { largest = max(largest, len(g.Text)) })
	if largest > MaxBytes || largest < MaxBytes/2 {
		t.Errorf("the largest has %d bytes", largest)
	}
}

// Each validator is as unhelpful as the texts. The budget is a number of questions, not a time.
func TestNoTextPanicsOrRunsPastItsBudget(t *testing.T) {
	t.Parallel()
	texts := []string{"", "\n", "\n\n\n", " ", "\x00\xff\xfe\n\x80", "1", "0\n", "-9000000000000000000 9000000000000000000\n",
		"3\n1 2\n\n1 2 3 4 5\n x\n", "99999999999999999999\n1\n", strings.Repeat("7", 10<<20), strings.Repeat("12 a ", 2<<20)}
	r := rand.New(rand.NewSource(3))
	for range 300 {
		pieces := []string{"0", "1", "2", "2", "3", "-1", "01", "ab", "한", "\xff", " ", " ", " ", "\n", "\n", "\n"}
		texts = append(texts, lines(r.Intn(30), func() string { return pieces[r.Intn(len(pieces))] }))
	}
	for i, text := range texts {
		budget := 150
		if len(text) > 1<<20 {
			budget = 3
		}
		newOracle := func() (context.Context, func(string) bool) {
			ctx, stop := context.WithCancel(context.Background())
			t.Cleanup(stop)
			asked := 0
			return ctx, func(s string) bool {
				if asked++; asked > budget {
					t.Fatalf("%.40q: asked again after the end", text)
				}
				if asked == budget {
					stop()
				}
				return s == text || len(s) < 300 && (i%2 == 0 || fingerprint(s)%3 > 0)
			}
		}
		ctx, holds := newOracle()
		if got := Shrink(ctx, text, holds, func(s string) bool { return fingerprint(s)%2 == 0 }); len(got) > len(text) {
			t.Errorf("%.40q grew to %.40q", text, got)
		}
		if i >= 60 {
			continue
		}
		ctx, holds = newOracle()
		accepted := map[string]bool{}
		Grow(ctx, []string{text}, func(s string) (bool, string) {
			accepted[s] = holds(s)
			return accepted[s], ""
		}, func(g Grown) {
			if !accepted[g.Text] {
				t.Errorf("%.40q gave %.40q, which is not valid", text, g.Text)
			}
		})
	}
}

func TestAListWithNoLimitStaysNear256KB(t *testing.T) {
	open := toy{
		read: func(in *reader) (bool, bool) {
			for in.number(1, 1000, '\n'); in.rest != ""; {
				in.number(1, 1000, '\n')
			}
			return false, false
		},
		generate: func(r *rand.Rand, size int) string {
			return lines(size, func() string { return joined(100 + r.Intn(900)) })
		},
	}
	all, _ := open.grown(20, false)
	largest := slices.MaxFunc(all, func(a, b Grown) int { return len(a.Text) - len(b.Text) })
	if size := len(largest.Text); size < 128<<10 || size > 300<<10 {
		t.Errorf("the largest has %d bytes", size)
	}
}
