package lang

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"bojlocal/judge/internal/runner"
	"bojlocal/judge/internal/text"
)

// ErrNotInstalled is the cause when a language's compiler or runtime is not there.
var ErrNotInstalled = errors.New("not on your PATH")

// A toolchain is a language's compiler or runtime, as found on this machine.
type toolchain struct {
	version string // all that its probe printed
	runtime string // the real one, behind any version manager's shim
}

var runtimeLine = regexp.MustCompile(`(?m)^\s*(?:runtime|java\.home) = (.+)$`)

func (b *Builder) toolchain(l *Language) (toolchain, error) {
	return b.toolchains.Get(l.tool, func() (toolchain, error) { return b.probe(l) })
}

// probe tries each command that may start the language's tool.
func (b *Builder) probe(l *Language) (toolchain, error) {
	install := b.system.Install(l.tool)
	launchers := b.system.Launchers(l.tool)
	failure := fmt.Errorf("%s needs %s, which is %w; install %s",
		l.Name, strings.Join(launchers, " or "), ErrNotInstalled, install)
	for _, launcher := range launchers {
		argv := append(strings.Fields(launcher), l.probe...)
		path, err := exec.LookPath(argv[0])
		if err != nil {
			continue
		}
		// A fixed folder, because Java prints it.
		version, ok, err := b.harness.RunTool(b.ctx, runner.Command{Argv: argv, Env: l.buildEnv(), Dir: os.TempDir()})
		if err != nil {
			return toolchain{}, err
		}
		if ok {
			found := toolchain{version: version}
			if match := runtimeLine.FindStringSubmatch(version); match != nil {
				found.runtime = match[1]
			}
			return found, nil
		}
		if isStoreStub := strings.Contains(path, "WindowsApps"); !isStoreStub {
			shown, _ := text.Head(version, 6, 200)
			failure = fmt.Errorf("%s does not work; install %s\n%s", launcher, install, shown)
		}
	}
	return toolchain{}, failure
}

// buildEnv leaves out the settings that depend on a run's limits.
func (l *Language) buildEnv() []string {
	env := slices.DeleteFunc(slices.Clone(l.env), func(setting string) bool { return strings.Contains(setting, "{") })
	return append(env, "LANGUAGE=en") // messages are searched for English words
}
