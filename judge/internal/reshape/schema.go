// Package reshape makes an input smaller, or as large as its problem allows. It knows
// no problem and starts no process: it only asks whether a text is valid, and whether it fails.
//
// Both directions start from a guess at the input's format, a schema such as "a line
// with N, then N lines of two tokens". A wrong guess does no harm, since the validator
// refuses what comes of it.
//
//	schema.go  what a schema is, and reading a text by one
//	infer.go   guessing schemas from texts
//
//	shrink.go  the search for a smaller failure
//	cut.go     taking items out of a list, with graph.go for vertices
//	lower.go   lowering numbers and letters
//
//	grow.go    finding a schema and rules under which an input grows
//	model.go   what the samples and the validator tell of a schema, with column.go for each field
//	fill.go    writing an input of given sizes
//	raise.go   finding how far each size and number may go
//	offer.go   the inputs to hand out
package reshape

import (
	"math"
	"slices"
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

// splitNeatly drops spare blanks, and the blank lines around the text.
func splitNeatly(text string) document {
	var doc document
	for _, line := range strings.Split(strings.TrimSpace(text), "\n") {
		doc = append(doc, strings.Fields(line))
	}
	return doc
}

func (d document) String() string {
	var out strings.Builder
	for _, line := range d {
		for i, token := range line {
			if i > 0 {
				out.WriteByte(' ')
			}
			out.WriteString(token)
		}
		out.WriteByte('\n')
	}
	return out.String()
}

// A number is a token that is a whole number, and where it stands.
type number struct {
	line, col int
	value     int64
}

const greatestNumber = 9e18

// parseNumber refuses 007 and +7, which are words: writing them back would change them.
func parseNumber(token string) (int64, bool) {
	digits := strings.TrimPrefix(token, "-")
	if digits == "" || len(digits) > 19 || digits[0] < '0' || digits[0] > '9' || digits[0] == '0' && token != "0" {
		return 0, false
	}
	value, err := strconv.ParseInt(token, 10, 64)
	return value, err == nil && -greatestNumber <= value && value <= greatestNumber
}

// with returns a copy of d with some numbers written in. It shares the other lines.
func (d document) with(numbers ...number) document {
	changed := slices.Clone(d)
	for _, n := range numbers {
		if &changed[n.line][0] == &d[n.line][0] {
			changed[n.line] = slices.Clone(d[n.line])
		}
		changed[n.line][n.col] = strconv.FormatInt(n.value, 10)
	}
	return changed
}

// withToken returns a copy of d with one token replaced. It shares the other lines.
func (d document) withToken(line, col int, token string) document {
	changed := slices.Clone(d)
	changed[line] = slices.Clone(d[line])
	changed[line][col] = token
	return changed
}

// A schema is a sequence of nodes.
type schema []*node

// A node is a line, a choice among lines, or a repeat.
type node struct {
	fields   []*field // a line has these, at most one of them an array
	scope    []*field // the fields that the line can refer to
	declares bool     // its fields before any array join that scope
	listed   bool     // the line is all that a repeat repeats
	keyword  string   // the first token of one of a choice's lines

	choices []*node

	body  schema
	count amount
	leave int // the lines that an unstated count leaves, for a sentinel
}

// A field is a token of a line, or an array of tokens.
type field struct {
	slot    int     // its place in a scope
	length  *amount // if it is an array
	literal bool    // it never changes
}

// An amount is a*b*times + plus, where b may be absent.
type amount struct {
	a, b        *field
	times, plus int64
}

const noSlot = -1

// unstated makes an amount that no token gives. Its field stands for it in a plan.
func unstated() amount { return amount{a: &field{slot: noSlot}, times: 1} }

func (a amount) isStated() bool { return a.a.slot != noSlot }

// of returns -1 if a count that it uses is none.
func (a amount) of(value func(*field) int64) int64 {
	x, y := value(a.a), int64(1)
	if a.b != nil {
		y = value(a.b)
	}
	if x < 0 || y < 0 || float64(x)*float64(y)*float64(a.times) > greatestNumber {
		return -1
	}
	return x*y*a.times + a.plus
}

// A cursor is a line of a document, and the values of the fields that are in scope there.
type cursor struct {
	doc   document
	at    int
	scope []number
}

func (c cursor) value(f *field) int64 { return c.scope[f.slot].value }
func (c cursor) linesLeft() int       { return len(c.doc) - c.at }

// declaring adds the first few tokens of the cursor's line to its scope.
func (c cursor) declaring(count int) cursor {
	c.scope = slices.Grow(slices.Clip(c.scope), count)
	for col, token := range c.doc[c.at][:count] {
		value, ok := parseNumber(token)
		if !ok {
			value = -1
		}
		c.scope = append(c.scope, number{c.at, col, value})
	}
	return c
}

// head returns how many fields of a line come before its array, or all of them.
func (n *node) head() int {
	if i := slices.IndexFunc(n.fields, func(f *field) bool { return f.length != nil }); i >= 0 {
		return i
	}
	return len(n.fields)
}

// span returns where the i-th field of a line starts and ends, in a line of some width.
func (n *node) span(i, width int) (from, to int) {
	switch head := n.head(); {
	case i < head:
		return i, i + 1
	case i == head:
		return i, width - (len(n.fields) - 1 - head)
	}
	return width - 1, width
}

// A reading says where each node of a schema was met.
type reading struct {
	lines   []sighting
	repeats []repetition
}

type sighting struct {
	*node
	cursor
}

type repetition struct {
	sighting
	starts []int // of each round, and last the end of them all
}

// read follows s from c. It notes what it meets in r, unless that is nil.
func (s schema) read(c cursor, r *reading) (end cursor, ok bool) {
	for _, n := range s {
		if n.body != nil {
			c, ok = n.readRepeat(c, r)
		} else {
			c, ok = n.readLine(c, r)
		}
		if !ok {
			return c, false
		}
	}
	return c, true
}

func (n *node) readRepeat(c cursor, r *reading) (end cursor, ok bool) {
	rounds := int64(math.MaxInt64)
	if n.count.isStated() {
		if rounds = n.count.of(c.value); rounds < 0 || rounds > int64(c.linesLeft()) {
			return c, false
		}
	}
	met := repetition{sighting{n, c}, []int{c.at}}
	for ; rounds > 0 && (n.count.isStated() || c.linesLeft() > n.leave); rounds-- {
		next, ok := n.body.read(c, r)
		if !ok || next.at == c.at {
			return c, false
		}
		c.at = next.at
		if r != nil {
			met.starts = append(met.starts, c.at)
		}
	}
	if r != nil {
		r.repeats = append(r.repeats, met)
	}
	return c, true
}

func (n *node) readLine(c cursor, r *reading) (end cursor, ok bool) {
	if c.linesLeft() == 0 {
		return c, false
	}
	tokens := c.doc[c.at]
	if n.choices != nil {
		i := slices.IndexFunc(n.choices, func(line *node) bool { return line.takes(tokens) })
		if i < 0 {
			return c, false
		}
		n = n.choices[i]
	}
	head := n.head()
	arrayLength := int64(len(tokens) - len(n.fields) + 1)
	if arrayLength < 0 || head == len(n.fields) && len(tokens) != head {
		return c, false
	}
	if n.declares {
		c = c.declaring(head)
	}
	if head < len(n.fields) {
		if length := n.fields[head].length; length.isStated() && length.of(c.value) != arrayLength {
			return c, false
		}
	}
	if r != nil {
		r.lines = append(r.lines, sighting{n, c})
	}
	c.at++
	return c, true
}

// takes reports whether one of a choice's lines is the one for some tokens.
func (n *node) takes(tokens []string) bool {
	return len(tokens) == len(n.fields) && (len(tokens) == 0 || tokens[0] == n.keyword)
}

// readAll returns the reading of whole documents, or false if s does not fit them.
func (s schema) readAll(docs ...document) (*reading, bool) {
	r := new(reading)
	for _, doc := range docs {
		if end, ok := s.read(cursor{doc: doc}, r); !ok || end.linesLeft() > 0 {
			return nil, false
		}
	}
	return r, true
}

// byLine gathers the sightings of each line of the schema.
func (r *reading) byLine() (lines []*node, seen map[*node][]cursor) {
	seen = map[*node][]cursor{}
	for _, s := range r.lines {
		if seen[s.node] == nil {
			lines = append(lines, s.node)
		}
		seen[s.node] = append(seen[s.node], s.cursor)
	}
	return lines, seen
}

// lettersOf finds the amount that gives the length of a line's i-th field, if one does.
func (n *node) lettersOf(i int, seen []cursor) (amount, bool) {
	if i >= n.head() {
		return amount{}, false
	}
	isWord := slices.ContainsFunc(seen, func(c cursor) bool {
		_, isNumber := parseNumber(c.doc[c.at][i])
		return !isNumber || len(c.doc[c.at][i]) > 2 && len(seen) > 1 || len(c.doc[c.at][i]) > 4
	})
	for _, a := range amountsOver(n.scope) {
		fits := func(c cursor) bool { return a.of(c.value) == int64(utf8.RuneCountInString(c.doc[c.at][i])) }
		if isWord && a.a != n.fields[i] && a.b == nil && all(seen, fits) {
			return a, true
		}
	}
	return amount{}, false
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
