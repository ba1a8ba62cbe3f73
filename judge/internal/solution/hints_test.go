package solution

import (
	"strings"
	"testing"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/lang"
)

func TestARecursionErrorGetsTheHintThatFits(t *testing.T) {
	for code, want := range map[string]string{
		"":                             "stops at 1000",
		"sys.setrecursionlimit(10**4)": "deeper than the limit that it sets",
		"sys.setrecursionlimit(10**6)\n@lru_cache(None)": "functools.cache",
	} {
		s := Solution{source: lang.Source{Language: lang.Of(".py"), Text: code}}
		got := s.hintsFor(harness.Graded{}, "RecursionError: too deep")
		if len(got) != 1 || !strings.Contains(got[0].Text, want) {
			t.Errorf("%q: got %q", code, got)
		}
	}
}

func TestWhichHintsAFailureGets(t *testing.T) {
	endsEarly := harness.Graded{Finding: verdict.Finding{Verdict: verdict.WA, Slip: verdict.EndsEarly}}
	failing := func(v verdict.Verdict) harness.Graded { return harness.Graded{Finding: verdict.Finding{Verdict: v}} }
	exits1 := failing(verdict.RE)
	exits1.ExitCode = 1
	for _, c := range []struct {
		extension, code string
		run             harness.Graded
		message, want   string
	}{
		{".java", "new BufferedWriter(out);", endsEarly, "", "flushed"},
		{".java", "new BufferedWriter(out);\n// out.flush();", endsEarly, "", "flushed"},
		{".java", "new BufferedWriter(out).flush();", endsEarly, "", ""},
		{".java", "new BufferedWriter(out);", failing(verdict.WA), "", ""},
		{".c", "", exits1, "", "only exit code 0"},
		{".c", `freopen("a.txt", "r", stdin);`, failing(verdict.WA), "", "take that out"},
		{".c", `freopen("a.txt", "r", stdin);`, failing(verdict.MLE), "", ""},
		{".c", "#ifndef ONLINE_JUDGE\nfreopen(", failing(verdict.WA), "", ""},
		{".py", "freopen(", failing(verdict.WA), "", ""},
		{".c", "using namespace std;", failing(verdict.CE), "", "looks like C++"},
		{".cpp", "using namespace std;", failing(verdict.CE), "", ""},
	} {
		s := Solution{source: lang.Source{Language: lang.Of(c.extension), Text: c.code}}
		got := s.hintsFor(c.run, c.message).String()
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%q, with %s: got %q", c.code, c.run.Verdict, got)
		}
	}
}
