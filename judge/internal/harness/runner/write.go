package runner

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"
)

// WriteFile writes an executable file, replacing any that is there, and makes its folder if need be. It is for
// the judge's own files, never the user's.
func WriteFile(path string, content io.Reader) error {
	os.MkdirAll(filepath.Dir(path), 0o700) // OpenFile reports a failure
	os.Remove(path)                        // truncating instead would make ext4 flush the file
	// A process forked meanwhile would hold the file open for writing, and then it could not be run.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o700)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}
