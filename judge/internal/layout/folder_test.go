package layout

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"bojlocal/judge/internal/problem"

	"github.com/google/go-cmp/cmp"
)

func folderWith(t *testing.T, names, content string) string {
	dir := t.TempDir()
	for _, name := range strings.Fields(names) {
		os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777)
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// listed gives each case as NAME=ANSWER-FILE.
func listed(s Set) (all []string) {
	for _, c := range s.Cases {
		all = append(all, c.Name+"="+filepath.Base(c.Answer.Path))
	}
	return all
}

func TestLayouts(t *testing.T) {
	for name, c := range map[string]struct{ files, inner, want string }{
		"ours":        {"testdata/10.in testdata/10.out testdata/9.in testdata/9.out testdata/sample.in testdata/sample.out", "testdata", "sample=sample.out 9=9.out 10=10.out"},
		"letter case": {"TestData/1.IN TestData/1.OUT TestData/A.in.txt TestData/a.Out.TXT", "TestData", "1=1.OUT A=a.Out.TXT"},
		"oj":          {"test/s.in test/s.out test/.s.in test/._s.out test/s.in~ test/#s.in# test/s.in.bak", "test", "s=s.out"},
		"Kattis": {"data/secret/g/1.in data/secret/g/1.ans data/secret/g/1.out data/secret/g/1.desc data/sample/1.in data/sample/1.ans data/invalid_input/x.in submissions/a.out",
			"data", "sample/1=1.ans secret/g/1=1.ans"},
		"boj-cli": {"testcases/2/input.txt testcases/2/output.txt testcases/mine/Input.txt testcases/mine/Output.txt", "testcases", "2=output.txt mine=Output.txt"},
		"cf-tool": {"in1.txt ans1.txt in10.txt ans10.txt in2.txt ans2.txt", ".", "1=ans1.txt 2=ans2.txt 10=ans10.txt"},
	} {
		dir := folderWith(t, c.files, "")
		var beside, outer, inner Set
		errs := []error{beside.AddBeside(dir), outer.AddFolder(dir), inner.AddFolder(filepath.Join(dir, c.inner))}
		for i, s := range []Set{beside, outer, inner} {
			if diff := cmp.Diff(strings.Fields(c.want), listed(s)); diff != "" || errs[i] != nil {
				t.Errorf("%s, way %d: %v\n%s", name, i, errs[i], diff)
			}
		}
	}
}

func TestScratchFilesBesideASolutionAreNotCases(t *testing.T) {
	var s Set
	if err := s.AddBeside(folderWith(t, "a.out input.txt x.in other/1.in data/raw.in data/x/1.in test/deep/a.out", "")); err != nil || len(s.Cases) > 0 {
		t.Errorf("got %v, %v", listed(s), err)
	}
}

func TestBrokenFoldersNameTheFile(t *testing.T) {
	for files, want := range map[string]string{
		"1.in":                "1.in is an input with no answer",
		"1.in 1.out 2.ans":    "2.ans is an answer with no input",
		"in3.txt":             "in3.txt is an input with no answer",
		"x/output.txt":        "output.txt is an answer with no input",
		"1.in 1.in.txt 1.out": "1.in.txt are the same part",
	} {
		if err := new(Set).AddFolder(folderWith(t, files, "")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", files, err, want)
		}
	}
	dir := folderWith(t, "1.in 1.out", "")
	os.Truncate(filepath.Join(dir, "1.in"), 256<<20+1)
	if err := new(Set).AddFolder(dir); err == nil || !strings.Contains(err.Error(), "1.in is larger than 256 MB") {
		t.Errorf("got %v", err)
	}
}

func TestALoopOfLinksIsRefused(t *testing.T) {
	dir := t.TempDir()
	if err := os.Symlink(".", filepath.Join(dir, "again")); err != nil {
		t.Skip("cannot make a link: ", err)
	}
	if err := new(Set).AddFolder(dir); err == nil || !strings.Contains(err.Error(), "circle") {
		t.Errorf("got %v", err)
	}
}

func TestLimitsFile(t *testing.T) {
	load := func(content string) (problem.Limits, error) {
		s := Set{Limits: problem.DefaultLimits}
		err := s.AddBeside(folderWith(t, "testdata/Limits.JSON", content))
		return s.Limits, err
	}
	for content, want := range map[string]problem.Limits{
		`{"time_seconds": 0.5, "memory_mb": 64}`:                            {Time: time.Second / 2, MemoryMB: 64},
		"\ufeff\r\n{\r\n\"Time_Seconds\": \"1\"\r\n}\r\n\r\n":               {Time: time.Second, MemoryMB: 256},
		"\xff\xfe{\x00}\x00":                                                problem.DefaultLimits,
		problem.Limits{Time: 1500 * time.Millisecond, MemoryMB: 1e6}.JSON(): {Time: 1500 * time.Millisecond, MemoryMB: 1e6},
	} {
		if got, err := load(content); got != want || err != nil {
			t.Errorf("%q: got %v, %v", content, got, err)
		}
	}
	for content, want := range map[string]string{
		`{"time": 1}`: `"time": unknown key`, `{"time_seconds": 0}`: "time_seconds", `{"time_seconds": 1e300}`: "time_seconds",
		`{"memory_mb": null}`: "memory_mb", `{"memory_mb": -1}`: "memory_mb", strings.Repeat(" ", 1<<20): "64 KB",
		``: "JSON object", `null`: "JSON object", `{} {}`: "JSON object", `{"memory_mb": 1,}`: "JSON object",
	} {
		if _, err := load(content); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "Limits.JSON") {
			t.Errorf("%.40q: got %v, want %q", content, err, want)
		}
	}
}
