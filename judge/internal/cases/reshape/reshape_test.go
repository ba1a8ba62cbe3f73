package reshape

import (
	"context"
	"fmt"
	"math/rand"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// shrunk checks what must hold of any shrinking, and returns the result. It leaves out the pass
// or repair of some name.
func shrunk(t *testing.T, p toy, text, leftOut string) (result string, runs int) {
	t.Helper()
	best := text
	s := &shrinker{ctx: context.Background(),
		passes:  slices.DeleteFunc(slices.Clone(shrinkPasses), func(p shrinkPass) bool { return p.name == leftOut }),
		repairs: slices.DeleteFunc(slices.Clone(repairs), func(r repair) bool { return r.name == leftOut })}
	s.valid = func(s string) bool {
		valid, _, _, _ := p.judge(s)
		return valid
	}
	s.fails = func(s string) bool {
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
	}
	result = s.shrink(text)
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
	skipIfShort(t)
	for _, p := range toys {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			r, mostRuns := rand.New(rand.NewSource(1)), 0
			for range 6 {
				text := p.failure(r, 5+r.Intn(15))
				got, runs := shrunk(t, p, text, "")
				p.checkNearLeast(t, text, got)
				mostRuns = max(mostRuns, runs)
			}
			if mostRuns > 300 { // about what 20 s allow a Python solution
				t.Errorf("ran the solution %d times", mostRuns)
			}
		})
	}
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("-short leaves out long searches, and inputs of megabytes")
	}
}

func TestTwoMegabytesShrinkInFewRuns(t *testing.T) {
	skipIfShort(t)
	for size, p := range map[int]toy{350000: array(350000), 170000: treeToy(170000)} {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			text := p.failure(rand.New(rand.NewSource(1)), size)
			got, runs := shrunk(t, p, text, "")
			if p.checkNearLeast(t, text, got); len(text) < 2e6 || runs > 100 {
				t.Errorf("%d bytes took %d runs", len(text), runs)
			}
		})
	}
}

// keeping makes a Yield that keeps every input.
func keeping(see func(Grown)) Yield {
	return func(g Grown) bool {
		see(g)
		return true
	}
}

func growKeeping(ctx context.Context, samples []string, validate Validator, see func(Grown)) []Shortfall {
	return Grow(ctx, samples, validate, keeping(see))
}

// grower leaves out the rule of some name.
func (p toy) grower(samples int, silent bool, leftOut string, yield func(Grown)) *grower {
	r := rand.New(rand.NewSource(2))
	var texts []string
	for range samples {
		texts = append(texts, p.generate(r, 4+r.Intn(6)))
	}
	validate := func(text string) (bool, string) {
		valid, _, _, said := p.judge(text)
		if silent {
			said = ""
		}
		return valid, said
	}
	g := newGrower(context.Background(), validate, keeping(yield))
	g.rules = slices.DeleteFunc(slices.Clone(rules), func(r *rule) bool { return r.name == leftOut })
	if !g.learn(texts) {
		return nil
	}
	return g
}

// grown leaves out the pass or the rule of some name.
func (p toy) grown(samples int, silent bool, leftOut string) (all []Grown, questions int) {
	g := p.grower(samples, silent, leftOut, func(grown Grown) { all = append(all, grown) })
	if g == nil {
		return nil, 0
	}
	g.growLargest(slices.DeleteFunc(slices.Clone(largestPasses), func(p growPass) bool { return p.name == leftOut }))
	return all, len(g.asked)
}

func TestEachShapeGrowsToItsLimits(t *testing.T) {
	skipIfShort(t)
	record := newRecord(t)
	for _, p := range toys {
		for _, way := range []struct {
			samples int
			silent  bool
		}{{20, false}, {1, true}} {
			t.Run(fmt.Sprintf("%s/%+v", p.name, way), func(t *testing.T) {
				t.Parallel()
				all, calls := p.grown(way.samples, way.silent, "")
				record.add(t, all)
				reached, heads := false, ""
				for _, g := range all {
					valid, _, atLimits, said := p.judge(g.Text)
					if !valid {
						t.Errorf("%.60q: %s", g.Text, said)
					}
					reached = reached || atLimits && g.Large
					heads += fmt.Sprintf("\n%d bytes: %.40q", len(g.Text), g.Text)
				}
				if !reached || len(all) > 20 || calls > 300+600/way.samples {
					t.Errorf("reached the limits: %v, in %d calls, with%s", reached, calls, heads)
				}
			})
		}
	}
}

func TestAnInputStaysWithin32MB(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	largest, long := 0, strings.Repeat("long", 50)+"\n"
	growKeeping(
		context.Background(),
		[]string{"2\n" + long + long, "3\n" + long + long + long},
		func(text string) (bool, string) {
			count, rest, _ := strings.Cut(text, "\n")
			n, _ := strconv.Atoi(count)
			if n < 1 || n > 5e7 {
				return false, "violates the range [1, 5*10^7]"
			}
			return rest == strings.Repeat(long, n), ""
		},
		func(g Grown) { largest = max(largest, len(g.Text)) },
	)
	if largest > MaxBytes || largest < MaxBytes/2 {
		t.Errorf("the largest has %d bytes", largest)
	}
}

func TestAListWithNoLimitStaysNear256KB(t *testing.T) {
	open := toy{
		read: func(in *reader) (bool, bool) {
			for lines := 0; lines == 0 || in.rest != ""; lines++ {
				in.number(1, 1000, '\n')
				in.need(lines < 5e5) // a limit that only the validator knows of
			}
			return false, false
		},
		generate: func(r *rand.Rand, size int) string {
			return lines(size, func() string { return joined(100 + r.Intn(900)) })
		},
	}
	all, _ := open.grown(20, false, "")
	largest := slices.MaxFunc(all, func(a, b Grown) int { return len(a.Text) - len(b.Text) })
	if size := len(largest.Text); size < 128<<10 || size > 300<<10 || !largest.OpenEnded {
		t.Errorf("the largest has %d bytes", size)
	}
}

func TestASizeFillsTheBytesThatItIsGiven(t *testing.T) {
	const bytes = 77777
	g := array(1e6).grower(12, false, "", func(Grown) {})
	for _, n := range g.settings {
		most := g.fitting(g.smallest, n, bytes)
		fits := func(size int64) bool { return g.bytes(g.smallest.with(n, size)) <= bytes }
		if !fits(most) || most < greatestNumber && fits(most+1) {
			t.Errorf("%d is not the most that fits", most)
		}
	}
}
