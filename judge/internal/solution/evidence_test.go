package solution

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

func TestWhatIsFirmAndWhatIsInDoubt(t *testing.T) {
	theirs, own := &problem.JuryProgram{Owner: problem.Collection}, &problem.JuryProgram{Owner: problem.User}
	with := func(validator, reference *problem.JuryProgram, sample string) problem.Problem {
		return problem.Problem{Validator: validator, References: []*problem.JuryProgram{reference},
			Cases: []problem.Case{stored("sample", sample)}}
	}
	collected := with(theirs, theirs, "1\n")
	grown := problem.Provenance{Origin: problem.Grown, Owner: problem.Judge}
	seeded := problem.Provenance{Origin: problem.Generated, Owner: problem.Collection}
	narrow := seeded
	narrow.NarrowLongs = "correct.cpp"
	for name, c := range map[string]struct {
		problem          problem.Problem
		from             problem.Provenance
		input            string
		verdict          verdict.Verdict
		seconded, isFirm bool
	}{
		"stored":                         {collected, problem.Provenance{}, "\n1\n", verdict.WA, false, true},
		"a seed":                         {collected, seeded, "1\n", verdict.TLE, false, true},
		"grown, one reference":           {collected, grown, "1\n", verdict.WA, false, false},
		"grown, two agree on a WA":       {collected, grown, "1\n", verdict.WA, true, true},
		"grown, two agree on a PE":       {collected, grown, "1\n", verdict.PE, true, true},
		"grown, a crash":                 {collected, grown, "1\n", verdict.RE, true, false},
		"grown, a limit":                 {collected, grown, "1\n", verdict.TLE, true, false},
		"an empty first line":            {collected, seeded, "\n1\n", verdict.WA, true, false},
		"an empty inner line":            {collected, seeded, "1\n\n1\n", verdict.RE, false, false},
		"as a stored case has":           {with(theirs, theirs, "1\n\n2\n"), seeded, "\n1\n", verdict.WA, false, true},
		"a reference with a narrow long": {collected, narrow, "1\n", verdict.WA, false, false},
		"the user's own programs":        {with(own, own, "1\n"), grown, "\n1\n", verdict.WA, false, true},
		"only the reference is own":      {with(theirs, own, "1\n"), grown, "1\n", verdict.WA, false, false},
		"only the validator is own":      {with(own, theirs, "1\n"), grown, "1\n", verdict.WA, false, false},
	} {
		o := result.Outcome{Case: stored("largest-12", c.input), IsSeconded: c.seconded}
		o.Verdict, o.Case.From = c.verdict, c.from
		if got := doubt(c.problem, o); (got == "") != c.isFirm || got != "" && !strings.HasSuffix(got, "-skip largest") {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestASecondOpinion(t *testing.T) {
	crashes := function(problem.Reference, "second", func(string) (string, error) { return "", errors.New("crash") })
	for name, c := range map[string]struct {
		second *problem.JuryProgram
		origin problem.Origin
		want   string
	}{
		"agrees":              {saying(problem.Reference, "second", "right\n"), problem.Grown, "WA true"},
		"differs":             {saying(problem.Reference, "second", "other\n"), problem.Generated, "set aside"},
		"crashes on ours":     {crashes, problem.Grown, "set aside"},
		"crashes on its seed": {crashes, problem.Generated, "WA false"},
	} {
		p := acted(nil)
		p.Validator, p.References = saying(problem.Validator, "validator", ""), append(p.References, c.second)
		failing := stored("1", "wrong\n")
		failing.From = problem.Provenance{Origin: c.origin, Owner: problem.Collection, AnsweredBy: "first"}
		o, err := actor(t, p).Grade(context.Background(), failing)
		if got := fmt.Sprint(o.Verdict, " ", o.IsSeconded); err != nil || !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}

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

func TestAReferenceThatOverflowsLeavesAFailureInDoubt(t *testing.T) {
	for _, c := range []struct {
		want, got, answeredBy string
		isFirm                bool
	}{
		{"-1323752223", "2971215073", "first", false},
		{"2971215073", "-1323752223", "first", true}, // here it is the solution that overflows
		{"-1323752223", "2971215074", "first", true},
		{"-1323752223", "2971215073", "", true},
	} {
		var o result.Outcome
		o.Finding, _ = verdict.Compare(strings.NewReader(c.want), strings.NewReader(c.got), 0)
		o.Case.From = problem.Provenance{Owner: problem.Collection, AnsweredBy: c.answeredBy}
		if got := doubt(acted(nil), o); (got == "") != c.isFirm {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
