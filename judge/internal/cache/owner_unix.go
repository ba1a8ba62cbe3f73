//go:build unix

package cache

import (
	"os"
	"syscall"
)

// hold locks a file until it is closed, or this process ends.
func hold(file *os.File) bool {
	return syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) == nil
}

// isAbandoned reports whether no living process holds a file.
func isAbandoned(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return hold(file)
}

func isOurs(info os.FileInfo) bool { return int(info.Sys().(*syscall.Stat_t).Uid) == os.Geteuid() }
