// Package text reads files as people save them, and shows untrusted text safely.
package text

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Clean reads UTF-8 or UTF-16 text as Plain UTF-8.
func Clean(r io.Reader) io.Reader {
	in := bufio.NewReader(r)
	switch head, _ := in.Peek(2); {
	case len(head) < 2:
	case string(head) == "\xff\xfe", head[0] != 0 && head[1] == 0:
		return Plain(&utf16Reader{in: in, order: binary.LittleEndian})
	case string(head) == "\xfe\xff", head[0] == 0 && head[1] != 0:
		return Plain(&utf16Reader{in: in, order: binary.BigEndian})
	}
	return Plain(in)
}

// Plain drops a leading BOM and ends every line, the last one too, with \n.
func Plain(r io.Reader) io.Reader {
	in := bufio.NewReader(r)
	if head, _ := in.Peek(3); string(head) == "\ufeff" {
		in.Discard(3)
	}
	return &lineReader{in: in, last: '\n'}
}

type lineReader struct {
	in   io.Reader
	last byte // as it was read, so that a \r\n may straddle two reads
}

func (r *lineReader) Read(p []byte) (kept int, err error) {
	n, err := r.in.Read(p)
	for _, c := range p[:n] {
		if c != '\n' || r.last != '\r' {
			p[kept] = c
			if c == '\r' {
				p[kept] = '\n'
			}
			kept++
		}
		r.last = c
	}
	if err == io.EOF && r.last != '\n' && r.last != '\r' {
		r.last = '\n'
		return copy(p[kept:], "\n") + kept, nil
	}
	return kept, err
}

type utf16Reader struct {
	in      *bufio.Reader
	order   binary.ByteOrder
	decoded []byte
}

func (r *utf16Reader) Read(p []byte) (int, error) {
	for len(r.decoded) < len(p) {
		units, err := r.in.Peek(4)
		if len(units) == 0 && len(r.decoded) == 0 {
			return 0, err
		} else if len(units) == 0 {
			break
		}
		char, width := utf8.RuneError, 2
		if len(units) >= 2 {
			char = rune(r.order.Uint16(units))
		}
		if utf16.IsSurrogate(char) && len(units) == 4 {
			char, width = utf16.DecodeRune(char, rune(r.order.Uint16(units[2:]))), 4
		}
		r.in.Discard(width)
		r.decoded = utf8.AppendRune(r.decoded, char)
	}
	n := copy(p, r.decoded)
	r.decoded = append(r.decoded[:0], r.decoded[n:]...)
	return n, nil
}

// Stripped reads Plain text without the blanks that end its lines, and with nothing after its last token.
func Stripped(r io.Reader) io.Reader { return &strippedReader{in: bufio.NewReader(r)} }

// Neat is Stripped with a final line break.
func Neat(r io.Reader) io.Reader { return io.MultiReader(Stripped(r), strings.NewReader("\n")) }

type strippedReader struct {
	in    *bufio.Reader
	gap   []byte // blanks and line breaks, which count only if a token follows
	ready bytes.Buffer
}

func (r *strippedReader) Read(p []byte) (int, error) {
	for r.ready.Len() < len(p) {
		switch char, err := r.in.ReadByte(); {
		case err != nil && r.ready.Len() == 0:
			return 0, err
		case err != nil:
			return r.ready.Read(p)
		case char == '\n':
			r.gap = append(bytes.TrimRight(r.gap, " \t"), char)
		case char == ' ' || char == '\t':
			r.gap = append(r.gap, char)
		default:
			r.ready.Write(r.gap)
			r.ready.WriteByte(char)
			r.gap = r.gap[:0]
		}
	}
	return r.ready.Read(p)
}
