package solution

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"bojlocal/judge/internal/cases"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
)

// The tests in this file are of the vote, on the doubling problem.

func describe(r ruling.Ruling) string {
	if r.Result == ruling.Unsure {
		return string(r.Verdict) + "?"
	}
	return string(r.Verdict)
}

func TestWhatTheReferencesMakeOfASolution(t *testing.T) {
	right := withMistakes()
	wrongOnLarge := withMistakes(mistake{"the largest", "-1"})
	otherOnLarge := withMistakes(mistake{"the largest", "-2"})
	crashOnLarge := withMistakes(mistake{"the largest", crash})
	wrongOnSeed := withMistakes(mistake{"one first seed", "-1"})
	wrongOnLaterSeed := withMistakes(mistake{"one later seed", "-1"})
	crashOnSeed := withMistakes(mistake{"one first seed", crash})
	type fakes = []fake
	for name, c := range map[string]struct {
		collected, borrowed fakes
		solution            fake
		want                string
		cleared             bool
	}{
		"a third reference shares the mistake":    {fakes{right, right, wrongOnLarge}, nil, wrongOnLarge, "WA", false},
		"so does the second, on a first seed":     {fakes{right, wrongOnSeed}, nil, wrongOnSeed, "WA", false},
		"so does the second, on a later seed":     {fakes{right, wrongOnLaterSeed}, nil, wrongOnLaterSeed, "WA?", false},
		"so does the second, on a made input":     {fakes{right, wrongOnLarge}, nil, wrongOnLarge, "AC", true},
		"so does a borrowed one":                  {fakes{right}, fakes{wrongOnLarge}, wrongOnLarge, "WA?", false},
		"the first is outvoted":                   {fakes{wrongOnLarge, right, right}, nil, right, "AC", false},
		"a crash where two disagree":              {fakes{right, wrongOnLarge}, nil, crashOnLarge, "RE?", false},
		"nonsense where two disagree":             {fakes{right, wrongOnLarge}, nil, otherOnLarge, "WA?", false},
		"a reference that crashes clears nothing": {fakes{right, crashOnLarge}, nil, wrongOnLarge, "WA?", false},
		"the first crashes, and two answer":       {fakes{crashOnLarge, right, right}, nil, wrongOnLarge, "WA", false},
		"both crash on the collection's seed":     {fakes{crashOnSeed}, nil, crashOnSeed, "RE", false},
		"the first file shares the mistake":       {nil, fakes{wrongOnSeed, right, right}, wrongOnSeed, "WA", false},
		"it does so on made inputs alone":         {nil, fakes{wrongOnLarge, right, right}, wrongOnLarge, "WA", false},
		"a wrong file beside a right one":         {nil, fakes{wrongOnSeed, right}, wrongOnSeed, "WA?", false},
		"the only file is wrong":                  {nil, fakes{wrongOnSeed}, right, "WA?", false},
		"one of three files is wrong":             {nil, fakes{wrongOnLarge, right, right}, right, "AC", false},
	} {
		var references []*problem.JuryProgram
		for i, f := range c.collected {
			references = append(references, f.asReference(fmt.Sprint("collected", i), problem.Collection))
		}
		for i, f := range c.borrowed {
			references = append(references, f.asReference(fmt.Sprint("borrowed", i), problem.Borrowed))
		}
		sum := summaryOf(t, faking(t, doubling(references...), c.solution), Plan{})
		if got := describe(sum.Ruling()); got != c.want || (sum.Cleared != nil) != c.cleared {
			t.Errorf("%s: got %s with %d cleared, want %s", name, got, len(sum.Cleared), c.want)
		}
	}
}

func TestTheFailureThatIsShownIsAgainstTheAnswerThatLeads(t *testing.T) {
	p := doubling(
		withMistakes(mistake{"the largest", "-1"}).asReference("first", problem.Collection),
		withMistakes().asReference("second", problem.Collection),
		withMistakes().asReference("third", problem.Collection),
	)
	o := gradeAnswered(t, faking(t, p, withMistakes(mistake{"the largest", "-2"})), problem.Grown, "500\n")
	if o.Case.AnsweredBy != "second" || o.Case.Answer.Text != "1000\n" || !strings.Contains(o.Run.Reason, "1000") ||
		!strings.Contains(o.Notes.String(), "first was not used") {
		t.Errorf("got %q from %s: %s; %s", o.Case.Answer.Text, o.Case.AnsweredBy, o.Run.Reason, o.Notes)
	}
}

func TestAReferenceThatFailsItsTrialIsNamed(t *testing.T) {
	for where, want := range map[string]string{
		"the second sample": "failed the sample sample-2",
		"one first seed":    "on the case gen-7, the reference faulty gives another answer",
	} {
		faulty := withMistakes(mistake{where, "-1"}).asReference("faulty", problem.Borrowed)
		p := doubling(withMistakes().asReference("first", problem.Collection), faulty)
		o := gradeAnswered(t, faking(t, p, withMistakes(mistake{"the largest", "-1"})), problem.Grown, "500\n")
		if o.Reason != ruling.OneReference || !strings.Contains(o.Notes.String(), want) {
			t.Errorf("%s: got %+v, %q", where, o.Ruling, o.Notes)
		}
	}
}

func TestFurtherReferencesAreAskedOnlyAboutAFailure(t *testing.T) {
	further := fake(func(int) string {
		t.Error("it was asked")
		return crash
	})
	p := doubling(withMistakes().asReference("first", problem.Collection), further.asReference("second", problem.Borrowed))
	if got := resultOf(t, faking(t, p, withMistakes()), Plan{}); got != ruling.Accepted {
		t.Errorf("got %d", got)
	}
}

func TestWhereManyAnswersAreRightTwoOfThemAreNoDispute(t *testing.T) {
	p := doubling(
		withMistakes().asReference("first", problem.Collection),
		withMistakes(mistake{"all but samples", "another right one"}).asReference("second", problem.Collection),
	)
	p.RightAnswers = problem.ManyAnswers
	got := summaryOf(t, faking(t, p, withMistakes(mistake{"the smallest", crash})), Plan{}).Ruling()
	if got.Result != ruling.Failed || got.Verdict != verdict.RE {
		t.Errorf("got %+v", got)
	}
}

func TestASureFailureIsFoundInSpiteOfABatchThatCannotBeMade(t *testing.T) {
	p := acted(map[string]string{"last": crash})
	p.Generators[0] = saying(problem.Generator, "mine", "")
	p.Generators[0].Owner = problem.User
	s := actor(t, p)
	j := NewJudging(s, cases.New(s.Jury), Plan{})
	if err := j.Run(context.Background()); err == nil || describe(j.Ruling()) != "RE" {
		t.Errorf("got %+v, %v", j.Ruling(), err)
	}
}

func TestASampleThatTheCollectionsReferenceDisputes(t *testing.T) {
	right := withMistakes()
	dissenter := withMistakes(mistake{"the second sample", "-1"})
	for name, c := range map[string]struct {
		references []fake
		owner      problem.Owner
		solution   fake
		want       string
	}{
		"it agrees with the reference":  {[]fake{dissenter}, problem.Collection, dissenter, "WA?"},
		"it agrees with the sample":     {[]fake{dissenter}, problem.Collection, right, "AC"},
		"it agrees with neither":        {[]fake{dissenter}, problem.Collection, withMistakes(mistake{"the second sample", "-2"}), "WA"},
		"another passes the sample":     {[]fake{dissenter, right}, problem.Collection, dissenter, "WA"},
		"a borrowed file is no witness": {[]fake{dissenter}, problem.Borrowed, dissenter, "WA"},
	} {
		p := doubling()
		for i, f := range c.references {
			p.References = append(p.References, f.asReference(fmt.Sprint("reference", i), c.owner))
		}
		if got := describe(summaryOf(t, faking(t, p, c.solution), Plan{}).Ruling()); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
