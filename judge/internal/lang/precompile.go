package lang

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/system"
)

var (
	// openingInclude matches a source that begins by including a slow header. Only comments may come before
	// that, since a macro or a pragma could change what the header means.
	openingInclude = regexp.MustCompile(`\A(?:\s|//[^\n\\]*\n|/\*(?:[^*]|\*+[^*/])*\*+/)*` +
		`#[ \t]*include[ \t]*["<](bits/stdc\+\+\.h|testlib\.h)[">]`)
	ownError = regexp.MustCompile(`(?m)^(Main\.\w+|\S+\.java):[\d:]+ error:`)
)

// openingHeader returns the slow header that a source includes before all else, or "".
func openingHeader(code string) string {
	if match := openingInclude.FindStringSubmatch(code); match != nil {
		return match[1]
	}
	return ""
}

// precompiledHeader returns the path to give to -include so that p builds sooner, or "" if no precompiled
// header suits p.
func (b *Builder) precompiledHeader(p Built) string {
	header := openingHeader(p.source.Text)
	_, hasTestlib := p.source.imports[testlib]
	isGNU := p.source.Language.tool == system.GXX && p.toolchain.isGNU()
	isWorthIt := p.variant.usesHeader && header != "" && hasTestlib == (header == testlib)
	if !isWorthIt || !isGNU || b.cache.Dir == "" {
		return ""
	}
	p.variant.last = ""
	p.file = "all.h"
	p.source.Text = `#include "` + header + "\"\n"
	command := fmt.Sprint(p.buildCommand())
	key := cache.Key(p.source.Text, p.source.imports[testlib], command, p.toolchain.version, supportKey())
	name := key + ".h.gch"
	path, isThere := b.cache.Get(name)
	if !isThere && !p.variant.savesHeader {
		return ""
	}
	if !isThere { // a failure only costs time
		path, _ = b.paths.Get(name, func() (string, error) { return b.precompile(p, name) })
	}
	return strings.TrimSuffix(path, ".gch")
}

func (b *Builder) precompile(p Built, name string) (string, error) {
	b.progress("precompiling a header, once, for faster builds")
	p.variant.options += " -c"
	built, err := b.run(p.recipe(""))
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(built.Dir)
	file, err := os.Open(filepath.Join(built.Dir, binaryName)) // there is none if it does not compile
	if err != nil {
		return "", err
	}
	defer file.Close()
	return b.cache.Put(name, file)
}
