package reshape

import "slices"

// A cursor is a line of a document, and the values of the tokens that are in scope there.
type cursor struct {
	doc   document
	at    int
	scope []int64 // -1 for a token that is no count, being negative or a word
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

// count returns the value of an amount at the cursor, or -1 if it has none.
func (c cursor) count(a amount) int64 {
	if c.scope[a.a.id] < 0 || a.b != nil && c.scope[a.b.id] < 0 {
		return -1
	}
	return a.of(c.scope)
}

// A reading is what a document holds for each node of a guess, before the tokens have types.
type reading struct {
	tokens  map[*node][]string
	lengths map[*node][]int64  // of lists; for a choice, the line that was picked each time
	letters map[*node][]amount // the amounts that have equalled a token's length each time so far
}

// follow reads the lines that some nodes stand for, from c on. It records them in r, unless r is nil.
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
	hasMore := func() bool {
		if n.count.a == nil {
			return c.linesLeft() > n.leave
		}
		return rounds != c.count(n.count)
	}
	for ; hasMore(); rounds++ {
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
	head := slices.IndexFunc(n.parts, (*node).repeats) // the tokens before its row, if it has one
	rowLength := len(tokens) - len(n.parts) + 1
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
		if part := n.parts[i]; i == head {
			r.noteLength(part, int64(rowLength))
			r.noteTokens(part.parts[0], tokens[:rowLength], nil, c)
			tokens = tokens[rowLength:]
		} else {
			r.noteTokens(part, tokens[:1], n.scope, c)
			tokens = tokens[1:]
		}
	}
	c.at++
	return c, true
}

// takes reports whether a line of a choice fits some tokens.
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
		isProduct := func(a amount) bool { return a.b != nil || a.times > 1 }
		amounts = slices.DeleteFunc(amountsOver(scope), isProduct)
	}
	if len(amounts) > 0 || !isKnown {
		r.letters[n] = slices.DeleteFunc(amounts, func(a amount) bool {
			return !all(texts, func(text string) bool { return c.count(a) == letterCount(text) })
		})
	}
}
