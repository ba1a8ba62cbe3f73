package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"bojlocal/judge/internal/catalog"
	"bojlocal/judge/internal/lang"
)

func (s *session) newProblem() error {
	match := problemArg.FindStringSubmatch(strings.Join(s.args, " "))
	if match == nil {
		return errors.New("new takes one problem number, as in: judge new 1000")
	}
	name := "p" + match[1]
	language, limits := cmp.Or(s.language, lang.Of(".go", nil)), catalog.LimitsOf(name)
	if err := os.Mkdir(name, 0o777); os.IsExist(err) {
		return fmt.Errorf("%s exists already, and is left as it is; to judge it: %s", name, s.commandLine("", name))
	}
	source, cases := filepath.Join(name, "main"+language.Extensions[0]), filepath.Join(name, "testdata")
	if err := cmp.Or(createFile(source, language.Starter()), createFile(filepath.Join(cases, "limits.json"), limits.JSON())); err != nil {
		return err
	}
	words := []string{name}
	if lang.Of(source, nil) != language {
		words = append(words, "-lang", strings.ToLower(language.Name))
	}
	s.say(fmt.Sprintf(`Made %s. Next:
  1. Save a case in %s: the input as 1.in, its answer as 1.out.
  2. Set the problem's limits in limits.json there; they are now %v.
  3. Write your solution in %s.
  4. Judge it: %s`, name, cases, limits, source, s.commandLine("", words...)))
	return nil
}

// createFile makes a file, and its folder if need be. It never overwrites.
func createFile(path, content string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(content)
	return errors.Join(err, file.Close())
}
