package solution

import (
	"bojlocal/judge/internal/cases"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/report"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// The tests in this file follow a rule from the problem's programs to the words of the report.

// reportOn judges a solution, and returns the report on it as one line.
func reportOn(t *testing.T, s *Solution, isVerbose bool) string {
	var shown strings.Builder
	out := report.NewPrinter(&shown, &shown)
	out.Verbose = isVerbose
	out.Locate = func(text.Content) string { return "a file" }
	out.Summary(summaryOf(t, s, Plan{}))
	return strings.Join(strings.Fields(shown.String()), " ")
}

func checkSays(t *testing.T, shown string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(shown, part) {
			t.Errorf("%q is not in: %s", part, shown)
		}
	}
}

// withFiles returns a problem that has a validator, and files with no answers.
func withFiles(isValid func(input string) bool, inputs ...string) problem.Problem {
	validate := func(input string) (string, error) {
		if !isValid(input) {
			return "", errors.New("it is not valid")
		}
		return "", nil
	}
	p := problem.Problem{Validator: function(problem.Validator, "validator", validate), Grows: true}
	for i, input := range inputs {
		var d problem.Draft
		d.Name, d.Origin, d.Input = fmt.Sprint("file-", i), problem.UserInput, text.Of(input)
		p.Drafts = append(p.Drafts, d)
	}
	return p
}

func answering(f func(input string) string) []*problem.JuryProgram {
	reference := function(problem.Reference, "correct", func(input string) (string, error) { return f(input) + "\n", nil })
	reference.Owner = problem.User
	return []*problem.JuryProgram{reference}
}

// isDigitALine allows any number of lines, each with a digit from 1 to 9.
func isDigitALine(input string) bool {
	for ; len(input) >= 2 && '1' <= input[0] && input[0] <= '9' && input[1] == '\n'; input = input[2:] {
	}
	return input == ""
}

func TestWithNoReferenceALimitDoesNotCountOnAListWithNoEnd(t *testing.T) {
	p := withFiles(isDigitALine, "1\n2\n3\n", "4\n5\n")
	p.Cases = []problem.Case{stored("sample", "1\n")}
	s := scripted(t, p, func(input string) string {
		if len(input) > 99999 {
			return spin
		}
		return "right"
	})
	checkSays(t, reportOn(t, s, true),
		"AC 1 of 1", " cleared: ", "cleared the TLE on largest-", "no reference shows that this size is fair")
}

func TestAListWithNoEndIsNotGrownToAHugeAnswer(t *testing.T) {
	talkative := func(input string) string { return strings.Repeat("x", 50*len(input)) }
	p := withFiles(isDigitALine, "1\n2\n3\n", "4\n5\n")
	p.References = answering(talkative)
	s := scripted(t, p, func(input string) string {
		if len(input) > 99999 {
			return spin
		}
		return talkative(input)
	})
	checkSays(t, reportOn(t, s, false), "AC ", "not tested: inputs over")
}

// readsDigits is a validator that reads so many digits, and does not look at what follows them.
func readsDigits(tokens []string, count int) bool {
	isNoDigit := func(token string) bool { return len(token) != 1 || token < "1" || token > "9" }
	return len(tokens) >= count && !slices.ContainsFunc(tokens[:count], isNoDigit)
}

func TestAValidatorThatIgnoresWhatFollowsStillGivesRealLargeInputs(t *testing.T) {
	stated := func(input string) int { return numberIn(append(strings.Fields(input), "")[0]) }
	p := withFiles(func(input string) bool {
		n := stated(input)
		return 1 <= n && n <= 300 && readsDigits(strings.Fields(input)[1:], n)
	}, "2\n5\n7\n")
	p.References = answering(func(input string) string { return fmt.Sprint(stated(input)) })
	readsToTheEnd := func(input string) string { return fmt.Sprint(len(strings.Fields(input)) - 1) }
	checkSays(t, reportOn(t, scripted(t, p, readsToTheEnd), false), "AC ")
	stopsShort := func(input string) string { return fmt.Sprint(min(stated(input), 299)) }
	checkSays(t, reportOn(t, scripted(t, p, stopsShort), false), "WA largest-")

	// Here nothing counts the lines, so more of them would seem to be allowed.
	p = withFiles(func(input string) bool { return readsDigits(strings.Fields(input), 30) }, strings.Repeat("5\n", 30))
	p.References = answering(func(string) string { return "29" })
	checkSays(t, reportOn(t, scripted(t, p, readsToTheEnd), false), "AC ")
}

func TestOneEmptyAnswerFailsNobodyWhileTheReferenceMayNeverPrint(t *testing.T) {
	p := withFiles(isDigitALine, "1\n")
	p.References = answering(func(string) string { return "" })
	s := scripted(t, p, func(string) string { return "right" })
	j := NewJudging(s, cases.New(s.Jury), Plan{Stop: AtFailure})
	if err := j.Run(context.Background()); err == nil || j.Failed > 0 {
		t.Errorf("%d failed, with the error %v", j.Failed, err)
	}
}

func TestWhatEachDoubtAndEachProofSays(t *testing.T) {
	right, wrongOnLarge := withMistakes(), withMistakes(mistake{"the largest", "-1"})
	crashOnLarge := withMistakes(mistake{"the largest", crash})
	for want, c := range map[string]struct {
		collected, borrowed []fake
		solution            fake
	}{
		`only correct0 says what the answer is, and nobody has checked it on this input check Is "want" the right answer ` +
			"to this input? If so, it is WA. If not, give -skip": {[]fake{right}, nil, wrongOnLarge},
		"a file from a folder may be a failed try": {nil, []fake{right}, wrongOnLarge},
		"correct0, correct1 give the same answer":  {[]fake{right, right}, nil, wrongOnLarge},
		"the references correct0, correct1 disagree on this input check Does the statement allow this input? " +
			"If so, it is RE": {[]fake{right, wrongOnLarge}, nil, crashOnLarge},
		"correct1 cannot solve it either":                     {[]fake{right, crashOnLarge}, nil, crashOnLarge},
		"the judge made this input, and the validator allows": {[]fake{right}, nil, crashOnLarge},
	} {
		p := doubling()
		for i, f := range c.collected {
			p.References = append(p.References, f.asReference(fmt.Sprint("correct", i), problem.Collection))
		}
		for _, f := range c.borrowed {
			p.References = append(p.References, f.asReference("borrowed", problem.Borrowed))
		}
		checkSays(t, reportOn(t, faking(t, p, c.solution), false), want)
	}
}
