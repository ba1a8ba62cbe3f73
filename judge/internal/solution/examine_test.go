package solution

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution/result"
	"bojlocal/judge/internal/system"
	"bojlocal/judge/internal/workspace/workspacetest"
)

// buildOn builds a solution on this system, as if that had some traits of another.
func buildOn(t *testing.T, other system.System, p problem.Problem, file, code string) *Solution {
	if testing.Short() {
		t.Skip("-short builds no solution")
	}
	other.LinkOptions = system.Here().LinkOptions
	p.Limits = problem.DefaultLimits
	j := jury.New(workspacetest.Open(t, other), p, nil)
	s, err := Build(j, lang.Source{Name: file, Language: lang.Of(file), Text: code}, Rules{})
	if errors.Is(err, lang.ErrNotInstalled) {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// answeredBy returns a problem whose reference is a collection's program in C.
func answeredBy(t *testing.T, code string) problem.Problem {
	name := filepath.Join(t.TempDir(), "correct.c")
	os.WriteFile(name, []byte(code), 0o666)
	reference := &problem.JuryProgram{Role: problem.Reference, Owner: problem.Collection, Name: name}
	return problem.Problem{References: []*problem.JuryProgram{reference}}
}

func TestWhereLongIsNarrowItIsWidened(t *testing.T) {
	const saysItsType = `int main() { long n; puts(_Generic(n, long long: "wide", default: "narrow")); }`
	narrow := system.Here()
	narrow.LongBits = 32
	o := gradeAnswered(t, buildOn(t, narrow, answeredBy(t, saysItsType), "a.c", saysItsType), problem.CollectionSeed, "")
	if o.Case.Answer.Text != "wide\n" || o.Result != ruling.Accepted {
		t.Errorf("got %+v, on %q", o.Ruling, o.Case.Answer.Text)
	}
}

func TestWhereLongDoubleIsNarrowAWrongAnswerIsUnsure(t *testing.T) {
	const plain, wide = `int main() { puts("1"); }`, `long double x; int main() { puts("2"); }`
	appleSilicon := system.Here()
	appleSilicon.HasNarrowLongDouble = true
	for want, c := range map[ruling.Reason]struct{ reference, solution string }{
		ruling.NarrowType:     {wide, plain},
		ruling.NarrowSolution: {plain, wide},
	} {
		o := gradeAnswered(t, buildOn(t, appleSilicon, answeredBy(t, c.reference), "a.c", c.solution), problem.CollectionSeed, "")
		if o.Result != ruling.Unsure || o.Reason != want {
			t.Errorf("got %+v, want the reason %d", o.Ruling, want)
		}
	}
}

func TestWhereItsStackIsSmallACrashOfPythonIsUnsure(t *testing.T) {
	small := system.Here()
	small.HasSmallScriptStack = true
	s := buildOn(t, small, problem.Problem{}, "a.py", "import os\nos.abort()")
	o, err := s.Grade(context.Background(), stored("1", ""))
	if err != nil || o.Reason != ruling.SmallStack || !strings.Contains(o.Notes.String(), "stack_size(64 << 20)") {
		t.Errorf("got %+v, %q, %v", o.Ruling, o.Notes, err)
	}
}

func TestAFileInAnotherEncodingStillShowsABrokenLimit(t *testing.T) {
	s := actor(t, problem.Problem{})
	if o, err := s.Grade(context.Background(), stored("1", "swell \xb0\xa1\n")); err != nil || o.Verdict != verdict.MLE {
		t.Errorf("got %s, %v", o.Verdict, err)
	}
	if _, err := s.Grade(context.Background(), stored("1", "wrong \xb0\xa1\n")); err == nil {
		t.Error("a WA on such a file counts")
	}
	if o, _ := s.Grade(context.Background(), stored("1", "wrong 1\u00a02\n")); !strings.Contains(
		o.Notes.String(),
		"no-break space",
	) {
		t.Errorf("got %q", o.Notes)
	}
}

func TestTheEvidenceOnACase(t *testing.T) {
	const user, seed = problem.User, problem.CollectionSeed
	type owners struct{ validator, reference, generator problem.Owner }
	theirs := owners{problem.Collection, problem.Collection, problem.Collection}
	draft := func(origin problem.Origin) []problem.Draft {
		d := problem.Draft{Case: stored("", "1\n\n2\n")}
		d.Origin = origin
		return []problem.Draft{d}
	}
	const plain, withEmptyLine = "wrong\n", "wrong\n\n1\n"
	for name, c := range map[string]struct {
		owners
		stored problem.Problem
		origin problem.Origin
		input  string
		want   ruling.Reason
	}{
		"a seed":                    {owners: theirs, origin: seed, input: plain, want: ruling.Plain},
		"a seed past those checked": {owners: theirs, origin: problem.NewSeed, input: plain, want: ruling.OneReference},
		"an empty line":             {owners: theirs, origin: seed, want: ruling.EmptyLine},
		"as a stored case has": {
			owners: theirs, origin: seed, want: ruling.Plain,
			stored: problem.Problem{Cases: []problem.Case{stored("", "1\n\n2\n")}},
		},
		"as a stored input has": {
			owners: theirs, origin: seed, want: ruling.Plain, stored: problem.Problem{Drafts: draft(problem.UserInput)},
		},
		"as only a saved input has": {
			owners: theirs, origin: seed, want: ruling.EmptyLine, stored: problem.Problem{Drafts: draft(problem.SavedInput)},
		},
		"by the user's programs":   {owners: owners{user, user, user}, origin: problem.NewSeed, want: ruling.Plain},
		"but a collection's input": {owners: owners{user, user, user}, origin: seed, want: ruling.EmptyLine},
		"but their validator":      {owners: owners{validator: problem.Collection}, origin: problem.NewSeed, want: ruling.EmptyLine},
		"but a borrowed reference": {owners: owners{reference: problem.Borrowed}, origin: problem.NewSeed, want: ruling.EmptyLine},
		"but their generator":      {owners: owners{generator: problem.Collection}, origin: problem.NewSeed, want: ruling.EmptyLine},
	} {
		p := acted(nil)
		p.Cases, p.Drafts, p.Validator = c.stored.Cases, c.stored.Drafts, saying(problem.Validator, "validator", "")
		p.Validator.Owner, p.References[0].Owner, p.Generators[0].Owner = c.validator, c.reference, c.generator
		s := actor(t, p)
		d := problem.Draft{Case: problem.Case{Origin: c.origin, Generator: "gen"}}
		d.Input = text.Of(cmp.Or(c.input, withEmptyLine))
		made, _ := s.Jury.Finish(context.Background(), d)
		if o, err := s.Grade(context.Background(), made); err != nil || o.Verdict != verdict.WA || o.Reason != c.want {
			t.Errorf("%s: got %+v, %v", name, o.Ruling, err)
		}
	}
}

func TestWithNoReferenceOnlyASizeOfOurOwnChoiceClearsALimit(t *testing.T) {
	p := problem.Problem{Validator: saying(problem.Validator, "validator", "")}
	for hasOpenSize, want := range map[bool]ruling.Result{true: ruling.Cleared, false: ruling.Unsure} {
		c := problem.Case{Origin: problem.Grown, HasOpenSize: hasOpenSize}
		c.Input = text.Of(swell)
		if o, err := actor(t, p).Grade(context.Background(), c); err != nil || o.Result != want {
			t.Errorf("an open size is %v: got %+v, %v", hasOpenSize, o.Ruling, err)
		}
	}
}

func TestAStoredInputThatTheValidatorRefusesFailsAlikeInJudgingAndInARun(t *testing.T) {
	p := acted(map[string]string{"sample": "wrong"})
	p.Validator = function(problem.Validator, "validator", func(string) (string, error) { return "", errors.New("no") })
	s := actor(t, p)
	judged := summaryOf(t, s, Plan{Case: "sample"}).Decisive()
	ran, _, err := Run(context.Background(), s, CaseFor(p, text.Of("wrong\n")))
	for _, o := range []result.Outcome{judged, ran} {
		if err != nil || describe(o.Ruling) != "WA" || !strings.Contains(o.Notes.String(), "is not valid") {
			t.Errorf("got %+v, %q, %v", o.Ruling, o.Notes, err)
		}
	}
}

func TestOnlyARunThatWentWrongIsTriedWithoutItsBlankLines(t *testing.T) {
	readsFirstLine := func(input string) string {
		line, _, _ := strings.Cut(input, "\n")
		return line
	}
	s := scripted(t, problem.Problem{}, readsFirstLine)
	for input, isRerun := range map[string]bool{"right\n\n": false, "\nright\n": true} {
		o, err := s.Grade(context.Background(), stored("1", input))
		if err != nil || o.Result != ruling.Accepted || (o.Notes != nil) != isRerun {
			t.Errorf("%q: got %+v, %q, %v", input, o.Ruling, o.Notes, err)
		}
	}
}

func TestOnlyAGarbageCollectorGetsASecondTryAfterAnMLE(t *testing.T) {
	for extension, want := range map[string]verdict.Verdict{".java": verdict.AC, ".c": verdict.MLE} {
		next := swell
		s := scripted(t, problem.Problem{}, func(string) (output string) {
			output, next = next, "right"
			return output
		})
		s.source.Language = lang.Of(extension)
		s.idleRuns = new(cache.Memo[harness.Limits, harness.Graded])
		if o, err := s.Grade(context.Background(), stored("1", "")); err != nil || o.Verdict != want {
			t.Errorf("%s: got %+v, %v", extension, o.Ruling, err)
		}
	}
}

func TestAnAnswerInAnotherEncodingIsNamed(t *testing.T) {
	c := stored("1", "wrong\n")
	*c.Answer = text.Of("\xb0\xa1\n")
	if _, err := actor(t, problem.Problem{}).Grade(context.Background(), c); !strings.Contains(fmt.Sprint(err), "not UTF-8") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyADebugBuildHasWarnings(t *testing.T) {
	s := buildOn(t, system.Here(), problem.Problem{}, "a.c", "int main() { int unused; }")
	debug, err := s.buildForDebugging()
	if err != nil || s.Warnings != "" || !strings.Contains(debug.Warnings, "unused") {
		t.Errorf("got %q and %q, %v", s.Warnings, debug.Warnings, err)
	}
}
