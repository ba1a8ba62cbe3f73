package lang

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"unicode/utf8"

	"bojlocal/judge/internal/problem"
)

// A Source is the text of a program.
type Source struct {
	Name     string // what messages call it
	Language *Language
	Text     string
}

// Open reads a source file as clean text. If preferred reads such files, that is its language.
func Open(path string, preferred *Language) (Source, error) {
	const maxBytes = 4 << 20
	source := Source{Name: path, Language: Of(path, preferred)}
	info, err := os.Stat(path)
	switch {
	case source.Language == nil:
		err = fmt.Errorf("%s is not a source file; those end in %s", path, Extensions())
	case os.IsNotExist(err):
		err = fmt.Errorf("there is no file %s; check its name and folder", path)
	case err != nil:
	case !info.Mode().IsRegular() || info.Size() > maxBytes:
		err = fmt.Errorf("%s cannot be a source; name a plain file of at most 4 MB", path)
	default:
		source.Text, err = problem.Content{Path: path}.ReadAll()
	}
	return source, err
}

// blankLegacyText puts _ for each non-ASCII character of a two-byte encoding
// such as CP949. Most compilers refuse those bytes even in a comment.
func blankLegacyText(source string) string {
	var out []byte
	for i := 0; i < len(source); i++ {
		c := source[i]
		if c >= utf8.RuneSelf {
			c = '_'
			if i+1 < len(source) && source[i+1] >= utf8.RuneSelf {
				i++
			}
		}
		out = append(out, c)
	}
	return string(out)
}

var (
	javaNonCode = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'`)
	javaToken   = regexp.MustCompile(`\bvoid\s+main\s*\(|[\pL\d_$.]+|[{};]`)
)

// javaNames finds the name that javac wants for the file, and the class to run:
// Main if it has a main method, or else the first one that does.
func javaNames(source string) (file, class string) {
	file = "Main"
	var prefix, current, previous string
	depth, public := 0, false
	for _, token := range javaToken.FindAllString(javaNonCode.ReplaceAllString(source, " "), -1) {
		switch {
		case token == "{":
			depth++
		case token == "}":
			depth--
		case strings.HasSuffix(token, "(") && depth == 1 && (class == "" || current == "Main"):
			class = prefix + current
		case depth > 0:
		case token == "public":
			public = true
		case previous == "package":
			prefix = token + "."
		case previous == "class" || previous == "interface" || previous == "enum" || previous == "record":
			current = token
			if public {
				file, public = token, false
			}
		}
		previous = token
	}
	return file, class
}
