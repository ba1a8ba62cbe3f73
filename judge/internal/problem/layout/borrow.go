package layout

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
)

// fastestFirst orders borrowed references by their language's speed, since each may run on every input.
var fastestFirst = strings.Fields(".cpp .cc .c .rs .go .java .js .py .kt")

// borrow finds other solutions to a target's problem in the folder of accepted solutions, and adds them to the
// references. If it adds none, a note says why.
func (f *Finder) borrow(t Target, p *problem.Problem) {
	if f.Accepted == "" {
		return
	}
	had := len(p.References)
	why := "the problem has a reference of its own"
	if had == 0 || p.Reference().Owner == problem.Collection {
		why = "it has no other solution to " + p.Name + ", apart from copies and failed tries"
		p.References = withoutCopies(slices.Concat(p.References, f.acceptedSolutions(t)))
	}
	if len(p.References) > had {
		return
	}
	kind := note.Basis
	if f.isAcceptedNamed {
		kind = note.Caveat
	}
	p.Notes.Add(kind.About("accepted solutions", "the folder %s is not used: %s", f.Accepted, why))
}

// acceptedSolutions returns the solutions to a target's problem. It leaves out the target and its copies,
// which would only agree with it.
func (f *Finder) acceptedSolutions(t Target) (references []*problem.JuryProgram) {
	if !problemFolder.MatchString(t.problem) {
		return nil
	}
	solutions := f.solutionsUnder(f.Accepted, t.problem)
	rank := func(t Target) int {
		return slices.Index(fastestFirst, strings.ToLower(filepath.Ext(t.File)))
	}
	slices.SortStableFunc(solutions, func(a, b Target) int { return rank(a) - rank(b) })
	judged := bareCodeOf(t.File)
	for _, s := range solutions {
		if bareCodeOf(s.File) == judged {
			continue
		}
		reference := &problem.JuryProgram{Role: problem.Reference, Name: s.File, Owner: problem.Borrowed}
		if s.Dialect != nil {
			reference.Dialect = s.Dialect.Flag
		}
		references = append(references, reference)
	}
	return references
}

// withoutCopies keeps the first copy of each program, so that the program has one vote.
func withoutCopies(references []*problem.JuryProgram) []*problem.JuryProgram {
	if len(references) < 2 {
		return references
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(references), func(reference *problem.JuryProgram) bool {
		code := bareCodeOf(reference.Name)
		isCopy := seen[code]
		seen[code] = true
		return isCopy
	})
}

func bareCodeOf(file string) string {
	source, err := lang.Open(file)
	if err != nil {
		return file // the failure shows when the file is built
	}
	return source.BareCode()
}

// solutionsUnder finds the solutions to a problem under a folder. It follows no link to a folder, and enters
// no folder that is plainly another problem's.
func (f *Finder) solutionsUnder(dir, name string) (found []Target) {
	number := name[1:]
	entries, _ := f.listings.Get(dir, func() ([]os.DirEntry, error) { return os.ReadDir(dir) })
	isInItsFolder := strings.Contains(filepath.Base(dir), number)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		hasNumber := strings.Contains(entry.Name(), number)
		switch {
		case entry.IsDir() && (hasNumber || !isOneProblems(entry.Name())):
			if !isHidden(entry.Name()) && !isOneOf(entry.Name(), caseFolders) && !isFailedTry(path) {
				found = append(found, f.solutionsUnder(path, name)...)
			}
		case !entry.IsDir() && (hasNumber || isInItsFolder) && isSolution(entry.Name()):
			if t := targetOf(path, ""); t.problem == name && len(t.rivals) == 0 && !isFailedTry(path) {
				found = append(found, t)
			}
		}
	}
	return found
}

// failureWords are those that people put in the name of a solution that the site did not accept.
var failureWords = wordsPattern(
	"wrong(answers?)?|wa|tle|mle|rte|fail(ed|ures?|s)?|incorrect|unsolved|rejected|time.?(out|over)",
	"틀림|틀린|틀렸|오답|실패|미해결|미완|초과|에러|오류")

// isFailedTry reports whether the last name in a path tells of a failed try. It ignores a problem's title,
// which may hold any word, and which BaekjoonHub puts in the names of a folder and its file.
func isFailedTry(path string) bool {
	name := filepath.Base(path)
	if hubFolder.MatchString(name) && !isSource(name) {
		return false
	}
	if match := hubFolder.FindStringSubmatch(filepath.Base(filepath.Dir(path))); match != nil {
		name = strings.Replace(name, match[2], "", 1)
	}
	return failureWords.MatchString(name)
}

// isSolution reports whether a file's name may be a solution's. Generators, validators, checkers and a
// collection's wrong solutions are not.
func isSolution(name string) bool {
	lower := strings.ToLower(name)
	isOtherProgram := programFile.MatchString(lower) && !strings.HasPrefix(lower, "correct")
	return lang.Of(name) != nil && !isHidden(name) && !isOtherProgram
}

// isOneProblems reports whether a folder's name begins with one problem's number. A round number may stand for
// a range of problems, and a number from 2010 to 2039 for a year, so neither counts. The function uses no
// regexp, since it runs for each of thousands of folders.
func isOneProblems(folder string) bool {
	folder = strings.TrimPrefix(folder, "p")
	rest := strings.TrimLeft(folder, "0123456789")
	number, _ := strconv.Atoi(folder[:len(folder)-len(rest)])
	isRange := number%100 == 0 || strings.HasPrefix(rest, "~") || strings.HasPrefix(rest, "-")
	isYear := 2010 <= number && number < 2040
	return 1000 < number && number < 100000 && !isRange && !isYear
}
