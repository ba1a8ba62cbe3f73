package main

import (
	"strings"
	"testing"
)

// slowFrom is a right solution to the sum problem that never ends once N passes a size.
func slowFrom(size string) string {
	return strings.NewReplacer("while (n--)", "while (n > "+size+"); while (n--)", "int n,", "volatile int n,").Replace(sumReference)
}

// crashesFrom is a right solution to the sum problem that crashes once N passes a size.
func crashesFrom(size string) string {
	return strings.Replace(sumReference, "while (n--)", "if (n > "+size+") return 9; while (n--)", 1)
}

func TestAnEditedInputIsAnsweredAgain(t *testing.T) {
	s := newScene(t, files{"testdata/correct.c": echoInC, "testdata/1.in": "1\n", "echo.c": echoInC})
	s.judge(allAccepted, "echo.c")
	s.write(files{"testdata/1.in": "2\n"})
	s.judge(allAccepted, "echo.c")
}

func TestCasesAreNotCachedWhileAProgramDoesNotBuild(t *testing.T) {
	s := withSumProblem(t, "all/1000", files{"generator.c": "#ifdef BROKEN\n#error broken\n#endif\n" + sumGenerator})
	s.useCache(t.TempDir())
	s.shim("gcc", `[ "$1" = --version ] || set -- $BREAK "$@"`)
	s.env = append(s.env, "JUDGE_PROBLEMS=all", "BREAK=-DBROKEN")
	s.judge(allAccepted, "1000", "right.c").says("generator.c does not compile")
	s.env = append(s.env, "BREAK=")
	s.judge(allAccepted, "1000", "right.c", "-case", "generator-1")
}

func TestALimitOrACrashOnAGrownInputGetsASecondOpinion(t *testing.T) {
	for name, program := range map[string]string{"slow": slowFrom("999"), "crashes": crashesFrom("999")} {
		t.Run(name, func(t *testing.T) {
			s := withSumProblem(t, "testdata", files{"limits.json": `{"time_seconds": 0.05}`})
			s.write(files{"mine.c": program})
			s.judge(solutionFailed, "mine.c")
			s.write(files{"testdata/correct_b.c": program})
			s.judge(allAccepted, "mine.c").says("left out", "correct_b.c failed")
		})
	}
}

func TestACollectionsValidatorMayFailToBuildButNotItsChecker(t *testing.T) {
	s := withSumProblem(t, "all/1000", files{"validator.c": "?"})
	s.env = []string{"JUDGE_PROBLEMS=all"}
	s.judge(solutionFailed, "1000", "skips.c").says("validator.c does not compile", "WA  generator-")
	s.write(files{"all/1000/checker.c": "?"})
	s.judge(judgeFailed, "1000", "right.c").says("checker.c does not compile")
}

func TestStressUsesEveryGenerator(t *testing.T) {
	s := withSumProblem(t, "testdata", files{"validator.c": "", "generator.c": inC(`puts("1\n1");`), "generator_b.c": inC(`puts("1\n77");`)})
	s.judge(solutionFailed, "stress", "skips.c", "-n", "6").says("77")
}

func TestShrinkingAvoidsInputsOnWhichTheReferencesDisagree(t *testing.T) {
	s := withSumProblem(t, "testdata", files{"correct_b.c": summing("long", "if (a < 50 || a >= 60)"), "generator.c": inC(`puts("1\n90");`)})
	if got := s.judge(solutionFailed, "stress", "skips.c", "-n", "2", "-json").records()[0]; got.Input != "1\n60\n" {
		t.Errorf("got %+v", got)
	}
}

func TestTheCasesFlagLeavesOutACollectionsGenerators(t *testing.T) {
	s := withSumProblem(t, "all/1000", nil)
	s.write(files{"mine/1.in": "1\n2\n", "mine/1.out": "2\n"})
	s.judge(allAccepted, "1000", "skips.c", "-problems", "all", "-cases", "mine", "-json").ran("1:AC")
}

func TestHeadersMayIncludeEachOther(t *testing.T) {
	s := newScene(t, files{"testdata/1.in": "", "a.c": inC(`puts("3");`), "testdata/correct.c": "#include \"a.h\"\n" + inC(`printf("%d", A + B);`),
		"testdata/a.h": "#ifndef A\n#define A 1\n#include \"b.h\"\n#endif\n", "testdata/b.h": "#ifndef B\n#define B 2\n#include \"a.h\"\n#endif\n"})
	s.judge(allAccepted, "a.c")
}

func TestAHintIsLeftOutWhereABetterOneApplies(t *testing.T) {
	s := newScene(t, files{"near.c": inC(`puts("3.00001");`)})
	if got := s.gets("WA", "near.c").Note; !strings.Contains(got, "-tol") || strings.Contains(got, "-debug") {
		t.Errorf("got %q", got)
	}
}
