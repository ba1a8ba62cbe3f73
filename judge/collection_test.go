package main

import (
	"path/filepath"
	"strings"
	"testing"

	"bojlocal/judge/internal/catalog"
	"bojlocal/judge/internal/verdict"
)

// eachSolution visits testdata/PROBLEM/VERDICT-mistake.*, each in a scene of its own.
func eachSolution(t *testing.T, wanted func(verdict.Verdict) bool, check func(s *scene, p *catalog.Entry, file string, want verdict.Verdict)) {
	t.Parallel()
	paths, _ := filepath.Glob("testdata/p*/*")
	if len(paths) < 40 {
		t.Fatalf("found only %d solutions", len(paths))
	}
	for _, path := range paths {
		name, file := filepath.Base(filepath.Dir(path)), filepath.Base(path)
		if want, _, _ := strings.Cut(file, "-"); wanted(verdict.Verdict(want)) {
			t.Run(name+"/"+file, func(t *testing.T) {
				check(newScene(t, files{file: read(t, path)}), catalog.Named(name), file, verdict.Verdict(want))
			})
		}
	}
}

func TestEachSolutionGetsTheVerdictInItsName(t *testing.T) {
	eachSolution(t, func(verdict.Verdict) bool { return true }, func(s *scene, p *catalog.Entry, file string, want verdict.Verdict) {
		if want == verdict.AC {
			s.judge(allAccepted, p.Name, file)
			return
		}
		for _, got := range s.judge(solutionFailed, "-json", p.Name, file).records() {
			if got.Verdict != verdict.AC && got.Verdict != want {
				s.Errorf("got %+v", got)
			}
		}
	})
}

func TestPyPyPassesARightSolution(t *testing.T) {
	need(t, "pypy3")
	s := newScene(t, files{"mine.py": read(t, "testdata/p1260/AC-sorted-lists.py")})
	s.judge(allAccepted, "p1260", "mine.py", "-lang", "pypy").says("PyPy, 8 s, 384 MB")
}

func TestStressCatchesAndShrinksEachWrongSolution(t *testing.T) {
	// The most edges that the result may have; a mistake not listed shows on 6.
	edges := map[string]int{"WA-unsorted.py": 2, "WA-sorted-as-text.py": 2, "WA-count-overflows.c": 256,
		"WA-ring-queue-of-512.c": 520, "WA-drops-edge-10000.c": 10000, "RE-default-recursion-limit.py": 999}
	wrong := func(v verdict.Verdict) bool { return v == verdict.WA || v == verdict.RE }
	eachSolution(t, wrong, func(s *scene, p *catalog.Entry, file string, want verdict.Verdict) {
		got := s.judge(solutionFailed, "stress", "-json", "-seed", "1", "-n", "75", p.Name, file).records()[0]
		instance, err := p.Parse(got.Input)
		if err != nil || got.Verdict != want || got.Want != instance.Answer() {
			s.Fatalf("got %+v, %v", got, err)
		}
		lines := strings.Split(strings.TrimSpace(got.Input), "\n")[1:]
		if limit, listed := edges[file]; listed && len(lines) > limit || !listed && len(lines) > 6 {
			s.Errorf("shrunk only to %d edges", len(lines))
		}
		for _, line := range lines {
			if a, b, _ := strings.Cut(line, " "); a == b {
				s.Errorf("the edge %s is a loop", line)
			}
		}
	})
}
