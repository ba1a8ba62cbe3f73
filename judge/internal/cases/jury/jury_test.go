package jury

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/system"
	"bojlocal/judge/internal/workspace/workspacetest"
)

func juryOf(t *testing.T, p problem.Problem) *Jury {
	return New(workspacetest.Open(t, system.Here()), p, nil)
}

func TestEmptyAnswersAreAnErrorUnlessACheckerDecides(t *testing.T) {
	for _, c := range []struct {
		answers []string
		checker *problem.JuryProgram
		isError bool
	}{
		{[]string{"", "\n"}, nil, true},
		{[]string{""}, nil, false},
		{[]string{"", "", "1"}, nil, false},
		{[]string{"", ""}, new(problem.JuryProgram), false},
	} {
		var empty EmptyAnswers
		for i, said := range c.answers {
			answer := text.Of(said)
			answered := problem.Case{AnsweredBy: "correct.c"}
			answered.Input, answered.Answer = text.Of(fmt.Sprint(i)), &answer
			empty.Add(answered)
		}
		if err := empty.Err(&Jury{Problem: problem.Problem{Checker: c.checker}}); (err != nil) != c.isError {
			t.Errorf("%q: got %v", c.answers, err)
		}
	}
}

func TestTheSecondReferenceAnswersWhereTheFirstFails(t *testing.T) {
	reference := func(name string, err error) *problem.JuryProgram {
		return &problem.JuryProgram{Role: problem.Reference, Name: name, Owner: problem.Collection,
			Func: func(string) (string, error) { return name, err }}
	}
	j := juryOf(
		t,
		problem.Problem{References: []*problem.JuryProgram{reference("a", errors.New("?")), reference("b", nil)}},
	)
	c, err := j.Answer(context.Background(), problem.Case{Origin: problem.UserInput})
	if err != nil || c.AnsweredBy != "b" || c.Answer.Text != "b" {
		t.Errorf("got %+v, %v", c, err)
	}
}

// inPython returns a jury whose one reference is a script.
func inPython(t *testing.T, code string) *Jury {
	if testing.Short() {
		t.Skip("-short runs no Python")
	}
	reference := &problem.JuryProgram{Role: problem.Reference, Name: filepath.Join(t.TempDir(), "correct.py")}
	os.WriteFile(reference.Name, []byte(code), 0o666)
	j := juryOf(t, problem.Problem{References: []*problem.JuryProgram{reference}})
	if _, err := j.build(reference); AsFailure(err) != nil && AsFailure(err).Cause == ruling.NotInstalled {
		t.Skip(err)
	}
	return j
}

func TestAReferenceHasItsLanguagesAllowanceOnAGrownInput(t *testing.T) {
	j := inPython(t, "sum(range(10**6))\nprint(10**5000)")
	j.Limits = harness.Limits{Time: time.Millisecond, MemoryMB: 64}
	c, err := j.Answer(context.Background(), problem.Case{Origin: problem.Grown})
	if err != nil || c.Answer.SizeBytes != 5002 {
		t.Errorf("got %v", err)
	}
}

func TestAProgramThatHangsOnOneSeedIsNotAskedAboutTheNext(t *testing.T) {
	j := inPython(t, "import time\nif input() == 'hang': time.sleep(20)")
	for _, c := range []struct {
		input, series string
		isOverLimit   bool
	}{{"hang\n", "a", true}, {"go\n", "a", true}, {"go\n", "b", false}, {"go\n", "", false}} {
		r := request{stdin: text.Of(c.input), series: c.series}
		if c.input == "hang\n" {
			r.limits = harness.Limits{Time: time.Millisecond, MemoryMB: 256}
		}
		if got, err := j.call(context.Background(), j.Reference(), r); err != nil ||
			got.Verdict.OverLimit() != c.isOverLimit {
			t.Errorf("%+v: got %s, %v", c, got.Verdict, err)
		}
	}
}

func sample(input, answer string) problem.Case {
	stored := text.Of(answer)
	return problem.Case{Test: harness.Test{Name: "sample-1", Input: text.Of(input), Answer: &stored}}
}

func TestTheKeyChangesWithASampleThatTheReferenceMustPass(t *testing.T) {
	j := inPython(t, "print(1)")
	keys := map[string]bool{"": true}
	for _, c := range []problem.Case{sample("1", "1"), sample("2", "1"), sample("1", "2")} {
		j.Cases = []problem.Case{c}
		if keys[j.Key()] {
			t.Errorf("%s with the answer %s has no key of its own", c.Input.Text, c.Answer.Text)
		}
		keys[j.Key()] = true
	}
}

func TestAReferenceMayGiveAnotherAnswerToASampleOnlyIfManyAreRight(t *testing.T) {
	for _, c := range []struct {
		rightAnswers problem.RightAnswers
		crash        error
		canAnswer    bool
	}{
		{problem.OneAnswer, nil, false},
		{problem.ManyAnswers, nil, true},
		{problem.ManyAnswers, errors.New("crash"), false},
	} {
		reference := &problem.JuryProgram{Role: problem.Reference, Name: "correct", Owner: problem.Collection,
			Func: func(string) (string, error) { return "2", c.crash }}
		p := problem.Problem{Cases: []problem.Case{sample("1", "1")}, References: []*problem.JuryProgram{reference}}
		p.RightAnswers = c.rightAnswers
		if got := juryOf(t, p).CanAnswer(context.Background()); got != c.canAnswer {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestTheNamedReferenceGetsLessTimeOnceItHasBeenTooSlow(t *testing.T) {
	const short, long = 10, 1 << 20
	for _, c := range []struct {
		limit               time.Duration
		tooLong, inputBytes int64
		want                time.Duration
	}{
		{time.Second, 0, short, 2 * time.Second},
		{8 * time.Second, 0, short, 5 * time.Second},
		{8 * time.Second, 0, long, 8 * time.Second},
		{8 * time.Second, 2 * long, long, 2 * time.Second},
		{8 * time.Second, 2 * short, short, 250 * time.Millisecond},
	} {
		p := problem.Problem{References: []*problem.JuryProgram{{Name: "brute"}}, IsReferenceNamed: true}
		p.Limits.Time = c.limit
		j := juryOf(t, p)
		input := func(bytes int64) (c problem.Case) {
			c.Input.SizeBytes = bytes
			return c
		}
		if c.tooLong > 0 {
			j.shortenReach(input(3 * c.tooLong))
			j.shortenReach(input(c.tooLong))
			j.shortenReach(input(2 * c.tooLong))
			if !j.isPastReach(input(c.tooLong)) || j.isPastReach(input(c.tooLong-1)) {
				t.Errorf("%+v: the reach ends at %d bytes", c, j.tooLongBytes())
			}
		}
		if got := j.namedLimits(input(c.inputBytes).Input).Time; got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestOnlyTheFirstFewBorrowedReferencesAnswer(t *testing.T) {
	var p problem.Problem
	for i := range mostBorrowed + 2 {
		p.References = append(p.References, &problem.JuryProgram{
			Role: problem.Reference, Name: fmt.Sprint(i), Owner: problem.Borrowed,
			Func: func(string) (string, error) { return fmt.Sprint(min(i, 1)), nil },
		})
	}
	p.Cases = []problem.Case{sample("", "1")} // the first fails it
	c, err := juryOf(t, p).Answer(context.Background(), problem.Case{})
	if err != nil || len(c.Responses) != mostBorrowed || c.AnsweredBy != "1" {
		t.Errorf("got %+v, %v", c.Responses, err)
	}
}

func TestABruteForceThatIsTooSlowForASampleStillAnswersShorterInputs(t *testing.T) {
	j := inPython(t, "while len(input()) > 3: print('x' * 10**8)\nprint(1)")
	j.IsReferenceNamed = true
	j.Cases = []problem.Case{sample("long\n", "1"), sample("longer\n", "2")}
	j = New(j.Workspace, j.Problem, nil)
	for input, isAnswered := range map[string]bool{"1\n": true, "1234\n": false} {
		c, err := j.Answer(context.Background(), problem.Case{Test: harness.Test{Input: text.Of(input)}})
		if err != nil || (c.Answer != nil) != isAnswered || c.IsPastReach == isAnswered {
			t.Errorf("%q: got %+v, %v", input, c, err)
		}
	}
}

func TestACheckerIsNotAuditedOnAnEmptyAnswer(t *testing.T) {
	acceptsAll := func(string) (string, error) { return "", nil }
	p := problem.Problem{Checker: &problem.JuryProgram{Role: problem.Checker, Owner: problem.Collection, Func: acceptsAll}}
	for answer, isUseless := range map[string]bool{"\n": false, "1\n": true} {
		if got := juryOf(t, p).HasManyAnswers(context.Background(), sample("", answer).Test); got != isUseless {
			t.Errorf("%q: got %v", answer, got)
		}
	}
}

func TestACheckerIsAuditedOnTheFirstStoredCase(t *testing.T) {
	acceptsAll := func(string) (string, error) { return "", nil }
	p := problem.Problem{
		Checker: &problem.JuryProgram{Role: problem.Checker, Owner: problem.Collection, Func: acceptsAll},
		Cases:   []problem.Case{sample("1\n", "1\n")},
	}
	if !juryOf(t, p).HasManyAnswers(context.Background(), sample("", "\n").Test) {
		t.Error("a checker that accepts anything was trusted on a case with an empty answer")
	}
}

func TestTheLimitsOfALanguage(t *testing.T) {
	const second = time.Second
	type own = map[string]harness.Limits
	for _, c := range []struct {
		file string
		problem.Requirements
		want     string
		sureTime time.Duration
	}{
		{"a.py", problem.Requirements{}, "5 s, 160 MB", second},
		{"a.py", problem.Requirements{ExtraTime: problem.Given}, "5 s, 160 MB", 0},
		{"a.py", problem.Requirements{ExtraTime: problem.Withheld}, "1 s, 160 MB", 0},
		{"a.py", problem.Requirements{ExtraMemory: problem.Withheld}, "5 s, 64 MB", second},
		{"a.py", problem.Requirements{Languages: own{"python": {Time: 2 * second}}}, "2 s, 160 MB", 0},
		{"a.py", problem.Requirements{Languages: own{"python": {MemoryMB: 9}, "go": {Time: second}}}, "5 s, 9 MB", second},
		{"a.cpp", problem.Requirements{Languages: own{"cpp": {Time: 3 * second}}}, "3 s, 64 MB", 0},
	} {
		c.Limits = harness.Limits{Time: second, MemoryMB: 64}
		j := &Jury{Problem: problem.Problem{Requirements: c.Requirements}}
		language := lang.Of(c.file, lang.Dialect("C++20"))
		if got, _ := j.LimitsFor(language); got.String() != c.want || j.SureTime(language) != c.sureTime {
			t.Errorf("%+v: got %v, of which %v is sure", c, got, j.SureTime(language))
		}
	}
}
