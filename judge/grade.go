package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"runtime"
	"time"

	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/runner"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

const maxOutputBytes = 64 << 20

// A grader is a built solution and the rules that it is held to.
type grader struct {
	name      string
	program   lang.Program
	limits    problem.Limits
	crowding  int // runs that share a core, which stretches their wall time
	tolerance float64
	checker   *helper
}

// An outcome is what came of one case. It is small whatever the case's size.
type outcome struct {
	verdict.Finding
	problem.Case
	run       runner.Result
	want, got string // excerpts, for a failure
	output    string // its first megabyte, for a failure
}

func (s *session) build(file string) (lang.Program, error) {
	language := lang.Of(file, s.language)
	if language == nil {
		return lang.Program{}, fmt.Errorf("%s is not a source file; those end in %s", file, lang.Extensions())
	}
	source, err := lang.ReadSource(file)
	if err != nil {
		return lang.Program{}, err
	}
	s.progress("compiling " + file)
	return s.builder.Build(language, file, source)
}

// newGrader builds file. With a compile error, the grader still has its name and limits.
func (s *session) newGrader(file string, limits problem.Limits) (g grader, err error) {
	if language := lang.Of(file, s.language); language != nil { // or else build refuses it
		limits = language.Allow(limits)
	}
	g = grader{name: file, tolerance: s.tolerance, crowding: 1 + max(s.jobs-1, 0)/runtime.NumCPU(),
		limits: problem.Limits{Time: cmp.Or(s.fixed.Time, limits.Time), MemoryMB: cmp.Or(s.fixed.MemoryMB, limits.MemoryMB)}}
	if g.checker, err = s.newHelper("checker", s.checker); err == nil {
		g.program, err = s.build(file)
	}
	return g, err
}

func runLimits(l problem.Limits, outputBytes int64) runner.Limits {
	return runner.Limits{CPU: l.Time, Wall: 3*l.Time + time.Second, MemoryBytes: int64(l.MemoryMB * (1 << 20)), OutputBytes: outputBytes}
}

// grade judges one case. An error is never the solution's fault.
func (g grader) grade(r *runner.Runner, c problem.Case) (outcome, error) {
	o, err := g.attempt(r, c)
	if err != nil || o.Verdict == verdict.AC || o.Verdict.OverLimit() {
		return o, err
	}
	// Blank lines around an input are data in a few problems, and a slip in the rest.
	if trimmed, ok := c.Input.Trimmed(); ok {
		c.Input = trimmed
		return g.attempt(r, c)
	}
	return o, nil
}

func (g grader) attempt(r *runner.Runner, c problem.Case) (o outcome, err error) {
	limits := runLimits(g.limits, max(maxOutputBytes, 2*c.Answer.SizeBytes))
	limits.Wall *= time.Duration(max(g.crowding, 1))
	err = c.Input.Read(func(input io.Reader) (err error) {
		o.run, err = r.Run(g.program.Command(g.limits.MemoryMB), input, limits)
		return err
	})
	if err != nil {
		return o, err
	}
	if o.run.Exceeded == 0 && g.program.RanOutOfHeap(o.run) {
		o.run.Exceeded = runner.Memory
	}
	o.Case, o.Finding = c, verdict.OfRun(o.run, limits)
	output, err := os.Open(r.OutputPath())
	if err != nil {
		return o, err
	}
	defer output.Close() // it stays readable when the checker's output takes its name
	got := func() io.Reader { return text.Plain(io.NewSectionReader(output, 0, limits.OutputBytes)) }
	switch {
	case o.Verdict != verdict.AC:
	case g.checker != nil:
		o.Finding, err = g.checker.check(r, c, got())
	default:
		err = c.Answer.Read(func(want io.Reader) (err error) {
			o.Finding, err = verdict.Compare(want, got(), g.tolerance)
			return err
		})
	}
	if err == nil && o.Verdict != verdict.AC {
		o.want, _ = excerpt(c.Answer, o.WantOffset)
		o.got, _ = text.Excerpt(got(), o.GotOffset)
		start, _ := io.ReadAll(io.LimitReader(got(), 1<<20))
		o.output = string(start)
		o.run.Stderr = g.program.Rename(o.run.Stderr, g.name)
	}
	return o, err
}

func excerpt(content problem.Content, offset int64) (shown string, whole bool) {
	content.Read(func(r io.Reader) error { // it was read a moment ago
		shown, whole = text.Excerpt(r, offset)
		return nil
	})
	return shown, whole
}
