package runner

import (
	"fmt"
	"io"
	"os"
)

// Of a long stderr the first and the last megabyte are kept: a crash's message may be
// at either end. They go to a file, so that the supervisor stays small. After the first
// megabyte the file is a ring.
const stderrPartBytes = 1 << 20

// saveStderr drains r into a file, made only if need be, and returns how much it read.
func saveStderr(r io.Reader, path string) (total int64) {
	var file *os.File
	defer func() { file.Close() }() // harmless on nil
	for buffer := make([]byte, 4096); ; {
		room := stderrPartBytes - total%stderrPartBytes
		n, err := r.Read(buffer[:min(int64(len(buffer)), room)])
		if n > 0 && total == 0 {
			os.Remove(path)
			file, _ = os.Create(path) // loadStderr reports a failure
		}
		file.WriteAt(buffer[:n], min(total, stderrPartBytes+total%stderrPartBytes))
		total += int64(n)
		if err != nil {
			return total
		}
	}
}

func loadStderr(path string, total int64) (string, error) {
	if total == 0 {
		return "", nil
	}
	saved, err := os.ReadFile(path)
	if err != nil || total <= 2*stderrPartBytes || len(saved) < 2*stderrPartBytes {
		return string(saved), err
	}
	oldest := stderrPartBytes + total%stderrPartBytes
	return fmt.Sprintf("%s\n[%d bytes left out]\n%s%s",
		saved[:stderrPartBytes], total-2*stderrPartBytes, saved[oldest:], saved[stderrPartBytes:oldest]), nil
}
