// Package problem describes limits and cases, and reads them from folders.
package problem

import (
	"bufio"
	"cmp"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"bojlocal/judge/internal/text"
)

// A Case is an input and the answer to it.
type Case struct {
	Name          string
	Purpose       string // what it is there to catch, if known
	Input, Answer Content
}

// Content is a file, or text in memory if it has no Path.
type Content struct {
	Path      string
	Text      string
	SizeBytes int64
	from, to  int64 // the part of a file's clean text to read, unless to is 0
}

// Text makes Content of s.
func Text(s string) Content { return Content{Text: s, SizeBytes: int64(len(s))} }

// Read calls use with the content as clean text.
func (c Content) Read(use func(io.Reader) error) error {
	if c.Path == "" {
		return use(strings.NewReader(c.Text))
	}
	file, err := os.Open(c.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	clean := text.Clean(file)
	if c.to > 0 {
		io.CopyN(io.Discard, clean, c.from) // an error comes up again in use
		clean = io.LimitReader(clean, c.to-c.from)
	}
	return use(clean)
}

// Trimmed returns a file without the blank lines around its text, if it has both.
func (c Content) Trimmed() (_ Content, ok bool) {
	if c.Path == "" {
		return c, false
	}
	var offset, from, to int64
	err := c.Read(func(r io.Reader) error {
		for in, blank := bufio.NewReader(r), true; ; offset++ {
			switch char, err := in.ReadByte(); {
			case err != nil:
				return err
			case char != '\n':
				blank = blank && (char == ' ' || char == '\t')
			case blank && to == 0:
				from = offset + 1
			case !blank:
				to, blank = offset+1, true
			}
		}
	})
	c.from, c.to = from, to
	return c, err == io.EOF && to > 0 && to-from < offset
}

var digits = regexp.MustCompile(`\d+`)

// NaturalKey sorts as people count: p999 before p1000.
func NaturalKey(name string) string {
	return digits.ReplaceAllStringFunc(strings.ToLower(name), func(number string) string {
		return strings.Repeat("0", max(0, 20-len(number))) + number
	})
}

// Sort puts the samples first, and each group in natural order.
func Sort(cases []Case) {
	keys := map[string]string{}
	for _, c := range cases {
		keys[c.Name] = NaturalKey(c.Name)
		if strings.HasPrefix(keys[c.Name], "sample") {
			keys[c.Name] = "\x00" + keys[c.Name]
		}
	}
	slices.SortFunc(cases, func(a, b Case) int {
		return cmp.Or(cmp.Compare(keys[a.Name], keys[b.Name]), cmp.Compare(a.Name, b.Name))
	})
}
