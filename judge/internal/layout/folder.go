package layout

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"bojlocal/judge/internal/problem"
)

const maxCaseBytes, maxDepth = 256 << 20, 16

var (
	caseFolders = []string{"testdata", "test", "testcases", "data"}
	dataFolders = []string{"sample", "secret"}

	// The ways to name a case's files. Notepad likes to add ".txt".
	namedFile    = regexp.MustCompile(`(?i)^(?P<name>.+)\.(?P<role>in|out|ans)(\.txt)?$`)
	folderFile   = regexp.MustCompile(`(?i)^(?P<name>)(?P<role>in|out)put\.txt$`)
	numberedFile = regexp.MustCompile(`(?i)^(?P<role>in|ans)(?P<name>\d+)\.txt$`)
)

// A Set gathers the cases and limits that apply to one solution.
type Set struct {
	Limits problem.Limits
	Cases  []problem.Case
}

// AddBeside adds the cases that tools keep around a solution in dir.
func (s *Set) AddBeside(dir string) error { return s.add(dir, true) }

// AddFolder adds the cases in dir, which the user says is a folder of cases.
func (s *Set) AddFolder(dir string) error { return s.add(dir, false) }

type walker struct {
	root   string
	beside bool
	limits *problem.Limits
	files  map[string]map[string]problem.Content // by the case's lower-case path, then by role
	stems  []string                              // the path of each case, from root
}

func (s *Set) add(dir string, beside bool) error {
	f := walker{root: dir, beside: beside, limits: &s.Limits, files: map[string]map[string]problem.Content{}}
	if err := f.walk("."); err != nil {
		return err
	}
	taken := map[string]bool{}
	for _, c := range s.Cases {
		taken[c.Name] = true
	}
	for _, stem := range f.stems {
		files := f.files[strings.ToLower(stem)]
		c := problem.Case{Name: stem, Input: files["in"], Answer: cmp.Or(files["ans"], files["out"])}
		if c.Input.Path == "" {
			return fmt.Errorf("%s is an answer with no input; add its input or remove it", c.Answer.Path)
		} else if c.Answer.Path == "" {
			return fmt.Errorf("%s is an input with no answer; add its answer or remove it", c.Input.Path)
		}
		if first, rest, ok := strings.Cut(stem, "/"); ok && isOneOf(first, caseFolders) && !taken[rest] {
			c.Name = rest
		} else if taken[stem] {
			c.Name = c.Input.Path
		}
		s.Cases, taken[c.Name] = append(s.Cases, c), true
	}
	problem.Sort(s.Cases)
	return nil
}

func (f *walker) walk(folder string) error {
	dir := filepath.Join(f.root, folder)
	entries, err := os.ReadDir(dir)
	if err != nil {
		return fmt.Errorf("cannot look for cases: %w", err)
	} else if strings.Count(folder, "/") > maxDepth {
		return fmt.Errorf("%s is nested too deep for cases; does a link go round in a circle?", dir)
	}
	only := f.subfolders(folder, entries)
	for _, entry := range entries {
		name := entry.Name()
		switch {
		case strings.HasPrefix(name, "."), strings.HasPrefix(name, "#"), name == "__MACOSX":
		case isSubfolder(dir, entry):
			if only == nil || isOneOf(name, only) {
				err = f.walk(path.Join(folder, name))
			}
		default:
			err = f.addFile(folder, name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// subfolders says which folders in folder hold cases; nil means all of them.
func (f *walker) subfolders(folder string, entries []os.DirEntry) []string {
	dir, _ := filepath.Abs(filepath.Join(f.root, folder))
	holds := func(names []string) bool {
		return slices.ContainsFunc(entries, func(e os.DirEntry) bool { return isOneOf(e.Name(), names) && isSubfolder(dir, e) })
	}
	switch {
	case folder == "." && (f.beside || holds(caseFolders)):
		return caseFolders
	case strings.EqualFold(filepath.Base(dir), "data") && (f.beside || holds(dataFolders)):
		return dataFolders
	case f.beside && strings.EqualFold(folder, "test"): // a common name: do not go digging
		return []string{}
	}
	return nil
}

func (f *walker) addFile(folder, name string) error {
	file := filepath.Join(f.root, folder, name)
	isLimits := isOneOf(name, []string{"limits.json", "limits.json.txt"}) &&
		(strings.EqualFold(folder, "testdata") || folder == "." && !f.beside)
	stem, role := f.classify(folder, name)
	if role == "" && !isLimits {
		return nil
	}
	info, err := os.Stat(file)
	key := strings.ToLower(stem)
	switch twin, taken := f.files[key][role]; {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a plain file; save its text to one", file)
	case info.Size() > maxCaseBytes:
		return fmt.Errorf("%s is larger than 256 MB, the limit for a case file; use a smaller case", file)
	case isLimits:
		if err := f.limits.Read(problem.Content{Path: file}.Open()); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		return nil
	case taken:
		return fmt.Errorf("%s and %s are the same part of one case; rename one", twin.Path, file)
	case f.files[key] == nil:
		f.files[key], f.stems = map[string]problem.Content{}, append(f.stems, stem)
	}
	f.files[key][role] = problem.Content{Path: file, SizeBytes: info.Size()}
	return nil
}

// classify returns a file's case and its role there ("in", "out" or "ans"), if any.
func (f *walker) classify(folder, name string) (stem, role string) {
	patterns := []*regexp.Regexp{namedFile, folderFile, numberedFile}
	if f.beside && folder == "." { // where a.out and input.txt are scratch files
		patterns = patterns[2:]
	} else if f.beside && strings.EqualFold(folder, "data") {
		return "", ""
	}
	for _, pattern := range patterns {
		if match := pattern.FindStringSubmatch(name); match != nil {
			return path.Join(folder, match[pattern.SubexpIndex("name")]), strings.ToLower(match[pattern.SubexpIndex("role")])
		}
	}
	return "", ""
}

func isOneOf(name string, names []string) bool { return slices.Contains(names, strings.ToLower(name)) }

// isSubfolder follows links.
func isSubfolder(dir string, entry os.DirEntry) bool {
	if entry.Type()&os.ModeSymlink == 0 {
		return entry.IsDir()
	}
	info, err := os.Stat(filepath.Join(dir, entry.Name()))
	return err == nil && info.IsDir()
}
