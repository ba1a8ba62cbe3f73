package reshape

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"sync"
)

// A column is what is known of one field of a schema. Whatever the field holds is
// treated as numbers in a range: a word's letters, or keywords, by their places in symbols.
type column struct {
	*field
	id               int
	line             *node
	seen             []cursor
	index            int      // in its line
	symbols          []string // nil for numbers
	letters          *amount  // for a word
	low, high        int64
	bound            *amount   // gives high, if that follows a count
	cells            [][]int64 // as in the seed: a row for each line, or for each word
	stopsAtNeighbour bool      // it could be raised only as far as a number beside it
	setting          bool      // the plan gives its one value
}

func (c *column) tokensAt(at cursor) []string {
	from, to := c.line.span(c.index, len(at.doc[at.at]))
	return at.doc[at.at][from:to]
}

func (c *column) isPlainNumber() bool { return c.symbols == nil && c.length == nil && !c.setting }

// learn sorts out what a column holds, from the samples alone.
func (c *column) learn(seed document) {
	var tokens []string
	for _, at := range c.seen {
		tokens = append(tokens, c.tokensAt(at)...)
	}
	distinct := sortedSet(tokens)
	isNumber := func(token string) bool { _, ok := parseNumber(token); return ok }
	isDecimal := func(token string) bool { _, err := strconv.ParseFloat(token, 64); return err == nil }
	letters, measured := c.line.lettersOf(c.index, c.seen)
	switch {
	case c.literal:
		c.symbols = distinct
	case measured:
		c.letters = &letters
	case all(distinct, isNumber):
	case all(distinct, isDecimal) && strings.Contains(strings.Join(distinct, ""), "."),
		len(distinct) <= 8 && len(tokens) >= 3*len(distinct): // keywords
		c.symbols = distinct
	default:
		letters = unstated()
		c.letters = &letters
	}
	if c.letters != nil {
		c.symbols = sortedSet(strings.Split(strings.Join(distinct, ""), ""))
	}
	c.low, c.high = greatestNumber, -greatestNumber
	var otherCells [][]int64
	for _, at := range c.seen {
		for _, row := range c.rowsAt(at) {
			c.low, c.high = min(c.low, slices.Min(row)), max(c.high, slices.Max(row))
			otherCells = append(otherCells, row)
			if sameDocument(at.doc, seed) {
				c.cells = append(c.cells, row)
			}
		}
	}
	if c.cells == nil {
		c.cells = append(otherCells, []int64{0})[:max(len(otherCells), 1)]
		c.low, c.high = min(c.low, c.cells[0][0]), max(c.high, c.cells[0][0])
	}
}

func sameDocument(a, b document) bool { return &a[0] == &b[0] }

func sortedSet[T cmp.Ordered](items []T) []T {
	items = slices.Clone(items)
	slices.Sort(items)
	return slices.Compact(items)
}

// rowsAt returns the column's values on one line. No row is empty.
func (c *column) rowsAt(at cursor) (rows [][]int64) {
	texts := [][]string{c.tokensAt(at)}
	if c.letters != nil {
		texts = nil
		for _, word := range c.tokensAt(at) {
			texts = append(texts, strings.Split(word, ""))
		}
	}
	for _, text := range texts {
		var row []int64
		for _, symbol := range text {
			value, _ := parseNumber(symbol)
			if c.symbols != nil {
				value = int64(sort.SearchStrings(c.symbols, symbol))
			}
			row = append(row, value)
		}
		if row != nil {
			rows = append(rows, row)
		}
	}
	return rows
}

// A testlib validator says, for example: violates the range [1, 2*10^9].
var statedRange = regexp.MustCompile(`range \[(\S+), (\S+?)\]`)

// askRange learns a number's range from what the validator says of a text with the number far outside it.
func (g *grower) askRange(textWith func(int64) string) (low, high int64, ok bool) {
	for _, outside := range []int64{-math.MaxInt32, -greatestNumber} {
		if match := statedRange.FindStringSubmatch(g.ask(textWith(outside)).said); match != nil {
			low, lowOK := parseRound(match[1])
			high, highOK := parseRound(match[2])
			g.statesRanges = g.statesRanges || lowOK && highOK
			return low, high, lowOK && highOK
		}
	}
	return 0, 0, false
}

func parseRound(text string) (int64, bool) {
	text = strings.NewReplacer("*10^", "e", "10^", "1e").Replace(text)
	if value, ok := parseNumber(text); ok {
		return value, true
	}
	value, err := strconv.ParseFloat(text, 64)
	return int64(max(min(value, greatestNumber), -greatestNumber)), err == nil
}

// probe widens a column of numbers to the range that the validator allows.
func (g *grower) probe(c *column, seed document) {
	seen := slices.DeleteFunc(slices.Clone(c.seen), func(at cursor) bool { return len(c.tokensAt(at)) == 0 })
	if len(seen) == 0 {
		return
	}
	doc := seen[0].doc
	if slices.ContainsFunc(seen, func(at cursor) bool { return sameDocument(at.doc, seed) }) {
		doc = seed
	}
	seen = slices.DeleteFunc(seen, func(at cursor) bool { return !sameDocument(at.doc, doc) })
	// Lowering the first and raising the last keeps a sorted list valid.
	firstAt, lastAt := seen[0], seen[len(seen)-1]
	firstCol, _ := c.line.span(c.index, len(doc[firstAt.at]))
	_, lastEnd := c.line.span(c.index, len(doc[lastAt.at]))
	first := func(v int64) string { return doc.with(number{firstAt.at, firstCol, v}).String() }
	last := func(v int64) string { return doc.with(number{lastAt.at, lastEnd - 1, v}).String() }

	low, high, stated := g.askRange(last)
	if !stated {
		low, _ = parseNumber(doc[firstAt.at][firstCol])
		high, _ = parseNumber(doc[lastAt.at][lastEnd-1])
		low = -furthestNumber(-low, func(v int64) bool { return g.ask(first(-v)).valid })
		high = furthestNumber(high, func(v int64) bool { return g.ask(last(v)).valid })
	}
	c.stopsAtNeighbour = slices.ContainsFunc(doc.numbers(span{lastAt.at, lastAt.at + 1}), func(n number) bool {
		return (n.col == lastEnd || n.col == lastEnd-2) && (high == n.value || high == n.value-1)
	})
	if !stated {
		for _, at := range seen {
			if slices.Equal(at.scope, lastAt.scope) {
				high = max(high, slices.Max(c.rowsAt(at)[0]))
			}
		}
	}
	c.low, c.high = min(c.low, low), max(c.high, high)
	for _, a := range amountsOver(c.line.scope) {
		if a.of(lastAt.value) == high && c.staysWithin(a) {
			c.bound = &a
			return
		}
	}
}

func (c *column) staysWithin(a amount) bool {
	return all(c.seen, func(at cursor) bool {
		return all(c.rowsAt(at), func(row []int64) bool { return slices.Max(row) <= a.of(at.value) })
	})
}

// furthestNumber returns the greatest allowed number, or from if any number seems to be.
func furthestNumber(from int64, allowed func(int64) bool) int64 {
	// Past 32 bits a careless validator wraps around, and would allow numbers by chance.
	const past32Bits = math.MaxInt32 + 2
	switch {
	case from < past32Bits && !allowed(past32Bits):
		return furthest(from, past32Bits-1, true, allowed)
	case allowed(greatestNumber):
		return from
	}
	return furthest(max(from, past32Bits), greatestNumber, true, allowed)
}

// Limits are mostly round, so trying those first saves most of a bisection.
var roundNumbers = sync.OnceValue(makeRoundNumbers)

// makeRoundNumbers returns three lists, each less round than the one before.
func makeRoundNumbers() (lists [3][]int64) {
	lists[0] = []int64{0, 1}
	for power := int64(1); power <= 1e17; power *= 10 {
		lists[0] = append(lists[0], 10*power, -power)
		lists[1] = append(lists[1], 10*power-1)
		for digits := int64(1); digits < 100 && digits <= greatestNumber/power; digits++ {
			lists[2-oneIf(digits < 10)] = append(lists[2-oneIf(digits < 10)], digits*power)
		}
	}
	for shift := 4; shift < 63; shift++ {
		lists[1] = append(lists[1], 1<<shift-1, 1<<shift)
	}
	for i := range lists {
		lists[i] = sortedSet(lists[i])
	}
	return lists
}

// furthest returns the greatest allowed number up to limit, given that from is allowed.
// Unless exact, a round one will do.
func furthest(from, limit int64, exact bool, allowed func(int64) bool) int64 {
	for _, numbers := range roundNumbers() {
		numbers = slices.DeleteFunc(slices.Clone(numbers), func(v int64) bool { return v <= from || v > limit })
		i := sort.Search(len(numbers), func(i int) bool { return !allowed(numbers[i]) })
		if i > 0 {
			from = numbers[i-1]
		}
		if i < len(numbers) {
			limit = numbers[i] - 1
		}
		if from >= limit || !allowed(from+1) {
			return from
		}
	}
	for exact && from < limit {
		if middle := limit - (limit-from)/2; allowed(middle) {
			from = middle
		} else {
			limit = middle - 1
		}
	}
	return from
}
