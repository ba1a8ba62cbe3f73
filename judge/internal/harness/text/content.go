package text

import (
	"bufio"
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Content is a file, or text in memory if it has no Path.
type Content struct {
	Path      string
	Text      string
	SizeBytes int64
	from, to  int64 // the part of the clean text to read, unless to is 0
}

// Of makes Content of s.
func Of(s string) Content { return Content{Text: s, SizeBytes: int64(len(s))} }

// Open returns the content as clean text. A failure shows at the first read.
func (c Content) Open() io.ReadCloser {
	r := &contentReader{clean: strings.NewReader(c.Text)}
	if c.Path != "" {
		r.file, r.err = os.Open(c.Path)
		r.clean = Clean(r.file)
	}
	if c.to > 0 {
		io.CopyN(io.Discard, r.clean, c.from) // a failure comes up again
		r.clean = io.LimitReader(r.clean, c.to-c.from)
	}
	return r
}

type contentReader struct {
	clean io.Reader
	file  *os.File
	err   error
}

func (r *contentReader) Read(p []byte) (int, error) {
	if r.err != nil {
		return 0, r.err
	}
	return r.clean.Read(p)
}

// WriteTo spares io.Copy its buffer, where the text is in memory.
func (r *contentReader) WriteTo(w io.Writer) (int64, error) {
	if r.err != nil {
		return 0, r.err
	}
	return io.Copy(w, r.clean)
}

func (r *contentReader) Close() error { return r.file.Close() } // harmless on nil

// ReadAll returns the whole content as clean text.
func (c Content) ReadAll() (string, error) {
	if c.Path == "" && c.to == 0 {
		return c.Text, nil
	}
	r := c.Open()
	defer r.Close()
	var all strings.Builder
	_, err := io.Copy(&all, r)
	return all.String(), err
}

// Through returns the content's clean text as a filter changes it.
func (c Content) Through(filter func(io.Reader) io.Reader) io.ReadCloser {
	r := c.Open()
	return struct {
		io.Reader
		io.Closer
	}{filter(r), r}
}

// Excerpt returns the whole text if it has at most so many lines, or else a few around the byte at offset.
func (c Content) Excerpt(offset int64, lines int) (shown string, whole bool) {
	r := c.Open()
	defer r.Close()
	return Excerpt(r, offset, lines)
}

// Trimmed returns the content without the blank lines before and after its text. It reports false if there are
// no such lines, or no text.
func (c Content) Trimmed() (_ Content, ok bool) {
	r := c.Open()
	defer r.Close()
	in := bufio.NewReader(r)
	blank := true
	var offset, from, to int64
	for ; ; offset++ {
		switch char, err := in.ReadByte(); {
		case err != nil:
			c.from, c.to = from, to
			return c, err == io.EOF && to > 0 && to-from < offset
		case char != '\n':
			blank = blank && (char == ' ' || char == '\t')
		case blank && to == 0:
			from = offset + 1
		case !blank:
			to = offset + 1
			blank = true
		}
	}
}

// Find returns the first character of the clean text that is wanted. A byte that is not UTF-8
// comes as -1.
func (c Content) Find(isWanted func(rune) bool) (_ rune, found bool) {
	r := c.Open()
	defer r.Close()
	for in := bufio.NewReader(r); ; {
		char, size, err := in.ReadRune()
		if char == utf8.RuneError && size == 1 {
			char = -1
		}
		if err != nil || isWanted(char) {
			return char, err == nil
		}
	}
}

// IsBlank reports whether the content has nothing but spaces and line breaks.
func (c Content) IsBlank() bool {
	_, found := c.Find(func(char rune) bool { return !unicode.IsSpace(char) })
	return !found
}

// IsUTF8 reports whether all of the clean text is valid UTF-8.
func (c Content) IsUTF8() bool {
	_, found := c.Find(func(char rune) bool { return char < 0 })
	return !found
}

// HasEmptyLine reports whether some line has nothing on it, not even a blank.
func (c Content) HasEmptyLine() bool {
	last := '\n'
	_, found := c.Find(func(char rune) bool {
		isEmpty := char == '\n' && last == '\n'
		last = char
		return isEmpty
	})
	return found
}
