package solution

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"bojlocal/judge/internal/cases"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution/result"
)

func TestWhereJudgingEnds(t *testing.T) {
	type orders = map[string]string
	for name, c := range map[string]struct {
		orders
		plan Plan
		want string
	}{
		"all 100 seeds":            {nil, Plan{}, "AC 102 of 102"},
		"the last checked seed":    {orders{"99": "wrong"}, Plan{}, "WA 101 of 101"},
		"not at the one after":     {orders{"100": "wrong"}, Plan{}, "WA? 102 of 102"},
		"with the failing stage":   {orders{"sample": "wrong"}, Plan{}, "WA 1 of 1"},
		"or after every stage":     {orders{"sample": "wrong"}, Plan{Stop: AtBrokenLimit}, "WA 102 of 102"},
		"quickly, at the shortest": {orders{"3": "wrong", "12": "ok"}, Plan{Stop: AtFailure}, "WA 11 of 21"},
		"but not at a doubt":       {orders{"3": "wrong\n\n"}, Plan{Stop: AtFailure}, "WA? 102 of 102"},
		"at a TLE":                 {orders{"3": "spin"}, Plan{}, "TLE 4 of 101"},
		"at an MLE":                {orders{"3": "swell"}, Plan{}, "MLE 4 of 101"},
		"unless all are wanted":    {orders{"3": "swell"}, Plan{Stop: Never}, "MLE 102 of 102"},
		"not at a doubt":           {orders{"3": "wrong\n\n"}, Plan{}, "WA? 102 of 102"},
		"nor at a limit in doubt":  {orders{"3": "swell\n\n"}, Plan{}, "MLE? 102 of 102"},
		"a firm failure wins":      {orders{"3": "wrong\n\n", "last": "crash"}, Plan{}, "RE 102 of 102"},
		"one case skipped":         {orders{"1": "wrong"}, Plan{Skip: []string{"gen-1"}}, "AC 101 of 101"},
		"a series skipped":         {orders{"1": "wrong"}, Plan{Skip: []string{"gen", "samp"}}, "AC 2 of 2"},
		"all skipped":              {nil, Plan{Skip: []string{"gen", "sample", "last"}}, "error"},
	} {
		t.Run(name, func(t *testing.T) {
			s := actor(t, acted(c.orders))
			j := NewJudging(s, cases.New(s.Jury), c.plan)
			err := j.Run(context.Background())
			got := fmt.Sprint(describe(j.Ruling()), " ", j.Ran, " of ", j.Total())
			if err != nil {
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
	j := NewJudging(s, cases.New(s.Jury), Plan{})
	j.slowSeeds = 0
	err := j.Run(context.Background())
	if err != nil || j.Ran != 22 || !strings.Contains(j.SuiteNotes.String(), "were slow") {
		t.Errorf("%d ran: %v, %q", j.Ran, err, j.SuiteNotes)
	}
}

func TestStressFindsWhatJudgingDoesAndMore(t *testing.T) {
	for seed, want := range map[string]string{"77": "wrong 77\n", "5003": "wrong 5003\n", "9000": ""} {
		s := actor(t, acted(map[string]string{seed: "wrong"}))
		found, err := Stress(context.Background(), s, StressPlan{Seed: 5000, MaxInputs: 110})
		got := found.Decisive().Case.Input.Text
		if err != nil || got != want || found.Ran != 110 || (found.Ruling().Verdict == verdict.AC) != (want == "") {
			t.Errorf("seed %s: got %s on %q after %d, %v", seed, found.Ruling().Verdict, got, found.Ran, err)
		}
	}
}

func TestStressThatIsInterruptedAtOnceClaimsNothing(t *testing.T) {
	ctx, interrupt := context.WithCancel(context.Background())
	interrupt()
	if found, _ := Stress(ctx, actor(t, acted(nil)), StressPlan{}); found.Ruling().Counts() ||
		!found.Interrupted {
		t.Errorf("got %s", found.Ruling().Verdict)
	}
}

func TestHowManyCasesRunSideBySide(t *testing.T) {
	if runtime.NumCPU() < 2 {
		t.Skip("there is only one core")
	}
	sample := stored("", "")
	small := problem.Case{Origin: problem.CollectionSeed}
	large := small
	large.Input.SizeBytes = 1 << 20
	for i, c := range []struct {
		cases                    []problem.Case
		jobs, count, least, most int
	}{
		{[]problem.Case{small, small, large, small}, 0, 2, 3, 4},
		{[]problem.Case{large, large, large, small}, 0, 3, 2, 2},
		{[]problem.Case{sample, sample, small}, 0, 2, 1, 1},
		{[]problem.Case{sample, large}, 5, 2, 5, 5},
	} {
		group, width := nextGroup(c.cases, c.jobs)
		if len(group) != c.count || width < c.least || width > c.most {
			t.Errorf("row %d: %d cases, %d at once", i, len(group), width)
		}
	}
}

func TestAnUnsureTLEHidesNoCrashOnALongerInput(t *testing.T) {
	for _, stop := range []Stop{AfterStage, AtFailure, AtBrokenLimit, Never} {
		p := doubling()
		s := faking(t, p, withMistakes(mistake{"the smallest", spin}, mistake{"the largest", crash}))
		if got := describe(summaryOf(t, s, Plan{Stop: stop}).Ruling()); got != "RE" {
			t.Errorf("stop %d: got %s", stop, got)
		}
	}
}

func TestAnInputThatLeftADoubtRunsAgainFromASureSource(t *testing.T) {
	s := actor(t, acted(nil))
	j := NewJudging(s, cases.New(s.Jury), Plan{})
	corner, _ := s.Jury.Answer(context.Background(), problem.Case{Test: stored("", "wrong\n").Test, Origin: problem.Corner})
	corner.Digest = "the same"
	seed := corner
	seed.Origin = problem.CollectionSeed
	j.runCases(context.Background(), cases.Corners, []problem.Case{corner, corner})
	j.runCases(context.Background(), cases.LastSeeds, []problem.Case{seed})
	j.runCases(context.Background(), cases.Further, []problem.Case{seed})
	if j.Ran != 2 || j.Omitted[result.Repeated] != 2 || j.Ruling().Result != ruling.Failed {
		t.Errorf("%d ran: %+v", j.Ran, j.Ruling())
	}
}
