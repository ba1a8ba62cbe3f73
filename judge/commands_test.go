package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/report"
)

func TestAFailureTeaches(t *testing.T) {
	s := newScene(
		t,
		files{
			"mine.c": read(t, "testdata/p1260/WA-marks-on-push.c"),
			"ring.c": read(t, "testdata/p1260/WA-ring-queue-of-512.c"),
		},
	)
	s.judge(solutionFailed, "p1260", "mine.c").matchesGolden("wrong-answer")
	s.judge(solutionFailed, "p1260", "mine.c", "-v", "-case", "sample-1", "-mem", "64").matchesGolden("verbose")
	s.judge(solutionFailed, "stress", "p1260", "mine.c", "-seed", "1").matchesGolden("stress")

	long := s.judge(solutionFailed, "p1260", "ring.c", "-case", "star").says(`line 2, token 2: want "1", got "513"`)
	saved := regexp.MustCompile(`whole in (.*)`).FindStringSubmatch(long.stdout)
	if len(long.stdout) > 2000 || saved == nil || strings.Count(read(t, saved[1]), "\n") != 1000 {
		t.Errorf("a long input is not shortened and saved:\n%s", long.stdout)
	}
}

func TestJSONFields(t *testing.T) {
	needFigures(t)
	s := newScene(t, files{"a.c": inC(`puts("92");`), "ce.c": "?"})
	got := s.judge(allAccepted, "-json", "9663", "-time", "1500ms", "a.c", "-mem=64", "--case", "sample-1").records()[0]
	want := record{
		Problem:       "p9663",
		Solution:      "a.c",
		Case:          "sample-1",
		Stage:         "stored",
		Verdict:       verdict.AC,
		TimeLimitMs:   1500,
		MemoryLimitKB: 65536,
		CPUMs:         got.CPUMs,
		WallMs:        got.WallMs,
		MemoryKB:      got.MemoryKB,
	}
	if diff := cmp.Diff(want, got); diff != "" || got.WallMs <= 0 || got.MemoryKB <= 0 {
		t.Errorf("got %+v\n%s", got, diff)
	}
	if got := s.judge(solutionFailed, "-json", "9663", "ce.c").says(`"verdict":"CE"`); strings.Contains(
		got.stdout,
		`"case"`,
	) {
		t.Errorf("a compile error has a case: %s", got.stdout)
	}
}

func TestTheProblemComesFromArgumentsOrNames(t *testing.T) {
	s := newScene(t, nil)
	for _, args := range [][]string{
		{"9663.c"}, {"boj_9663_v2.c"}, {"9663. N-Queen/try2.c"}, {"9663/2024-attempt.c"}, {"1260/9663.c"},
		{"P9663", "1260.c"}, {"9663", "--", "-dash.c"}, {"p9663/", "a.c"},
	} {
		s.write(files{args[len(args)-1]: inC(`puts("92");`)})
		s.judge(allAccepted, append([]string{"-case", "sample-1"}, args...)...).says("p9663  ")
	}
}

func TestMistakesGetAMessageAndExit2(t *testing.T) {
	s := newScene(t, files{"a.c": sumInC, "a.rb": "", "empty/notes.txt": "", "huge.c": strings.Repeat(" ", 5<<20)})
	for args, want := range map[string]string{
		"":                              "no p<number> folder",
		"strss":                         "run, stress, bench, explain, new",
		"p1261":                         "judge new 1261",
		"p1260 a.rb":                    ".py",
		"p1260 typo.c":                  "no file typo.c",
		"p1260 huge.c":                  "4 MB",
		"p1260 p2251 a.c":               "only one",
		"a.c":                           "no cases",
		"empty":                         "holds no source file",
		"run":                           "one solution",
		"a.c -problems absent":          "no folder absent",
		"-cases empty a.c":              "no cases in empty",
		"-cases absent a.c":             "absent",
		"p1260 a.c -case nothing":       "-v lists them",
		"p1260 a.c a.c -case nothing":   "-v lists them",
		"-tim 2":                        "-time",
		"-seed 2":                       "judge stress",
		"-time 0":                       "seconds",
		"-time NaN":                     "seconds",
		"-mem -1":                       "megabytes",
		"-j 0":                          "1 to 64",
		"-tol x":                        "1e-6",
		"-tol 0.1 -checker a.c":         "only one",
		"-lang ruby":                    "pypy",
		"stress":                        "one solution",
		"stress a.c":                    "-ref with -gen or -validator",
		"stress p1260 a.c -checker a.x": "not a source file",
		"bench":                         "name the files",
		"bench -n 17":                   "1 to 16",
		"bench a.rb":                    "not a source file",
		"explain":                       "p1260, p2251, p9663",
		"explain p2251":                 "ends before A",
		"new":                           "judge new 1000",
		"new ../x":                      "judge new 1000",
	} {
		if got := s.judge(judgeFailed, strings.Fields(args)...).says(want); got.stdout != "" {
			t.Errorf("%s: printed %q on stdout", args, got.stdout)
		}
	}
}

func TestHelpAndManualNameEveryFlag(t *testing.T) {
	help, manual := newScene(t, nil).judge(allAccepted, "-h"), read(t, "REFERENCE.md")
	for _, cmd := range commands() {
		flagsOf(cmd, new(report.Printer)).VisitAll(func(f *flag.Flag) {
			if help.says("  -" + f.Name + " "); !regexp.MustCompile("`-" + f.Name + "[ `]").MatchString(manual) {
				t.Errorf("the reference lacks -%s", f.Name)
			}
		})
	}
}

func TestAFolderWithNoCasesFailsButOthersAreJudged(t *testing.T) {
	s := newScene(t, files{"p10000/main.c": sumInC, "p10000/testdata/1.in": "1", "p10000/testdata/1.out": "2"})
	s.judge(allAccepted, "new", "999")
	s.judge(judgeFailed).says("no cases for "+filepath.Join("p999", "main.c"), "WA")
	s.write(files{"p999/main.c": "mine"})
	if s.judge(judgeFailed, "new", "p999").says("exists already"); read(t, s.dir, "p999/main.c") != "mine" {
		t.Error("new overwrote a solution")
	}
}

func TestCasesBesideRunAfterTheSamplesWithTheBuiltInOnes(t *testing.T) {
	s := newScene(t, files{"a.c": read(t, "testdata/p2251/AC-depth-first.c"), "testdata/limits.json": `{"memory_mb": 64}`,
		"testdata/a.in": "\xff\xfe1\x00 \x001\x00 \x001\x00", "testdata/a.out": "\ufeff0 1\r\n", "test/sample-1.in": "1 1 1", "test/sample-1.out": "0 1"})
	got := s.judge(allAccepted, "-json", "p2251", "a.c").says(`"test/sample-1"`).records()
	if len(got) < 50 || got[0].Case != "sample-1" || got[1].Case != "a" || got[1].MemoryLimitKB != 64<<10 ||
		got[1].TimeLimitMs != 2000 {
		t.Errorf("got %+v", got[:2])
	}
}

func TestStressWithAGeneratorKeepsTheShortestAndSavesIt(t *testing.T) {
	s := newScene(
		t,
		files{
			"gen.c":              inC(`printf("%d\n", 1000 >> atoi(argv[1]) % 10);`),
			"ref.c":              echoInC,
			"right.c":            echoInC,
			"crash.c":            inC(`return 1;`),
			"silent.c":           inC(``),
			"a.c":                inC(`int n; scanf("%d", &n); printf("%d", n % 10);`),
			"saved/STRESS-1.ans": "mine",
		},
	)
	search := func(want exitCode, gen, ref string, more ...string) output {
		return s.judge(want, append([]string{"stress", "-seed", "0", "-n", "10", "-gen", gen, "-ref", ref}, more...)...)
	}
	got := search(solutionFailed, "gen.c", "ref.c", "a.c", "-json", "-save", "saved").records()[0]
	if diff := cmp.Diff([]string{"15\n", "15\n", "5\n", "15\n", "mine"},
		[]string{got.Input, got.Want, got.Got, read(t, s.dir, "saved/stress-2.in"), read(t, s.dir, "saved/STRESS-1.ans")}); diff != "" {
		t.Error(diff)
	}
	search(solutionFailed, "gen.c", "ref.c", "a.c", "-save", "testdata").says("seed 0")
	s.judge(solutionFailed, "a.c", "-json").ran("stress-1:WA")
	search(allAccepted, "gen.c", "ref.c", "right.c").says("10 inputs tried")
	search(judgeFailed, "crash.c", "ref.c", "a.c").says("generator crash.c, given 0, failed")
	search(judgeFailed, "silent.c", "ref.c", "a.c").says("printed nothing")
	search(judgeFailed, "gen.c", "crash.c", "a.c").says("reference crash.c failed")
	search(judgeFailed, "gen.c", "ref.c", "a.c", "-save", "a.c").says("cannot save", "input    15")
	s.judge(judgeFailed, "stress", "p2251", "a.c", "-gen", "gen.c").says("not valid")
}

func TestBenchChecksAnswersAndDropsSlowFiles(t *testing.T) {
	needFigures(t)
	s := withSubmissions(t)
	s.write(files{"wrong.c": inC(`puts("0");`), "slow.c": inC(`for (;;);`), "ce.c": "?"})
	got := s.judge(solutionFailed, "bench", "-json", "-n", "10", "-runs", "2", "-time", "0.3", "wrong.c", "slow.c", "ce.c")
	got.ran(":AC :AC :WA :TLE :CE")
	textbook, ours := got.records()[0], got.records()[1]
	if textbook.Ratio != 1 || ours.Runs != 2 || ours.N != 10 || ours.Ratio <= 0 || ours.CPUMinMs > ours.CPUMs ||
		ours.CPUMs > ours.CPUMaxMs {
		t.Errorf("got %+v and %+v", textbook, ours)
	}
	s.judge(solutionFailed, "bench", "-n", "8", "-time", "0.3", "slow.c").says("textbook", "█", "1.00×", "over the limit")
}

func TestExplanations(t *testing.T) {
	s := newScene(t, nil)
	for name, input := range map[string]string{
		"p1260": "11 10 1\n1 2\n1 3\n1 4\n2 5\n2 6\n3 7\n4 8\n5 9\n7 10\n7 11\n", "p9663": "\ufeff4\r\n", "p2251": "8 9 10",
	} {
		s.stdin = input
		s.judge(allAccepted, "explain", name).matchesGolden("explain-" + name)
	}
	s.stdin = strings.Repeat("8 ", 1<<20)
	s.judge(judgeFailed, "explain", "p9663").says("1 MB")
}

func TestAnInstalledJudgeNeedsNeitherItsSourceNorGo(t *testing.T) {
	skipOnWindows(t, "a link to Python needs special rights")
	s := newScene(t, files{"mine.py": read(t, "testdata/p2251/AC-breadth-first.py")})
	python := strings.TrimSpace(s.run(0, "python3", "-c", "import sys; print(sys.executable)").stdout)
	bin := t.TempDir()
	install := exec.Command("go", "install", ".")
	install.Env = append(os.Environ(), "GOBIN="+bin, "GOPROXY=off")
	if out, err := install.CombinedOutput(); err != nil || os.Symlink(python, filepath.Join(bin, "python3")) != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	s.env = []string{"PATH=" + bin}
	s.run(0, filepath.Join(bin, "judge"), "p2251", "mine.py", "-case", "sample-1").says("1 of 1 accepted")
	s.run(0, filepath.Join(bin, "judge"), "stress", "p2251", "mine.py", "-n", "3").says("3 inputs tried")
}

func TestAPathThatExistsWinsOverAGuess(t *testing.T) {
	s := newScene(
		t,
		files{"2251/main.c": inC(``), "p2251/main.c": read(t, "testdata/p2251/AC-depth-first.c"), "1260/1000.c": sumInC},
	)
	s.judge(solutionFailed, "2251/", "-case", "sample-1").says(filepath.Join("2251", "main.c"))
	s.judge(allAccepted, "p2251", "-case", "sample-1")
	s.write(files{"1260/testdata/1.in": "1 2", "1260/testdata/1.out": "3"})
	if got := s.judge(allAccepted, "-json", "1260/1000.c").records()[0]; got.Problem != "p1000" {
		t.Errorf("got %+v", got)
	}
}

func TestAFolderNamedForACommandIsJudgedByItsPath(t *testing.T) {
	s := newScene(t, files{"run/main.c": sumInC, "run/test/1.in": "1", "run/test/1.out": "1"})
	s.judge(allAccepted, "-json", "./run").ran("1:AC")
	s.judge(judgeFailed, "run").says("run takes one solution")
}

func TestTheSummaryHasTheSlowestAndThePeak(t *testing.T) {
	needFigures(t)
	s := newScene(
		t,
		files{
			"test/1.in":  "1",
			"test/1.out": "",
			"test/2.in":  "2",
			"test/2.out": "",
			"a.c": inC(`if (getchar() == '2') return 0;
		volatile char *p = malloc(40 << 20); for (int i = 0; i < 40 << 20; i += 4096) p[i] = 1; while (clock() < CLOCKS_PER_SEC / 10);`),
		},
	)
	var slowestSeconds, peakMB float64
	_, tally, _ := strings.Cut(s.judge(allAccepted, "a.c").stdout, "used")
	if fmt.Sscanf(tally, " at most %f s of 2 s, %f MB", &slowestSeconds, &peakMB); slowestSeconds < 0.09 || peakMB < 40 {
		t.Errorf("got%s", tally)
	}
	if got := s.judge(allAccepted, "a.c", "-q", "-json").records()[0]; got.CPUMs < 90 || got.MemoryKB < 40<<10 ||
		got.Accepted != 2 ||
		got.Total != 2 {
		t.Errorf("got %+v", got)
	}
}
