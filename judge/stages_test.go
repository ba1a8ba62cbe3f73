package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// inCollection makes the sum problem number 1000 of a collection. Making its cases takes seconds,
// so tests share a cache, unless their programs heed the test's flag.
func inCollection(t testing.TB, more files) *scene {
	s := withSumProblem(t, "all/1000", more)
	if strings.Contains(fmt.Sprint(more), flagInC) {
		s.useCache(t.TempDir())
	}
	s.env = append(s.env, "JUDGE_PROBLEMS=all")
	return s
}

// without takes some tools off the PATH, under any version's name. It returns the one folder
// that is on the PATH now.
func (s *scene) without(tools ...string) (bin string) {
	skipOnWindows(s, "links to tools need special rights")
	bin = s.TempDir()
	for _, folder := range filepath.SplitList(os.Getenv("PATH")) {
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if name, _, _ := strings.Cut(entry.Name(), "-"); !slices.Contains(tools, name) {
				os.Symlink(filepath.Join(folder, entry.Name()), filepath.Join(bin, entry.Name()))
			}
		}
	}
	s.env = append(s.env, "PATH="+bin)
	return bin
}

func (r output) lacks(parts ...string) output {
	r.Helper()
	for _, part := range parts {
		if r.has(part) {
			r.Errorf("found %q in:\n%.3000s%.3000s", part, r.stdout, r.stderr)
		}
	}
	return r
}

func TestEachCaseHasAStageAndASummaryCountsThem(t *testing.T) {
	s := inCollection(t, files{"lone.in": "1\n8\n", "singlegen_x.c": inC(`puts("1\n5");`)})
	counts, stages := map[string]int{}, map[string]string{}
	for _, r := range s.judge(allAccepted, "1000", "right.c", "-json").records() {
		counts[r.Stage]++
		stages[r.Case] = r.Stage
	}
	for name, want := range map[string]string{"sample_1": "stored", "lone": "generated", "generator-20": "generated",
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
	s := inCollection(t, nil)
	s.write(files{"wrong.c": inC(`puts("0");`), "testdata/mine.in": "0\n", "testdata/mine.out": "1\n"})
	s.useCache(t.TempDir())
	calls := s.shim("gcc", "")
	s.judge(solutionFailed, "1000", "wrong.c").
		says("the run ends here (-all goes on); cases run: 1 stored", "mine.in is not valid", "bad N")
	if calls() != 4 { // one asks for the version, and one builds the solution with checks
		t.Errorf("the compiler ran %d times", calls())
	}
	s.judge(solutionFailed, "1000", "skips.c", "-cases", "all/1000").
		says("WA  generator-").lacks("largest")
	for _, flag := range []string{"-all", "-v", "-q", "-json"} {
		s.judge(solutionFailed, "1000", "wrong.c", flag).says("largest").lacks("not tested")
	}
}

func TestNoCompilerRunsBesideASolution(t *testing.T) {
	s := inCollection(t, files{"checker.c": lenientChecker})
	s.write(files{"tries/1000_a.c": "?", "tries/1000_b.c": inC(`usleep(2000); return ` + isFlagUp + `;`)})
	s.useCache(t.TempDir())
	s.env = append(s.env, "FLAG="+s.flag())
	s.shim("gcc", `touch "$FLAG"; sleep 0.1; PATH=$REAL_PATH "$REAL" "$@"; status=$?; rm -f "$FLAG"; exit $status`)
	s.judge(solutionFailed, "tries", "-q", "-json").ran(":CE :AC")
}

func TestAMissingToolIsExit2OnlyIfItCostsAWholeRole(t *testing.T) {
	const python = "print(1); print(5)"
	for name, c := range map[string]struct {
		files    files
		exit     exitCode
		regained string // a case that needs the tool, for when that is back
	}{
		"checker":         {files{"checker.py": "#"}, judgeFailed, ""},
		"validator":       {files{"validator.c": "", "validator.py": "#"}, judgeFailed, ""},
		"every reference": {files{"correct_a.c": "", "correct_a.py": "#"}, judgeFailed, ""},
		"every generator": {files{"generator.c": "", "generator.py": python}, judgeFailed, ""},
		"one reference":   {files{"correct_0.py": sumInPython}, allAccepted, "generator-1"},
		"one generator":   {files{"generator_b.py": python}, allAccepted, "generator_b-1"},
		"one fixed input": {files{"singlegen.py": python}, allAccepted, "singlegen"},
	} {
		t.Run(name, func(t *testing.T) {
			s := inCollection(t, c.files)
			s.write(files{"tries/1000.c": sumReference})
			whole := s.env
			s.without("python3", "python")
			for _, args := range []string{"1000 right.c", "stress 1000 right.c -n 150", "tries"} {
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
	s := inCollection(t, files{"correct_a.c": strings.Replace(sumReference, "int n,", dieOnce+"int n,", 1)})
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
	s := inCollection(t, files{"generator.c": inC(`printf("1\n%d\n", N);`), "validator.c": ""})
	s.shim("gcc", `[ "$1" = --version ] && echo "$N"; set -- "$@" -DN="$N"`)
	s.env = append(s.env, "N=77")
	s.judge(solutionFailed, "1000", "skips.c")
	s.env = append(s.env, "N=7")
	s.judge(allAccepted, "1000", "skips.c")
}

func TestWithNoReferenceInputsStillRunForCrashesAndLimits(t *testing.T) {
	s := inCollection(t, files{"correct_a.c": "", "limits.json": `{"time_seconds": 0.05}`})
	s.write(files{"slow.c": slowFrom("999"), "crash.c": crashesFrom("3"), "tries/1000.c": sumReference})
	s.judge(allAccepted, "1000", "skips.c").says("1 stored only", "inputs ran within the limits, unchecked")
	s.judge(allAccepted, "1000", "skips.c", "-json").says("-ref").ran("sample_1:AC")
	if got := s.judge(allAccepted, "1000", "skips.c", "-json", "-q").records()[0]; got.Unchecked < 25 || got.Total != 1 ||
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

func TestWithNoReferenceALimitDoesNotCountOnAListWithNoEnd(t *testing.T) {
	s := newScene(
		t,
		files{"testdata/1.in": "1\n2\n3\n", "testdata/1.out": "", "testdata/2.in": "4\n5\n", "testdata/2.out": "",
			"testdata/validator.c": inC(
				`int n; char end; while (scanf("%d%c", &n, &end) == 2) if (n < 1 || n > 9 || end != '\n') return 1; return !feof(stdin);`,
			),
			"slow.c": inC(`volatile int n = 0; while (getchar() != EOF) n++; while (n > 99999);`)},
	)
	s.judge(allAccepted, "slow.c", "-time", "0.05", "-v").
		says(" cleared: ", "cleared the TLE on largest-", "no reference shows that this size is fair")
}

func TestAListWithNoEndIsNotGrownToAHugeAnswer(t *testing.T) {
	const eachLine = `int n; char end; while (scanf("%%d%%c", &n, &end) == 2) %s; return !feof(stdin);`
	talkative := inC(fmt.Sprintf(eachLine, `printf("%99d\n", n)`))
	s := newScene(t, files{"testdata/1.in": "1\n2\n3\n", "testdata/2.in": "4\n5\n", "testdata/correct.c": talkative,
		"testdata/validator.c": inC(fmt.Sprintf(eachLine, `if (n < 1 || n > 9 || end != '\n') return 1`)),
		"mine.c":               strings.Replace(talkative, "return", "if (ftell(stdout) > 1 << 20) for (;;); return", 1)})
	s.judge(allAccepted, "mine.c", "-time", "0.2").says("not tested: inputs past")
}
