package solution

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"bojlocal/judge/internal/cases"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

func doubled(n int) string { return fmt.Sprint(2 * n) }

func wrongOn(inputs ...int) fake {
	return func(n int) string {
		if slices.Contains(inputs, n) {
			return "0"
		}
		return doubled(n)
	}
}

// inputsOf lists the inputs of some origin that a right solution meets.
func inputsOf(t *testing.T, p problem.Problem, origin problem.Origin) (inputs []int) {
	for _, o := range allOutcomes(t, faking(t, p, doubled)) {
		if o.Case.Origin == origin {
			inputs = append(inputs, inputOf(o.Case))
		}
	}
	return inputs
}

func TestTheLastSeedsRunOnlyIfTheVariedInputsCannotStandIn(t *testing.T) {
	p := doubling(fake(doubled).asReference("first", problem.Collection))
	p.Generators[0].Owner = problem.Collection
	varied := inputsOf(t, p, problem.Varied)
	lastSeed := 41
	for slices.Contains(varied, seedInput(lastSeed)) {
		lastSeed++
	}
	for _, c := range []struct {
		name     string
		solution fake
		plan     Plan
		want     string
	}{
		{"they are left", wrongOn(seedInput(lastSeed)), Plan{}, "AC"},
		{"they settle a doubt", wrongOn(varied[0], seedInput(lastSeed)), Plan{}, "WA"},
		{"the varied inputs are skipped", wrongOn(seedInput(lastSeed)), Plan{Skip: []string{"varied"}}, "WA"},
		{"one is named", wrongOn(seedInput(lastSeed)), Plan{Case: fmt.Sprint("gen-", lastSeed)}, "WA"},
	} {
		s := faking(t, p, c.solution)
		s.source.Language = lang.Of(".py")
		if got := describe(summaryOf(t, s, c.plan).Ruling()); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
	if got := describe(summaryOf(t, faking(t, p, wrongOn(seedInput(lastSeed))), Plan{}).Ruling()); got != "WA" {
		t.Errorf("a solution in C: got %s", got)
	}
}

func TestStressNeedsNoGeneratorWhereThereIsAValidator(t *testing.T) {
	p := doubling(fake(doubled).asReference("mine", problem.User))
	p.Generators, p.Generates = nil, false
	p.Cases = slices.Clip(p.Cases[:1])
	p.Drafts = []problem.Draft{{Case: stored("", "480\n")}}
	p.Drafts[0].Name, p.Drafts[0].Origin, p.Drafts[0].Answer = "large", problem.UserInput, nil
	var tried []int
	listen := func(_ *result.Summary, o result.Outcome) { tried = append(tried, inputOf(o.Case)) }
	judged := summaryOf(t, faking(t, p, doubled), Plan{}).Ran
	plan := StressPlan{Plan: Plan{OnOutcome: listen}, Seed: 1, MaxInputs: judged + 30}
	if _, err := Stress(context.Background(), faking(t, p, doubled), plan); err != nil || len(tried) != plan.MaxInputs {
		t.Errorf("it tried %d inputs, and judging %d: %v", len(tried), judged, err)
	}
}

// triedByStress lists the inputs of some origin that stress tries after those of judging.
func triedByStress(t *testing.T, p problem.Problem, plan StressPlan, origin problem.Origin) (inputs []int) {
	plan.OnOutcome = func(_ *result.Summary, o result.Outcome) {
		if o.Case.Origin == origin {
			inputs = append(inputs, inputOf(o.Case))
		}
	}
	if _, err := Stress(context.Background(), faking(t, p, doubled), plan); err != nil {
		t.Fatal(err)
	}
	return inputs
}

func TestStressWithOneGeneratorEndsWithTheInputsAtTheBounds(t *testing.T) {
	p := doubling(fake(doubled).asReference("mine", problem.User))
	if got := triedByStress(t, p, StressPlan{SkipFixed: true}, problem.Grown); !slices.Contains(got, 500) {
		t.Errorf("it tried %v", got)
	}
	if got := triedByStress(t, p, StressPlan{SkipFixed: true, MaxInputs: 5}, problem.Grown); got != nil {
		t.Errorf("past its bound, it tried %v", got)
	}
}

func TestStressVariesInItsOwnWayForEverySeed(t *testing.T) {
	p := doubling(fake(doubled).asReference("mine", problem.User))
	asJudging, _ := cases.New(faking(t, p, doubled).Jury).NewVariation(context.Background(), 0)
	first, _ := asJudging.More(context.Background(), cases.New(faking(t, p, doubled).Jury), variedPerSeed)
	got := triedByStress(t, p, StressPlan{SkipFixed: true, MaxInputs: 1 + variedPerSeed}, problem.Varied)
	if len(got) != variedPerSeed || slices.Contains(got, inputOf(first[0])) && slices.Contains(got, inputOf(first[1])) {
		t.Errorf("with the seed 0, it tried %v", got)
	}
}

func TestStressNeedsAReferenceThatWorks(t *testing.T) {
	p := doubling(wrongOn(sampleInputs...).asReference("first", problem.Collection))
	if _, err := Stress(context.Background(), faking(t, p, doubled), StressPlan{}); !strings.Contains(fmt.Sprint(err), "no reference is left") {
		t.Errorf("got %v", err)
	}
}

func TestOneOfTheLastSeedsGoesFirstOnlyWhereItWouldRunAnyway(t *testing.T) {
	p := doubling(fake(doubled).asReference("first", problem.Collection))
	for extension, goesFirst := range map[string]bool{".c": true, ".py": false} {
		s := faking(t, p, wrongOn(seedInput(77)))
		s.source.Language = lang.Of(extension)
		named := NewJudging(s, cases.New(s.Jury), Plan{Case: "gen-77"})
		named.Run(context.Background())
		named.Remember()
		if again := summaryOf(t, s, Plan{Stop: AtFailure}); (again.Ran == 1) != goesFirst {
			t.Errorf("%s: %d ran", extension, again.Ran)
		}
		if last := summaryOf(t, s, Plan{Case: lastCase}); last.Decisive().Case.Name != "gen-77" {
			t.Errorf("-case last is %s", last.Decisive().Case.Name)
		}
	}
}
