package lang

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/runner"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

// A CompileError is the source's fault. Any other error from Build is not.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return e.Output }

// A Program is a built source.
type Program struct {
	Notes                       []string // for the user to know
	language                    *Language
	dir, source, runtime, class string
}

// Command returns the command that runs p within a memory limit.
func (p Program) Command(memoryMB float64) runner.Command {
	return runner.Command{Argv: p.expand(p.language.run, memoryMB), Env: p.language.env}
}

// RanOutOfHeap reports whether p's runtime ended a run for lack of memory.
func (p Program) RanOutOfHeap(run runner.Result) bool {
	const exitOnOutOfMemory = 3
	return p.language.fullHeap != "" && run.ExitCode == exitOnOutOfMemory && strings.Contains(run.Stderr, p.language.fullHeap)
}

// Rename puts the user's name for the source where a message has our copy's.
func (p Program) Rename(message, name string) string {
	// A cached program still knows the folder that it was built in.
	folder := `(` + regexp.QuoteMeta(p.dir) + `|[^\s"']*build\d+|\.)[/\\]`
	pattern := strings.ToValidUTF8(folder+regexp.QuoteMeta(filepath.Base(p.source)), ".")
	return regexp.MustCompile(pattern).ReplaceAllLiteralString(message, name)
}

func (p Program) expand(command string, memoryMB float64) []string {
	// The JVM needs about 40 MB beside its heap. A small young generation leaves
	// nearly all of the heap to large arrays.
	heapMB := int(max(memoryMB-40, memoryMB/2, 8))
	values := strings.NewReplacer("{source}", p.source, "{dir}", p.dir, "{runtime}", p.runtime, "{class}", p.class,
		"{binary}", filepath.Join(p.dir, "Main.exe"), // Windows needs the suffix, and no one else minds
		"{heap}", fmt.Sprint(heapMB), "{young}", fmt.Sprint(max(heapMB/10, 2)))
	argv := strings.Fields(command)
	for i := range argv {
		argv[i] = values.Replace(argv[i])
	}
	return argv
}

// A Builder builds sources in the scratch folder of its runner.
type Builder struct {
	ctx    context.Context
	pool   *runner.Pool
	cache  cache.Cache
	probed map[*Language]string
}

// NewBuilder returns a Builder that runs compilers with r and keeps builds in c.
func NewBuilder(ctx context.Context, r *runner.Pool, c cache.Cache) *Builder {
	return &Builder{ctx, r, c, map[*Language]string{}}
}

// Build builds source, which messages call name.
func (b *Builder) Build(source Source) (Program, error) {
	l := source.Language
	program, err := b.build(l, source.Name, source.Text)
	if errors.As(err, new(*CompileError)) {
		// Do not blame the source for a compiler that can build nothing.
		if _, err := b.build(l, "a test program", l.Starter()); errors.As(err, new(*CompileError)) {
			return Program{}, fmt.Errorf("the %s compiler is broken; reinstall %s\n%v", l.Name, l.install, err)
		}
	}
	return program, err
}

var (
	runtimeLine = regexp.MustCompile(`(?m)^\s*(?:runtime|java\.home) = (.+)$`)
	// A file that a source pulls in from outside could change unseen.
	outsideFile = regexp.MustCompile(`#\s*include\s*("|<[./]|\w)|include\w*!|env!|#\[path|import\s+"C"`)
)

func (b *Builder) build(l *Language, name, source string) (p Program, err error) {
	toolchain, err := b.probe(l)
	if err != nil {
		return p, err
	}
	if match := runtimeLine.FindStringSubmatch(toolchain); match != nil {
		p.runtime = match[1]
	}
	if !utf8.ValidString(source) {
		source = blankLegacyText(source)
		p.Notes = append(p.Notes, "the file is not UTF-8, so its non-ASCII text was read as _; save it as UTF-8 if it prints any")
	}
	file := "Main"
	if l.runsClass() {
		file, p.class = javaNames(source)
		if p.class != "" && (p.class != "Main" || file != "Main") {
			p.Notes = append(p.Notes, "ran class "+p.class+"; the site would want it named Main, with no package line")
		}
	}
	if p.dir, err = os.MkdirTemp(b.pool.Dir, "build"); err != nil {
		return p, err
	}
	p.language, p.source = l, filepath.Join(p.dir, file+l.Extensions[0])
	key := fmt.Sprintf("%x.zip", sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q", l.build, l.env, toolchain, source)))
	if path, ok := b.cache.Get(key); ok && unpack(path, p.dir) == nil {
		return p, nil
	}
	if err := b.compile(p, name, source); err != nil {
		return p, err
	}
	if !outsideFile.MatchString(source) && os.Getenv("CPATH")+os.Getenv("C_INCLUDE_PATH")+os.Getenv("CPLUS_INCLUDE_PATH") == "" {
		b.cache.Put(key, func(w io.Writer) error { return pack(w, p.dir) }) // a failure only costs time
	}
	return p, nil
}

func (b *Builder) compile(p Program, name, source string) error {
	// The package.json stops Node from looking further up for one.
	manifest := filepath.Join(p.dir, "package.json")
	if err := errors.Join(os.WriteFile(p.source, []byte(source), 0o600), os.WriteFile(manifest, []byte("{}"), 0o600)); err != nil {
		return err
	}
	env := append([]string{"TMPDIR=" + b.pool.Dir}, p.language.env...)
	if b.cache.Dir == "" && os.Getenv("GOCACHE") == "" { // Go's own cache is as unusable as ours
		env = append(env, "GOCACHE="+filepath.Join(b.pool.Dir, "go-build"))
	}
	output, ok, err := b.runTool(runner.Command{Argv: p.expand(p.language.build, 0), Env: env, Dir: p.dir})
	if err != nil {
		return err
	} else if !ok {
		shown, _ := text.Head(p.Rename(output, name), 24, 200)
		return &CompileError{shown}
	}
	if p.language.runsClass() && p.class == "" {
		return &CompileError{"no top-level class has a main method"}
	}
	return nil
}

// probe returns what identifies the language's toolchain.
func (b *Builder) probe(l *Language) (string, error) {
	if toolchain, ok := b.probed[l]; ok {
		return toolchain, nil
	}
	if _, err := exec.LookPath(l.probe[0]); err != nil {
		return "", fmt.Errorf("%s needs %s, which is not on your PATH; install %s", l.Name, l.probe[0], l.install)
	}
	// A fixed folder, because Java prints it.
	toolchain, ok, err := b.runTool(runner.Command{Argv: l.probe, Env: l.env, Dir: os.TempDir()})
	if err != nil {
		return "", err
	} else if !ok {
		shown, _ := text.Head(toolchain, 6, 200)
		return "", fmt.Errorf("%s does not work; install %s\n%s", l.probe[0], l.install, shown)
	}
	b.probed[l] = toolchain
	return toolchain, nil
}

// runTool runs a compiler, within limits that only a runaway one meets.
func (b *Builder) runTool(cmd runner.Command) (output string, ok bool, err error) {
	limits := runner.Limits{CPU: 3 * time.Minute, Wall: 5 * time.Minute, MemoryBytes: 4 << 30, OutputBytes: 1 << 30}
	cmd.MergeStderr = true
	run, err := b.pool.Run(b.ctx, cmd, strings.NewReader(""), limits)
	if err != nil {
		return "", false, err
	}
	defer run.Close()
	output, err = run.Text(64 << 10)
	finding := verdict.OfRun(run.Result, limits)
	if finding.Verdict.OverLimit() || finding.Verdict == verdict.RE && output == "" {
		output = cmd.Argv[0] + ": " + finding.Reason + "\n" + output
	}
	return output, finding.Verdict == verdict.AC, err
}
