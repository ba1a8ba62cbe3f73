package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"bojlocal/judge/internal/harness/text"
)

// fitsOneScreen holds a report to a terminal of 80 columns and 24 lines, from its verdict on.
func (r output) fitsOneScreen() output {
	r.Helper()
	lines := strings.Split(strings.TrimSuffix(r.stdout, "\n"), "\n")
	for _, line := range lines {
		if text.Width(line) > 80 {
			r.Errorf("%q is too wide", line)
		}
	}
	if len(lines)-1 > 24 {
		r.Errorf("%d lines:\n%s", len(lines), r.stdout)
	}
	return r
}

func TestEachResultFitsAKoreanTerminal(t *testing.T) {
	s := inCollection(t, files{
		"limits.json":   `{"time_seconds": 0.1, "memory_mb": 128}`,
		"metadata.yaml": "title: 수를 모두 더해서 그 합을 한 줄에 출력하는 문제\n",
	})
	s.env = append(s.env, "LC_ALL=ko_KR.UTF-8")
	for _, c := range []struct {
		golden, file, source string
		exit                 exitCode
	}{
		{"korean-ce", "ce.go", "package main\n\nfunc main() { println(합계) }\n", solutionFailed},
		{"korean-wa", "wa.c", wrongIf("n >= 3"), solutionFailed},
		{"korean-re", "re.c", inC(`return 1;`), solutionFailed},
		{"korean-unsure", "unsure.c", wrongIf("n == 1000"), judgeUnsure},
		{"korean-ac", "ac.c", doubles, allAccepted},
		{"korean-tle", "tle.c", inC(`for (volatile int i = 0;;) i++;`), solutionFailed},
	} {
		if c.golden == "korean-tle" {
			needFigures(t)
		}
		s.write(files{c.file: c.source})
		report := s.judge(c.exit, "1000", c.file)
		report.stdout = exportedPath.ReplaceAllString(report.stdout, "$1 _")
		report.fitsOneScreen().matchesGolden(c.golden)
	}
}

var exportedPath = regexp.MustCompile(`(whole in) .*`)

func TestALongWrongAnswerIsCountedAndFitsTheScreen(t *testing.T) {
	var answer strings.Builder
	for i := 1; i <= 400; i++ {
		fmt.Fprintln(&answer, i)
	}
	s := newScene(t, files{
		"test/1.in":  strings.Repeat("가나다라마바사아자차카타파하 ", 3) + strings.Repeat("\n7", 11),
		"test/1.out": answer.String(),
		"a.c":        inC(`for (int i = 1; i <= 400; i++) printf("%d\n", i % 30 ? i : 0);`),
	})
	report := s.judge(solutionFailed, "a.c").says("wrong lines: 13 of 400", "…29\n               30\n")
	report.says("looks for a smaller input").lacks("by hand")
	report.stdout = exportedPath.ReplaceAllString(report.stdout, "")
	report.fitsOneScreen()
}

func TestAFunctionWithNoReturnIsNamed(t *testing.T) {
	s := newScene(t, files{"test/1.in": "1\n", "test/1.out": "1\n", "a.cpp": `#include <cstdio>
		int show(volatile int n) { for (int i = 0; i < n; i++) printf("%d\n", n); }
		int main() { show(1); for (volatile int i = 0;;) i = 1; }`})
	s.judge(solutionFailed, "a.cpp", "-time", "0.2").says("a function may end with no return", "a.cpp:2")
}
