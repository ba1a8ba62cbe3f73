package main

import (
	"encoding/json"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The tests in this file pin what scripts and stored files rely on. A later
// release may add to them, and changes what they expect only with a step in CHANGELOG.md.

// fields lists the JSON fields of the first object, as name:type.
func (r output) fields() (all []string) {
	r.Helper()
	var object map[string]json.RawMessage
	line, _, _ := strings.Cut(r.stdout, "\n")
	if err := json.Unmarshal([]byte(line), &object); err != nil {
		r.Fatalf("%v in %q", err, line)
	}
	for name, value := range object {
		kind := map[byte]string{'"': "text", 't': "true"}[value[0]]
		if '0' <= value[0] && value[0] <= '9' {
			kind = "number"
		}
		if kind == "" && value[0] == '{' {
			kind = "object"
		}
		if name != "note" { // any object may have one
			all = append(all, name+":"+kind)
		}
	}
	slices.Sort(all)
	return all
}

func TestReleasedJSONFields(t *testing.T) {
	needFigures(t)
	const (
		common   = "problem:text solution:text verdict:text "
		failure  = "detail:text "
		oneCase  = "case:text cpu_ms:number wall_ms:number memory_kb:number time_limit_ms:number memory_limit_kb:number "
		search   = "tried:number seed:number "
		shrunk   = "input:text want:text got:text "
		printed  = "got:text stderr:text "
		tally    = "accepted:number total:number cpu_ms:number memory_kb:number "
		entrant  = "n:number runs:number "
		measured = "cpu_ms:number cpu_min_ms:number cpu_max_ms:number wall_ms:number memory_kb:number ratio:number "
	)
	s := newScene(t, files{"ok.c": read(t, "testdata/p9663/AC-bitmask.c"), "wa.c": inC(``), "ce.c": "?"})
	for _, c := range []struct {
		exit         exitCode
		args, fields string
		skipLines    int
	}{
		{0, "9663 ok.c -case n-4", oneCase, 0},
		{1, "9663 wa.c -case n-4", oneCase + failure, 0},
		{1, "9663 ce.c", failure, 0},
		{0, "stress 9663 ok.c -n 2", search, 0},
		{1, "stress 9663 wa.c -n 2", search + failure + shrunk, 0},
		{1, "stress 9663 ce.c", search + failure, 0},
		{0, "bench -n 6 -runs 1 ok.c", entrant + measured, 1},
		{1, "bench -n 6 -runs 1 wa.c", entrant + failure, 1},
		{1, "bench -n 6 -runs 1 ce.c", entrant + failure, 1},
		{0, "run 9663 ok.c -case n-4", oneCase + printed, 0},
		{1, "run 9663 wa.c -case n-4", oneCase + printed + failure, 0},
		{1, "run 9663 ce.c", failure, 0},
		{0, "9663 ok.c -case n-4 -q", tally, 0},
		{1, "9663 wa.c -case n-4 -q", tally + failure, 0},
		{1, "9663 ce.c -q", tally + failure, 0},
	} {
		got := s.judge(c.exit, strings.Fields(c.args+" -json")...)
		got.stdout = strings.SplitN(got.stdout, "\n", c.skipLines+1)[c.skipLines]
		got.records() // refuses a fraction where a whole number was released
		want := strings.Fields(common + c.fields)
		slices.Sort(want)
		added := func(field string) bool {
			return slices.Contains([]string{"stage:text", "tested:object", "unchecked:number"}, field)
		}
		if diff := cmp.Diff(want, slices.DeleteFunc(got.fields(), added)); diff != "" {
			t.Errorf("%s (-want +got)\n%s", c.args, diff)
		}
	}
}

func TestReleasedCommandsFlagsAndExitCodes(t *testing.T) {
	s := newScene(t, files{
		"ok.c": read(t, "testdata/p9663/AC-bitmask.c"), "wa.c": inC(``), "ce.c": "?", "yes.c": lenientChecker,
		"p9663.c": read(t, "testdata/p9663/AC-bitmask.c"),
		"gen.c":   inC(`puts("4");`), "four/1.in": "4", "four/1.out": "2",
		"p7/main.c": sumInC, "p7/testdata/1.in": "1 2", "p7/testdata/1.out": "3",
	})
	s.stdin = "4"
	for _, c := range []struct {
		exit exitCode
		args string
	}{
		{0, ""}, {0, "7"}, {0, "P007 p7/"}, {0, "p7 p7/main.c"}, {0, "-h"}, {0, "--help"}, {0, "help"}, {0, "bench -h"},
		{0, "-time 2s -mem 64MB -lang C -cases four -case 1 -all -v -j 2 -tol 1e-6 -json -- ok.c"},
		{0, "wa.c --cases=four -checker yes.c -all=false"},
		{0, "stress 9663 ok.c -time 2 -mem 64 -lang c -tol 0.1 -seed -5 -n 2 -for 1m -save saved -json"},
		{0, "-n 2 -json stress wa.c -gen gen.c -ref ok.c -checker yes.c"},
		{0, "stress 9663 ok.c -n 2 -gen gen.c"}, {0, "stress 9663 ok.c -n 2 -ref p9663.c"},
		{0, "bench ok.c -n 5 -runs 1 -time 9 -mem 64 -lang c -json"},
		{0, "explain 9663"}, {0, "new 1000"}, {0, "-lang py new p1001"},
		{1, "-cases four ok.c wa.c"}, {1, "-cases four ce.c"}, {1, "stress 9663 wa.c"}, {1, "bench -n 4 -runs 1 wa.c"},
		{2, "-cases four absent.c ce.c"}, {2, "-cases four ce.c absent.c"}, {2, "-cases four absent.c wa.c"},
		{2, "-seed 1"}, {2, "bench -v"}, {2, "explain -json 9663"}, {2, "new 1000"}, {2, "explain 2251"},
	} {
		s.judge(c.exit, strings.Fields(c.args)...)
	}
}

func TestCommandsAndFlagsOfTheSecondRelease(t *testing.T) {
	s := withDoubling(t, "all/testcase/boj/1000", nil)
	s.write(files{"ce.c": "?", "no.c": inC(`return 1;`), "one/1.in": "2\n", "one/1.out": "4\n", "tries/1000.c": doubles,
		"a.cpp": doubles})
	s.stdin = "60\n"
	const validator = " -validator all/testcase/boj/1000/validator.c"
	for _, c := range []struct {
		exit exitCode
		args string
	}{
		{0, "run right.c"}, {0, "run right.c -debug -time 9 -mem 999 -lang c99 -json"}, {0, "run from6.c -validator no.c -ref right.c"},
		{0, "run right.c -cases one -case 1 -tol 0.1 -save saved"}, {0, "run 1000 right.c -problems all"},
		{0, "-q -cases one right.c"}, {0, "-problems all -q -j 2 tries"}, {0, "-problems all/testcase/boj 1000 right.c -case generator-20"},
		{0, "-cases one a.cpp -lang cpp20"}, {0, "-cases one a.cpp -lang cpp23"}, {0, "-cases one right.c -lang c99"},
		{0, "stress right.c -cases one -case 1 -ref tries/1000.c -n 1" + validator}, {0, "new 1001 -problems all -lang kotlin"},
		{1, "run no.c"}, {1, "run ce.c"}, {1, "run from6.c -ref right.c"}, {1, "-q -cases one no.c"},
		{3, "-problems all 1000 at1000.c -case largest-1"}, {1, "at1000.c -cases one -ref right.c" + validator},
		{2, "run"}, {2, "run right.c -q"}, {2, "1000 right.c"}, {2, "1000 right.c -problems absent"},
	} {
		s.judge(c.exit, strings.Fields(c.args)...)
	}
	s.env = []string{"JUDGE_PROBLEMS=all"}
	s.judge(solutionFailed, "1000", "from6.c")
	s.judge(judgeFailed, "1000", "from6.c", "-problems", "one")
}

func (s *scene) copyFolder(folder string) files {
	stored := files{}
	fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			stored[name] = read(s, folder, name)
		}
		return nil
	})
	s.write(stored)
	return stored
}

// testdata/version3 holds what judge add wrote, and saved cases that name their problem.
func TestFilesOfFormatVersion3StillOpen(t *testing.T) {
	s := newScene(t, files{"10845.c": sumInC, "10846.c": sumInC})
	s.copyFolder("testdata/version3")
	got := s.judge(allAccepted, "10845.c", "-json", "-ref", "10846.c")
	got.says(`"time_limit_ms":1500,"memory_limit_kb":65536`).ran("sample-1:AC stress-1:AC stress-2:AC")
	s.judge(judgeFailed, "10846.c").says("no cases")
}

// testdata/version2 holds a folder with a tolerance, metadata and programs, a collection, and
// what run -save wrote.
func TestFilesOfFormatVersion2StillOpen(t *testing.T) {
	s := newScene(t, files{"three.c": inC(`puts("3");`), "four.c": inC(`puts("4");`)})
	s.copyFolder("testdata/version2")
	got := s.judge(allAccepted, "half", "-json")
	for _, name := range strings.Fields("1 lone testcase_7 singlegen_most generator-1 generator-20") {
		if !slices.Contains(strings.Fields(got.cases()), name) {
			t.Errorf("%s is not among %s", name, got.cases())
		}
	}
	if first := got.records()[0]; first.TimeLimitMs != 1500 || first.MemoryLimitKB != 64<<10 {
		t.Errorf("got %+v", first)
	}
	s.judge(solutionFailed, "half", "-tol", "0")
	s.judge(allAccepted, "half", "-cases", "saved", "-tol", "0.01", "-json").ran("run-1:AC")
	s.judge(allAccepted, "1000", "three.c", "-problems", "all", "-json").says(`"time_limit_ms":500,`).ran("no-input:AC")
	s.judge(solutionFailed, "1000", "four.c", "-problems", "all", "-json").ran("no-input:WA")
}

// testdata/version1 holds files as the first release's new and stress -save wrote them.
func TestFilesOfFormatVersion1StillOpen(t *testing.T) {
	s := newScene(t, files{"wrong.c": read(t, "testdata/p2251/WA-leaves-out-zero.c"), "right.c": read(t, "testdata/p2251/AC-depth-first.c")})
	stored := s.copyFolder("testdata/version1")
	s.judge(solutionFailed, "-json", "-cases", "saved", "wrong.c").ran("stress-1:WA")
	s.judge(allAccepted, "-json", "-cases", "saved", "right.c").ran("stress-1:AC")
	s.write(files{"p1000/testdata/1.in": "1 2", "p1000/testdata/1.out": "3"})
	if got := s.judge(allAccepted, "-json", "1000").records()[0]; got.TimeLimitMs != 2000 || got.MemoryLimitKB != 256<<10 {
		t.Errorf("got %+v", got)
	}

	s.judge(allAccepted, "new", "1001")
	s.judge(solutionFailed, "stress", "2251", "wrong.c", "-seed", "1", "-save", "again")
	for now, then := range map[string]string{
		"p1001/testdata/limits.json": "p1000/testdata/limits.json",
		"again/stress-1.in":          "saved/stress-1.in",
		"again/stress-1.out":         "saved/stress-1.out",
	} {
		if got := read(t, s.dir, now); got != stored[then] {
			t.Errorf("%s holds %q, not %q", now, got, stored[then])
		}
	}
}
