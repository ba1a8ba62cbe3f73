package runner

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
)

// A program's stderr goes through a pipe to a file, so that it does not count against the
// output limit, and the supervisor stays small.
const (
	savedStderrBytes = 64 << 20
	stderrPartBytes  = 1 << 20 // read back from each end of the file, as a crash's message may be at either
)

// saveStderr drains r into a file, and returns the file's size. It makes no file if r is empty.
func saveStderr(r io.Reader, path string) (savedBytes int64) {
	in := bufio.NewReader(r)
	if _, err := in.Peek(1); err != nil {
		return 0
	}
	os.Remove(path)
	file, _ := os.Create(path) // loadStderr reports a failure
	defer file.Close()
	savedBytes, _ = io.CopyN(file, in, savedStderrBytes)
	io.Copy(io.Discard, in)
	return savedBytes
}

func loadStderr(path string, savedBytes int64) (string, error) {
	if savedBytes == 0 {
		return "", nil
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	var kept io.Reader = file
	if middle := savedBytes - 2*stderrPartBytes; middle > 0 {
		kept = io.MultiReader(
			io.NewSectionReader(file, 0, stderrPartBytes),
			strings.NewReader(fmt.Sprintf("\n[%d bytes left out]\n", middle)),
			io.NewSectionReader(file, stderrPartBytes+middle, stderrPartBytes),
		)
	}
	all, err := io.ReadAll(kept)
	return string(all), err
}
