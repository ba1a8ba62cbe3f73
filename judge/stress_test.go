package main

import (
	"strings"
	"testing"
)

func TestStressTriesEveryFixedCaseFirst(t *testing.T) {
	s := newScene(
		t,
		files{
			"right.c": read(t, "testdata/p2251/AC-depth-first.c"),
			"wrong.c": read(t, "testdata/p2251/WA-leaves-out-zero.c"),
			"slow.c": inC(
				`usleep(30000);`,
			),
			"yes.c":             lenientChecker,
			"testdata/mine.in":  "199 198 197\n",
			"testdata/mine.out": "not what the reference says\n",
		},
	)
	s.judge(solutionFailed, "stress", "2251", "right.c", "-n", "74", "-json").says("not what the reference says")
	s.judge(allAccepted, "stress", "2251", "right.c", "-n", "4").says("not tested: 70 fixed cases")
	s.judge(allAccepted, "stress", "2251", "slow.c", "-checker", "yes.c", "-for", "1ms").says(" fixed cases")
	if got := s.judge(solutionFailed, "stress", "2251", "wrong.c", "-case", "extreme-200-200-200", "-json").records()[0]; got.Tried != 1 ||
		got.Input != "1 1 1\n" {
		t.Errorf("got %+v", got)
	}
}

func TestASeedRepeatsASearch(t *testing.T) {
	s := newScene(t, files{"gen.c": inC(`puts(argv[1]);`), "echo.c": echoInC, "silent.c": inC(``)})
	for _, seed := range []string{"1000", "-7"} {
		args := "stress silent.c -gen gen.c -ref echo.c -n 1 -json -seed " + seed
		if got := s.judge(solutionFailed, strings.Fields(args)...).records()[0]; got.Input != seed+"\n" {
			t.Errorf("with seed %s, got %+v", seed, got)
		}
	}
}

func TestABuiltInProblemShrinksAnyGeneratorsFailure(t *testing.T) {
	for name, c := range map[string]struct{ input, solution, want string }{
		"p2251": {`150 97 183`, inC(`int a, b, c; scanf("%d %d %d", &a, &b, &c); return a > 20 && c > a;`), "21 1 22\n"},
		"p9663": {`14`, inC(`int n; scanf("%d", &n); return n > 5;`), "6\n"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, files{"gen.c": inC(`puts("` + c.input + `");`), "ref.c": inC(``), "a.c": c.solution})
			if got := s.judge(solutionFailed, "stress", name, "a.c", "-gen", "gen.c", "-ref", "ref.c", "-n", "1", "-json").records()[0]; got.Input != c.want {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestATLEThatDoesNotRepeatAloneIsNoFailure(t *testing.T) {
	s := newScene(t, files{"testdata/generator.c": inC(`puts(argv[1]);`), "testdata/correct.c": inC(`puts("1");`),
		"a.c": inC(`if (` + takeToken + `) for (;;); puts("1");`)})
	s.giveTokens(1)
	s.judge(allAccepted, "a.c", "-time", "0.1").says("passed on its own")
}

// How far a brief shrink gets depends on the machine, so the tests of stress check that.
func TestOnlyAPlainReportOnOneSolutionShrinks(t *testing.T) {
	s := inCollection(t, files{"generator.c": inC(`puts("789");`)})
	s.write(files{"tries/1000.c": wrongIf("n > 0")})
	s.judge(solutionFailed, "tries", "-case", "generator-1").says("789").lacks("shrunk")
	s.judge(solutionFailed, "1000", "tries/1000.c", "-case", "generator-1").says("generator-1, shrunk").lacks("789")
	s.write(files{"testdata/1.in": "678\n", "testdata/1.out": "1356\n"})
	s.judge(solutionFailed, "1000", "from6.c", "-case", "1").says("678").lacks("shrunk")
}

func TestStressNamesAStoredAnswerThatOnlyItsFileGives(t *testing.T) {
	s := inCollection(t, nil)
	s.write(files{"testdata/1.in": "1\n", "testdata/1.out": "9\n"})
	s.judge(solutionFailed, "stress", "1000", "right.c", "-n", "3").says("1.out").lacks("answers by")
}

func TestStressWritesALongFailureWholeInJSON(t *testing.T) {
	long := strings.Repeat("가\"", 100000) + "\n"
	s := newScene(t, files{"testdata/1.in": long, "testdata/1.out": "3\n", "testdata/generator.c": inC(`return 1;`),
		"testdata/correct.c": inC(``), "a.c": inC(``)})
	if got := s.judge(solutionFailed, "stress", "a.c", "-case", "1", "-json").records()[0]; got.Input != long ||
		got.Want != "3\n" {
		t.Errorf("got %d bytes, and %q", len(got.Input), got.Want)
	}
}
