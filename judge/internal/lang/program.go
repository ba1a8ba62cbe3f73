package lang

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/system"
)

// A Built is a source that has been built, and the means to run it.
type Built struct {
	Notes         note.List
	Dialect       *Language // the dialect that built the source, if that is not the usual one
	NarrowType    string    // a type that the source uses, and that has fewer bits here than on the site
	HasSanitizers bool

	source           Source
	variant          variant
	toolchain        toolchain
	system           system.System
	dir, file, class string
	globalBytes      int64
}

// Ready returns a Built for a file that is executable already.
func Ready(path string) Built {
	return Built{
		source:    Source{Name: path, Language: &Language{run: "{runtime}"}},
		toolchain: toolchain{runtime: path, variables: variablesNamed(forPrograms)},
		file:      path,
	}
}

const (
	binaryName   = "Main.exe" // Windows needs the suffix, and no one else minds
	warningsName = "warnings.txt"
	refusalName  = "refusal.txt"
)

// Within returns the command that runs p, with its runtime set up for a memory limit.
func (p Built) Within(memoryMB float64) harness.Program {
	l := p.source.Language
	values := p.values(memoryMB)
	command := l.run
	env := l.env
	if p.variant.asOnSite {
		command = cmp.Or(l.siteRun, l.run)
		env = slices.Concat(l.env, l.siteEnv)
	}
	run := runner.Command{
		Argv:       expand(strings.Fields(command), values),
		Env:        slices.Concat(p.toolchain.variables, expand(env, values)),
		IsConfined: true,
	}
	return harness.Program{
		Command:     run,
		FullHeap:    l.fullHeap,
		MayNotWrite: p.variant.asOnSite,
		GlobalBytes: p.globalBytes,
	}
}

// MayLackStack reports whether a run may have failed for lack of stack, in a runtime that has far less stack
// here than on the site.
func (p Built) MayLackStack(run harness.Graded) bool {
	isTooDeep := run.Crashed || strings.Contains(run.Stderr, "Maximum call stack size exceeded")
	hasSmallStack := p.system.HasSmallScriptStack && p.source.Language.isScript()
	return hasSmallStack && run.Verdict == verdict.RE && isTooDeep
}

// values fills in the placeholders that stand for one word.
func (p Built) values(memoryMB float64) *strings.Replacer {
	// The JVM and Node need about 40 MB beside their heaps. A small young
	// generation leaves nearly all of the heap to large arrays.
	heapMB := int(max(memoryMB-40, memoryMB/2, 8))
	youngMB := max(heapMB/10, 2)
	return strings.NewReplacer(
		"{tool}", p.toolchain.launcher,
		"{dir}", p.dir,
		"{source}", p.file,
		"{binary}", binaryName,
		"{runtime}", p.toolchain.runtime,
		"{class}", p.startClass(),
		"{limit}", fmt.Sprint(memoryMB),
		"{heap}", fmt.Sprint(heapMB),
		"{young}", fmt.Sprint(youngMB),
		"{start}", fmt.Sprint(2*youngMB),
		"{semi}", fmt.Sprint(min(youngMB/2, 16)),
		"{nodestack}", fmt.Sprint(p.system.NodeStackKB),
	)
}

func expand(words []string, values *strings.Replacer) (expanded []string) {
	for _, word := range words {
		expanded = append(expanded, values.Replace(word))
	}
	return expanded
}
