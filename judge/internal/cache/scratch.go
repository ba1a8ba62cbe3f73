package cache

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"bojlocal/judge/internal/system"
)

const (
	scratchPrefix = "judge-scratch-"
	ownerName     = "owned-by-a-judge"
)

// A Scratch is a temporary folder. If the judge that made it is killed, the next judge to start removes it.
type Scratch struct {
	Dir   string
	owner *os.File
}

// NewScratch makes a scratch folder. It first removes any that a judge which has ended left behind.
func NewScratch() (*Scratch, error) {
	base, _ := filepath.Abs(os.TempDir())
	if strings.ContainsRune(base, os.PathListSeparator) { // Java and Python would split a path there
		base, _ = os.UserCacheDir()
		os.MkdirAll(base, 0o700) // a failure shows below
	}
	sweep(base)
	dir, err := os.MkdirTemp(base, scratchPrefix)
	if err != nil {
		return nil, fmt.Errorf("%w; set %s to a folder that you can write", err, system.Here().TempVariable)
	}
	s := &Scratch{Dir: dir}
	if s.owner, err = os.Create(filepath.Join(dir, ownerName)); err == nil {
		hold(s.owner)
		_, err = s.owner.WriteString("\n") // sweep trusts the lock only once the file has content
	}
	if err != nil {
		s.Remove()
		return nil, err
	}
	return s, nil
}

// Remove removes the folder and all that it holds.
func (s *Scratch) Remove() {
	s.owner.Close()
	os.RemoveAll(s.Dir)
}

// sweep removes the scratch folders in base whose judges have ended.
func sweep(base string) {
	entries, _ := os.ReadDir(base)
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), scratchPrefix) {
			continue
		}
		owner := filepath.Join(base, entry.Name(), ownerName)
		folder, err := entry.Info()
		if err != nil || !isOurs(folder) {
			continue
		}
		if isLeftOver(folder, owner) {
			os.RemoveAll(filepath.Dir(owner))
		}
	}
}

func isLeftOver(folder os.FileInfo, owner string) bool {
	if info, err := os.Lstat(owner); err == nil && info.Size() > 0 {
		return isAbandoned(owner)
	}
	// A judge that is killed while it makes or removes its folder leaves the folder with no owner file.
	return time.Since(folder.ModTime()) > time.Minute
}
