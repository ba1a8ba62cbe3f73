package harness

import (
	"context"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"bojlocal/judge/internal/harness/runner"
)

func TestMain(m *testing.M) {
	if runner.IsSupervisor() {
		runner.Supervise()
		return
	}
	m.Run()
}

func TestImportsPointOneWay(t *testing.T) {
	const ours = "bojlocal/judge/internal/"
	for name, allowed := range map[string]string{
		"harness":       "runner text verdict",
		"cases/reshape": "",
		"report":        "harness note problem result runner text verdict",
		"cases":         "cache harness jury lang note problem reshape runner system text verdict",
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
		Steps: []runner.Command{{Argv: []string{"go", "vet", "a.go"}}, {Argv: []string{"go", "version"}}},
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
