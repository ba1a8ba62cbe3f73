// Package grade is the engine: it builds, runs and grades. It returns values, and never prints.
package grade

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/runner"
)

// A Workspace is a temporary folder, and the means to build and run programs in it.
type Workspace struct {
	Progress func(doing string) // hears of each slow step; any goroutine may call it

	dir     string
	cache   cache.Cache
	pool    *runner.Pool
	builder *lang.Builder
}

// Open makes a workspace. Its builds end when ctx does.
func Open(ctx context.Context, progress func(doing string)) (*Workspace, error) {
	base, _ := filepath.Abs(os.TempDir())
	dir, err := os.MkdirTemp(base, "judge-")
	if err != nil {
		return nil, fmt.Errorf("%w; set TMPDIR to a folder that you can write", err)
	}
	w := &Workspace{Progress: progress, dir: dir, cache: cache.Open(), pool: &runner.Pool{Dir: dir}}
	w.builder = lang.NewBuilder(ctx, w.pool, w.cache)
	return w, nil
}

// Close leaves no process and no temporary file behind.
func (w *Workspace) Close() {
	w.pool.Close()
	os.RemoveAll(w.dir)
}

// Keep says where the user can open an input later, and saves it there if need be.
func (w *Workspace) Keep(input problem.Content) string {
	if input.Path != "" {
		return input.Path
	}
	name := fmt.Sprintf("input-%.6x.txt", sha256.Sum256([]byte(input.Text)))
	write := func(w io.Writer) error {
		_, err := io.WriteString(w, input.Text)
		return err
	}
	if path, err := w.cache.Put(name, write); err == nil {
		return path
	}
	file, err := os.CreateTemp("", "judge-*-"+name)
	if err == nil {
		err = errors.Join(write(file), file.Close())
	}
	if err != nil {
		return "no file: " + err.Error()
	}
	return file.Name()
}

const maxOutputBytes = 64 << 20

func runLimits(l problem.Limits) runner.Limits {
	return runner.Limits{
		CPU:         l.Time,
		Wall:        3*l.Time + time.Second,
		MemoryBytes: int64(l.MemoryMB * (1 << 20)),
		OutputBytes: maxOutputBytes,
	}
}
