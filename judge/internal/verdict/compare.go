package verdict

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math"
	"strconv"

	"bojlocal/judge/internal/text"
)

// Compare gives AC, PE or WA for two streams of text.Plain text, in constant
// memory. Numbers may differ by tolerance, absolute or relative, if it is not 0.
func Compare(wantText, gotText io.Reader, tolerance float64) (Finding, error) {
	want, got := &scanner{in: bufio.NewReader(wantText)}, &scanner{in: bufio.NewReader(gotText)}
	finding := Finding{Verdict: AC}
	for {
		if err := cmp.Or(want.next(), got.next()); err != nil {
			return Finding{}, err
		}
		switch {
		case len(want.token) == 0 && len(got.token) == 0:
			return finding, nil
		case want.continued != got.continued || !bytes.Equal(want.token, got.token) && !near(want.token, got.token, tolerance):
			return difference(WA, want, got, "want "+want.describe()+", got "+got.describe()), nil
		case want.gap != got.gap && finding.Verdict == AC:
			finding = difference(PE, want, got, "the spaces or line breaks before "+got.describe()+" differ")
		}
	}
}

func difference(v Verdict, want, got *scanner, what string) Finding {
	at := want
	if len(want.token) == 0 {
		at = got
	}
	return Finding{v, fmt.Sprintf("line %d, token %d: %s", at.line+1, at.index, what), want.start, got.start}
}

func near(wantToken, gotToken []byte, tolerance float64) bool {
	const rounding = 1 + 1e-9 // so that an error of exactly the tolerance passes
	want, got := decimal(wantToken), decimal(gotToken)
	return tolerance > 0 && math.Abs(want-got) <= tolerance*max(1, math.Abs(want))*rounding
}

// decimal returns NaN, which is near nothing, for inf, hex and other text.
func decimal(token []byte) float64 {
	value, err := strconv.ParseFloat(string(token), 64)
	if err != nil || len(bytes.Trim(token, "0123456789+-.eE")) > 0 {
		return math.NaN()
	}
	return value
}

// A gap is what counts of the space before a token: not the blanks that end a line.
type gap struct {
	breaks int
	blanks uint64 // a hash of the spaces and tabs after the last break
}

// A scanner reads tokens, a long one in pieces.
type scanner struct {
	in            *bufio.Reader
	token         []byte // empty at the end of the text
	gap           gap
	continued     bool // token is a further piece of the one before
	line, index   int
	start, offset int64
}

func (s *scanner) next() error {
	const pieceBytes, fnvPrime = 64 << 10, 1099511628211
	s.continued, s.token, s.gap, s.start = len(s.token) == pieceBytes, s.token[:0], gap{}, s.offset
	for ; len(s.token) < pieceBytes; s.offset++ {
		c, err := s.in.ReadByte()
		switch {
		case err == io.EOF:
			return nil
		case err != nil:
			return err
		case c != ' ' && c != '\t' && c != '\n':
			if len(s.token) == 0 && !s.continued {
				s.start, s.index = s.offset, s.index+1
			}
			s.token = append(s.token, c)
		case len(s.token) > 0:
			return s.in.UnreadByte()
		case c == '\n':
			s.continued, s.gap, s.line, s.index = false, gap{breaks: s.gap.breaks + 1}, s.line+1, 0
		default:
			s.continued, s.gap.blanks = false, (s.gap.blanks^uint64(c))*fnvPrime
		}
	}
	return nil
}

func (s *scanner) describe() string {
	if len(s.token) == 0 {
		return "the end of the output"
	}
	return `"` + text.Clip(text.Escape(string(s.token)), 24) + `"`
}
