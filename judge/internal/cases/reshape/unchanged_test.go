package reshape

import (
	"context"
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

var update = flag.Bool("update", false, "record the inputs that are made now")

// The judge caches the inputs that this package makes, under the version in cases/recipe.go. If they
// change while that version stays, a verdict may depend on whether the cache is warm. So the tests
// keep a checksum of what they make.

// A record holds the checksums of what one test has made, by the names of its subtests.
type record struct {
	mutex sync.Mutex
	lines []string
}

func newRecord(t *testing.T) *record {
	r := new(record)
	t.Cleanup(func() {
		path := filepath.Join("testdata", t.Name()+".txt")
		if *update {
			os.WriteFile(path, []byte(strings.Join(sortedSet(r.lines), "\n")+"\n"), 0o666)
		}
		saved, _ := os.ReadFile(path)
		for _, line := range r.lines {
			if !strings.Contains(string(saved), line) {
				t.Errorf("other inputs are made than before: %s\n"+
					"If that is intended, raise the version in cases/recipe.go, and run these tests with -update", line)
			}
		}
	})
	return r
}

func (r *record) add(t *testing.T, made []Grown) {
	_, subtest, _ := strings.Cut(t.Name(), "/")
	sum := crc32.NewIEEE()
	for _, g := range made {
		fmt.Fprintln(sum, g.Text, g.Large, g.OpenEnded)
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.lines = append(r.lines, fmt.Sprintf("%s %08x", subtest, sum.Sum32()))
}

func TestCornersAreValid(t *testing.T) {
	record := newRecord(t)
	for _, p := range slices.Concat(toys, kindToys) {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			var made []Grown
			Corners(context.Background(), p.samples(6), p.validate, keeping(func(g Grown) { made = append(made, g) }))
			isInvalid := func(g Grown) bool { valid, _ := p.validate(g.Text); return !valid }
			if len(made) == 0 || len(made) > mostCorners || slices.ContainsFunc(made, isInvalid) {
				t.Errorf("got %.40v", made)
			}
			record.add(t, made)
		})
	}
}
