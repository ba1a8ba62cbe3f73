package lang

import (
	"fmt"
	"regexp"
	"strings"

	"bojlocal/judge/internal/note"
)

// nameClass names the source's copy as javac wants it, and picks the class to run.
func (p *Built) nameClass() {
	file, class := javaNames(p.source.Text)
	p.file = file + ".java"
	p.class = class
	p.variant.startsStrictly = p.variant.startsStrictly && class != ""
	if p.variant.startsStrictly {
		p.variant.last += " " + starterClass + ".java"
	}
	if class != "" && (class != "Main" || file != "Main") {
		const format = "ran class %s; the site would want it named Main, with no package line"
		p.Notes.Add(note.Caveat.About("class", format, class))
	}
}

var javaToken = regexp.MustCompile(`\bvoid\s+main\s*\(|[\pL\d_$.]+|[{};]`)

// javaNames finds the name that javac wants for the file, and the class to run:
// Main if it has a main method, or else the first one that does.
func javaNames(source string) (file, class string) {
	file = "Main"
	var prefix, current, previous string
	depth := 0
	public := false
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
		case previous == "class", previous == "interface", previous == "enum", previous == "record":
			current = token
			if public {
				file = token
				public = false
			}
		}
		previous = token
	}
	return file, class
}

// asOnSitesJava makes a later javac hold a source to Java 15, the newest that the site has.
const asOnSitesJava = "--release 15"

var newerJava = regexp.MustCompile(`(?m)^\s*java\.specification\.version = (1[6-9]|[2-9]\d)$`)

// starterClass is a class of ours that calls the solution's main method, in a way that works only for a public
// static one with arguments. The site starts no other kind, but Java 25 would.
const starterClass = "StartOfTheJudge"

func (p Built) strictStart() string {
	prefix, name := splitClass(p.class)
	code := fmt.Sprintf(`class %s { public static void main(String[] args) throws Throwable {
%[2]s.class.getMethod("main", String[].class);
%[2]s.main(args); // the site needs: public static void main(String[] args)
} }`, starterClass, name)
	if prefix != "" {
		return "package " + strings.TrimSuffix(prefix, ".") + "; " + code
	}
	return code
}

// startClass returns the class to name to the runtime.
func (p Built) startClass() string {
	if prefix, _ := splitClass(p.class); p.variant.startsStrictly {
		return prefix + starterClass
	}
	return p.class
}

// splitClass returns a class's package, with its final dot, and its own name.
func splitClass(class string) (prefix, name string) {
	end := strings.LastIndex(class, ".") + 1
	return class[:end], class[end:]
}
