package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// These are the things that a newcomer types, and what they should lead to.

func TestTheCollectionInTheHomeFolderNeedsNoName(t *testing.T) {
	s := withDoubling(t, "home/testcase-ac/testcase/boj/1000", nil)
	home := filepath.Join(s.dir, "home")
	s.judge(judgeFailed, "1000", "right.c").says("in your home folder, run: git clone")
	s.env = []string{"HOME=" + home, "USERPROFILE=" + home}
	for _, flag := range []string{"-v", "-q"} {
		s.judge(allAccepted, "1000", "right.c", "-case", "sample_1", flag).says("cases from", "testcase-ac")
	}
	s.judge(allAccepted, "1000", "right.c", "-case", "sample_1", "-problems", "home/testcase-ac").lacks("cases from")
	s.write(files{"other/README": ""})
	s.judge(judgeFailed, "1000", "right.c", "-problems", "other").says("no cases")
	s.env = append(s.env, "JUDGE_PROBLEMS=other")
	s.judge(judgeFailed, "1000", "right.c").says("no cases")
}

func TestHelpAndVersionAndFlagsOfOtherCommands(t *testing.T) {
	s := newScene(t, nil)
	s.judge(allAccepted, "-version").says("judge ", runtime.Version(), runtime.GOOS)
	for _, args := range []string{"stress -h", "-h stress", "help stress", "stress --help"} {
		s.judge(allAccepted, strings.Fields(args)...).says("judge stress p1260", "-for 10s", "-ref FILE").lacks("-debug", "judge bench")
	}
	s.judge(allAccepted, "help").says("-debug", "judge bench", "-version")
	s.judge(judgeFailed, "mine.py", "-for", "5s").says(`-for works only with "judge stress"`)
	s.judge(judgeFailed, "stress", "mine.py", "-debug").says(`"judge run"`)
	s.judge(judgeFailed, "mine.py", "-n=3").says(`"judge bench" or "judge stress"`)
	s.judge(judgeFailed, "mine.py", "-nonesuch").says("the flags here are -h -all")
	for _, address := range []string{"https://www.acmicpc.net/problem/1000", "boj.kr/1000"} {
		s.judge(judgeFailed, "add", address).says("no network", "copy")
	}
}

func TestAProblemsNumberFindsTheFileThatIsNamedForIt(t *testing.T) {
	s := newScene(t, files{"1697.c": inC(`puts("4");`), "1697.in": "5 17\n", "1697.out": "4\n", "16970.c": "?"})
	s.judge(allAccepted, "1697").says("1697.c", "1 of 1").lacks("16970")
	s.judge(judgeFailed, "1698").says("no file named for 1698", "judge new 1698")
}

func TestNewStartsInTheLanguageThatIsUsedThere(t *testing.T) {
	s := newScene(t, nil)
	for _, name := range []string{"1000.py", "week1/1001.py", "tool.go", ".venv/a.js", ".venv/b.js", ".venv/c.js"} {
		os.MkdirAll(filepath.Dir(filepath.Join(s.dir, name)), 0o777)
		os.WriteFile(filepath.Join(s.dir, name), nil, 0o666)
	}
	s.judge(allAccepted, "new", "1697").says("main.py")
	s.judge(allAccepted, "new", "1698", "-lang", "C++17").says("main.cpp")
}

func TestAGridThatFitsTheScreenIsShownWhole(t *testing.T) {
	grid := strings.Repeat("..#\n", 7) + "last\n"
	s := newScene(t, files{"1.in": strings.Repeat(grid, 2), "1.out": grid, "mine.c": inC(`puts("...");`)})
	if got := s.judge(solutionFailed, "mine.c").lacks("…"); strings.Count(got.stdout, "last") != 3 {
		t.Errorf("got\n%s", got.stdout)
	}
}

func TestAProblemWithNoAnswersSaysSoOnce(t *testing.T) {
	s := inCollection(t, files{"correct_a.c": "", "sample_1.in": "", "sample_1.out": "", "validator.c": ""})
	got := s.judge(judgeFailed, "1000", "right.c").says("has no answers", "gives no verdict")
	if all := got.stdout + got.stderr; strings.Count(all, "-ref") != 1 || strings.Count(all, "judge add") != 1 {
		t.Errorf("got\n%s", all)
	}
}

func TestStressSaysWhatItTried(t *testing.T) {
	inCollection(t, nil).judge(allAccepted, "stress", "1000", "right.c", "-n", "30").
		says("tried: 1 from files, 4 from generators, ", " varied, ", " smallest, ", " largest; the longest has 5 bytes")
}

func TestAFailureOnAGeneratedInputSaysThatTheSiteMayLackIt(t *testing.T) {
	s := inCollection(t, nil)
	s.judge(solutionFailed, "1000", "from6.c").says("WA  generator-", "the statement allows this input", "the site may never try it")
	s.write(files{"zero.c": inC(`puts("0");`), "endless.c": inC(`for (;;);`)})
	s.judge(solutionFailed, "1000", "zero.c").says("WA  sample_1").lacks("the site may")
	s.judge(solutionFailed, "1000", "endless.c", "-time", "0.05").says("is a loop endless?")
}

func TestAWrongAnswerInCNamesTheLineThatChecksFindFaultWith(t *testing.T) {
	needLinux(t)
	overflows := "#include <stdio.h>\nint main() {\n  int a; scanf(\"%d\", &a);\n  printf(\"%d\\n\", a * a);\n}\n"
	s := newScene(t, files{"1.in": "100000\n", "1.out": "10000000000\n", "mine.c": overflows,
		"unset.c": inC(`int a, sum; scanf("%d", &a); while (a--) sum += a % 3; printf("%d\n", sum);`),
		"index.c": inC(`int n, *a = malloc(8); scanf("%d", &n); fputs("mine\n", stderr); printf("%d\n", a[n / 50000]);`)})
	for range 2 {
		s.judge(solutionFailed, "mine.c").says("WA", "mine.c:4:", "signed integer overflow")
	}
	s.judge(solutionFailed, "mine.c", "-json").lacks("overflow")
	s.judge(solutionFailed, "unset.c").says("read before it is set")
	s.stdin = "100000\n"
	s.judge(solutionFailed, "run", "-debug", "index.c").says("mine", "index.c:").lacks("Shadow bytes", "#1 ")
}

func TestRunSaysHowToGiveTheInputFileBesideASolution(t *testing.T) {
	dir := t.TempDir()
	solution := filepath.Join(dir, "mine.py")
	if tip := inputFileTip(solution); tip != "" {
		t.Errorf("with no file: %s", tip)
	}
	os.WriteFile(filepath.Join(dir, "input.txt"), nil, 0o666)
	if tip := inputFileTip(solution); !strings.HasSuffix(tip, `input.txt" | judge run "`+solution+`"`) {
		t.Errorf("got %s", tip)
	}
}
