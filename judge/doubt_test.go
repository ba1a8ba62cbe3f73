package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestAFailureOnlyOnOurInputsIsInDoubtAndCanBeSkipped(t *testing.T) {
	s := inCollection(t, nil)
	s.judge(solutionFailed, "1000", "overflows.c").says("WA, in doubt", "only correct_a.c says", "-skip largest",
		"no failure is certain")
	s.judge(solutionFailed, "1000", "overflows.c", "-q").says("WA, in doubt")
	for _, args := range []string{"-q", "-case largest-1", "stress -for 20 -n 140"} {
		got := s.judge(solutionFailed, strings.Fields(args+" 1000 overflows.c -json")...).records()[0]
		if !strings.Contains(got.Doubt, "correct_a.c") {
			t.Errorf("%s: got %+v", args, got)
		}
	}
	s.judge(allAccepted, "1000", "overflows.c", "-skip", "largest", "-skip", "generator-3").says(" skipped")
	s.judge(allAccepted, "stress", "1000", "overflows.c", "-skip", "largest", "-n", "130").says(" skipped")
	s.judge(judgeFailed, "1000", "right.c", "-skip", "large").
		says("-skip large:", "generator, largest, sample_1, smallest")
	s.judge(judgeFailed, "1000", "right.c", "-skip", "sample_1", "-case", "sample_1").lacks("AC ")

	s.judge(solutionFailed, "1000", "skips.c").lacks("doubt", "may be right")
	s.write(files{"all/1000/correct_b.c": sumReference})
	s.judge(solutionFailed, "1000", "overflows.c").says("WA  largest-").lacks("doubt")
}

func TestOnlyAPlainReportOnOneSolutionShrinks(t *testing.T) {
	s := inCollection(t, files{"generator.c": inC(`puts("3\n70 80 90");`), "validator.c": sumValidator})
	s.write(files{"tries/1000.c": sumSkips50})
	shown := s.judge(solutionFailed, "1000", "skips.c", "-skip", "smallest")
	shown.says("from the case generator-1").lacks("70 80 90")
	if !isWine() { // it starts programs too slowly to get there in the few seconds
		shown.says("input    1\n", " 50\n")
	}
	s.judge(solutionFailed, "tries", "-skip", "smallest").says("70 80 90").lacks("shrunk")
	s.write(files{"testdata/1.in": "2\n60 70\n", "testdata/1.out": "130\n"})
	s.judge(solutionFailed, "1000", "skips.c").says("60 70").lacks("shrunk")
}

func TestStressNamesAStoredAnswerThatOnlyItsFileGives(t *testing.T) {
	s := inCollection(t, nil)
	s.write(files{"testdata/1.in": "1\n2\n", "testdata/1.out": "9\n"})
	s.judge(solutionFailed, "stress", "1000", "right.c").says("1.out").lacks("answers by")
}

func TestStressWritesALongFailureWholeInJSON(t *testing.T) {
	long := strings.Repeat("가\"", 100000) + "\n"
	s := newScene(t, files{"testdata/1.in": long, "testdata/1.out": "3\n", "testdata/generator.c": inC(`return 1;`),
		"testdata/correct.c": inC(``), "a.c": inC(``)})
	if got := s.judge(solutionFailed, "stress", "a.c", "-case", "1", "-json").records()[0]; got.Input != long ||
		got.Want != "3\n" {
		t.Errorf("got %d bytes, and %q", len(got.Input), got.Want)
	}
}

func TestTheShellsSettingsChangeNoVerdict(t *testing.T) {
	s := newScene(t, files{"a.py": "assert False\nprint(3)", "long.py": "print(len(str(10**9999)) - 9997)"})
	s.env = []string{"PYTHONOPTIMIZE=1", "PYTHONINTMAXSTRDIGITS=640"}
	s.gets("RE", "a.py")
	s.gets("AC", "long.py")
}

func TestASmallMemoryLimitGivesOneVerdict(t *testing.T) {
	needLinux(t)
	const program = "#include <iostream>\n#include <vector>\n" +
		"int main() { std::vector<char> v(%d << 10, 3); std::cout << +v[std::cin.get()]; }"
	s := newScene(t, files{"fits.cpp": fmt.Sprintf(program, 1200), "near.cpp": fmt.Sprintf(program, 3950)})
	for range 5 {
		s.gets("AC", "fits.cpp", "-mem", "4")
		s.gets("MLE", "near.cpp", "-mem", "4")
	}
}

func TestMemoryIsThatOfTheLargestProcess(t *testing.T) {
	needLinux(t)
	newScene(t, files{"a.c": inC(`int child = fork(); volatile char *p = malloc(40 << 20);
		for (int i = 0; i < 40 << 20; i += 4096) p[i] = 1;
		usleep(200000); if (child) puts("3");`)}).gets("AC", "a.c", "-mem", "64")
}
