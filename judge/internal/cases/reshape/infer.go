package reshape

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// A guess is the start of a format, and how far that start reads in each document. A simpler guess has a lower
// cost, and is followed up first.
type guess struct {
	nodes   []*node
	scope   []*node
	cursors []cursor
	cost    int
}

// A step is a node that may come next, and what it costs.
type step struct {
	nodes []*node
	cost  int
}

const (
	mostGuesses    = 300 // to follow up for a whole format
	mostBodies     = 40  // to follow up for the body of a list of several lines
	mostTestBodies = 150 // the same for a list of tests, where there are several texts to go by
	widestRecord   = 8   // a longer line must be an array
	unstatedCost   = 4
	costMargin     = 6 // a format that costs this much more than the best is dropped
)

type inference struct {
	ctx       context.Context
	linesLeft int // how many more lines may be read, which bounds the work on a long text
}

// anyText is the format that fits every text: some lines of some tokens.
var anyText = []*node{{kind: list, parts: []*node{{kind: line, parts: []*node{row(amount{})}}}}}

// infer returns the simplest formats that fit all the documents.
func infer(ctx context.Context, mostFormats int, docs ...document) (found [][]*node) {
	var start guess
	for _, doc := range docs {
		start.cursors = append(start.cursors, cursor{doc: doc})
	}
	in := &inference{ctx: ctx, linesLeft: 3e7}
	mostCost := math.MaxInt
	in.explore(start, mostGuesses, true, func(g guess) bool {
		if g.cost > mostCost {
			return false
		}
		if all(g.cursors, func(c cursor) bool { return c.linesLeft() == 0 }) {
			found = append(found, g.nodes)
			mostCost = min(mostCost, g.cost+costMargin)
		}
		return len(found) < mostFormats
	})
	return found
}

// explore visits up to limit guesses that continue start, the cheapest first. A step is checked against the
// texts only when its turn comes, since a check may be slow.
func (in *inference) explore(start guess, limit int, outermost bool, visit func(guess) bool) {
	type option struct {
		from *guess
		step
	}
	const mostCost = 60
	var options [mostCost][]option // by their cost
	pursue := func(g guess) (goOn bool) {
		limit--
		if !visit(g) || limit == 0 {
			return false
		}
		for _, s := range in.steps(g, outermost) {
			if cost := g.cost + s.cost; cost < mostCost {
				options[cost] = append(options[cost], option{&g, s})
			}
		}
		return true
	}
	if !pursue(start) {
		return
	}
	for cost := range mostCost {
		for _, l := range options[cost] { // every step costs something, so nothing is added to this list meanwhile
			if g, fits := in.take(*l.from, l.step); in.ctx.Err() != nil || fits && !pursue(g) {
				return
			}
		}
	}
}

func (in *inference) steps(g guess, outermost bool) []step {
	steps := slices.Concat(lineSteps(g.cursors, g.scope, false), listSteps(g, outermost))
	// The search for lists of several lines is slow. With only one text to go by, it is made only at the start
	// of the format.
	followsCount := len(g.nodes) <= 4 && len(g.nodes) > 0 && g.nodes[len(g.nodes)-1].kind == line
	hasEvidence := len(g.nodes) == 1 || len(g.cursors) > 1
	if outermost && (len(g.nodes) == 0 || followsCount && hasEvidence) {
		steps = append(steps, in.groupSteps(g)...)
	}
	return steps
}

func (in *inference) take(g guess, s step) (next guess, ok bool) {
	next = guess{nodes: slices.Concat(g.nodes, s.nodes), scope: g.scope, cost: g.cost + s.cost}
	if last := s.nodes[len(s.nodes)-1]; last.declares {
		next.scope = last.scope
	}
	moved := false
	for _, c := range g.cursors {
		if in.linesLeft < 0 {
			return next, false
		}
		end, ok := follow(s.nodes, c, nil)
		in.linesLeft -= 100 + end.at - c.at // so that many short reads count too
		if !ok {
			return next, false
		}
		moved = moved || end.at > c.at
		next.cursors = append(next.cursors, end)
	}
	return next, moved
}

// amountsOver lists what the latest tokens of a scope may count, the likeliest first.
func amountsOver(scope []*node) (amounts []amount) {
	if len(scope) > widestRecord {
		scope = slices.Concat(scope[:widestRecord/2], scope[len(scope)-widestRecord/2:])
	}
	forms := []amount{{times: 1}, {times: 1, plus: -1}, {times: 1, plus: 1}, {times: 2}, {times: 1, plus: -2}}
	amounts = make([]amount, 0, len(scope)*(len(forms)+len(scope)))
	for _, form := range forms {
		for _, form.a = range scope {
			amounts = append(amounts, form)
		}
	}
	for i, a := range scope {
		for _, b := range scope[i:] {
			amounts = append(amounts, amount{a: a, b: b, times: 1})
		}
	}
	return amounts
}

// costOf returns a higher cost for an amount that is unusual, or that is below 2 in all the texts.
func costOf(a amount, cursors []cursor) (cost int) {
	if a.b != nil || a.times != 1 || a.plus != 0 {
		cost += 2
	}
	if all(cursors, func(c cursor) bool { return c.count(a) < 2 }) {
		cost += 2
	}
	return cost
}

// lineSteps guesses the form of the line at the cursors.
func lineSteps(cursors []cursor, scope []*node, listed bool) (steps []step) {
	if len(cursors) == 0 || !all(cursors, func(c cursor) bool { return c.linesLeft() > 0 }) {
		return nil
	}
	first := cursors[0].doc[cursors[0].at]
	least, most := len(first), len(first)
	for _, c := range cursors {
		least, most = min(least, len(c.doc[c.at])), max(most, len(c.doc[c.at]))
	}
	if least == most && most <= widestRecord {
		steps = append(steps, step{[]*node{newLine(scope, most, !listed)}, 1 + most})
	}
	for head := 0; head <= min(least, 3); head++ {
		steps = append(steps, countedRowSteps(cursors, newLine(scope, head, true))...)
	}
	if most > 2 || least < most {
		l := newLine(scope, 0, true).ending(row(amount{}))
		endsAlike := func(c cursor) bool { return c.doc[c.at][len(c.doc[c.at])-1] == first[len(first)-1] }
		if least > 0 && isSentinel(first[len(first)-1:]) && all(cursors, endsAlike) {
			steps = append(steps, step{[]*node{l.ending(&node{fixed: true})}, 2 + unstatedCost})
		}
		cost := 2 + unstatedCost
		if listed && least < most { // lines of any width fit any text, which tells nothing
			cost += costMargin
		}
		steps = append(steps, step{[]*node{l}, cost})
	}
	return steps
}

// countedRowSteps guesses that a line goes on with a row, which a number in its scope counts.
func countedRowSteps(cursors []cursor, l *node) (steps []step) {
	head := len(l.parts)
	amounts := amountsOver(l.scope)
	var declared []cursor
	for i := 0; i < len(cursors) && len(amounts) > 0; i++ { // the first line mostly rules them all out
		c := cursors[i].declaring(head)
		declared = append(declared, c)
		amounts = slices.DeleteFunc(amounts, func(a amount) bool { return c.count(a) != int64(len(c.doc[c.at])-head) })
	}
	for _, a := range amounts {
		cost := 2 + head + costOf(a, declared)
		isAsInFirst := func(c cursor) bool { return c.count(a) == declared[0].count(a) }
		if slices.Contains(l.parts, a.a) && len(declared) > 2 && all(declared, isAsInFirst) {
			cost += 2 // a line's own count that never differs is more likely the number of a command
		}
		steps = append(steps, step{[]*node{l.ending(row(a))}, cost})
	}
	return steps
}

func newLine(scope []*node, width int, declares bool) *node {
	l := &node{kind: line, scope: scope, declares: declares}
	for i := range width {
		l.parts = append(l.parts, &node{id: len(scope) + i})
	}
	if declares {
		l.scope = slices.Concat(scope, l.parts)
	}
	return l
}

func row(count amount) *node { return &node{kind: list, count: count, parts: []*node{{}}} }

func (n *node) ending(last *node) *node {
	longer := *n
	longer.parts = append(slices.Clip(n.parts), last)
	return &longer
}

// isSentinel says whether some tokens look like the mark that ends a list.
func isSentinel(tokens []string) bool {
	return all(tokens, func(token string) bool {
		value, isNumber := parseNumber(token)
		return !isNumber || value <= 0
	})
}

// counts returns the lists that may come next, each with its count but as yet with no parts.
func counts(g guess, outermost bool) (repeats []step) {
	for _, a := range amountsOver(g.scope) {
		fits := func(c cursor) bool { return 0 <= c.count(a) && c.count(a) <= int64(c.linesLeft()) }
		if all(g.cursors, fits) {
			counted := []*node{{kind: list, count: a}}
			repeats = append(repeats, step{counted, 1 + costOf(a, g.cursors)})
		}
	}
	if !outermost {
		return repeats
	}
	doc := g.cursors[0].doc
	last := doc[len(doc)-1]
	endsAlike := func(c cursor) bool { return slices.Equal(c.doc[len(c.doc)-1], last) }
	if isSentinel(last) && all(g.cursors, endsAlike) {
		sentinel := newLine(nil, len(last), false)
		for _, f := range sentinel.parts {
			f.fixed = true
		}
		repeats = append(repeats, step{[]*node{{kind: list, leave: 1}, sentinel}, unstatedCost})
	}
	return append(repeats, step{[]*node{{kind: list}}, 1 + unstatedCost})
}

func (s step) repeating(body step) step {
	repeat := *s.nodes[0]
	repeat.parts = body.nodes
	return step{slices.Concat([]*node{&repeat}, s.nodes[1:]), s.cost + body.cost}
}

// listSteps guesses lists of one line.
func listSteps(g guess, outermost bool) (steps []step) {
	for _, repeat := range counts(g, outermost) {
		const enough = 200 // lines of each text to guess from
		var lines []cursor
		for _, c := range g.cursors {
			rounds := c.linesLeft() - repeat.nodes[0].leave
			if count := repeat.nodes[0].count; count.a != nil {
				rounds = int(c.count(count))
			}
			for i := range min(rounds, enough) {
				lines = append(lines, cursor{c.doc, c.at + i*max(rounds/enough, 1), c.scope})
			}
		}
		for _, body := range slices.Concat(lineSteps(lines, g.scope, true), choiceSteps(lines, g.scope)) {
			steps = append(steps, repeat.repeating(body))
		}
	}
	return steps
}

// choiceSteps guesses that lines are commands, each form known by its first token and its width.
func choiceSteps(lines []cursor, scope []*node) []step {
	const mostForms = 12
	// Lines with keywords cost less than plain lines, since each command may have its own ranges.
	const byWidths, byKeywords = 5, 2
	commands := &node{kind: choice}
	cost := 0
	for _, c := range lines {
		tokens := c.doc[c.at]
		if slices.ContainsFunc(commands.parts, func(line *node) bool { return line.takes(tokens) }) {
			continue
		}
		if len(commands.parts) == mostForms || len(tokens) == 0 || len(tokens) > widestRecord {
			return nil
		}
		l := newLine(scope, len(tokens), false)
		l.keyword = tokens[0]
		l.parts[0].fixed = true
		commands.parts = append(commands.parts, l)
		if !isNumber(tokens[0]) && len(tokens) > 1 {
			cost = byKeywords
		} else if len(tokens) != len(commands.parts[0].parts) {
			cost = cmp.Or(cost, byWidths)
		}
	}
	if cost == 0 {
		return nil
	}
	return []step{{[]*node{commands}, cost}}
}

// groupSteps guesses lists whose items have several lines, such as tests, from the first item in each text.
func (in *inference) groupSteps(g guess) (steps []step) {
	repeats := counts(g, true)
	start := guess{scope: g.scope}
	for _, c := range g.cursors {
		if c.linesLeft() > 1 {
			start.cursors = append(start.cursors, c)
		}
	}
	bodies := mostBodies
	if mayCountTests := len(g.nodes) == 1 && len(g.scope) == 1; mayCountTests && len(g.cursors) > 1 {
		bodies = mostTestBodies
	}
	in.explore(start, bodies, false, func(body guess) bool {
		for _, repeat := range repeats {
			count := repeat.nodes[0].count
			if len(body.nodes) > 1 && count.b == nil && count.times <= 1 { // 0 if nothing counts them
				steps = append(steps, repeat.repeating(step{body.nodes, body.cost}))
			}
		}
		return true
	})
	return steps
}
