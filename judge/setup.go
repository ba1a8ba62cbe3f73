package main

import (
	"flag"
	"fmt"
	"io"
	"os"

	"bojlocal/judge/internal/grade"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/layout"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/report"
	"bojlocal/judge/internal/text"
)

// A setup holds the flags that say what a solution is held to.
type setup struct {
	rules  grade.Rules
	finder layout.Finder
	typed  given
}

func (s *setup) defineRules(flags *flag.FlagSet, out *report.Printer) {
	flags.BoolVar(&out.JSON, "json", false, "")
	define(flags, &s.typed, "time", &s.rules.Limits.Time, problem.ParseTime)
	define(flags, &s.typed, "mem", &s.rules.Limits.MemoryMB, problem.ParseMemory)
	define(flags, &s.typed, "lang", &s.rules.Language, lang.Named)
}

func (s *setup) defineProblem(flags *flag.FlagSet) {
	define(flags, &s.typed, "tol", &s.finder.Tolerance, problem.ParseTolerance)
	define(flags, &s.typed, "checker", &s.finder.Checker, parseName)
}

// build makes a solution of a file, ready to run on p.
func (s *setup) build(w *grade.Workspace, p problem.Problem, file string) (*grade.Solution, error) {
	source, err := lang.Open(file, s.rules.Language)
	if err != nil {
		return nil, err
	}
	jury, err := w.Jury(p, s.rules.Language)
	if err != nil {
		return nil, err
	}
	return jury.Build(source, s.rules)
}

// readInput reads all of stdin as clean text.
func readInput(stdin io.Reader, maxMB int64, out *report.Printer) (string, error) {
	if file, _ := stdin.(*os.File); report.IsTerminal(file) {
		out.Warn("type the input, then Ctrl-D")
	}
	limited := &io.LimitedReader{R: stdin, N: maxMB<<20 + 1}
	input, err := io.ReadAll(text.Clean(limited))
	if err == nil && limited.N == 0 {
		err = fmt.Errorf("the input is larger than %d MB; give a smaller one", maxMB)
	}
	return string(input), err
}
