package solution

import (
	"regexp"
	"runtime"
	"slices"
	"strings"

	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/solution/result"
)

// A hint is a usual cause of a failure. It applies if all that it sets is true.
type hint struct {
	languages       string // their flags
	native          bool   // any dialect of C or C++
	verdicts        []verdict.Verdict
	message, source string // regular expressions, for what the crash said and for the solution's text
	lacks           string // and one that the solution's text must not match
	slip            verdict.Slip
	needs           signs
	text            string
}

// signs are facts about a failure that no text shows.
type signs int

const (
	inBench       signs = 1 << iota // the run was one of judge bench's
	buildsAsCpp20                   // though not in the dialect that was asked for
	buildsAsCpp14
	narrowLongs // it uses long, which has fewer bits here than on the site
	smallStack  // it crashed, on a system where the judge cannot give an interpreter a larger stack
)

func (s signs) when(holds bool) signs {
	if holds {
		return s
	}
	return 0
}

var (
	slow      = []verdict.Verdict{verdict.TLE}
	refused   = []verdict.Verdict{verdict.CE}
	atRunTime = []verdict.Verdict{verdict.WA, verdict.RE, verdict.TLE}
)

const cachedCalls = `@(functools\.)?(lru_)?cache`

var hints = []hint{{
	message: `RecursionError`, lacks: `setrecursionlimit`,
	text: "Python stops at 1000 calls deep; raise that with sys.setrecursionlimit(10**6)",
}, {
	message: `RecursionError`, source: `setrecursionlimit`, lacks: cachedCalls,
	text: "it went deeper than the limit that it sets; look for recursion that never ends, or raise the limit",
}, {
	message: `RecursionError`, source: cachedCalls,
	text: "since Python 3.12, recursion through functools.cache may stop whatever setrecursionlimit says; " +
		"if the recursion does end, keep its results in a dict",
}, {
	message: `No module named|Cannot find module`,
	text:    "the site has only the standard library, and takes one file; so a solution can import nothing else here either",
}, {
	languages: "python pypy", needs: smallStack, lacks: `stack_size`,
	text: "here Python has a far smaller stack than on the site, which may be why it fails; if it recurses deeply, " +
		"call threading.stack_size(200 << 20), and run the solution in a threading.Thread",
}, {
	needs: narrowLongs,
	text:  "long has 32 bits on Windows and 64 on the site, which may be why it fails here; long long has 64 on both",
}, {
	needs: inBench, verdicts: slow,
	text: "time it on a smaller board, as with -n 12",
}, {
	slip: verdict.LastDigits,
	text: "the numbers differ only in their last digits; if the problem allows an error, give it, as with -tol 1e-6",
}, {
	slip: verdict.MinusZero,
	text: "a small negative number that is rounded prints as minus zero; print a plain 0 for it",
}, {
	slip: verdict.EndsEarly, source: `BufferedWriter|bufferedWriter|PrintWriter|BufferedOutputStream|bufio\.NewWriter`,
	lacks: `(?m)^[^/\n]*\.[fF]lush\(`,
	text:  "output that is buffered is lost unless the writer is flushed before the program ends; check that it is",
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
	native: true, verdicts: atRunTime, source: `(?m)^[^/\n]*("[^"\n]*input\.txt"|\bfreopen\s*\()`, lacks: `#\s*if`,
	text: "it opens a file, as with freopen; take that out, and use standard input and output, as the site wants",
}, {
	languages: "c c99", verdicts: refused, source: `using\s+namespace|std::|#\s*include\s*<(\w+|bits/stdc\+\+\.h)>`,
	text: "this looks like C++; end the file's name with .cpp",
}, {
	needs: buildsAsCpp20,
	text:  "it builds as C++20: give -lang cpp20, and choose C++20 on the site",
}, {
	needs: buildsAsCpp14,
	text:  "it builds as C++14: give -lang cpp14, and choose C++14 on the site; or rename what clashes with the newer library",
}}

func (s *Solution) runHints(o result.Outcome) note.List {
	seen := inBench.when(s.rules.Bench) | narrowLongs.when(s.program.HasNarrowLongs)
	seen |= smallStack.when(o.Verdict == verdict.RE && o.Crashed && runtime.GOOS != "linux")
	return s.hintsFor(o.Finding, o.Cause, seen)
}

func (s *Solution) compileHints() note.List {
	buildsAs := func(flag string) bool {
		other := s.source
		other.Language, _ = lang.Named(flag)
		_, err := s.Jury.Workspace.Builder.Build(other, lang.ForChecking)
		return err == nil
	}
	var seen signs
	switch {
	case s.source.Language.Flag != "cpp":
	case buildsAs("cpp20"):
		seen = buildsAsCpp20
	case buildsAs("cpp14"):
		seen = buildsAsCpp14
	}
	return s.hintsFor(verdict.Finding{Verdict: verdict.CE}, "", seen)
}

func (s *Solution) hintsFor(f verdict.Finding, message string, seen signs) (notes note.List) {
	for _, h := range hints {
		switch language := s.source.Language; {
		case h.languages != "" && !slices.Contains(strings.Fields(h.languages), language.Flag):
		case h.native && !language.IsNative():
		case h.verdicts != nil && !slices.Contains(h.verdicts, f.Verdict):
		case h.slip != 0 && h.slip != f.Slip:
		case seen&h.needs != h.needs:
		case h.lacks != "" && holds(s.source.Text, h.lacks):
		case holds(message, h.message) && holds(s.source.Text, h.source):
			notes.Add(note.Note{Kind: note.Hint, Subject: h.text, Text: h.text})
		}
	}
	return notes
}

func holds(text, pattern string) bool {
	return pattern == "" || text != "" && regexp.MustCompile(pattern).MatchString(text)
}
