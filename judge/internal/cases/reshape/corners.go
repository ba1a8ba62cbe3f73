package reshape

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

const mostCorners = 40

var cornerPasses = []growPass{
	{"first values", firstValues},
	{"least sizes", leastSizes},
	{"one value greatest", oneValueGreatest},
	{"close values", closeValues},
}

// Corners makes the smallest inputs of a problem, from valid samples of it, and hands each to yield.
func Corners(ctx context.Context, samples []string, validate Validator, yield Yield) {
	g := newGrower(ctx, validate, yield)
	if g.learn(samples) {
		g.takeTurns(cornerPasses, g.smallest, mostCorners)
	}
}

// firstValues tries every combination of the first few values of the settings, those with the least sum first.
func firstValues(g *grower, smallest plan) (offers []func()) {
	const mostOffers = 125
	values := int64(5) // where the whole input is one to three numbers
	switch {
	case len(g.settings) > 3:
		values = 2
	case len(g.tokens) > 0:
		values = 3
	}
	plans := []plan{smallest}
	for i := 0; i < len(plans) && len(plans) < mostOffers; i++ {
		for _, n := range g.settings {
			next := plans[i].with(n, plans[i].values[n.id]+1)
			isNext := func(p plan) bool { return slices.Equal(p.values, next.values) }
			isKnown := slices.ContainsFunc(plans, isNext)
			if next.values[n.id]-smallest.values[n.id] < values && !isKnown {
				plans = append(plans, next)
			}
		}
	}
	for _, p := range plans {
		offers = append(offers, func() {
			if g.allows(p) {
				const description = "sizes and values at or near their least"
				g.offer(g.refilled(p, everywhere(nearLeast)), Grown{Description: description})
			}
		})
	}
	return offers
}

// leastSizes sets every size to its least, and to one and two more. The values are at and next to their
// bounds.
func leastSizes(g *grower, smallest plan) (offers []func()) {
	if len(g.tokens) == 0 {
		return nil
	}
	for _, to := range []pattern{least, greatest, nearEnds, spike, descending, ascending} {
		for margin := range int64(3) {
			offers = append(offers, func() {
				p := g.raiseAll(smallest, func(n *node) int64 {
					switch isScalar := g.roleOf(n) == scalar; {
					case isScalar && to == greatest:
						return greatestNumber
					case isScalar && to == least:
						return smallest.values[n.id]
					}
					return smallest.values[n.id] + margin
				})
				p = g.refilled(p, everywhere(to))
				if margin == 0 && to == least { // low values may let the sizes fall further
					p = g.lowest(p, g.settings)
				}
				description := fmt.Sprintf("small sizes, with values %s where allowed", to)
				g.offer(p, Grown{Description: description})
			})
		}
	}
	return offers
}

// oneValueGreatest sets each kind of value in turn to its greatest, in a small input.
func oneValueGreatest(g *grower, _ plan) (offers []func()) {
	for _, chosen := range g.tokens {
		offers = append(offers, func() {
			g.offerExtremes(only(chosen), 1, "small sizes, with one kind of value greatest")
		})
	}
	return offers
}

// closeValues makes numbers that lie close together, on both sides of a power of ten or of two, where a carry
// or a new digit comes in.
func closeValues(g *grower, smallest plan) (offers []func()) {
	small := g.raiseAll(smallest, func(n *node) int64 {
		if g.roleOf(n) == scalar {
			return smallest.values[n.id]
		}
		return smallest.values[n.id] + 2
	})
	for _, round := range []int64{10, 16, 100, 1024, 1000, 1 << 16, 1e9, 1 << 31} {
		offers = append(offers, func() {
			p := small
			p.round = round
			p = g.refilled(g.withScalarsAround(p), everywhere(around))
			if strings.Contains(g.write(p), fmt.Sprint(round-2)) { // otherwise the ranges do not hold the round number
				g.offer(p, Grown{Description: fmt.Sprint("small sizes, with values around ", round)})
			}
		})
	}
	return offers
}

// withScalarsAround moves the lone numbers near the plan's round number. It tries all at once, rising and then
// falling. If the validator refuses both, it moves each number that may move alone.
func (g *grower) withScalarsAround(p plan) plan {
	rising := p
	falling := p
	for i, n := range g.scalars {
		rising = rising.with(n, nearRound(p.round, int64(i)))
		falling = falling.with(n, nearRound(p.round, int64(i^1)))
	}
	for _, all := range []plan{rising, falling} {
		if g.allows(all) {
			return all
		}
	}
	for _, n := range g.scalars {
		if one := p.with(n, rising.values[n.id]); g.allows(one) {
			p = one
		}
	}
	return p
}

// nearRound returns the i-th of five numbers around a round one. The first two lie on either side.
func nearRound(round, i int64) int64 { return round + [...]int64{-2, 2, -1, 1, 0}[i%5] }
