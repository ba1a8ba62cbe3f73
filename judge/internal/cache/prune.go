package cache

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

const leastEntryBytes = 64 << 10 // a smaller entry counts as this size, which bounds the number of entries

// makeRoom is called after each write. To list the folder every time would make a run on many solutions
// quadratic. So it prunes after the first write, and then each time that a sixteenth of MaxBytes has been
// written.
func (c *Cache) makeRoom(newBytes int64) {
	written := c.written.Add(max(newBytes, leastEntryBytes))
	if last := c.prunedAt.Load(); last == 0 || written-last >= c.MaxBytes/16 {
		c.prunedAt.Store(written)
		c.prune()
	}
}

// prune removes the entries that were used longest ago.
func (c *Cache) prune() {
	var files []fs.FileInfo
	entries, _ := os.ReadDir(c.Dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var totalBytes int64
	for _, file := range files {
		totalBytes += max(file.Size(), leastEntryBytes)
		if totalBytes > c.MaxBytes {
			os.Remove(filepath.Join(c.Dir, file.Name()))
		}
	}
}
