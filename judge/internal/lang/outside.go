package lang

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"bojlocal/judge/internal/cache"
)

// This file finds what a source depends on besides its own text. A build or an answer that depends on more is
// never cached, so a pattern here that matches too much only costs time.

var (
	// outsideFile matches code for which the compiler reads a variable, or a file from outside the build's
	// folder.
	outsideFile = regexp.MustCompile(`(?m)#[ \t]*include[ \t]*(["<]([/\\]|\.\.|\w:)|\w)|` +
		`include\w*!|env!|#\[path|import\s+"C"`)
	// outsideData matches code that may open a file by its full path, or load code in a way that no import
	// shows.
	outsideData = regexp.MustCompile(`["'](~/|/(?:[A-Za-ce-z]|d[^e])[^\s"']*/|[A-Za-z]:[\\/]+\w\w)|` +
		`__import__|sys\.path|\bexec\(|expanduser|\brequire\(\s*[^"'\s]`)
	requiredName = regexp.MustCompile(`\brequire\(\s*["'](?:node:)?([^"']+)["']`)
)

// ownModules lists the modules of Python's and Node's standard libraries that contest programs commonly use.
var ownModules = strings.Fields(`__future__ array bisect cmath collections copy dataclasses datetime
	decimal enum fractions functools heapq io itertools math operator os queue random re statistics
	string sys threading time typing assert fs process readline util`)

// Key returns a cache key for the source's content. Lasting is false if the build reads other files too.
func (s Source) Key() (key string, lasting bool) {
	hasSearchPath := os.Getenv("CPATH")+os.Getenv("C_INCLUDE_PATH")+os.Getenv("CPLUS_INCLUDE_PATH") != ""
	lasting = !hasSearchPath && !slices.ContainsFunc(s.texts(), outsideFile.MatchString)
	return cache.Key(s.Language.Name, s.Text, fmt.Sprint(s.imports)), lasting
}

// texts returns the source's text, and that of each file that it pulls in. It leaves out testlib, which is
// long and reads no other file.
func (s Source) texts() []string {
	texts := []string{s.Text}
	for name, code := range s.imports {
		if name != testlib {
			texts = append(texts, code)
		}
	}
	return texts
}

// IsSelfContained reports whether what the program prints can change only with its Key.
func (s Source) IsSelfContained() bool {
	for _, code := range s.texts() {
		if outsideData.MatchString(code) || slices.ContainsFunc(s.modulesNamedIn(code), s.isOutside) {
			return false
		}
	}
	return true
}

// modulesNamedIn lists a script's imports, by their first names.
func (s Source) modulesNamedIn(code string) (modules []string) {
	for _, match := range requiredName.FindAllStringSubmatch(code, -1) {
		modules = append(modules, match[1])
	}
	if !s.Language.Reads(".py") {
		return modules
	}
	for _, match := range importLine.FindAllStringSubmatch(code, -1) {
		for _, item := range strings.Split(cmp.Or(match[1], match[2]), ",") {
			first, _, _ := strings.Cut(strings.TrimSpace(item), " ")
			first, _, _ = strings.Cut(first, ".")
			modules = append(modules, first)
		}
	}
	return modules
}

// isOutside reports whether a module is neither the runtime's own nor among the files pulled in.
func (s Source) isOutside(module string) bool {
	if slices.Contains(ownModules, module) {
		return false
	}
	module = path.Clean(module)
	for name := range s.imports {
		if name == module || strings.HasPrefix(name, module+".") || strings.HasPrefix(name, module+"/") {
			return false
		}
	}
	return true
}
