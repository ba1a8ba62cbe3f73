package page

import (
	"regexp"
	"slices"
	"strings"
)

// An explanation may follow a sample's output, and copied text has no mark for where it begins.
// The empty lines give a clue, in another way for each browser:
//
//	Chromium       Firefox
//	output         output
//	a paragraph
//	               a paragraph
//	next heading   next heading
//
// With no explanation, Chromium has no empty line before the next heading, and Firefox has one.

var (
	// foreignWord matches a letter of a script that statements use, and outputs hardly ever do.
	foreignWord = regexp.MustCompile(`[\p{Hangul}\p{Han}\p{Hiragana}\p{Katakana}\p{Cyrillic}]`)
	foreignEnd  = regexp.MustCompile(`(?m)다[.:]|다$|[。．]|\p{Cyrillic}\.`)
	// latinProse matches several words of lower-case letters.
	latinProse = regexp.MustCompile(`(\b[a-z]{2,}\b.*){3}`)
	numbers    = regexp.MustCompile(`^[-\d. ]*\d[. ]*$`)

	manyLines = regexp.MustCompile(`(?i)둘째|두 ?번째|다음 줄|다음에|각|마다|하나씩|한 줄씩|줄에 걸|개의 줄|순으로|순서대로|` +
		`\b(each|every|second|next|lines|followed|then)\b`)
	emptyLines = regexp.MustCompile(`(?i)빈 ?(줄|문자열|라인)|\b(blank|empty) (line|string)`)
)

// A layout is what the whole page shows of how to read an output.
type layout struct {
	hasMargins      bool // every sample has an empty line around it, as from Firefox
	wantsManyLines  bool // the statement speaks of more than one line of output
	wantsEmptyLines bool // it speaks of empty lines in the output
}

func layoutOf(shown string, hasMargins bool) layout {
	wanted := outputSection(shown)
	return layout{
		hasMargins:      hasMargins,
		wantsManyLines:  wanted == "" || manyLines.MatchString(wanted),
		wantsEmptyLines: emptyLines.MatchString(wanted),
	}
}

// outputIn returns the output that some text begins with, if it is clear where that ends.
func (l layout) outputIn(under string) (output string, isClear bool) {
	switch {
	case strings.Trim(under, "\n") == "":
		return "", true
	case l.hasMargins:
		return l.firstParagraphs(under)
	}
	return l.firstLines(under)
}

// firstParagraphs is outputIn for text with margins, where an explanation begins after an empty line.
func (l layout) firstParagraphs(under string) (output string, isClear bool) {
	whole := strings.TrimRight(under, "\n")
	paragraphs := strings.Split(whole, "\n\n")
	endsInParagraph := !strings.HasSuffix(under, "\n\n") // and not in an output, a list or a table
	if len(paragraphs) == 1 {
		return whole, !endsInParagraph
	}
	first, second := paragraphs[0], paragraphs[1]
	isExplanation := func(kind *regexp.Regexp) bool { return kind.MatchString(second) && !kind.MatchString(first) }
	switch {
	case isExplanation(foreignEnd), endsInParagraph && (len(paragraphs) == 2 || isExplanation(latinProse)):
		return first, true
	case endsInParagraph, foreignWord.MatchString(whole):
		return "", false
	}
	return whole, l.wantsEmptyLines && !l.mayEndEarlier(strings.Split(whole, "\n"), false)
}

// firstLines is outputIn for text where an explanation begins right under the output.
func (l layout) firstLines(under string) (output string, isClear bool) {
	lines := strings.Split(strings.TrimRight(under, "\n"), "\n")
	if len(lines) == 1 {
		return lines[0], true
	}
	end := slices.IndexFunc(lines, foreignWord.MatchString)
	switch {
	case end < 0: // an empty line at the end is that of a paragraph, or of an output that has one
		return under, !strings.HasSuffix(under, "\n\n") && !l.mayEndEarlier(lines, false)
	case end == 0, !foreignEnd.MatchString(under):
		return "", false // those lines may be output
	}
	kept := lines[:end]
	if strings.Join(kept[1:], "") == "" { // the output has one line, and a picture may follow
		return kept[0], true
	}
	return strings.Join(kept, "\n"), !slices.Contains(kept, "") && !l.mayEndEarlier(kept, true)
}

// mayEndEarlier reports whether some lines change in kind part of the way through. They do where an output
// runs into an explanation that is in English, or is only a list.
func (l layout) mayEndEarlier(lines []string, isExplained bool) bool {
	if !latinProse.MatchString(lines[0]) && slices.ContainsFunc(lines, latinProse.MatchString) {
		return true
	}
	leavesNumbers := numbers.MatchString(lines[0]) && !numbers.MatchString(lines[len(lines)-1])
	return leavesNumbers && (isExplained || !l.wantsManyLines)
}
