package verdict

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"

	"bojlocal/judge/internal/harness/text"
)

// Compare gives AC, PE or WA for two streams of text.Plain text, in constant
// memory. Numbers may differ by tolerance, absolute or relative, if it is not 0.
func Compare(wantText, gotText io.Reader, tolerance float64) (Finding, error) {
	want := &scanner{in: bufio.NewReader(wantText)}
	got := &scanner{in: bufio.NewReader(gotText)}
	finding := Finding{Verdict: AC}
	for first := true; ; first = false {
		want.next()
		got.next()
		if err := cmp.Or(want.err, got.err); err != nil {
			return Finding{}, err
		}
		switch {
		case len(want.token) == 0 && len(got.token) == 0:
			return finding, nil
		case !same(want, got, tolerance):
			return wrongAnswer(want, got), nil
		case finding.Verdict == AC:
			finding = compareGaps(want, got, first)
		}
	}
}

// compareGaps gives AC or PE for the blanks and line breaks before two equal tokens.
func compareGaps(want, got *scanner, isFirst bool) Finding {
	// The site takes a line break for a space, and the reverse.
	isSwapped := !isFirst && want.gap.isSingle() && got.gap.isSingle() && got.padding == 0
	switch {
	case want.gap != got.gap && !isSwapped:
		return difference(PE, want, got, "the spaces or line breaks before "+got.describe(0)+" differ")
	case got.padding > allowedPadding(want.padding):
		reason := fmt.Sprintf("line %d ends in blanks; "+
			"the site forgives only one space there", got.paddedLine+1)
		return Finding{Verdict: PE, Reason: reason, WantOffset: want.start, GotOffset: got.start}
	}
	return Finding{Verdict: AC}
}

// allowedPadding returns how many blanks may end a line of the output, given how many end the answer's line.
// That is one, unless the answer has more, as some drawings do. The output never needs them, since they may be
// a slip in the answer's file.
func allowedPadding(inAnswer int) int {
	if inAnswer <= 1 {
		return 1
	}
	return inAnswer + 1
}

// wrongAnswer describes the first tokens that differ.
func wrongAnswer(want, got *scanner) Finding {
	const lastDigits = 1e-4
	alike := 0
	for alike < min(len(want.token), len(got.token)) && want.token[alike] == got.token[alike] {
		alike++
	}
	f := difference(WA, want, got, "want "+want.describe(alike)+", got "+got.describe(alike))
	f.WantOffset = want.start + int64(alike)
	f.GotOffset = got.start + int64(alike)
	if place := f.WantOffset - want.firstPiece; place >= shownBytes && len(want.token) > 0 {
		f.Reason += fmt.Sprintf(", at byte %d of the token", place+1)
	}
	f.Reason += oddCharacter(want.token, got.token, alike)
	areCounts := integer.Match(want.token) && integer.Match(got.token)
	switch {
	case len(got.token) == 0:
		f.Slip = EndsEarly
	case near(want.token, got.token, lastDigits) && decimal(want.token) != 0 && !areCounts:
		f.Slip = LastDigits
	}
	return f
}

func difference(v Verdict, want, got *scanner, what string) Finding {
	at := want
	if len(want.token) == 0 {
		at = got
	}
	reason := fmt.Sprintf("line %d, token %d: %s", at.line+1, at.index, what)
	return Finding{Verdict: v, Reason: reason, WantOffset: want.start, GotOffset: got.start}
}

func same(want, got *scanner, tolerance float64) bool {
	if want.continued != got.continued {
		return false
	}
	return matches(want.token, got.token, tolerance)
}

func matches(wantToken, gotToken []byte, tolerance float64) bool {
	if isEqual := bytes.Equal(wantToken, gotToken); isEqual || tolerance == 0 {
		return isEqual
	}
	if near(wantToken, gotToken, tolerance) {
		return true
	}
	want, got := numberInText.FindSubmatch(wantToken), numberInText.FindSubmatch(gotToken)
	if want == nil || got == nil {
		return false
	}
	hasSameText := bytes.Equal(want[1], got[1]) && bytes.Equal(want[3], got[3])
	return hasSameText && bytes.ContainsRune(want[2], '.') && near(want[2], got[2], tolerance)
}

// numberInText matches one number with a sign or a unit around it, as in 40.000% or $1.50.
var numberInText = regexp.MustCompile(`^(\D*?)(-?\d+(?:\.\d+)?)(\D*)$`)

var integer = regexp.MustCompile(`^[-+]?\d+$`)

func near(wantToken, gotToken []byte, tolerance float64) bool {
	const rounding = 1 + 1e-9 // so that an error of exactly the tolerance passes
	want := decimal(wantToken)
	got := decimal(gotToken)
	if integer.Match(wantToken) && integer.Match(gotToken) { // a count is never nearly right
		return want == got && bytes.Equal(bytes.TrimLeft(wantToken, "+-0"), bytes.TrimLeft(gotToken, "+-0"))
	}
	return math.Abs(want-got) <= tolerance*max(1, math.Abs(want))*rounding
}

// oddCharacter names a character that makes two tokens differ at byte i, though they may look
// the same.
func oddCharacter(want, got []byte, i int) string {
	if name := text.NameAt(want, i); name != "" {
		return "; the answer has " + name + " there"
	}
	if name := text.NameAt(got, i); name != "" {
		return "; the output has " + name + " there"
	}
	return ""
}

// decimal parses a decimal number. For inf, hex and other text it returns NaN, which is near nothing.
func decimal(token []byte) float64 {
	value, err := strconv.ParseFloat(string(token), 64)
	if err != nil || len(bytes.Trim(token, "0123456789+-.eE")) > 0 {
		return math.NaN()
	}
	return value
}
