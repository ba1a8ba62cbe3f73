package reshape

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"sync"
)

// A probe is one cell of a sample, to be changed and shown to the validator.
type probe struct {
	tree
	cell
	latest    []int64 // of each node, at the cell
	low, high int64   // the range that it is found to have
	isStated  bool
}

func (p probe) textWith(value int64) string { return p.with([]cell{p.cell}, always(value)).String() }

// learnRange finds a token's range. Either end may follow an earlier number, which several probes bear out or refute.
func (g *grower) learnRange(m *model, n *node) {
	f := &m.fields[n.id]
	if !n.isNumber() || len(spread(m.samples, n)) == 0 {
		f.lows, f.highs = []amount{{}}, []amount{{plus: int64(max(len(n.symbols)-1, 0))}}
		return
	}
	var probes []probe
	low, high := slices.Min(m.seedColumn(n)), slices.Max(m.seedColumn(n))
	for _, sample := range spread(m.samples, n) {
		if len(probes) < 2 || g.statesRanges { // it takes dozens of questions to find a range that is not stated
			p := g.probe(sample, n)
			probes, low, high = append(probes, p), min(low, p.low), max(high, p.high)
		}
	}
	f.lows, f.highs = []amount{{plus: low}}, []amount{{plus: high}}
	amounts := slices.DeleteFunc(amountsOver(n.scope), func(a amount) bool { return m.partOf(a.a) == testCount })
	if i := slices.IndexFunc(amounts, func(a amount) bool { return m.isLow(n, a, probes, low) }); i >= 0 {
		f.lows[0] = amounts[i]
	}
	if i := slices.IndexFunc(amounts, func(a amount) bool { return m.isHigh(n, a, probes, high) }); i >= 0 {
		f.highs[0] = amounts[i]
	}
}

// isLow wants the probes to differ: a least value is mostly 0 or 1, which many a number is by chance.
func (m *model) isLow(n *node, a amount, probes []probe, low int64) bool {
	return all(probes, func(p probe) bool { return a.of(p.latest) == p.low }) &&
		!all(probes, func(p probe) bool { return p.low == low }) &&
		!m.anyCell(func(c cell, value int64, latest []int64) bool { return c.node == n && value < a.of(latest) })
}

// isHigh allows for a number that may hardly change, as in a tree or a permutation. Where
// no range is stated, it is enough that a size bounds it, and that its line reaches that size.
func (m *model) isHigh(n *node, a amount, probes []probe, high int64) bool {
	isExact := all(probes, func(p probe) bool { return a.of(p.latest) == p.high })
	switch isSize := m.partOf(a.a) != item; {
	case !isSize && (!isExact || all(probes, func(p probe) bool { return p.high == high })):
		return false
	case !isExact && !all(probes, func(p probe) bool { return !p.isStated && p.high <= a.of(p.latest) }):
		return false
	case m.anyCell(func(c cell, value int64, latest []int64) bool { return c.node == n && value > a.of(latest) }):
		return false
	}
	reaches := func(c cell, value int64, latest []int64) bool { return c.parent == n.parent && value == a.of(latest) }
	return isExact || m.anyCell(reaches)
}

func (m *model) anyCell(holds func(c cell, value int64, latest []int64) bool) (found bool) {
	for _, sample := range m.samples {
		sample.each(func(w *walker, c cell) { found = found || holds(c, sample.at(c), w.latest) })
	}
	return found
}

// spread picks a few of the samples that have a node: the largest, the smallest, and some between.
func spread(samples []tree, n *node) (picked []tree) {
	samples = slices.DeleteFunc(slices.Clone(samples), func(t tree) bool { return len(t.columns[n.id]) == 0 })
	for _, quarter := range []int{0, 4, 2, 1, 3}[:min(len(samples), 5)] {
		picked = append(picked, samples[quarter*(len(samples)-1)/4])
	}
	return picked
}

func (g *grower) probe(sample tree, n *node) probe {
	column := sample.columns[n.id]
	p := probe{tree: sample, cell: cell{n, len(column) - 1}}
	sample.each(func(w *walker, c cell) {
		if c == p.cell {
			p.latest = slices.Clone(w.latest)
		}
	})
	p.low, p.high, p.isStated = g.askRange(p.textWith, false)
	if p.isStated {
		return p
	}
	// Lowering the first and raising the last keeps a sorted list valid.
	first := probe{tree: sample, cell: cell{n, 0}}
	p.low = -furthestNumber(-column[0], func(v int64) bool { return g.ask(first.textWith(-v)).valid })
	p.high = furthestNumber(sample.at(p.cell), func(v int64) bool { return g.ask(p.textWith(v)).valid })
	return p
}

// learnOrder finds the earlier numbers of a line that n may not pass, though no range says so, as with the ends of a span.
func (g *grower) learnOrder(m *model, n *node) {
	for _, other := range n.scope {
		f, o := &m.fields[n.id], &m.fields[other.id]
		if other.parent != n.parent || !n.isNumber() || o.part != item || f.lows[0].a == other || f.highs[0].a == other {
			continue
		}
		if gap, ok := g.mustNotPass(m, other, n); ok {
			f.lows = append(f.lows, amount{a: other, times: 1, plus: gap})
			if !g.statesRanges { // each has hidden one end of the other's range
				f.lows[0], o.highs[0] = o.lows[0], m.widerOf(o.highs[0], f.highs[0], other)
			}
			o.highs = append(o.highs, f.highs[0].within(other, -gap)...)
		} else if gap, ok := g.mustNotPass(m, n, other); ok {
			f.highs = append(f.highs, amount{a: other, times: 1, plus: -gap})
			o.lows = append(o.lows, f.lows[0].within(other, gap)...)
		}
	}
}

// within returns the amount moved by some, if it is known by the time that n is written.
func (a amount) within(n *node, by int64) []amount {
	if a.plus += by; a.a != nil && !slices.Contains(n.scope, a.a) || a.b != nil && !slices.Contains(n.scope, a.b) {
		return nil
	}
	return []amount{a}
}

func (m *model) widerOf(own, other amount, n *node) amount {
	if other.within(n, 0) == nil || other.a == nil && own.a == nil && own.plus > other.plus {
		return own
	}
	return other
}

// mustNotPass reports whether the validator wants a at most b, and by what gap, in a line that has both.
func (g *grower) mustNotPass(m *model, a, b *node) (gap int64, ok bool) {
	if !all(m.samples, func(t tree) bool {
		return slices.EqualFunc(t.columns[a.id], t.columns[b.id], func(x, y int64) bool { return x <= y })
	}) {
		return 0, false
	}
	for _, sample := range m.samples {
		for i, x := range sample.columns[a.id] {
			y, lesser := sample.columns[b.id][i], probe{tree: sample, cell: cell{a, i}}
			if x == y || x <= m.fields[b.id].lows[0].plus && g.statesRanges {
				continue
			}
			greater := probe{tree: sample, cell: cell{b, i}}
			swapped := probe{tree: sample.with([]cell{greater.cell}, always(x)), cell: lesser.cell}
			if g.ask(swapped.textWith(y)).valid || g.ask(greater.textWith(x-1)).valid {
				return 0, false
			}
			return int64(oneIf(!g.ask(greater.textWith(x)).valid)), true
		}
	}
	return 0, false
}

// seedColumn returns a node's column in the first sample that has one.
func (m *model) seedColumn(n *node) []int64 {
	for _, sample := range m.samples {
		if column := sample.columns[n.id]; len(column) > 0 {
			return column
		}
	}
	return []int64{0}
}

// A testlib validator says, for example: [name=N] equals to 0, violates the range [1, 2*10^9].
var (
	statedRange = regexp.MustCompile(`range \[(\S+), (\S+?)\]`)
	namesTests  = regexp.MustCompile(`(?i)name=(t|tc|\w*(test|case)\w*)\]`)
)

// askRange learns a number's range from what the validator says of a text with the number far outside it.
func (g *grower) askRange(textWith func(int64) string, isSize bool) (low, high int64, ok bool) {
	for _, outside := range []int64{-math.MaxInt32, -greatestNumber} {
		said := g.ask(textWith(outside)).said
		if match := statedRange.FindStringSubmatch(said); match != nil {
			low, lowOK := parseRound(match[1])
			high, highOK := parseRound(match[2])
			g.statesRanges = g.statesRanges || lowOK && highOK
			if isSize && high == noBoundOnTests && namesTests.MatchString(said) {
				high = max(low, g.mostTests)
			}
			return low, high, lowOK && highOK
		}
	}
	return 0, 0, false
}

// A Shortfall is a number of the first line that no input brings near the limit that the validator states.
type Shortfall struct{ Reached, Limit int64 }

// Shortfalls needs no format, and so still tells where Grow has guessed a wrong one.
func Shortfalls(ctx context.Context, firstLines []string, validate Validator) (found []Shortfall) {
	const mostNumbers = 4 // a longer line is a list of values, not of sizes
	g := newGrower(ctx, validate, nil)
	for column := range mostNumbers {
		reached, before := int64(0), ""
		for _, line := range firstLines {
			if tokens := strings.SplitAfter(line, " "); column < len(tokens) && len(tokens) <= mostNumbers {
				if value, _ := parseNumber(strings.TrimSpace(tokens[column])); value > reached {
					reached, before = value, strings.Join(tokens[:column], "")
				}
			}
		}
		_, limit, stated := g.askRange(func(v int64) string { return fmt.Sprint(before, v, "\n") }, true)
		if stated && 0 < reached && reached < limit/2 {
			found = append(found, Shortfall{reached, limit})
		}
	}
	return found
}

func parseRound(text string) (int64, bool) {
	text = strings.NewReplacer("*10^", "e", "10^", "1e").Replace(text)
	if value, ok := parseNumber(text); ok {
		return value, true
	}
	value, err := strconv.ParseFloat(text, 64)
	return int64(max(min(value, greatestNumber), -greatestNumber)), err == nil
}

// furthestNumber returns the greatest allowed number, or from if any number seems to be.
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
			list := 1 + oneIf(digits >= 10) // one digit is rounder than two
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

// furthest returns the greatest allowed number up to limit, given that from is allowed.
// Unless exact, a round one will do.
func furthest(from, limit int64, exact bool, allowed func(int64) bool) int64 {
	for _, numbers := range roundNumbers() {
		numbers = slices.DeleteFunc(slices.Clone(numbers), func(v int64) bool { return v <= from || v > limit })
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
