package lang

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"bojlocal/judge/internal/harness"
)

// loadOrCompile returns the folder of a build, from the cache if it can. It caches a compile error too, if the
// error names a line of the source and the compiler is known to work.
func (b *Builder) loadOrCompile(p Built, key string, lasting bool) (string, error) {
	dir, err := os.MkdirTemp(b.dir, "build")
	if err != nil {
		return "", err
	}
	if lasting && b.cache.Load(key, dir) {
		if said, err := os.ReadFile(filepath.Join(dir, refusalName)); err == nil {
			return "", &CompileError{string(said)}
		}
		return dir, nil
	}
	built, err := b.compile(p)
	if err == nil && lasting {
		b.cache.Store(key, built)
	}
	if !errors.As(err, new(*CompileError)) {
		return built, err
	}
	namesLine := ownError.MatchString(err.Error())
	if err := b.checkCompiler(p.source.Language, namesLine); err != nil {
		return "", err
	}
	refusalFile := filepath.Join(dir, refusalName)
	if lasting && namesLine && os.WriteFile(refusalFile, []byte(err.Error()), 0o600) == nil {
		b.cache.Store(key, dir)
	}
	return "", err
}

// checkCompiler builds the language's starter, so that no source is blamed for a compiler that can build
// nothing. If trustsCache is true, a cached build of the starter is enough. That is weaker proof, since a
// compiler that loses its linker or its headers keeps its version.
func (b *Builder) checkCompiler(l *Language, trustsCache bool) error {
	starter, key, _, err := b.plan(l.Starter(), variant{})
	if err != nil || trustsCache && b.cache.Has(key) {
		return err
	}
	dir, err := b.paths.Get("check "+key, func() (string, error) { return b.compile(starter) })
	if err == nil && !b.cache.Has(key) {
		b.cache.Store(key, dir)
	} else if errors.As(err, new(*CompileError)) {
		said := starter.compileError(err.Error())
		err = fmt.Errorf("the %s compiler is broken; reinstall %s\n%v", l.Name, b.system.Install(l.tool), said)
	}
	return err
}

// compilerNoise matches what a compiler says that is of no use to the user. An older gcc remarks on options
// that are meant for a newer gcc. MinGW names its own folders at such length that the message would be cut
// off.
var compilerNoise = regexp.MustCompile(`(?m)^# command-line-arguments\n|` +
	`^(At .*:\n)?.*unrecognized command.line option .{1,3}-Wno-.*\n|\S*/\.\./lib/gcc/\S*/`)

// compile returns the folder that p was built in. Its CompileError holds all of the compiler's
// output.
func (b *Builder) compile(p Built) (dir string, err error) {
	b.progress("compiling " + p.source.Name)
	header := b.precompiledHeader(p)
	built, err := b.run(p.recipe(header))
	mayBeHeadersFault := header != "" && !built.Compiled && !ownError.MatchString(built.Said)
	if err == nil && mayBeHeadersFault {
		built, err = b.run(p.recipe(""))
	}
	built.Said = compilerNoise.ReplaceAllString(built.Said, "")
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
func (b *Builder) run(recipe harness.Recipe) (harness.Build, error) {
	b.cores <- struct{}{}
	defer func() { <-b.cores }()
	env := []string{"TMPDIR=" + b.dir}
	if b.cache.Dir == "" && os.Getenv("GOCACHE") == "" { // Go's own cache is as unusable as ours
		env = append(env, "GOCACHE="+filepath.Join(b.dir, "go-build"))
	}
	for i, step := range recipe.Steps {
		recipe.Steps[i].Env = slices.Concat(step.Env, env)
	}
	return b.harness.Compile(b.ctx, recipe)
}
