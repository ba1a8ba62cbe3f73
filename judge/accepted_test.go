package main

import (
	"strings"
	"testing"
)

// The tests in this file are of a folder of accepted solutions, as BaekjoonHub writes one.

const hubFolder = "hub/백준/Bronze/1000.\u2005합/"

func TestAFolderGivesTheFirstReferenceWhereThereIsNone(t *testing.T) {
	s := inCollection(t, files{"correct_a.c": "", "validator.c": ""})
	s.write(files{
		hubFolder + "a-broken.c":         "?",
		hubFolder + "b-zero.c":           inC(`puts("0");`),
		hubFolder + "합.c":                doubles,
		hubFolder + "해.c":                otherwise(doubles),
		"hub/백준/Bronze/10001.\u2005/a.c": inC(`puts("4");`),
		"hub/SWEA/D1/1000.\u2005합/a.c":   inC(`puts("4");`),
		"tries/1000.c":                   wrongIf("n >= 6"),
	})
	s.judge(solutionFailed, "1000", "from6.c", "-ref", "hub").
		says("a-broken.c does not compile", "b-zero.c failed the sample", "answers by hub", "합.c").lacks("SWEA", "10001")
	s.env = append(s.env, "JUDGE_REFS=hub")
	s.stdin = "60\n"
	for _, args := range []string{"tries -q -case generator-1", "run 1000 from6.c", "stress 1000 from6.c -n 3"} {
		s.judge(solutionFailed, strings.Fields(args)...).says("합.c")
	}
	s.env = append(s.env, "JUDGE_REFS=absent")
	s.judge(judgeFailed, "1000", "right.c").says("no folder absent")
}

func TestAFolderGivesASecondOpinionButNoCopyDoes(t *testing.T) {
	s := inCollection(t, files{"generator.c": "", "limits.json": `{"time_seconds": 0.05}`})
	s.write(files{
		"hub/1000-mine.c":      "// the same\r\n" + wrongIf("n == 1000"),
		"hub/1000-reference.c": doubles + "\n\n",
		"slow.c":               spinsIf("n == 1000"),
	})
	s.judge(judgeUnsure, "1000", "at1000.c", "-ref", "hub").says("the folder hub is not used")
	s.write(files{"hub/1000-other.c": otherwise(doubles)})
	s.judge(solutionFailed, "1000", "at1000.c", "-ref", "hub").says("1000-other.c give the same answer")

	// The site's data may be too easy to show that an accepted solution is slow.
	s.write(files{"hub/1000-other.c": otherwise(spinsIf("n == 1000"))})
	s.judge(judgeUnsure, "1000", "slow.c", "-ref", "hub").says("cannot solve it either")
}

func TestFilesThatDoNotBuildOrNeverEndTakeNoOthersPlace(t *testing.T) {
	s := inCollection(t, files{"correct_a.c": "", "validator.c": "", "limits.json": `{"time_seconds": 0.1}`})
	s.write(files{
		"hub/1000-a.c": "?", "hub/1000-b.c": "??", "hub/1000-c.c": "???", "hub/1000-d.c": "????",
		"hub/1000-e.c": doublesAfter("if (n > 2) sleep(60);"),
		"hub/1000-f.c": otherwise(doubles),
	})
	s.judge(allAccepted, "1000", "right.c", "-ref", "hub", "-v").
		says("left out a reference: on the case generator-1", "1000-e.c failed: it was still asleep or waiting after 7 s", "5 of 5", "1000-f.c")
}

func TestAReferenceThatFailsASampleIsNotUsed(t *testing.T) {
	s := inCollection(t, files{"correct_a.c": inC(`puts("0");`), "correct_b.c": doubles, "generator.c": ""})
	s.judge(allAccepted, "1000", "right.c").says("correct_a.c failed the sample sample_1", "answers by correct_b.c")
	s.judge(judgeFailed, "1000", "right.c", "-ref", "all/1000/correct_a.c").says("failed the sample")
}
