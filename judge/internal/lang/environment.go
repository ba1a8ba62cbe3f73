package lang

import (
	"os"
	"regexp"
	"slices"
	"strings"

	"bojlocal/judge/internal/system"
)

// The user's variables may hold secrets, and settings that make a runtime differ from the site's.
var (
	// forPrograms matches the variables that a program needs to start: the system's, those that find libraries
	// and modules, and those of a version manager's shim.
	forPrograms = regexp.MustCompile(`(?i)^(PATH|PATHEXT|HOME|USERPROFILE|(LOCAL)?APPDATA|` +
		`SYSTEM(ROOT|DRIVE)|WINDIR|COMSPEC|(DY)?LD_LIBRARY_PATH|JAVA_HOME|NODE_PATH|` +
		`PYTHON(HOME|PATH|USERBASE|PLATLIBDIR)|(PY|NOD)ENV_(ROOT|VERSION)|ASDF_(DIR|DATA_DIR|\w+_VERSION)|` +
		`VOLTA_HOME|MISE_DATA_DIR)=`)
	// forRustc adds the few variables that rustc needs to find its toolchain and a linker. It gets no more,
	// since a Rust source can read its compiler's variables.
	forRustc = regexp.MustCompile(forPrograms.String() +
		`|^(RUSTUP_(HOME|TOOLCHAIN)|CARGO_HOME|SDKROOT|DEVELOPER_DIR|NIX_\w*(FLAGS|WRAPPER)\w*|` +
		`LIB|VCINSTALLDIR|PROGRAM(DATA|FILES.*)|TE?MP)=`)

	// Other compilers get every variable, except a runtimeSetting that is not needed to find the runtime.
	runtimeSetting = regexp.MustCompile(`(?i)^(PYTHON|PYPY|NODE_|JAVA_TOOL_OPTIONS|_JAVA_OPTIONS|` +
		`JDK_JAVAC?_OPTIONS|GO(GC|MAXPROCS|DEBUG|TRACEBACK)=|MALLOC_)`)
	findsRuntime = regexp.MustCompile(forPrograms.String() + `|^(PYTHON_MANAGER|NODE_VERSION)`)
)

// variablesNamed returns those of the user's variables that match, as NAME=value.
func variablesNamed(names *regexp.Regexp) []string {
	isOther := func(variable string) bool { return !names.MatchString(variable) }
	return slices.DeleteFunc(os.Environ(), isOther)
}

// buildEnv returns all the variables of the language's compiler.
func (l *Language) buildEnv() []string {
	env := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return runtimeSetting.MatchString(variable) && !findsRuntime.MatchString(variable)
	})
	if l.tool == system.Rustc {
		env = variablesNamed(forRustc)
	}
	for _, setting := range l.env {
		if dependsOnLimits := strings.Contains(setting, "{"); !dependsOnLimits {
			env = append(env, setting)
		}
	}
	return append(env, "LANGUAGE=en") // messages are searched for English words
}
