// Package cache keeps what can be made again: in the user's cache folder, in a
// temporary one, or in memory.
package cache

import (
	"archive/zip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/harness/text"
)

// A Cache is a folder of bounded size. Each entry is one file that appears whole
// or not at all, so judges can share it without locks.
type Cache struct {
	Dir      string // empty if there is no folder that can be written
	MaxBytes int64
}

// Open returns the user's cache, or one that keeps nothing if that cannot be written.
func Open() Cache {
	base, err := os.UserCacheDir()
	dir, now := filepath.Join(base, "boj-judge"), time.Now()
	if err != nil || os.MkdirAll(dir, 0o700) != nil || os.Chtimes(dir, now, now) != nil {
		return Cache{}
	}
	return Cache{Dir: dir, MaxBytes: 1 << 30}
}

// Key makes the name of an entry from all that its content depends on.
func Key(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprint(hash, len(part), ":", part)
	}
	return fmt.Sprintf("%.16x", hash.Sum(nil))
}

// Digest stands for a text of any size in a Key. A failure to read it shows when it is used.
func Digest(content text.Content) string {
	hash, r := sha256.New(), content.Open()
	defer r.Close()
	_, err := io.Copy(hash, r)
	return Key(string(hash.Sum(nil)), fmt.Sprint(err))
}

// Get returns the path of an entry, and marks it as recently used.
func (c Cache) Get(name string) (path string, ok bool) {
	path, now := filepath.Join(c.Dir, name), time.Now()
	return path, c.Dir != "" && os.Chtimes(path, now, now) == nil
}

// Put makes an entry, and returns its path.
func (c Cache) Put(name string, content io.Reader) (string, error) {
	return c.put(name, func(w io.Writer) error {
		_, err := io.Copy(w, content)
		return err
	})
}

func (c Cache) put(name string, write func(io.Writer) error) (string, error) {
	if c.Dir == "" {
		return "", errors.New("no cache folder")
	}
	file, err := os.CreateTemp(c.Dir, "partial-")
	if err != nil {
		return "", err
	}
	defer c.prune()
	defer os.Remove(file.Name())
	if err := errors.Join(write(file), file.Close()); err != nil {
		return "", err
	}
	path := filepath.Join(c.Dir, name)
	return path, os.Rename(file.Name(), path)
}

// prune removes the entries that were used longest ago.
func (c Cache) prune() {
	const leastBytes = 64 << 10 // bounds the number of entries too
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
		totalBytes += max(file.Size(), leastBytes)
		if totalBytes > c.MaxBytes {
			os.Remove(filepath.Join(c.Dir, file.Name()))
		}
	}
}

// A folder is cached as a zip file: it appears and goes in one step, and its
// checksums expose damage. Each judge runs its own unpacked copy.

// Load fills an empty folder from the entry for key, and reports whether there is a sound one.
func (c Cache) Load(key, dir string) bool {
	path, ok := c.Get(key + ".zip")
	return ok && unpack(path, dir) == nil
}

// Has reports whether there is an entry for key.
func (c Cache) Has(key string) bool {
	_, ok := c.Get(key + ".zip")
	return ok
}

// Store makes an entry of a folder. A failure only costs time, so it is not reported.
func (c Cache) Store(key, dir string) {
	c.put(key+".zip", func(w io.Writer) error {
		archive := zip.NewWriter(w)
		err := copyFiles(os.DirFS(dir), func(name string, content io.Reader) error {
			entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
			if err == nil {
				_, err = io.Copy(entry, content)
			}
			return err
		})
		return errors.Join(err, archive.Close())
	})
}

// unpack leaves dir empty if it fails.
func unpack(path, dir string) error {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return err
	}
	defer archive.Close()
	err = copyFiles(archive, func(name string, content io.Reader) error {
		return runner.WriteFile(filepath.Join(dir, name), content)
	})
	if err != nil {
		return errors.Join(err, os.RemoveAll(dir), os.Mkdir(dir, 0o700))
	}
	return nil
}

func copyFiles(from fs.FS, write func(name string, content io.Reader) error) error {
	return fs.WalkDir(from, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		file, err := from.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		return write(name, file)
	})
}

// A Memo remembers results for as long as this process lives. Its zero value is ready for use.
type Memo[Key comparable, Value any] struct {
	mutex   sync.Mutex
	results map[Key]func() (Value, error)
}

// Get calls compute the first time that it meets key. Other callers wait for that result.
func (m *Memo[Key, Value]) Get(key Key, compute func() (Value, error)) (Value, error) {
	m.mutex.Lock()
	if m.results == nil {
		m.results = map[Key]func() (Value, error){}
	}
	if m.results[key] == nil {
		m.results[key] = sync.OnceValues(compute)
	}
	result := m.results[key]
	m.mutex.Unlock()
	return result()
}
