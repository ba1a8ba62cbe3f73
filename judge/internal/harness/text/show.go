package text

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Escape spells out invalid bytes and every control character but the newline.
func Escape(s string) string {
	var out strings.Builder
	for len(s) > 0 {
		char, size := utf8.DecodeRuneInString(s)
		if char == '\n' || unicode.IsGraphic(char) && (char != utf8.RuneError || size > 1) {
			out.WriteRune(char)
		} else {
			out.WriteString(strings.Trim(strconv.Quote(s[:size]), `"`))
		}
		s = s[size:]
	}
	return out.String()
}

// Head returns the first lines of s, escaped and clipped, and whether nothing was left out.
func Head(s string, lines, width int) (shown string, whole bool) {
	all := Escape(strings.TrimRight(s, "\n"))
	kept := strings.SplitN(all, "\n", lines+1)
	if len(kept) > lines {
		kept[lines] = "…"
	}
	for i := range kept {
		kept[i] = Clip(kept[i], width)
	}
	shown = strings.Join(kept, "\n")
	return shown, shown == all
}

// Tidy makes a program's message fit to show: its tabs and line endings are only layout.
func Tidy(s string) string { return strings.NewReplacer("\t", "    ", "\r\n", "\n").Replace(s) }

// Tail returns the last lines of a program's message, tidied, escaped and clipped.
func Tail(s string, lines int) string {
	const width, enough = 160, 4096
	all := strings.Split(strings.TrimSpace(Tidy(s[max(0, len(s)-enough):])), "\n")
	if len(all) > lines {
		all = append([]string{"…"}, all[len(all)-lines:]...)
	}
	shown, _ := Head(strings.Join(all, "\n"), lines+1, width)
	return shown
}

// Excerpt returns all of r if it has at most so many lines, and none is too wide for a report. Otherwise it
// returns a few lines that start a little before the byte at offset.
func Excerpt(r io.Reader, offset int64, lines int) (shown string, whole bool) {
	const width, leadBytes, enoughBytes, fewLines = 64, 24, 4096, 4
	start, _ := io.ReadAll(io.LimitReader(r, enoughBytes))
	if shown, whole = Head(string(start), lines, width); whole {
		return shown, true
	}
	r = io.MultiReader(strings.NewReader(string(start)), r)
	skipped, _ := io.CopyN(io.Discard, r, offset-leadBytes)
	read, _ := io.ReadAll(io.LimitReader(r, enoughBytes))
	part := string(read)
	lead := part[:min(int(offset-skipped), len(part))]
	if from := startOfContext(lead, skipped > 0); from > 0 || skipped > 0 {
		part = "…" + part[from:]
	}
	shown, _ = Head(part, min(lines-1, fewLines), width) // one more line has the mark of the cut
	return shown, false
}

// startOfContext takes the text just before a difference, and returns where an excerpt should begin: at the
// line before the difference's line, or else at a whole word.
func startOfContext(lead string, isCut bool) int {
	lineStart := strings.LastIndex(lead, "\n")
	if previous := strings.LastIndex(lead[:max(lineStart, 0)], "\n"); previous >= 0 {
		return previous + 1
	}
	if !isCut {
		return 0
	}
	return max(strings.IndexAny(lead, " \n"), 0)
}

// List names the first few items, and counts the rest.
func List(items []string) string {
	const few = 8
	if len(items) <= few {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:few], ", "), len(items)-few)
}

var lookalikes = map[rune]string{
	'\u00a0': "a no-break space",
	'\u200b': "a zero-width space",
	'\u2212': "a minus sign that is not ASCII",
	'\u3000': "a full-width space",
	'\ufeff': "a byte order mark",
}

// IsLookalike reports whether a character looks like an ASCII character, or is invisible. Pasted text often
// has some.
func IsLookalike(char rune) bool { return char >= utf8.RuneSelf && lookalikes[char] != "" }

// NameAt names the character that holds byte i of s, unless that is ASCII or a Korean syllable.
func NameAt(s []byte, i int) string {
	for 0 < i && i < len(s) && !utf8.RuneStart(s[i]) {
		i--
	}
	switch char, size := utf8.DecodeRune(s[i:]); {
	case size <= 1, '가' <= char && char <= '힣':
		return ""
	case lookalikes[char] != "":
		return fmt.Sprintf("%s (%U)", lookalikes[char], char)
	default:
		return fmt.Sprintf("the character %U", char)
	}
}
