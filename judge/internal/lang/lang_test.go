package lang

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/system"
)

func named(t *testing.T, flag string) *Language {
	t.Helper()
	l, err := Named(flag)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func newBuilder(t *testing.T, c *cache.Cache, s system.System) *Builder {
	dir := t.TempDir()
	h := harness.New(dir)
	t.Cleanup(h.Close)
	return NewBuilder(context.Background(), h, dir, c, s, func(string) {})
}

func need(t *testing.T, tool string) {
	if testing.Short() && tool != "go" {
		t.Skipf("-short runs no %s", tool)
	}
	if _, err := exec.LookPath(tool); err != nil {
		t.Skipf("%s is not installed", tool)
	}
}

// putOnPath makes shell scripts the only tools that there are.
func putOnPath(t *testing.T, scripts map[string]string) {
	need(t, "/bin/sh")
	root, folders := t.TempDir(), []string{}
	for name, script := range scripts {
		if err := runner.WriteFile(filepath.Join(root, name), strings.NewReader("#!/bin/sh\n"+script)); err != nil {
			t.Fatal(err)
		}
		folders = append(folders, filepath.Dir(filepath.Join(root, name)))
	}
	t.Setenv("PATH", strings.Join(folders, string(os.PathListSeparator)))
}

func TestEveryRowIsWhole(t *testing.T) {
	for i := range table {
		l := &table[i]
		if named(t, l.Flag) != l || l.crash == nil || l.Starter().Text == "" {
			t.Errorf("%s lacks its own flag, a pattern for crashes, or a starter", l.Name)
		}
	}
	for file, want := range map[string]string{"a.C": "C", "a.cc": "C++", "a.py": "Python", "a.kt": "Kotlin"} {
		if got := Of(file, named(t, "go")).Name; got != want {
			t.Errorf("%s is in %s", file, got)
		}
	}
}

func TestEachSystemGetsItsOwnCommands(t *testing.T) {
	for _, c := range []struct {
		system              system.System
		flag, version, want string
	}{
		{system.Windows, "cpp", "", "-Wl,--stack,268435456"},
		{system.Windows, "rust", "x86_64-pc-windows-msvc", "link-arg=/STACK:268435456"},
		{system.Windows, "rust", "x86_64-pc-windows-gnu", "link-arg=-Wl,--stack,268435456"},
		{system.Windows, "js", "", "--stack-size=7168 "},
		{system.MacOS, "c", "", "-Wl,-stack_size,0x10000000"},
		{system.MacOS, "js", "", "--stack-size=61440 "},
		{system.Linux, "js", "", "--stack-size=65536 "},
		{system.Windows, "java", "", "-Dstdout.encoding=UTF-8"},
	} {
		p := Built{source: Source{Language: named(t, c.flag)}, system: c.system, toolchain: toolchain{version: c.version}}
		if got := strings.Join(append(p.buildCommand(), p.Within(256).Command.Argv...), " "); !strings.Contains(got, c.want) {
			t.Errorf("%q lacks %q", got, c.want)
		}
	}
}

func TestPythonIsFoundOnWindowsPastTheStoresStub(t *testing.T) {
	stub := map[string]string{"WindowsApps/python": "exit 49"}
	putOnPath(t, stub)
	_, err := newBuilder(t, new(cache.Cache), system.Windows).toolchain(named(t, "py"))
	if !errors.Is(err, ErrNotInstalled) || !strings.Contains(err.Error(), "python.org") {
		t.Errorf("got %v", err)
	}
	stub["conda/python3"] = "printf 'runtime = C:/사용자/python.exe\\r\\n'"
	putOnPath(t, stub)
	if got, err := newBuilder(t, new(cache.Cache), system.Windows).toolchain(named(t, "py")); got.runtime != "C:/사용자/python.exe" {
		t.Errorf("got %q, %v", got.runtime, err)
	}
}

func TestCompilerFlagsArePartOfTheCacheKey(t *testing.T) {
	need(t, "gcc")
	shared, l := &cache.Cache{Dir: t.TempDir(), MaxBytes: 1 << 30}, *named(t, "c")
	source := Source{Name: "a.c", Language: &l, Text: "#ifdef REFUSE\n#error refused\n#endif\nint main() {}"}
	if _, err := newBuilder(t, shared, system.Here()).Build(source, ForJudging); err != nil {
		t.Fatal(err)
	}
	l.build += " -DREFUSE"
	if _, err := newBuilder(t, shared, system.Here()).Build(source, ForJudging); !errors.As(err, new(*CompileError)) {
		t.Errorf("got %v", err)
	}
}

func TestAllHeadersAreSuppliedWhereTheCompilerHasNone(t *testing.T) {
	need(t, "clang++")
	l := *named(t, "cpp20")
	l.build = strings.Replace(l.build, "{tool}", "clang++ -stdlib=libc++ -fsyntax-only", 1)
	b := newBuilder(t, new(cache.Cache), system.Here())
	if _, err := b.Build(l.Starter(), ForJury); err != nil {
		t.Skip("clang++ has no libc++: ", err)
	}
	if _, err := b.Build(Source{Language: &l, Text: "#include <bits/stdc++.h>\nstd::map<int, std::bitset<3>> m; int n = std::popcount(1u);"}, ForJury); err != nil {
		t.Error(err)
	}
}

func TestOnlyCommentsMayPrecedeAPrecompiledHeader(t *testing.T) {
	for before, want := range map[string]bool{
		"": true, "// a\n/* b **/\n\n": true, "#pragma GCC optimize(3)\n": false, "#define int long\n": false,
		"// ": false, "// a \\\n": false, "/* */ #if 0 /* */\n": false,
	} {
		if got := openingHeader(before+"#include <bits/stdc++.h>\n") != ""; got != want {
			t.Errorf("%q: got %v", before, got)
		}
	}
}

func TestTheFirstErrorComesFirst(t *testing.T) {
	p := Built{source: Source{Name: "mine.cpp"}, file: "Main.cpp", dir: "/x"}
	got := p.compileError(
		strings.Repeat("from /usr/include/x.h\n", 30) + "Main.cpp:4: required from here\nx.h:1: error: no match\n",
	).Output
	if want := "mine.cpp:4: required from here\nx.h:1: error: no match"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestJavaNames(t *testing.T) {
	const main = " { public static void main(String[] a) {} }\n"
	for _, c := range []struct {
		source, file, class string
		noted               bool
	}{
		{"public class Main" + main, "Main.java", "Main", false},
		{"class Pair { String s = \"class X {\"; }\n/* public class Y */ public class Main" + main, "Main.java", "Main", false},
		{"class Trial" + main + "class Main" + main, "Main.java", "Main", false},
		{"class BOJ1260" + main, "Main.java", "BOJ1260", true},
		{"package boj.graph;\nimport java.util.*;\npublic final class 탐색" + main, "탐색.java", "boj.graph.탐색", true},
	} {
		p := Built{source: Source{Text: c.source}}
		if p.nameClass(); p.file != c.file || p.class != c.class || (p.Notes != nil) != c.noted {
			t.Errorf("%q: got %s, %s and %q", c.source, p.file, p.class, p.Notes)
		}
	}
}

func TestTheStubOfMacOSIsNoJDK(t *testing.T) {
	putOnPath(t, map[string]string{"bin/javac": "echo 'Unable to locate a Java Runtime.'; exit 1"})
	_, err := newBuilder(t, new(cache.Cache), system.MacOS).toolchain(named(t, "java"))
	if !errors.Is(err, ErrNotInstalled) || !strings.Contains(err.Error(), "adoptium") {
		t.Errorf("got %v", err)
	}
}

func TestKotlinGetsNoArgumentThatABatchFileWouldSplit(t *testing.T) {
	l := named(t, "kotlin")
	if words := strings.Join(l.probe, " ") + l.build; strings.ContainsAny(words, "=,;") {
		t.Errorf("got %s", words)
	}
}

func TestTestlibIsToldToExpectPlainLineFeeds(t *testing.T) {
	source := Source{Language: named(t, "cpp"), imports: map[string]string{testlib: ""}}
	for _, v := range newBuilder(t, new(cache.Cache), system.Here()).variantsFor(source, ForJury) {
		if !strings.Contains(v.options, "-DFOR_LINUX") {
			t.Errorf("got %+v", v)
		}
	}
}

func TestWideningLongs(t *testing.T) {
	const same = `long long a; unsigned long long int b = 1LL; long double c = 1.0L + 1e9L; puts("long int %lf %lld"); // long`
	for code, want := range map[string]string{
		same: same,
		`long a, b; unsigned long int c = 1UL << 40 | 0xFl;`: `long long a, b; unsigned long long int c = 1ULL << 40 | 0xFll;`,
		`printf("%ld %5lu", labs(atol(s)), LONG_MAX);`:       `printf("%lld %5llu", llabs(atoll(s)), LLONG_MAX);`,
	} {
		if got := (Source{Language: named(t, "c"), Text: code}).withWideLongs().Text; got != want {
			t.Errorf("got %s", got)
		}
	}
}

// Go builds for every system, so its programs stand in for those of their C compilers.
func TestGlobalsAreMeasuredInEachSystemsFormat(t *testing.T) {
	if testing.Short() {
		t.Skip("-short builds for no other system")
	}
	dir := t.TempDir()
	os.WriteFile(filepath.Join(dir, "a.go"), []byte("package main\nvar a [50 << 20]byte\nfunc main() { a[9]++ }"), 0o666)
	for _, target := range [][]string{{"GOOS=linux"}, {"GOOS=windows", "GOARCH=amd64"}, {"GOOS=darwin", "GOARCH=arm64"}} {
		build := exec.Command("go", "build", "-o", "a.exe", "a.go")
		build.Dir, build.Env = dir, append(os.Environ(), target...)
		if said, err := build.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, said)
		}
		if got := globalBytes(filepath.Join(dir, "a.exe")) >> 20; got != 50 {
			t.Errorf("%s: got %d MB", target, got)
		}
	}
}
