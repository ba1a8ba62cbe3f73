package reshape

import (
	"context"
	"math"
	"slices"
)

// A guess is the start of a schema, and how far it reads each document. The
// simplest guess costs least, and is followed up first.
type guess struct {
	schema  schema
	scope   []*field
	cursors []cursor
	cost    int
}

// A step is a node that may come next, and what it costs.
type step struct {
	nodes schema
	cost  int
}

const (
	mostGuesses  = 300 // to follow up, for the whole schema
	mostBodies   = 40  // and for the body of a repeat
	widestRecord = 8   // a longer line must be an array
	unstatedCost = 4
	costMargin   = 6 // a schema that costs so much more than the best is no rival
)

type inference struct {
	ctx       context.Context
	linesLeft int // to read, which bounds the work on a long text
}

// infer returns the simplest schemas that fit all the documents.
func infer(ctx context.Context, mostSchemas int, docs ...document) (found []schema) {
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
			found, mostCost = append(found, g.schema), min(mostCost, g.cost+costMargin)
		}
		return len(found) < mostSchemas
	})
	return found
}

// explore visits up to limit guesses that go on from start, the cheapest first. A step
// is checked against the texts only when its turn comes, since that may be slow.
func (in *inference) explore(start guess, limit int, outermost bool, visit func(guess) bool) {
	type lead struct {
		from *guess
		step
	}
	const mostCost = 60
	var leads [mostCost][]lead // by their cost
	follow := func(g guess) (goOn bool) {
		limit--
		if !visit(g) || limit == 0 {
			return false
		}
		for _, s := range in.steps(g, outermost) {
			if cost := g.cost + s.cost; cost < mostCost {
				leads[cost] = append(leads[cost], lead{&g, s})
			}
		}
		return true
	}
	if !follow(start) {
		return
	}
	for cost := range mostCost {
		for _, l := range leads[cost] { // every step costs something, so this list is whole
			if g, fits := in.take(*l.from, l.step); in.ctx.Err() != nil || fits && !follow(g) {
				return
			}
		}
	}
}

func (in *inference) steps(g guess, outermost bool) []step {
	steps := slices.Concat(lineSteps(g.cursors, g.scope, false), listSteps(g, outermost))
	isHead := len(g.schema) <= 1 || len(g.schema) == 2 && len(g.cursors) > 1
	if outermost && isHead && all(g.schema, func(n *node) bool { return n.body == nil }) {
		steps = append(steps, in.groupSteps(g)...)
	}
	return steps
}

func (in *inference) take(g guess, s step) (next guess, ok bool) {
	next = guess{schema: slices.Concat(g.schema, s.nodes), scope: g.scope, cost: g.cost + s.cost}
	if last := s.nodes[len(s.nodes)-1]; last.declares {
		next.scope = last.scope
	}
	moved := false
	for _, c := range g.cursors {
		if in.linesLeft < 0 {
			return next, false
		}
		end, ok := s.nodes.read(c, nil)
		in.linesLeft -= 100 + end.at - c.at // even a short look has its price
		if !ok {
			return next, false
		}
		moved = moved || end.at > c.at
		next.cursors = append(next.cursors, end)
	}
	return next, moved
}

// amountsOver lists what the latest fields of a scope may count, the likeliest first.
func amountsOver(scope []*field) (amounts []amount) {
	if len(scope) > widestRecord {
		scope = slices.Concat(scope[:widestRecord/2], scope[len(scope)-widestRecord/2:])
	}
	for _, form := range []amount{{times: 1}, {times: 1, plus: -1}, {times: 1, plus: 1}, {times: 2}} {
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

// costOf is higher for an amount that is unusual, or that the texts hardly bear out.
func costOf(a amount, cursors []cursor) (cost int) {
	if !a.isStated() {
		return unstatedCost
	}
	if a.b != nil || a.times != 1 || a.plus != 0 {
		cost += 2
	}
	if all(cursors, func(c cursor) bool { return a.of(c.value) < 2 }) {
		cost += 2
	}
	return cost
}

// lineSteps guesses the form of the line at the cursors.
func lineSteps(cursors []cursor, scope []*field, listed bool) (steps []step) {
	if len(cursors) == 0 || !all(cursors, func(c cursor) bool { return c.linesLeft() > 0 }) {
		return nil
	}
	first := cursors[0].doc[cursors[0].at]
	least, most := len(first), len(first)
	for _, c := range cursors {
		least, most = min(least, len(c.doc[c.at])), max(most, len(c.doc[c.at]))
	}
	if least == most && most <= widestRecord {
		steps = append(steps, step{schema{newLine(scope, most, !listed, listed)}, 1 + most})
	}
	for head := 0; head <= min(least, 3); head++ {
		line := newLine(scope, head, true, listed)
		declared := make([]cursor, len(cursors))
		for i, c := range cursors {
			declared[i] = c.declaring(head)
		}
		for _, a := range amountsOver(line.scope) {
			if all(declared, func(c cursor) bool { return a.of(c.value) == int64(len(c.doc[c.at])-head) }) {
				steps = append(steps, step{schema{line.ending(&field{length: &a})}, 2 + head + costOf(a, declared)})
			}
		}
	}
	if most > 2 || least < most {
		length := unstated()
		line := newLine(scope, 0, true, listed).ending(&field{length: &length})
		if least > 0 && all(cursors, func(c cursor) bool { return isSentinel(c.doc[c.at][len(c.doc[c.at])-1:]) }) {
			steps = append(steps, step{schema{line.ending(&field{literal: true})}, 2 + unstatedCost})
		}
		steps = append(steps, step{schema{line}, 2 + unstatedCost})
	}
	return steps
}

func newLine(scope []*field, width int, declares, listed bool) *node {
	line := &node{scope: scope, declares: declares, listed: listed}
	for i := range width {
		line.fields = append(line.fields, &field{slot: len(scope) + i})
	}
	if declares {
		line.scope = slices.Concat(scope, line.fields)
	}
	return line
}

func (n *node) ending(last *field) *node {
	longer := *n
	longer.fields = append(slices.Clip(n.fields), last)
	return &longer
}

// isSentinel says whether some tokens look like the mark that ends a list.
func isSentinel(tokens []string) bool {
	return all(tokens, func(token string) bool {
		value, isNumber := parseNumber(token)
		return !isNumber || value <= 0
	})
}

// counts lists the repeats, as yet with no body, that may come next.
func counts(g guess, outermost bool) (repeats []step) {
	for _, a := range amountsOver(g.scope) {
		if all(g.cursors, func(c cursor) bool { return 0 <= a.of(c.value) && a.of(c.value) <= int64(c.linesLeft()) }) {
			repeats = append(repeats, step{schema{{count: a}}, 1 + costOf(a, g.cursors)})
		}
	}
	if !outermost {
		return repeats
	}
	doc := g.cursors[0].doc
	last := doc[len(doc)-1]
	if isSentinel(last) && all(g.cursors, func(c cursor) bool { return slices.Equal(c.doc[len(c.doc)-1], last) }) {
		sentinel := newLine(nil, len(last), false, false)
		for _, f := range sentinel.fields {
			f.literal = true
		}
		repeats = append(repeats, step{schema{{count: unstated(), leave: 1}, sentinel}, unstatedCost})
	}
	return append(repeats, step{schema{{count: unstated()}}, 1 + unstatedCost})
}

func (s step) repeating(body step) step {
	repeat := *s.nodes[0]
	repeat.body = body.nodes
	return step{slices.Concat(schema{&repeat}, s.nodes[1:]), s.cost + body.cost}
}

// listSteps guesses repeats of one line.
func listSteps(g guess, outermost bool) (steps []step) {
	for _, repeat := range counts(g, outermost) {
		const enough = 200 // lines of each text to guess from
		var lines []cursor
		for _, c := range g.cursors {
			rounds := c.linesLeft() - repeat.nodes[0].leave
			if count := repeat.nodes[0].count; count.isStated() {
				rounds = int(count.of(c.value))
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
func choiceSteps(lines []cursor, scope []*field) []step {
	const mostForms = 12
	choice, looksLikeCommands := new(node), false
	for _, c := range lines {
		tokens := c.doc[c.at]
		if slices.ContainsFunc(choice.choices, func(line *node) bool { return line.takes(tokens) }) {
			continue
		}
		if len(choice.choices) == mostForms || len(tokens) == 0 || len(tokens) > widestRecord {
			return nil
		}
		line := newLine(scope, len(tokens), false, true)
		line.keyword, line.fields[0].literal = tokens[0], true
		choice.choices = append(choice.choices, line)
		_, isNumber := parseNumber(tokens[0])
		looksLikeCommands = looksLikeCommands || len(tokens) != len(choice.choices[0].fields) || !isNumber && len(tokens) > 1
	}
	if !looksLikeCommands {
		return nil
	}
	return []step{{schema{choice}, 5}}
}

// groupSteps guesses repeats of several lines, such as tests, from the first round of each text.
func (in *inference) groupSteps(g guess) (steps []step) {
	repeats := counts(g, true)
	start := guess{scope: g.scope}
	for _, c := range g.cursors {
		if c.linesLeft() > 1 {
			start.cursors = append(start.cursors, c)
		}
	}
	in.explore(start, mostBodies, false, func(body guess) bool {
		for _, repeat := range repeats {
			if count := repeat.nodes[0].count; len(body.schema) > 1 && count.b == nil && count.times == 1 {
				steps = append(steps, repeat.repeating(step{body.schema, body.cost}))
			}
		}
		return true
	})
	return steps
}
