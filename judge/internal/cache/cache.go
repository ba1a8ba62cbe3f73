// Package cache keeps what can be made again: in the user's cache folder, in a
// temporary one, or in memory.
//
// The cache may change how long a run takes, and nothing else. So every entry ends in a checksum, and an entry
// that fails its checksum counts as absent. A result that involves a crash or a timeout may be an accident, so
// it is kept only once a later run has had the same result. The exception is the timeout of a brute force,
// which is expected.
package cache

import (
	"bytes"
	"errors"
	"hash"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// A Cache is a folder of bounded size. Each entry is one file that appears whole
// or not at all, so judges can share it without locks. The zero value keeps nothing.
type Cache struct {
	Dir      string // empty if there is no folder that can be written
	MaxBytes int64

	prunedAt atomic.Int64 // the value of written at the last pruning
	written  atomic.Int64 // bytes, by this process
	doubted  sync.Map     // the names of the records that IsRepeated has written in this process
}

// Open returns the user's cache, or one that keeps nothing if that cannot be written.
func Open() *Cache {
	base, err := os.UserCacheDir()
	dir := filepath.Join(base, "boj-judge")
	if err != nil || os.MkdirAll(dir, 0o700) != nil || !touch(dir) {
		return new(Cache)
	}
	return &Cache{Dir: dir, MaxBytes: 1 << 30}
}

func touch(path string) (ok bool) {
	now := time.Now()
	return os.Chtimes(path, now, now) == nil
}

// Get returns the path of an entry that passes its checksum, and marks the entry as recently used. The file
// holds the content, and then the crc32.Size bytes of the checksum.
func (c *Cache) Get(name string) (path string, ok bool) {
	path = filepath.Join(c.Dir, name)
	if c.Dir == "" || !touch(path) {
		return "", false
	}
	file, err := os.Open(path)
	if err != nil {
		return "", false
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return "", false
	}
	sum := newChecksum(name)
	io.CopyN(sum, file, info.Size()-crc32.Size) // after a failure the sums differ
	stored, _ := io.ReadAll(file)
	return path, bytes.Equal(stored, sum.Sum(nil))
}

// Read returns the content of an entry that passes its checksum.
func (c *Cache) Read(name string) (content []byte, ok bool) {
	path, ok := c.Get(name)
	if !ok {
		return nil, false
	}
	content, err := os.ReadFile(path)
	return content[:max(len(content)-crc32.Size, 0)], err == nil
}

// newChecksum covers an entry's name too, so that no file passes for another.
func newChecksum(name string) hash.Hash {
	sum := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	io.WriteString(sum, name)
	return sum
}

// Put makes an entry, and returns its path.
func (c *Cache) Put(name string, content io.Reader) (string, error) {
	return c.put(name, copying(content))
}

// Export writes a file for the user to open, and returns its path. The file has no checksum, since the judge
// never reads it. It is pruned like any entry.
func (c *Cache) Export(name string, content io.Reader) (string, error) {
	return c.write(name, copying(content))
}

func copying(content io.Reader) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.Copy(w, content)
		return err
	}
}

func (c *Cache) put(name string, fill func(io.Writer) error) (string, error) {
	return c.write(name, func(w io.Writer) error {
		sum := newChecksum(name)
		if err := fill(io.MultiWriter(w, sum)); err != nil {
			return err
		}
		_, err := w.Write(sum.Sum(nil))
		return err
	})
}

func (c *Cache) write(name string, fill func(io.Writer) error) (string, error) {
	if c.Dir == "" {
		return "", errors.New("no cache folder")
	}
	file, err := os.CreateTemp(c.Dir, "partial-")
	if err != nil {
		return "", err
	}
	defer os.Remove(file.Name())
	err = fill(file)
	size, _ := file.Seek(0, io.SeekCurrent)
	if err := errors.Join(err, file.Close()); err != nil {
		return "", err
	}
	defer c.makeRoom(size)
	path := filepath.Join(c.Dir, name)
	return path, os.Rename(file.Name(), path)
}

// IsRepeated reports whether an earlier run had the same trouble in making the entry for a key. If none had,
// it records the trouble for the next run.
func (c *Cache) IsRepeated(key, trouble string) bool {
	name := Key(key, trouble) + ".seen"
	_, isOurs := c.doubted.LoadOrStore(name, true)
	if _, ok := c.Get(name); ok && !isOurs {
		return true
	}
	c.Put(name, strings.NewReader("")) // a failure only costs time
	return false
}
