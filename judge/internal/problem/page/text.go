package page

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Copied text has no mark for where a sample ends. An input ends at its output's heading. An output
// ends at the next heading too, but an explanation may come before that.

var (
	sampleHeading = regexp.MustCompile(`^예제 (입|출)력 (\d{1,4})\s*(복사)?\s*$`)
	laterHeading  = regexp.MustCompile(`^(힌트|노트|출처|알고리즘 분류|비슷한 문제|시간 제한|메모리 제한|첨부|` +
		`채점 및 기타 정보|제출할 수 [있없]는 언어|링크|메모)\s*$`)
	// pageFoot matches two lines of the page's foot, since the first alone may be a sample's text.
	pageFoot = regexp.MustCompile(`(?m)^Baekjoon Online Judge\s*\n\s*소개\s*$`)
)

var errReformatted = errors.New("the samples are not as the browser copies them; " + copyAll)

func samplesInText(shown string) (samples []Sample, unclear []int, _ error) {
	halves, isClosed := splitSamples(shown)
	if !isClosed && len(halves) > 0 {
		return nil, nil, errCutOff
	}
	if err := checkOrder(halves); err != nil || len(halves) == 0 {
		return nil, nil, err
	}
	layout := layoutOf(shown, dropMargins(halves))
	if isReformatted(halves) {
		return nil, nil, errReformatted
	}
	mayLackLine := layout.hasMargins && mayEndInEmptyLine(shown, halves)
	for i := 0; i < len(halves); i += 2 {
		input, under := halves[i].text, halves[i+1].text
		output, isClear := layout.outputIn(under)
		s := Sample{Number: i/2 + 1, Input: input, Output: withOneLineEnd(output)}
		s.WasExplained = s.Output != withOneLineEnd(under)
		if isClear && !mayLackLine {
			samples = append(samples, s)
		} else {
			unclear = append(unclear, s.Number)
		}
	}
	return samples, unclear, nil
}

// splitSamples returns what stands under each heading, and whether another heading ends the last.
func splitSamples(shown string) (halves []half, isClosed bool) {
	if foot := pageFoot.FindStringIndex(shown); foot != nil {
		shown, isClosed = shown[:foot[0]], true
	}
	var under [][]string // the lines of each half
	for _, line := range strings.SplitAfter(shown, "\n") {
		if match := sampleHeading.FindStringSubmatch(line); match != nil {
			number, _ := strconv.Atoi(match[2]) // it has four digits at most
			halves = append(halves, half{isInput: match[1] == "입", number: number})
			under = append(under, nil)
		} else if len(halves) > 0 {
			under[len(under)-1] = append(under[len(under)-1], line)
		}
	}
	if last := len(under) - 1; last >= 0 {
		if end := slices.IndexFunc(under[last], laterHeading.MatchString); end >= 0 {
			under[last], isClosed = under[last][:end], true
		}
	}
	for i, lines := range under {
		halves[i].text = strings.TrimPrefix(strings.Join(lines, ""), "복사\n") // a button
	}
	return halves, isClosed
}

// dropMargins takes out the empty line that Firefox puts above every half, and below every input.
// The empty line below an output stays, as it shows whether an explanation follows.
func dropMargins(halves []half) (hadMargins bool) {
	if slices.ContainsFunc(halves, func(h half) bool { return !strings.HasPrefix(h.text, "\n") }) {
		return false
	}
	for i, h := range halves {
		halves[i].text = h.text[1:]
		if h.isInput && strings.HasSuffix(h.text, "\n\n") {
			halves[i].text = h.text[1 : len(h.text)-1]
		}
	}
	return true
}

// mayEndInEmptyLine reports whether the statement speaks of an empty line that no input shows.
// Firefox copies an input that ends in one just as an input that does not.
func mayEndInEmptyLine(shown string, halves []half) bool {
	showsOne := func(h half) bool { return h.isInput && strings.Contains(h.text, "\n\n") }
	return emptyLines.MatchString(inputSection(shown)) && !slices.ContainsFunc(halves, showsOne)
}

// isReformatted reports whether an editor has changed the samples: by Markdown's fences, by indenting every
// line, or by one space before each sample.
func isReformatted(halves []half) bool {
	areAllIndented := slices.ContainsFunc(halves, func(h half) bool { return strings.TrimSpace(h.text) != "" })
	haveOneSpace := true
	for _, h := range halves {
		if strings.HasPrefix(h.text, "```") || strings.HasPrefix(h.text, "~~~\n") {
			return true
		}
		areAllIndented = areAllIndented && !unindented.MatchString(h.text)
		haveOneSpace = haveOneSpace && strings.HasPrefix(h.text, " ") && !strings.HasPrefix(h.text, "  ")
	}
	return areAllIndented || haveOneSpace
}

var unindented = regexp.MustCompile(`(?m)^\S`)
