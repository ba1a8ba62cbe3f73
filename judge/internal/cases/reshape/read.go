package reshape

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A document is lines of tokens. It keeps every space, so that it spells its text exactly.
type document [][]string

func split(text string) document {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	doc := make(document, len(lines))
	for i, line := range lines {
		if line != "" {
			doc[i] = strings.Split(line, " ")
		}
	}
	return doc
}

// neatly drops spare blanks, and the blank lines around a text.
func neatly(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	return strings.Join(lines, "\n") + "\n"
}

// parseNumber refuses 007 and +7, which are words: writing them back would change them.
func parseNumber(text string) (int64, bool) {
	digits := strings.TrimPrefix(text, "-")
	if digits == "" || len(digits) > 19 || digits[0] < '0' || digits[0] > '9' || digits[0] == '0' && text != "0" {
		return 0, false
	}
	value, err := strconv.ParseInt(text, 10, 64)
	return value, err == nil && -greatestNumber <= value && value <= greatestNumber
}

func isNumber(text string) bool {
	_, ok := parseNumber(text)
	return ok
}

// A cursor is a line of a document, and the values of the tokens that are in scope there.
type cursor struct {
	doc   document
	at    int
	scope []int64 // -1 for one that can count nothing
}

func (c cursor) linesLeft() int { return len(c.doc) - c.at }

// declaring adds the first few tokens of the cursor's line to its scope.
func (c cursor) declaring(count int) cursor {
	c.scope = slices.Grow(slices.Clip(c.scope), count)
	for _, text := range c.doc[c.at][:count] {
		value, ok := parseNumber(text)
		if !ok || value < 0 {
			value = -1
		}
		c.scope = append(c.scope, value)
	}
	return c
}

// count returns what an amount comes to at the cursor, or -1.
func (c cursor) count(a amount) int64 {
	if c.scope[a.a.id] < 0 || a.b != nil && c.scope[a.b.id] < 0 {
		return -1
	}
	return a.of(c.scope)
}

// A reading is what a document holds for each node of a guess, before the tokens have types.
type reading struct {
	tokens  map[*node][]string
	lengths map[*node][]int64  // and the picks of a choice
	letters map[*node][]amount // those that have given a token's length each time so far
}

// follow reads some nodes from c. It notes what it meets in r, unless that is nil.
func follow(nodes []*node, c cursor, r *reading) (end cursor, ok bool) {
	for _, n := range nodes {
		if n.kind == list {
			c, ok = n.followList(c, r)
		} else {
			c, ok = n.followLine(c, r)
		}
		if !ok {
			return c, false
		}
	}
	return c, true
}

func (n *node) followList(c cursor, r *reading) (end cursor, ok bool) {
	var rounds int64
	for ; n.count.a == nil && c.linesLeft() > n.leave || n.count.a != nil && rounds != c.count(n.count); rounds++ {
		next, ok := follow(n.parts, c, r)
		if !ok || next.at == c.at {
			return c, false
		}
		c.at = next.at
	}
	r.noteLength(n, rounds)
	return c, true
}

func (n *node) followLine(c cursor, r *reading) (end cursor, ok bool) {
	if c.linesLeft() == 0 {
		return c, false
	}
	tokens := c.doc[c.at]
	if n.kind == choice {
		pick := slices.IndexFunc(n.parts, func(line *node) bool { return line.takes(tokens) })
		if pick < 0 {
			return c, false
		}
		r.noteLength(n, int64(pick))
		n = n.parts[pick]
	}
	head, rowLength := slices.IndexFunc(n.parts, (*node).repeats), len(tokens)-len(n.parts)+1
	if rowLength < 0 || head < 0 && rowLength != 1 {
		return c, false
	}
	if n.declares {
		c = c.declaring(len(n.scope) - len(c.scope))
	}
	if head >= 0 && n.parts[head].count.a != nil && c.count(n.parts[head].count) != int64(rowLength) {
		return c, false
	}
	for i := 0; r != nil && i < len(n.parts); i++ {
		part, width, scope := n.parts[i], 1, n.scope
		if i == head {
			r.noteLength(part, int64(rowLength))
			part, width, scope = part.parts[0], rowLength, nil
		}
		r.noteTokens(part, tokens[:width], scope, c)
		tokens = tokens[width:]
	}
	c.at++
	return c, true
}

// takes reports whether one of a choice's lines is the one for some tokens.
func (n *node) takes(tokens []string) bool {
	return len(tokens) == len(n.parts) && tokens[0] == n.keyword
}

func (r *reading) noteLength(n *node, length int64) {
	if r != nil {
		r.lengths[n] = append(r.lengths[n], length)
	}
}

func (r *reading) noteTokens(n *node, texts []string, scope []*node, c cursor) {
	r.tokens[n] = append(r.tokens[n], texts...)
	amounts, isKnown := r.letters[n]
	if !isKnown {
		amounts = slices.DeleteFunc(amountsOver(scope), func(a amount) bool { return a.b != nil || a.times > 1 })
	}
	if len(amounts) > 0 || !isKnown {
		r.letters[n] = slices.DeleteFunc(amounts, func(a amount) bool {
			return !all(texts, func(text string) bool { return c.count(a) == int64(utf8.RuneCountInString(text)) })
		})
	}
}

// read returns a tree for each document, all of one format, or nil if the guess does not fit them.
func read(guess []*node, docs ...document) []tree {
	b := builder{columns: make([][][]int64, len(docs)), copies: map[*node]*node{}}
	letters := map[*node][]amount{}
	for _, doc := range docs {
		r := reading{map[*node][]string{}, map[*node][]int64{}, letters}
		if end, ok := follow(guess, cursor{doc: doc}, &r); !ok || end.linesLeft() > 0 {
			return nil
		}
		b.readings = append(b.readings, r)
	}
	b.add(&node{kind: block, parts: guess}, nil, nil)
	if slices.ContainsFunc(b.format, func(n *node) bool { return !n.isNumber() && b.isCount(n) }) {
		return nil // what a list took for its count turns out to be a word
	}
	var trees []tree
	for _, columns := range b.columns {
		trees = append(trees, tree{b.format, columns})
	}
	return trees
}

// A builder copies a guess into a format of its own, and gives each token a type.
type builder struct {
	format
	readings []reading
	columns  [][][]int64 // for each document
	copies   map[*node]*node
}

// newNode adds a node, and for each document the column that values gives.
func (b *builder) newNode(n node, values func(reading) []int64) *node {
	n.id = len(b.format)
	b.format = append(b.format, &n)
	n.count.a, n.count.b = b.copies[n.count.a], b.copies[n.count.b]
	if n.parent != nil {
		n.parent.parts = append(n.parent.parts, &n)
	}
	for i, r := range b.readings {
		b.columns[i] = append(b.columns[i], values(r))
	}
	return &n
}

// add returns the scope that follows the node.
func (b *builder) add(guessed, parent *node, scope []*node) []*node {
	if guessed.kind == token {
		b.copies[guessed] = b.addToken(guessed, node{parent: parent, scope: scope, fixed: guessed.fixed})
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

// addToken adds a number, a keyword, or a word and its letter, as the texts suggest.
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
	n.parent = b.newNode(node{kind: word, count: length, parent: n.parent}, func(r reading) (lengths []int64) {
		for _, text := range r.tokens[guessed] {
			lengths = append(lengths, int64(utf8.RuneCountInString(text)))
		}
		return lengths
	})
	n.symbols = symbolsOf(splitLetters(n.symbols))
	return b.newNode(n, func(r reading) []int64 { return valuesOf(splitLetters(r.tokens[guessed]), n.symbols) })
}

// lengthOf returns the amount that gives the length of a token's texts, if one does.
func (b *builder) lengthOf(guessed *node, texts []string) amount {
	// A few digits may well be a number, whose length equals some count by chance.
	isWordLike := func(text string) bool { return !isNumber(text) || len(text) > 2 && len(texts) > 1 || len(text) > 4 }
	for _, a := range b.readings[0].letters[guessed] {
		if count := b.copies[a.a]; count != nil && count.isNumber() && slices.ContainsFunc(texts, isWordLike) {
			return a
		}
	}
	return amount{}
}

// symbolsOf is never empty, so that a token can always be written.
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

func valuesOf(texts, symbols []string) []int64 {
	values := make([]int64, len(texts))
	for i, text := range texts {
		if symbols == nil {
			values[i], _ = parseNumber(text)
		} else {
			values[i] = int64(sort.SearchStrings(symbols, text))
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
