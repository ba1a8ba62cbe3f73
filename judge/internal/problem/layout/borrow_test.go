package layout

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"bojlocal/judge/internal/problem"
)

// borrowing returns problem 2750 for a solution with some code, and a folder of accepted files.
func borrowing(t *testing.T, code string, accepted ...string) problem.Problem {
	t.Helper()
	finder := Finder{Reference: folderWith(t, accepted...)}
	finder.Check()
	p, err := finder.Problem(targetOf(filepath.Join(folderWith(t, "2750.py="+code), "2750.py"), ""))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestWhichFilesOfAFolderAreBorrowed(t *testing.T) {
	for path, isBorrowed := range map[string]bool{
		"2750.c": true, "boj/2750/main.c": true, "2750_swap.c": true, "2750_water.c": true,
		"백준/Bronze/2750.\u2005틀린\u2005정렬/틀린\u2005정렬.c": true,
		"2000/2750.c": true, "2001~3000/2750.c": true, "2001-3000/2750.c": true, "2023/2750.c": true,

		"2750_wrong.c": false, "2750_WA.py": false, "2750_틀림.py": false, "2750(시간초과).py": false,
		"wrong/2750.c": false, "오답/2750.c": false, "Failed/boj/2750.c": false,
		"poj/2750.c": false, "uva/2750.c": false, "swexpert/2750.c": false,
		"2751/2750.c": false, "12750.c": false, "2750/generator.c": false,
	} {
		if p := borrowing(t, "print(1)", path+"=2"); (len(p.References) == 1) != isBorrowed {
			t.Errorf("%s: got %v", path, p.References)
		}
	}
}

func TestACopyOfTheSolutionIsNoReference(t *testing.T) {
	const solution = "for n in a:\n    s += n\nprint(s)\n"
	for code, isCopy := range map[string]bool{
		"# mine\r\nfor n in a:\r\n\ts+=n\r\n\r\nprint( s )": true,
		"for n in a:\n    s += n\n    print(s)\n":           false,
	} {
		p := borrowing(t, solution, "2750.py="+code)
		isSaid := strings.Contains(p.Notes.String(), "is not used")
		if (len(p.References) == 0) != isCopy || isSaid != isCopy {
			t.Errorf("%q: got %v, %q", code, p.References, p.Notes)
		}
	}
}

func TestCopiesInAFolderHaveOneVoteAndFastLanguagesGoFirst(t *testing.T) {
	var got []string
	for _, r := range borrowing(t, "0", "2750.py=1", "2750_a.c=2", "2750_b.c=2 // again", "2750_c.c=3").References {
		got = append(got, filepath.Base(r.Name))
	}
	if fmt.Sprint(got) != "[2750_a.c 2750_c.c 2750.py]" {
		t.Errorf("got %v", got)
	}
}

func TestASolutionCannotBeItsOwnReference(t *testing.T) {
	dir := folderWith(t, "2750.py")
	finder := Finder{Reference: dir + "/./2750.py"}
	if _, err := finder.Problem(targetOf(filepath.Join(dir, "2750.py"), "")); !errors.Is(err, ErrOwnReference) {
		t.Errorf("got %v", err)
	}
}

func TestABorrowedFileKeepsTheDialectOfItsFolder(t *testing.T) {
	if got := borrowing(t, "0", "PyPy3/백준/Bronze/2750.\u2005정렬/정렬.py=1").References; len(got) != 1 || got[0].Dialect != "pypy" {
		t.Errorf("got %v", got)
	}
}
