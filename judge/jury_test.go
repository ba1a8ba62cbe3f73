package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestAnEditedInputIsAnsweredAgain(t *testing.T) {
	s := newScene(t, files{"testdata/correct.c": echoInC, "testdata/1.in": "1\n", "echo.c": echoInC})
	s.judge(allAccepted, "echo.c")
	s.write(files{"testdata/1.in": "2\n"})
	s.judge(allAccepted, "echo.c")
}

func TestAProgramThatDidNotBuildIsTriedWithANewCompiler(t *testing.T) {
	s := withDoubling(t, "all/1000", files{"generator.c": "#ifdef BROKEN\n#error broken\n#endif\n" + doublingGenerator, "validator.c": ""})
	s.useCache(t.TempDir())
	s.shim("gcc", `[ "$1" = --version ] && echo "$BREAK" || set -- $BREAK "$@"`)
	s.env = append(s.env, "JUDGE_PROBLEMS=all", "BREAK=-DBROKEN")
	s.judge(allAccepted, "1000", "right.c").says("generator.c does not compile")
	s.env = append(s.env, "BREAK=")
	s.judge(allAccepted, "1000", "right.c", "-case", "generator-1")
}

func TestACrashOnAGrownInputGetsASecondOpinion(t *testing.T) {
	s := withDoubling(t, "testdata", files{"generator.c": ""})
	s.write(files{"mine.c": doublesAfter("if (n == 1000) return 9;")})
	s.judge(solutionFailed, "mine.c")
	s.write(files{"testdata/correct_b.c": crashesIf("n == 1000")})
	s.judge(judgeUnsure, "mine.c").says("correct_b.c cannot solve it either")
}

func TestACollectionsValidatorMayFailToBuildButNotItsChecker(t *testing.T) {
	s := inCollection(t, files{"validator.c": "?"})
	s.judge(solutionFailed, "1000", "from6.c").says("validator.c does not compile", "WA  generator-")
	s.write(files{"all/1000/checker.c": "?"})
	s.judge(judgeFailed, "1000", "right.c").says("checker.c does not compile")
}

func TestStressUsesEveryGenerator(t *testing.T) {
	s := withDoubling(t, "testdata", files{
		"validator.c": "", "generator.c": inC(`puts("1");`), "generator_b.c": inC(`puts("77");`),
	})
	s.judge(solutionFailed, "stress", "from6.c", "-n", "3").says("77")
}

func TestShrinkingAvoidsInputsOnWhichTheReferencesDisagree(t *testing.T) {
	s := withDoubling(t, "testdata", files{"correct_b.c": wrongIf("6 <= n && n < 60"), "generator.c": inC(`puts("90");`)})
	if got := s.judge(solutionFailed, "stress", "from6.c", "-n", "2", "-json").records()[0]; got.Input != "60\n" {
		t.Errorf("got %+v", got)
	}
}

func TestTheCasesFlagLeavesOutACollectionsGenerators(t *testing.T) {
	s := inCollection(t, nil)
	s.write(files{"mine/1.in": "3\n", "mine/1.out": "6\n"})
	s.judge(allAccepted, "1000", "from6.c", "-cases", "mine", "-json").ran("1:AC")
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
	s := withDoubling(t, "testdata", files{
		"generator.c": "", "correct_b.c": spinsIf("n == 1000"), "limits.json": `{"time_seconds": 0.05}`,
	})
	s.judge(solutionFailed, "at1000.c").says("WA  largest-")
}

func TestReferencesThatDifferOnlyInBlanksAgree(t *testing.T) {
	indented := func(by string) string { return doublesAfter(`printf("` + by + `");`) }
	s := withDoubling(t, "testdata", files{
		"correct_b.c": indented(" "), "sample_1.in": "", "sample_1.out": "", "validator.c": "",
	})
	s.write(files{"like-b.c": indented(" "), "like-neither.c": indented("  ")})
	s.judge(solutionFailed, "from6.c").says("WA ").lacks("disagree")
	s.judge(allAccepted, "like-b.c", "-case", "generator-1").says("1 of 1")
	s.judge(solutionFailed, "like-neither.c").says("PE ")
}

func TestAReferenceThatNeverPrintsIsExit2(t *testing.T) {
	s := inCollection(t, files{"correct_a.c": inC(``), "sample_1.out": "", "generator.c": ""})
	s.write(files{"empty.c": inC(``)})
	for _, args := range []string{"1000 empty.c", "1000 right.c", "stress 1000 empty.c -n 9"} {
		s.judge(judgeFailed, strings.Fields(args)...).says("correct_a.c printed nothing")
	}
	onlyAt1000 := inC(`int n; scanf("%d", &n); if (n == 1000) puts("yes");`)
	s.write(files{"all/1000/correct_a.c": onlyAt1000, "mine.c": onlyAt1000})
	s.judge(allAccepted, "1000", "mine.c")
}

func TestAGeneratorThatBreaksALimitIsGivenUp(t *testing.T) {
	floods := inC(takeToken + `; static char b[1 << 20]; for (;;) write(1, b, sizeof b);`)
	s := inCollection(t, files{"generator.c": floods, "validator.c": ""})
	runs := s.giveTokens(100)
	s.judge(allAccepted, "1000", "right.c").
		says("generator.c, given 1, failed", "left out generator-1")
	if runs := runs(); runs == 0 || runs > runtime.NumCPU() {
		t.Errorf("it ran %d times", runs)
	}
}

func TestTheUsersOwnReferenceMustNotCrash(t *testing.T) {
	s := inCollection(t, files{"generator.c": "", "seven.in": "7\n"})
	s.write(files{"small.c": crashesIf("n == 7"), "large.c": crashesIf("n == 1000")})
	s.judge(judgeFailed, "1000", "right.c", "-ref", "small.c").says("small.c failed", "Fix that first")
	s.judge(allAccepted, "1000", "right.c", "-ref", "large.c").says("large.c failed", "has no answer")
}

func TestRunItAgainWorksWithoutTheValidator(t *testing.T) {
	s := inCollection(t, files{"validator.c": "?"})
	s.write(files{"zero.c": inC(`puts("0");`), "testdata/1.in": "1\n\n", "testdata/1.out": "2\n"})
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
		s.judge(allAccepted, "stress", "1000", "at1000.c", bound).says("not tested: ", "the largest inputs")
	}
	os.Remove(filepath.Join(s.dir, "all/1000/validator.c"))
	s.judge(allAccepted, "stress", "1000", "at1000.c").says("not tested: ", "(there is no validator)")
}

func TestAProgramsTracebackHasItsOwnName(t *testing.T) {
	s := withDoubling(t, "testdata", files{"generator.c": "", "generator.py": "1 / 0"})
	s.judge(judgeFailed, "right.c", "-case", "generator-1").says(`generator.py", line 1`).lacks("Main.py")
}
