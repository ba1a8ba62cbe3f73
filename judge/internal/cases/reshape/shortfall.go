package reshape

import (
	"fmt"
	"slices"
	"strings"
)

// A Shortfall is a size that no input brings to the limit that the validator states for it.
type Shortfall struct {
	Name           string // the validator's, or ""
	IsLength       bool   // of a word or a line
	Reached, Limit int64
}

// isShort reports whether the size is well below its limit. A size may be just below, as when it must be odd,
// or the search for it ended at a round number.
func (s Shortfall) isShort() bool { return s.Limit-s.Reached > max(1, s.Limit/20) }

// worthTelling returns the sizes that are well below their limits. A wrong format may have measured one of the
// validator's numbers in several places, and then the greatest value counts.
func worthTelling(measures []Shortfall) []Shortfall {
	return keepOnly(measures, func(s Shortfall) bool {
		goesFurther := func(other Shortfall) bool { return other.Name == s.Name && other.Reached > s.Reached }
		return s.isShort() && (s.Name == "" || !slices.ContainsFunc(measures, goesFurther))
	})
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// measureFirstLines measures the numbers of the inputs' first lines. It needs no format, so it works even
// where the guessed format is wrong.
func (g *grower) measureFirstLines(lines []string) (found []Shortfall) {
	const mostSizes = 4
	columns := mostSizes
	if slices.ContainsFunc(lines, func(line string) bool { return strings.Count(line, " ") >= mostSizes }) {
		columns = 1 // the line is a list of values, though its count may come first
	}
	for column := range columns {
		var reached, width int64
		before := ""
		for _, line := range lines {
			tokens := strings.SplitAfterN(line, " ", mostSizes)
			if column >= len(tokens) {
				continue
			}
			if value, _ := parseNumber(strings.TrimSpace(tokens[column])); value > reached {
				reached, width = value, int64(len(tokens))
				before = strings.Join(tokens[:column], "")
			}
		}
		b, isStated := g.askRange(func(v int64) string { return fmt.Sprint(before, v, "\n") })
		s := Shortfall{Name: b.name, Reached: reached, Limit: b.high}
		if b.high-reached < width { // the line's numbers may have to rise, so that only the last can reach it
			s.Reached = b.high
		}
		if isStated && reached > 0 && !b.isOpenTestCount() {
			found = append(found, s)
		}
	}
	return found
}

// measureLater measures the settings after the first line, in the grown inputs and in the earlier ones.
func (g *grower) measureLater(largest plan, earlier []string) []Shortfall {
	if found := g.measureIn(largest, g.samples); worthTelling(found) == nil { // which spares reading the large inputs
		return found
	}
	trees := slices.Clone(g.samples)
	for _, text := range earlier {
		if len(text) <= g.sampleBytes {
			continue
		}
		if t, fits := g.treeOf(text); fits {
			trees = append(trees, t)
		} else if float64(len(text)) > g.bytes(largest) { // it may well reach any of the limits
			return nil
		}
	}
	return g.measureIn(largest, trees)
}

func (g *grower) measureIn(largest plan, trees []tree) (found []Shortfall) {
	for _, n := range g.settings {
		isInFirstLine := n.kind == token && n.parent == g.format[1]
		if isInFirstLine || n.kind == list {
			continue
		}
		b, isStated := g.boundIn(largest, n)
		if length := g.fields[n.id].length; length != nil {
			b, isStated = *length, true
		}
		namesAPlace := g.roleOf(n) == scalar && !g.isConstant(n)
		s := Shortfall{Name: b.name, IsLength: n.repeats(), Reached: g.reached(n, trees), Limit: b.high}
		if isStated && !namesAPlace && !b.isOpenTestCount() {
			found = append(found, s)
		}
	}
	return found
}

// reached returns the greatest value of a setting, or the greatest length of a line of words.
func (g *grower) reached(n *node, trees []tree) (most int64) {
	for _, t := range trees {
		most = slices.Max(append(slices.Clone(t.columns[n.id]), most))
	}
	length := g.fields[n.id].length
	for _, p := range g.kept {
		value := p.values[n.id]
		if length != nil && length.isOfLine && n.parent.isUncounted() {
			value = (value+1)*p.values[n.parent.id] - 1
		}
		most = max(most, value)
	}
	return most
}

// treeOf reads a text beside the samples, so that each token keeps its type.
func (g *grower) treeOf(text string) (t tree, fits bool) {
	trees := read(g.guess, append(slices.Clip(g.docs), g.spelling.read(split(text)))...)
	if trees == nil || len(trees[0].format) != len(g.format) {
		return tree{}, false
	}
	return trees[len(g.docs)], true
}
