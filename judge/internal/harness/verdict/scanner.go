package verdict

import (
	"bufio"
	"io"
	"strings"

	"bojlocal/judge/internal/harness/text"
)

// A gap is the white space before a token, apart from any blanks at the ends of lines.
type gap struct {
	breaks int
	blanks uint64 // a hash of the spaces and tabs after the last break
}

const fnvPrime = 1099511628211

func (g gap) isSingle() bool { return g == gap{breaks: 1} || g == gap{blanks: ' ' * fnvPrime} }

// A scanner reads tokens. It reads a long token in several pieces.
type scanner struct {
	in            *bufio.Reader
	token         []byte // empty at the end of the text
	gap           gap
	padding       int  // the most blanks that end a line of the gap; a tab counts as two
	paddedLine    int  // the line that has them
	continued     bool // token is a further piece of the one before
	line, index   int
	start, offset int64
	firstPiece    int64 // where the whole token starts
	err           error
}

func (s *scanner) next() {
	const pieceBytes = 64 << 10
	s.continued = len(s.token) == pieceBytes
	s.token = s.token[:0]
	s.gap = gap{}
	s.padding = 0
	s.start = s.offset
	blanks := 0 // since the last line break
	for ; len(s.token) < pieceBytes; s.offset++ {
		c, err := s.in.ReadByte()
		switch {
		case err == io.EOF:
			return
		case err != nil:
			s.err = err
			return
		case c != ' ' && c != '\t' && c != '\n':
			if len(s.token) == 0 && !s.continued {
				s.start = s.offset
				s.firstPiece = s.offset
				s.index++
			}
			s.token = append(s.token, c)
		case len(s.token) > 0:
			s.in.UnreadByte()
			return
		case c == '\n':
			s.endLine(blanks)
			blanks = 0
		default:
			s.continued = false
			s.gap.blanks = (s.gap.blanks ^ uint64(c)) * fnvPrime
			blanks++
			if c == '\t' {
				blanks++
			}
		}
	}
}

func (s *scanner) endLine(blanks int) {
	if blanks > s.padding {
		s.padding = blanks
		s.paddedLine = s.line
	}
	s.continued = false
	s.gap = gap{breaks: s.gap.breaks + 1}
	s.line++
	s.index = 0
}

const shownBytes = 20 // of a token, before a difference

// describe shows the part of the token that has byte i.
func (s *scanner) describe(i int) string {
	shown := string(s.token)
	switch {
	case shown == "":
		return "the end of the output"
	case i >= shownBytes:
		shown = "…" + strings.ToValidUTF8(shown[i-shownBytes/2:], "")
	}
	return `"` + text.Clip(text.Escape(shown), shownBytes+4) + `"`
}
