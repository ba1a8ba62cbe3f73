package cases

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"bojlocal/judge/internal/problem"
)

// variedFor returns the varied inputs of a problem whose answer is 0 for four numbers in five.
func variedFor(t *testing.T) []problem.Case {
	s := counting(t, 1000)
	s.jury.Validator.Func = func(input string) (string, error) {
		_, err := strconv.Atoi(strings.TrimSuffix(input, "\n"))
		return "", err
	}
	s.jury.Generators[0].Func = func(seed string) (string, error) { return seed + "001\n", nil }
	s.jury.References[0].Func = func(input string) (string, error) {
		if n, _ := strconv.Atoi(strings.TrimSpace(input)); n%5 == 0 {
			return input, nil
		}
		return "0\n", nil
	}
	varied, err := s.Of(context.Background(), Varied)
	if err != nil {
		t.Fatal(err)
	}
	return varied
}

func TestVariedInputsFavourRareAnswersAndAreTheSameOnEveryRun(t *testing.T) {
	varied := variedFor(t)
	rare := 0
	for i, c := range varied {
		if c.Answer.Text != "0\n" {
			rare++
		}
		if c.Name != fmt.Sprint("varied-", i+1) || !c.Origin.IsMade() || c.Origin.Stage() != problem.GeneratedStage {
			t.Errorf("case %d is %s, of origin %d", i, c.Name, c.Origin)
		}
	}
	if len(varied) != VariedInputs || 3*rare < len(varied) {
		t.Errorf("%d of %d have a rare answer", rare, len(varied))
	}
	isSame := func(a, b problem.Case) bool { return a.Input.Text == b.Input.Text }
	if !slices.EqualFunc(varied, variedFor(t), isSame) {
		t.Error("a second run made other inputs")
	}
}
