package solution

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"bojlocal/judge/internal/cases"
	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
	"bojlocal/judge/internal/system"
)

const actVariable = "JUDGE_TEST_ACTS"

// act is the test binary as a solution. It should print "right", and the first word of its input says what it does.
func act() (exitCode int) {
	var order string
	fmt.Scan(&order)
	switch order {
	case "wrong":
		fmt.Println("wrong")
		return 0
	case "crash":
		return 1
	case "spin":
		for began := time.Now(); time.Since(began) < 10*time.Second; {
		}
	case "swell":
		fmt.Println(len(bytes.Repeat([]byte{1}, 200<<20)))
	}
	fmt.Println("right")
	return 0
}

// function makes a collection's program of f.
func function(role problem.Role, name string, f func(string) (string, error)) *problem.JuryProgram {
	return &problem.JuryProgram{Role: role, Name: name, Owner: problem.Collection, Func: f}
}

func saying(role problem.Role, name, output string) *problem.JuryProgram {
	return function(role, name, func(string) (string, error) { return output, nil })
}

func stored(name, input string) (c problem.Case) {
	answer := text.Of("right\n")
	c.Name, c.Input, c.Answer = name, text.Of(input), &answer
	return c
}

// acted returns a problem with a sample, a last input, and a generator that prints the orders for some seeds.
func acted(orders map[string]string) problem.Problem {
	generate := func(seed string) (string, error) { return cmp.Or(orders[seed], "pass") + " " + seed + "\n", nil }
	last := problem.Draft{Generator: saying(problem.Generator, "last", cmp.Or(orders["last"], "pass")+"\n")}
	last.Name = "last"
	return problem.Problem{
		Cases:      []problem.Case{stored("sample", cmp.Or(orders["sample"], "pass")+"\n")},
		Drafts:     []problem.Draft{last},
		Generators: []*problem.JuryProgram{function(problem.Generator, "gen", generate)},
		References: []*problem.JuryProgram{saying(problem.Reference, "first", "right\n")},
		Generates:  true,
	}
}

func actor(t *testing.T, p problem.Problem) *Solution {
	t.Setenv(actVariable, "yes")
	w, err := jury.OpenWorkspace(context.Background(), system.Here(), func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	self, _ := os.Executable()
	s := &Solution{Jury: jury.New(w, p, nil), source: lang.Source{Language: lang.Of(".c")}, program: lang.Ready(self)}
	s.Limits = harness.Limits{Time: 300 * time.Millisecond, MemoryMB: 100}
	return s
}

func needLimits(t *testing.T) {
	if os.Getenv("WINEPREFIX") != "" {
		t.Skip("Wine reports no CPU time or memory")
	}
}

func TestWhereAWalkEnds(t *testing.T) {
	type orders = map[string]string
	for name, c := range map[string]struct {
		orders
		plan Plan
		want string
	}{
		"all 100 seeds":           {nil, Plan{}, "AC 102 of 102"},
		"the last seed":           {orders{"100": "wrong"}, Plan{}, "WA 101 of 101"},
		"with the failing stage":  {orders{"sample": "wrong"}, Plan{}, "WA 1 of 1"},
		"or after every stage":    {orders{"sample": "wrong"}, Plan{EveryStage: true}, "WA 102 of 102"},
		"at a TLE":                {orders{"3": "spin"}, Plan{}, "TLE 4 of 101"},
		"at an MLE":               {orders{"3": "swell"}, Plan{}, "MLE 4 of 101"},
		"unless all are wanted":   {orders{"3": "swell"}, Plan{All: true}, "MLE 101 of 101"},
		"not at a doubt":          {orders{"3": "wrong\n\n"}, Plan{}, "WA? 102 of 102"},
		"nor at a limit in doubt": {orders{"3": "swell\n\n"}, Plan{}, "MLE? 102 of 102"},
		"a firm failure wins":     {orders{"3": "wrong\n\n", "last": "crash"}, Plan{}, "RE 102 of 102"},
		"one case skipped":        {orders{"1": "wrong"}, Plan{Skip: []string{"gen-1"}}, "AC 101 of 101"},
		"a series skipped":        {orders{"1": "wrong"}, Plan{Skip: []string{"gen", "samp"}}, "AC 2 of 2"},
		"all skipped":             {nil, Plan{Skip: []string{"gen", "sample", "last"}}, "error"},
	} {
		t.Run(name, func(t *testing.T) {
			if strings.Contains(c.want, "LE") {
				needLimits(t)
			}
			s := actor(t, acted(c.orders))
			sum, err := Judge(context.Background(), s, cases.New(s.Jury), c.plan, func(*result.Summary, result.Outcome) {})
			got := string(sum.Verdict)
			if sum.IsInDoubt() {
				got += "?"
			}
			if got = fmt.Sprint(got, " ", sum.Ran, " of ", sum.Total); err != nil {
				got = "error"
			}
			if got != c.want {
				t.Errorf("got %s, want %s: %v", got, c.want, err)
			}
		})
	}
}

func TestSlowFirstSeedsLeaveTheLaterOnesAndSaySo(t *testing.T) {
	s := actor(t, acted(nil))
	w := newWalk(s, cases.New(s.Jury), Plan{})
	w.seedsCPU, w.each = 0, func(result.Outcome) bool { return true }
	err := w.through(context.Background(), cases.Parts...)
	if err != nil || w.Ran != 22 || !strings.Contains(fmt.Sprint(w.SuiteNotes.Untested()), "seeds 21 to 100") {
		t.Errorf("%d ran: %v, %q", w.Ran, err, w.SuiteNotes)
	}
}

func TestStressFindsWhatJudgingDoesAndMore(t *testing.T) {
	for seed, want := range map[string]string{"77": "wrong 77\n", "5003": "wrong 5003\n", "9000": ""} {
		s := actor(t, acted(map[string]string{seed: "wrong"}))
		found, err := Stress(context.Background(), s, StressPlan{Seed: 5000, MaxInputs: 110})
		got := ""
		if found.Failure != nil {
			got = found.Failure.Case.Input.Text
		}
		if err != nil || got != want || found.Ran != 110 || (found.Verdict == verdict.AC) != (want == "") {
			t.Errorf("seed %s: got %s on %q after %d, %v", seed, found.Verdict, got, found.Ran, err)
		}
	}
}

func TestStressThatIsInterruptedAtOnceClaimsNothing(t *testing.T) {
	ctx, interrupt := context.WithCancel(context.Background())
	interrupt()
	if found, _ := Stress(ctx, actor(t, acted(nil)), StressPlan{}); found.Verdict != verdict.Unchecked ||
		!found.Interrupted {
		t.Errorf("got %s", found.Verdict)
	}
}

func TestOnlySmallGeneratedCasesRunSideBySide(t *testing.T) {
	small, large, sample := problem.Case{
		Stage: problem.GeneratedStage,
	}, problem.Case{
		Stage: problem.GeneratedStage,
	}, stored(
		"",
		"",
	)
	large.Input.SizeBytes = 1 << 20
	for i, c := range []struct {
		cases      []problem.Case
		jobs, want int
	}{
		{[]problem.Case{small, small, large, small}, 0, 2},
		{[]problem.Case{large, small}, 0, 1},
		{[]problem.Case{sample, sample}, 0, 1},
		{[]problem.Case{sample, large}, 2, 2},
	} {
		if group, width := nextGroup(c.cases, c.jobs); len(group) != c.want || width < 2 {
			t.Errorf("row %d: %d cases, %d at once", i, len(group), width)
		}
	}
}

func TestAFileInAnotherEncodingStillShowsABrokenLimit(t *testing.T) {
	needLimits(t)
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

func TestShrinkingKeepsWhatAFailureRestsOn(t *testing.T) {
	const start = "wrong 500 700\n"
	crashesWithout7 := function(problem.Reference, "second", func(input string) (string, error) {
		if !strings.Contains(input, "7") {
			return "", errors.New("crash")
		}
		return "right\n", nil
	})
	for name, c := range map[string]struct {
		second      *problem.JuryProgram
		doubt, keep string
	}{"firm": {}, "in doubt": {doubt: "why"}, "a second reference must agree": {second: crashesWithout7, keep: "7"}} {
		p := acted(nil)
		p.Validator = saying(problem.Validator, "validator", "")
		if c.second != nil {
			p.References = append(p.References, c.second)
		}
		o := result.Outcome{Case: stored("gen-1", start), Doubt: c.doubt}
		o.Verdict = verdict.WA
		o, err := (&Shrinker{actor(t, p), time.Minute}).Shrink(context.Background(), o)
		got := o.Case.Input.Text
		if err != nil || len(got) >= len(start) || !strings.Contains(got, c.keep) || o.Doubt != c.doubt ||
			o.Case.Name != "gen-1" {
			t.Errorf("%s: got %q from %s, doubt %q, %v", name, got, o.Case.Name, o.Doubt, err)
		}
	}
}

func TestShrinkingKeepsTheVerdictAndAddsNoEmptyLine(t *testing.T) {
	p := acted(nil)
	// An input that does not begin with "crash" is a WA, as the answer is not "right".
	p.References = []*problem.JuryProgram{saying(problem.Reference, "first", "other\n")}
	p.Validator = function(problem.Validator, "validator", func(input string) (string, error) {
		if strings.Count(input, "\n") != 2 {
			return "", errors.New("give two lines")
		}
		return "", nil
	})
	o := result.Outcome{Case: stored("gen-1", "crash\n10 20 30\n")}
	o.Verdict = verdict.RE
	o, err := (&Shrinker{actor(t, p), time.Minute}).Shrink(context.Background(), o)
	if got := o.Case.Input.Text; err != nil || got != "crash\n0\n" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestLimitsInDoubtEndTheGrownInputsButNotTheWalk(t *testing.T) {
	needLimits(t)
	p := acted(nil)
	p.Validator = saying(problem.Validator, "validator", "")
	grown := stored("largest-1", "swell\n")
	grown.From = problem.Provenance{Origin: problem.Grown, Owner: problem.Judge}
	s := actor(t, p)
	w := newWalk(s, cases.New(s.Jury), Plan{})
	w.each = func(result.Outcome) bool { return true }
	if err := w.grade(context.Background(), []problem.Case{grown, grown}); err != nil || w.Ran != 1 || w.stopped {
		t.Errorf("%d ran, %v", w.Ran, err)
	}
}
