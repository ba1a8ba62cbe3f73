package cache

import (
	"errors"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestTheLeastRecentlyUsedEntryGoesFirst(t *testing.T) {
	c := &Cache{Dir: t.TempDir(), MaxBytes: 2 << 20}
	put := func(name string, age time.Duration) {
		path, err := c.put(name, func(w io.Writer) error { _, err := w.Write(make([]byte, 1<<20-crc32.Size)); return err })
		if err != nil || os.Chtimes(path, time.Now(), time.Now().Add(-age)) != nil {
			t.Fatal(name, err)
		}
	}
	put("used", 2*time.Hour)
	put("idle", time.Hour)
	c.Get("used")
	put("new", 0)
	for name, want := range map[string]bool{"used": true, "idle": false, "new": true} {
		if _, ok := c.Get(name); ok != want {
			t.Errorf("%s: kept is %v", name, ok)
		}
	}
}

func TestAFailedWriteLeavesNothing(t *testing.T) {
	c := &Cache{Dir: t.TempDir(), MaxBytes: 1 << 20}
	_, err := c.put("half", func(io.Writer) error { return errors.New("disk full") })
	if left, _ := os.ReadDir(c.Dir); err == nil || len(left) > 0 {
		t.Errorf("got %v, and %v", err, left)
	}
}

func TestAScratchFolderWithNoOwnerIsSweptOnceItIsOld(t *testing.T) {
	base, long := t.TempDir(), time.Now().Add(-time.Hour)
	stays := map[string]bool{"judge-scratch-1": false, "judge-scratch-new": true, "judge-mine": true}
	for name := range stays {
		os.Mkdir(filepath.Join(base, name), 0o700)
		if name != "judge-scratch-new" {
			os.Chtimes(filepath.Join(base, name), long, long)
		}
	}
	sweep(base)
	for name, want := range stays {
		if _, err := os.Stat(filepath.Join(base, name)); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestATroubleIsBelievedOnlyByALaterRunThatMeetsItAgain(t *testing.T) {
	dir := t.TempDir()
	run := func() *Cache { return &Cache{Dir: dir, MaxBytes: 1 << 30} }
	first := run()
	for range 2 {
		if first.IsRepeated("key", "a crash") {
			t.Error("the run that first met it believes it")
		}
	}
	if run().IsRepeated("key", "another crash") || run().IsRepeated("another key", "a crash") {
		t.Error("one trouble passes for another")
	}
	if !run().IsRepeated("key", "a crash") {
		t.Error("a later run does not believe it")
	}
}

func TestNoEntryPassesForAnother(t *testing.T) {
	c := &Cache{Dir: t.TempDir(), MaxBytes: 1 << 30}
	path, err := c.Put("one", strings.NewReader("content"))
	if err != nil || os.Rename(path, filepath.Join(c.Dir, "other")) != nil {
		t.Fatal(err)
	}
	if _, ok := c.Get("other"); ok {
		t.Error("it does")
	}
}
