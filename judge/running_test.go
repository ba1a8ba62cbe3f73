package main

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"bojlocal/judge/internal/harness/verdict"
)

func javaMain(statements string) string {
	return "public class Main { static Object kept; public static void main(String[] args) throws Exception {\n" + statements + "\n} }\n"
}

// Each program's input is "1 2", and its answer 3.
func TestVerdictsOfRealPrograms(t *testing.T) {
	const deepCPP = `#include <cstdio>
int down(int n) { volatile char frame[64] = {1}; return n ? down(n - 1) * frame[0] : 3; }
int main() { printf("%d", down(1000000)); }`
	for _, c := range []struct {
		want          verdict.Verdict
		file, source  string
		flags, detail string
	}{
		{verdict.AC, "crlf.c", inC(`printf("\xef\xbb\xbf" "3 \t\r\n\r\n");`), "", ""},
		{verdict.AC, "debug-line.c", inC(`fputs("debug\n", stderr); puts("3");`), "", ""},
		{verdict.AC, "stderr-past-output-limit.c", inC(`static char b[1 << 20]; for (int i = 0; i < 80; i++) write(2, b, sizeof b); puts("3");`), "", ""},
		{verdict.MLE, "untouched-array.c", inC(`static volatile char b[1 << 30]; b[argc] = 3; printf("%d", b[1]);`), "-mem 32", "declares 1024.0 MB"},
		{verdict.AC, "smaller-than-supervisor.c", sumInC, "-mem 3", ""},
		{verdict.AC, "deep.cpp", deepCPP, "", ""},
		{verdict.AC, "deep.js", `const down = (n) => (n ? down(n - 1) * 1 : 3); console.log(down(300000));`, "", ""},
		{verdict.AC, "stdin-size.py", "import os\nprint(sum(map(int, os.read(0, os.fstat(0).st_size).split())))", "", ""},
		{verdict.AC, "garbage.java", javaMain(`for (int i = 0; i < 1000000; i++) kept = new int[500]; System.out.println(3);`), "-mem 128 -time 10", ""},
		{verdict.AC, "large-array-and-boj.java", javaMain(`kept = new byte[190 << 20]; System.out.println(2 + Integer.getInteger("BOJ"));`), "-mem 272", ""},
		{verdict.AC, "deep-garbage.java", "public class Main { static Object kept; static int down(int n) { return n == 0 ? 3 : down(n - 1) * 1; }\n" +
			"public static void main(String[] a) { int answer = down(1000000); int[][] live = new int[10000][];\n" +
			"for (int i = 0; i < 200000; i++) live[i % 10000] = new int[1000]; kept = live; System.out.println(answer); } }", "-mem 272 -time 20", ""},
		{verdict.AC, "garbage.js", `const live = []; for (let i = 0; i < 100000; i++) live[i % 4000] = new Array(1000).fill(i); console.log(3);`, "-mem 256 -time 20", ""},
		{verdict.AC, "large-heap.js", `const live = []; for (let i = 0; i < 21000; i++) live.push(new Array(1000).fill(i)); console.log(3);`, "-mem 256 -time 20", ""},
		{verdict.AC, "site-stdin.js", `console.log(require("fs").readFileSync(process.platform === "linux" ? "./dev/stdin" : "input.txt").length - 1);`, "", ""},
		{verdict.AC, "old-habits.c", "main() { char line[9]; gets(line); printf(\"%d\", strlen(line)); }", "", ""},
		{verdict.MLE, "full-heap.js", `for (const live = []; ; ) live.push(new Array(1000).fill(1));`, "-mem 128", "128 MB"},
		{verdict.WA, "silent.c", inC(``), "", `want "3", got the end of the output`},
		{verdict.WA, "extra.c", inC(`puts("3 4");`), "", `line 1, token 2: want the end of the output, got "4"`},
		{verdict.PE, "indented.c", inC(`puts(" 3");`), "", "spaces or line breaks"},
		{verdict.RE, "exit-code.c", inC(`puts("3"); fputs("last words", stderr); return 7;`), "", "exit status 7\nlast words"},
		{verdict.RE, "abort.c", inC(`puts("3"); fflush(stdout); abort();`), "", "abort"},
		{verdict.RE, "exit-3.java", javaMain(`System.exit(3);`), "", "exit status 3"},
		{verdict.TLE, "spin.c", inC(`for (;;);`), "-time 0.2", ""},
		{verdict.TLE, "sleep.c", inC(`sleep(60);`), "-time 100ms", "after 1.3 s"},
		{verdict.TLE, "right-but-late.c", inC(`puts("3"); while (clock() < CLOCKS_PER_SEC / 1000 * 12);`), "-time 0.01", "CPU"},
		{verdict.MLE, "hoard.c", inC(`for (int i = 0; i < 1024; i++) { volatile char *p = malloc(1 << 20); for (int j = 0; j < 1 << 20; j += 4096) p[j] = 1; }`), "-mem 32", "32 MB"},
		{verdict.MLE, "full-heap.java", javaMain(`kept = new long[1 << 28];`), "-mem 128", "128 MB"},
		{verdict.OLE, "flood.c", inC(`for (;;) printf("%9999d", 3);`), "", "64 MB"},
		{verdict.OLE, "flood.py", "while True: print('3' * 9999)", "", ""},
		{verdict.OLE, "flood.go", "package main\nimport \"os\"\nfunc main() { for { os.Stdout.Write(make([]byte, 1<<16)) } }", "", ""},
		{verdict.CE, "syntax.c", "int main( {", "", "syntax.c:1"},
		{verdict.CE, "no-main.c", "int f(void) { return 0; }", "", "main"},
		{verdict.CE, "syntax.js", "let = = 1", "", "SyntaxError"},
		{verdict.CE, "no-main.java", "class Main {}", "", "main method"},
		{verdict.CE, "package.go", "package _9663\nfunc main() {}", "", "must be main"},
		{verdict.CE, "warnings.c", strings.Repeat("#warning old\n", 30) + "int main() { return missing; }", "", "missing"},
		{verdict.CE, "empty.rs", "", "", "main"},
	} {
		t.Run(string(c.want)+"-"+c.file, func(t *testing.T) {
			switch c.file {
			case "right-but-late.c", "hoard.c":
				needFigures(t)
			case "deep.js":
				skipOnWindows(t, "Node has 7 MB of stack")
			case "abort.c":
				skipOnWindows(t, "abort is an exit code like any other")
			}
			got := newScene(t, files{c.file: c.source}).gets(c.want, c.file, strings.Fields(c.flags)...)
			if !strings.Contains(strings.ReplaceAll(got.Detail, "WinMain", "main"), c.detail) {
				t.Errorf("detail %q lacks %q", got.Detail, c.detail)
			}
			if c.file == "hoard.c" && got.MemoryKB > 256<<10 {
				t.Errorf("stopped only at %d KB", got.MemoryKB)
			}
		})
	}
}

func TestNodeKeepsAllOutputWhenItExitsEarly(t *testing.T) {
	s := newScene(t, files{"a.js": `console.log("7\n".repeat(1 << 21)); process.exit(0);`,
		"testdata/1.in": "", "testdata/1.out": strings.Repeat("7\n", 1<<21)})
	s.judge(allAccepted, "-json", "a.js").ran("1:AC")
}

func TestBlankLinesAroundAnInputMayBeDataOrASlip(t *testing.T) {
	s := newScene(
		t,
		files{"count.c": inC(`int n = 0; for (int c; (c = getchar()) != EOF;) n += c == '\n'; printf("%d", n);`),
			"test/data.in": "a\n\n", "test/data.out": "2", "test/slip.in": "\r\n a\r\n\r\nb\r\n \r\n\r\n", "test/slip.out": "3",
			"test/neither.in": "a\n\n\n", "test/neither.out": "2", "test/blank.in": "\n", "test/blank.out": "0"},
	)
	s.judge(solutionFailed, "-json", "count.c").says(`slip.in has blank lines around it, and with them it got WA`).
		ran("blank:WA data:AC neither:WA slip:AC")
	s.judge(allAccepted, "count.c", "-case", "slip").says("note:", "slip.in has blank lines")
	s.write(files{"any.c": inC(``)})
	s.judge(solutionFailed, "count.c", "-case", "slip", "-validator", "any.c") // which takes them as data
}

func TestACrashNamesTheUsersFileEvenFromTheCache(t *testing.T) {
	s := newScene(t, files{"mine.go": "package main\nfunc main() { panic(1) }\n"})
	for range 2 {
		if got := s.gets(verdict.RE, "mine.go"); !strings.Contains(got.Detail, "mine.go:2") {
			t.Errorf("got %s", got.Detail)
		}
	}
}

func TestASolutionCannotChangeACaseFile(t *testing.T) {
	skipOnWindows(t, "there is no /dev/stdin")
	s := newScene(
		t,
		files{"a.c": inC(`FILE *f = fopen("/dev/stdin", "w"); if (!f) return 1; fputs("gone", f); fclose(f); puts("3");`),
			"testdata/1.in": "1 2\n", "testdata/1.out": "3\n"},
	)
	s.judge(allAccepted, "a.c")
	if got := read(t, s.dir, "testdata/1.in"); got != "1 2\n" {
		t.Errorf("the input is now %q", got)
	}
}

func TestControlCharactersNeverReachTheTerminal(t *testing.T) {
	skipOnWindows(t, "a file's name cannot hold a control character")
	const nasty = `"\033[2J\xff\xc2\x9b\x7f\xe2\x80\xae"`
	s := newScene(t, files{"a.c": inC(`puts(` + nasty + `); fputs(` + nasty + `, stderr);`), "ce.c": "#error \x1b[2J\n",
		"testdata/\x1b[1m.in": "\x07\n", "testdata/\x1b[1m.out": "\x1b\n"})
	s.judge(solutionFailed, "a.c").says(`\x1b[2J\xff\u009b\x7f\u202e`)
	for _, args := range []string{"a.c ce.c -v", "a.c ce.c -json", "stress p2251 a.c", "stress p2251 a.c -json"} {
		got := s.judge(solutionFailed, strings.Fields(args)...)
		if !utf8.ValidString(got.stdout) || strings.ContainsAny(got.stdout+got.stderr, "\x1b\x07\x7f\u009b\r") {
			t.Errorf("%s: raw text in %q", args, got.stdout)
		}
		if strings.HasSuffix(args, "-json") {
			got.records()
		}
	}
}

func TestALimitEndsTheRunUnlessAllIsGiven(t *testing.T) {
	s := newScene(t, files{"a.c": inC(`int n; scanf("%d", &n); if (n == 2) for (;;); printf("%d", n);`),
		"test/1.in": "1", "test/1.out": "0", "test/2.in": "2", "test/2.out": "2", "test/3.in": "3", "test/3.out": "3"})
	for _, jobs := range []string{"1", "3"} {
		s.judge(solutionFailed, "a.c", "-json", "-time", "0.1", "-j", jobs).ran("1:WA 2:TLE")
		s.judge(solutionFailed, "a.c", "-json", "-time", "0.1", "-j", jobs, "-all").ran("1:WA 2:TLE 3:AC")
	}
}

func TestJobsRunSideBySideAndReportInOrder(t *testing.T) {
	// Case 1 can end only once case 2 has taken the token.
	const waits = `int order = getchar();
		if (order == '2') ` + takeToken + `;
		struct pollfd token = {open(` + flagInC + `, O_RDONLY | O_NONBLOCK), POLLIN};
		while (order == '1' && poll(&token, 1, 0)) usleep(1000);`
	s := newScene(t, files{"a.c": "#include <poll.h>\n" + inC(waits)})
	for _, name := range []string{"1", "2", "3"} {
		s.write(files{"test/" + name + ".in": name, "test/" + name + ".out": ""})
	}
	s.giveTokens(1)
	s.judge(allAccepted, "a.c", "-json", "-j", "2").ran("1:AC 2:AC 3:AC")
}

func TestEachRunStartsInAnEmptyFolder(t *testing.T) {
	s := newScene(t, files{
		"testdata/correct.c": inC(`FILE *f = fopen("log", "a"); fputs("x", f); printf("%ld", ftell(f));`),
		"testdata/1.in":      "1", "testdata/2.in": "2", "testdata/3.in": "3",
		"a.c": inC(`puts(access("log", F_OK) ? "1" : "left over");`),
	})
	s.judge(allAccepted, "a.c", "-json").ran("1:AC 2:AC 3:AC")
}

func TestARuntimeThatDoesNotFitIsNoVerdict(t *testing.T) {
	needFigures(t)
	s := newScene(
		t,
		files{
			"a.js":                 "console.log(3)",
			"testdata/1.in":        "",
			"testdata/1.out":       "3",
			"testdata/limits.json": `{"languages": {"javascript": {"memory_mb": 16}}}`,
		},
	)
	s.judge(judgeFailed, "a.js").says("runtime alone is over the limit of 16 MB")
}

func TestVerboseShowsWhatARightSolutionSays(t *testing.T) {
	s := newScene(t, files{"a.c": inC(`fputs("a\tdebug line\r\n", stderr);`), "test/1.in": "", "test/1.out": ""})
	s.judge(allAccepted, "a.c", "-v").says("stderr   a    debug line\n")
}

func TestCP949KeepsItsMeaningOrIsRefused(t *testing.T) {
	const width, height, odd = "\xb0\xa1\xb7\xce", "\xbc\xbc\xb7\xce", "\xc8\xa6\xbc\xf6" // 가로, 세로, 홀수
	for file, c := range map[string]struct {
		source string
		exit   exitCode
	}{
		"names.py":    {width + " = '" + odd + "'\n" + height + " = 2\nprint(" + width + ")", allAccepted},
		"declared.py": {"# coding: cp949\nprint('" + odd + "')", allAccepted},
		"a.c":         {inC(`puts("` + odd + `");`), allAccepted},
		"a.java":      {javaMain(`System.out.println("` + odd + `");`), allAccepted},
		"a.js":        {`console.log("//` + odd + `".slice(2))`, judgeFailed},
		"a.go":        {"package main\nfunc main() { println(`" + odd + "`) }", judgeFailed},
	} {
		t.Run(file, func(t *testing.T) {
			s := newScene(t, files{file: c.source, "test/1.in": "", "test/1.out": "홀수"})
			if file == "a.c" && s.command("gcc", "-finput-charset=CP949", "-fsyntax-only", file).Run() != nil {
				c.exit = judgeFailed // this gcc has no iconv
			}
			s.judge(c.exit, file).says("save it as UTF-8")
		})
	}
	s := newScene(t, files{"echo.c": echoInC, "odd.c": inC(`puts("홀수");`), "test/1.in": odd, "test/1.out": odd})
	s.judge(allAccepted, "echo.c")
	s.judge(judgeFailed, "odd.c").says("1.in is not UTF-8")
}

func TestTheShellsSettingsChangeNoVerdict(t *testing.T) {
	s := newScene(t, files{"a.py": "assert False\nprint(3)", "long.py": "print(len(str(10**9999)) - 9997)"})
	s.env = []string{"PYTHONOPTIMIZE=1", "PYTHONINTMAXSTRDIGITS=640"}
	s.gets("RE", "a.py")
	s.gets("AC", "long.py")
}

func TestASmallMemoryLimitGivesOneVerdict(t *testing.T) {
	needLinux(t)
	const program = "#include <iostream>\n#include <vector>\n" +
		"int main() { std::vector<char> v(%d << 10, 3); std::cout << +v[std::cin.get()]; }"
	s := newScene(t, files{"fits.cpp": fmt.Sprintf(program, 1200), "near.cpp": fmt.Sprintf(program, 3950)})
	for range 5 {
		s.gets("AC", "fits.cpp", "-mem", "4")
		s.gets("MLE", "near.cpp", "-mem", "4")
	}
}

func TestMemoryIsThatOfTheLargestProcess(t *testing.T) {
	needLinux(t)
	newScene(t, files{"a.c": inC(`int child = fork(); volatile char *p = malloc(40 << 20);
		for (int i = 0; i < 40 << 20; i += 4096) p[i] = 1;
		usleep(200000); if (child) puts("3");`)}).gets("AC", "a.c", "-mem", "64")
}
