package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A small problem in a collection's layout: add up N numbers, with N up to 1000.
var (
	sumGenerator = inC(`int n = 2 + atoi(argv[1]) % 5; printf("%d\n", n);
		while (n--) printf("%d%c", 1 + (atoi(argv[1]) * 37 + n * n * 61) % 99, n ? ' ' : '\n');`)
	sumValidator = inC(`int n, a; char end;
		if (scanf("%d%c", &n, &end) != 2 || end != '\n') return 1;
		if (n < 1 || n > 1000) return puts("bad N: it violates the range [1, 1000]"), 1;
		while (n--) {
			if (scanf("%d%c", &a, &end) != 2 || end != (n ? ' ' : '\n')) return 1;
			if (a < 1 || a > 1000000000) return puts("it violates the range [1, 10^9]"), 1;
		}
		return getchar() != EOF;`)
	sumReference = summing("long long", "")
	sumOverflows = summing("int", "")
	sumSkips50   = summing("long long", "if (a < 50)")
)

const sumInPython = "print(sum(map(int, open(0).read().split()[1:])))"

func summing(kind, condition string) string {
	return inC(`int n, a; unsigned ` + kind + ` sum = 0; scanf("%d", &n); while (n--) { scanf("%d", &a); ` + condition +
		` sum += a; } printf("%llu\n", (unsigned long long) sum);`)
}

// withSumProblem puts that problem, and more files, in a folder.
func withSumProblem(t testing.TB, folder string, more files) *scene {
	content := files{"right.c": sumReference, "overflows.c": sumOverflows, "skips.c": sumSkips50}
	own := files{
		"generator.c":  sumGenerator,
		"validator.c":  sumValidator,
		"correct_a.c":  sumReference,
		"sample_1.in":  "1\n7\n",
		"sample_1.out": "7\n",
	}
	maps.Copy(own, more)
	for name, text := range own {
		if text != "" {
			content[folder+"/"+name] = text
		}
	}
	return newScene(t, content)
}

func (r output) cases() string {
	var names []string
	for _, rec := range r.records() {
		names = append(names, rec.Case)
	}
	return strings.Join(names, " ")
}

func TestACollectionGivesCasesLimitsAndTheLargestInputs(t *testing.T) {
	s := withSumProblem(
		t,
		"all/testcase/boj/1000",
		files{"metadata.yaml": "title: 합\ntimeLimitMs: 1500\nmemoryLimitMb: 64\n",
			"additional_1.in": "1\n8\n", "testcase_9.txt": "1\n9\n", "singlegen_x.c": inC(`puts("1\n5");`), "rejected.c": "?"},
	)
	got := s.judge(allAccepted, "-problems", "all", "1000", "right.c", "-json")
	if names := got.cases(); !strings.HasPrefix(names, "sample_1 additional_1 testcase_9 generator-1 ") ||
		!strings.Contains(
			names,
			"generator-20 smallest-1 ",
		) || !strings.Contains(names, " singlegen_x largest-1 largest-2") || got.records()[0].TimeLimitMs != 1500 {
		t.Errorf("got %s", got.stdout)
	}
	s.env = []string{"JUDGE_PROBLEMS=all/testcase"}
	s.write(files{"skips-greatest.c": summing("long long", "if (a < 1000000000)")})
	s.judge(judgeUnsure, "1000", "overflows.c").says("p1000 합", "1.5 s, 64 MB", "UNSURE  largest-", "correct_a.c")
	s.judge(judgeUnsure, "1000", "skips.c", "-case", "largest-1", "-json").ran("largest-1:UNSURE")

	if got := s.judge(solutionFailed, "stress", "1000", "skips.c", "-json").records()[0]; got.Input != "1\n50\n" ||
		!strings.Contains(got.Note, "correct_a.c") {
		t.Errorf("got %+v", got)
	}
	if got := s.judge(judgeUnsure, "stress", "1000", "overflows.c", "-json", "-n", "150").records()[0]; len(
		got.Input,
	) > 60 {
		t.Errorf("got %+v", got)
	}
	stressed := s.judge(judgeUnsure, "stress", "1000", "skips-greatest.c", "-n", "150")
	if got := stressed.stdout; strings.Count(got, "says what the answer is") != 1 {
		t.Errorf("got %s", got)
	}
	for _, number := range []string{"1000", "2251"} {
		s.judge(allAccepted, "new", number).says("there already")
		if made, _ := os.ReadDir(filepath.Join(s.dir, "p"+number)); len(made) != 1 {
			t.Errorf("new made %v", made)
		}
	}
}

func TestASecondRunBuildsAndGeneratesNothing(t *testing.T) {
	logged := strings.Replace(sumGenerator, "int n =", takeToken+`; int n =`, 1)
	s := withSumProblem(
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
		"generator crashes": {files{"generator.c": inC(`abort();`)}, "generator.c, given 1, failed"},
		"reference crashes": {files{"correct_a.c": inC(`return 4;`)}, "correct_a.c failed"},
		"does not build":    {files{"generator.c": "int main() { return missing; }"}, "missing"},
		"no other builds":   {files{"correct_a.c": "?"}, "correct_a.c does not compile"},
	} {
		t.Run(name, func(t *testing.T) {
			s := withSumProblem(t, "all/1000", c.files)
			s.judge(allAccepted, "1000", "right.c", "-problems", "all").says("note: left out", c.says)
			s.judge(judgeFailed, "right.c", "-cases", "all/1000").says(c.says)
		})
	}
}

func TestTwoReferencesThatDisagreeLeaveADoubt(t *testing.T) {
	s := withSumProblem(t, "testdata", files{"correct_a.c": sumOverflows, "correct_b.c": sumReference})
	s.judge(judgeUnsure, "right.c").says("correct_a.c, correct_b.c disagree")
	s.judge(solutionFailed, "skips.c")
}

func TestWithNoReference(t *testing.T) {
	s := withSumProblem(t, "all/boj/1000", files{"correct_a.c": "", "additional_1.in": "1\n8\n"})
	s.env = []string{"JUDGE_PROBLEMS=all"}
	s.judge(allAccepted, "1000", "right.c", "-json").says("-ref", "additional_1").ran("sample_1:AC")
	s.judge(solutionFailed, "1000", "skips.c", "-ref", "right.c")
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
	slow := strings.Replace(sumReference, "while (n--)", "while (n > 100); while (n--)", 1)
	s := withSumProblem(t, "testdata", files{
		"correct_a.c": strings.Replace(slow, "int n,", "volatile int n,", 1),
		"limits.json": `{"time_seconds": 0.1}`,
	})
	s.judge(allAccepted, "overflows.c").says("left out a grown input", "not tested: a size past 6 (the validator allows 1000)")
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
