package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestWhatFailedLastTimeRunsFirstAndIsJudgedAnew(t *testing.T) {
	s := inCollection(t, nil)
	s.write(files{"mine.c": wrongIf("n >= 5")})
	first := s.judge(solutionFailed, "1000", "mine.c").says(", shrunk", "cases run: 1 stored, ")
	s.write(files{"mine.c": wrongIf("n >= 5") + "// an edit that fixes nothing"})
	again := s.judge(solutionFailed, "1000", "mine.c").says("cases run: 1 generated;")
	failure := func(r output) string { return strings.Split(r.stdout, "stopped at this")[0] }
	if failure(first) != failure(again) {
		t.Errorf("first\n%s\nand then\n%s", first.stdout, again.stdout)
	}
	s.judge(solutionFailed, "1000", "mine.c", "-all").says("it failed ", " largest;")
	s.judge(allAccepted, "1000", "mine.c", "-skip", "generator", "-skip", "smallest", "-skip", "varied", "-skip", "largest")

	s.write(files{"mine.c": doubles})
	tally := func(r output) string { return strings.Split(strings.Split(r.stdout, "AC")[1], "used")[0] }
	fixed := tally(s.judge(allAccepted, "1000", "mine.c"))
	if never := tally(s.judge(allAccepted, "1000", "right.c")); fixed != never {
		t.Errorf("after a failure:%s\nwith none:%s", fixed, never)
	}
}

func TestCaseLastIsTheInputThatTheLastReportShowed(t *testing.T) {
	s := inCollection(t, nil)
	s.write(files{"mine.c": wrongIf("n >= 6")})
	s.judge(judgeFailed, "run", "1000", "mine.c", "-case", "last").says("judge it first")
	for _, report := range []string{"1000 mine.c", "stress 1000 mine.c -n 5"} {
		s.write(files{"mine.c": wrongIf("n >= 3")})
		_, shown, _ := strings.Cut(s.judge(solutionFailed, strings.Fields(report)...).stdout, "input    ")
		shown, _, _ = strings.Cut(shown, "want")
		s.write(files{"mine.c": echoInC})
		got := s.judge(solutionFailed, "run", "1000", "mine.c", "-case", "last").stdout
		if !slices.Equal(strings.Fields(got), strings.Fields(shown)) {
			t.Errorf("%s showed %q, and the run got %q", report, shown, got)
		}
	}
	s.write(files{"mine.c": doubles})
	s.judge(allAccepted, "1000", "mine.c", "-case", "last").says("1 of 1")
	s.write(files{"testdata/last.in": "1\n", "testdata/last.out": "2\n"})
	s.judge(allAccepted, "1000", "mine.c", "-case", "last", "-json").ran("last:AC")
}

func TestACaseFromTheCacheRunsOnce(t *testing.T) {
	s := newScene(t, files{
		"a.c": inC(takeToken + `; puts("3");`), "testdata/correct.c": sumInC, "testdata/1.in": "1 2\n",
	})
	for _, cache := range []string{"an empty", "a warm"} {
		runs := s.giveTokens(9)
		s.judge(allAccepted, "a.c")
		if count := runs(); count != 1 {
			t.Errorf("with %s cache, the solution ran %d times", cache, count)
		}
	}
}

func TestEqualInputsRunAndCountOnce(t *testing.T) {
	s := newScene(t, files{
		"a.c": sumInC, "testdata/correct.c": sumInC, "testdata/generator.c": inC(`puts("1 2");`),
	})
	s.judge(allAccepted, "a.c").says("1 of 1 accepted: 1 generated")
	s.judge(allAccepted, "a.c", "-json").ran("generator-1:AC")
}

// BenchmarkLoopAgainstOneCase compares finding a mistake again after an edit with building the
// file and running only the case that shows it.
func BenchmarkLoopAgainstOneCase(b *testing.B) {
	const skips50 = "input()\nprint(sum(n for n in map(int, input().split()) if n < 50))\n# "
	s := inCollectionOfSums(b, nil)
	edits := 0
	afterEdit := func(file string, args ...string) func() time.Duration {
		return func() time.Duration {
			edits++
			s.write(files{file: fmt.Sprint(skips50, edits)})
			began := time.Now()
			s.judge(solutionFailed, append(args, "1000", file)...)
			return time.Since(began)
		}
	}
	s.write(files{"mine.py": skips50})
	var failing string
	for _, r := range s.judge(solutionFailed, "-json", "1000", "mine.py").records() {
		if failing == "" && r.Verdict == "WA" {
			failing = r.Case
		}
	}
	// The baseline has its own file, since each report replaces what the judge remembers of a file's last failure.
	reportRatio(b, afterEdit("mine.py"), afterEdit("other.py", "-json", "-case", failing))
}

// BenchmarkPassAgainstOneAtATime compares a warm pass in Python with one that uses a single core.
func BenchmarkPassAgainstOneAtATime(b *testing.B) {
	s := inCollectionOfSums(b, nil)
	s.write(files{"mine.py": "input()\nprint(sum(map(int, input().split())))"})
	reportRatio(b, s.wallTime(judgePath, "1000", "mine.py"), s.wallTime(judgePath, "1000", "mine.py", "-j", "1"))
}
