package reshape

import (
	"cmp"
	"slices"
)

// A spelling rewrites inputs that no format can describe, such as a list that wraps every ten numbers, so that
// a format can.
type spelling struct {
	read  func(document) document
	write func(text string) string // turns a rewritten text back into an input
}

var asItIs = spelling{func(doc document) document { return doc }, func(text string) string { return text }}

// spellingsFor lists the spellings that are worth a try on some samples.
func spellingsFor(docs []document) []spelling {
	spellings := []spelling{asItIs, {commandsInOrder, asItIs.write}}
	if width, ok := wrappingWidth(docs); ok {
		spellings = append(spellings, spelling{
			read:  func(doc document) document { return unwrapped(doc, width) },
			write: func(text string) string { return wrapped(split(text), width).String() },
		})
	}
	return spellings
}

// commandsInOrder sorts the commands that end an input by their kinds. Where the input gives a count for each
// kind, each kind then forms a list with its count.
func commandsInOrder(doc document) document {
	const mostKinds = 3
	var kinds []string
	start := len(doc)
	for ; start > 1 && len(doc[start-1]) > 1 && len(doc[start-1][0]) == 1; start-- {
		kinds = append(kinds, doc[start-1][0])
	}
	if len(sortedSet(kinds)) > mostKinds {
		return doc
	}
	doc = slices.Clone(doc)
	slices.SortStableFunc(doc[start:], func(a, b []string) int { return cmp.Compare(a[0], b[0]) })
	return doc
}

// wrappingWidth returns the most tokens in a line, if half of the samples have a line so full.
func wrappingWidth(docs []document) (width int, ok bool) {
	var widths []int
	for _, doc := range docs {
		widths = append(widths, len(slices.MaxFunc(doc, func(a, b []string) int { return len(a) - len(b) })))
	}
	slices.Sort(widths)
	width = widths[len(widths)-1]
	return width, width > widestRecord && widths[len(widths)/2] == width
}

// unwrapped joins each full line to the next.
func unwrapped(doc document, width int) (joined document) {
	for i, line := range doc {
		if i > 0 && len(doc[i-1]) == width {
			joined[len(joined)-1] = slices.Concat(joined[len(joined)-1], line)
		} else {
			joined = append(joined, line)
		}
	}
	return joined
}

func wrapped(doc document, width int) (broken document) {
	for _, line := range doc {
		for ; len(line) > width; line = line[width:] {
			broken = append(broken, line[:width])
		}
		broken = append(broken, line)
	}
	return broken
}
