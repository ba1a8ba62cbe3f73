package reshape

import (
	"cmp"
	"slices"
	"sort"
	"strings"
)

// read returns a tree for each document, all of one format, or nil if the guess does not fit them.
func read(guess []*node, docs ...document) []tree {
	if b := build(guess, docs...); b != nil {
		return b.trees
	}
	return nil
}

// A builder copies a guess into a format of its own, and gives each token the type that some
// documents suggest.
type builder struct {
	format
	trees []tree // of those documents

	guess    []*node
	readings []reading
	columnOf []func(reading) []int64 // by id
	copies   map[*node]*node         // the format's token for each of the guess
}

// build returns nil if the guess does not fit the documents.
func build(guess []*node, docs ...document) *builder {
	b := &builder{guess: guess, copies: map[*node]*node{}}
	letters := map[*node][]amount{}
	for _, doc := range docs {
		r, fits := readingOf(guess, doc, letters)
		if !fits {
			return nil
		}
		b.readings = append(b.readings, r)
	}
	b.add(&node{kind: block, parts: guess}, nil, nil)
	if slices.ContainsFunc(b.format, func(n *node) bool { return !n.isNumber() && b.isCount(n) }) {
		return nil // what a list took for its count turns out to be a word
	}
	for _, r := range b.readings {
		b.trees = append(b.trees, b.treeOf(r))
	}
	return b
}

func readingOf(guess []*node, doc document, letters map[*node][]amount) (r reading, fits bool) {
	r = reading{map[*node][]string{}, map[*node][]int64{}, letters}
	end, fits := follow(guess, cursor{doc: doc}, &r)
	return r, fits && end.linesLeft() == 0
}

func (b *builder) treeOf(r reading) tree {
	t := tree{format: b.format}
	for _, columnOf := range b.columnOf {
		t.columns = append(t.columns, columnOf(r))
	}
	return t
}

// readFurther reads one more document by the same format. The document does not fit if it has
// a symbol that the earlier ones lack, or a word where they have a number.
func (b *builder) readFurther(doc document) (t tree, fits bool) {
	r, fits := readingOf(b.guess, doc, map[*node][]amount{})
	if !fits {
		return t, false
	}
	t = b.treeOf(r)
	return t, t.String() == doc.String()
}

// newNode adds a node, with the function that takes its column from a reading.
func (b *builder) newNode(n node, columnOf func(reading) []int64) *node {
	n.id = len(b.format)
	b.format = append(b.format, &n)
	b.columnOf = append(b.columnOf, columnOf)
	n.count.a = b.copies[n.count.a]
	n.count.b = b.copies[n.count.b]
	if n.parent != nil {
		n.parent.parts = append(n.parent.parts, &n)
	}
	return &n
}

// add copies a guessed node, with its parts. It returns the scope that holds after the node.
func (b *builder) add(guessed, parent *node, scope []*node) []*node {
	if guessed.kind == token {
		untyped := node{parent: parent, scope: scope, fixed: guessed.fixed}
		b.copies[guessed] = b.addToken(guessed, untyped)
		if b.copies[guessed].isNumber() {
			return append(slices.Clip(scope), b.copies[guessed])
		}
		return scope
	}
	lengths := func(r reading) []int64 { return r.lengths[guessed] }
	n := b.newNode(node{kind: guessed.kind, count: guessed.count, parent: parent}, lengths)
	inner := scope
	for _, part := range guessed.parts {
		if inner = b.add(part, n, inner); n.kind == choice {
			inner = scope
		}
	}
	if n.kind == line {
		return inner
	}
	return scope
}

// addToken adds a number, a keyword, or a word with the token for its letters, whichever the token's texts
// look like.
func (b *builder) addToken(guessed *node, n node) *node {
	var texts []string
	for _, r := range b.readings {
		texts = append(texts, r.tokens[guessed]...)
	}
	length := b.lengthOf(guessed, texts)
	if length.a == nil && !n.fixed && all(texts, isNumber) {
		return b.newNode(n, func(r reading) []int64 { return valuesOf(r.tokens[guessed], nil) })
	}
	n.symbols = symbolsOf(texts)
	joined := strings.Join(n.symbols, "")
	areDecimals := strings.Trim(joined, "-.0123456789") == "" && strings.Contains(joined, ".")
	areKeywords := len(n.symbols) <= 8 && len(texts) >= 3*len(n.symbols)
	if n.fixed || length.a == nil && (areDecimals || areKeywords) {
		return b.newNode(n, func(r reading) []int64 { return valuesOf(r.tokens[guessed], n.symbols) })
	}
	wholeWord := node{kind: word, count: length, parent: n.parent}
	n.parent = b.newNode(wholeWord, func(r reading) (lengths []int64) {
		for _, text := range r.tokens[guessed] {
			lengths = append(lengths, letterCount(text))
		}
		return lengths
	})
	n.symbols = symbolsOf(splitLetters(n.symbols))
	return b.newNode(n, func(r reading) []int64 {
		return valuesOf(splitLetters(r.tokens[guessed]), n.symbols)
	})
}

// lengthOf returns the amount that always equals the length of a token's texts, as M does for a grid's rows.
// It returns the zero value if there is none.
func (b *builder) lengthOf(guessed *node, texts []string) amount {
	// A few digits may well be a number, whose length equals some count by chance.
	isWordLike := func(text string) bool {
		return !isNumber(text) || len(text) > 2 && len(texts) > 1 || len(text) > 4
	}
	for _, a := range b.readings[0].letters[guessed] {
		count := b.copies[a.a]
		if count != nil && count.isNumber() && slices.ContainsFunc(texts, isWordLike) {
			return a
		}
	}
	return amount{}
}

// symbolsOf returns the distinct texts, in order. The result is never empty, so that a token can always be
// written.
func symbolsOf(texts []string) []string {
	if len(texts) == 0 {
		return []string{"a"}
	}
	return sortedSet(texts)
}

func splitLetters(words []string) (letters []string) {
	for _, w := range words {
		letters = append(letters, strings.Split(w, "")...)
	}
	return letters
}

// valuesOf turns texts into numbers, or into indexes of the symbols. A text that is no number, or no symbol,
// gets a value that prints differently.
func valuesOf(texts, symbols []string) []int64 {
	values := make([]int64, len(texts))
	for i, text := range texts {
		if symbols == nil {
			values[i], _ = parseNumber(text)
		} else {
			values[i] = int64(min(sort.SearchStrings(symbols, text), len(symbols)-1))
		}
	}
	return values
}

func sortedSet[T cmp.Ordered](items []T) []T {
	items = slices.Clone(items)
	slices.Sort(items)
	return slices.Compact(items)
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
