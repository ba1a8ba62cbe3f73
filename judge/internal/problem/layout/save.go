package layout

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/problem"
)

// savedInput matches the names that Save gives to inputs.
var savedInput = regexp.MustCompile(`(?i)^(stress|run)-\d+\.in$`)

// savedOwner matches the name of the file that says which problem a saved case is for.
var savedOwner = regexp.MustCompile(`(?i)^(stress|run)-\d+\.problem$`)

func (s *scan) readOwner(file, content string) error {
	name := ProblemName(strings.TrimSpace(content))
	if name == "" {
		return errors.New("it must hold just a problem's number; fix it, or remove it")
	}
	s.savedFor[strings.ToLower(strings.TrimSuffix(file, filepath.Ext(file)))] = name
	return nil
}

// Save writes c to dir as PREFIX-N.in and PREFIX-N.out, with the first number N that no file there uses, and
// returns their paths. If the problem has a number, Save writes that to PREFIX-N.problem.
func Save(dir, prefix, problemName string, c problem.Case) (paths []string, err error) {
	stem := freeStem(dir, prefix)
	var created []string
	create := func(extension string, content text.Content) {
		if err != nil {
			return
		}
		if err = Create(stem+extension, content); err == nil {
			created = append(created, stem+extension)
		}
	}
	create(".in", c.Input)
	if c.Answer != nil {
		create(".out", *c.Answer)
	}
	paths = created
	if problemFolder.MatchString(problemName) {
		create(".problem", text.Of(problemName[1:]+"\n"))
	}
	if err == nil {
		return paths, nil
	}
	for _, path := range created {
		os.Remove(path) // half a case would be an error in every later run
	}
	return nil, fmt.Errorf("cannot save the case: %w; give -save a folder that you can write", err)
}

func freeStem(dir, prefix string) string {
	taken := map[string]bool{}
	entries, _ := os.ReadDir(dir) // it may not exist yet
	for _, entry := range entries {
		name, _, _ := strings.Cut(strings.ToLower(entry.Name()), ".")
		taken[name] = true
	}
	number := 1
	for taken[fmt.Sprint(prefix, "-", number)] {
		number++
	}
	return filepath.Join(dir, fmt.Sprint(prefix, "-", number))
}

// Create makes a file, and its folder if need be. It never overwrites, and leaves no file cut
// short.
func Create(path string, content text.Content) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	whole := content.Open()
	defer whole.Close()
	_, err = io.Copy(file, whole)
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(path)
	}
	return err
}

// A File is a file to write, with its clean text.
type File struct{ Path, Text string }

// Add writes those of the files that are not there yet, and returns how many it wrote. If any file is there
// with another text, apart from empty lines at its end, Add writes none. The only file that it replaces is a
// limits.json that is still as judge new wrote it.
func Add(files []File) (written int, err error) {
	var missing []File
	for _, f := range files {
		switch has, err := (text.Content{Path: f.Path}).ReadAll(); {
		case os.IsNotExist(err), has == problem.StarterJSON && filepath.Base(f.Path) == "limits.json":
			missing = append(missing, f)
		case err != nil:
			return 0, err
		case strings.TrimRight(has, "\n") != strings.TrimRight(f.Text, "\n"):
			return 0, fmt.Errorf("%s differs from the page, so nothing was written; "+
				"to take the page's, remove that file and run this again", f.Path)
		}
	}
	for i, f := range missing {
		os.Remove(f.Path) // the limits.json of judge new, or nothing
		if err := Create(f.Path, text.Of(f.Text)); err != nil {
			for _, done := range missing[:i] {
				os.Remove(done.Path) // half a case would be an error in every later run
			}
			return 0, err
		}
	}
	return len(missing), nil
}
