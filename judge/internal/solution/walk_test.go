package solution

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"bojlocal/judge/internal/cases"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/ruling"
)

func TestWhereAWalkEnds(t *testing.T) {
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
		"or after every stage":     {orders{"sample": "wrong"}, Plan{EveryStage: true}, "WA 102 of 102"},
		"quickly, at the shortest": {orders{"3": "wrong", "12": "ok"}, Plan{IsQuick: true}, "WA 11 of 21"},
		"but not at a doubt":       {orders{"3": "wrong\n\n"}, Plan{IsQuick: true}, "WA? 102 of 102"},
		"at a TLE":                 {orders{"3": "spin"}, Plan{}, "TLE 4 of 101"},
		"at an MLE":                {orders{"3": "swell"}, Plan{}, "MLE 4 of 101"},
		"unless all are wanted":    {orders{"3": "swell"}, Plan{All: true}, "MLE 101 of 101"},
		"not at a doubt":           {orders{"3": "wrong\n\n"}, Plan{}, "WA? 102 of 102"},
		"nor at a limit in doubt":  {orders{"3": "swell\n\n"}, Plan{}, "MLE? 102 of 102"},
		"a firm failure wins":      {orders{"3": "wrong\n\n", "last": "crash"}, Plan{}, "RE 102 of 102"},
		"one case skipped":         {orders{"1": "wrong"}, Plan{Skip: []string{"gen-1"}}, "AC 101 of 101"},
		"a series skipped":         {orders{"1": "wrong"}, Plan{Skip: []string{"gen", "samp"}}, "AC 2 of 2"},
		"all skipped":              {nil, Plan{Skip: []string{"gen", "sample", "last"}}, "error"},
	} {
		t.Run(name, func(t *testing.T) {
			if strings.Contains(c.want, "LE") {
				needLimits(t)
			}
			s := actor(t, acted(c.orders))
			if strings.HasPrefix(c.want, "TLE") {
				s.Limits.Time = 300 * time.Millisecond
			}
			sum, err := Judge(context.Background(), s, cases.New(s.Jury), c.plan)
			got := string(sum.Ruling().Verdict)
			if sum.Ruling().Result == ruling.Unsure {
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
	w.slowSeeds = 0
	err := w.through(context.Background(), problem.FixedOrigins...)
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
	small := problem.Case{From: problem.Provenance{Origin: problem.FirstSeeds}}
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

func TestAfterAnUnsureLimitOnlyCasesThatCouldBeSureAreRun(t *testing.T) {
	needLimits(t)
	p := acted(nil)
	p.Validator = saying(problem.Validator, "validator", "")
	bounded := stored("largest-1", "swell\n")
	bounded.From = problem.Provenance{Origin: problem.Grown, Owner: problem.Judge}
	bounded.AnswerKeptLimits = true
	open := bounded
	open.Name = "largest-2"
	open.From.OpenEnded = true
	laterOpen := open
	laterOpen.Name = "largest-3"
	s := actor(t, p)
	w := newWalk(s, cases.New(s.Jury), Plan{})
	err := w.grade(context.Background(), []problem.Case{open, laterOpen, bounded})
	if err != nil || w.Ran != 2 || w.Ruling().Result != ruling.Failed {
		t.Errorf("%d ran: %+v, %v", w.Ran, w.Ruling(), err)
	}
}

func TestAnInputThatLeftADoubtRunsAgainFromASureSource(t *testing.T) {
	s := actor(t, acted(nil))
	w := newWalk(s, cases.New(s.Jury), Plan{})
	corner := stored("smallest-1", "wrong\n")
	corner.From = problem.Provenance{Origin: problem.Corner, Owner: problem.Judge, AnsweredBy: "first"}
	seed := corner
	seed.From.Origin = problem.LaterSeeds
	seed.From.Owner = problem.Collection
	for _, c := range []problem.Case{corner, seed, seed} {
		if err := w.grade(context.Background(), []problem.Case{c}); err != nil {
			t.Fatal(err)
		}
	}
	if w.Ran != 2 || w.Ruling().Result != ruling.Failed {
		t.Errorf("%d ran: %+v", w.Ran, w.Ruling())
	}
}
