package layout

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAddWritesAllOfItsFilesOrNone(t *testing.T) {
	dir := folderWith(t, "blocked", "folder/x")
	first := File{filepath.Join(dir, "1.in"), "1\n"}
	for _, last := range []string{"blocked/1.out", "folder"} {
		written, err := Add([]File{first, {filepath.Join(dir, last), "2\n"}})
		if _, statErr := os.Stat(first.Path); err == nil || written != 0 || statErr == nil {
			t.Errorf("%s: wrote %d, %v", last, written, err)
		}
	}
}

func TestASavedCasesProblemMustBeANumber(t *testing.T) {
	if _, err := beside(folderWith(t, "run-1.problem=sum")); !strings.Contains(fmt.Sprint(err), "just a problem's number") {
		t.Errorf("got %v", err)
	}
}
