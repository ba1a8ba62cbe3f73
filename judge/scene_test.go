package main

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/harness/verdict"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// judgePath is the real binary: the test binary is too large for the tests of memory.
var judgePath string

// linked keeps all of the judge in the test binary. Without it, go test would see no change, and
// repeat an old result.
var linked func()

func TestMain(m *testing.M) {
	linked = main
	dir, err := os.MkdirTemp("", "judge-test")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	judgePath = filepath.Join(dir, "judge.exe")
	if out, err := exec.Command("go", "build", "-o", judgePath, ".").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, out))
	}
	leaveHome(filepath.Join(dir, "home"))
	os.Setenv("XDG_CACHE_HOME", filepath.Join(dir, "cache"))
	os.Setenv("LocalAppData", filepath.Join(dir, "cache"))
	os.Unsetenv("JUDGE_PROBLEMS")
	os.Unsetenv("JUDGE_REFS")
	os.Setenv("LC_ALL", "C.UTF-8") // not Korean
	usePlainPython(filepath.Join(dir, "bin"))
	// Some scenes mostly wait, so more of them run than there are cores. A -parallel flag overrides this.
	flag.Set("test.parallel", fmt.Sprint(runtime.NumCPU()+2))
	m.Run()
}

// leaveHome keeps the judge from a collection in the user's home folder. Toolchains that live there
// are told where, and Go keeps its warm cache.
func leaveHome(empty string) {
	for _, name := range []string{"GOCACHE", "GOPATH", "GOENV"} {
		value, _ := exec.Command("go", "env", name).Output()
		os.Setenv(name, strings.TrimSpace(string(value)))
	}
	home, _ := os.UserHomeDir()
	for name, folder := range map[string]string{
		"RUSTUP_HOME": ".rustup", "CARGO_HOME": ".cargo", "ASDF_DATA_DIR": ".asdf",
		"VOLTA_HOME": ".volta", "MISE_DATA_DIR": ".local/share/mise",
	} {
		if os.Getenv(name) == "" {
			os.Setenv(name, filepath.Join(home, folder))
		}
	}
	os.Mkdir(empty, 0o777)
	os.Setenv("HOME", empty)
	os.Setenv("USERPROFILE", empty)
}

// usePlainPython puts the real interpreter ahead of any version manager's shim, which is slow to
// start.
func usePlainPython(bin string) {
	python, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	if err == nil && os.Mkdir(bin, 0o777) == nil && os.Symlink(string(python), filepath.Join(bin, "python3")) == nil {
		os.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	}
}

type files map[string]string

// A scene is a fresh folder in which a user runs the judge.
type scene struct {
	testing.TB
	dir, tmp, stdin string
	env             []string
}

var compilers = map[string]string{
	".c":    "gcc",
	".cpp":  "g++",
	".rs":   "rustc",
	".java": "javac",
	".py":   "python3",
	".js":   "node",
	".kt":   "kotlinc",
}

// rustup with no toolchain, macOS with no JDK and Windows with no Python have commands that only
// fail. These flags show it.
var (
	mayBeAStub = map[string]string{"rustc": "-V", "javac": "-version", "python": "-V"}
	stubs      cache.Memo[string, bool]
)

// need skips a test whose tool is absent, except where all must be there. Kotlin is too large to
// demand.
func need(t testing.TB, tool string) {
	t.Helper()
	if testing.Short() {
		t.Skipf("-short runs no %s", tool)
	}
	if tool == "python3" {
		tool = pythonCommand()
	}
	_, err := exec.LookPath(tool)
	if flag := mayBeAStub[tool]; err == nil && flag != "" {
		_, err = stubs.Get(tool, func() (bool, error) { return true, exec.Command(tool, flag).Run() })
	}
	if err != nil && os.Getenv("JUDGE_TEST_ALL_TOOLS") != "" && tool != "kotlinc" {
		t.Fatalf("%s is not installed", tool)
	} else if err != nil {
		t.Skipf("%s is not installed", tool)
	}
}

func pythonCommand() string {
	if runtime.GOOS == "windows" {
		return "python"
	}
	return "python3"
}

func newScene(t testing.TB, content files) *scene {
	t.Helper()
	if t, ok := t.(*testing.T); ok {
		t.Parallel()
	}
	s := &scene{TB: t, dir: t.TempDir(), tmp: t.TempDir()}
	s.write(content)
	return s
}

func (s *scene) write(content files) {
	s.Helper()
	for name, text := range content {
		if tool := compilers[strings.ToLower(filepath.Ext(name))]; tool != "" {
			need(s, tool)
		}
		path := filepath.Join(s.dir, name)
		os.MkdirAll(filepath.Dir(path), 0o777)
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			s.Fatal(err)
		}
	}
}

func read(t testing.TB, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func (s *scene) command(program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	s.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Stdin = s.dir, strings.NewReader(s.stdin)
	cmd.Env = append(append(os.Environ(), "TMPDIR="+s.tmp, "TMP="+s.tmp), s.env...)
	return cmd
}

type output struct {
	testing.TB
	stdout, stderr string
}

// run runs a program that must exit with want.
func (s *scene) run(want exitCode, program string, args ...string) output {
	s.Helper()
	var stdout, stderr bytes.Buffer
	cmd := s.command(program, args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != int(want) {
		s.Fatalf("%q: %v, want exit code %d\n%.3000s%.3000s", args, err, want, &stdout, &stderr)
	}
	return output{s.TB, stdout.String(), stderr.String()}
}

func (s *scene) judge(want exitCode, args ...string) output {
	s.Helper()
	return s.run(want, judgePath, args...)
}

var lineBreak = regexp.MustCompile(`\n *`)

// has looks in both streams, and across the breaks in wrapped lines.
func (r output) has(part string) bool {
	all := r.stdout + r.stderr
	return strings.Contains(all, part) || strings.Contains(lineBreak.ReplaceAllString(all, " "), part)
}

func (r output) says(parts ...string) output {
	r.Helper()
	for _, part := range parts {
		if !r.has(part) {
			r.Errorf("missing %q in:\n%.3000s%.3000s", part, r.stdout, r.stderr)
		}
	}
	return r
}

// A record spells the JSON fields anew, so that renaming one breaks a test.
type record struct {
	Problem, Solution, Case, Detail, Input, Want, Got, Note, Stderr string
	Doubt, Suspected                                                string
	Verdict                                                         verdict.Verdict
	Tried, Seed, N, Runs, Accepted, Total                           int
	Stage                                                           string
	Tested                                                          map[string]int
	Unchecked                                                       int
	Ratio                                                           float64
	Interrupted                                                     bool
	CPUMs                                                           float64 `json:"cpu_ms"`
	CPUMinMs                                                        float64 `json:"cpu_min_ms"`
	CPUMaxMs                                                        float64 `json:"cpu_max_ms"`
	WallMs                                                          float64 `json:"wall_ms"`
	MemoryKB                                                        int     `json:"memory_kb"`
	TimeLimitMs                                                     int     `json:"time_limit_ms"`
	MemoryLimitKB                                                   int     `json:"memory_limit_kb"`
}

func (r output) records() (all []record) {
	r.Helper()
	for _, line := range strings.Split(strings.TrimSuffix(r.stdout, "\n"), "\n") {
		var next record
		in := json.NewDecoder(strings.NewReader(line))
		in.DisallowUnknownFields()
		if err := in.Decode(&next); err != nil {
			r.Fatalf("%v in %q\n%s", err, line, r.stderr)
		}
		all = append(all, next)
	}
	return all
}

// ran checks the cases and verdicts, given as "name:AC name:WA".
func (r output) ran(want string) {
	r.Helper()
	var got []string
	for _, rec := range r.records() {
		got = append(got, rec.Case+":"+string(rec.Verdict))
	}
	if diff := cmp.Diff(strings.Fields(want), got); diff != "" {
		r.Errorf("(-want +got)\n%s", diff)
	}
}

func exitOf(v verdict.Verdict) exitCode {
	switch v {
	case verdict.AC:
		return allAccepted
	case "UNSURE":
		return judgeUnsure
	}
	return solutionFailed
}

// gets judges a file on one case, whose input is "1 2" and whose answer is 3.
func (s *scene) gets(want verdict.Verdict, file string, flags ...string) record {
	s.Helper()
	s.write(files{"sum/1.in": "1 2\n", "sum/1.out": "3\n"})
	got := s.judge(exitOf(want), append(flags, "-json", "-cases", "sum", "--", file)...).records()[0]
	if got.Verdict != want {
		s.Fatalf("%s: got %+v, want %s", file, got, want)
	}
	return got
}

var measurement = regexp.MustCompile(` *\d+\.\d (ms|MB)|\b \d+\.\d{3} (s)\b`)

var confinement = regexp.MustCompile(`(?s)Confinement: .*?\.\n`)

func (r output) matchesGolden(name string) {
	r.Helper()
	got := measurement.ReplaceAllString(strings.ReplaceAll(r.stdout, judgePath, "judge"), " _ $1$2")
	got = confinement.ReplaceAllString(got, "Confinement: _\n")
	got = strings.ReplaceAll(got, string(filepath.Separator)+"main.go", "/main.go")
	path := filepath.Join("testdata", "golden", name+".txt")
	if !*update && strings.Contains(read(r, path), "_ MB") {
		needFigures(r)
	}
	if *update {
		os.WriteFile(path, []byte(got), 0o666)
	}
	if diff := cmp.Diff(strings.ReplaceAll(read(r, path), "\r", ""), got); diff != "" {
		r.Errorf("%s (-want +got); if intended, run go test ./judge -update\n%s", path, diff)
	}
}

// inC wraps statements as a C program.
func inC(statements string) string {
	return "#include <fcntl.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n#include <unistd.h>\n" +
		"int main(int argc, char **argv) {\n" + statements + "\n}\n"
}

var (
	sumInC  = inC(`long long n, sum = 0; while (scanf("%lld", &n) == 1) sum += n; printf("%lld\n", sum);`)
	echoInC = inC(`static char b[1 << 16]; for (size_t n; (n = fread(b, 1, sizeof b, stdin));) fwrite(b, 1, n, stdout);`)
)

func needLinux(t testing.TB) {
	if runtime.GOOS != "linux" {
		t.Skip("this is how Linux measures")
	}
}

func skipOnWindows(t testing.TB, why string) {
	if runtime.GOOS == "windows" {
		t.Skip("on Windows", why)
	}
}

func isWine() bool { return runtime.GOOS == "windows" && os.Getenv("WINEPREFIX") != "" }

// needFigures is for a test that depends on the CPU time or the memory of a run.
func needFigures(t testing.TB) {
	if isWine() {
		t.Skip("Wine reports no CPU time or memory")
	}
}

func (r output) lacks(parts ...string) output {
	r.Helper()
	for _, part := range parts {
		if r.has(part) {
			r.Errorf("found %q in:\n%.3000s%.3000s", part, r.stdout, r.stderr)
		}
	}
	return r
}

// without takes some tools off the PATH, under any version's name. It returns the one folder
// that is on the PATH now.
func (s *scene) without(tools ...string) (bin string) {
	skipOnWindows(s, "links to tools need special rights")
	bin = s.TempDir()
	for _, folder := range filepath.SplitList(os.Getenv("PATH")) {
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if name, _, _ := strings.Cut(entry.Name(), "-"); !slices.Contains(tools, name) {
				os.Symlink(filepath.Join(folder, entry.Name()), filepath.Join(bin, entry.Name()))
			}
		}
	}
	s.env = append(s.env, "PATH="+bin)
	return bin
}

func (r output) cases() string {
	var names []string
	for _, rec := range r.records() {
		names = append(names, rec.Case)
	}
	return strings.Join(names, " ")
}

func (s *scene) useCache(dir string) {
	if runtime.GOOS == "darwin" {
		s.Skip("on macOS no variable moves only the cache")
	}
	s.env = append(s.env, "XDG_CACHE_HOME="+dir, "LocalAppData="+dir)
}

// shim puts a script in front of a tool that logs each call, and returns a count of them.
func (s *scene) shim(tool, script string) (calls func() int) {
	skipOnWindows(s, "a shell script cannot stand in for a tool")
	need(s, "sh")
	real, _ := exec.LookPath(tool)
	s.write(
		files{
			"bin/" + tool: "#!/bin/sh\necho >>\"$CALLS\"\n" + script + "\nPATH=$REAL_PATH exec \"$REAL\" \"$@\"\n",
			"calls":       "",
		},
	)
	os.Chmod(filepath.Join(s.dir, "bin", tool), 0o777)
	s.env = append(s.env, "CALLS="+filepath.Join(s.dir, "calls"), "REAL="+real, "REAL_PATH="+os.Getenv("PATH"),
		"PATH="+filepath.Join(s.dir, "bin")+string(os.PathListSeparator)+os.Getenv("PATH"))
	return func() int { return len(read(s, s.dir, "calls")) }
}
