package lang

import (
	"regexp"
	"strings"
)

// A long has 64 bits on the site, and 32 on Windows.
// A long double has 80 on the site, and 64 on Apple silicon.

var (
	// longTokens matches each narrowToken. It also matches comments, literals, long long and long double, so
	// that no narrowToken is found inside those.
	longTokens = regexp.MustCompile(slashTokens.String() +
		`|\b(long\s+((un)?signed\s+|int\s+)?long|long\s+double|double\s+long)\b|` +
		`\b\d[\d.]*[.eE][-+]?\d*[lL]\b|\.\d+[lL]\b|` + narrowToken.String())
	narrowToken = regexp.MustCompile(`\b(long|(0[xX][[:xdigit:]]+|\d+)[uU]?[lL]|U?LONG_M(AX|IN)|` +
		`atol|stou?l|strtou?l|labs|lround|__builtin_(clz|ctz|popcount)l)\b`)
	longFormat = regexp.MustCompile(`(%\d*)l([diux])`)
)

// withWideLongs returns a C or C++ source that has long long wherever s has long.
func (s Source) withWideLongs() Source {
	if !s.Language.IsNative() {
		return s
	}
	s.Text = longTokens.ReplaceAllStringFunc(s.Text, func(token string) string {
		switch last := token[len(token)-1:]; {
		case token[0] == '"':
			return longFormat.ReplaceAllString(token, "${1}ll$2")
		case narrowToken.FindString(token) != token:
			return token
		case token == "long":
			return "long long"
		case last == "l" || last == "L":
			return token + last
		case token[0] == 'l':
			return "l" + token
		}
		return strings.Replace(token, "LONG", "LLONG", 1)
	})
	return s
}

func (b *Builder) hasNarrowLongs(source Source) bool {
	return b.system.LongBits < 64 && source.withWideLongs().Text != source.Text
}

var longDouble = regexp.MustCompile(`\b(long\s+double|double\s+long)\b`)

// narrowTypeIn names a type that the source uses, and that has fewer bits here than on the site. It returns ""
// if there is none.
func (b *Builder) narrowTypeIn(source Source) string {
	switch {
	case b.hasNarrowLongs(source):
		return "long"
	case b.system.HasNarrowLongDouble && longDouble.MatchString(slashTokens.ReplaceAllString(source.Text, " ")):
		return "long double"
	}
	return ""
}
