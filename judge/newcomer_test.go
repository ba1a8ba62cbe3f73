package main

import (
	"strings"
	"testing"
)

func TestARoutineACHasALinkASummaryAndNoNote(t *testing.T) {
	s := inCollection(
		t,
		files{"correct_b.cs": "in a language that the judge does not know", "testcase_1.txt": "5 \n\n"},
	)
	s.write(files{"1000.c": doubles})
	s.judge(allAccepted, "1000.c").matchesGolden("routine")
	s.judge(allAccepted, "1000.c", "-v").says("note: an answer that is not stored")
	s.judge(allAccepted, "1000.c", "-json").says("extra spaces", "comes from the reference")
	s.write(files{"testdata/1.in": "1\n", "testdata/1.out": "2\n"})
	s.judge(allAccepted, "right.c").lacks("acmicpc.net")
}

func TestTheSitesNameStandsBesideOursInKorean(t *testing.T) {
	s := newScene(t, files{"a.c": inC(`puts("92");`), "ce.c": "?"})
	for env, isKorean := range map[string]bool{"LANG=ko_KR.UTF-8": true, "LC_ALL=ko_KR.UTF-8 LANG=en_US": true, "LC_ALL=C LANG=ko_KR": false, "LANG=kok_IN": false} {
		s.env = strings.Fields("LC_ALL= " + env)
		got := s.judge(solutionFailed, "9663", "a.c", "ce.c", "-case", "n-8").stdout
		if strings.Contains(got, "AC  맞았습니다!!") != isKorean || strings.Contains(got, "CE  컴파일 에러") != isKorean {
			t.Errorf("%s: got\n%s", env, got)
		}
		s.judge(allAccepted, "9663", "a.c", "-case", "n-8", "-json").lacks("맞았습니다")
	}
}

func TestWithNoCasesTheJudgePointsToTheCollection(t *testing.T) {
	newScene(
		t,
		files{"2178.c": sumInC},
	).judge(judgeFailed, "2178.c").
		says("testcase-ac", "-problems", "JUDGE_PROBLEMS", "2178.in")
}

func TestACollectionMayLieOneFolderDeeper(t *testing.T) {
	s := withDoubling(t, "unzipped/testcase-ac-main/testcase/boj/1000", nil)
	s.judge(allAccepted, "1000", "right.c", "-problems", "unzipped", "-case", "sample_1")
}

func TestACollectionWithNoReferenceSaysWhatToGive(t *testing.T) {
	s := inCollection(t, files{"correct_a.c": "", "sample_1.in": "", "sample_1.out": "", "validator.c": ""})
	s.judge(allAccepted, "new", "1000").says("there already")
	s.write(files{"p1000/testdata/1.in": "1\n", "p1000/testdata/1.out": "2\n"})
	s.judge(allAccepted, "1000", "right.c").says("unchecked", "-ref")
}

func TestTheTextbookMethodPassesTheJudge(t *testing.T) {
	s := newScene(t, files{"main.go": read(t, "internal/problem/catalog/textbook/main.go")})
	s.judge(allAccepted, "9663", "main.go").says("15 of 15")
}
