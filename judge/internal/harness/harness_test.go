package harness

import (
	"context"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/harness/verdict"
)

func TestImportsPointOneWay(t *testing.T) {
	const ours = "bojlocal/judge/internal/"
	for name, allowed := range map[string]string{
		"harness":       "runner text verdict",
		"cases/reshape": "",
		"report":        "harness note page problem result ruling runner text verdict",
		"cases":         "cache harness jury lang note problem reshape ruling runner system text verdict workspace",
		"ruling":        "harness note problem runner text verdict",
	} {
		listed, err := exec.Command("go", "list", "-f", `{{join .Deps "\n"}}`, ours+name).Output()
		if err != nil {
			t.Fatal(err)
		}
		for _, other := range strings.Fields(string(listed)) {
			if strings.HasPrefix(other, ours) && !slices.Contains(strings.Fields(allowed), path.Base(other)) {
				t.Errorf("%s depends on %s", name, other)
			}
		}
	}
}

func TestACompileErrorIsAResultAndEndsTheBuild(t *testing.T) {
	h := New(t.TempDir())
	defer h.Close()
	p, err := h.Compile(context.Background(), Recipe{
		Files: map[string]string{"a.go": "?"},
		Steps: []runner.Command{{Argv: []string{"go", "build", "a.go"}}, {Argv: []string{"go", "version"}}},
	})
	if err != nil || p.Compiled || !strings.Contains(p.Said, "a.go:1") {
		t.Errorf("got %+v, %v", p, err)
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

func TestOnlyARuntimeThatGivesUpIsOutOfMemory(t *testing.T) {
	p := Program{FullHeap: "heap is full"}
	for _, c := range []struct {
		exitCode int
		stderr   string
		want     verdict.Verdict
	}{
		{3, "heap is full", verdict.MLE},
		{1, "heap is full", verdict.RE}, // the program has printed that itself
		{0, "heap is full", verdict.Unchecked},
		{3, "something else", verdict.RE},
	} {
		if got := p.outcomeOf(runner.Result{ExitCode: c.exitCode, Stderr: c.stderr}, runner.Quota{}); got.Verdict != c.want {
			t.Errorf("%+v: got %s", c, got.Verdict)
		}
	}
}

func TestARunThatGoesOnPastItsTimeKeepsAnyOtherLimitThatItBreaks(t *testing.T) {
	allowed := runner.Quota{CPU: time.Second}
	for exceeded, want := range map[runner.Limit]verdict.Verdict{
		0: verdict.TLE, runner.CPU: verdict.TLE, runner.Memory: verdict.MLE, runner.Output: verdict.OLE,
	} {
		o := Program{}.outcomeOf(runner.Result{Usage: runner.Usage{CPU: 2 * time.Second}, Exceeded: exceeded}, allowed)
		if got := o.heldTo(allowed).Verdict; got != want {
			t.Errorf("limit %d: got %s", exceeded, got)
		}
	}
}
