package lang

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"bojlocal/judge/internal/harness/text"
)

// A Source is the text of a program.
type Source struct {
	Name     string // what messages call it
	Language *Language
	Text     string

	isStandIn bool              // the language is a dialect that is being tried because the usual one failed
	isNamed   bool              // somebody chose the language, so no other dialect is tried
	imports   map[string]string // the files that it pulls in, by the names of their copies
}

// Open reads a source file as clean text, in the language that Of picks.
func Open(path string, preferred ...*Language) (source Source, err error) {
	source = Source{Name: path, Language: Of(path, preferred...)}
	if source.Language == nil {
		return source, fmt.Errorf("%s is not a source file; those end in %s", path, Extensions())
	}
	source.isNamed = slices.Contains(preferred, source.Language)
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

// BareCode returns the source without its comments, and without the blanks that have no meaning. Two copies of
// a program have the same bare code.
func (s Source) BareCode() string {
	code := s.tokens().ReplaceAllStringFunc(s.Text, func(token string) string {
		if isComment(token) {
			return " "
		}
		return fmt.Sprintf("%x", token) // the blanks in a literal count
	})
	withoutBlanks := func(text string) string { return strings.Join(strings.Fields(text), "") }
	if !s.Language.Reads(".py") {
		return withoutBlanks(code)
	}
	var bare strings.Builder
	var blocks []int // the indent of each block that is open
	for _, line := range strings.Split(code, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		indent := len(line) - len(strings.TrimLeft(line, " \t"))
		blocks = append(slices.DeleteFunc(blocks, func(outer int) bool { return outer >= indent }), indent)
		fmt.Fprintln(&bare, len(blocks), withoutBlanks(line))
	}
	return bare.String()
}

// tokens matches the comments and the literals of the source's language.
func (s Source) tokens() *regexp.Regexp {
	if s.Language.Reads(".py") {
		return hashTokens
	}
	return slashTokens
}

func isComment(token string) bool { return token[0] == '/' || token[0] == '#' }
