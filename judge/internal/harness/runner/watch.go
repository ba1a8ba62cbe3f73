package runner

import (
	"context"
	"os"
	"os/exec"
	"time"
)

// A watch holds one run to its limits.
type watch struct {
	Quota
	stdout *os.File
	began  time.Time
	asleep time.Duration
	result Result
}

// follow returns when the program, and all that it started, have ended.
func (w *watch) follow(ctx context.Context, cmd *exec.Cmd, family *family) {
	const tick = 10 * time.Millisecond
	exited := make(chan time.Duration)
	go func() {
		cmd.Wait()
		exited <- time.Since(w.began)
	}()
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for last := w.began; ; {
		select {
		case w.result.Wall = <-exited:
			w.check(family.finish(w.MemoryBytes), 0)
			return
		case now := <-ticker.C:
			w.check(family.sample(), now.Sub(last))
			last = now
			if w.result.Exceeded != 0 || ctx.Err() != nil {
				family.kill()
			}
		}
	}
}

// check records a sample, taken some time after the last. It also records the first limit that the run is
// found to have passed.
func (w *watch) check(seen sample, sinceLast time.Duration) {
	const longestTick = 250 * time.Millisecond // a longer gap means that the machine paused
	if !seen.runnable {
		w.asleep += min(sinceLast, longestTick)
	}
	r := &w.result
	r.CPU = max(r.CPU, seen.cpu)
	r.MemoryBytes = max(r.MemoryBytes, seen.memoryBytes)
	switch output, err := w.stdout.Stat(); {
	case r.Exceeded != 0:
	case r.MemoryBytes > w.MemoryBytes:
		r.Exceeded = Memory
	case err == nil && output.Size() > w.OutputBytes:
		r.Exceeded = Output
	case r.CPU > w.CPU:
		r.Exceeded = CPU
	case r.CPU+w.asleep > w.Wall:
		r.Exceeded = Wall
	}
}
