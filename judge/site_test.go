package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/harness/verdict"
)

// The tests in this file hold the judge to the site's verdict where a plain run would give another.

func TestGlobalArraysCountWhole(t *testing.T) {
	s := newScene(
		t,
		files{
			"a.cpp": "#include <cstdio>\nint a[10000][10000];\nint main(int n, char **) { a[n][n] = 3; printf(\"%d\", a[1][1]); }",
		},
	)
	for limit, want := range map[string]verdict.Verdict{"128": verdict.MLE, "512": verdict.AC} {
		if got := s.gets(want, "a.cpp", "-mem", limit); got.MemoryKB < 4e8/1024 ||
			want == verdict.MLE && !strings.Contains(got.Detail, "declares 381.5 MB") {
			t.Errorf("got %+v", got)
		}
	}
}

func TestALargeRuntimeGetsRoomUnderALimitThatItCannotStartIn(t *testing.T) {
	s := newScene(t, files{"a.js": "console.log(3)", "a.c": inC(`puts("3");`), "all/1000/1.in": "", "all/1000/1.out": "3"})
	s.env = []string{"JUDGE_PROBLEMS=all"}
	limitMB := func(want exitCode, args ...string) int {
		return s.judge(want, append(args, "1000", "-json")...).records()[0].MemoryLimitKB >> 10
	}
	s.write(files{"all/1000/metadata.yaml": "memoryLimitMb: 12"})
	s.judge(allAccepted, "1000", "a.js").says("note: JavaScript cannot start in 12 MB").lacks("not used")
	if node, c, flag := limitMB(0, "a.js"), limitMB(0, "a.c"), limitMB(0, "a.js", "-mem", "200"); node != 512 || c != 12 ||
		flag != 200 {
		t.Errorf("the limits are %d, %d and %d MB", node, c, flag)
	}
	for limits, want := range map[string]int{
		`{"memory_mb": 16}`:                                                512,
		`{"memory_mb": 32, "extra_memory": false}`:                         512,
		`{"memory_mb": 64}`:                                                128,
		`{"memory_mb": 4, "languages": {"java": {"memory_mb": 99}}}`:       512,
		`{"memory_mb": 4, "languages": {"javascript": {"memory_mb": 99}}}`: 99,
	} {
		if s.write(files{"testdata/limits.json": limits}); limitMB(0, "a.js") != want {
			t.Errorf("%s: the limit is not %d MB", limits, want)
		}
	}
	needFigures(t)
	s.judge(judgeFailed, "1000", "a.js", "-mem", "16").says("runtime alone", "16 MB")
}

func TestMemoryThatOnlyThisMachinesRuntimeTakesFailsNobody(t *testing.T) {
	needFigures(t)
	s := newScene(t, files{
		"sum/limits.json": `{"memory_mb": 32}`, // and so 80 MB for Java
		"fits.java":       javaMain(`kept = new byte[45 << 20]; System.out.println(3);`),
		"large.java":      javaMain(`kept = new byte[90 << 20]; System.out.println(3);`),
	})
	if got := s.gets("UNSURE", "fits.java"); got.Suspected != "MLE" {
		t.Errorf("got %+v", got)
	}
	s.gets(verdict.MLE, "large.java")
}

func TestOnlyTheJurysPythonHasPackages(t *testing.T) {
	s := newScene(
		t,
		files{"mine.py": "import fancy\nprint(3)", "plain.py": "import heapq\nprint(3)\nexit(quit())", "lone/1.in": ""},
	)
	s.env = []string{"PYTHONUSERBASE=" + filepath.Join(s.dir, "user"), "PYTHONUTF8=1"}
	packages := strings.TrimSpace(s.run(0, pythonCommand(), "-m", "site", "--user-site").stdout)
	folder, _ := filepath.Rel(s.dir, packages)
	s.write(files{filepath.Join(folder, "fancy.py"): ""})
	s.run(0, pythonCommand(), "mine.py")
	if got := s.gets(verdict.RE, "mine.py"); !strings.Contains(got.Note, "only the standard library") {
		t.Errorf("got %+v", got)
	}
	s.judge(allAccepted, "plain.py", "-cases", "lone", "-ref", "mine.py")
}

func TestANearMissOnAGrownInputSaysHowNear(t *testing.T) {
	needFigures(t)
	// The programs watch their own CPU time, so a busy machine changes nothing.
	const wait = "while (n == 1000 && clock() < CLOCKS_PER_SEC / 1000 * 110);"
	s := withDoubling(t, "testdata", files{"generator.c": ""})
	s.write(files{"near.c": doublesAfter(wait), "far.c": spinsIf("n == 1000"), "wrong.c": doublesAfter(wait + "n = 0;")})
	judge := func(file string) output {
		return s.judge(solutionFailed, file, "-time", "0.1", "-case", "largest-1").says("TLE", "than 0.1 s")
	}
	judge("near.c").says("it needs 0.")
	judge("far.c").says("twice that is not enough", "a faster method").lacks("endless")
	judge("wrong.c").says("with twice that it gets WA")
}

func TestCpp14CanBeChosen(t *testing.T) {
	s := newScene(
		t,
		files{
			"a.cpp": "#include <vector>\n#include <cstdio>\nusing namespace std;\nint data = 3;\nint main() { printf(\"%d\", data); }",
		},
	)
	if got := s.gets(verdict.AC, "a.cpp"); !strings.Contains(got.Note, "choose C++14") {
		t.Errorf("got %+v", got)
	}
	s.gets(verdict.AC, "a.cpp", "-lang", "cpp14")
	s.gets(verdict.CE, "a.cpp", "-lang", "cpp")
}

func TestADialectComesFromAFolderOrFromMetadata(t *testing.T) {
	const file = "C99/백준/Bronze/1000.\u2005A/A.c"
	version := inC(`printf("%ld", __STDC_VERSION__);`)
	s := newScene(t, files{file: version, "all/1000/1.in": "", "all/1000/correct_1.c": version,
		"all/1000/metadata.yaml": "codes:\r\n\r\n  \"Correct_1.c\": c99 # old\r\ntitle: x\r\n"})
	s.judge(allAccepted, "C99", "-problems", "all", "-case", "1").says("A.c  C99")
	s.judge(solutionFailed, file, "-problems", "all", "-lang", "c").says("want     199901")
}

func TestOtherSitesAreSkippedAndCounted(t *testing.T) {
	right := read(t, "testdata/p2251/AC-depth-first.c")
	s := newScene(
		t,
		files{
			"Programmers/2251.c":       "?",
			"swea/2251.c":              "?",
			"LeetCode/easy/2251.c":     "?",
			"정올/2251.c":                "?",
			"LeetCode/mine/BOJ/2251.c": right,
		},
	)
	s.judge(allAccepted, ".").says("73 of 73", "4 from another site").lacks("swea")
	s.judge(allAccepted, ".", "-q", "-v").says(filepath.Join("swea", "2251.c") + ": from another site")
}

func TestAJurysProgramMayUseTheFilesAroundIt(t *testing.T) {
	for name, c := range map[string]struct {
		files   files
		changes string
	}{
		"C": {files{"testdata/correct.c": "#include \"../lib/all.h\"\n" + inC(`printf("%d", N);`), "lib/all.h": "#include \"../bounds.h\"\n",
			"bounds.h": "#define N 3"}, "bounds.h"},
		"Python": {files{"testdata/correct.py": "import sys, bounds as b\nprint(b.N)", "testdata/bounds.py": "from deep.er import N",
			"testdata/deep/er.py": "N = 3"}, "testdata/deep/er.py"},
		"JavaScript": {files{"testdata/correct.js": `console.log(require("./bounds"))`, "testdata/bounds.js": "module.exports = 3"}, "testdata/bounds.js"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, c.files)
			s.write(files{"testdata/1.in": "", "a.c": inC(`puts("3");`)})
			s.judge(allAccepted, "a.c").lacks("note:")
			s.write(files{c.changes: strings.Replace(c.files[c.changes], "3", "4", 1)})
			s.judge(solutionFailed, "a.c").says("want     4")
		})
	}
}

func TestWhatTheSiteRefusesIsRefused(t *testing.T) {
	const streams = "System.out.println(java.util.stream.Stream.of(3).toList().get(0));"
	for file, c := range map[string]struct{ verdicts, code, says string }{
		"newer.java":  {"CE", javaMain(streams), "Java 15"},
		"main.java":   {"CE RE", "class Main { void main() { System.out.println(3); } }", "static"},
		"hidden.java": {"RE", "class Main { static void main(String[] a) { System.out.println(3); } }", "main"},
		"newer.js":    {"RE", "Array.prototype.x = 1; console.log([3].toSorted()[0])", "Node 16 has no toSorted"},
		"clone.js":    {"RE", "console.log(structuredClone(3))", "Node 16 has no structuredClone"},
		"import.js":   {"CE", "import fs from 'fs'; console.log(3)", "require"},
		"itoa.c":      {"CE", inC(`char s[9]; puts(itoa(3, s, 10));`), "only Windows has"},
		"int64.cpp":   {"CE", "#include <cstdio>\n__int64 n = 3; int main() { printf(\"%d\", (int)n); }", "only Windows has"},
		"scanf_s.c":   {"CE", inC(`int n; scanf_s("%d", &n); puts("3");`), "only Windows has"},
		"conio.c":     {"CE", "#include <conio.h>\n" + inC(`puts("3");`), "only Windows has"},
		"centred.py":  {"PE", "print('*'.center(5))\nprint('*' * 5)", "ends in blanks"},
	} {
		t.Run(file, func(t *testing.T) {
			s := newScene(t, files{file: c.code, "test/1.in": "1", "test/1.out": "3"})
			if c.verdicts == "PE" {
				s.write(files{"test/1.out": "  *\n*****"})
			}
			got := s.judge(solutionFailed, file, "-q", "-json", "-lang", "cpp").says(c.says).records()[0]
			if !strings.Contains(c.verdicts, string(got.Verdict)) {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestAReferenceMayUseWhatTheSiteLacks(t *testing.T) {
	s := newScene(t, files{"a.js": "console.log(3)", "testdata/1.in": "",
		"testdata/correct.js": `require("fs").writeFileSync("log", ""); console.log(3 + !process.env.JUDGE_AS_NODE_16 - 1)`})
	s.judge(allAccepted, "a.js")
}

// withClangAsGxx is as on macOS, where g++ is clang with libc++.
func withClangAsGxx(t *testing.T, content files) *scene {
	clang, err := exec.LookPath("clang++")
	content["probe.cpp"] = "#include <cstdio>\nint main() {}"
	s := newScene(t, content)
	if err != nil || s.command(clang, "-stdlib=libc++", "-o", "probe", "probe.cpp").Run() != nil {
		t.Skip("clang++ with libc++ is not installed")
	}
	bin := s.without("g++")
	runner.WriteFile(filepath.Join(bin, "g++"), strings.NewReader("#!/bin/sh\nexec "+clang+` -stdlib=libc++ "$@"`))
	return s
}

func TestClangTakesWhatGccTakesOrSaysToInstallGcc(t *testing.T) {
	program := func(statements string) string {
		return "#include <cstdio>\nusing namespace std;\nint main(int n, char **) { " + statements + " }"
	}
	s := withClangAsGxx(
		t,
		files{"typo.cpp": program(`return missing;`), "array.cpp": program(`int a[n] = {3}; printf("%d", a[0]);`),
			"lenient.cpp": "#include <algorithm>\n" + program(
				`long long big = n; int small[] = {big}; printf("%d", __gcd(6, 9 * small[0]) * std::__lg(2));`,
			),
			"tree.cpp": "#include <ext/pb_ds/assoc_container.hpp>\n" + program(`puts("3");`)},
	)
	s.gets(verdict.AC, "lenient.cpp")
	s.gets(verdict.CE, "typo.cpp", "-lang", "cpp")
	for _, file := range []string{"array.cpp", "tree.cpp"} {
		s.judge(judgeFailed, file, "-cases", "sum", "-lang", "cpp").says("install gcc")
	}
	gnu, _ := exec.LookPath("g++")
	if version, _ := exec.Command(gnu, "--version").Output(); strings.Contains(string(version), "clang") {
		t.Skip("the rest needs GNU's g++")
	}
	runner.WriteFile(filepath.Join(s.dir, "brew", "g++-14"), strings.NewReader("#!/bin/sh\nexec "+gnu+` "$@"`))
	s.env = append(s.env, s.env[len(s.env)-1]+string(filepath.ListSeparator)+filepath.Join(s.dir, "brew"))
	s.gets(verdict.AC, "array.cpp")
}
