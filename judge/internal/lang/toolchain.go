package lang

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"bojlocal/judge/internal/runner"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

// ErrNotInstalled is the cause when a language's compiler or runtime is not there.
var ErrNotInstalled = errors.New("not on your PATH")

// A toolchain is a language's compiler or runtime, as found on this machine.
type toolchain struct {
	version string // all that its probe printed
	runtime string // the real one, behind any version manager's shim
}

var runtimeLine = regexp.MustCompile(`(?m)^\s*(?:runtime|java\.home) = (.+)$`)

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
		version, ok, err := b.runTool(runner.Command{Argv: argv, Env: l.buildEnv(), Dir: os.TempDir()})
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

// runTool runs a compiler, within limits that only a runaway one meets.
func (b *Builder) runTool(cmd runner.Command) (output string, ok bool, err error) {
	b.cores <- struct{}{}
	defer func() { <-b.cores }()
	limits := runner.Limits{CPU: 3 * time.Minute, Wall: 5 * time.Minute, MemoryBytes: 4 << 30, OutputBytes: 1 << 30}
	cmd.MergeStderr = true
	run, err := b.pool.Run(b.ctx, cmd, strings.NewReader(""), limits)
	if err != nil {
		return "", false, err
	}
	defer run.Close()
	output, err = run.Text(256 << 10)
	finding := verdict.OfRun(run.Result, limits)
	switch {
	case finding.Verdict == verdict.AC:
	case strings.Contains(strings.ToLower(output), syscall.ENOSPC.Error()): // it has cleared up, so there is room again
		err = fmt.Errorf("%s: %w", cmd.Argv[0], syscall.ENOSPC)
	case finding.Verdict.OverLimit() || output == "":
		output = cmd.Argv[0] + ": " + finding.Reason + "\n" + output
	}
	return output, finding.Verdict == verdict.AC, err
}
