package lang

import (
	"regexp"
	"strings"

	"bojlocal/judge/internal/note"
)

// nameClass names the source's copy as javac wants it, and picks the class to run.
func (p *Built) nameClass() {
	file, class := javaNames(p.source.Text)
	p.file, p.class = file+".java", class
	if class != "" && (class != "Main" || file != "Main") {
		p.Notes.Add(note.Caveat.About("class", "ran class %s; the site would want it named Main, with no package line", class))
	}
}

var javaToken = regexp.MustCompile(`\bvoid\s+main\s*\(|[\pL\d_$.]+|[{};]`)

// javaNames finds the name that javac wants for the file, and the class to run:
// Main if it has a main method, or else the first one that does.
func javaNames(source string) (file, class string) {
	file = "Main"
	var prefix, current, previous string
	depth, public := 0, false
	for _, token := range javaToken.FindAllString(slashTokens.ReplaceAllString(source, " "), -1) {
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
