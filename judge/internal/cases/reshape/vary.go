package reshape

import (
	"context"
	"math/rand"
	"slices"
	"strings"
)

// A Varier makes a small input from a valid one, by a few random moves. It aims at what generators seldom
// make: a few items in a certain relation. Any goroutine may use it.
type Varier struct {
	moves   []move
	docs    []document // a few samples, which show each token's type and usual values
	corpora []corpus   // by the likeliest formats first; the last is anyText
}

// NewVarier takes short inputs that are known to be valid, and at least one.
func NewVarier(ctx context.Context, inputs []string) *Varier {
	const mostSamples, mostGuesses = 12, 2
	v := &Varier{moves: moves}
	inputs = sortedSet(inputs)
	slices.SortStableFunc(inputs, func(a, b string) int { return len(b) - len(a) })
	samples := min(len(inputs), mostSamples)
	for i := range samples {
		v.docs = append(v.docs, split(neatly(inputs[i*len(inputs)/samples])))
	}
	for _, guess := range append(infer(ctx, mostGuesses, v.docs...), anyText) {
		if b := build(guess, v.docs...); b != nil {
			v.corpora = append(v.corpora, corpusOf(b))
		}
	}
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

// A corpus is the samples, read by one format.
type corpus struct {
	*builder
	likenesses map[*node]*likeness // of each grid's cells, and each word's letters
}

func corpusOf(b *builder) corpus {
	c := corpus{b, map[*node]*likeness{}}
	for _, n := range b.format {
		if n.kind == token && (n.isCell() || n.isLetter()) {
			c.likenesses[n] = likenessOf(n, b.trees)
		}
	}
	return c
}

// A draft is the input that a move starts from.
type draft struct {
	tree
	*rand.Rand
	lines      document
	samples    []tree // in the same format
	likenesses map[*node]*likeness
}

// draftOf reads a text, mostly by the likeliest format. Now and then it takes the second format, which may be
// the true one.
func (v *Varier) draftOf(random *rand.Rand, text string) draft {
	lines := split(text)
	corpora := v.corpora
	if len(corpora) > 2 && random.Intn(8) == 0 {
		corpora = corpora[1:]
	}
	for i := 0; ; i++ { // the last format fits any text
		c := corpora[i]
		if t, fits := c.readFurther(lines); fits {
			return draft{t, random, lines, c.trees, c.likenesses}
		}
		// The input may have symbols that the samples lack, so it becomes one of them.
		if b := build(c.guess, append(slices.Clip(v.docs), lines)...); b != nil {
			return draft{b.trees[len(v.docs)], random, lines, b.trees, corpusOf(b).likenesses}
		}
	}
}

func pickFrom[Item any](random *rand.Rand, items []Item) Item { return items[random.Intn(len(items))] }
