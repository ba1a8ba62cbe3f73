package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestACollectionGivesCasesLimitsAndTheLargestInputs(t *testing.T) {
	s := inCollectionOfSums(t, files{
		"metadata.yaml":   "title: 합\ntimeLimitMs: 1500\nmemoryLimitMb: 64\n",
		"additional_1.in": "1\n8\n", "testcase_9.txt": "1\n9\n", "singlegen_x.c": inC(`puts("1\n5");`), "rejected.c": "?",
	})
	got := s.judge(allAccepted, "1000", "right.c", "-json")
	names := got.cases()
	for _, part := range []string{"generator-20 smallest-1 ", "generator-40 varied-1 ", " singlegen_x largest-1 largest-2"} {
		if !strings.Contains(names, part) {
			t.Errorf("%q is not among %s", part, names)
		}
	}
	if !strings.HasPrefix(names, "sample_1 additional_1 testcase_9 generator-1 ") || got.records()[0].TimeLimitMs != 1500 {
		t.Errorf("got %s", got.stdout)
	}
	s.write(files{"short.c": sumsIf("n < 999")})
	s.judge(judgeUnsure, "1000", "short.c", "-case", "largest-1", "-v").says("p1000 합", "1.5 s, 64 MB", "UNSURE", "correct_a.c")
	found := s.judge(solutionFailed, "stress", "1000", "from50.c", "-json", "-n", "9").records()[0]
	if found.Input != "1\n50\n" || !strings.Contains(found.Note, "correct_a.c") {
		t.Errorf("got %+v", found)
	}
	for _, number := range []string{"1000", "2251"} {
		s.judge(allAccepted, "new", number).says("there already")
		if made, _ := os.ReadDir(filepath.Join(s.dir, "p"+number)); len(made) != 1 {
			t.Errorf("new made %v", made)
		}
	}
}

func TestASecondRunBuildsAndGeneratesNothing(t *testing.T) {
	logged := strings.Replace(doublingGenerator, "printf", takeToken+"; printf", 1)
	s := withDoubling(
		t,
		"testdata",
		files{"generator.c": "#include \"mine.h\"\n" + logged, "mine.h": "#include \"testlib.h\"\n"},
	)
	s.write(files{"third_party/testlib/testlib.h": "// stands in for the real one\n"})
	s.useCache(t.TempDir())
	calls := s.shim("gcc", "")
	first := s.judge(allAccepted, "right.c", "-json").cases()
	before := calls()
	generated := s.giveTokens(1)
	if second := s.judge(allAccepted, "right.c", "-json").cases(); second != first ||
		generated() > 0 || calls() != before+1 { // one call asks for the version
		t.Errorf("%d more calls, and the cases went from %s to %s", calls()-before, first, second)
	}
	s.write(files{"third_party/testlib/testlib.h": "#error changed\n"})
	s.judge(judgeFailed, "right.c").says("the generator", "generator.c does not compile", "changed")
}

func TestAProgramsFaultIsNeverTheSolutionsVerdict(t *testing.T) {
	for name, c := range map[string]struct {
		files files
		says  string
	}{
		"invalid input":     {files{"generator.c": inC(`puts("0");`)}, "bad N"},
		"generator crashes": {files{"generator.c": inC(`abort();`), "validator.c": ""}, "generator.c, given 1, failed"},
		"reference crashes": {files{"correct_a.c": crashesIf("n != 2"), "validator.c": ""}, "correct_a.c failed"},
		"does not build":    {files{"generator.c": "int main() { return missing; }", "validator.c": ""}, "missing"},
		"another builds":    {files{"correct_a.c": "?", "correct_b.c": doubles, "validator.c": ""}, "correct_a.c does not compile"},
	} {
		t.Run(name, func(t *testing.T) {
			s := inCollection(t, c.files)
			s.judge(allAccepted, "1000", "right.c").says("note: ", c.says)
			s.judge(judgeFailed, "right.c", "-cases", "all/1000", "-case", "generator-1").says(c.says)
		})
	}
}

func TestTwoReferencesThatDisagreeLeaveADoubt(t *testing.T) {
	s := withDoubling(t, "testdata", files{"generator.c": "", "correct_a.c": wrongIf("n == 1000"), "correct_b.c": doubles})
	s.judge(judgeUnsure, "right.c").says("correct_a.c, correct_b.c disagree")
	s.judge(solutionFailed, "from6.c")
}

func TestWithNoReference(t *testing.T) {
	s := withDoubling(t, "all/boj/1000", files{"correct_a.c": "", "generator.c": "", "additional_1.in": "8\n"})
	s.env = []string{"JUDGE_PROBLEMS=all"}
	s.judge(allAccepted, "1000", "right.c", "-json").says("-ref", "additional_1").ran("sample_1:AC")
	s.judge(solutionFailed, "1000", "from6.c", "-ref", "right.c")
	s.judge(judgeFailed, "stress", "1000", "right.c").says("-ref")
	s.judge(judgeFailed, "-cases", "all/boj/1000", "right.c").says("additional_1.in is an input with no answer")
	os.Remove(filepath.Join(s.dir, "all/boj/1000/sample_1.out"))
	s.judge(judgeFailed, "1000", "right.c").says("has no answers", "-ref")
}

func TestMetadataSwitches(t *testing.T) {
	s := newScene(
		t,
		files{"three.c": inC(`puts("3");`), "near.c": inC(`puts("3.001");`), "one/correct.c": inC(`puts("3");`),
			"one/metadata.yaml": "outputOnly: true\n"},
	)
	s.judge(allAccepted, "-cases", "one", "three.c", "-json").ran("no-input:AC")
	s.write(files{"one/metadata.yaml": "outputOnly: true\nisSpecialJudge: true\n"})
	s.judge(judgeFailed, "-cases", "one", "three.c").says("-checker")
	s.write(files{"one/limits.json": `{"tolerance": 0.01}`})
	s.judge(allAccepted, "-cases", "one", "near.c")
	s.judge(solutionFailed, "-cases", "one", "near.c", "-tol", "0")
	s.write(files{"one/checker.c": lenientChecker, "silent.c": inC(``)})
	s.judge(allAccepted, "-cases", "one", "silent.c").says("tolerance in limits.json is not used")
}

func TestAGrownInputCountsOnlyIfTheReferenceKeepsTheLimits(t *testing.T) {
	s := withDoubling(t, "testdata", files{
		"generator.c": "", "correct_a.c": spinsIf("n == 1000"), "limits.json": `{"time_seconds": 0.05}`,
	})
	s.judge(allAccepted, "at1000.c").says("left out an input of 5 bytes", "not tested: a size above", "(the validator allows 1000)")
}

func TestCppProgramsBuildAs17AndThenAs23(t *testing.T) {
	const version = "#include <cstdio>\n%s int three() { return 3; }\nint main() { printf(\"%%d\", three() + (__cplusplus > 201703L)); }"
	s := newScene(
		t,
		files{
			"old.cpp":   fmt.Sprintf(version, ""),
			"new.cpp":   fmt.Sprintf(version, "consteval"),
			"a.c":       inC(`puts("3");`),
			"test/1.in": "",
		},
	)
	s.judge(allAccepted, "a.c", "-ref", "old.cpp", "-lang", "cpp23")
	s.judge(solutionFailed, "a.c", "-ref", "new.cpp").says("want     4")
}

func TestAnInputIsTreatedTheSameWhereverItComesFrom(t *testing.T) {
	s := newScene(t, files{"gen.c": inC(`puts("1\n");`), "ref.c": inC(`puts("1");`), "wrong.c": inC(`return 1;`),
		"a.c": inC(
			`int n = 0; for (int c; (c = getchar()) != EOF;) n += c == '\n'; puts("1"); return n != 1;`,
		), "testdata/lone.in": ""})
	s.judge(allAccepted, "stress", "a.c", "-gen", "gen.c", "-ref", "ref.c", "-n", "1").says("blank lines")
	s.judge(solutionFailed, "stress", "wrong.c", "-gen", "gen.c", "-ref", "ref.c", "-n", "1", "-save", "saved")
	s.judge(solutionFailed, "wrong.c", "-cases", "saved", "-json").ran("stress-1:RE")
}
