package lang

import (
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"strings"

	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/harness/text"
)

// ErrNotInstalled is the cause when a language's compiler or runtime is not there.
var ErrNotInstalled = errors.New("not on your PATH")

// A toolchain is a language's compiler or runtime, as found on this machine.
type toolchain struct {
	launcher  string   // the command that starts it
	version   string   // all that its probe printed
	runtime   string   // the real one, behind any version manager's shim
	variables []string // the user's environment variables that its programs get
}

func (t toolchain) isClang() bool { return strings.Contains(t.version, "clang version") }
func (t toolchain) isGNU() bool   { return strings.Contains(t.version, "Free Software Foundation") }

var (
	runtimeLine = regexp.MustCompile(`(?m)^\s*(?:runtime|java\.home) = (.+)$`)
	// Java prints its working folder, which differs in every run.
	workingFolder = regexp.MustCompile(`user\.dir = .*`)
	// stubMessage matches what macOS's placeholders for java and gcc say when the real tools are not
	// installed.
	stubMessage = regexp.MustCompile(`Unable to locate a Java Runtime|No Java runtime present|[Nn]o developer tools were found`)
)

func (b *Builder) toolchain(l *Language) (toolchain, error) {
	return b.toolchains.Get(l.tool, func() (toolchain, error) {
		found, err := b.probe(l, b.system.Launchers(l.tool))
		if !l.IsNative() || !found.isClang() {
			return found, err
		}
		// On macOS gcc is clang. The site has GNU's, which Homebrew installs under a name such as g++-14.
		var numbered []string
		for major := 30; major >= 9; major-- {
			numbered = append(numbered, fmt.Sprint(l.tool, "-", major))
		}
		if gnu, _ := b.probe(l, numbered); gnu.isGNU() {
			return gnu, nil
		}
		return found, nil
	})
}

// probe tries each command that may start the language's tool.
func (b *Builder) probe(l *Language, launchers []string) (toolchain, error) {
	install := b.system.Install(l.tool)
	failure := fmt.Errorf("%s needs %s, which is %w; install %s",
		l.Name, strings.Join(launchers, " or "), ErrNotInstalled, install)
	for _, launcher := range launchers {
		argv := append(strings.Fields(launcher), l.probe...)
		path, err := exec.LookPath(argv[0])
		if err != nil {
			continue
		}
		probe := runner.Command{Argv: argv, Env: l.buildEnv(), Dir: b.dir}
		version, ok, err := b.harness.RunTool(b.ctx, probe)
		if err != nil {
			return toolchain{}, err
		}
		version = workingFolder.ReplaceAllString(version, "")
		found := toolchain{launcher: launcher, version: version, variables: variablesNamed(forPrograms)}
		if match := runtimeLine.FindStringSubmatch(version); match != nil {
			found.runtime = match[1]
		}
		if ok && (found.runtime != "" || !strings.Contains(l.run, "{runtime}")) {
			return found, nil
		}
		if isStub := strings.Contains(path, "WindowsApps") || stubMessage.MatchString(version); !isStub {
			shown, _ := text.Head(version, 6, 200)
			failure = fmt.Errorf("%s does not work; install %s\n%s", launcher, install, shown)
		}
	}
	return toolchain{}, failure
}
