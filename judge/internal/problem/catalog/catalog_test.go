package catalog

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func parse(t *testing.T, name, input string) Instance {
	t.Helper()
	instance, err := Named(name).Parse(strings.ReplaceAll(input, " / ", "\n"))
	if err != nil {
		t.Fatalf("%.60q: %v", input, err)
	}
	return instance
}

func TestReferencesGiveTheKnownAnswers(t *testing.T) {
	for _, c := range [][3]string{
		{"p1260", "4 5 1 / 1 2 / 1 3 / 1 4 / 2 4 / 3 4", "1 2 4 3 / 1 2 3 4"},
		{"p1260", "5 5 3 / 5 4 / 5 2 / 1 2 / 3 4 / 3 1", "3 1 2 5 4 / 3 1 4 2 5"},
		{"p1260", "1000 1 1000 / 999 1000", "1000 999 / 1000 999"},
		{"p1260", "3 1 1 / 2 3", "1 / 1"}, {"p1260", "10 2 1 / 1 2 / 1 10", "1 2 10 / 1 2 10"}, {"p1260", "1 1 1 / 1 1", "1 / 1"},
		{"p2251", "8 9 10", "1 2 8 9 10"}, {"p2251", "1 1 1", "0 1"}, {"p2251", "1 2 1", "0 1"}, {"p9663", "8", "92"},
	} {
		if got := parse(t, c[0], c[1]).Answer(); got != strings.ReplaceAll(c[2], " / ", "\n")+"\n" {
			t.Errorf("%q: got %q", c, got)
		}
	}
}

func TestParseNamesTheBrokenConstraint(t *testing.T) {
	for _, c := range [][3]string{
		{"p1260", "1001 1 1 1 2", `N is "1001"`}, {"p1260", "2 0 1", `M is "0"`}, {"p1260", "2 1 3 1 2", "from 1 to 2"},
		{"p1260", "2 2 1 1 2 1", "ends before an end of edge 2"}, {"p1260", "2 1 1 1 2 2 1", "should end"},
		{"p2251", "1 x 3", `B is "x"`}, {"p2251", "1 2 201", "1 to 200"}, {"p9663", "", "ends before N"},
	} {
		if _, err := Named(c[0]).Parse(c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: got %v", c, err)
		}
	}
}

func TestCasesAndGeneratedInputsKeepToTheSitesRules(t *testing.T) {
	t.Parallel()
	for _, p := range All {
		cases, names := p.Cases(), map[string]bool{}
		if !reflect.DeepEqual(cases, p.Cases()) || cases[0].Name != "sample-1" {
			t.Errorf("%s: the cases vary, or do not start with the sample", p.Name)
		}
		for _, c := range cases {
			if names[c.Name] || c.Purpose == "" {
				t.Errorf("%s: %s is there twice, or has no purpose", p.Name, c.Name)
			}
			names[c.Name] = true
		}
		generator := p.Problem().Generators[0]
		for round := range 200 {
			input, _ := generator.Func(fmt.Sprint(round))
			if round < len(cases) {
				input = cases[round].Input.Text
			}
			switch instance := parse(t, p.Name, input).(type) {
			case board:
				if instance > siteMaxBoard {
					t.Errorf("round %d: N is %d", round, instance)
				}
			case graph:
				if slices.ContainsFunc(instance.edges, func(e edge) bool { return e[0] == e[1] }) {
					t.Errorf("round %d has a loop", round)
				}
			}
		}
	}
}

func explained(input Instance) string {
	var out strings.Builder
	Explain(&out, input)
	return out.String()
}

func TestExplanationsFitAndEndWithTheAnswer(t *testing.T) {
	t.Parallel()
	for _, p := range All {
		for _, c := range append(p.Cases(), p.Extra...) {
			shown := explained(parse(t, p.Name, c.Input.Text))
			lines := strings.Split(shown, "\n")
			if len(lines) > 330 || slices.ContainsFunc(lines, func(line string) bool { return len(line) > 80 }) {
				t.Errorf("%s %s: too wide, or too long at %d lines", p.Name, c.Name, len(lines))
			}
			if !strings.HasSuffix(strings.ReplaceAll(shown, "\\\n", ""), "Answer:\n"+c.Answer.Text) {
				t.Errorf("%s %s: does not end with the answer", p.Name, c.Name)
			}
		}
	}
	for _, large := range []Instance{board(15), jugs{99, 103, 200}, shaped(1000, path)} {
		if !strings.Contains(explained(large), "are left out") {
			t.Errorf("%.20q: the cut is not stated", large)
		}
	}
}

func TestPrintedPoursReplayLegally(t *testing.T) {
	t.Parallel()
	for _, c := range waterJugs.Cases() {
		capacity := parse(t, "p2251", c.Input.Text).(jugs)
		shown := explained(capacity)
		parts := strings.Split(shown, "\nC holds ")[1:]
		if len(parts) == 0 || len(parts) != len(capacity.amounts()) && !strings.Contains(shown, "left out") {
			t.Errorf("%v: %d sequences", capacity, len(parts))
		}
		for _, part := range parts {
			var goal, count int
			fmt.Sscanf(part, "%d; fewest pours: %d", &goal, &count)
			water := jugs{0, 0, capacity[2]}
			for _, line := range strings.Split(part, "\n")[1 : 1+count] {
				var amount int
				var from, to rune
				var after jugs
				fmt.Sscanf(line, " pour %d from %c to %c -> [%d %d %d]", &amount, &from, &to, &after[0], &after[1], &after[2])
				legal := min(water[from-'A'], capacity[to-'A']-water[to-'A'])
				water[from-'A'] -= legal
				water[to-'A'] += legal
				if amount != legal || water != after {
					t.Fatalf("%v: %q is not legal", capacity, line)
				}
			}
			// A search cut off one pour short must not get there.
			sooner := count > 1 && slices.Contains(jugMistake{maxDepth: count - 1}.amounts(capacity), goal)
			if water[0] != 0 || water[2] != goal || sooner {
				t.Errorf("%v: the pours for %d end at %v, or are not the fewest", capacity, goal, water)
			}
		}
	}
}

func TestPrintedBoardsAreLegal(t *testing.T) {
	boardRow := regexp.MustCompile(`(?m)^  ((?:\. )*)Q(?: \.)*    row \d+: column (\d+)$`)
	for n := 1; n <= 16; n++ {
		rows := boardRow.FindAllStringSubmatch(explained(board(n)), -1)
		lines := map[[2]int]bool{}
		for r, row := range rows {
			c := len(row[1]) / 2
			lines[[2]int{0, c}], lines[[2]int{1, r + c}], lines[[2]int{2, r - c}] = true, true, true
			if row[2] != strconv.Itoa(c) || c >= n {
				t.Errorf("N = %d: row %d is drawn wrong", n, r)
			}
		}
		if want := n * oneIf(n != 2 && n != 3); len(rows) != want || len(lines) != 3*want {
			t.Errorf("N = %d: %d queens on %d columns and diagonals", n, len(rows), len(lines))
		}
	}
}
