package cases

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/cases/reshape"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/system"
	"bojlocal/judge/internal/workspace/workspacetest"
)

// counting returns a suite for inputs of one number, up to 500. Its generator prints its seed,
// up to a last one.
func counting(t *testing.T, lastSeed int) *Suite {
	w := workspacetest.Open(t, system.Here())
	generate := func(seed string) (string, error) {
		if n, _ := strconv.Atoi(seed); n > lastSeed {
			return "", errors.New("no such seed")
		}
		return seed + "\n", nil
	}
	validate := func(input string) (string, error) {
		n, err := strconv.Atoi(strings.TrimSuffix(input, "\n"))
		if err == nil && (n < 1 || n > 500) {
			err = errors.New("violates the range [1, 500]")
		} else if n > 100 {
			err = errors.New("a rule that the judge cannot guess")
		}
		return "", err
	}
	echo := func(input string) (string, error) { return strings.Repeat(input, 2000), nil }
	return New(jury.New(w, problem.Problem{
		Generators: []*problem.JuryProgram{{Role: problem.Generator, Name: "gen.py", Func: generate}},
		Validator:  &problem.JuryProgram{Role: problem.Validator, Func: validate},
		References: []*problem.JuryProgram{{Role: problem.Reference, Name: "echo", Func: echo}},
		Generates:  true, Grows: true,
	}, nil))
}

func TestCasesComeInOrderWithTheirAnswers(t *testing.T) {
	s := counting(t, 1000)
	all, err := s.cases(context.Background(), Batches...)
	var series []string
	for _, c := range all {
		series = append(series, c.Series()+":"+string(c.Origin.Stage()))
		if answer, _ := c.Answer.ReadAll(); answer != strings.Repeat(c.Input.Text, 2000) {
			t.Errorf("%s has the answer %.20q", c.Name, answer)
		}
	}
	const want = "gen:generated smallest:generated gen:generated varied:generated gen:generated largest:largest"
	if got := strings.Join(slices.Compact(series), " "); err != nil || got != want || s.batchOf["gen-100"] != LastSeeds ||
		s.batchOf["gen-101"] != 0 {
		t.Errorf("got %s, %v", got, err)
	}
	if got := fmt.Sprint(s.Notes.Of(note.NotTested).Subjects()); !strings.Contains(
		got,
		"a size above 100 (the validator allows 500)",
	) {
		t.Errorf("got %s", got)
	}
}

func TestInvalidInputsOfTheUsersGeneratorAreSkippedUnlessNearlyAllAre(t *testing.T) {
	for valid, isError := range map[int]bool{19: false, 2: false, 1: true} {
		s := counting(t, 1000)
		s.jury.Generators[0].Func = func(seed string) (string, error) {
			n, _ := strconv.Atoi(seed)
			return fmt.Sprintln(n - 20 + valid), nil // the validator wants at least 1
		}
		made, err := s.Of(context.Background(), FirstSeeds)
		said := fmt.Sprint(s.RefusalNotes(), err)
		if (err != nil) != isError || !isError && len(made) != valid || !strings.Contains(said, fmt.Sprint(20-valid, " of 20")) {
			t.Errorf("%d valid: got %d cases, %s", valid, len(made), said)
		}
	}
}

func TestTheUsersGeneratorNeedOnlyKnowTheFirstSeeds(t *testing.T) {
	ctx, s := context.Background(), counting(t, 20)
	if later, err := s.Of(ctx, NextSeeds); err != nil || len(later) > 0 || !strings.Contains(s.Notes.String(), "left out gen-21") {
		t.Errorf("got %d cases, %v, %q", len(later), err, s.Notes)
	}
	if _, err := s.Seeds(ctx, 21, 1); err == nil {
		t.Error("stress is not told")
	}
	if _, err := counting(t, 19).Of(ctx, FirstSeeds); err == nil {
		t.Error("a first seed may fail")
	}
}

func TestAnInputTooLargeToMeasureLeavesNoSizeCalledUntested(t *testing.T) {
	s := counting(t, 1000)
	huge := problem.Case{Origin: problem.UserCase}
	huge.Input.SizeBytes = reshape.MaxBytes + 1
	s.jury.Cases = []problem.Case{huge}
	if _, err := s.Of(context.Background(), Grown); err != nil || len(s.Notes.Of(note.NotTested)) > 0 {
		t.Errorf("got %q, %v", s.Notes, err)
	}
}

func TestAMadeCaseTakesNoStoredCasesName(t *testing.T) {
	s := counting(t, 1000)
	s.jury.Cases = []problem.Case{{Test: harness.Test{Name: "gen-1"}}, {Test: harness.Test{Name: "gen-1+"}}}
	all, err := s.cases(context.Background(), Stored, FirstSeeds)
	if err != nil || all[2].Name != "gen-1++" || s.BatchOf(all[0]) != Stored || s.BatchOf(all[2]) != FirstSeeds {
		t.Errorf("got %s, %v", all[2].Name, err)
	}
}

func TestALengthThatIsNotReachedIsCalledOne(t *testing.T) {
	for shortfall, want := range map[reshape.Shortfall]string{
		{IsLength: true, Reached: 1, Limit: 9}:            "a length of a word above 1",
		{Name: "S", IsLength: true, Reached: 1, Limit: 9}: "a length of S above 1",
		{Name: "N", Reached: 1, Limit: 9}:                 "N above 1 (the validator allows 9)",
	} {
		if got := shortfallNote(shortfall).Subject; !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWhatBecomesOfACandidateThatFailed(t *testing.T) {
	failure := func(cause ruling.Cause, owner problem.Owner) error {
		return &jury.Failure{Fault: ruling.Fault{Cause: cause, Role: problem.Generator, Owner: owner}}
	}
	for i, c := range []struct {
		err              error
		goesOn, isListed bool
	}{
		{errUnwanted, true, false},
		{errors.New("the disk is full"), false, false},
		{failure(ruling.DoesNotCompile, problem.Collection), true, false},
		{failure(ruling.Crashed, problem.Collection), true, true},
		{failure(ruling.Crashed, problem.User), false, true},
	} {
		f := folder{workspace: workspacetest.Open(t, system.Here())}
		for range mostLeftOut {
			if f.add(candidate{err: c.err}) != c.goesOn {
				t.Errorf("row %d: the error is %v", i, f.err)
			}
		}
		if (f.leftOut != nil) != c.isListed || f.Cases != nil || f.takesMore() != (c.goesOn && !c.isListed) {
			t.Errorf("row %d: got %+v", i, f)
		}
	}
}

func TestNoReferenceIsAskedAboutALargeInputOnceItHasFailedSeveral(t *testing.T) {
	s := counting(t, 1000)
	tooSlow := errors.New("too slow")
	g := growth{jury: s.jury, folder: &folder{leftOut: make([]string, mostLeftOut), firstWhy: tooSlow}}
	for isLarge, want := range map[bool]error{true: tooSlow, false: nil} {
		if got := g.answer(context.Background(), reshape.Grown{Text: "1\n", Large: isLarge}); got.err != want {
			t.Errorf("large is %v: got %v", isLarge, got.err)
		}
	}
}
