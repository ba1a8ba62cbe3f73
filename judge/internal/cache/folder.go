package cache

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"bojlocal/judge/internal/harness/runner"
)

// A folder is cached as one zip file, so that it appears and goes in one step. Each judge process unpacks a
// copy of its own.

// Load fills an empty folder from the entry for key, and reports whether it could.
func (c *Cache) Load(key, dir string) bool {
	path, ok := c.Get(key + ".zip")
	return ok && unpack(path, dir) == nil
}

// Has reports whether there is an entry for key.
func (c *Cache) Has(key string) bool {
	_, ok := c.Get(key + ".zip")
	return ok
}

// Store makes an entry of a folder. A failure only costs time, so it is not reported.
func (c *Cache) Store(key, dir string) {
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
