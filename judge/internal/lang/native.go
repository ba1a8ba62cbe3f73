package lang

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/system"
)

// This file holds what only C and C++ have: several variants of a build, and headers.

// A Purpose says what a build is for.
type Purpose int

const (
	ForJudging   Purpose = iota
	ForDebugging         // with warnings, sanitizers and the library's assertions
	ForChecking          // only to see whether it compiles
	ForJury              // as a reference, validator or checker
	ForGenerator         // as a generator, whose own speed hardly matters
)

// A variant is one set of additions to a language's build command.
type variant struct {
	options     string
	warns       bool
	usesHeader  bool // a precompiled one, if it is there
	savesHeader bool // and makes it if not, since this source will be edited and built again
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
	// Optimising testlib takes seconds, and pays only on large inputs.
	first := variant{options: "-I."}
	switch _, usesTestlib := source.headers[testlib]; {
	case usesTestlib && purpose == ForGenerator:
		first.options += " -O0"
	case usesTestlib:
		first.options += " -O1"
	default:
		first.usesHeader = len(source.headers) == 0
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

var (
	// Only comments may come first: a macro or a pragma could change what the header means.
	opensWithAllHeaders = regexp.MustCompile(`\A(?:\s|//[^\n\\]*\n|/\*(?:[^*]|\*+[^*/])*\*+/)*` +
		`#[ \t]*include[ \t]*<bits/stdc\+\+\.h>`)
	ownError = regexp.MustCompile(`(?m)^Main\.cpp:\d+:\d+: error:`)
)

// precompiledHeader returns what to -include so that p builds sooner, or "" if nothing will do.
func (b *Builder) precompiledHeader(p Program) string {
	isGNU := strings.Contains(p.toolchain.version, "Free Software Foundation")
	l := p.source.Language
	if !p.variant.usesHeader || l.tool != system.GXX || !isGNU || b.cache.Dir == "" ||
		!opensWithAllHeaders.MatchString(p.source.Text) {
		return ""
	}
	name := cache.Key(l.build, p.toolchain.version) + ".h.gch"
	path, ok := b.cache.Get(name)
	if !ok && p.variant.savesHeader {
		var err error
		path, err = b.headers.Get(name, func() (string, error) { return b.precompile(p, name) })
		ok = err == nil // a failure only costs time
	}
	if !ok {
		return ""
	}
	return strings.TrimSuffix(path, ".gch")
}

func (b *Builder) precompile(p Program, name string) (string, error) {
	b.progress("precompiling bits/stdc++.h, once, for faster builds")
	p.file, p.source.Text, p.variant = "all.h", "#include <bits/stdc++.h>\n", variant{options: "-c"}
	built, err := b.run(p.recipe(""))
	if err != nil || !built.Compiled {
		return "", errors.Join(errors.New("the header does not compile"), err)
	}
	defer os.RemoveAll(built.Dir)
	header, err := os.Open(filepath.Join(built.Dir, binaryName))
	if err != nil {
		return "", err
	}
	defer header.Close()
	return b.cache.Put(name, func(w io.Writer) error {
		_, err := io.Copy(w, header)
		return err
	})
}
