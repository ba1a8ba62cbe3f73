package lang

import (
	"fmt"
	"os"
	"regexp"
	"unicode/utf8"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
)

// A Source is the text of a program.
type Source struct {
	Name     string // what messages call it
	Language *Language
	Text     string

	imports map[string]string // the files that it pulls in, by the names of their copies
}

// Open reads a source file as clean text, in the language that Of picks.
func Open(path string, preferred ...*Language) (source Source, err error) {
	source = Source{Name: path, Language: Of(path, preferred...)}
	if source.Language == nil {
		return source, fmt.Errorf("%s is not a source file; those end in %s", path, Extensions())
	}
	source.Text, err = readCode(path)
	return source, err
}

func readCode(path string) (string, error) {
	const maxBytes = 4 << 20
	switch info, err := os.Stat(path); {
	case os.IsNotExist(err):
		return "", fmt.Errorf("there is no file %s; check its name and folder", path)
	case err != nil:
		return "", err
	case !info.Mode().IsRegular() || info.Size() > maxBytes:
		return "", fmt.Errorf("%s cannot be a source; name a plain file of at most 4 MB", path)
	}
	return text.Content{Path: path}.ReadAll()
}

// A file that a source pulls in from outside its build's folder could change unseen.
var outsideFile = regexp.MustCompile(`(?m)#[ \t]*include[ \t]*(["<]([/\\]|\.\.|\w:)|\w)|include\w*!|env!|#\[path|import\s+"C"`)

// Key identifies the source's content. It is lasting unless the build reads other files.
func (s Source) Key() (key string, lasting bool) {
	lasting = os.Getenv("CPATH")+os.Getenv("C_INCLUDE_PATH")+os.Getenv("CPLUS_INCLUDE_PATH") == ""
	lasting = lasting && !outsideFile.MatchString(s.Text)
	for name, header := range s.imports {
		lasting = lasting && (name == testlib || !outsideFile.MatchString(header)) // testlib is long, and stands alone
	}
	return cache.Key(s.Language.Name, s.Text, fmt.Sprint(s.imports)), lasting
}

// These match the comments of a source, and the literals that might look like them.
var (
	slashTokens = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|R"\(.*?\)"|` + "`[^`]*`" +
		`|"(\\.|[^"\\])*"|'(\\.|[^'\\\n])*'|\\.`)
	hashTokens = regexp.MustCompile(`(?s)#[^\n]*|""".*?"""|'''.*?'''|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'`)
	nonASCII   = regexp.MustCompile(`[^\x00-\x7f]`)
)

// settleEncoding sees to it that a source that is not UTF-8 keeps its meaning, or is refused.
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

func notUTF8(source Source) error {
	return fmt.Errorf("%s is not UTF-8, and cannot be built as it is; save it as UTF-8", source.Name)
}

// blankComments puts _ for the non-ASCII bytes in comments, where compilers refuse them too.
func blankComments(source Source) string {
	tokens := slashTokens
	if source.Language.Reads(".py") {
		tokens = hashTokens
	}
	return tokens.ReplaceAllStringFunc(source.Text, func(token string) string {
		if token[0] != '/' && token[0] != '#' {
			return token
		}
		return nonASCII.ReplaceAllString(token, "_")
	})
}
