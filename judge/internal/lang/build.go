package lang

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/system"
)

// A CompileError says that the source is at fault. No other error from Build does.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return e.Output }

// A Builder has the harness compile sources, side by side, and each only once.
type Builder struct {
	ctx        context.Context
	harness    *harness.Harness
	dir        string // for temporary files
	cache      *cache.Cache
	system     system.System
	progress   func(doing string)
	cores      chan struct{}
	toolchains cache.Memo[system.Tool, toolchain]
	paths      cache.Memo[string, string]    // of finished builds and precompiled headers, by their keys
	sanitizes  cache.Memo[system.Tool, bool] // whether the address sanitizer works
}

// NewBuilder returns a Builder whose compilers end when ctx does.
func NewBuilder(ctx context.Context, h *harness.Harness, dir string, c *cache.Cache, s system.System,
	progress func(string)) *Builder {
	copyVersionFiles(dir)
	return &Builder{ctx: ctx, harness: h, dir: dir, cache: c, system: s, progress: progress,
		cores: make(chan struct{}, runtime.NumCPU())}
}

// Build builds a source for a purpose. If a solution does not compile, and nobody has named its dialect, Build
// tries the other dialects.
func (b *Builder) Build(source Source, purpose Purpose) (Built, error) {
	program, err := b.buildFirstVariant(source, purpose)
	var refusal *CompileError
	if !errors.As(err, &refusal) {
		return program, err
	}
	if purpose.isForSolution() && !source.isNamed {
		if program, ok := b.buildInOtherDialect(source, purpose); ok {
			return program, nil
		}
	}
	return Built{}, cmp.Or(b.ctx.Err(), b.blameToolchain(source, refusal))
}

// buildFirstVariant builds the first variant that compiles. If none does, it returns the first variant's
// error.
func (b *Builder) buildFirstVariant(source Source, purpose Purpose) (Built, error) {
	var firstRefusal error
	for _, v := range b.variantsFor(source, purpose) {
		program, err := b.build(source, v)
		if !errors.As(err, new(*CompileError)) {
			return program, err
		}
		firstRefusal = cmp.Or(firstRefusal, err)
	}
	return Built{}, firstRefusal
}

// buildInOtherDialect tries the language's other dialects. It tries them side by side, since a plain mistake
// fails in all of them.
func (b *Builder) buildInOtherDialect(source Source, purpose Purpose) (_ Built, ok bool) {
	flags := strings.Fields(source.Language.otherDialects)
	programs := make([]Built, len(flags))
	var builds sync.WaitGroup
	for i, flag := range flags {
		other := source
		other.Language, _ = Named(flag)
		other.isStandIn = true
		builds.Add(1)
		go func() {
			defer builds.Done()
			if program, err := b.buildFirstVariant(other, purpose); err == nil {
				program.Dialect = other.Language
				programs[i] = program
			}
		}()
	}
	builds.Wait()
	for _, program := range programs {
		if l := program.Dialect; l != nil {
			const format = "it builds as %s, not as %s: " +
				"choose %[1]s on the site. With -lang %[3]s it builds sooner"
			program.Notes.Add(note.Caveat.About("dialect", format, l.Name, source.Language.Name, l.Flag))
			return program, true
		}
	}
	return Built{}, false
}

// Key returns a cache key for what Build would make: the source, the commands, their environment and the
// toolchain. It returns "" if the build could change without a change of the key.
func (b *Builder) Key(source Source, purpose Purpose) string {
	_, key, lasting, err := b.plan(source, b.variantsFor(source, purpose)[0])
	if lasting && err == nil {
		return key
	}
	return ""
}

// IsInstalled reports whether a language's tool is on the PATH. It starts no program.
func (b *Builder) IsInstalled(l *Language) bool {
	return slices.ContainsFunc(b.system.Launchers(l.tool), func(launcher string) bool {
		_, err := exec.LookPath(strings.Fields(launcher)[0])
		return err == nil
	})
}

// plan works out all that a build depends on, and returns a key for it. If lasting is true, the build may be
// cached under the key.
func (b *Builder) plan(source Source, v variant) (p Built, key string, lasting bool, err error) {
	l := source.Language
	if v.widens {
		source = source.withWideLongs()
	}
	p = Built{source: source, variant: v, system: b.system, file: "Main" + l.Extensions[0]}
	p.HasSanitizers = strings.Contains(v.options, "-fsanitize")
	p.NarrowType = b.narrowTypeIn(source)
	if p.toolchain, err = b.toolchain(l); err != nil {
		return p, "", false, err
	}
	if p.toolchain.isClang() {
		p.variant.options += clangOptions(source)
	}
	if v.caveat != "" {
		p.Notes.Add(note.Caveat.About("build", "%s", v.caveat))
	}
	err = p.settleEncoding()
	if l.runsClass() {
		p.nameClass()
	}
	key, lasting = p.source.Key()
	command := strings.Join(slices.Concat(l.env, p.buildCommand(), []string{l.run}), " ")
	return p, cache.Key(key, command, p.toolchain.version, supportKey()), lasting, err
}

func (b *Builder) build(source Source, v variant) (Built, error) {
	p, key, lasting, err := b.plan(source, v)
	if err != nil {
		return p, err
	}
	p.dir, err = b.paths.Get(key, func() (string, error) { return b.loadOrCompile(p, key, lasting) })
	if err == nil && v.asOnSite && source.Language.IsNative() {
		p.globalBytes = globalBytes(filepath.Join(p.dir, binaryName))
	}
	var refusal *CompileError
	switch {
	case !errors.As(err, &refusal):
		return p, err
	case !utf8.ValidString(p.source.Text):
		return p, fmt.Errorf("%w\n%v", notUTF8(source), p.compileError(refusal.Output))
	}
	return p, p.compileError(refusal.Output)
}
