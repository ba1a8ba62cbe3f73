// Package reshape makes new inputs from valid ones: smaller, as large as the problem allows, or
// varied. It knows no problem and starts no process. It only asks whether a text is valid, and
// whether a solution fails on it.
//
// Each of the three guesses the input's format, such as "a line with N, then N lines of two
// numbers", and reads the text into a tree of that format. Each change is then a named pass
// over the tree. A wrong guess does no harm, since the validator refuses what comes of it.
//
// Reading and printing:
//
//	document.go   a text as lines of tokens
//	infer.go      guessing formats for some documents
//	follow.go     reading a document by a guess
//	build.go      making a tree of what was read
//	tree.go       the tree, and printing it
//
// Shrinking:
//
//	shrink.go     the search for a smaller failure, and its list of passes
//	cut.go        taking items out of a list
//	repair.go     making the rest of the input agree with a cut
//	lower.go      lowering numbers and letters
//
// Growing:
//
//	grow.go       asking the validator, and handing out the inputs
//	learn.go      finding a format under which an input grows
//	spelling.go   rewriting inputs that no format describes
//	model.go      the role of each node
//	ranges.go     the range of each number
//	stated.go     the limits that the validator states
//	search.go     searching for a limit that it does not state
//	order.go      two numbers that must be in order
//	fill.go       writing an input from a plan
//	rules.go      the constraints that a list can be written to keep
//	shapes.go     graphs
//	likeness.go   what the samples' grids and words have in common
//	settings.go   moving all the sizes and lone numbers as far as they may go
//	raise.go      raising one of them
//	passes.go     the plans for the largest inputs
//	corners.go    the plans for the smallest
//	shortfall.go  the sizes that were not reached
//
// Varying:
//
//	vary.go       drawing a few moves, and applying them
//	moves.go      the list of moves, and those that change an input's structure
//	redraw.go     the moves that change its values
package reshape

import (
	"slices"
	"strconv"
)

// A node is one part of a format. It stands for every place in a text where that part occurs.
type node struct {
	kind  kind
	parts []*node
	count amount // of a list or a word, if a number states it

	id      int      // its column in a tree; while a format is guessed, a token's place in its scope
	parent  *node    // nil while a format is guessed, since guesses share nodes
	scope   []*node  // the numbers before it that it may depend on
	symbols []string // what a token's values stand for, or nil if they are numbers
	fixed   bool     // the token is a command's keyword, or marks the end of a list

	keyword  string // the first token, for one of a choice's lines
	declares bool   // the line's first tokens may count what follows
	leave    int    // how many last lines a list with no count leaves to its end mark
}

type kind int

const (
	token  kind = iota // a number, a keyword, or a letter of a word
	word               // a token that repeats, with nothing between
	list               // its parts, again and again: one token within a line, or else whole lines
	line               // tokens and words, and at most one list of them
	choice             // one of several lines, as in a list of commands
	block              // its parts, once: the root
)

func (n *node) repeats() bool  { return n.kind == list || n.kind == word }
func (n *node) isNumber() bool { return n.kind == token && n.symbols == nil }

// isUncounted reports whether n is a list whose length no number states.
func (n *node) isUncounted() bool { return n.repeats() && n.count.a == nil }

// isRow reports whether n repeats within a line.
func (n *node) isRow() bool { return n.repeats() && n.parts[0].kind <= word }

// outer returns the nearest list or word around n, or nil.
func (n *node) outer() *node {
	for n = n.parent; n != nil && !n.repeats(); {
		n = n.parent
	}
	return n
}

// An amount is a*b*times + plus, where a and b are earlier numbers of the input, and b may be nil. If a is
// nil, the amount is just plus; as a list's count, it then means that no number states the length.
type amount struct {
	a, b        *node
	times, plus int64
}

const greatestNumber = 9e18

// of returns the amount's value, given the latest value of each node. The result is at most greatestNumber.
func (a amount) of(latest []int64) int64 {
	if a.a == nil {
		return a.plus
	}
	x, y := latest[a.a.id], a.times
	if a.b != nil {
		y *= latest[a.b.id]
	}
	if float64(x)*float64(y) > greatestNumber {
		return greatestNumber
	}
	return x*y + a.plus
}

func (a amount) uses(n *node) bool { return a.a == n || a.b == n }

// A format lists its nodes by id, which is the order in which they first occur. The root is first.
type format []*node

// isCount reports whether a token gives the length of some list.
func (f format) isCount(n *node) bool {
	return slices.ContainsFunc(f, func(other *node) bool { return other.count.uses(n) })
}

// A tree is a text, read by a format. It keeps a column for each node, with a value for each
// time that the node occurs: a token's number, a list's length, a choice's pick. So a text of
// millions of tokens stays small.
type tree struct {
	format
	columns [][]int64
}

// A cell is one place in a column.
type cell struct {
	*node
	index int
}

func (t tree) at(c cell) int64 { return t.columns[c.id][c.index] }

// with returns a tree in which change has been applied to some cells. It shares the other columns.
func (t tree) with(cells []cell, change func(int64) int64) tree {
	old := t.columns
	t.columns = slices.Clone(old)
	for _, c := range cells {
		if &t.columns[c.id][0] == &old[c.id][0] {
			t.columns[c.id] = slices.Clone(old[c.id])
		}
		t.columns[c.id][c.index] = change(old[c.id][c.index])
	}
	return t
}

func always(value int64) func(int64) int64 { return func(int64) int64 { return value } }

// A walker goes through a format in the order of the text. A source gives it the value of each
// cell.
type walker struct {
	source  source
	latest  []int64 // by id
	visits  []int   // by id: the cells so far
	items   []int64 // by id: the item that a list is at
	endLine func()
	stopped bool
}

type source func(w *walker, c cell) int64

func (f format) walk(s source, endLine func()) {
	w := &walker{
		source:  s,
		latest:  make([]int64, len(f)),
		visits:  make([]int, len(f)),
		items:   make([]int64, len(f)),
		endLine: endLine,
	}
	w.visit(f[0])
}

func (w *walker) visit(n *node) {
	if w.stopped {
		return
	}
	parts := n.parts
	rounds := int64(1)
	if n.kind != line && n.kind != block {
		w.latest[n.id] = w.source(w, cell{n, w.visits[n.id]})
		w.visits[n.id]++
	}
	switch n.kind {
	case token:
		return
	case choice:
		parts = parts[w.latest[n.id]:][:1]
	case list, word:
		rounds = w.latest[n.id]
	}
	for w.items[n.id] = 0; w.items[n.id] < rounds && !w.stopped; w.items[n.id]++ {
		for _, part := range parts {
			w.visit(part)
		}
	}
	if n.kind == line {
		w.endLine()
	}
}

// each shows every cell of t to see, in the order of the text.
func (t tree) each(see func(w *walker, c cell)) {
	t.walk(func(w *walker, c cell) int64 {
		see(w, c)
		return t.at(c)
	}, func() {})
}

// print returns the text whose values a source gives.
func (f format) print(s source) string {
	var out []byte
	inLine := false
	f.walk(func(w *walker, c cell) int64 {
		if c.kind <= word && c.parent.kind != word {
			if inLine {
				out = append(out, ' ')
			}
			inLine = true
		}
		value := s(w, c)
		if c.isNumber() {
			out = strconv.AppendInt(out, value, 10)
		} else if c.kind == token {
			out = append(out, c.symbols[value]...)
		}
		return value
	}, func() { out, inLine = append(out, '\n'), false })
	return string(out)
}

func (t tree) String() string { return t.print(func(_ *walker, c cell) int64 { return t.at(c) }) }

// An itemTest answers a question about one item of a list. It gets the list's cell, the item's index, and for
// each column the index of the item's first cell.
type itemTest[Result any] func(list cell, item int64, next []int) Result

// without returns t less the items that go.
func (t tree) without(goes itemTest[bool]) tree {
	return t.withCopies(func(list cell, item int64, next []int) int {
		if goes(list, item, next) {
			return 0
		}
		return 1
	})
}

// withCopies returns t with each item as often as copiesOf says. The number that counts a list
// follows its new length.
func (t tree) withCopies(copiesOf itemTest[int]) tree {
	kept := make([][]int64, len(t.columns))
	next := make([]int, len(t.columns))
	var copyNode func(n *node, keep bool)
	copyParts := func(parts []*node, copies int) {
		var start []int
		if copies > 1 {
			start = slices.Clone(next)
		}
		for range max(copies, 1) {
			copy(next, start)
			for _, part := range parts {
				copyNode(part, copies > 0)
			}
		}
	}
	copyNode = func(n *node, keep bool) {
		parts := n.parts
		here := cell{n, next[n.id]}
		if n.kind != line && n.kind != block {
			next[n.id]++
			if keep {
				kept[n.id] = append(kept[n.id], t.at(here))
			}
		}
		if n.kind == choice {
			parts = parts[t.at(here):][:1]
		}
		rounds := int64(1)
		length := int64(0)
		if n.repeats() {
			rounds = t.at(here)
		}
		for item := range rounds {
			copies := 0
			switch {
			case keep && n.repeats():
				copies = copiesOf(here, item, next)
			case keep:
				copies = 1
			}
			copyParts(parts, copies)
			length += int64(copies)
		}
		if keep && length != rounds {
			kept[n.id][len(kept[n.id])-1] = length
			if count := n.count; count.a != nil && count.b == nil {
				kept[count.a.id][len(kept[count.a.id])-1] = (length - count.plus) / count.times
			}
		}
	}
	copyNode(t.format[0], true)
	return tree{t.format, kept}
}
