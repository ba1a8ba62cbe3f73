package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// withSubmissions copies the submissions into a scene, away from the user's own folders.
func withSubmissions(t testing.TB) *scene {
	content := files{}
	for _, name := range []string{"p1260", "p2251", "p9663"} {
		content[name+"/main.go"] = read(t, "..", name, "main.go")
	}
	return newScene(t, content)
}

func (s *scene) goBuild(folder string) string {
	binary := filepath.Join(s.dir, folder+".exe")
	s.run(0, "go", "build", "-o", binary, filepath.Join(folder, "main.go"))
	return binary
}

func TestSubmissionsPassTheirCases(t *testing.T) {
	s := withSubmissions(t)
	s.judge(allAccepted).matchesGolden("all-accepted")
	if got := s.judge(allAccepted, "-json", "-case", "n-15", "-mem", "32").records(); len(got) != 1 ||
		got[0].Problem != "p9663" {
		t.Errorf("got %+v, want just N = 15", got)
	}
	s.judge(judgeFailed, "p9663", "p9663/main.go", "-case", "n-15").says("no case has that name")
}

func TestSubmissionsAgreeWithTheReferencesOnRandomInputs(t *testing.T) {
	s := withSubmissions(t)
	for name, want := range map[string]int{"p1260": 200, "p2251": 200, "p9663": 30} {
		if got := s.judge(allAccepted, "stress", name, "-seed", "1", "-n", fmt.Sprint(want), "-json").records()[0]; got.Tried != want {
			t.Errorf("%s: tried %d inputs, want %d", name, got.Tried, want)
		}
	}
}

func TestQueensAt16FitsIn128MB(t *testing.T) {
	s := withSubmissions(t)
	s.write(files{"big/16.in": "16\n", "big/16.out": "14772512\n"})
	s.judge(allAccepted, "p9663", "-cases", "big", "-mem", "128", "-json").ran("16:AC")
}

func TestSubmissionsReadUntidyInputAndRefuseBadInput(t *testing.T) {
	for name, c := range map[string]struct {
		input, answer string
		bad           []string
	}{
		"p1260": {"4 4 1\n1 1\n1 3\n1 2\n2 4\n", "1 2 4 3\n1 2 3 4\n",
			[]string{"3 2 1\n1 2\n", "3 1 1\n1", "3 1 4\n1 2", "3 1 1\n1 4", "3 1 1\n0 2", "3 0 1", "1001 1 1\n1 2", "3 10001 1", "3 1 1\n1 2x", "3 2 1\n1 2x\n1 3\n", "3 2 1\n4 2\n1 3\n", "3 2 1\n0 2\n1 3\n", "99 2 1\n: 2\n1 3\n", "3 1 1\n1 -2"}},
		"p2251": {"8 9 10\n", "1 2 8 9 10\n", []string{"8 9", "8 9 201", "8 0 10", "8 9 1.5"}},
		"p9663": {"8\n", "92\n", []string{"17", "8.5", "8x"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := withSubmissions(t)
			binary := s.goBuild(name)
			for _, s.stdin = range []string{c.input, "\ufeff" + c.input, "\ufeff\r\n" + c.input, strings.TrimSpace(c.input),
				strings.NewReplacer("\n", " \r\n\r\n", " ", " \t ").Replace(c.input), strings.Repeat(" ", 16383) + c.input} {
				if got := s.run(0, binary); got.stdout != c.answer || got.stderr != "" {
					t.Errorf("%.40q: got %q and %q", s.stdin, got.stdout, got.stderr)
				}
			}
			huge := fmt.Sprintf("%[1]s %[1]s %[1]s 1 2", "18446744073709551618") // 2 in 64 bits
			for _, s.stdin = range append(c.bad, "", "\n", "x", "0", "-1", "\x00", huge, strings.Repeat("9", 1<<20)) {
				if got := s.run(1, binary); got.stdout != "" || strings.Count(got.stderr, "\n") != 1 {
					t.Errorf("%.40q: got %q and %q", s.stdin, got.stdout, got.stderr)
				}
			}
		})
	}
}
