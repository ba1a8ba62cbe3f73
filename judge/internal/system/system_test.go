package system

import (
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestQuote(t *testing.T) {
	for word, want := range map[string][2]string{
		"p1260/내풀이.py": {"p1260/내풀이.py", "p1260/내풀이.py"},
		`a\b.py`:       {`'a\b.py'`, `a\b.py`},
		`it's a.py`:    {`'it'\''s a.py'`, `"it's a.py"`},
		`my cases\`:    {`'my cases\'`, `"my cases"`},
		"a,b&c":        {"'a,b&c'", `"a,b&c"`},
	} {
		if got := [2]string{MacOS.Quote(word), Windows.Quote(word)}; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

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
	if !Windows.IsDiskFull(full) || Linux.IsDiskFull(full) || !Linux.IsDiskFull(syscall.ENOSPC) || Windows.TempVariable != "TMP" {
		t.Error("a full disk is not recognised, or the advice is wrong")
	}
}
