package problem

import (
	"io/fs"
	"os"
)

// Stamps hold the size and time of change that some files had when they were found, by their paths.
type Stamps map[string]fs.FileInfo

// FirstChanged returns the first of some files that has changed since, or "". It passes over a path that has
// no stamp.
func (s Stamps) FirstChanged(paths ...string) string {
	for _, path := range paths {
		then := s[path]
		if then == nil {
			continue
		}
		now, err := os.Stat(path)
		if err != nil || now.Size() != then.Size() || !now.ModTime().Equal(then.ModTime()) {
			return path
		}
	}
	return ""
}

// Paths returns the paths of the case's input and answer, where they are files.
func (c Case) Paths() []string {
	if c.Answer == nil {
		return []string{c.Input.Path}
	}
	return []string{c.Input.Path, c.Answer.Path}
}

// Paths returns the paths of all the problem's stored inputs and answers.
func (p Problem) Paths() (paths []string) {
	for _, c := range p.Cases {
		paths = append(paths, c.Paths()...)
	}
	for _, d := range p.Drafts {
		paths = append(paths, d.Paths()...)
	}
	return paths
}
