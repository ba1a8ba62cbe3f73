// Package hint knows the usual causes of a failure.
package hint

import (
	"regexp"
	"slices"
	"strings"

	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/verdict"
)

// Evidence is what is known of a failure.
type Evidence struct {
	Problem  string
	Language *lang.Language
	Verdict  verdict.Verdict
	Message  string // what the compiler or the crash said
	Source   string
	Signs    Signs
}

// Signs are facts that no text shows.
type Signs int

const (
	NearMiss      Signs = 1 << iota // a number is off in its last digits
	InBench                         // the run was one of judge bench's
	Debugging                       // the program was built with -debug
	BuildsAsCpp20                   // though not in the dialect that was asked for
)

// A hint applies if all that it sets is true. Its texts to look for are regular expressions.
type hint struct {
	languages       string // their flags
	native          bool   // any dialect of C or C++
	problem         string
	verdicts        []verdict.Verdict
	message, source string
	needs, unless   Signs
	text            string
}

var (
	wrong     = []verdict.Verdict{verdict.WA}
	slow      = []verdict.Verdict{verdict.TLE}
	refused   = []verdict.Verdict{verdict.CE}
	atRunTime = []verdict.Verdict{verdict.WA, verdict.RE, verdict.TLE}
)

var table = []hint{{
	message: `RecursionError`,
	text:    "Python stops at 1000 calls deep; raise that with sys.setrecursionlimit(10**6)",
}, {
	message: `RecursionError`, problem: "p1260",
	text: "this input is valid, but the site's data seems never to go so deep: " +
		"18 of 22 Python solutions that it accepted fail our paths",
}, {
	languages: "python", verdicts: slow,
	text: "PyPy is often several times as fast, and the site offers it; try -lang pypy",
}, {
	needs: InBench, verdicts: slow,
	text: "time it on a smaller board, as with -n 12",
}, {
	needs: NearMiss,
	text:  "the numbers differ only in their last digits; if the problem allows an error, give it, as with -tol 1e-6",
}, {
	message: `bad_alloc|bad_array_new_length|length_error|\bMemoryError|memory allocation of|out of memory`,
	text:    "one allocation was too large to make; check the size that it asks for",
}, {
	message: `EOFError|StopIteration|NoSuchElementException|ReadAfterEOF|with base 10: b?''|unpack \(expected \d+, got 0\)|` +
		`(?s:(NullPointerException|NumberFormatException.*null).*(readLine|StringTokenizer))|` +
		`of undefined \(reading '(split|trim)'\)`,
	text: "it may have read past the end of the input; check how many lines or numbers it expects",
}, {
	// The second row is for C and C++, where opening a file that is not there fails in silence.
	message: `input\.txt`, verdicts: atRunTime,
	text: "it opens input.txt, which is not there; read standard input, as the site wants",
}, {
	native: true, verdicts: atRunTime, source: `(?m)^[^/\n]*"[^"\n]*input\.txt"`,
	text: "if it opens input.txt, that file is not there; read standard input, as the site wants",
}, {
	languages: "c c99", verdicts: refused, source: `using\s+namespace|std::|#\s*include\s*<(\w+|bits/stdc\+\+\.h)>`,
	text: "this looks like C++; end the file's name with .cpp",
}, {
	needs: BuildsAsCpp20,
	text:  "it builds as C++20: give -lang cpp20, and choose C++20 on the site",
}, {
	native: true, verdicts: wrong, unless: Debugging | InBench | NearMiss,
	text: "judge run -debug, on this input or with -case NAME, looks for overflow and bad indexes",
}}

// For returns the hints that apply, a line each.
func For(e Evidence) (hints []string) {
	for _, h := range table {
		if h.applies(e) {
			hints = append(hints, h.text)
		}
	}
	return hints
}

func (h hint) applies(e Evidence) bool {
	switch {
	case h.languages != "" && !slices.Contains(strings.Fields(h.languages), e.Language.Flag),
		h.native && !e.Language.IsNative(),
		h.problem != "" && h.problem != e.Problem,
		h.verdicts != nil && !slices.Contains(h.verdicts, e.Verdict),
		e.Signs&h.needs != h.needs,
		e.Signs&h.unless != 0:
		return false
	}
	return holds(e.Message, h.message) && holds(e.Source, h.source)
}

func holds(text, pattern string) bool {
	return pattern == "" || text != "" && regexp.MustCompile(pattern).MatchString(text)
}
