package harness

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"time"

	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
)

// A Recipe says how to build a program. No shell is involved.
type Recipe struct {
	Files map[string]string // the source and what it needs beside it, by name
	Steps []runner.Command  // these run in turn, in the folder that holds the files
}

// A Build is what came of a recipe.
type Build struct {
	Dir      string
	Compiled bool
	Said     string // what the compiler printed
}

// Compile builds a program in a folder of its own. A compile error is a result, not an error.
func (h *Harness) Compile(ctx context.Context, recipe Recipe) (Build, error) {
	dir, err := os.MkdirTemp(h.pool.Dir, "build")
	if err != nil {
		return Build{}, err
	}
	for name, content := range recipe.Files {
		if err := runner.WriteFile(filepath.Join(dir, name), strings.NewReader(content)); err != nil {
			return Build{}, err
		}
	}
	b := Build{Dir: dir, Compiled: true}
	for _, step := range recipe.Steps {
		step.Dir = dir
		b.Said, b.Compiled, err = h.RunTool(ctx, step)
		if !b.Compiled {
			break
		}
	}
	return b, err
}

// RunTool runs a compiler or a similar tool, and returns all that it printed. The limits are so wide that only
// a runaway tool reaches them.
func (h *Harness) RunTool(
	ctx context.Context, cmd runner.Command,
) (said string, ok bool, err error) {
	limits := runner.Quota{
		CPU:         3 * time.Minute,
		Wall:        5 * time.Minute,
		MemoryBytes: 4 << 30,
		OutputBytes: 1 << 30,
	}
	cmd.MergeStderr = true
	run, finding, err := h.feed(ctx, cmd, text.Content{}, limits)
	if err != nil {
		return "", false, err
	}
	defer run.Close()
	said, err = run.Text(256 << 10)
	// A compiler removes its temporary files when it fails. So a disk that was too full even for the
	// compiler's message may have some room again by now.
	const ampleBytes = 256 << 20
	switch {
	case finding.Verdict == verdict.Unchecked:
		return said, err == nil, err
	case diskFull.MatchString(said):
		err = fmt.Errorf("%s, in %s: %w", cmd.Argv[0], filepath.Dir(h.pool.Dir), syscall.ENOSPC)
	case run.Killed || finding.Verdict == verdict.RE && starved.MatchString(said):
		err = fmt.Errorf("%s failed: %w", cmd.Argv[0], errKilled)
	case said == "":
		said = cmd.Argv[0] + ": " + finding.Reason
		err = h.pool.CheckRoom(ampleBytes)
	case finding.Verdict.OverLimit():
		said = cmd.Argv[0] + ": " + finding.Reason + "\n" + said
	}
	return said, false, err
}

var diskFull = regexp.MustCompile(`(?i)no space left on device|not enough space on the disk`)

// IsStarved reports whether a program says that the machine had no memory for it.
func IsStarved(said string) bool {
	return starved.MatchString(said) || outOfMemory.MatchString(said)
}

var outOfMemory = regexp.MustCompile(`MemoryError|bad_alloc|out of memory|memory allocation of`)

// starved matches what compilers say when the machine kills one of their steps, or has no memory for it.
var starved = regexp.MustCompile(`(?m)(Killed|Terminated) signal terminated program|unable to execute command: Killed|` +
	`terminated with signal (9|15)\b|: signal: killed$|^virtual memory exhausted|^\S+: out of memory allocating|` +
	`insufficient memory for the Java Runtime|: Cannot allocate memory$`)
