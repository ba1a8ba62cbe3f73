package main

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/harness/verdict"
)

// sumPage is a page of our own, laid out as a browser copies the site's.
func sumPage(title, limits string) string {
	return "10845번\n제출\n" + title + "\n시간 제한\t메모리 제한\t제출\n" + limits + "\t7\n문제\n합을 구한다.\n" +
		"예제 입력 1 \n1 2\n예제 출력 1 \n3\n알고리즘 분류\n수학\n"
}

func (s *scene) add(want exitCode, page string, args ...string) output {
	s.Helper()
	s.stdin = page
	return s.judge(want, append([]string{"add"}, args...)...)
}

func TestFromAPageToAVerdict(t *testing.T) {
	s := newScene(t, files{"10845.c": sumInC, "tries/10845.c": inC(`puts("4");`)})
	s.judge(judgeFailed, "10845.c").says("judge add")
	page := sumPage("합 \x1b[2J", "0.5 초 (추가 시간 없음)\t64 MB")
	s.add(allAccepted, page).says("p10845 합 \\x1b[2J", "0.5 s, 64 MB; no extra time", "judge 10845.")
	for _, args := range []string{"10845.c", "10845", ""} {
		s.judge(allAccepted, strings.Fields(args)...).says("limits 0.5 s, 64 MB").lacks("default")
	}
	s.judge(solutionFailed, "tries/10845.c").says("WA  sample-1")

	s.write(files{"page.txt": "\ufeff" + strings.ReplaceAll(page, "\n", "\r\n")})
	s.add(allAccepted, "", "page.txt", "10845").says("already")
	s.write(files{"p10845/testdata/sample-1.out": "mine"})
	os.Remove(filepath.Join(s.dir, "p10845/testdata/limits.json"))
	s.add(judgeFailed, page).says("sample-1.out differs")
	if left, _ := os.ReadDir(filepath.Join(s.dir, "p10845/testdata")); len(left) != 2 ||
		read(t, s.dir, "p10845/testdata/sample-1.out") != "mine" {
		t.Errorf("the folder now holds %v", left)
	}
}

func TestNewAndAddWorkInEitherOrder(t *testing.T) {
	s := newScene(t, files{"a.c": sumInC})
	page := sumPage("합", "1 초\t64 MB")
	s.judge(allAccepted, "new", "10845", "-lang", "c").says("judge add", "default limits")
	s.add(allAccepted, page)
	s.judge(allAccepted, "10845").says("1 s, 64 MB")
	os.RemoveAll(filepath.Join(s.dir, "p10845"))
	s.add(allAccepted, page)
	s.judge(allAccepted, "new", "10845", "-lang", "c").lacks("judge add")
	s.judge(allAccepted, "10845").says("1 s, 64 MB")
}

func TestABadPageIsExit2AndNothingIsWritten(t *testing.T) {
	s := newScene(t, nil)
	page := sumPage("합", "1 초\t64 MB")
	cut, _, _ := strings.Cut(page, "알고리즘")
	s.add(judgeFailed, "hello").says("not a problem's page", "select all")
	s.add(judgeFailed, cut).says("cut off")
	s.add(judgeFailed, page, "1000").says("problem 10845, not 1000")
	s.add(judgeFailed, strings.TrimPrefix(page, "10845번")).says("number")
	s.add(judgeFailed, page+strings.Repeat(" ", 8<<20)).says("8 MB")
	s.add(judgeFailed, sumPage("합 인터랙티브", "1 초\t64 MB")).says("interactive")
	s.add(judgeFailed, page, "absent.html").says("absent.html")
	if left, _ := os.ReadDir(s.dir); len(left) > 0 {
		t.Errorf("it wrote %v", left)
	}
}

func TestAtATerminalAddReadsTheClipboard(t *testing.T) {
	needLinux(t)
	need(t, "script")
	s := newScene(t, files{"copied": sumPage("합", "1 초\t64 MB")})
	bin := s.without("wl", "xclip", "xsel", "powershell.exe")
	s.env = append(s.env, "JUDGE="+judgePath)
	s.run(judgeFailed, "script", "-qec", `"$JUDGE" add`, os.DevNull).says("wl-paste or", "save the page")
	for _, tool := range []string{"xclip", "xsel", "powershell.exe"} {
		runner.WriteFile(filepath.Join(bin, tool), strings.NewReader("#!/bin/sh\nexec cat copied"))
		s.run(allAccepted, "script", "-qec", `"$JUDGE" add`, os.DevNull).says("p10845 합")
		os.Remove(filepath.Join(bin, tool))
	}
}

func TestAddSaysThatItWaitsForAPipe(t *testing.T) {
	s := newScene(t, nil)
	add := s.command(judgePath, "add")
	add.Stdin = nil
	pipe, _ := add.StdinPipe()
	stderr, _ := add.StderrPipe()
	add.Start()
	said, _ := bufio.NewReader(stderr).ReadString('\n')
	io.WriteString(pipe, sumPage("합", "1 초\t64 MB"))
	pipe.Close()
	if err := add.Wait(); err != nil || !strings.Contains(said, "waiting for a problem's page") {
		t.Errorf("it said %q, and ended with %v", said, err)
	}
}

func TestHTMLFillsInWhatACopyLeftOut(t *testing.T) {
	s := newScene(t, nil)
	const unclear = "예제 입력 2\n2 2\n예제 출력 2\n4\n2 + 2\n\n"
	s.add(allAccepted, strings.Replace(sumPage("합", "1 초\t64 MB"), "알고리즘", unclear+"알고리즘", 1)).
		says("left out sample 2", "judge add page.html")
	s.write(files{"p10845/testdata/sample-1.out": "3\n\n", "page.html": `<title>10845번: 합</title>
		<table id="problem-info"><tr><th>시간 제한<th>메모리 제한</tr><tr><td>1 초<td>64 MB</tr></table>
		<pre id="sample-input-1">1 2</pre><pre id="sample-output-1">3</pre>
		<pre id="sample-input-2">2 2</pre><pre id="sample-output-2">4</pre><p>2 + 2</p>`})
	s.add(allAccepted, "", "page.html").says("2, saved in")
	if got := read(t, s.dir, "p10845/testdata/sample-1.out") + read(t, s.dir, "p10845/testdata/sample-2.out"); got != "3\n\n4\n" {
		t.Errorf("the answers are %q", got)
	}
}

func TestAnAbridgedSampleFailsNoRightSolution(t *testing.T) {
	counts := inC(`puts("1\n2\n3");`)
	s := newScene(t, files{"10845.c": counts, "all/10845/correct.c": counts, "all/10845/metadata.yaml": "outputOnly: true"})
	s.env = []string{"JUDGE_PROBLEMS=all"}
	s.add(allAccepted, strings.Replace(sumPage("합", "1 초\t64 MB"), "\n3\n", "\n1\n...\n", 1)+"예제는 채점하지 않는다.\n").
		says("left out sample 1", "shortened")
	s.judge(allAccepted, "10845.c").says("1 s, 64 MB", "answers by correct.c")

	// An earlier release stored such a sample.
	input, answer := filepath.FromSlash("p10845/testdata/sample-1.in"), filepath.FromSlash("p10845/testdata/sample-1.out")
	s.write(files{input: "", answer: "1\n...\n"})
	s.judge(judgeUnsure, "10845.c").says("correct.c fails this sample too", "If not, delete "+input+" and "+answer)
}

func TestAPagesToleranceStandsInForACheckerButReplacesNone(t *testing.T) {
	s := newScene(t, files{"near.c": inC(`puts("3.009");`), "far.c": inC(`puts("3.1");`),
		"all/10845/metadata.yaml": "isSpecialJudge: true"})
	s.env = []string{"JUDGE_PROBLEMS=all"}
	s.add(allAccepted, strings.Replace(sumPage("합 스페셜 저지", "1 초\t64 MB"), "구한다.", "구한다. 오차는 10-2까지 괜찮다.", 1)).
		says("off by 0.01")
	s.judge(allAccepted, "10845", "near.c")
	s.judge(solutionFailed, "10845", "far.c")
	s.write(files{"all/10845/checker.c": inC(`double x; return fscanf(fopen(argv[2], "r"), "%lf", &x) != 1;`)})
	s.judge(allAccepted, "10845", "far.c").lacks("note")
}

func TestASpecialJudgeWithNoCheckerGivesNoSureWA(t *testing.T) {
	s := newScene(t, files{"same.c": sumInC, "other.c": inC(`puts("3.0");`), "crash.c": inC(`return 1;`)})
	s.add(allAccepted, sumPage("합 스페셜 저지", "1 초\t64 MB")).says("many are right")
	s.judge(allAccepted, "10845", "same.c")
	s.judge(judgeUnsure, "10845", "other.c").says("many right answers").lacks("-skip") // that would leave no case
	s.judge(allAccepted, "10845", "other.c", "-tol", "1e-6")
	s.judge(solutionFailed, "10845", "crash.c")
}

func TestExtraTimeIsGivenWithheldOrInDoubt(t *testing.T) {
	needFigures(t)
	s := newScene(t, files{"testdata/1.in": "", "testdata/1.out": "3",
		"a.go": "package main\nimport (\"fmt\"; \"time\")\nfunc main() { for i := 0; i < 1e6; i++ { _ = time.Now() }; fmt.Println(3) }"})
	for keys, want := range map[string]verdict.Verdict{
		``:                      "UNSURE",
		`, "extra_time": true`:  "AC",
		`, "extra_time": false`: "TLE",
		`, "extra_time": false, "languages": {"Go": {"time_seconds": 5}}`: "AC",
		`, "languages": {"go": {"time_seconds": 0.001}}`:                  "TLE",
	} {
		s.write(files{"testdata/limits.json": `{"time_seconds": 0.001` + keys + "}"})
		if got := s.judge(exitOf(want), "a.go", "-json").records()[0]; got.Verdict != want {
			t.Errorf("%s: got %+v", keys, got)
		}
	}
	s.write(files{"testdata/limits.json": `{"time_seconds": 0.001, "memory_mb": 100, "extra_memory": false}`})
	s.judge(judgeUnsure, "a.go").says("2.001 s, 100 MB", "judge add", "If so, it is TLE").lacks("(nothing)\n      got")
	s.judge(allAccepted, "a.go", "-time", "5")
}

func TestAPassThatAssumesExtraTimeSaysSo(t *testing.T) {
	needFigures(t)
	s := newScene(t, files{"testdata/1.in": "", "testdata/1.out": "3", "testdata/limits.json": `{"time_seconds": 1}`,
		"slow.py": "import time\nwhile time.process_time() < 1.3: pass\nprint(3)", "fast.py": "print(3)"})
	s.judge(allAccepted, "slow.py").says("it needs its language's extra time", "judge add")
	s.judge(allAccepted, "fast.py").lacks("extra time")
}

func TestARuntimesStartRaisesNoDoubtAboutExtraTime(t *testing.T) {
	s := newScene(t, files{"testdata/1.in": "", "testdata/1.out": "3", "testdata/limits.json": `{"time_seconds": 0.005}`,
		"a.js": "console.log(3)"})
	s.judge(allAccepted, "a.js").lacks("extra time")
}

func TestOurDefaultLimitsAreShownAsSuch(t *testing.T) {
	s := newScene(t, files{"10845.c": sumInC, "sample.in": "1 2", "sample.out": "3"})
	s.judge(allAccepted, "10845.c").says("limits 2 s, 256 MB (our defaults)")
	s.judge(allAccepted, "10845.c", "-q").says("default limits")
	s.judge(allAccepted, "10845.c", "-time", "1").says("(the memory is our default)")
	s.judge(allAccepted, "10845.c", "-time", "1", "-mem", "64").lacks("default")
}

func TestAProblemWithNoAnswersSaysSoFirstAndStillFindsACrash(t *testing.T) {
	s := inCollection(t, files{"correct_a.c": "", "sample_1.out": "", "generator.c": ""})
	s.write(files{
		"1000.c":    doubles,
		"unbuilt.c": "not C",
		"large.c":   crashesIf("n == 1000"),
	})
	const warning = "judge: p1000 has no answers"
	if got := s.judge(solutionFailed, "1000", "unbuilt.c"); !strings.HasPrefix(got.stderr, warning) {
		t.Errorf("before the build, it said %q", got.stderr)
	}
	s.judge(solutionFailed, "1000", "large.c").says(warning, "RE", "largest-")
	s.judge(judgeFailed, "1000.c").says(warning, "1000.in and 1000.out")
	s.judge(allAccepted, "new", "1000").says("no answers", "judge add")
	s.write(files{"1000.in": "5\n", "1000.out": "10\n"})
	s.judge(allAccepted, "1000.c")
}

func TestTheLastLineAgreesWithTheExitCode(t *testing.T) {
	s := newScene(t, files{"p1697/main.c": sumInC, "p2251/main.c": read(t, "testdata/p2251/AC-depth-first.c")})
	want := "1 of 2 solutions accepted; could not judge " + filepath.Join("p1697", "main.c") + "\n"
	if got := s.judge(judgeFailed); !strings.HasSuffix(got.stdout, want) {
		t.Errorf("got %s", got.stdout)
	}
	if got := s.judge(judgeFailed, "-q"); !strings.HasSuffix(got.stderr, "main.c\n") {
		t.Errorf("got %s", got.stderr)
	}
}

func TestAnAddedProblemsFolderServesItsSolutionAndBothersNoOther(t *testing.T) {
	s := newScene(t, files{"here/1000.c": sumInC})
	for _, name := range []string{"p1000", "p1001"} {
		s.write(files{"here/" + name + "/testdata/sample-1.in": "1 2", "here/" + name + "/testdata/sample-1.out": "3"})
	}
	s.judge(allAccepted, "here/1000.c").says("1 of 1").lacks("note")
	s.dir = filepath.Join(s.dir, "here")
	s.judge(allAccepted, "1000.c").says("1 of 1").lacks("note")
}
