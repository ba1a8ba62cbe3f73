package layout

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/problem"
)

// folderWith makes the named files. One written as NAME=TEXT gets that text.
func folderWith(t *testing.T, files ...string) string {
	dir := t.TempDir()
	for _, file := range files {
		name, content, _ := strings.Cut(file, "=")
		if err := Create(filepath.Join(dir, name), text.Of(content)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func beside(dir string) (problem.Problem, error) {
	return new(Finder).Problem(Target{File: filepath.Join(dir, "a.c"), problemRef: problemRef{problem: "p1000"}})
}

func inside(dir string) (problem.Problem, error) { return (&Finder{CasesDir: dir}).Problem(Target{}) }

// listed gives each case as NAME=ANSWER-FILE.
func listed(p problem.Problem) (all []string) {
	cases := p.Cases
	for _, d := range p.Drafts {
		cases = append(cases, d.Case)
	}
	for _, c := range cases {
		if c.Answer == nil {
			c.Answer = new(text.Content)
		}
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
		"boj-cli":       {"testcases/2/input.txt testcases/2/output.txt testcases/mine/Input.txt testcases/mine/Output.txt", "testcases", "2=output.txt mine=Output.txt"},
		"cf-tool":       {"in1.txt ans1.txt in10.txt ans10.txt in2.txt ans2.txt", ".", "1=ans1.txt 2=ans2.txt 10=ans10.txt"},
		"numbered":      {"1.in 1.out input2.txt output2.txt in3.txt out3.txt sample_4.in sample_4.out", ".", "sample_4=sample_4.out 1=1.out 2=output2.txt 3=out3.txt"},
		"spellings":     {"testdata/5.input testdata/5.output testdata/a_in.txt testdata/a_out.txt testdata/b/in.txt testdata/b/out.txt", "testdata", "5=5.output a=a_out.txt b=out.txt"},
		"tests":         {"tests/1.in tests/1.out", "tests", "1=1.out"},
		"in, out":       {"in/1.txt out/1.txt in/2.in out/2.out", ".", "1=1.txt 2=2.out"},
		"input, output": {"testdata/input/input1.txt testdata/output/output1.txt", "testdata", "1=output1.txt"},
	} {
		dir := folderWith(t, strings.Fields(c.files)...)
		for way, find := range []func() (problem.Problem, error){
			func() (problem.Problem, error) { return beside(dir) },
			func() (problem.Problem, error) { return inside(dir) },
			func() (problem.Problem, error) { return inside(filepath.Join(dir, c.inner)) },
		} {
			p, err := find()
			if diff := cmp.Diff(strings.Fields(c.want), listed(p)); diff != "" || err != nil || p.BadFiles != nil {
				t.Errorf("%s, way %d: %v, %v\n%s", name, way, err, p.BadFiles, diff)
			}
		}
	}
}

func TestEveryCaseHasAName(t *testing.T) {
	p, _ := inside(folderWith(t, "input/input.txt", "input/input2.txt", "output/output.txt", "output/output2.txt"))
	if diff := cmp.Diff([]string{"2=output2.txt", "input=output.txt"}, listed(p)); diff != "" {
		t.Error(diff)
	}
}

func TestOneNumberInTwoSpellingsIsTwoCases(t *testing.T) {
	p, _ := inside(folderWith(t, "1.in", "1.out", "input1.txt", "output1.txt"))
	if len(p.Cases) != 2 || p.Cases[0].Name == p.Cases[1].Name || p.BadFiles != nil {
		t.Errorf("got %v, %v", listed(p), p.BadFiles)
	}
}

func TestWhatIsPassedOverIsNamed(t *testing.T) {
	for files, want := range map[string]string{
		"a.out input.txt x.in other/1.in test/deep/a.out tests/test_a.py 2251.in 2251.out 2251.py": "",
		"testdata/input2.txt testdata/notes.md":                                                    "input2.txt notes.md",
		"7.in tests/pip.in data/raw.in":                                                            "7.in pip.in",
		"2000.in 2000.out":                                                                         "2000.in testdata",
		"data/1.in data/1.out samples/1.in samples/1.out cases/x/1.in cases/x/1.ans":               "1.in samples cases",
		"test/1001/1.in test/1001/1.out":                                                           "1001",
		"week1/a.py week1/1.in week1/1.out":                                                        "",
		"b.in b.out":                                                                               "b.in b.out",
		"testdata/problem.yaml":                                                                    "problem.yaml",
		"problem.yaml=name:x testdata/testlib.h testdata/rejected.c":                               "",
		"limits.json checker.py Metadata.yaml.txt":                                                 "limits.json checker.py Metadata.yaml.txt testdata",
		"testdata/correct.cs":                                                                      "correct.cs language -ref",
	} {
		p, err := beside(folderWith(t, strings.Fields(files)...))
		notes := p.Notes.String()
		if err != nil || p.BadFiles != nil || len(listed(p)) > 0 || (notes == "") != (want == "") {
			t.Errorf("%s: got %v, %q, %v, %v", files, listed(p), notes, err, p.BadFiles)
		}
		for _, part := range strings.Fields(want) {
			if !strings.Contains(notes, part) {
				t.Errorf("%s: %q lacks %s", files, notes, part)
			}
		}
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
		if p, _ := inside(folderWith(t, strings.Fields(files)...)); !strings.Contains(fmt.Sprint(p.BadFiles), want) {
			t.Errorf("%s: got %v, want %q", files, p.BadFiles, want)
		}
	}
	dir := folderWith(t, "1.in", "1.out")
	os.Truncate(filepath.Join(dir, "1.in"), 256<<20+1)
	if p, _ := inside(dir); !strings.Contains(fmt.Sprint(p.BadFiles), "1.in is larger than 256 MB") {
		t.Errorf("got %v", p.BadFiles)
	}
}

func TestALoopOfLinksIsRefused(t *testing.T) {
	dir := t.TempDir()
	os.Symlink(".", filepath.Join(dir, "again"))
	if _, err := os.Stat(filepath.Join(dir, "again", "again")); err != nil {
		t.Skip("cannot make a link: ", err)
	}
	if _, err := inside(dir); err == nil || !strings.Contains(err.Error(), "circle") {
		t.Errorf("got %v", err)
	}
}

func TestSettings(t *testing.T) {
	for file, want := range map[string]string{
		`Limits.JSON={"time_seconds": 0.5, "memory_mb": 64, "tolerance": 1e-6}`:                                             "0.5 s, 64 MB 1e-06 ",
		"limits.json=\ufeff\r\n{\r\n\"Time_Seconds\": \"1\"\r\n}\r\n\r\n":                                                   "1 s, 256 MB 0 ",
		"limits.json=\xff\xfe{\x00}\x00":                                                                                    "2 s, 256 MB 0 ",
		"limits.json=" + problem.Requirements{Limits: harness.Limits{Time: 1500 * time.Millisecond, MemoryMB: 1e6}}.JSON(0): "1.5 s, 1e+06 MB 0 ",
		"metadata.yaml=title: \"A # B\" # sum\r\ntimeLimitMs: 500 # half\r\nmemoryLimitMb: 0\r\n":                           "0.5 s, 256 MB 0 A # B",
		`metadata.yaml=timeLimitMs: "1000"`:                                                                                 "1 s, 256 MB 0 ",
		"metadata.yaml=\ufeffmemoryLimitMb: '64'\nauthors:\n  timeLimitMs: 1\ntitle: 합\nother: [\n":                         "2 s, 64 MB 0 합",
	} {
		p, err := beside(folderWith(t, "testdata/"+file))
		if got := fmt.Sprintf("%v %g %s", p.Limits, p.Tolerance, p.Title); got != want || err != nil {
			t.Errorf("%q: got %q, %v", file, got, err)
		}
	}
	for file, want := range map[string]string{
		`limits.json={"time": 1}`: `"time": unknown key`, `limits.json={"time_seconds": 0}`: "time_seconds",
		`limits.json={"time_seconds": 1e300}`: "time_seconds", `limits.json={"tolerance": 2}`: "from 0 to 1",
		`limits.json={"memory_mb": null}`: "memory_mb", `limits.json={"memory_mb": -1}`: "memory_mb",
		"limits.json=" + strings.Repeat(" ", 1<<20): "64 KB", `limits.json=`: "JSON object", `limits.json=null`: "JSON object",
		`limits.json={} {}`: "JSON object", `limits.json={"memory_mb": 1,}`: "JSON object",
		"metadata.yaml=timeLimitMs: soon": "milliseconds", "metadata.yaml=outputOnly: maybe": "true or false",
	} {
		name, _, _ := strings.Cut(file, "=")
		if _, err := inside(folderWith(t, file)); err == nil || !strings.Contains(err.Error(), want) ||
			!strings.Contains(err.Error(), name) {
			t.Errorf("%.40q: got %v, want %q", file, err, want)
		}
	}
}

func TestTheUsersFolderLiesOverTheCollection(t *testing.T) {
	collection := folderWith(
		t,
		"testcase/boj/1000/metadata.yaml=timeLimitMs: 500\nmemoryLimitMb: 32",
		"testcase/boj/1000/checker.cpp",
		"testcase/boj/1000/correct_b.py=print(1)",
		"testcase/boj/1000/correct_a.cpp",
		"testcase/boj/1000/generator.py",
		"testcase/boj/1260/1.in",
		"testcase/boj/1000/singlegen_x.py",
		"testcase/boj/1000/singlegen_x.py.out",
		"testcase/boj/1000/testcase_7.txt",
	)
	own := folderWith(
		t,
		`testdata/limits.json={"memory_mb": 64, "tolerance": 0.1}`,
		"testdata/generator_mine.c",
		"testdata/1.in",
	)
	finder := Finder{Collection: collection}
	p, err := finder.Problem(Target{File: filepath.Join(own, "a.c"), problemRef: problemRef{problem: "p1000"}})
	if err != nil || p.BadFiles != nil {
		t.Fatal(err, p.BadFiles)
	}
	got := fmt.Sprintln(
		p.Limits,
		p.Tolerance,
		p.Checker == nil,
		listed(p),
		filepath.Base(p.Reference().Name),
		len(p.References),
		p.Reference().Owner == problem.Collection,
		filepath.Base(p.Generators[0].Name),
		len(p.Generators),
		p.Generators[0].Owner == problem.Collection,
	)
	if want := "0.5 s, 64 MB 0.1 true [1=. singlegen_x=singlegen_x.py.out testcase_7=.] correct_a.cpp 2 true generator_mine.c 1 false\n"; got != want {
		t.Errorf("got  %swant %s", got, want)
	}
	if dir := finder.Collected("p1260"); dir != "" {
		t.Errorf("a built-in problem uses %s", dir)
	}
}

func TestTheProblemInAPath(t *testing.T) {
	for path, want := range map[string]string{
		"1260/1000.c": "p1000", "1260/1000_sum.c": "p1000", "1000/1260.c": "p1260", "1260/a.c": "p1260", "x/v2.c": "x",
		"9663/2024-attempt.c": "p9663", "9663/2024.c": "p2024", "x/2024_1260.c": "p1260",
		"백준/Gold/12100.\u20052048\u2005（Easy）/2048\u2005（Easy）.py": "p12100",
		"SWEA/D2/1954.\u2005달팽이/달팽이.py":                            "1954.\u2005달팽이",
		"x/swea_1954.py": "x", "SWEA/boj_1260.py": "p1260", "\u110c\u1165\u11bc\u110b\u1169\u11af/x/1000.c": "x",
		"백준/Gold/1000.\u2005LeetCode/LeetCode.py": "p1000", "sweater/1000.c": "p1000",
		"SW Expert Academy/1954.py": "SW Expert Academy", "swea문제/1954.py": "swea문제", "codetree/1000.c": "codetree",
		"프로그래머스풀이/12906.py": "프로그래머스풀이", "x/1015_boj1001.py": "p1001", "x/1260_백준_1001.py": "p1001",
		"x/1001_boj.py":       "p1001",
		"x/2023-03-01_1000.c": "p1000", "x/1000 (01.03.2023).c": "p1000", "2023년 3월/1000/a.c": "p1000",
		"2023.3.1/a.c": "2023.3.1", "x/2023-1.c": "p2023", "1000/1201_1000.c": "p1000",
		"프로그래머스/1/12906.\u2005같은/같은.py": "12906.\u2005같은",
	} {
		if got := targetOf(filepath.FromSlash(path), ""); got.problem != want || len(got.rivals) > 0 {
			t.Errorf("%s: got %+v, want %s", path, got, want)
		}
	}
}

func TestTheDialectInAPath(t *testing.T) {
	for folder, want := range map[string]string{
		"PyPy3/백준": "pypy", "C++14/백준": "cpp14", "C++20 (Clang)/백준": "cpp20", "c99/\u1107\u1162\u11a8\u110c\u116e\u11ab": "c99",
		"Python/백준": "", "C++17/백준": "", "PyPy3/mine": "",
	} {
		got := ""
		if l := targetOf(filepath.Join(folder, "Gold", "1000.\u2005A", "A.py"), "").Dialect; l != nil {
			got = l.Flag
		}
		if got != want {
			t.Errorf("%s: got %q", folder, got)
		}
	}
}

func TestACaseIsAnotherProblemsOnlyIfItsSolutionLiesThere(t *testing.T) {
	const pairs = "testdata/1000.in testdata/1000.out testdata/1001.in testdata/1001.out "
	for files, want := range map[string]string{
		pairs + "1000.py 1001.py":                     "1000=1000.out",
		pairs + "1000.py":                             "1000=1000.out 1001=1001.out",
		"testdata/1001.in 1001.cs 1.in 1.out":         "1=1.out",
		"stress-1.in stress-1.out run-2.in run-2.out": "run-2=run-2.out stress-1=stress-1.out",
	} {
		p, err := beside(folderWith(t, strings.Fields(files)...))
		if got := strings.Join(listed(p), " "); got != want || err != nil || p.BadFiles != nil || len(p.Notes) > 0 {
			t.Errorf("%s: got %s, %v, %v, %q", files, got, err, p.BadFiles, p.Notes)
		}
	}
	if p, _ := beside(folderWith(t, "tests/1.in", "tests/1.out", "tests/2.in")); p.BadFiles == nil {
		t.Error("a numbered input with no answer is passed over")
	}
}

func TestWhatOverridesACollection(t *testing.T) {
	collection := folderWith(t, "1000/metadata.yaml=timeLimitMs: 500\nmemoryLimitMb: 4", "1000/checker.cpp")
	for limits, want := range map[string]string{
		problem.StarterJSON:  "0.5 s, 4 MB, checker true, named false",
		`{"tolerance": 0}`:   "0.5 s, 4 MB, checker true, named false",
		`{"memory_mb": 256}`: "0.5 s, 256 MB, checker true, named true",
	} {
		file := filepath.Join(folderWith(t, "testdata/limits.json="+limits), "a.c")
		p, _ := (&Finder{Collection: collection}).Problem(Target{File: file, problemRef: problemRef{problem: "p1000"}})
		isNamed := strings.Contains(p.Notes.String(), "limits.json overrides")
		if got := fmt.Sprintf("%v, checker %v, named %v", p.Limits, p.Checker != nil, isNamed); got != want {
			t.Errorf("%s: got %s", limits, got)
		}
	}
}

func TestTheExtraAllowancesOfALimitsFileReachTheProblem(t *testing.T) {
	p, err := beside(folderWith(t, "testdata/1.in", "testdata/1.out",
		`testdata/limits.json={"extra_time": false, "extra_memory": false}`))
	if err != nil || p.ExtraTime != problem.Withheld || p.ExtraMemory != problem.Withheld {
		t.Errorf("got time %v, memory %v, error %v", p.ExtraTime, p.ExtraMemory, err)
	}
}

func TestWhichSourcesAreWalked(t *testing.T) {
	dir := folderWith(t, strings.Fields(`1000.py Data/1001.py Data/stack.py test/1002.py test/gen.py test/1.in test/1.out
		testdata/correct.py venv/pyvenv.cfg venv/lib/gb2312freq.py node_modules/x/1003.js`)...)
	var got []string
	for _, file := range sourcesUnder(dir) {
		got = append(got, filepath.Base(file))
	}
	if diff := cmp.Diff(strings.Fields("1000.py 1001.py stack.py 1002.py"), got); diff != "" {
		t.Error(diff)
	}
}

func TestANameThatMayStandForTwoProblemsIsAnError(t *testing.T) {
	for _, file := range []string{"1201_1000.c", "1260_1000.c", "2023_1000.c"} {
		_, err := new(Finder).Problem(targetOf(filepath.Join(t.TempDir(), file), ""))
		if err == nil || !strings.Contains(err.Error(), "p"+file[:4]+" or p1000") {
			t.Errorf("%s: got %v", file, err)
		}
	}
}

// Work is counted in allocations, which no busy machine changes.
func TestFindingTheCasesOfAFlatFolderTakesLinearWork(t *testing.T) {
	work := func(solutions int) float64 {
		var files []string
		for i := range solutions {
			for _, extension := range []string{".c", ".in", ".out"} {
				files = append(files, fmt.Sprint(10000+i, extension))
			}
		}
		targets := targetsIn(folderWith(t, files...), "")
		return testing.AllocsPerRun(1, func() {
			var finder Finder
			for _, target := range targets {
				if p, err := finder.Problem(target); err != nil || len(p.Cases) != 1 {
					t.Fatalf("%s has %d cases, %v", target.File, len(p.Cases), err)
				}
			}
		})
	}
	if few, many := work(30), work(300); many > 12*few {
		t.Errorf("ten times the solutions take %.0f times the work", many/few)
	}
}

func TestAProblemHasOneValidatorAndItsDescriptionIsNoStrayFile(t *testing.T) {
	p, err := inside(folderWith(t, "validator.c", "validator.py", "description.md"))
	notes := p.Notes.String()
	if err != nil || filepath.Base(p.Validator.Name) != "validator.c" || !strings.Contains(notes, "validator.py") ||
		strings.Contains(notes, "description") {
		t.Errorf("got %v, %q, %v", p.Validator, notes, err)
	}
}

func TestTheProblemsOwnReferencesStandInForTheOneThatIsNamed(t *testing.T) {
	dir := folderWith(t, "correct_a.c=1", "correct_b.c=2")
	for named, want := range map[string]int{"": 0, "brute.c": 2, filepath.Join(dir, "correct_a.c"): 1} {
		p, err := (&Finder{CasesDir: dir, Reference: named}).Problem(Target{})
		if err != nil || len(p.StandIns) != want || p.IsReferenceNamed != (named != "") {
			t.Errorf("%q: got %v, %v", named, p.StandIns, err)
		}
	}
}
