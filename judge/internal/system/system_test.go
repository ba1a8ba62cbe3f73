package system

import (
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestInstallHintsFitTheSystem(t *testing.T) {
	for _, tool := range []Tool{Go, GCC, GXX, GNU, Rustc, Javac, Kotlinc, Python, PyPy, Node} {
		if Linux.Install(tool) == "" {
			t.Errorf("no hint for %s", tool)
		}
		for _, s := range []System{MacOS, Windows} {
			if hint := s.Install(tool); hint == "" || strings.Contains(hint, "apt ") {
				t.Errorf("%s: got %q", tool, hint)
			}
		}
	}
}

func TestEachSystemKnowsItsOwnFullDisk(t *testing.T) {
	full := &os.PathError{Op: "write", Err: syscall.Errno(112)}
	if !Windows.IsDiskFull(full) || Linux.IsDiskFull(full) || !Linux.IsDiskFull(syscall.ENOSPC) ||
		Windows.TempVariable != "TMP" {
		t.Error("a full disk is not recognised, or the advice is wrong")
	}
}
