package reshape

import (
	"fmt"
	"slices"
)

func (g *grower) patterned(p plan, to pattern) plan {
	for _, b := range g.blocks {
		p = p.filling(b.lines, fill{p.fills[b.lines[0]].rule, to})
	}
	return p
}

// refilled gives each block of a small plan the pattern, under the loosest rule that the validator allows.
func (g *grower) refilled(p plan, to pattern) plan {
	for _, b := range g.blocks {
		rules := slices.Clone(b.rules)
		slices.Sort(rules)
		for _, r := range rules {
			if other := p.filling(b.lines, fill{r, to}); r != copied && g.allows(other) {
				p = other
				break
			}
		}
	}
	return p
}

// offerAll yields the largest input, its variations, and the smallest.
func (g *grower) offerAll(trial, largest plan) {
	whole := g.raiseAll(largest, greatestNumber, g.tests)
	g.offer(whole, "the largest sizes, with mixed values", true)
	if g.bytesOf(whole, g.schema) <= handyBytes {
		largest = whole
	}
	smallest := g.lowerAll(trial, slices.Concat(g.scalars, g.tests, g.counts))
	g.offer(g.refilled(smallest, least), "the smallest sizes and values", false)

	for _, to := range []pattern{greatest, least, ascending, descending, random} {
		p := plan{largest.values, g.refilled(trial, to).fills}
		varied := p
		for i, f := range g.scalars {
			low, high := min(smallest.value(f), p.value(f)), p.value(f)
			varied = varied.with(f, to.pick(low, high, spot{row: 1, rows: 2, cols: 1}, noise(int64(i), 0, 0, 0)))
		}
		description := fmt.Sprintf("the largest sizes, with values %s where allowed", to)
		if !g.offer(varied, description, true) && !g.offer(p, description, true) {
			g.offer(g.patterned(largest, to), description, true)
		}
	}
	// Where counts share a limit, the last one has not had its turn.
	if counts := slices.Concat(g.counts, g.tests); len(counts) > 1 && (g.isShort(whole, counts) || !g.statesRanges) {
		slices.Reverse(counts)
		other := g.raiseAll(smallest, greatestNumber, counts[:1])
		if other.value(counts[0]) > whole.value(counts[0]) {
			g.offer(other, "one size at its largest, and the others small", true)
		}
	}
}

// isAtLimits is for a plan that is hardly larger than the samples. A length that no token
// states may be fixed, or it may follow in some unknown way from a scalar that is stuck with it.
func (g *grower) isAtLimits(p plan) bool {
	return all(g.counts, func(f *field) bool { return g.hasGrown(p, f) || f.slot == noSlot && !g.isShort(p, g.scalars) })
}

// offer yields what a plan writes, if that is new, and reports whether it is valid.
func (g *grower) offer(p plan, description string, large bool) bool {
	if g.ctx.Err() != nil || len(g.made) == mostInputs {
		return false
	}
	text := g.write(p)
	key := fingerprint(text)
	if g.made[key] || len(text) > MaxBytes || g.madeBytes+len(text) > budgetBytes {
		return g.made[key]
	}
	if !g.ask(text).valid {
		return false
	}
	g.made[key], g.madeBytes = true, g.madeBytes+len(text)
	grown := Grown{Text: text, Description: description, OpenEnded: g.openEnded}
	if large {
		grown.Short = len(g.made) == 1 && g.isShort(p, g.counts)
		grown.Large = len(text) > 4*g.sampleBytes || g.isAtLimits(p)
	}
	g.yield(grown)
	return true
}
