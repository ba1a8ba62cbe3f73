package solution

import (
	"cmp"
	"context"
	"io"
	"strings"
	"testing"

	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
	"bojlocal/judge/internal/system"
	"bojlocal/judge/internal/workspace/workspacetest"
)

// A script stands in for a solution, and for the harness that would run it.
// It returns its output, or one of these orders.
type script func(input string) string

const (
	crash = "crash"
	spin  = "spin"
	swell = "swell"
)

func (s script) Grade(ctx context.Context, _ harness.Program, test harness.Test, _ harness.Limits,
	checker harness.Checker) (run harness.Graded, _ error) {
	input, err := test.Input.ReadAll()
	output := s(input)
	run.Verdict = map[string]verdict.Verdict{crash: verdict.RE, spin: verdict.TLE, swell: verdict.MLE}[output]
	switch {
	case run.Failed():
	case test.Answer == nil:
		run.Verdict = verdict.Unchecked
	default:
		run.Finding, err = checker.Check(ctx, test, func() io.Reader { return strings.NewReader(output + "\n") })
	}
	return run, cmp.Or(ctx.Err(), err)
}

func scripted(t *testing.T, p problem.Problem, program script) *Solution {
	j := jury.New(workspacetest.Open(t, system.Here()), p, nil)
	// Debug keeps a failure from being built again, to look for its cause.
	return &Solution{
		Jury: j, grader: program, rules: Rules{Debug: true},
		source: lang.Source{Language: lang.Of(".c")}, program: lang.Ready(""),
	}
}

// actor returns a solution that should print "right". The first word of an input says what it does.
func actor(t *testing.T, p problem.Problem) *Solution {
	return scripted(t, p, func(input string) string {
		switch order := append(strings.Fields(input), "")[0]; order {
		case "wrong", crash, spin, swell:
			return order
		}
		return "right"
	})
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

// acted returns a problem for an actor: it has a sample, a last input, and a generator that prints
// the orders for some seeds.
func acted(orders map[string]string) problem.Problem {
	generate := func(seed string) (string, error) { return cmp.Or(orders[seed], "pass") + " " + seed + "\n", nil }
	last := problem.Draft{Program: saying(problem.Generator, "last", cmp.Or(orders["last"], "pass")+"\n")}
	last.Name, last.Origin = "last", problem.CollectionSingle
	return problem.Problem{
		Cases:      []problem.Case{stored("sample", cmp.Or(orders["sample"], "pass")+"\n")},
		Drafts:     []problem.Draft{last},
		Generators: []*problem.JuryProgram{function(problem.Generator, "gen", generate)},
		References: []*problem.JuryProgram{saying(problem.Reference, "first", "right\n")},
		Generates:  true,
	}
}

// gradeAnswered has the references answer an input, and grades the solution on it.
func gradeAnswered(t *testing.T, s *Solution, origin problem.Origin, input string) result.Outcome {
	t.Helper()
	c, err := s.Jury.Answer(context.Background(), problem.Case{Test: harness.Test{Input: text.Of(input)}, Origin: origin})
	if err != nil {
		t.Fatal(err)
	}
	o, err := s.Grade(context.Background(), c)
	if err != nil {
		t.Fatal(err)
	}
	return o
}
