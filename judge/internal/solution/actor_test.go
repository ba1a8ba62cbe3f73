package solution

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"syscall"
	"testing"
	"time"

	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/system"
	"bojlocal/judge/internal/workspace/workspacetest"
)

func TestMain(m *testing.M) {
	if runner.IsSupervisor() {
		runner.Supervise()
		return
	}
	if isSolution := len(os.Args) == 1; isSolution { // go test always gives flags
		syscall.Exit(act()) // under the race detector, os.Exit waits for a second
	}
	m.Run()
}

// act is the test binary as a solution. It should print "right", and the first word of its input
// says what it does.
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

// acted returns a problem with a sample, a last input, and a generator that prints the orders
// for some seeds.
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
	w := workspacetest.Open(t, system.Here())
	self, _ := os.Executable()
	s := &Solution{Jury: jury.New(w, p, nil), source: lang.Source{Language: lang.Of(".c")}, program: lang.Ready(self)}
	// The time is ample, since a machine that is slow to give memory would turn an MLE into a TLE.
	s.Limits = harness.Limits{Time: 5 * time.Second, MemoryMB: 100}
	return s
}

func needLimits(t *testing.T) {
	if os.Getenv("WINEPREFIX") != "" {
		t.Skip("Wine reports no CPU time or memory")
	}
}
