package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// bruteForce is a right solution to the sum problem that never ends once N passes 4.
var bruteForce = strings.Replace(slowFrom("4"), "while (n > 4);", "if (n > 4) { "+takeToken+"; for (;;); }", 1)

func TestABruteForceAnswersTheSmallInputsAndIsWaitedForOnlyAFewTimes(t *testing.T) {
	s := inCollection(t, files{"limits.json": `{"time_seconds": 0.2}`})
	s.useCache(t.TempDir())
	s.write(files{"brute.c": bruteForce, "large.c": summing("long long", "if (n < 900)"), "slow.c": slowFrom("999")})
	stalls := s.giveTokens(100)
	s.judge(allAccepted, "1000", "right.c", "-ref", "brute.c").
		says("brute.c is too slow for some inputs", "answers by", "brute.c", "correct_a.c", " largest;")
	if count := stalls(); count == 0 || count > 20 { // of some 50 inputs that it cannot answer
		t.Errorf("it stalled %d times", count)
	}
	stalls = s.giveTokens(100)
	s.judge(solutionFailed, "1000", "skips.c", "-ref", "brute.c").says("answers by brute.c")
	s.judge(judgeUnsure, "1000", "large.c", "-ref", "brute.c", "-skip", "smallest", "-q").says("only correct_a.c says")
	s.judge(solutionFailed, "1000", "slow.c", "-ref", "brute.c").says("TLE largest-")

	os.Remove(filepath.Join(s.dir, "all/1000/correct_a.c"))
	s.judge(allAccepted, "1000", "large.c", "-ref", "brute.c").says("run only for crashes and limits", "unchecked")
	if count := stalls(); count > 0 {
		t.Errorf("later runs made it stall %d more times", count)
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
	s.judge(solutionFailed, append(command, "-skip", "smallest")...).says("WA  varied-", "input    3 ", "answers by brute.py")
}
