package runner

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"

	"bojlocal/judge/internal/harness/text"
)

// A Pool runs programs, with a supervisor for each run that is under way.
type Pool struct {
	Dir string // for scratch folders; its owner removes it

	mutex sync.Mutex
	idle  []*supervisor
}

// A Run is a finished run. Its output can be read until Close.
type Run struct {
	Result
	output  *os.File
	release func()
}

// Run runs cmd on a copy of input. An error is never the program's fault.
func (p *Pool) Run(ctx context.Context, cmd Command, input io.Reader, limits Quota) (*Run, error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	s, err := p.take(cmd.IsConfined)
	if err != nil {
		return nil, err
	}
	run := &Run{release: func() { p.put(s) }}
	run.Result, err = s.run(ctx, cmd, input, limits)
	// A program whose writes failed would look wrong, or, worse, finished.
	err = cmp.Or(p.CheckRoom(256<<10), err)
	if err == nil {
		run.output, err = os.Open(s.path(stdoutName))
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return run, nil
}

// CheckRoom returns an error that names the pool's disk, if the disk has fewer than leastBytes free.
func (p *Pool) CheckRoom(leastBytes uint64) error {
	if free, known := freeBytes(p.Dir); known && free < leastBytes {
		return fmt.Errorf("%s: %w", filepath.Dir(p.Dir), syscall.ENOSPC)
	}
	return nil
}

// Stdout reads what the program printed, byte for byte.
func (r *Run) Stdout() io.Reader { return io.NewSectionReader(r.output, 0, math.MaxInt64) }

// Text returns the start of what the program printed, as text.Plain text.
func (r *Run) Text(maxBytes int64) (string, error) {
	var start strings.Builder
	_, err := io.Copy(&start, io.LimitReader(text.Plain(r.Stdout()), maxBytes))
	return start.String(), err
}

// Close gives up the output, so that its supervisor can serve another run.
func (r *Run) Close() {
	r.output.Close()
	r.release()
}

// Close returns once the supervisors, and all that they started, are gone.
func (p *Pool) Close() {
	for _, s := range p.idle {
		s.close()
	}
}

func (p *Pool) take(isConfined bool) (*supervisor, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	i := slices.IndexFunc(p.idle, func(s *supervisor) bool { return s.isConfined == isConfined })
	if i < 0 {
		return startSupervisor(p.Dir, isConfined)
	}
	s := p.idle[i]
	p.idle = slices.Delete(p.idle, i, i+1)
	return s, nil
}

func (p *Pool) put(s *supervisor) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idle = append(p.idle, s)
}
