// Package workspace holds what one command works with: a temporary folder, the harness,
// the compilers and the cache.
package workspace

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/system"
)

// A Workspace is a temporary folder, and the means to build and run programs in it.
type Workspace struct {
	Harness  *harness.Harness
	Builder  *lang.Builder
	Cache    *cache.Cache
	Progress func(doing string) // is told of each slow step; any goroutine may call it

	scratch *cache.Scratch
}

// Open makes a workspace. Its builds end when ctx does.
func Open(ctx context.Context, s system.System, progress func(doing string)) (*Workspace, error) {
	scratch, err := cache.NewScratch()
	if err != nil {
		return nil, err
	}
	w := &Workspace{
		Harness:  harness.New(scratch.Dir),
		Cache:    cache.Open(),
		Progress: progress,
		scratch:  scratch,
	}
	w.Builder = lang.NewBuilder(ctx, w.Harness, scratch.Dir, w.Cache, s, progress)
	return w, nil
}

// Close leaves no process and no temporary file behind.
func (w *Workspace) Close() {
	w.Harness.Close()
	w.scratch.Remove()
}

// NewFolder makes an empty folder, which is removed when the workspace is closed.
func (w *Workspace) NewFolder() (string, error) { return os.MkdirTemp(w.scratch.Dir, "folder") }

const heldPrefix = "held"

// Hold reads a text to its end: into memory if it is short, and else into a file.
func (w *Workspace) Hold(r io.Reader) (text.Content, error) {
	const inMemoryBytes = 256 << 10
	start, err := io.ReadAll(io.LimitReader(r, inMemoryBytes))
	if err != nil || len(start) < inMemoryBytes {
		return text.Of(string(start)), err
	}
	file, err := os.CreateTemp(w.scratch.Dir, heldPrefix)
	if err != nil {
		return text.Content{}, err
	}
	size, err := io.Copy(file, io.MultiReader(bytes.NewReader(start), r))
	return text.Content{Path: file.Name(), SizeBytes: size}, errors.Join(err, file.Close())
}

// Holds reports whether content is a file that Hold made.
func (w *Workspace) Holds(content text.Content) bool {
	return strings.HasPrefix(content.Path, filepath.Join(w.scratch.Dir, heldPrefix))
}

// Release removes the files that Hold made, so that a long search does not fill the disk.
func (w *Workspace) Release(contents ...*text.Content) {
	for _, content := range contents {
		if content != nil && w.Holds(*content) {
			os.Remove(content.Path)
		}
	}
}

// Keep returns a path at which the user can open an input later. It saves the input in the cache if need be.
func (w *Workspace) Keep(input text.Content) string {
	if input.Path != "" && !strings.HasPrefix(input.Path, w.scratch.Dir) {
		return input.Path
	}
	whole := input.Open()
	defer whole.Close()
	path, err := w.Cache.Export("input-"+cache.Digest(input)[:12]+".txt", whole)
	if err != nil {
		return "no file: " + err.Error()
	}
	return path
}
