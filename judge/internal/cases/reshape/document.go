package reshape

import (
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

func (doc document) String() string {
	var text strings.Builder
	for _, line := range doc {
		text.WriteString(strings.Join(line, " "))
		text.WriteByte('\n')
	}
	return text.String()
}

// neatly drops spare blanks, and the blank lines around a text.
func neatly(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	return strings.Join(lines, "\n") + "\n"
}

// parseNumber refuses 007 and +7, which are words: writing them back would change them.
func parseNumber(text string) (int64, bool) {
	digits := strings.TrimPrefix(text, "-")
	opensWell := digits != "" && '1' <= digits[0] && digits[0] <= '9' || text == "0"
	if !opensWell || len(digits) > 19 {
		return 0, false
	}
	value, err := strconv.ParseInt(text, 10, 64)
	return value, err == nil && -greatestNumber <= value && value <= greatestNumber
}

func letterCount(text string) int64 { return int64(utf8.RuneCountInString(text)) }

func isNumber(text string) bool {
	_, ok := parseNumber(text)
	return ok
}
