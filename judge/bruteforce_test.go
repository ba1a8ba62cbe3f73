package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestABruteForceAnswersTheSmallInputsAndIsWaitedForOnlyOnce(t *testing.T) {
	s := inCollection(t, files{"generator.c": "", "limits.json": `{"time_seconds": 0.05}`})
	s.useCache(t.TempDir())
	s.write(files{"brute.c": doublesAfter("if (n > 9) { " + takeToken + "; for (;;); }"), "slow.c": spinsIf("n == 1000")})
	stalls := s.giveTokens(100)
	s.judge(allAccepted, "1000", "right.c", "-ref", "brute.c").
		says("brute.c is too slow for some inputs", "answers by", "brute.c", "correct_a.c", " largest;")
	s.judge(solutionFailed, "1000", "from6.c", "-ref", "brute.c").says("answers by brute.c")
	s.judge(judgeUnsure, "1000", "at1000.c", "-ref", "brute.c", "-q").says("only correct_a.c says")
	s.judge(solutionFailed, "1000", "slow.c", "-ref", "brute.c").says("TLE largest-")

	os.Remove(filepath.Join(s.dir, "all/1000/correct_a.c"))
	s.judge(allAccepted, "1000", "at1000.c", "-ref", "brute.c").says("run only for crashes and limits", "unchecked")
	if count := stalls(); count != 1 {
		t.Errorf("it stalled %d times", count)
	}
}

// The files and the command are those of the guide's task.
func TestAProblemThatTheCollectionLacksNeedsOnlyAValidatorAndABruteForce(t *testing.T) {
	need(t, "python3")
	_, task, _ := strings.Cut(read(t, "README.md"), "\n## My problem is not in the collection")
	blocks := regexp.MustCompile("(?s)```\\w+\r?\n(.*?)```").FindAllStringSubmatch(task, 5)
	s := newScene(t, files{
		"1.in": blocks[0][1], "1.out": blocks[1][1], "validator.py": blocks[2][1], "brute.py": blocks[3][1],
		// It forgets that values may repeat, which shows only if two equal ones are in a pair.
		"mine.py": "n, s = map(int, input().split())\nseen, pairs = set(), 0\n" +
			"for a in map(int, input().split()):\n    pairs += s - a in seen\n    seen.add(a)\nprint(pairs)\n",
	})
	command := strings.Fields(blocks[4][1])[1:]
	s.judge(allAccepted, "mine.py").says("1 stored only")
	s.judge(solutionFailed, command...).says("WA  ", "input    3 ", "answers by brute.py")
}
