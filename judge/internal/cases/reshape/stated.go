package reshape

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// A testlib validator says why it refuses a text, as in
//
//	Integer parameter [name=N] equals to 0, violates the range [1, 2*10^9]
//	Line [name=S] equals to "?", doesn't correspond to pattern "[a-z ]{1,1000}"
var (
	statedRange  = regexp.MustCompile(`range \[(\S+), (\S+?)\]`)
	statedLength = regexp.MustCompile(`(Line|Token) .* to pattern "\[[^\]]*\]\{(\d+), ?(\d+)\}"`)
	statedName   = regexp.MustCompile(`\[name=([^\]]{1,30})\]`)
	namesTests   = regexp.MustCompile(`(?i)^(t|tc|\w*(test|case)\w*)$`)
)

// A bound is the range that the validator states for a number, or for a word's length.
type bound struct {
	name      string // the validator's, if it gives one
	low, high int64
	isOfLine  bool // it is the length of the word's whole line
}

func nameIn(said string) string {
	if match := statedName.FindStringSubmatch(said); match != nil {
		return match[1]
	}
	return ""
}

// isOpenTestCount reports whether a bound is the collection's way to say that any number of tests may come.
func (b bound) isOpenTestCount() bool {
	return b.high == noBoundOnTests && namesTests.MatchString(b.name)
}

// askRange learns a number's range from what the validator says of a text with the number far
// outside it.
func (g *grower) askRange(textWith func(int64) string) (b bound, isStated bool) {
	for _, outside := range []int64{-math.MaxInt32, -greatestNumber} {
		said := g.ask(textWith(outside)).said
		if match := statedRange.FindStringSubmatch(said); match != nil {
			low, lowOK := parseRound(match[1])
			high, highOK := parseRound(match[2])
			g.statesRanges = g.statesRanges || lowOK && highOK
			return bound{name: nameIn(said), low: low, high: high}, lowOK && highOK
		}
	}
	return bound{}, false
}

// askLength learns how long a word may be, from what the validator says of a letter that no
// alphabet has. It returns the zero value if that is not stated.
func (g *grower) askLength(sample tree, word cell) (b bound) {
	upToWord := sample.print(func(w *walker, c cell) int64 {
		w.stopped = c == word
		return sample.at(c)
	})
	said := g.ask(strings.TrimSuffix(upToWord, "\n") + "\x7f\n").said
	if match := statedLength.FindStringSubmatch(said); match != nil {
		b = bound{name: nameIn(said), isOfLine: match[1] == "Line"}
		b.low, _ = parseNumber(match[2])
		b.high, _ = parseNumber(match[3])
	}
	return b
}

// learnLength records the length that the validator states for a word, if that is the same in several samples.
func (g *grower) learnLength(m *model, word *node) {
	var bounds []bound
	for _, sample := range spread(m.samples, word) {
		bounds = append(bounds, g.askLength(sample, cell{word, 0}))
		if len(bounds) == 1 && len(sample.columns[word.id]) > 1 {
			m.isMuddled = m.isMuddled || g.askLength(sample, cell{word, 1}).high != bounds[0].high
		}
	}
	if bounds != nil && all(bounds, func(b bound) bool { return b == bounds[0] && b.high > 0 }) {
		m.fields[word.id].length = &bounds[0]
	}
}

// parseRound reads a bound as testlib prints it, such as 2*10^9.
func parseRound(text string) (int64, bool) {
	text = strings.NewReplacer("*10^", "e", "10^", "1e").Replace(text)
	if value, ok := parseNumber(text); ok {
		return value, true
	}
	value, err := strconv.ParseFloat(text, 64)
	return int64(max(min(value, greatestNumber), -greatestNumber)), err == nil
}

// boundIn returns a setting's range, which may follow from the settings before it.
func (g *grower) boundIn(p plan, n *node) (b bound, isStated bool) {
	if n.repeats() {
		return g.lengthBound(p, n)
	}
	const cheapBytes = 16 << 10
	bytes := g.bytes(p)
	if bytes > cheapBytes && g.isConstant(n) {
		return g.bounds[n][0], true
	}
	if bytes > cheapBytes && !g.statesRanges || bytes > MaxBytes {
		return bound{}, false
	}
	b, isStated = g.askRange(func(v int64) string { return g.writeUpTo(p, n, v) })
	g.bounds[n] = append(g.bounds[n], b)
	return b, isStated
}

// isConstant reports whether a number has had the same range in every plan so far. Those include
// the template's, the trial's and the smallest.
func (g *grower) isConstant(n *node) bool {
	seen := g.bounds[n]
	return g.smallest.values != nil && len(seen) > 0 && seen[0] != bound{} &&
		all(seen, func(b bound) bool { return b == seen[0] })
}

// lengthBound returns the bound on a word's length, or on the number of words in a line. Where the validator
// states the length of the whole line, the two must share that length.
func (g *grower) lengthBound(p plan, n *node) (b bound, isStated bool) {
	letters, words := n, n.parent
	if n.kind == list {
		letters, words = n.parts[0], n
	}
	length := g.fields[letters.id].length
	switch {
	case length == nil:
		return bound{}, false
	case !length.isOfLine || len(words.parts) == 1 && words.kind == line:
		return *length, n == letters
	case !words.isUncounted():
		return bound{}, false
	}
	b = *length
	b.low = 1
	if n == words {
		b.high = (length.high + 1) / (p.values[letters.id] + 1)
	} else {
		b.high = (length.high+1)/max(p.values[words.id], 1) - 1
	}
	return b, true
}
