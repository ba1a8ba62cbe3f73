package lang

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"unicode/utf8"

	"bojlocal/judge/internal/problem"
)

// ReadSource reads a source file as clean text.
func ReadSource(path string) (source string, err error) {
	const maxBytes = 4 << 20
	switch info, err := os.Stat(path); {
	case os.IsNotExist(err):
		return "", fmt.Errorf("there is no file %s; check its name and folder", path)
	case err != nil:
		return "", err
	case !info.Mode().IsRegular() || info.Size() > maxBytes:
		return "", fmt.Errorf("%s cannot be a source; name a plain file of at most 4 MB", path)
	}
	err = problem.Content{Path: path}.Read(func(r io.Reader) error {
		content, err := io.ReadAll(r)
		source = string(content)
		return err
	})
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
