package lang

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode/utf8"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/system"
)

// A CompileError is the source's fault. Any other error from Build is not.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return e.Output }

// A Builder has the harness compile sources, side by side, and each only once.
type Builder struct {
	ctx        context.Context
	harness    *harness.Harness
	dir        string // for temporary files
	cache      cache.Cache
	system     system.System
	progress   func(doing string)
	cores      chan struct{}
	toolchains cache.Memo[system.Tool, toolchain]
	folders    cache.Memo[string, string] // of finished builds, by their keys
	headers    cache.Memo[string, string] // the paths of precompiled ones
}

// NewBuilder returns a Builder whose compilers end when ctx does.
func NewBuilder(ctx context.Context, h *harness.Harness, dir string, c cache.Cache, s system.System,
	progress func(string)) *Builder {
	return &Builder{ctx: ctx, harness: h, dir: dir, cache: c, system: s, progress: progress,
		cores: make(chan struct{}, runtime.NumCPU())}
}

// Build builds the first variant that works, of those that suit the purpose.
func (b *Builder) Build(source Source, purpose Purpose) (Built, error) {
	var firstRefusal *CompileError
	for _, v := range variantsFor(source, purpose) {
		program, err := b.build(source, v)
		var refusal *CompileError
		if !errors.As(err, &refusal) {
			return program, err
		}
		firstRefusal = cmp.Or(firstRefusal, refusal)
	}
	// Do not blame the source for a compiler that can build nothing.
	l := source.Language
	starter, err := b.build(l.Starter(), variant{})
	if errors.As(err, new(*CompileError)) {
		err = fmt.Errorf("the %s compiler is broken; reinstall %s\n%v", l.Name, b.system.Install(l.tool), err)
	}
	switch {
	case err != nil:
		return starter, err
	case l.IsNative() && starter.toolchain.isClang():
		return Built{Language: starter.Language}, b.blameClang(source, firstRefusal)
	}
	return Built{Language: starter.Language}, firstRefusal
}

// Key identifies what Build would make: the source, the command and the toolchain. It is "" if that may change unseen.
func (b *Builder) Key(source Source, purpose Purpose) string {
	if _, key, lasting, err := b.plan(source, variantsFor(source, purpose)[0]); lasting && err == nil {
		return key
	}
	return ""
}

// HasNarrowLongs reports whether a source uses long where that has fewer bits than on the site.
func (b *Builder) HasNarrowLongs(source Source) bool {
	return b.system.LongBits < 64 && source.WithWideLongs().Text != source.Text
}

// IsQuick reports whether Build would return without a wait that a person notices.
func (b *Builder) IsQuick(source Source, purpose Purpose) bool {
	return source.Language.isScript() || b.cache.Has(b.Key(source, purpose))
}

// plan settles all that a build depends on, and returns the key of that. If it is lasting, the build may be cached.
func (b *Builder) plan(source Source, v variant) (p Built, key string, lasting bool, err error) {
	l := source.Language
	p = Built{Language: l.Name, source: source, variant: v, system: b.system, file: "Main" + l.Extensions[0]}
	p.HasSanitizers = strings.Contains(v.options, "-fsanitize")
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
		p.nameRelease()
	}
	key, lasting = p.source.Key()
	command := strings.Join(slices.Concat(l.env, p.buildCommand()), " ")
	return p, cache.Key(key, command, p.toolchain.version, supportKey()), lasting, err
}

func (b *Builder) build(source Source, v variant) (Built, error) {
	p, key, lasting, err := b.plan(source, v)
	if err != nil {
		return p, err
	}
	p.dir, err = b.folders.Get(key, func() (string, error) {
		dir, err := os.MkdirTemp(b.dir, "build")
		if err != nil || lasting && b.cache.Load(key, dir) {
			return dir, err
		}
		if dir, err = b.compile(p); err == nil && lasting {
			b.cache.Store(key, dir)
		}
		return dir, err
	})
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

// compile returns the folder that p was built in. Its CompileError holds all of the compiler's output.
func (b *Builder) compile(p Built) (dir string, err error) {
	b.progress("compiling " + p.source.Name)
	header := b.precompiledHeader(p)
	built, err := b.run(p.recipe(header))
	if err == nil && header != "" && !built.Compiled && !ownError.MatchString(built.Said) { // the header may be at fault
		built, err = b.run(p.recipe(""))
	}
	switch {
	case err != nil:
		return "", err
	case !built.Compiled:
		return "", &CompileError{built.Said}
	case p.source.Language.runsClass() && p.class == "":
		return "", &CompileError{"no top-level class has a main method"}
	case p.variant.warns:
		err = os.WriteFile(filepath.Join(built.Dir, warningsName), []byte(built.Said), 0o600)
	}
	return built.Dir, err
}

// run follows a recipe, once a core is free.
func (b *Builder) run(recipe harness.Recipe) (*harness.Program, error) {
	b.cores <- struct{}{}
	defer func() { <-b.cores }()
	env := []string{"TMPDIR=" + b.dir}
	if !b.cache.InHome && os.Getenv("GOCACHE") == "" { // Go's own cache is as unusable as ours
		env = append(env, "GOCACHE="+filepath.Join(b.dir, "go-build"))
	}
	for i, step := range recipe.Build {
		recipe.Build[i].Env = slices.Concat(step.Env, env)
	}
	return b.harness.Compile(b.ctx, recipe)
}
