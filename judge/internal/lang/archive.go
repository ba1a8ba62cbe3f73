package lang

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// A build is cached as a zip file: it appears and goes in one step, and its
// checksums expose damage. Each judge runs its own unpacked copy.

func pack(w io.Writer, dir string) error {
	archive := zip.NewWriter(w)
	err := copyFiles(os.DirFS(dir), func(name string, content io.Reader) error {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err == nil {
			_, err = io.Copy(entry, content)
		}
		return err
	})
	return errors.Join(err, archive.Close())
}

// unpack leaves dir empty if it fails.
func unpack(path, dir string) error {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return err
	}
	defer archive.Close()
	err = copyFiles(archive, func(name string, content io.Reader) error {
		target := filepath.Join(dir, name)
		os.MkdirAll(filepath.Dir(target), 0o700) // OpenFile reports a failure
		file, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE, 0o700)
		if err != nil {
			return err
		}
		_, err = io.Copy(file, content)
		return errors.Join(err, file.Close())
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
