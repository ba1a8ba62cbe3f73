package solution

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution/result"
)

func TestShrinkingKeepsWhatAFailureRestsOn(t *testing.T) {
	const start = "wrong 500 700\n"
	crashesWithout7 := function(problem.Reference, "second", func(input string) (string, error) {
		if !strings.Contains(input, "7") {
			return "", errors.New("crash")
		}
		return "right\n", nil
	})
	for name, c := range map[string]struct {
		result ruling.Result
		reason ruling.Reason
		second *problem.JuryProgram
		keep   string
	}{
		"sure":                          {result: ruling.Failed},
		"unsure":                        {result: ruling.Unsure, reason: ruling.OneReference},
		"a second reference must agree": {result: ruling.Failed, second: crashesWithout7, keep: "7"},
	} {
		p := acted(nil)
		p.Validator = saying(problem.Validator, "validator", "")
		if c.second != nil {
			p.References, p.Cases = append(p.References, c.second), nil
		}
		before := ruling.Ruling{Result: c.result, Verdict: verdict.WA, Reason: c.reason, Against: "first"}
		o := result.Outcome{Case: stored("gen-1", start), Ruling: before}
		o, err := (&shrinker{solution: actor(t, p), timeLeft: time.Minute}).shrink(context.Background(), o)
		got := o.Case.Input.Text
		if err != nil || len(got) >= len(start) || !strings.Contains(got, c.keep) || o.Ruling != before ||
			o.Case.Name != "gen-1" {
			t.Errorf("%s: got %q from %s, %+v, %v", name, got, o.Case.Name, o.Ruling, err)
		}
	}
}

func TestAShrunkInputHasItsOwnEvidence(t *testing.T) {
	p := acted(nil)
	p.Validator = saying(problem.Validator, "validator", "")
	o := result.Outcome{Case: stored("gen-1", "wrong 500 700\n")}
	o.Ruling = ruling.Ruling{Result: ruling.Unsure, Verdict: verdict.WA, Reason: ruling.UndefinedAnswer}
	o, err := (&shrinker{solution: actor(t, p), timeLeft: time.Minute}).shrink(context.Background(), o)
	if err != nil || o.Result != ruling.Unsure || o.Reason != ruling.OneReference {
		t.Errorf("got %+v, %v", o.Ruling, err)
	}
}

func TestShrinkingKeepsTheVerdictAndAddsNoEmptyLine(t *testing.T) {
	p := acted(nil)
	// An input that does not begin with "crash" is a WA, as the answer is not "right".
	p.References = []*problem.JuryProgram{saying(problem.Reference, "first", "other\n")}
	p.Cases = nil
	p.Validator = function(problem.Validator, "validator", func(input string) (string, error) {
		if strings.Count(input, "\n") != 2 {
			return "", errors.New("give two lines")
		}
		return "", nil
	})
	o := result.Outcome{Case: stored("gen-1", "crash\n10 20 30\n")}
	o.Ruling = ruling.Ruling{Result: ruling.Failed, Verdict: verdict.RE}
	o, err := (&shrinker{solution: actor(t, p), timeLeft: time.Minute}).shrink(context.Background(), o)
	if got := o.Case.Input.Text; err != nil || got != "crash\n0\n" {
		t.Errorf("got %q, %v", got, err)
	}
}

// A spender needs as many tenths of a second, or tens of megabytes, as its input says.
type spender verdict.Verdict

func (s spender) Grade(_ context.Context, _ harness.Program, test harness.Test, limits harness.Limits,
	_ harness.Checker) (run harness.Graded, _ error) {
	n := numberIn(test.Input.Text)
	run.Verdict = verdict.AC
	if s == spender(verdict.TLE) && time.Duration(n)*time.Second/10 > limits.Time ||
		s == spender(verdict.MLE) && float64(10*n) > limits.MemoryMB {
		run.Verdict = verdict.Verdict(s)
	}
	return run, nil
}

func TestASmallerInputMustBeWellPastTheLimitThatItBreaks(t *testing.T) {
	for v, want := range map[verdict.Verdict]string{verdict.TLE: "21\n", verdict.MLE: "13\n"} {
		s := faking(t, doubling(fake(doubled).asReference("first", problem.Collection)), doubled)
		s.grader, s.Limits = spender(v), harness.Limits{Time: time.Second, MemoryMB: 100}
		o := gradeAnswered(t, s, problem.CollectionSeed, "400\n")
		o, err := (&shrinker{solution: s, timeLeft: time.Minute}).shrink(context.Background(), o)
		if got := o.Case.Input.Text; err != nil || got != want {
			t.Errorf("%s: got %q, %v", v, got, err)
		}
	}
}
