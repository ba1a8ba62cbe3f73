package layout

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
)

// This file knows what a case folder may hold besides pairs: programs, and files of settings.

var (
	programFile = regexp.MustCompile(`^(?:(correct|generator|singlegen|rejected).*|(validator|checker))\.\w+$`)
	roles       = map[string]problem.Role{
		"correct":   problem.Reference,
		"generator": problem.Generator,
		"singlegen": problem.Generator,
		"validator": problem.Validator,
		"checker":   problem.Checker,
	}
)

// addSpecial adds a program, a file of settings or a testcase*.txt. It reports whether the file is of a known
// kind.
func (s *scan) addSpecial(folder, name string) (known bool, err error) {
	file := filepath.Join(s.root, folder, name)
	lower := strings.ToLower(name)
	stem := path.Join(folder, strings.TrimSuffix(name, filepath.Ext(name)))
	switch strings.TrimSuffix(lower, ".txt") {
	case "limits.json":
		s.limitsFile = file
		return true, s.readSettings(file, s.readLimits)
	case "metadata.yaml":
		s.limitsFile = cmp.Or(s.limitsFile, file)
		return true, s.readSettings(file, s.readMetadata)
	case "description.md":
		return true, nil
	}
	if strings.HasPrefix(lower, "testcase") && strings.HasSuffix(lower, ".txt") {
		input, err := s.caseContent(file)
		if err == nil {
			s.cases = append(s.cases, storedCase(stem, input, nil))
		}
		return err == nil, nil
	}
	match := programFile.FindStringSubmatch(lower)
	if match == nil || lang.Of(name) == nil {
		if match != nil && match[1] == "correct" && isSource(name) {
			s.foreignReference = file
		}
		return isOneOf(filepath.Ext(name), []string{".h", ".hpp"}), nil
	}
	kind := match[1] + match[2]
	program := &problem.JuryProgram{Role: roles[kind], Name: followTextLink(file), Owner: s.owner()}
	s.allPrograms = append(s.allPrograms, program)
	switch {
	case kind == "rejected": // a wrong solution, kept as an example
	case kind == "singlegen":
		single := problem.Draft{Program: program}
		single.Name = stem
		s.cases = append(s.cases, single)
	case match[2] != "" && len(s.programs[program.Role]) > 0:
		return false, nil // a problem has only one validator, and one checker
	default:
		s.programs[program.Role] = append(s.programs[program.Role], program)
	}
	return true, nil
}

// describePrograms gives each program its dialect, and takes the modules that it imports off the list of
// unused files.
func (s *scan) describePrograms() {
	for _, p := range s.allPrograms {
		p.Dialect = s.dialects[strings.ToLower(filepath.Base(p.Name))]
		if !slices.ContainsFunc(s.unused, isSource) {
			continue
		}
		if source, err := lang.Open(p.Name); err == nil { // any failure shows when it is built
			source, _ = source.WithImports()
			s.unused = slices.DeleteFunc(s.unused, source.Imports)
		}
	}
}

// followTextLink returns the file that a program's file stands for. Where git may not make
// a symbolic link, as on Windows, it writes a file that holds only the link's path.
func followTextLink(file string) string {
	const longestPath = 256
	if info, err := os.Stat(file); err != nil || info.Size() > longestPath {
		return file
	}
	content, _ := os.ReadFile(file) // a failure shows when it is built
	target := filepath.Join(filepath.Dir(file), strings.TrimSpace(string(content)))
	if _, err := os.Stat(target); err != nil || filepath.Ext(target) != filepath.Ext(file) {
		return file
	}
	return target
}
