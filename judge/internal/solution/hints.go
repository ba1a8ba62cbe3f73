package solution

import (
	"regexp"
	"slices"
	"strings"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/note"
)

// A hint is a usual cause of a failure. It applies if every condition that it sets holds.
type hint struct {
	languages string // the flags of the languages that it is for
	native    bool   // any dialect of C or C++
	verdicts  []verdict.Verdict
	message   string // a regular expression for what the crash or the compiler said
	source    string // a regular expression that the solution's text must match
	lacks     string // a regular expression that the solution's text must not match
	slip      verdict.Slip
	needs     func(*Solution, harness.Graded) bool // any further condition
	text      string
}

var (
	refused   = []verdict.Verdict{verdict.CE}
	atRunTime = []verdict.Verdict{verdict.WA, verdict.RE, verdict.TLE}
)

const cachedCalls = `@(functools\.)?(lru_)?cache`

const confinedAdvice = "the judge lets a solution make no file elsewhere, not even a temporary one, " +
	"and open no socket; on the site, a program that writes a file is RE"

func isConfined(s *Solution, _ harness.Graded) bool {
	return !s.rules.IsFree && runner.ConfinementHere().Writing
}

var hints = []hint{{
	message: `RecursionError`, lacks: `setrecursionlimit`,
	text: "Python stops at 1000 calls deep; raise that with sys.setrecursionlimit(10**6)",
}, {
	message: `RecursionError`, source: `setrecursionlimit`, lacks: cachedCalls,
	text: "it went deeper than the limit that it sets; look for recursion that never ends, " +
		"or raise the limit",
}, {
	message: `RecursionError`, source: cachedCalls,
	text: "since Python 3.12, recursion through functools.cache may stop whatever " +
		"setrecursionlimit says; " +
		"if the recursion does end, keep its results in a dict",
}, {
	message: `No module named|Cannot find module`,
	text: "the site has only the standard library, and takes one file; " +
		"so a solution can import nothing else here either",
}, {
	languages: "python pypy", lacks: `stack_size`,
	needs:    func(s *Solution, run harness.Graded) bool { return s.program.MayLackStack(run) },
	verdicts: []verdict.Verdict{verdict.RE},
	// Windows counts all of a thread's stack as memory in use, so the size is a modest one.
	text: "if it recurses deeply, call threading.stack_size(64 << 20), " +
		"and run the solution in a threading.Thread",
}, {
	verdicts: []verdict.Verdict{verdict.RE},
	needs: func(_ *Solution, run harness.Graded) bool {
		return run.ExitCode > 0 && !run.Crashed && run.Stderr == ""
	},
	text: "only exit code 0 passes; look at what main returns, or exit gets",
}, {
	slip: verdict.LastDigits,
	text: "the numbers differ only in their last digits; if the page allows an error, " +
		`"judge add" reads it there, or you can give it with -tol`,
}, {
	message: `Permission ?[dD]enied|EACCES|AccessDenied`, lacks: `multiprocessing|concurrent\.futures`,
	needs: isConfined, verdicts: atRunTime, text: confinedAdvice,
}, {
	native: true, source: `(?m)^[^/\n]*\b(tmpfile|mkstemp)\s*\(`, // these fail in silence
	needs: isConfined, verdicts: atRunTime, text: confinedAdvice,
}, {
	slip:   verdict.EndsEarly,
	source: `BufferedWriter|bufferedWriter|PrintWriter|BufferedOutputStream|bufio\.NewWriter`,
	lacks:  `(?m)^[^/\n]*\.[fF]lush\(`,
	text: "output that is buffered is lost unless the writer is flushed before the program ends; " +
		"check that it is",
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
	native: true, verdicts: atRunTime,
	source: `(?m)^[^/\n]*("[^"\n]*input\.txt"|\bfreopen\s*\()`,
	lacks:  `#\s*if`,
	text: "it opens a file, as with freopen; take that out, and use standard input and output, " +
		"as the site wants",
}, {
	languages: "c c99", verdicts: refused,
	source: `using\s+namespace|std::|#\s*include\s*<(\w+|bits/stdc\+\+\.h)>`,
	text:   "this looks like C++; end the file's name with .cpp",
}, {
	languages: "java", verdicts: refused,
	message: `symbol: +(method|class)|not supported in -source|preview feature|class, interface,`,
	text:    "this was built as Java 15, the newest that the site has",
}, {
	native: true, verdicts: refused,
	message: `\b(_?itoa|__int64|\w+_s|strrev|conio\.h|windows\.h)\b|not_on_the_site`,
	text:    "the site runs Linux, and has none of the names and headers that only Windows has",
}, {
	languages: "javascript", verdicts: refused, message: `import statement|import\.meta`,
	text: "the site's Node takes require, not import",
}}

// hintsFor lists the usual causes that fit a failure. The message is the crash's or the compiler's.
func (s *Solution) hintsFor(run harness.Graded, message string) (notes note.List) {
	for _, h := range hints {
		if h.suits(s.source.Language) && h.fits(s, run, message) && h.isBorneOutBy(s.source.Text) {
			notes.Add(note.Note{Kind: note.Hint, Subject: h.text, Text: h.text})
		}
	}
	return notes
}

func (h hint) suits(language *lang.Language) bool {
	if h.native {
		return language.IsNative()
	}
	return h.languages == "" || slices.Contains(strings.Fields(h.languages), language.Flag)
}

func (h hint) fits(s *Solution, run harness.Graded, message string) bool {
	switch {
	case h.verdicts != nil && !slices.Contains(h.verdicts, run.Verdict):
		return false
	case h.slip != 0 && h.slip != run.Slip:
		return false
	case h.needs != nil && !h.needs(s, run):
		return false
	}
	return holds(message, h.message)
}

func (h hint) isBorneOutBy(code string) bool {
	return holds(code, h.source) && (h.lacks == "" || !holds(code, h.lacks))
}

func holds(text, pattern string) bool {
	return pattern == "" || text != "" && regexp.MustCompile(pattern).MatchString(text)
}
