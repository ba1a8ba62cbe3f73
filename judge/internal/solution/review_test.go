package solution

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/system"
)

func TestMain(m *testing.M) {
	if runner.IsSupervisor() {
		runner.Supervise()
		return
	}
	if os.Getenv(actVariable) != "" {
		os.Exit(act())
	}
	m.Run()
}

// buildWhereLongIsNarrow builds a solution on this system, as if its long had the 32 bits of Windows.
func buildWhereLongIsNarrow(t *testing.T, p problem.Problem, file, code string) *Solution {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	narrow := system.Here()
	narrow.LongBits = 32
	w, err := jury.OpenWorkspace(context.Background(), narrow, func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	p.Limits = problem.DefaultLimits
	s, err := Build(jury.New(w, p, nil), lang.Source{Name: file, Language: lang.Of(file), Text: code}, Rules{})
	if errors.Is(err, lang.ErrNotInstalled) {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestWhereLongIsNarrowACollectionsIsWidenedAndASolutionsGetsAHint(t *testing.T) {
	const saysItsType = `int main() { long n; puts(_Generic(n, long long: "wide", default: "narrow")); }`
	reference := &problem.JuryProgram{
		Role:  problem.Reference,
		Owner: problem.Collection,
		Name:  filepath.Join(t.TempDir(), "correct.c"),
	}
	os.WriteFile(reference.Name, []byte(saysItsType), 0o666)
	s := buildWhereLongIsNarrow(t, problem.Problem{References: []*problem.JuryProgram{reference}}, "a.c", saysItsType)
	c, err := s.Jury.Answer(context.Background(), reference, problem.Case{})
	if err != nil || c.Answer.Text != "wide\n" {
		t.Fatalf("got %+v, %v", c.Answer, err)
	}
	if o, err := s.Grade(context.Background(), c); err != nil || !strings.Contains(o.Notes.String(), "long has 32 bits") {
		t.Errorf("got %+v, %v", o, err)
	}
}

func TestACrashOfPythonGetsAHintWhereItsStackIsSmall(t *testing.T) {
	var crash harness.Graded
	crash.Verdict, crash.Crashed = verdict.RE, true
	for code, want := range map[string]bool{"": runtime.GOOS != "linux", "threading.stack_size(1 << 27)": false} {
		s := Solution{source: lang.Source{Language: lang.Of(".py"), Text: code}}
		if got := s.hintsFor(crash, ""); (len(got) > 0) != want {
			t.Errorf("%q: got %q", code, got)
		}
	}
}
