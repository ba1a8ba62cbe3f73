package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAWrongAnswerOnOneReferencesWordIsUnsure(t *testing.T) {
	s := inCollection(t, files{"generator.c": "", "seven.in": "7\n"})
	s.judge(judgeUnsure, "1000", "at1000.c").
		says("UNSURE  largest-", "only correct_a.c says", `Is "want" the right answer`, "-skip largest")
	s.judge(judgeUnsure, "1000", "at1000.c", "-q").says("UNSURE", "WA suspected")
	for _, args := range []string{"-q", "-case largest-1", "run -case largest-1", "stress -n 27"} {
		got := s.judge(judgeUnsure, strings.Fields(args+" 1000 at1000.c -json")...).records()[0]
		if got.Verdict != "UNSURE" || got.Suspected != "WA" || !strings.Contains(got.Doubt, "correct_a.c") {
			t.Errorf("%s: got %+v", args, got)
		}
	}
	s.judge(solutionFailed, "1000", "from6.c").lacks("UNSURE", "doubt")
	s.write(files{"all/1000/correct_b.c": otherwise(doubles)})
	s.judge(solutionFailed, "1000", "at1000.c").
		says("WA  largest-", "correct_a.c, correct_b.c give the same answer").lacks("doubt")
}

func TestTheAdviceOnAnUnsureCaseWorks(t *testing.T) {
	s := inCollection(t, nil)
	s.judge(allAccepted, "1000", "at1000.c", "-skip", "largest", "-skip", "generator-3").says(" skipped")
	s.judge(allAccepted, "stress", "1000", "at1000.c", "-skip", "largest", "-n", "27").says(" skipped")
	s.judge(judgeFailed, "1000", "right.c", "-skip", "large").
		says("-skip large:", "generator, largest, sample_1, smallest, varied")
	s.judge(judgeFailed, "1000", "right.c", "-skip", "sample_1", "-case", "sample_1").lacks("AC ")
	s.stdin = "60\n"
	s.judge(judgeUnsure, "run", "1000", "from6.c").says("UNSURE", "If so, it is WA").lacks("-skip")
}

func TestExit2WinsOver1And1Over3(t *testing.T) {
	order := []exitCode{allAccepted, judgeUnsure, solutionFailed, judgeFailed}
	for i, lesser := range order {
		for _, graver := range order[i:] {
			if lesser.and(graver) != graver || graver.and(lesser) != graver {
				t.Errorf("%d does not win over %d", graver, lesser)
			}
		}
	}
	s := inCollection(t, nil)
	s.judge(3, "1000", "at1000.c", "right.c").says("1 of 2 solutions accepted; unsure of at1000.c")
	s.judge(1, "1000", "from6.c", "at1000.c")
}

func TestACrashOrALimitOnAValidInputIsSure(t *testing.T) {
	s := inCollection(t, files{"limits.json": `{"time_seconds": 0.05}`, "generator.c": ""})
	s.write(files{"slow.c": spinsIf("n == 1000"), "crash.c": doublesAfter("if (n == 1) return 9;")})
	s.judge(solutionFailed, "1000", "slow.c").
		says("TLE largest-", "the judge made this input", "correct_a.c solves it").lacks("doubt")
	os.Remove(filepath.Join(s.dir, "all/1000/correct_a.c"))
	s.judge(solutionFailed, "1000", "crash.c").says("RE  smallest-").lacks("doubt", "-skip")
}

func TestAnUnsureCaseStaysUnsureOnceSaved(t *testing.T) {
	s := inCollection(t, files{"generator.c": ""})
	s.judge(judgeUnsure, "stress", "1000", "at1000.c", "-n", "27", "-save", ".").says("saved no answer")
	if _, err := os.Stat(filepath.Join(s.dir, "stress-1.out")); err == nil {
		t.Error("its answer was saved")
	}
	s.judge(judgeUnsure, "1000", "at1000.c", "-skip", "largest").says("UNSURE  stress-1", "stress-1.out")
	s.judge(allAccepted, "1000", "right.c", "-case", "stress-1")
	s.stdin = read(t, s.dir, "stress-1.in")
	s.write(files{"stress-1.out": s.judge(allAccepted, "run", "right.c").stdout})
	s.judge(solutionFailed, "1000", "at1000.c").says("WA  stress-1")
}

func TestAReferenceIsBlamedForOverflowOnlyIfItOverflows(t *testing.T) {
	// It adds to N, and takes as much off again. The compiler cannot know that argc is 1.
	overflowsPast := func(most int) string {
		return doublesAfter(fmt.Sprintf("n += argc + %d; n -= argc + %[1]d;", math.MaxInt32-most-1))
	}
	s := inCollection(t, files{"correct_a.c": overflowsPast(6)})
	s.judge(allAccepted, "1000", "at1000.c", "-v").says(" cleared: ", "undefined behaviour in correct_a.c")
	s.judge(solutionFailed, "1000", "from6.c", "-case", "generator-1")

	// On a seed of the collection's own, nothing is cleared.
	s.judge(judgeUnsure, "1000", "from6.c", "-case", "generator-2", "-v").says("undefined behaviour in correct_a.c")

	// A second reference gives a sound answer.
	s.write(files{"all/1000/correct_b.c": doubles})
	s.judge(solutionFailed, "1000", "from6.c", "-case", "generator-2")
	os.Remove(filepath.Join(s.dir, "all/1000/correct_b.c"))

	// This one overflows on the sample too, and is right all the same.
	s.write(files{"all/1000/correct_a.c": overflowsPast(1)})
	s.judge(solutionFailed, "1000", "from6.c", "-case", "generator-2")

	s.write(files{"all/1000/correct_a.c": inC(`puts("-1");`), "greatest.c": inC(`puts("9223372036854775807");`)})
	os.Remove(filepath.Join(s.dir, "all/1000/sample_1.out"))
	s.judge(solutionFailed, "1000", "greatest.c", "-case", "generator-1", "-v").says("WA ").lacks("overflow")
}
