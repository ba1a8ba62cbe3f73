// Package grade is the engine: it builds, runs and grades. It returns values, and never prints.
package grade

import (
	"context"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/runner"
	"bojlocal/judge/internal/system"
)

// A Workspace is a temporary folder, and the means to build and run programs in it.
type Workspace struct {
	Progress func(doing string) // hears of each slow step; any goroutine may call it

	Cache cache.Cache

	scratch *cache.Scratch
	pool    *runner.Pool
	builder *lang.Builder
	stop    context.CancelFunc
	busy    sync.WaitGroup
}

// Open makes a workspace. Its builds end when ctx does.
func Open(ctx context.Context, progress func(doing string)) (*Workspace, error) {
	scratch, err := cache.NewScratch()
	if err != nil {
		return nil, err
	}
	w := &Workspace{Progress: progress, Cache: cache.Open(), scratch: scratch, pool: &runner.Pool{Dir: scratch.Dir}}
	ctx, w.stop = context.WithCancel(ctx)
	w.builder = lang.NewBuilder(ctx, w.pool, w.Cache, system.Here(), progress)
	return w, nil
}

// Close leaves no process and no temporary file behind.
func (w *Workspace) Close() {
	w.stop()
	w.busy.Wait()
	w.pool.Close()
	w.scratch.Remove()
}

// Go does work in the background. Close waits for it.
func (w *Workspace) Go(work func()) {
	w.busy.Add(1)
	go func() {
		defer w.busy.Done()
		work()
	}()
}

// Prebuild builds a solution ahead of its turn, when any failure will show.
func (w *Workspace) Prebuild(source lang.Source) { w.builder.Build(source, lang.ToJudge) }

// NewFolder makes an empty folder that goes with the workspace.
func (w *Workspace) NewFolder() (string, error) { return os.MkdirTemp(w.scratch.Dir, "folder") }

// Keep says where the user can open an input later, and saves it there if need be.
func (w *Workspace) Keep(input problem.Content) string {
	if input.Path != "" && !strings.HasPrefix(input.Path, w.scratch.Dir) {
		return input.Path
	}
	whole, err := input.ReadAll()
	path := ""
	if err == nil {
		path, err = w.Cache.Put("input-"+cache.Key(whole)[:12]+".txt", func(file io.Writer) error {
			_, err := io.WriteString(file, whole)
			return err
		})
	}
	if err != nil {
		return "no file: " + err.Error()
	}
	return path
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
