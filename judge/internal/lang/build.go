package lang

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/runner"
	"bojlocal/judge/internal/system"
)

// A CompileError is the source's fault. Any other error from Build is not.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return e.Output }

// A Builder builds sources in the folder of its pool, side by side, and each only once.
type Builder struct {
	ctx        context.Context
	pool       *runner.Pool
	cache      cache.Cache
	system     system.System
	progress   func(doing string)
	cores      chan struct{}
	toolchains cache.Memo[system.Tool, toolchain]
	folders    cache.Memo[string, string] // of finished builds, by their keys
	headers    cache.Memo[string, string] // the paths of precompiled ones
}

// NewBuilder returns a Builder whose compilers end when ctx does.
func NewBuilder(ctx context.Context, pool *runner.Pool, c cache.Cache, s system.System, progress func(string)) *Builder {
	return &Builder{ctx: ctx, pool: pool, cache: c, system: s, progress: progress,
		cores: make(chan struct{}, runtime.NumCPU())}
}

// Build builds a source in the first way that works, of those that suit the purpose.
func (b *Builder) Build(source Source, purpose Purpose) (Program, error) {
	var firstRefusal *CompileError
	for _, way := range waysFor(source, purpose) {
		program, err := b.build(source, way)
		var refusal *CompileError
		if !errors.As(err, &refusal) {
			return program, err
		}
		firstRefusal = cmp.Or(firstRefusal, refusal)
	}
	// Do not blame the source for a compiler that can build nothing.
	l := source.Language
	_, err := b.build(l.Starter(), way{})
	if errors.As(err, new(*CompileError)) {
		err = fmt.Errorf("the %s compiler is broken; reinstall %s\n%v", l.Name, b.system.Install(l.tool), err)
	}
	if err != nil {
		return Program{}, err
	}
	return Program{}, firstRefusal
}

func (b *Builder) build(source Source, w way) (Program, error) {
	l := source.Language
	p := Program{source: source, system: b.system, file: "Main" + l.Extensions[0]}
	p.HasSanitizers = strings.Contains(w.options, "-fsanitize")
	var err error
	p.toolchain, err = b.toolchains.Get(l.tool, func() (toolchain, error) { return b.probe(l) })
	if err != nil {
		return p, err
	}
	if w.note != "" {
		p.Notes = append(p.Notes, w.note)
	}
	if err := p.settleEncoding(&w); err != nil {
		return p, err
	}
	if l.runsClass() {
		p.nameClass()
	}
	sourceKey, lasting := p.source.Key()
	command := strings.Join(slices.Concat(l.env, p.buildCommand(w)), " ")
	key := cache.Key(sourceKey, command, p.toolchain.version, supportKey())
	p.dir, err = b.folders.Get(key, func() (string, error) {
		dir, err := os.MkdirTemp(b.pool.Dir, "build")
		if err != nil || lasting && b.cache.Load(key, dir) {
			return dir, err
		}
		if err = b.compile(p, dir, w); err == nil && lasting {
			b.cache.Store(key, dir)
		}
		return dir, err
	})
	var refusal *CompileError
	switch {
	case !errors.As(err, &refusal):
		return p, err
	case !utf8.ValidString(p.source.Text):
		return p, fmt.Errorf("%w\n%v", notUTF8(source), p.compileError(refusal.Output))
	}
	return p, p.compileError(refusal.Output)
}

func (p Program) buildCommand(w way) []string {
	l, quiet := p.source.Language, "-w" // warnings would bury the first error
	if w.warns {
		quiet = ""
	}
	link := p.system.LinkOptions(l.tool, p.toolchain.version)
	command := strings.NewReplacer("{quiet}", quiet, "{options}", w.options, "{link}", link).Replace(l.build)
	return expand(strings.Fields(command), p.values(0))
}

const (
	binaryName   = "Main.exe" // Windows needs the suffix, and no one else minds
	warningsName = "warnings.txt"
)

// compile builds p in an empty folder. Its CompileError holds all of the compiler's output.
func (b *Builder) compile(p Program, dir string, w way) error {
	b.progress("compiling " + p.source.Name)
	l := p.source.Language
	if err := p.layOut(dir); err != nil {
		return err
	}
	commands := [][]string{p.buildCommand(w)}
	if l.cp949Script != "" && !utf8.ValidString(p.source.Text) {
		commands = slices.Insert(commands, 0, []string{p.toolchain.runtime, "-c", l.cp949Script, p.file})
	}
	if header := b.precompiledHeader(p, w); header != "" {
		output, ok, err := b.runIn(dir, l, append(p.buildCommand(w), "-include", header))
		if ok || err != nil {
			return err
		}
		if ownError.MatchString(output) { // any other failure may be the header's, so go on without it
			return &CompileError{output}
		}
	}
	for _, argv := range commands {
		output, ok, err := b.runIn(dir, l, argv)
		switch {
		case err != nil:
			return err
		case !ok:
			return &CompileError{output}
		case l.runsClass() && p.class == "":
			return &CompileError{"no top-level class has a main method"}
		case w.warns:
			return os.WriteFile(filepath.Join(dir, warningsName), []byte(output), 0o600)
		}
	}
	return nil
}

func (b *Builder) runIn(dir string, l *Language, argv []string) (output string, ok bool, err error) {
	env := append(l.buildEnv(), "TMPDIR="+b.pool.Dir)
	if !b.cache.InHome && os.Getenv("GOCACHE") == "" { // Go's own cache is as unusable as ours
		env = append(env, "GOCACHE="+filepath.Join(b.pool.Dir, "go-build"))
	}
	return b.runTool(runner.Command{Argv: argv, Env: env, Dir: dir})
}

// support holds, for each extension, files that a program needs beside it.
// The package.json there stops Node from looking further up for one.
//
//go:embed support
var support embed.FS

func supportFiles(folder string) map[string]string {
	files := map[string]string{}
	fs.WalkDir(support, folder, func(name string, _ fs.DirEntry, _ error) error {
		if content, err := support.ReadFile(name); err == nil {
			files[strings.TrimPrefix(name, folder+"/")] = string(content)
		}
		return nil
	})
	return files
}

var supportKey = sync.OnceValue(func() string { return cache.Key(fmt.Sprint(supportFiles("support"))) })

func (p Program) layOut(dir string) error {
	files := supportFiles("support/" + p.source.Language.Extensions[0][1:])
	maps.Copy(files, p.source.headers)
	files[p.file] = p.source.Text
	for name, content := range files {
		if err := cache.WriteFile(filepath.Join(dir, name), strings.NewReader(content)); err != nil {
			return err
		}
	}
	return nil
}
