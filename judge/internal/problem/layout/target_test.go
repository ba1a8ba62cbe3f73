package layout

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWhatTheArgumentsStandFor(t *testing.T) {
	dir := folderWith(t, strings.Fields(`p7/a.py p7/1000.py p8/main.c p9/main.c tries/x.c tries/1260.c
		p1001/testdata/1.in 1001.py`)...)
	here, _ := os.Getwd()
	os.Chdir(dir)
	defer os.Chdir(here)
	for args, want := range map[string]string{
		"":           "p7/1000.py:p1000 p7/a.py:p7 p8/main.c:p8 p9/main.c:p9 1001.py:p1001",
		"7":          "p7/1000.py:p1000 p7/a.py:p7",
		"8 p9/":      "p8/main.c:p8 p9/main.c:p9",
		"8 ./p9":     "p8/main.c:p8 p9/main.c:p9",
		"2251 tries": "tries/1260.c:p2251 tries/x.c:p2251",
		"tries":      "tries/1260.c:p1260 tries/x.c:tries",
		"8 1001.py":  "1001.py:p8",
	} {
		targets, err := Targets(strings.Fields(args))
		var got []string
		for _, target := range targets {
			got = append(got, filepath.ToSlash(target.File)+":"+target.problem)
		}
		if strings.Join(got, " ") != want || err != nil {
			t.Errorf("%q: got %v, %v", args, got, err)
		}
	}
}
