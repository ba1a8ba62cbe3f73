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

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/problem"
)

const maxCaseBytes, maxDepth = 256 << 20, 16

// numberedCase matches the names of the pairs of files that count as cases right beside a solution.
var numberedCase = regexp.MustCompile(`(?i)^(sample|test|case|testcase|example|ex|stress|run)?[-_ ]?\d+([-_.]\d+)?$|^(sample|example)$`)

// A scan is what a place holds.
type scan struct {
	place
	settings
	findings  // for all the problems that have files here
	byProblem sorting
	badFiles  error // what is wrong with the case files
	stamps    problem.Stamps

	programs         map[problem.Role][]*problem.JuryProgram
	allPrograms      []*problem.JuryProgram // also the programs with no role, such as a singlegen
	foreignReference string                 // a reference in a language that the judge does not run

	caseFiles []caseFile        // the inputs and answers, before they are paired
	solved    map[string]bool   // the problems that have a solution here
	savedFor  map[string]string // the problem of a saved case, by its path with no extension
}

// scanPlace lists a place's files, pairs the inputs with their answers, and sorts them by problem.
func scanPlace(p place) (*scan, error) {
	s := &scan{
		place:    p,
		programs: map[problem.Role][]*problem.JuryProgram{},
		stamps:   problem.Stamps{},
		solved:   map[string]bool{},
		savedFor: map[string]string{},
	}
	if err := s.addFolder("."); err != nil {
		return nil, err
	}
	s.describePrograms()

	pairs, unpaired, err := pairUp(s.caseFiles)
	s.badFiles = cmp.Or(s.badFiles, err)
	for _, c := range pairs {
		s.addPair(c)
	}
	for _, f := range unpaired {
		s.addUnpaired(f)
	}

	s.byProblem = s.sortByProblem()
	return s, nil
}

// addFolder adds a folder's files, and then its subfolders.
func (s *scan) addFolder(folder string) error {
	dir := filepath.Join(s.root, folder)
	entries, err := os.ReadDir(dir)
	if err != nil {
		return fmt.Errorf("cannot look for cases: %w", err)
	}
	if strings.Count(folder, "/") > maxDepth {
		return fmt.Errorf("%s is nested too deep for cases; does a link go round in a circle?", dir)
	}
	var subfolders []string
	for _, entry := range entries {
		switch name := entry.Name(); {
		case isHidden(name):
		case entry.IsDir() || entry.Type()&os.ModeSymlink != 0 && isFolder(filepath.Join(dir, name)):
			subfolders = append(subfolders, name)
		default:
			if err := s.addFile(folder, name); err != nil {
				return err
			}
		}
	}
	for _, name := range subfolders {
		inner := path.Join(folder, name)
		if !s.mayHoldCases(folder, name, subfolders) {
			s.passOverFolder(folder, name)
		} else if err := s.addFolder(inner); err != nil && !s.isOptional(inner) {
			return err
		}
	}
	return nil
}

// passOverFolder lists a folder as unused if the user may have meant it for cases.
func (s *scan) passOverFolder(parent, name string) {
	dir := filepath.Join(s.root, parent, name)
	switch {
	case s.kind == besideSolution && problemFolder.MatchString(name): // a problem's folder is scanned on its own
	case s.kind == besideSolution && holdsPairs(dir, 1, true):
		s.unused = append(s.unused, dir)
	default:
		s.addOther(parent, name+"/")
	}
}

func (s *scan) addFile(folder, name string) error {
	if savedOwner.MatchString(name) {
		file := filepath.Join(s.root, folder, name)
		return s.readSettings(file, func(text string) error { return s.readOwner(file, text) })
	}
	if f := classify(folder, name); f.side != neither {
		s.addCaseFile(f, folder, name)
		return nil
	}
	if s.mayHoldPrograms(folder) {
		if known, err := s.addSpecial(folder, name); known {
			return err
		}
	}
	s.addOther(folder, name)
	return nil
}

// addCaseFile adds an input or an answer. Where such a file may be there for another purpose, a fault in it is
// no error.
func (s *scan) addCaseFile(f caseFile, folder, name string) {
	file := filepath.Join(s.root, folder, name)
	isNumberedTest := strings.HasPrefix(strings.ToLower(folder), "tests") && numberedCase.MatchString(path.Base(f.stem))
	switch {
	case s.isOptional(folder) && !isNumberedTest,
		s.isDataFolder(folder),
		s.isRightBesideSolution(file) && !numberedFile.MatchString(name):
		f.strict = false
	}
	var err error
	switch f.Content, err = s.caseContent(file); {
	case err == nil:
		s.caseFiles = append(s.caseFiles, f)
	case f.strict:
		s.badFiles = cmp.Or(s.badFiles, err)
	default:
		s.unused = append(s.unused, file)
	}
}

var belongsInTestdata = regexp.MustCompile(`(?i)^(limits\.json|metadata\.yaml|` +
	`(checker|validator|generator|correct)\.\w+)(\.txt)?$`)

// addOther takes note of a file that is no part of the problem. It may be a solution, or a file
// that the user expects the judge to use.
func (s *scan) addOther(folder, name string) {
	top, _, _ := strings.Cut(folder, "/")
	file := filepath.Join(s.root, folder, name)
	if s.isRightBesideSolution(file) && isSource(name) && numberIn(name) != "" {
		s.solved[numberIn(name)] = true
	}
	mayBeACase := folder != "." && strings.EqualFold(path.Ext(name), ".txt")
	isAmongCases := s.kind != besideSolution || strings.EqualFold(top, "testdata")
	if isAmongCases || mayBeACase || belongsInTestdata.MatchString(name) {
		s.unused = append(s.unused, file)
	}
}

func (s *scan) addPair(c problem.Draft) {
	isScratchWork := s.isRightBesideSolution(c.Input.Path) && !numberedCase.MatchString(c.Name)
	if isScratchWork || s.isDataFolder(path.Dir(c.Name)) {
		s.unused = append(s.unused, c.Input.Path, c.Answer.Path)
	} else {
		s.cases = append(s.cases, c)
	}
}

// addUnpaired adds an input that has no answer, or an answer that has no input.
func (s *scan) addUnpaired(f caseFile) {
	singlegen := s.singlegenAnsweredBy(f)
	switch {
	case singlegen != nil:
		singlegen.Answer = &f.Content
	case f.side == inputSide && savedInput.MatchString(filepath.Base(f.Path)):
		saved := storedCase(f.stem, f.Content, nil)
		saved.Origin = problem.SavedInput
		s.cases = append(s.cases, saved)
	case f.strict && f.side == inputSide:
		s.cases = append(s.cases, storedCase(f.stem, f.Content, nil))
		if s.kind != collected {
			s.unanswered = append(s.unanswered, f.Path)
		}
	case f.strict && s.kind != collected:
		s.badFiles = cmp.Or(s.badFiles, fmt.Errorf("%s is an answer with no input; "+
			"add its input or remove it", f.Path))
	case !s.isRightBesideSolution(f.Path) || numberedCase.MatchString(f.stem):
		s.unused = append(s.unused, f.Path)
	}
}

// singlegenAnsweredBy returns the case of the program that a file such as singlegen.py.out answers, or nil.
func (s *scan) singlegenAnsweredBy(f caseFile) *problem.Draft {
	if len(s.allPrograms) == 0 { // spares a search through thousands of cases
		return nil
	}
	i := slices.IndexFunc(s.cases, func(d problem.Draft) bool {
		return d.Program != nil && strings.EqualFold(d.Program.Name+".out", f.Path)
	})
	if i < 0 {
		return nil
	}
	return &s.cases[i]
}

// caseContent checks that a file can be part of a case, and records its size and time of change.
func (s *scan) caseContent(file string) (text.Content, error) {
	info, err := os.Stat(file)
	s.stamps[file] = info
	switch {
	case err != nil:
		return text.Content{}, err
	case !info.Mode().IsRegular():
		err = fmt.Errorf("%s is not a plain file; save its text to one", file)
	case info.Size() > maxCaseBytes:
		err = fmt.Errorf("%s is larger than 256 MB, the limit for a case file; use a smaller case", file)
	}
	return text.Content{Path: file, SizeBytes: info.Size()}, err
}
