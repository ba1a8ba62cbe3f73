package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/problem/catalog"
	"bojlocal/judge/internal/problem/layout"
	"bojlocal/judge/internal/report"
)

type newCommand struct {
	language *lang.Language
	finder   layout.Finder
}

func (c *newCommand) define(flags *flag.FlagSet, _ *report.Printer) {
	c.language = lang.Of(".go")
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
	if err := os.Mkdir(name, 0o777); os.IsExist(err) {
		return judgeFailed, fmt.Errorf("%s exists already, and is left as it is; to judge it: judge %[1]s", name)
	}
	source := filepath.Join(name, "main"+c.language.Extensions[0])
	if err := layout.Create(source, text.Of(c.language.Starter().Text)); err != nil {
		return judgeFailed, err
	}
	command := "judge " + name
	if lang.Of(source) != c.language {
		command += " -lang " + c.language.Flag
	}
	// Where the problem has limits of its own, it needs no limits.json.
	if dir := c.finder.Collected(name); dir != "" || catalog.Named(name) != nil {
		out.Say(fmt.Sprintf(`Made %s. Its limits, and any cases, are there already, in %s. Next:
  1. Write your solution in %s.
  2. Judge it: %s`, name, cmp.Or(dir, "the judge"), source, command))
		return allAccepted, nil
	}
	cases, limits := filepath.Join(name, "testdata"), problem.DefaultLimits
	if err := layout.Create(filepath.Join(cases, "limits.json"), text.Of(problem.LimitsJSON(limits))); err != nil {
		return judgeFailed, err
	}
	out.Say(fmt.Sprintf(`Made %s. Next:
  1. Save a case in %s: the input as 1.in, its answer as 1.out.
  2. Set the problem's limits in limits.json there; they are now %v.
  3. Write your solution in %s.
  4. Judge it: %s`, name, cases, limits, source, command))
	return allAccepted, nil
}
