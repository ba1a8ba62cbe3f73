package lang

import (
	"errors"
	"fmt"
	"regexp"
	"unicode/utf8"

	"bojlocal/judge/internal/note"
)

// These patterns match a source's comments, and also its literals, so that no text in a literal is taken for a
// comment.
var (
	slashTokens = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|R"\(.*?\)"|` + "`[^`]*`" +
		`|"(\\.|[^"\\])*"|'(\\.|[^'\\\n])*'|\\.`)
	hashTokens = regexp.MustCompile(`(?s)#[^\n]*|""".*?"""|'''.*?'''|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'`)
	nonASCII   = regexp.MustCompile(`[^\x00-\x7f]`)
)

// settleEncoding prepares a source that is not UTF-8 so that it keeps its meaning. If it cannot, it returns an
// error.
func (p *Built) settleEncoding() error {
	l := p.source.Language
	if utf8.ValidString(p.source.Text) {
		return nil
	}
	if plain := blankComments(p.source); !nonASCII.MatchString(plain) {
		p.source.Text = plain
		return nil
	}
	if l.cp949Option == "" && l.cp949Script == "" {
		return notUTF8(p.source)
	}
	p.variant.options += " " + l.cp949Option
	p.variant.usesHeader = false
	p.Notes.Add(note.Caveat.About("encoding",
		"%s is not UTF-8, so it was read as CP949, the Korean code page; save it as UTF-8", p.source.Name))
	return nil
}

// ErrNotUTF8 is the cause when a source cannot be built in the encoding that it has.
var ErrNotUTF8 = errors.New("is not UTF-8")

func notUTF8(source Source) error {
	return fmt.Errorf("%s %w, and cannot be built as it is; save it as UTF-8", source.Name, ErrNotUTF8)
}

// blankComments replaces the non-ASCII bytes in comments with _, since compilers refuse invalid UTF-8 even
// there.
func blankComments(source Source) string {
	return source.tokens().ReplaceAllStringFunc(source.Text, func(token string) string {
		if !isComment(token) {
			return token
		}
		return nonASCII.ReplaceAllString(token, "_")
	})
}
