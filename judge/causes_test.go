package main

import (
	"fmt"
	"strings"
	"testing"

	"bojlocal/judge/internal/harness/verdict"
)

func TestACrashShowsItsExceptionAndTheUsersLine(t *testing.T) {
	const noise = 3 << 20 // bytes of debugging output, more than the judge keeps
	for file, c := range map[string]struct{ source, message, line string }{
		"mine.js":   {"function f() {\n  return [][1][2];\n}\nf();", "TypeError: Cannot read properties of undefined", "return [][1][2]"},
		"thrown.js": {"\nthrow 'no way';", "no way", "thrown.js:2"},
		"mine.java": {"public class Main {\nstatic int f(int n) {\nif (n == 0) return new java.util.ArrayList<Integer>().get(7);\nreturn f(n - 1); }\n" +
			"public static void main(String[] a) { System.err.print(\"x\".repeat(" + fmt.Sprint(noise) + ")); f(500); } }",
			"IndexOutOfBoundsException: Index 7", "mine.java:3"},
		"mine.py": {"import atexit, json, sys\natexit.register(lambda: sys.stderr.write('bye\\n' * 99999))\ndef f():\n    json.loads('{')\nf()",
			"JSONDecodeError: Expecting", `"mine.py", line 4`},
		"mine.go":  {"package main\nfunc f(n int) {\nif n == 0 { panic(\"gone\") }\nf(n - 1)\n}\nfunc main() { f(50) }", "panic: gone", "mine.go:3"},
		"mine.rs":  {"fn main() {\nlet v: Vec<i32> = Vec::new();\nprintln!(\"{}\", v[std::env::args().count()]);\n}", "index out of bounds", "mine.rs:3"},
		"assert.c": {"#include <assert.h>\nint main(int n) {\nassert(n == 7);\n}", "Assertion", "assert(n == 7);"},
	} {
		t.Run(file, func(t *testing.T) {
			got := newScene(t, files{file: c.source}).gets(verdict.RE, file).Detail
			if !strings.Contains(got, c.message) || !strings.Contains(got, c.line) || strings.Contains(got, `\t`) ||
				len(got) > 1500 {
				t.Errorf("got %s", got)
			}
		})
	}
}

func TestASignalIsExplainedBySanitizers(t *testing.T) {
	s := newScene(t, files{"mine.c": "int a[3];\nint main(int n) {\n  a[n * 100000000] = 1;\n  return a[n];\n}\n"})
	s.write(files{"probe.c": "int main(void) {}"})
	// The judge is asked, since on macOS its compiler may be another than gcc names.
	if strings.Contains(s.judge(allAccepted, "run", "probe.c", "-debug").stderr, "no sanitizers") {
		t.Skip("this gcc has no sanitizers")
	}
	s.write(files{"mine.c": "volatile int a[3];\nint main(int n) {\n  a[n * 100000000] = 1;\n}\n"})
	if got := s.gets(verdict.RE, "mine.c"); !strings.Contains(got.Note, "mine.c:3") ||
		!strings.Contains(got.Note, "index 100000000 out of bounds") {
		t.Errorf("got %+v", got)
	}
	s.judge(solutionFailed, "stress", "9663", "mine.c").says("RE", "a[n * 100000000] = 1;")

	s.useCache(t.TempDir())
	s.shim("gcc", `case "$*" in *-fsanitize*) exit 1;; esac`)
	if got := s.gets(verdict.RE, "mine.c"); got.Note != "" {
		t.Errorf("with no sanitizers, got %+v", got)
	}
}

func TestHints(t *testing.T) {
	for file, c := range map[string]struct {
		want                verdict.Verdict
		source, flags, hint string
	}{
		"deep.py":     {verdict.RE, "def f(): f()\nf()", "", "sys.setrecursionlimit"},
		"near.c":      {verdict.WA, inC(`puts("3.00001");`), "", "give it with -tol"},
		"huge.py":     {verdict.RE, "[0] * 10**15", "", "one allocation"},
		"huge.cpp":    {verdict.RE, "char *volatile p;\nint main(int n, char **) { p = new char[n * 1000000000000000]; }", "", "one allocation"},
		"greedy.py":   {verdict.RE, "input()\ninput()", "", "past the end"},
		"greedy.java": {verdict.RE, javaMain(`var in = new java.util.Scanner(System.in); for (;;) in.nextInt();`), "", "past the end"},
		"file.py":     {verdict.RE, "open('input.txt')", "", "standard input"},
		"file.c":      {verdict.WA, inC(`fopen("input.txt", "r");`), "", "standard input"},
		"plus.c":      {verdict.CE, "#include <iostream>\nint main() {}", "", ".cpp"},
		"flush.go":    {verdict.WA, "package main\nimport (\"bufio\"; \"os\")\nfunc main() { bufio.NewWriter(os.Stdout).WriteString(\"3\") }", "", "flushed"},
		"no-hint.py":  {verdict.WA, "print(4)", "", ""},
	} {
		t.Run(file, func(t *testing.T) {
			got := newScene(t, files{file: c.source}).gets(c.want, file, strings.Fields(c.flags)...).Note
			if !strings.Contains(got, c.hint) || c.hint == "" && got != "" {
				t.Errorf("got %q", got)
			}
		})
	}
	s := newScene(t, files{"mine.py": read(t, "testdata/p1260/RE-default-recursion-limit.py"),
		"zero.py": "print('-0')", "zero/1.in": "", "zero/1.out": "0"})
	s.judge(solutionFailed, "zero.py", "-cases", "zero").says(`got "-0"`).lacks("-tol")
	s.judge(solutionFailed, "1260", "mine.py", "-case", "path").says("setrecursionlimit")
}

func TestWithNoPyPyItIsNotAdvised(t *testing.T) {
	s := newScene(t, files{"slow.py": "while True: pass"})
	s.without("pypy3", "pypy")
	if got := s.gets(verdict.TLE, "slow.py", "-time", "0.2").Note; got != "" {
		t.Errorf("got %q", got)
	}
}

func TestPyPyIsSuggestedOnlyWhereItPasses(t *testing.T) {
	need(t, "pypy3")
	s := newScene(t, files{"slow.py": "import sys\nwhile sys.implementation.name != 'pypy': pass\nprint(3)",
		"endless.py": "while True: pass"})
	for file, want := range map[string]bool{"slow.py": true, "endless.py": false} {
		if got := s.gets("TLE", file, "-time", "0.5").Note; strings.Contains(got, "-lang pypy") != want {
			t.Errorf("%s: got %q", file, got)
		}
	}
	s.write(files{"sum/2.in": "2 2", "sum/2.out": "4"})
	s.judge(solutionFailed, "slow.py", "-cases", "sum", "-time", "0.5").says("TLE").lacks("PyPy")
}
