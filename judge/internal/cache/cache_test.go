package cache

import (
	"errors"
	"io"
	"os"
	"testing"
	"time"
)

func TestTheLeastRecentlyUsedEntryGoesFirst(t *testing.T) {
	c := Cache{Dir: t.TempDir(), MaxBytes: 2 << 20}
	put := func(name string, age time.Duration) {
		path, err := c.Put(name, func(w io.Writer) error { _, err := w.Write(make([]byte, 1<<20)); return err })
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
	c := Cache{Dir: t.TempDir(), MaxBytes: 1 << 20}
	_, err := c.Put("half", func(io.Writer) error { return errors.New("disk full") })
	if left, _ := os.ReadDir(c.Dir); err == nil || len(left) > 0 {
		t.Errorf("got %v, and %v", err, left)
	}
}
