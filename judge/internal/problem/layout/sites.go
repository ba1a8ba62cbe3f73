package layout

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"bojlocal/judge/internal/lang"
)

// People keep several sites' solutions in one repository, and another site's numbers mean nothing to us.
var (
	ourSite    = siteNames("baekjoon|backjoon|boj|acmicpc", "백준")
	otherSites = siteNames("programmers|swea|sw.?expert.?academy|leetcode|jungol|goormlevel|codeup|codeforces|"+
		"softeer|codetree", "프로그래머스|리트코드|정올|코드업|코드트리")
)

// siteNames matches a Latin name as a whole word. A Korean one joins the next word, and macOS may spell it letter by letter.
func siteNames(latin, korean string) *regexp.Regexp {
	var letters []rune
	for _, char := range korean {
		syllable := char - '가'
		switch first, vowel, last := 0x1100+syllable/588, 0x1161+syllable%588/28, syllable%28; {
		case char == '|':
			letters = append(letters, char)
		case last == 0:
			letters = append(letters, first, vowel)
		default:
			letters = append(letters, first, vowel, 0x11a7+last)
		}
	}
	return regexp.MustCompile(`(?i)(^|[^a-z])(` + latin + `)([^a-z]|$)|` + korean + "|" + string(letters))
}

// siteOf goes by the nearest name of a site in a path. BaekjoonHub may file a solution
// under the site's name for its language, as in PyPy3/백준/Gold; then that is its dialect.
func siteOf(path string) (isOther bool, dialect *lang.Language) {
	names := strings.Split(filepath.ToSlash(path), "/")
	slices.Reverse(names)
	for i, name := range names {
		switch {
		case hubFolder.MatchString(name) || i+1 < len(names) && hubFolder.MatchString(names[i+1]): // a title may hold any word
		case ourSite.MatchString(name) && i+1 < len(names):
			return false, lang.Dialect(names[i+1])
		case otherSites.MatchString(name):
			return true, nil
		}
	}
	return false, nil
}
