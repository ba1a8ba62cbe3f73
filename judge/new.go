package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/problem/layout"
	"bojlocal/judge/internal/report"
)

type newCommand struct {
	language *lang.Language
	finder   layout.Finder
}

func (c *newCommand) define(flags *flag.FlagSet, _ *report.Printer) {
	define(flags, "lang", &c.language, lang.Named)
	defineCollection(flags, &c.finder)
}

func (c *newCommand) run(args []string, _ io.Reader, out *report.Printer) (exitCode, error) {
	name := layout.ProblemName(strings.Join(args, " "))
	if name == "" {
		return judgeFailed, errors.New("new takes one problem number, as in: judge new 1000")
	}
	if err := c.finder.Check(); err != nil {
		return judgeFailed, err
	}
	c.language = cmp.Or(c.language, layout.UsualLanguage("."), lang.Of(".go"))
	entries, _ := os.ReadDir(name)
	isJustAdded := len(entries) == 1 && entries[0].Name() == "testdata"
	if len(entries) > 0 && !isJustAdded {
		return judgeFailed, fmt.Errorf("%s exists already, and is left as it is; to judge it: "+
			"judge %[1]s", name)
	}
	source := filepath.Join(name, "main"+c.language.Extensions[0])
	if err := layout.Create(source, text.Of(c.language.Starter().Text)); err != nil {
		return judgeFailed, err
	}
	command := "judge " + name
	if lang.Of(source) != c.language {
		command += " -lang " + c.language.Flag
	}
	p, err := c.problemOf(source)
	if err != nil {
		return judgeFailed, err
	}
	steps := []string{"Write your solution in " + source + ".", "Judge it: " + command}
	testdata := filepath.Join(name, "testdata")
	made := fmt.Sprintf("Made %s. Its limits and cases are there already, in %s.",
		name, cmp.Or(c.finder.Collected(name), "the judge"))
	switch {
	case len(entries) > 0 && p.HasAnswers():
		made = fmt.Sprintf("Made %s, beside its cases.", source)
	case len(entries) == 0 && p.Defaulted.Time && c.finder.Collected(name) == "":
		err = layout.Create(filepath.Join(testdata, "limits.json"), text.Of(problem.StarterJSON))
		made = fmt.Sprintf("Made %s. It has no cases yet, and only our default limits, %v.", name, p.Limits)
	case !p.HasAnswers():
		made = fmt.Sprintf("Made %s. Its limits are there already, in %s, but no answers are.",
			name, c.finder.Collected(name))
	}
	if !p.HasAnswers() {
		steps = slices.Insert(steps, 0, fmt.Sprintf("Copy all of acmicpc.net/problem/%s, and run: "+
			"judge add\n"+
			"     Or save a case in %s: the input as 1.in, its answer as 1.out.", name[1:], testdata))
	}
	if err != nil {
		return judgeFailed, err
	}
	out.Say(made + " Next:")
	for i, step := range steps {
		out.Say(fmt.Sprintf("  %d. %s", i+1, step))
	}
	return allAccepted, nil
}

func (c *newCommand) problemOf(source string) (problem.Problem, error) {
	targets, err := layout.Targets([]string{filepath.Dir(source)})
	if err != nil {
		return problem.Problem{}, err
	}
	return c.finder.Problem(targets[0])
}
