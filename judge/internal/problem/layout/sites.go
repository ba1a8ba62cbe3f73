package layout

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"bojlocal/judge/internal/lang"
)

// People keep several sites' solutions in one repository, and another site's numbers mean nothing to us.
var (
	ourSite    = siteNames("백준 baekjoon backjoon boj acmicpc")
	otherSites = siteNames("프로그래머스 programmers swea leetcode 리트코드 정올 jungol goormlevel codeup 코드업 codeforces softeer")
)

// siteNames also spells each Korean name as macOS may: letter by letter.
func siteNames(names string) []string {
	var letters []rune
	for _, char := range names {
		if syllable := char - '가'; char < '가' || char > '힣' {
			letters = append(letters, char)
		} else if letters = append(letters, 0x1100+syllable/588, 0x1161+syllable%588/28); syllable%28 > 0 {
			letters = append(letters, 0x11a7+syllable%28)
		}
	}
	return strings.Fields(names + " " + string(letters))
}

func hasWordOf(name string, words []string) bool {
	isBreak := func(char rune) bool { return !unicode.IsLetter(char) }
	return slices.ContainsFunc(strings.FieldsFunc(name, isBreak), func(word string) bool { return isOneOf(word, words) })
}

// siteOf goes by the nearest name of a site in a path. BaekjoonHub may file a solution
// under the site's name for its language, as in PyPy3/백준/Gold; then that is its dialect.
func siteOf(path string) (isOther bool, dialect *lang.Language) {
	names := strings.Split(filepath.ToSlash(path), "/")
	slices.Reverse(names)
	for i, name := range names {
		switch {
		case hubFolder.MatchString(name) || i+1 < len(names) && hubFolder.MatchString(names[i+1]): // a title may hold any word
		case hasWordOf(name, ourSite) && i+1 < len(names):
			return false, lang.Dialect(names[i+1])
		case hasWordOf(name, otherSites):
			return true, nil
		}
	}
	return false, nil
}
