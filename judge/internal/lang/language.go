// Package lang turns a source file into a recipe for the harness, and caches what that builds.
package lang

import (
	"cmp"
	"embed"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/system"
)

// A Language is one row of the table. Its commands are split at spaces, and may use:
//
//	{tool}              the compiler that was found
//	{source}, {binary}  the names of the source's copy, and of the program to build
//	{dir}               the folder that holds them, in which the build runs
//	{runtime}           what the probe says the runtime is
//	{class}             Java's main class
//	{link}, {nodestack} what the system needs for deep recursion
//	{quiet}, {options}  what a variant adds
//	{limit}             the memory limit in MB
//	{heap}              and {young}, {start}, {semi}: sizes from that limit, for a collector
type Language struct {
	Name            string
	Flag            string // what -lang calls it
	Extensions      []string
	HasLargeRuntime bool // its runtime cannot start within the site's smallest memory limits

	tool          system.Tool
	probe         []string // arguments that make the tool print its version, and any runtime behind a shim
	build, run    string
	otherDialects string // the flags of the dialects to try if a solution does not compile, the likeliest first
	env           []string
	siteRun       string         // runs a solution, where that differs from how a problem's own programs run
	siteEnv       []string       // added for a solution, to hide what the site lacks
	time          allowance      // in seconds
	memory        allowance      // in MB
	crash         *regexp.Regexp // matches a crash's report on stderr; its group is the message
	fullHeap      string         // what the runtime says when it gives up for lack of memory

	cp949Option, cp949Script string // how to build a source in that encoding, if there is a way
}

// An allowance turns a limit x into x*times + plus. The zero value changes nothing.
type allowance struct{ times, plus float64 }

// siteVersion matches the version that ends one of the site's names, as in Java 11 or Rust 2021.
var siteVersion = regexp.MustCompile(`^(java|rust) ?\d+$`)

// synonyms maps other names for a language, the site's among them, to our flags.
var synonyms = map[string]string{
	"python3": "python", "python 3": "python", "cpp17": "cpp", "c11": "c", "golang": "go",
	"node": "javascript", "node.js": "javascript", "nodejs": "javascript",
}

// plainName turns a name such as "C++17 (Clang)" into "cpp17".
func plainName(name string) string {
	name, _, _ = strings.Cut(strings.ToLower(name), " (")
	return strings.ReplaceAll(name, "++", "pp")
}

// Named finds a language by its name, its flag, the site's name or an extension, in any letter case.
func Named(name string) (*Language, error) {
	name = plainName(name)
	name = cmp.Or(synonyms[name], dialects[name], siteVersion.ReplaceAllString(name, "$1"))
	var names []string
	for i, l := range table {
		if name == l.Flag || l.Reads("."+name) {
			return &table[i], nil
		}
		names = append(names, l.Flag)
	}
	return nil, fmt.Errorf("the languages are %s", strings.Join(names, ", "))
}

// dialects maps the names that the site and testcase.ac have for a dialect to our nearest flag. The usual
// dialect of each language is not listed.
var dialects = map[string]string{
	"pypy": "pypy", "pypy3": "pypy", "c90": "c99", "c99": "c99",
	"cpp98": "cpp14", "cpp11": "cpp14", "cpp14": "cpp14",
	"cpp20": "cpp20", "cpp23": "cpp23", "cpp26": "cpp23",
}

// Dialect finds the dialect with a name such as PyPy3 or C++14 (Clang). It returns nil for a language's usual
// dialect, and for an unknown name.
func Dialect(name string) *Language {
	l, _ := Named(dialects[plainName(name)])
	return l
}

// Of returns a file's language, or nil. The first preferred language that reads the file wins. Any of the
// preferred may be nil.
func Of(path string, preferred ...*Language) *Language {
	for _, l := range preferred {
		if l != nil && l.Reads(path) {
			return l
		}
	}
	if i := slices.IndexFunc(table, func(l Language) bool { return l.Reads(path) }); i >= 0 {
		return &table[i]
	}
	return nil
}

// Extensions lists the file extensions of every language, for messages.
func Extensions() string {
	var all []string
	for _, l := range table {
		all = append(all, l.Extensions...)
	}
	slices.Sort(all)
	return strings.Join(slices.Compact(all), " ")
}

// Reads reports whether path has one of the language's extensions.
func (l *Language) Reads(path string) bool {
	return slices.Contains(l.Extensions, strings.ToLower(filepath.Ext(path)))
}

func (l *Language) isScript() bool  { return strings.Contains(l.run, "{source}") }
func (l *Language) runsClass() bool { return strings.Contains(l.run, "{class}") }

// Allow adds the language's allowances to a problem's limits.
func (l *Language) Allow(limits harness.Limits) harness.Limits {
	scaled := time.Duration(float64(limits.Time) * max(l.time.times, 1))
	limits.Time = scaled + time.Duration(l.time.plus*float64(time.Second))
	limits.MemoryMB = limits.MemoryMB*max(l.memory.times, 1) + l.memory.plus
	return limits
}

//go:embed starter
var starters embed.FS

// Starter returns the source that a new solution begins from.
func (l *Language) Starter() Source {
	extension := l.Extensions[0]
	source, _ := starters.ReadFile("starter/" + extension[1:] + "/main" + extension)
	return Source{Name: "a test program", Language: l, Text: string(source)}
}
