package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem/catalog"
)

// eachSolution visits testdata/PROBLEM/VERDICT-mistake.*, each in a scene of its own.
func eachSolution(
	t *testing.T,
	wanted func(v verdict.Verdict, file string) bool,
	check func(s *scene, p *catalog.Entry, file string, want verdict.Verdict),
) {
	t.Parallel()
	paths, _ := filepath.Glob("testdata/p*/*")
	if len(paths) < 40 {
		t.Fatalf("found only %d solutions", len(paths))
	}
	for _, path := range paths {
		name, file := filepath.Base(filepath.Dir(path)), filepath.Base(path)
		if want, _, _ := strings.Cut(file, "-"); wanted(verdict.Verdict(want), file) {
			t.Run(name+"/"+file, func(t *testing.T) {
				check(newScene(t, files{file: read(t, path)}), catalog.Named(name), file, verdict.Verdict(want))
			})
		}
	}
}

// A solution that is slow to start or to run gets only the cases that show its mistake, or a few if it has none.
var fewCases = map[string][]string{
	"AC-own-class-name.java": {"path"}, "AC-dev-stdin.js": {"path"},
	"AC-sorted-lists.py": {"sample-1", "path"}, "AC-breadth-first.py": {"sample-1", "long-99-103-200"},
	"RE-default-recursion-limit.py": {"path"}, "RE-isolated-start.py": {"isolated-start"},
	"WA-unsorted.py": {"unsorted"}, "RE-helper-triples-the-depth.py": {"long-99-103-200"},
	"AC-bitmask.rs": {"n-12"}, "WA-compares-row-minus-column.c": {"n-4"}, "WA-set-order.py": {"hash-order"},
	"WA-key-of-joined-digits.py": {"key-1-11-11"},
}

// These fail only on inputs at the limits, so an attempt to shrink them is slow and shows nothing.
var unshrinkable = []string{"WA-drops-edge-10000.c", "RE-default-recursion-limit.py", "RE-helper-triples-the-depth.py"}

func shrinks(v verdict.Verdict, file string) bool {
	return (v == verdict.WA || v == verdict.RE) && !slices.Contains(unshrinkable, file)
}

// Those that shrink are left to the test of stress.
func TestEachSolutionGetsTheVerdictInItsName(t *testing.T) {
	eachSolution(
		t,
		func(v verdict.Verdict, file string) bool { return !shrinks(v, file) },
		func(s *scene, p *catalog.Entry, file string, want verdict.Verdict) {
			if want == verdict.MLE {
				needFigures(s)
			}
			runs := [][]string{{"-json", p.Name, file}}
			if names := fewCases[file]; names != nil {
				runs = nil
				for _, name := range names {
					runs = append(runs, []string{"-json", p.Name, file, "-case", name})
				}
			}
			for _, args := range runs {
				if want == verdict.TLE {
					args = append(args, "-time", "0.3")
				}
				for _, got := range s.judge(exitOf(want), args...).records() {
					if got.Verdict != verdict.AC && got.Verdict != want {
						s.Errorf("got %+v", got)
					}
				}
			}
		},
	)
}

func TestPyPyPassesARightSolution(t *testing.T) {
	need(t, "pypy3")
	s := newScene(t, files{"mine.py": read(t, "testdata/p1260/AC-sorted-lists.py")})
	s.judge(allAccepted, "p1260", "mine.py", "-lang", "pypy", "-case", "path").says("PyPy, limits 8 s, 384 MB")
}

func TestTheCasesCatchEachWrongSolutionAndStressShrinksIt(t *testing.T) {
	// The most bytes that the result may have: the least failure that we know. A mistake not listed
	// shows in 14.
	leastBytes := map[string]int{
		"WA-count-overflows.c": 1032, "WA-ring-queue-of-512.c": 4008,
		"WA-marks-on-push.c": 22, "WA-misses-vertex-1000.c": 16, "WA-priority-queue.cpp": 18, "p1260/WA-sorted-as-text.py": 16,
	}
	// A one-line input is short whatever its numbers, so these must come out exactly.
	exactly := map[string]string{
		"WA-depth-limit.c": "1 77 77\n", "WA-key-in-base-100.c": "1 100 100\n", "WA-key-in-base-200.c": "1 200 200\n",
		"WA-leaves-out-200.c": "1 1 200\n", "p2251/WA-sorted-as-text.py": "1 1 10\n", "WA-count-in-16-bits.c": "13\n",
	}
	eachSolution(t, shrinks, func(s *scene, p *catalog.Entry, file string, want verdict.Verdict) {
		// It may try only as many inputs as there are fixed cases, so one of those must show the mistake.
		args := []string{"stress", "-json", "-seed", "1", "-n", fmt.Sprint(len(p.Cases())), p.Name, file}
		if slow := fewCases[file]; slow != nil {
			args = append(args, "-case", slow[0])
		}
		got := s.judge(solutionFailed, args...).records()[0]
		instance, err := p.Parse(got.Input)
		if err != nil || got.Verdict != want || got.Want != instance.Answer() {
			s.Fatalf("got %+v, %v", got, err)
		}
		least := cmp.Or(exactly[file], exactly[p.Name+"/"+file], got.Input)
		if limit := cmp.Or(leastBytes[file], leastBytes[p.Name+"/"+file], 14); len(got.Input) > limit || got.Input != least {
			s.Errorf("shrunk only to %d bytes: %.40q", len(got.Input), got.Input)
		}
		for _, line := range strings.Split(strings.TrimSpace(got.Input), "\n")[1:] {
			if a, b, _ := strings.Cut(line, " "); a == b {
				s.Errorf("the edge %s is a loop", line)
			}
		}
	})
}
