package lang

import (
	"errors"
	"fmt"
	"regexp"

	"bojlocal/judge/internal/system"
)

// ErrCannotTell is the cause when this machine's tool refuses a source that the site's may take.
var ErrCannotTell = errors.New("it may be right, or have a mistake")

// A shortcoming is a way in which a tool on this machine refuses code that the site takes. It has patterns for
// the tool's version and for its message.
type shortcoming struct {
	version, message string
	needs            system.Tool
}

var shortcomings = []shortcoming{
	{"", `fatal error: '?boost/`, system.Boost},
	{`\A3\.([0-9]|1[01])\.`, `SyntaxError: f-string`, system.NewPython},
	{"clang version", `'(ext|bits|tr1|tr2|parallel)/\S+' file not found|__gnu_(pbds|cxx)|` +
		`variable-sized object may not be initialized|no member named '_Find_(first|next)'`, system.GNU},
}

// blameToolchain looks for a known shortcoming behind a compile error. If it finds one, it returns an error
// that says what to install, and is no CompileError.
func (b *Builder) blameToolchain(source Source, refusal *CompileError) error {
	t, _ := b.toolchain(source.Language) // the compiler has just run, so this cannot fail
	for _, s := range shortcomings {
		isThatTool := regexp.MustCompile(s.version).MatchString(t.version)
		if isThatTool && regexp.MustCompile(s.message).MatchString(refusal.Output) {
			return fmt.Errorf("%s needs %s, which is %w; install %s. Until then, %w:\n%v",
				source.Name, s.needs, ErrNotInstalled, b.system.Install(s.needs), ErrCannotTell, refusal)
		}
	}
	if t.isClang() {
		refusal.Output += "\nThat was clang, and the site has gcc. If the code is right, install " +
			b.system.Install(system.GNU)
	}
	return refusal
}
