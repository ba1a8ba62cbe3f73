package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestRunShowsOutputAsItIs(t *testing.T) {
	skipOnWindows(t, "C prints each line break as two bytes")
	s := newScene(
		t,
		files{
			"a.c":     inC(`printf("a\t\033\r\nb"); fputs("psst\n", stderr);`),
			"crash.c": inC(`puts("so far"); return 4;`),
			"ce.c":    "?",
		},
	)
	if got := s.judge(allAccepted, "run", "a.c"); got.stdout != "a\t\x1b\r\nb" ||
		!regexp.MustCompile(`(?s)^psst\n.* ms`).MatchString(got.stderr) {
		t.Errorf("got %q and %q", got.stdout, got.stderr)
	}
	got := s.judge(allAccepted, "run", "a.c", "-json")
	if r := got.records()[0]; strings.Contains(got.stdout, `"verdict"`) || r.Got != "a\t\x1b\r\nb" ||
		r.Stderr != "psst\n" {
		t.Errorf("got %s", got.stdout)
	}
	if got := s.judge(solutionFailed, "run", "crash.c").says("RE", "exit status 4"); got.stdout != "so far\n" {
		t.Errorf("got %q", got.stdout)
	}
	if got := s.judge(solutionFailed, "run", "ce.c").says("CE"); got.stdout != "" {
		t.Errorf("got %q", got.stdout)
	}
}

func TestRunGivesAVerdictWhereItCanAndSaves(t *testing.T) {
	s := withDoubling(t, "testdata", files{"generator.c": ""})
	s.stdin = "\ufeff61 \r\n\r\n"
	s.judge(allAccepted, "run", "right.c").says("AC", "122", "correct_a.c")
	s.judge(solutionFailed, "run", "from6.c", "-save", "mine").says("WA", "want     122", "run-1.in")
	s.judge(solutionFailed, "from6.c", "-cases", "mine", "-json").ran("run-1:WA")
	s.judge(allAccepted, "run", "from6.c", "-case", "sample_1", "-json").ran("sample_1:AC")
	s.judge(solutionFailed, "run", "at1000.c", "-case", "largest-1", "-json").ran("largest-1:WA")

	s.stdin = "0\n"
	s.judge(allAccepted, "run", "from6.c", "-json").says("not valid", "bad N").ran("stdin:")
	s.judge(judgeFailed, "run", "from6.c", "-save", "mine").says("not saved")
}

func TestRunDebugWarnsAndLiftsTheLimits(t *testing.T) {
	s := newScene(t, files{"testdata/limits.json": `{"time_seconds": 0.001}`,
		"a.cpp": "#include <vector>\nint main() {\nint unused;\nstd::vector<int> v(1);\nv.reserve(9);\nreturn v[1] * 0;\n}"})
	s.judge(solutionFailed, "run", "a.cpp", "-debug").says("a.cpp:3", "unused", "RE", "600 s").
		says("ssertion", "__n < ") // libc++ has no capital
}

func TestAFolderOfManySolutions(t *testing.T) {
	right := read(t, "testdata/p2251/AC-depth-first.c")
	s := newScene(t, files{
		"백준/Gold/2251.\u2005물통/물통.c": right, "백준/Gold/2251.\u2005물통/README.md": "", "백준/Gold/2251.\u2005물통/물통.swift": "",
		"백준/Bronze/1000.\u2005A＋B/A＋B.c": sumInC, "SWEA/D2/2251.\u2005다른/다른.c": "?", ".git/2251.c": "?",
		"week1/testdata/correct_2251.c": "?", "tries/a.c": right, "tries/deep/b.c": inC(``), "tries/c.c": "?",
	})
	s.judge(allAccepted, ".").
		says("73 of 73", "1 in a language that the judge does not know", "4 with no cases", "1 from another site")
	s.judge(judgeFailed, "SWEA").says("nothing was judged")

	got := s.judge(solutionFailed, "2251", "tries", "-q", "-j", "2")
	rows := regexp.MustCompile(`^verdict .*\nAC +73 of 73 .*a\.c .*\nCE +\S*c\.c *\nWA +0 of 73 .*b\.c .*\n$`)
	if !rows.MatchString(got.stdout) {
		t.Errorf("got\n%s", got.stdout)
	}
	got = s.judge(solutionFailed, "2251", "tries", "-q", "-json")
	got.ran(":AC :CE :WA")
	needFigures(t)
	want := "accepted:number cpu_ms:number memory_kb:number problem:text solution:text tested:object total:number unchecked:number verdict:text"
	if fields := strings.Join(got.fields(), " "); fields != want {
		t.Errorf("got %s", fields)
	}

	s.env = []string{"PATH=" + s.dir}
	s.judge(judgeFailed, "백준").says("1 in a language that is not installed")
}

func TestASavedCaseBelongsToItsProblem(t *testing.T) {
	s := newScene(t, files{
		"2251.c": read(t, "testdata/p2251/WA-leaves-out-zero.c"),
		"1000.c": sumInC, "1000.in": "1 2", "1000.out": "3",
	})
	for _, dir := range []string{".", "testdata"} {
		s.judge(solutionFailed, "stress", "2251.c", "-n", "9", "-save", dir)
	}
	s.judge(allAccepted, "1000.c", "-json").lacks("not used").ran("1000:AC")
	s.judge(solutionFailed, "2251.c", "-case", "stress-1")
	os.Remove(filepath.Join(s.dir, "stress-1.problem")) // as earlier releases saved it
	s.judge(solutionFailed, "1000.c", "-json").ran("1000:AC stress-1:WA")
}
