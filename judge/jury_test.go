package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// slowFrom is a right solution to the sum problem that never ends once N passes a size.
func slowFrom(size string) string {
	return strings.NewReplacer("while (n--)", "while (n > "+size+"); while (n--)", "int n,", "volatile int n,").
		Replace(sumReference)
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

func TestAProgramThatDidNotBuildIsTriedWithANewCompiler(t *testing.T) {
	s := withSumProblem(t, "all/1000", files{"generator.c": "#ifdef BROKEN\n#error broken\n#endif\n" + sumGenerator})
	s.useCache(t.TempDir())
	s.shim("gcc", `[ "$1" = --version ] && echo "$BREAK" || set -- $BREAK "$@"`)
	s.env = append(s.env, "JUDGE_PROBLEMS=all", "BREAK=-DBROKEN")
	s.judge(allAccepted, "1000", "right.c").says("generator.c does not compile")
	s.env = append(s.env, "BREAK=")
	s.judge(allAccepted, "1000", "right.c", "-case", "generator-1")
}

func TestACrashOnAGrownInputGetsASecondOpinion(t *testing.T) {
	s := withSumProblem(t, "testdata", nil)
	s.write(files{"mine.c": crashesFrom("999")})
	s.judge(solutionFailed, "mine.c")
	s.write(files{"testdata/correct_b.c": crashesFrom("999")})
	s.judge(judgeUnsure, "mine.c").says("too much for correct_b.c too")
}

func TestACollectionsValidatorMayFailToBuildButNotItsChecker(t *testing.T) {
	s := withSumProblem(t, "all/1000", files{"validator.c": "?"})
	s.env = []string{"JUDGE_PROBLEMS=all"}
	s.judge(solutionFailed, "1000", "skips.c").says("validator.c does not compile", "WA  generator-")
	s.write(files{"all/1000/checker.c": "?"})
	s.judge(judgeFailed, "1000", "right.c").says("checker.c does not compile")
}

func TestStressUsesEveryGenerator(t *testing.T) {
	s := withSumProblem(
		t,
		"testdata",
		files{"validator.c": "", "generator.c": inC(`puts("1\n1");`), "generator_b.c": inC(`puts("1\n77");`)},
	)
	s.judge(solutionFailed, "stress", "skips.c", "-n", "45").says("77")
}

func TestShrinkingAvoidsInputsOnWhichTheReferencesDisagree(t *testing.T) {
	s := withSumProblem(
		t,
		"testdata",
		files{"correct_b.c": summing("long long", "if (a < 50 || a >= 60)"), "generator.c": inC(`puts("1\n90");`)},
	)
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
	s := newScene(
		t,
		files{
			"testdata/1.in":      "",
			"a.c":                inC(`puts("3");`),
			"testdata/correct.c": "#include \"a.h\"\n" + inC(`printf("%d", A + B);`),
			"testdata/a.h":       "#ifndef A\n#define A 1\n#include \"b.h\"\n#endif\n",
			"testdata/b.h":       "#ifndef B\n#define B 2\n#include \"a.h\"\n#endif\n",
		},
	)
	s.judge(allAccepted, "a.c")
}

func TestASecondReferenceThatIsOnlySlowDoesNotEraseAWrongAnswer(t *testing.T) {
	s := withSumProblem(t, "testdata", files{"correct_b.c": slowFrom("999"), "limits.json": `{"time_seconds": 0.05}`})
	s.write(files{"mine.c": summing("long long", "if (n < 999)")})
	s.judge(solutionFailed, "mine.c").says("WA  largest-")
}

func TestReferencesThatDifferOnlyInBlanksAgree(t *testing.T) {
	indented := func(by string) string { return strings.Replace(sumReference, "%llu", by+"%llu", 1) }
	s := withSumProblem(
		t,
		"testdata",
		files{"correct_b.c": indented(" "), "sample_1.in": "", "sample_1.out": "", "validator.c": ""},
	)
	s.write(files{"like-b.c": indented(" "), "like-neither.c": indented("  ")})
	s.judge(solutionFailed, "skips.c").says("WA ").lacks("disagree")
	s.judge(allAccepted, "like-b.c").says("100 of 100")
	s.judge(solutionFailed, "like-neither.c").says("PE ")
}

func TestAReferenceThatNeverPrintsIsExit2(t *testing.T) {
	s := inCollection(t, files{"correct_a.c": inC(``), "sample_1.in": "", "sample_1.out": ""})
	s.write(files{"empty.c": inC(``)})
	for _, args := range []string{"1000 empty.c", "1000 right.c", "stress 1000 empty.c -n 9"} {
		s.judge(judgeFailed, strings.Fields(args)...).says("correct_a.c printed nothing")
	}
	onlyAt1000 := inC(`int n; scanf("%d", &n); if (n == 1000) puts("yes");`)
	s.write(files{"all/1000/correct_a.c": onlyAt1000, "mine.c": onlyAt1000})
	s.judge(allAccepted, "1000", "mine.c")
}

func TestAValidatorThatIgnoresWhatFollowsStillGivesRealLargeInputs(t *testing.T) {
	s := newScene(t, files{"testdata/1.in": "2\n5\n7\n", "testdata/1.out": "12\n", "testdata/correct.c": sumReference,
		"testdata/validator.c": inC(`int n, a; if (scanf("%d", &n) != 1 || n < 1 || n > 1000) return 1;
			while (n--) if (scanf("%d", &a) != 1 || a < 1 || a > 9) return 1;`),
		"to-the-end.c": inC(`int a, sum = 0; scanf("%d", &a); while (scanf("%d", &a) == 1) sum += a; printf("%d", sum);`),
		"short.c":      summing("long long", "if (n < 999)")})
	s.judge(allAccepted, "to-the-end.c")
	s.judge(solutionFailed, "short.c").says("WA  largest-")

	// Here nothing counts the lines, so more of them would seem to be allowed.
	s.write(
		files{"fixed/1.in": strings.Repeat("5\n", 30), "fixed/correct.c": inC(`int a; scanf("%d", &a); printf("%d", a);`),
			"fixed/validator.c": inC(`for (int a, n = 30; n--;) if (scanf("%d", &a) != 1 || a < 1 || a > 9) return 1;`),
			"thirty.c": inC(
				`int a, n = 1; scanf("%d", &a); printf("%d", a); while (scanf("%d", &a) == 1) n++; return n != 30;`,
			)},
	)
	s.judge(allAccepted, "thirty.c", "-cases", "fixed")
}

func TestAGeneratorThatBreaksALimitIsGivenUp(t *testing.T) {
	floods := inC(takeToken + `; static char b[1 << 20]; for (;;) write(1, b, sizeof b);`)
	s := inCollection(t, files{"generator.c": floods})
	runs := s.giveTokens(100)
	s.judge(allAccepted, "1000", "right.c").
		says("generator.c, given 1, failed", "left out generator-1")
	if runs := runs(); runs == 0 || runs > runtime.NumCPU() {
		t.Errorf("it ran %d times", runs)
	}
}

func TestTheUsersOwnReferenceMustNotCrash(t *testing.T) {
	s := inCollection(t, nil)
	s.write(files{"small.c": crashesFrom("3"), "large.c": crashesFrom("999")})
	s.judge(judgeFailed, "1000", "right.c", "-ref", "small.c").says("small.c failed", "Fix that first")
	s.judge(allAccepted, "1000", "right.c", "-ref", "large.c").says("large.c failed", "has no answer")
}

func TestRunItAgainWorksWithoutTheValidator(t *testing.T) {
	s := inCollection(t, files{"validator.c": "?"})
	s.write(files{"zero.c": inC(`puts("0");`), "testdata/1.in": "1\n2\n\n", "testdata/1.out": "2\n"})
	s.judge(solutionFailed, "1000", "zero.c", "-case", "1")
	s.judge(solutionFailed, "1000", "zero.c", "-case", "generator-3")
}

func TestStressIsNoACOnNothing(t *testing.T) {
	s := inCollection(t, files{"generator.c": inC(`return 1;`), "sample_1.in": "", "sample_1.out": "", "validator.c": ""})
	s.judge(judgeFailed, "stress", "1000", "right.c").says("no cases are left")
}

func TestStressSaysWhenNoLargeInputWasTried(t *testing.T) {
	s := inCollection(t, nil)
	for _, bound := range []string{"-n=3", "-for=1ms"} {
		s.judge(allAccepted, "stress", "1000", "overflows.c", bound).says("not tested: ", "the largest inputs")
	}
	os.Remove(filepath.Join(s.dir, "all/1000/validator.c"))
	s.judge(allAccepted, "stress", "1000", "overflows.c", "-n=110").says("not tested: ", "(there is no validator)")
}

func TestAProgramsTracebackHasItsOwnName(t *testing.T) {
	s := withSumProblem(t, "testdata", files{"generator.c": "", "generator.py": "1 / 0"})
	s.judge(judgeFailed, "right.c").says(`generator.py", line 1`).lacks("Main.py")
}
