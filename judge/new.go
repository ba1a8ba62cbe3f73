package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"bojlocal/judge/internal/catalog"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/layout"
	"bojlocal/judge/internal/report"
)

type newCommand struct{ language *lang.Language }

func (c *newCommand) define(flags *flag.FlagSet, _ *report.Printer) {
	c.language = lang.Of(".go", nil)
	define(flags, nil, "lang", &c.language, lang.Named)
}

func (c *newCommand) run(args []string, _ io.Reader, out *report.Printer) (exitCode, error) {
	name := layout.ProblemName(strings.Join(args, " "))
	if name == "" {
		return judgeFailed, errors.New("new takes one problem number, as in: judge new 1000")
	}
	words := []string{name}
	if err := os.Mkdir(name, 0o777); os.IsExist(err) {
		return judgeFailed, fmt.Errorf("%s exists already, and is left as it is; to judge it: %s", name, commandLine(words))
	}
	source := filepath.Join(name, "main"+c.language.Extensions[0])
	if err := layout.Create(source, c.language.Starter()); err != nil {
		return judgeFailed, err
	}
	if lang.Of(source, nil) != c.language {
		words = append(words, "-lang", strings.ToLower(c.language.Name))
	}
	cases, limits := filepath.Join(name, "testdata"), catalog.LimitsOf(name)
	if err := layout.Create(filepath.Join(cases, "limits.json"), limits.JSON()); err != nil {
		return judgeFailed, err
	}
	out.Say(fmt.Sprintf(`Made %s. Next:
  1. Save a case in %s: the input as 1.in, its answer as 1.out.
  2. Set the problem's limits in limits.json there; they are now %v.
  3. Write your solution in %s.
  4. Judge it: %s`, name, cases, limits, source, commandLine(words)))
	return allAccepted, nil
}
