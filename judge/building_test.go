package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/lang"
)

func TestEveryLanguageStartsFromNewAndTakesUntidySource(t *testing.T) {
	for name, limits := range map[string]string{"go": "4 s, 768 MB", "c": "2 s, 256 MB", "c++": "2 s, 256 MB", "rust": "2 s, 272 MB",
		"java": "5 s, 528 MB", "python": "8 s, 544 MB", "pypy": "8 s, 640 MB", "javascript": "8 s, 512 MB",
		"c99": "2 s, 256 MB", "cpp23": "2 s, 256 MB", "kotlin": "5 s, 528 MB"} {
		t.Run(name, func(t *testing.T) {
			language, _ := lang.Named(name)
			source, comment := "main"+language.Extensions[0], language.Starter().Text[:2]
			if name == "pypy" {
				need(t, "pypy3")
			}
			untidy := "1000.\u2005A＋B/2438 - 별 찍기" + strings.ToUpper(language.Extensions[0])
			s := newScene(t, files{
				untidy: "\ufeff" + strings.ReplaceAll(
					comment+"\xc7\xd1\xb1\xdb \x8c\x63\n"+language.Starter().Text,
					"\n",
					"\r\n",
				),
				"_" + source:   language.Starter().Text,
				"package.json": `{"type": "module"}`, "go.mod": "not a module file",
			})
			s.judge(allAccepted, "new", "1000", "-lang", name).says(source)
			s.judge(judgeFailed, "1000").says("no cases", "judge add")
			s.write(files{"p1000/testdata/1.in": "1 2\n", "p1000/testdata/1.out": "3\n"})
			s.judge(allAccepted, "1000", "p1000/"+source, "_"+source, untidy, "-lang", name).says(limits, "1 of 1 accepted")
			if beside, _ := os.ReadDir(filepath.Join(s.dir, "p1000")); len(beside) != 2 {
				t.Errorf("the folder now holds %v", beside)
			}
		})
	}
}

func TestJavaRunsWhateverItsClassIsCalled(t *testing.T) {
	s := newScene(t, files{"1000.java": "package boj.graph;\npublic final class 탐색 " +
		"{ public static void main(String[] a) { System.out.println(3); } }"})
	if got := s.gets(verdict.AC, "1000.java"); !strings.Contains(got.Note, "the site would want") {
		t.Errorf("got %+v", got)
	}
}

func TestAShimIsCalledOnceNotForEachCase(t *testing.T) {
	s := newScene(t, files{"a.py": "print(3)", "test/1.in": "", "test/1.out": "3", "test/2.in": "", "test/2.out": "3"})
	calls := s.shim("python3", "")
	if s.judge(allAccepted, "a.py"); calls() != 1 {
		t.Errorf("the shim ran %d times", calls())
	}
}

func TestMissingOrBrokenCompilerIsNotTheSolutionsFault(t *testing.T) {
	s := newScene(t, files{"a.c": sumInC})
	s.env = []string{"PATH=" + s.dir}
	s.useCache(t.TempDir())
	s.judge(judgeFailed, "p2251", "a.c").says("install gcc")
	s.shim("gcc", `[ "$1" = --version ] || { echo no linker; exit 1; }`)
	s.judge(judgeFailed, "p2251", "a.c").says("compiler is broken", "no linker")
	s.shim("gcc", "exit 127")
	s.judge(judgeFailed, "p2251", "a.c").says("gcc does not work")
}

func TestACompilerThatBreaksAndIsMendedKeepsItsVersion(t *testing.T) {
	s := newScene(t, files{"a.c": sumInC, "bad.c": "int main( {", "sum/1.in": "3", "sum/1.out": "3"})
	s.useCache(t.TempDir())
	s.shim("gcc", `[ "$1" = --version ] || [ -z "$FAULT" ] || { echo "$FAULT"; exit 1; }`)
	judge := func(fault, file string, want exitCode, says string) {
		t.Helper()
		s.env = append(s.env, "FAULT="+fault)
		s.judge(want, file, "-cases", "sum").says(says)
	}
	judge("Main.c:1:1: error: printf is undeclared", "a.c", judgeFailed, "compiler is broken")
	judge("", "bad.c", solutionFailed, "CE ") // now the starter is in the cache
	judge("cannot find ld", "a.c", judgeFailed, "compiler is broken")
	judge("", "a.c", allAccepted, "AC ")
}

func TestDialects(t *testing.T) {
	s := newScene(t, files{"a.c": inC(`printf("%d", __STDC_VERSION__ == 199901L ? 3 : 0);`),
		"a.cpp": "#include <cstdio>\nconsteval int three() { return 3; }\nint main() { printf(\"%d\", three() - (__cplusplus > 202002L)); }"})
	s.gets(verdict.WA, "a.c")
	s.gets(verdict.AC, "a.c", "-lang", "c99")
	s.gets(verdict.CE, "a.cpp", "-lang", "cpp")
	s.judge(allAccepted, "a.cpp", "-cases", "sum").says("a.cpp  C++20", "accepted: as C++20")
	s.judge(allAccepted, "a.cpp", "-cases", "sum", "-q").says("as C++20")
	s.gets(verdict.WA, "a.cpp", "-lang", "cpp23")
}

func TestAPrecompiledHeaderChangesNoProgram(t *testing.T) {
	const all, body = "#include <bits/stdc++.h>\n", "int main() { assert(0); puts(\"3\"); }\n"
	s := newScene(t, files{"macro.cpp": "#define NDEBUG\n" + all + body,
		"lacks.cpp": "// " + all + body, "edited.cpp": all + "int main() { puts(\"3\"); }"})
	cacheDir := t.TempDir()
	s.useCache(cacheDir)
	// The real header takes ten seconds to precompile, so a short one goes ahead of it.
	s.shim("g++", `echo "$@" >>"$CALLS.log"; set -- -I"$CALLS.include" "$@"`)
	s.write(
		files{"calls.include/bits/stdc++.h": "#include <cassert>\n#include <cstdio>\n", "test/1.in": "", "test/1.out": "3"},
	)
	s.judge(allAccepted, "edited.cpp")
	headers, _ := filepath.Glob(filepath.Join(cacheDir, "*", "*.gch"))
	if len(headers) != 1 || !strings.Contains(read(t, s.dir, "calls.log"), "-include") {
		t.Fatalf("found %v, after\n%s", headers, read(t, s.dir, "calls.log"))
	}
	s.gets(verdict.AC, "macro.cpp")
	s.gets(verdict.CE, "lacks.cpp", "-lang", "cpp")
	os.Truncate(headers[0], 1000)
	s.write(files{"edited.cpp": all + `int main() { puts("3"); } // once more`})
	s.gets(verdict.AC, "edited.cpp")
}

func TestTestlibIsPrecompiledOnceForAllProblems(t *testing.T) {
	const program = "#include \"testlib.h\"\nint main() { printf(\"%%d\", three() + %d); }"
	s := newScene(t, files{"a.c": inC(`puts("3");`), "four.c": inC(`puts("4");`),
		"testlib.h": "#include <cstdio>\nint three() { return 3; }\n",
		"one/1.in":  "", "one/correct.cpp": fmt.Sprintf(program, 0), "two/1.in": "", "two/correct.cpp": fmt.Sprintf(program, 1)})
	s.useCache(t.TempDir())
	s.shim("g++", `echo "$@" >>"$CALLS.log"`)
	s.judge(allAccepted, "a.c", "-cases", "one")
	s.judge(allAccepted, "four.c", "-cases", "two")
	if log := read(t, s.dir, "calls.log"); strings.Count(log, "all.h") != 1 || strings.Count(log, "-include") != 2 ||
		strings.Count(log, "Main.cpp") != 2 {
		t.Errorf("the compiler ran as\n%s", log)
	}
	s.write(files{"testlib.h": "#include <cstdio>\nint three() { return 2; }\n"})
	s.judge(allAccepted, "a.c", "-cases", "two")
}
