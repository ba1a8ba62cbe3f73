package solution

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"

	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
)

// The tests in this file hold the judge to its three laws, on seeded random problems.

// A mistake makes a program misbehave on some inputs of the doubling problem.
type mistake struct {
	where     string // a key of inputSets
	behaviour string // what the program prints there, or one of the orders that a fake obeys
}

var inputSets = map[string]func(n int) bool{
	"the smallest":      func(n int) bool { return n <= 2 },
	"the largest":       func(n int) bool { return n >= 400 },
	"near the largest":  func(n int) bool { return n == 499 },
	"one first seed":    func(n int) bool { return n == seedInput(7) },
	"one later seed":    func(n int) bool { return n == seedInput(35) },
	"odd numbers":       func(n int) bool { return n%2 == 1 },
	"all but samples":   func(n int) bool { return !slices.Contains(sampleInputs, n) },
	"the second sample": func(n int) bool { return n == sampleInputs[1] },
}

func randomMistake(random *rand.Rand, behaviours ...string) mistake {
	var places []string
	for where := range inputSets {
		places = append(places, where)
	}
	slices.Sort(places)
	return mistake{places[random.Intn(len(places))], behaviours[random.Intn(len(behaviours))]}
}

// withMistakes returns a solution to the doubling problem. The first mistake that applies wins.
func withMistakes(mistakes ...mistake) fake {
	return func(n int) string {
		for _, m := range mistakes {
			if inputSets[m.where](n) {
				return m.behaviour
			}
		}
		return fmt.Sprint(2 * n)
	}
}

// A lawsProblem is a doubling problem, a solution to it, and a faulty reference that may be added.
type lawsProblem struct {
	Seed                int64
	Collected, Borrowed int // how many right references there are of each kind
	Mistakes            []mistake
	Faulty              mistake
	FaultyOwner         problem.Owner
	FaultyPlace         int // among the references
}

func eachLawsProblem(t *testing.T, count int64, check func(*testing.T, lawsProblem)) {
	if testing.Short() {
		count /= 5
	}
	for seed := range count {
		random := rand.New(rand.NewSource(seed))
		p := lawsProblem{Seed: seed, Collected: random.Intn(3), Borrowed: random.Intn(3)}
		if p.Collected+p.Borrowed == 0 {
			p.Borrowed = 1
		}
		for range random.Intn(3) {
			p.Mistakes = append(p.Mistakes, randomMistake(random, "-1", "-2", crash, spin))
		}
		p.Faulty = randomMistake(random, "-1", "-3", crash)
		if len(p.Mistakes) > 0 && p.Mistakes[0].behaviour != spin && random.Intn(2) == 0 {
			p.Faulty = p.Mistakes[0]
		}
		p.FaultyOwner, p.FaultyPlace = problem.Borrowed, p.Collected+random.Intn(p.Borrowed+1)
		if p.Collected > 0 && random.Intn(2) == 0 {
			p.FaultyOwner, p.FaultyPlace = problem.Collection, 1+random.Intn(p.Collected)
		}
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { check(t, p) })
	}
}

func (p lawsProblem) withRightReferences() problem.Problem {
	var references []*problem.JuryProgram
	for i := range p.Collected + p.Borrowed {
		owner := problem.Collection
		if i >= p.Collected {
			owner = problem.Borrowed
		}
		references = append(references, withMistakes().asReference(fmt.Sprint("right", i), owner))
	}
	return doubling(references...)
}

func (p lawsProblem) withFaultyReference() problem.Problem {
	whole := p.withRightReferences()
	faulty := withMistakes(p.Faulty).asReference("faulty", p.FaultyOwner)
	whole.References = slices.Insert(whole.References, p.FaultyPlace, faulty)
	return whole
}

func TestNoFailureVanishes(t *testing.T) {
	eachLawsProblem(t, 100, func(t *testing.T, p lawsProblem) {
		program := withMistakes(p.Mistakes...)
		wentWrong := map[int]bool{}
		s := faking(t, p.withFaultyReference(), func(n int) string {
			if program(n) != fmt.Sprint(2*n) {
				wentWrong[n] = true
			}
			return program(n)
		})
		for _, o := range allOutcomes(t, s) {
			// The one row that clears a failure here: a collection's reference prints the same.
			isExcused := o.Result == ruling.Cleared && o.Case.Origin.IsMade() &&
				p.FaultyOwner == problem.Collection && p.Collected+p.Borrowed == 1 &&
				withMistakes(p.Faulty)(inputOf(o.Case)) == program(inputOf(o.Case))
			if o.IsFailure() || isExcused {
				delete(wentWrong, inputOf(o.Case))
			}
		}
		if len(wentWrong) > 0 {
			t.Errorf("%+v: the failures on %v vanished", p, wentWrong)
		}
	})
}

func TestOneFaultyReferenceCanOnlyRaiseADoubt(t *testing.T) {
	eachLawsProblem(t, 100, func(t *testing.T, p lawsProblem) {
		program := withMistakes(p.Mistakes...)
		before := resultOf(t, faking(t, p.withRightReferences(), program), Plan{})
		after := resultOf(t, faking(t, p.withFaultyReference(), program), Plan{})
		if len(p.Mistakes) == 0 && after == ruling.Failed {
			t.Errorf("%+v: a right solution is failed", p)
		}
		if before == ruling.Failed && after == ruling.Accepted {
			t.Errorf("%+v: a failed solution is accepted", p)
		}
	})
}

func TestOnlyTheEvidenceCounts(t *testing.T) {
	eachLawsProblem(t, 40, func(t *testing.T, p lawsProblem) {
		whole := p.withFaultyReference()
		if p.FaultyPlace%2 == 0 { // with no reference, a broken limit is unsure and a crash is not
			whole.References = nil
			p.Mistakes = []mistake{{"the smallest", spin}, randomMistake(rand.New(rand.NewSource(p.Seed)), crash)}
		}
		s := faking(t, whole, withMistakes(p.Mistakes...))
		want := resultOf(t, s, Plan{Stop: Never, Jobs: 1})
		// The second run that stops at a failure begins with the case that the first left in the cache.
		for _, plan := range []Plan{
			{Stop: AtFailure}, {Stop: AtFailure, Jobs: 5}, {Stop: AfterStage}, {Stop: AtBrokenLimit},
		} {
			slices.Reverse(s.Jury.Cases)
			if got := resultOf(t, s, plan); got != want {
				t.Errorf("%+v: with %+v the result is %d, not %d", p, plan, got, want)
			}
		}
	})
}
