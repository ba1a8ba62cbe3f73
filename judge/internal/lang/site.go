package lang

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/system"
)

// This file holds what differs between this machine's tools and the site's.
// Our facts about the site are second-hand, so they fail nobody.

// A shortcoming is a refusal of code that the site takes. It has patterns for the tool's version and for its message.
type shortcoming struct {
	version, message string
	needs            system.Tool
}

var shortcomings = []shortcoming{
	{"", `fatal error: '?boost/`, system.Boost},
	{`\A3\.([0-9]|1[01])\.`, `SyntaxError: f-string`, system.NewPython},
	{"clang version", `'(ext|bits|tr1|tr2|parallel)/\S+' file not found|__gnu_(pbds|cxx)|` +
		`variable-sized object may not be initialized|no member named '_Find_(first|next)'`, system.GNU},
}

// blameToolchain turns a refusal into advice on what to install. If the site is known to differ, it is no compile error.
func (b *Builder) blameToolchain(source Source, refusal *CompileError) error {
	t, _ := b.toolchain(source.Language) // it has run
	for _, s := range shortcomings {
		if regexp.MustCompile(s.version).MatchString(t.version) && regexp.MustCompile(s.message).MatchString(refusal.Output) {
			return fmt.Errorf("%s needs %s, which is %w; install %s\n%v",
				source.Name, s.needs, ErrNotInstalled, b.system.Install(s.needs), refusal)
		}
	}
	if t.isClang() {
		refusal.Output += "\nThat was clang, and the site has gcc. If the code is right, install " + b.system.Install(system.GNU)
	}
	return refusal
}

const sitesJava = 15

var newerJava = regexp.MustCompile(`(?m)^\s*java\.specification\.version = (1[6-9]|[2-9]\d)$`)

// A lack is something that the site does not have. Its patterns are matched against code without comments and strings.
type lack struct {
	extensions, code, unless, why string
}

var lacks = []lack{
	{".java", `[{;}]\s*((public|private)\s+)?void\s+main\s*\(`, `static[\w\s]*void\s+main`, "its main must be static"},
	{".js", `\.(toSorted|toReversed|toSpliced|findLast|findLastIndex)\(|\b(structuredClone|(Object|Map)\.groupBy)\(`,
		`\.prototype\.`, "its Node is 16"},
	{".js", `(?m)^\s*import\b[^(.]`, "", "its Node takes require, not import"},
	{".c .cpp", `\b(_?itoa|__int64|(scanf|gets|strcpy|strcat|sprintf)_s|strrev)\b|<(conio|windows)\.h>`,
		`#\s*(if|define\s+(\w+_s|__int64))|(\*|void|string|int)\s*(itoa|strrev)\s*\(`, "only Windows has that"},
}

// lacksOf quotes the lines of a source that the site would refuse.
func lacksOf(source Source) (notes note.List) {
	code := slashTokens.ReplaceAllStringFunc(source.Text, func(token string) string {
		return " " + strings.Repeat("\n", strings.Count(token, "\n"))
	})
	for _, l := range lacks {
		if !slices.Contains(strings.Fields(l.extensions), source.Language.Extensions[0]) {
			continue
		}
		match := regexp.MustCompile(l.code).FindStringIndex(code)
		if match != nil && (l.unless == "" || !regexp.MustCompile(l.unless).MatchString(code)) {
			n := strings.Count(code[:match[1]-1], "\n")
			line := strings.TrimSpace(strings.Split(source.Text, "\n")[n])
			notes.Add(refusedOnSite(l.why, fmt.Sprintf("%s:%d: %s", source.Name, n+1, line)))
		}
	}
	return notes
}

func refusedOnSite(why, quote string) note.Note {
	shown, _ := text.Head(quote, 2, 160)
	return note.Caveat.About(why, "the site may refuse this, as %s:\n%s", why, shown)
}
