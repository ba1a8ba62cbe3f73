package suite

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"testing"
	"time"

	"bojlocal/judge/internal/grade"
	"bojlocal/judge/internal/problem"
)

// notesOnGrowing grows a number from 1 to 500, with a validator that takes its time.
func notesOnGrowing(t *testing.T, delay, allowed time.Duration) string {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	w, err := grade.Open(context.Background(), func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	validate := func(input string) (string, error) {
		time.Sleep(delay)
		if n, _ := strconv.Atoi(strings.TrimSpace(input)); n < 1 || n > 500 {
			return "", errors.New("out of range")
		}
		return "", nil
	}
	s := New(w.Jury(problem.Problem{
		Validator:  &problem.Program{Func: validate},
		References: []*problem.Program{{Func: func(input string) (string, error) { return input, nil }}},
	}, nil))
	s.Cases, s.growTime = []problem.Case{{Input: problem.Text("7\n")}}, allowed
	if err := s.AddLargest(context.Background()); err != nil {
		t.Fatal(err)
	}
	return strings.Join(s.Notes, "\n")
}

func TestGrowingThatRunsOutOfTimeSaysSo(t *testing.T) {
	if got := notesOnGrowing(t, 0, time.Hour); got != "" {
		t.Errorf("with time to spare, got %q", got)
	}
	got := notesOnGrowing(t, 50*time.Millisecond, 10*time.Millisecond)
	if !strings.Contains(got, "some kinds are missing") || !strings.Contains(got, "no large input was tried") {
		t.Errorf("got %q", got)
	}
}
