package main

import (
	"runtime"
	"strings"
	"testing"
)

func TestWhatTheSitesCompilerTakesBuilds(t *testing.T) {
	for file, code := range map[string]string{
		"assert.cpp": "#define NO_PRECOMPILING\n#include <bits/stdc++.h>\nint main() { assert(puts(\"3\") >= 0); }",
		"uint.cpp":   "#include <iostream>\nint main() { uint64_t n = 1; uint m = 2; std::cout << n + m; }",
		"template.cpp": "#include <cstdio>\ntemplate <class T> struct S { int n; void f() { this->missing++; } };\n" +
			"int main() { puts(\"3\"); }",
		"own-type.cpp": "#include <cstdio>\ntypedef long long int64_t;\nint main() { puts(\"3\"); }",
		"own-itoa.cpp": "#include <cstdlib>\n#include <cstdio>\ntypedef long long __int64;\n" +
			"__int64 itoa(int n) { return n; }\nint main() { printf(\"%lld\", itoa(3)); }",
		"own-scanf_s.c": "#include <stdio.h>\n#define scanf_s scanf\n" +
			"int main() { int n; scanf_s(\"%d\", &n); printf(\"%d\", n + 2); }",
		"polyfill.js":     "Array.prototype.toSorted ??= function () { return [3]; };\nconsole.log([].toSorted().at(-1));",
		"no-type.c":       "int f(n); int f(n) { return n; } main() { printf(\"%d\", f(3)); }",
		"long-double.cpp": "#include <cstdio>\nint main() { printf(\"%.0Lf\", 3.0L); }",
	} {
		t.Run(file, func(t *testing.T) {
			if runtime.GOOS == "darwin" {
				t.Skip("gcc may be clang here")
			}
			if got := newScene(t, files{file: code}).gets("AC", file); got.Note != "" {
				t.Errorf("got %q", got.Note)
			}
		})
	}
}

func TestAFileThatIsWrittenIsARuntimeError(t *testing.T) {
	s := newScene(t, files{
		"a.c": inC(`fopen("log.txt", "w"); puts("3");`),
		"b.c": inC(`freopen("data.in", "r", stdin); puts("0");`),
	})
	if got := s.gets("RE", "a.c").Detail; !strings.Contains(got, "log.txt") {
		t.Errorf("got %q", got)
	}
	if got := s.gets("WA", "b.c").Note; !strings.Contains(got, "freopen") {
		t.Errorf("got %q", got)
	}
}

func TestAProgramThatNeedsBoostSaysWhatToInstall(t *testing.T) {
	s := inCollection(t, files{"generator.c": "", "correct_a.c": "", "correct_a.cpp": "#include <boost/no_such_library.hpp>\n"})
	s.judge(judgeFailed, "1000", "right.c").says("correct_a.cpp needs Boost", "install")
}

func TestAProgramThatDoesNotCompileIsTriedOnceForEachToolchain(t *testing.T) {
	s := inCollection(t, files{"generator.c": "int main() { return missing; }", "validator.c": ""})
	calls := s.shim("gcc", "")
	s.judge(allAccepted, "1000", "right.c")
	for range 2 { // a batch that was cached without it would lose the note, though only on the third run
		before := calls()
		s.judge(allAccepted, "1000", "right.c").says("generator.c does not compile", "missing")
		if calls() != before+1 {
			t.Errorf("%d more calls, where one asks for the version", calls()-before)
		}
	}
}

func TestDebuggingWarnsOfAVariableThatIsNotSet(t *testing.T) {
	s := newScene(t, files{"a.c": inC(`int n, sum; while (scanf("%d", &n) == 1) sum += n; printf("%d", sum);`)})
	s.judge(allAccepted, "run", "a.c", "-debug").says("uninitialized")
}

func TestAModuleAfterASemicolonIsFound(t *testing.T) {
	s := newScene(t, files{"testdata/1.in": "", "testdata/correct.py": "import sys; import helper\nprint(helper.n)",
		"testdata/helper.py": "n = 3", "a.py": "print(3)"})
	s.judge(allAccepted, "a.py").lacks("note")
}

func TestAnFStringThatOnlyANewerPythonReadsIsNoCompileError(t *testing.T) {
	s := newScene(t, files{"a.py": `print(f"{len("abc")}")`, "test/1.in": "", "test/1.out": "3"})
	if said, _ := s.command(judgePath, "a.py").CombinedOutput(); !strings.Contains(string(said), "1 of 1 accepted") {
		s.judge(judgeFailed, "a.py").says("Python 3.12")
	}
	s.write(files{"tries/right.py": "print(3)", "tries/wrong.py": `print(f"{3")`})
	if s.command(judgePath, "tries", "-cases", "test").Run() == nil {
		t.Error("a folder's run passes over a real mistake in one")
	}
}

func TestACompileErrorSaysNothingOfOurOptions(t *testing.T) {
	s := newScene(t, files{"a.cpp": "?", "a.c": "?"})
	if got := s.gets("CE", "a.cpp").Detail + s.gets("CE", "a.c").Detail; strings.Contains(got, "-Wno-") {
		t.Errorf("got %s", got)
	}
}
