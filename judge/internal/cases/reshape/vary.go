package reshape

import (
	"context"
	"math/rand"
	"slices"
	"strings"
)

// A Varier makes a small input from a valid one, by a few random moves. It aims at what a
// generator's habit seldom gives: a few items in a certain relation. Any goroutine may use it.
type Varier struct {
	moves   []move
	guesses [][]*node
	samples []document // a few, which show each token's type and usual values
}

// NewVarier takes short inputs that are known to be valid, and at least one.
func NewVarier(ctx context.Context, inputs []string) *Varier {
	const mostSamples, mostGuesses = 12, 2
	v := &Varier{moves: moves}
	inputs = sortedSet(inputs)
	slices.SortStableFunc(inputs, func(a, b string) int { return len(b) - len(a) })
	samples := min(len(inputs), mostSamples)
	for i := range samples {
		v.samples = append(v.samples, split(neatly(inputs[i*len(inputs)/samples])))
	}
	v.guesses = infer(ctx, mostGuesses, v.samples...)
	return v
}

// Vary returns a valid input, or false if the validator took none of the changes. The same
// arguments give the same input.
func (v *Varier) Vary(input string, seed int64, validate Validator) (varied Grown, ok bool) {
	random := rand.New(rand.NewSource(seed))
	var drawn []move
	const mostDraws = 20 // few of the moves apply to a lone number
	for draws := 0; !ok && draws < mostDraws; draws++ {
		drawn = keepOnly(v.moves, func(m move) bool { return random.Float64() < m.chance })
		varied, ok = v.apply(random, drawn, input, func(string) bool { return true })
	}
	isValid := func(text string) bool {
		valid, _ := validate(text)
		return valid
	}
	if !ok || isValid(varied.Text) { // most problems allow every move, so one question is often enough
		return varied, ok
	}
	return v.apply(random, drawn, input, isValid)
}

// apply makes each move in turn, by the first of its offers that is allowed.
func (v *Varier) apply(random *rand.Rand, drawn []move, input string, isAllowed func(string) bool) (Grown, bool) {
	const mostOffers, mostBytes = 3, 2 << 10
	text := neatly(input)
	var made []string
	for _, m := range drawn {
		offers := keepOnly(m.offers(v.draftOf(random, text)), func(offer string) bool {
			return offer != text && len(offer) <= max(mostBytes, len(text))
		})
		offers = slices.Compact(offers)
		if i := slices.IndexFunc(offers[:min(len(offers), mostOffers)], isAllowed); i >= 0 {
			text = offers[i]
			made = append(made, m.description)
		}
	}
	return Grown{Text: text, Description: strings.Join(made, ", then ")}, made != nil
}

// A draft is the input that a move starts from.
type draft struct {
	tree
	*rand.Rand
	lines   document
	samples []tree // in the same format
}

// draftOf mostly takes the likeliest format. The next one may be the true one, though.
func (v *Varier) draftOf(random *rand.Rand, text string) draft {
	guesses := append(slices.Clone(v.guesses), anyText)
	if len(v.guesses) > 1 && random.Intn(8) == 0 {
		guesses = guesses[1:]
	}
	d := draft{Rand: random, lines: split(text)}
	for i := 0; d.samples == nil; i++ { // the last guess fits any text
		d.samples = read(guesses[i], append(slices.Clip(v.samples), d.lines)...)
	}
	d.tree, d.samples = d.samples[len(v.samples)], d.samples[:len(v.samples)]
	return d
}

func pickFrom[Item any](random *rand.Rand, items []Item) Item { return items[random.Intn(len(items))] }
