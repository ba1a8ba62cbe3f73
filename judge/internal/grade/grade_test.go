package grade

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/runner"
	"bojlocal/judge/internal/verdict"
)

func TestMain(m *testing.M) {
	if runner.IsSupervisor() {
		runner.Supervise()
		return
	}
	m.Run()
}

func TestMoreJobsThanCoresStretchTheWallLimit(t *testing.T) {
	cores := runtime.NumCPU()
	for jobs, want := range map[int]time.Duration{0: 4, cores: 4, cores + 1: 8, 3 * cores: 12} {
		s := Solution{Limits: problem.Limits{Time: time.Second}, rules: Rules{Jobs: jobs}}
		if got := s.limitsFor(problem.Case{}); got.Wall != want*time.Second || got.CPU != time.Second {
			t.Errorf("%d jobs: got %+v", jobs, got)
		}
	}
}

func TestInOrderHandsOverInOrderAndEndsTheRest(t *testing.T) {
	secondDone := make(chan struct{})
	var got []int
	err := InOrder(context.Background(), 3, 1000, func(ctx context.Context, i int) (int, error) {
		switch i {
		case 0:
			<-secondDone
		case 1:
			close(secondDone)
		default:
			<-ctx.Done()
		}
		return i, nil
	}, func(i int) bool {
		got = append(got, i)
		return i < 1
	})
	if err != nil || !slices.Equal(got, []int{0, 1}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestASummaryKeepsTheSmallestFailureOfEachVerdict(t *testing.T) {
	s := Summary{Verdict: verdict.AC, Total: 5}
	for i, v := range []verdict.Verdict{verdict.AC, verdict.RE, verdict.WA, verdict.RE, verdict.WA} {
		input := problem.Text([]string{"", "long", "b", "a", "c"}[i])
		s.add(Outcome{Case: problem.Case{Name: input.Text, Input: input}, Finding: verdict.Finding{Verdict: v},
			Usage: runner.Usage{CPU: time.Duration(5 - i), MemoryBytes: int64(i % 3)}})
	}
	got := fmt.Sprintln(s.Verdict, s.Accepted, s.Ran, s.Slowest, s.PeakBytes, s.Failed, s.Smallest[0].Case.Name, s.Smallest[1].Case.Name)
	if want := "RE 1 5 5ns 2 [long b a c] a b\n"; got != want {
		t.Errorf("got %swant %s", got, want)
	}
}

func TestTheEngineReturnsValues(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	ctx := context.Background()
	w, err := Open(ctx, func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	double := &problem.Program{Role: problem.Reference, Func: func(input string) (string, error) { return input + input, nil }}
	jury := w.Jury(problem.Problem{Limits: problem.DefaultLimits, References: []*problem.Program{double}}, nil)
	build := func(text string) *Solution {
		s, err := jury.Build(lang.Source{Name: "a.c", Language: lang.Of(".c", nil), Text: text}, Rules{})
		if errors.Is(err, lang.ErrNotInstalled) {
			t.Skip(err)
		}
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	if got := build("?").CompileError; !strings.Contains(got, "a.c:1") {
		t.Errorf("the compile error is %q", got)
	}
	solution := build(`int main() { puts("1\n1"); }`)
	for input, want := range map[string]verdict.Verdict{"1\n": verdict.AC, "2\n": verdict.WA} {
		if got, err := solution.Run(ctx, jury.CaseFor(input)); err != nil || got.Verdict != want {
			t.Errorf("%q: got %+v, %v", input, got, err)
		}
	}
}
