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

// This file holds what only C and C++ have: several ways to build, and headers.

// A Purpose says what a build is for.
type Purpose int

const (
	ToJudge    Purpose = iota
	ToDebug            // with warnings, sanitizers and the library's assertions
	ToCheck            // only to see whether it compiles
	ToServe            // as a reference, validator or checker
	ToGenerate         // as a generator, whose own speed hardly matters
)

// A way is one set of additions to a language's build command.
type way struct {
	options     string
	warns       bool
	usesHeader  bool // a precompiled one, if it is there
	savesHeader bool // and makes it if not, since this source will be edited and built again
	note        string
}

// IsNative reports whether l is a dialect of C or C++.
func (l *Language) IsNative() bool { return l.tool == system.GCC || l.tool == system.GXX }

func waysFor(source Source, purpose Purpose) []way {
	switch {
	case !source.Language.IsNative():
		return []way{{}}
	case purpose == ToJudge:
		return []way{{usesHeader: true, savesHeader: true}}
	case purpose == ToCheck:
		return []way{{options: "-O0"}}
	case purpose == ToDebug:
		const checks = "-O0 -g -Wall -Wextra -Wreturn-type -Wno-sign-compare -Wno-unused-parameter -D_GLIBCXX_ASSERTIONS"
		return []way{
			{options: checks + " -fsanitize=address,undefined -fno-sanitize-recover=all", warns: true},
			{options: checks, warns: true, note: "this compiler has no sanitizers, so it only warns and asserts"},
		}
	}
	// Optimising testlib takes seconds, and pays only on large inputs.
	first := way{options: "-I."}
	switch _, usesTestlib := source.headers[testlib]; {
	case usesTestlib && purpose == ToGenerate:
		first.options += " -O0"
	case usesTestlib:
		first.options += " -O1"
	default:
		first.usesHeader = len(source.headers) == 0
	}
	if source.Language.tool == system.GCC {
		return []way{first}
	}
	// C++17 goes first: from C++20 on, cin reads one letter less into a char array.
	return []way{first, {options: first.options + " -std=gnu++2b"}}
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
	opensWithAllHeaders = regexp.MustCompile(`\A(?:\s|//[^\n\\]*\n|/\*(?:[^*]|\*+[^*/])*\*+/)*#[ \t]*include[ \t]*<bits/stdc\+\+\.h>`)
	ownError            = regexp.MustCompile(`(?m)^Main\.cpp:\d+:\d+: error:`)
)

// precompiledHeader returns what to -include so that p builds sooner, or "" if nothing will do.
func (b *Builder) precompiledHeader(p Program, w way) string {
	isGNU := strings.Contains(p.toolchain.version, "Free Software Foundation")
	l := p.source.Language
	if !w.usesHeader || l.tool != system.GXX || !isGNU || b.cache.Dir == "" ||
		!opensWithAllHeaders.MatchString(p.source.Text) {
		return ""
	}
	name := cache.Key(l.build, p.toolchain.version) + ".h.gch"
	path, ok := b.cache.Get(name)
	if !ok && w.savesHeader {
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
	dir, err := os.MkdirTemp(b.pool.Dir, "header")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	p.file, p.source.Text = "all.h", "#include <bits/stdc++.h>\n"
	if err := p.layOut(dir); err != nil {
		return "", err
	}
	if _, ok, err := b.runIn(dir, p.source.Language, p.buildCommand(way{options: "-c"})); !ok {
		return "", errors.Join(errors.New("the header does not compile"), err)
	}
	header, err := os.Open(filepath.Join(dir, binaryName))
	if err != nil {
		return "", err
	}
	defer header.Close()
	return b.cache.Put(name, func(w io.Writer) error {
		_, err := io.Copy(w, header)
		return err
	})
}
