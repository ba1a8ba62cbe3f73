package lang

import (
	"os"
	"path/filepath"
	"regexp"

	"bojlocal/judge/internal/system"
)

// This file holds what only C and C++ have: several variants of a build, and headers.

// A Purpose says what a build is for.
type Purpose int

const (
	ForJudging   Purpose = iota
	ForDebugging         // with warnings, sanitizers and the library's assertions
	ForChecking          // only to see whether it compiles
	ForJury              // as one of a problem's own programs
)

// A variant is one set of additions to a language's build command.
type variant struct {
	options     string
	warns       bool
	usesHeader  bool // a precompiled one, if it is there
	savesHeader bool // and makes it if not, since more builds will need it
	caveat      string
}

// IsNative reports whether l is a dialect of C or C++.
func (l *Language) IsNative() bool { return l.tool == system.GCC || l.tool == system.GXX }

func variantsFor(source Source, purpose Purpose) []variant {
	switch {
	case !source.Language.IsNative():
		return []variant{{}}
	case purpose == ForJudging:
		return []variant{{usesHeader: true, savesHeader: true}}
	case purpose == ForChecking:
		return []variant{{options: "-O0"}}
	case purpose == ForDebugging:
		const checks = "-O0 -g -Wall -Wextra -Wreturn-type -Wno-sign-compare -Wno-unused-parameter -D_GLIBCXX_ASSERTIONS"
		return []variant{
			{options: checks + " -fsanitize=address,undefined -fno-sanitize-recover=all", warns: true},
			{options: checks, warns: true, caveat: "this compiler has no sanitizers, so it only warns and asserts"},
		}
	}
	first := variant{usesHeader: true}
	if len(source.headers) > 0 {
		first.options = "-I."
	}
	if _, usesTestlib := source.headers[testlib]; usesTestlib {
		// Optimising testlib takes seconds. These halve that, by dropping what the program does not use.
		first.options, first.savesHeader = "-I. -O1 -fwhole-program", true
	}
	if source.Language.tool == system.GCC {
		return []variant{first}
	}
	// C++17 goes first: from C++20 on, cin reads one letter less into a char array.
	return []variant{first, {options: first.options + " -std=gnu++2b"}}
}

const testlib = "testlib.h"

var includeLine = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]`)

// WithHeaders adds the headers that a C or C++ source includes from beside it.
func (s Source) WithHeaders() (Source, error) {
	if !s.Language.IsNative() {
		return s, nil
	}
	s.headers = map[string]string{}
	return s, s.addHeaders(".", s.Text)
}

func (s Source) addHeaders(folder, code string) error {
	root, _ := filepath.Abs(filepath.Dir(s.Name))
	for _, match := range includeLine.FindAllStringSubmatch(code, -1) {
		name := filepath.Join(folder, match[1])
		path := filepath.Join(root, name)
		if name == testlib {
			path = findTestlib(root)
		}
		if _, seen := s.headers[name]; seen || !filepath.IsLocal(name) || !isFile(path) {
			continue
		}
		header, err := readCode(path)
		if err != nil {
			return err
		}
		s.headers[name] = header
		if err := s.addHeaders(filepath.Dir(name), header); err != nil {
			return err
		}
	}
	return nil
}

func findTestlib(dir string) string {
	for _, path := range []string{filepath.Join(dir, testlib), filepath.Join(dir, "third_party", "testlib", testlib)} {
		if isFile(path) {
			return path
		}
	}
	if parent := filepath.Dir(dir); parent != dir {
		return findTestlib(parent)
	}
	return ""
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
