package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestEachCaseHasAStageAndASummaryCountsThem(t *testing.T) {
	s := inCollection(t, files{"lone.in": "8\n", "singlegen_x.c": inC(`puts("5");`)})
	counts, stages := map[string]int{}, map[string]string{}
	for _, r := range s.judge(allAccepted, "1000", "right.c", "-json").records() {
		counts[r.Stage]++
		stages[r.Case] = r.Stage
	}
	for name, want := range map[string]string{"sample_1": "stored", "lone": "generated", "generator-4": "generated",
		"singlegen_x": "largest", "largest-1": "largest"} {
		if stages[name] != want {
			t.Errorf("%s is in the stage %q", name, stages[name])
		}
	}
	if got := s.judge(allAccepted, "1000", "right.c", "-json", "-q").says(`"unchecked":0`).records()[0]; !cmp.Equal(
		got.Tested,
		counts,
	) {
		t.Errorf("got %v, want %v", got.Tested, counts)
	}
	s.judge(allAccepted, "1000", "right.c").
		says("1 stored, ", " largest; answers by correct_a.c").
		lacks("note:", "not tested")
	s.judge(allAccepted, "1000", "right.c", "-q").says("answers by correct_a.c")
	s.judge(allAccepted, "1000", "right.c", "-case", "sample_1").says("1 stored only")
}

func TestAStoredFailureWaitsOnlyForTheValidator(t *testing.T) {
	s := inCollection(t, files{"generator.c": "", "seven.in": "7\n"})
	s.write(files{"wrong.c": inC(`puts("4");`), "testdata/mine.in": "0\n", "testdata/mine.out": "1\n"})
	s.useCache(t.TempDir())
	calls := s.shim("gcc", "")
	s.judge(solutionFailed, "1000", "wrong.c").
		says("stopped at this failure (-all goes on); cases run: 2 stored", "mine.in is not valid", "bad N")
	if calls() != 4 { // one asks for the version, and one builds the solution with checks
		t.Errorf("the compiler ran %d times", calls())
	}
	s.judge(solutionFailed, "1000", "from6.c", "-cases", "all/1000").
		says("WA  seven").lacks("largest")
	for _, flag := range []string{"-all", "-v", "-q", "-json"} {
		s.judge(solutionFailed, "1000", "wrong.c", flag).says("largest").lacks("not tested")
	}
}

func TestNoCompilerRunsBesideASolution(t *testing.T) {
	s := inCollection(t, files{"checker.c": lenientChecker, "generator.c": "", "singlegen.c": inC(`puts("9");`)})
	s.write(files{"tries/1000_a.c": "?", "tries/1000_b.c": inC(`usleep(2000); return ` + isFlagUp + `;`)})
	s.useCache(t.TempDir())
	s.env = append(s.env, "FLAG="+s.flag())
	s.shim("gcc", `touch "$FLAG"; sleep 0.1; PATH=$REAL_PATH "$REAL" "$@"; status=$?; rm -f "$FLAG"; exit $status`)
	s.judge(solutionFailed, "tries", "-q", "-json").ran(":CE :AC")
}

func TestAMissingToolIsExit2OnlyIfItCostsAWholeRole(t *testing.T) {
	const python = "print(5)"
	for name, c := range map[string]struct {
		files    files
		exit     exitCode
		regained string // a case that needs the tool, for when that is back
	}{
		"checker":         {files{"checker.py": "#"}, judgeFailed, ""},
		"validator":       {files{"validator.c": "", "validator.py": "#"}, judgeFailed, ""},
		"every reference": {files{"correct_a.c": "", "correct_a.py": "#"}, judgeFailed, ""},
		"every generator": {files{"generator.c": "", "generator.py": python}, judgeFailed, ""},
		"one reference":   {files{"correct_0.py": doublesInPython, "generator.c": "", "a.in": "3\n"}, allAccepted, "a"},
		"one generator":   {files{"generator_b.py": python, "validator.c": ""}, allAccepted, "generator_b-1"},
		"one fixed input": {files{"singlegen.py": python, "validator.c": ""}, allAccepted, "singlegen"},
	} {
		t.Run(name, func(t *testing.T) {
			s := inCollection(t, c.files)
			s.write(files{"tries/1000.c": doubles})
			whole := s.env
			s.without("python3", "python")
			for _, args := range []string{"1000 right.c", "stress 1000 right.c -n 6", "tries"} {
				if c.exit == allAccepted && args != "1000 right.c" && name != "one fixed input" {
					continue // one row is enough to show that the other commands go on too
				}
				got := s.judge(c.exit, strings.Fields(args)...).says("install python3")
				if first, _, _ := strings.Cut(got.stderr, "\njudge: "); c.exit == allAccepted {
					got.says("left out")
				} else if got.lacks("AC "); !(output{stderr: first}).has("install python3") {
					t.Errorf("%s: the first message is %q", args, first)
				}
			}
			if s.env = whole; c.exit == allAccepted {
				s.judge(allAccepted, "1000", "right.c", "-case", c.regained).lacks("install", "not tested")
			}
		})
	}
}

func TestAFailureIsShownBeforeAMissingToolEvenIfCasesAreCached(t *testing.T) {
	s := inCollection(t, nil)
	s.write(files{"zero.py": "print(0)"})
	s.judge(allAccepted, "1000", "right.c")
	s.without("gcc")
	s.judge(solutionFailed, "1000", "zero.py", "-json").says("install gcc").ran("sample_1:WA")
	s.judge(solutionFailed, "1000", "zero.py", "-json", "-q").ran(":WA")
	s.judge(solutionFailed, "1000", "zero.py")
	s.judge(judgeFailed, "run", "1000", "zero.py").says("install gcc")
}

func TestAProgramKilledFromOutsideIsNoVerdictAndIsNotCached(t *testing.T) {
	skipOnWindows(t, "a program that is killed gets an exit code like any other")
	const dieOnce = `if (` + takeToken + `) kill(getpid(), 9); `
	s := inCollection(t, files{"correct_a.c": doublesAfter(dieOnce), "generator.c": ""})
	s.giveTokens(1)
	s.judge(judgeFailed, "1000", "right.c").says("correct_a.c", "killed from outside")
	s.judge(allAccepted, "1000", "right.c").lacks("not tested")

	s.giveTokens(1)
	s.write(files{"once.c": inC(dieOnce + `puts("3");`), "always.c": inC(`kill(getpid(), 9);`), "new.c": sumInC})
	s.gets("AC", "once.c")
	s.gets("RE", "always.c")
	s.shim(
		"gcc",
		`grep -qs 'sum += n' Main.c && grep -q unistd Main.c && { echo "gcc: fatal error: Killed signal terminated program cc1"; exit 1; }`,
	)
	s.judge(judgeFailed, "new.c", "-cases", "sum").says("killed from outside")
}

func TestANewCompilerMakesTheCasesAgain(t *testing.T) {
	s := inCollection(t, files{"generator.c": inC(`printf("%d\n", N);`), "validator.c": ""})
	s.shim("gcc", `[ "$1" = --version ] && echo "$N"; set -- "$@" -DN="$N"`)
	s.env = append(s.env, "N=77")
	s.judge(solutionFailed, "1000", "from6.c")
	s.env = append(s.env, "N=3")
	s.judge(allAccepted, "1000", "from6.c", "-case", "generator-1")
}

func TestWithNoReferenceInputsStillRunForCrashesAndLimits(t *testing.T) {
	s := inCollection(t, files{"correct_a.c": "", "limits.json": `{"time_seconds": 0.05}`})
	s.write(files{"slow.c": spinsIf("n == 1000"), "crash.c": doublesAfter("if (n == 7) return 9;"), "tries/1000.c": doubles})
	s.judge(allAccepted, "1000", "from6.c").says("1 stored only", "inputs ran within the limits, unchecked")
	s.judge(allAccepted, "1000", "from6.c", "-json").says("-ref").ran("sample_1:AC")
	if got := s.judge(allAccepted, "1000", "from6.c", "-json", "-q").records()[0]; got.Unchecked < 15 || got.Total != 1 ||
		got.Tested["generated"] != 0 {
		t.Errorf("got %+v", got)
	}
	s.judge(solutionFailed, "1000", "crash.c").says("RE  generator-").lacks("want")
	s.judge(judgeUnsure, "1000", "slow.c").says("UNSURE  largest-", "no reference solves it")
	s.judge(judgeUnsure, "1000", "slow.c", "-case", "largest-1")

	os.Remove(filepath.Join(s.dir, "all/1000/sample_1.out"))
	s.judge(judgeFailed, "1000", "right.c").says("inputs ran within the limits, unchecked", "-ref").lacks("AC ")
	s.judge(judgeFailed, "tries").says("1 with no answer to check")
}
