// Package lang turns a source file into a command that runs it.
package lang

import (
	"embed"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"bojlocal/judge/internal/problem"
)

// A Language is one row of the table. Its commands are split at spaces, and may use:
//
//	{source}   the copy of the solution     {dir}      the folder that holds it
//	{binary}   the program to build there   {runtime}  what probe says the runtime is
//	{class}    Java's main class            {heap}, {young}  its heap sizes in MB
type Language struct {
	Name       string
	Extensions []string
	install    string   // what to install if probe fails
	probe      []string // prints the version, and the real runtime behind any shim
	build, run string
	env        []string
	time       allowance // in seconds
	memory     allowance // in MB
	fullHeap   string    // what the runtime says when it gives up for lack of memory
}

// An allowance turns a limit x into x*times + plus. The zero value changes nothing.
type allowance struct{ times, plus float64 }

const pythonProbe = `import sys; print(sys.version); print("runtime =", sys.executable)`

// The first row with a file's extension is that file's language.
var table = []Language{{
	Name: "Go", Extensions: []string{".go"}, install: "Go from https://go.dev/dl",
	probe: []string{"go", "env", "GOVERSION", "GOROOT", "GOARCH", "GOAMD64", "GOEXPERIMENT", "CGO_ENABLED"},
	build: "go build -buildmode=exe -o {binary} {source}", run: "{binary}",
	env:  []string{"GO111MODULE=on", "GOWORK=off", "GOFLAGS=-trimpath=false", "GOOS=", "GOARCH="}, // in place of the user's settings
	time: allowance{1, 2}, memory: allowance{1, 512},
}, {
	Name: "C", Extensions: []string{".c"}, install: "gcc (Debian: apt install gcc)",
	probe: []string{"gcc", "--version"},
	build: "gcc -O2 -std=gnu11 -DONLINE_JUDGE -DBOJ -o {binary} {source} -lm", run: "{binary}",
}, {
	Name: "C++", Extensions: []string{".cpp", ".cc"}, install: "g++ (Debian: apt install g++)",
	probe: []string{"g++", "--version"},
	build: "g++ -O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ -o {binary} {source}", run: "{binary}",
}, {
	Name: "Rust", Extensions: []string{".rs"}, install: "rustc from https://rustup.rs",
	probe: []string{"rustc", "-vV"},
	build: "rustc -O --edition 2021 --crate-type bin -o {binary} {source}", run: "{binary}",
	memory: allowance{1, 16},
}, {
	Name: "Java", Extensions: []string{".java"}, install: "a JDK (Debian: apt install default-jdk-headless)",
	probe: []string{"javac", "-J-XshowSettings:properties", "-version"},
	build: "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -cp . -d . {source}",
	run: "{runtime}/bin/java -Xss512m -XX:+UseSerialGC -DONLINE_JUDGE=1 -Xmx{heap}m -Xmn{young}m -Dfile.encoding=UTF-8 " +
		"-XX:-UsePerfData -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -cp {dir} {class}",
	env:  []string{"LC_ALL=C.UTF-8"}, // for classes with Korean names
	time: allowance{2, 1}, memory: allowance{2, 16},
	fullHeap: "Terminating due to java.lang.OutOfMemoryError",
}, {
	Name: "Python", Extensions: []string{".py"}, install: "python3 (Debian: apt install python3)",
	probe: []string{"python3", "-I", "-c", pythonProbe},
	build: "{runtime} -m py_compile {source}", run: "{runtime} {source}",
	env:  []string{"PYTHONUTF8=1"},
	time: allowance{3, 2}, memory: allowance{2, 32},
}, {
	Name: "PyPy", Extensions: []string{".py"}, install: "pypy3 (Debian: apt install pypy3)",
	probe: []string{"pypy3", "-I", "-c", pythonProbe},
	build: "{runtime} -m py_compile {source}", run: "{runtime} {source}",
	env:  []string{"PYTHONUTF8=1", "PYPY_GC_NURSERY=4MB"}, // by default half the CPU's cache, however large
	time: allowance{3, 2}, memory: allowance{2, 128},
}, {
	Name: "JavaScript", Extensions: []string{".js"}, install: "Node.js (Debian: apt install nodejs)",
	probe: []string{"node", "-p", `process.version + "\nruntime = " + process.execPath`},
	build: "{runtime} --check {source}", run: "{runtime} --stack-size=65536 {source}",
	env:  []string{"FORCE_COLOR=0"}, // or console.log may colour numbers
	time: allowance{3, 2}, memory: allowance{2, 0},
}}

// Named finds a language by its name or an extension, in any letter case.
func Named(name string) (*Language, error) {
	var names []string
	for i, l := range table {
		if strings.EqualFold(name, l.Name) || l.Reads("."+name) {
			return &table[i], nil
		}
		names = append(names, strings.ToLower(l.Name))
	}
	return nil, fmt.Errorf("the languages are %s", strings.Join(names, ", "))
}

// Of returns a file's language, or nil. If preferred reads the file, it wins.
func Of(path string, preferred *Language) *Language {
	if preferred != nil && preferred.Reads(path) {
		return preferred
	}
	if i := slices.IndexFunc(table, func(l Language) bool { return l.Reads(path) }); i >= 0 {
		return &table[i]
	}
	return nil
}

// Extensions lists those of every language, for messages.
func Extensions() string {
	var all []string
	for _, l := range table {
		all = append(all, l.Extensions...)
	}
	return strings.Join(slices.Compact(all), " ")
}

// Reads reports whether path has one of the language's extensions.
func (l *Language) Reads(path string) bool {
	return slices.Contains(l.Extensions, strings.ToLower(filepath.Ext(path)))
}

func (l *Language) runsClass() bool { return strings.Contains(l.run, "{class}") }

// Allow adds the language's allowances to a problem's limits.
func (l *Language) Allow(limits problem.Limits) problem.Limits {
	limits.Time = time.Duration(float64(limits.Time)*max(l.time.times, 1) + l.time.plus*float64(time.Second))
	limits.MemoryMB = limits.MemoryMB*max(l.memory.times, 1) + l.memory.plus
	return limits
}

//go:embed starter
var starters embed.FS

// Starter returns the source that a new solution begins from.
func (l *Language) Starter() string {
	extension := l.Extensions[0]
	source, _ := starters.ReadFile("starter/" + extension[1:] + "/main" + extension)
	return string(source)
}
