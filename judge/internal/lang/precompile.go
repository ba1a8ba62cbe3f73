package lang

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/system"
)

var (
	// Only comments may come first: a macro or a pragma could change what the header means.
	openingInclude = regexp.MustCompile(`\A(?:\s|//[^\n\\]*\n|/\*(?:[^*]|\*+[^*/])*\*+/)*` +
		`#[ \t]*include[ \t]*["<](bits/stdc\+\+\.h|testlib\.h)[">]`)
	ownError = regexp.MustCompile(`(?m)^(Main\.c|Main\.cpp|\S+\.java):[\d:]+ error:`)
)

// openingHeader returns the slow header that a source includes before all else, or "".
func openingHeader(code string) string {
	if match := openingInclude.FindStringSubmatch(code); match != nil {
		return match[1]
	}
	return ""
}

// precompiledHeader returns what to -include so that p builds sooner, or "" if nothing will do.
func (b *Builder) precompiledHeader(p Built) string {
	header := openingHeader(p.source.Text)
	_, hasTestlib := p.source.imports[testlib]
	isGNU := p.source.Language.tool == system.GXX && p.toolchain.isGNU()
	if !p.variant.usesHeader || header == "" || hasTestlib != (header == testlib) || !isGNU || b.cache.Dir == "" {
		return ""
	}
	p.variant.link = ""
	p.file, p.source.Text = "all.h", `#include "`+header+"\"\n"
	name := cache.Key(p.source.Text, p.source.imports[testlib], fmt.Sprint(p.buildCommand()), p.toolchain.version) + ".h.gch"
	if _, isThere := b.cache.Get(name); !isThere && !p.variant.savesHeader {
		return ""
	}
	path, _ := b.headers.Get(name, func() (string, error) { // a failure only costs time
		if path, ok := b.soundHeader(name); ok {
			return path, nil
		}
		b.progress("precompiling " + header + ", once, for faster builds")
		return b.precompile(p, name)
	})
	return strings.TrimSuffix(path, ".gch")
}

// soundHeader checks a cached header against its checksum, since the compiler would take a damaged one on trust.
func (b *Builder) soundHeader(name string) (path string, ok bool) {
	path, _ = b.cache.Get(name)
	sumPath, _ := b.cache.Get(name + ".sum")
	stored, _ := os.ReadFile(sumPath)
	sum, err := copyWithChecksum(io.Discard, path)
	return path, err == nil && bytes.Equal(sum, stored)
}

func (b *Builder) precompile(p Built, name string) (string, error) {
	p.variant.options += " -c"
	built, err := b.run(p.recipe(""))
	if err != nil || !built.Compiled {
		return "", errors.Join(errors.New("the header does not compile"), err)
	}
	defer os.RemoveAll(built.Dir)
	return b.cache.Put(name, func(w io.Writer) error {
		sum, err := copyWithChecksum(w, filepath.Join(built.Dir, binaryName))
		_, sumErr := b.cache.Put(name+".sum", func(w io.Writer) error {
			_, err := w.Write(sum)
			return err
		})
		return errors.Join(err, sumErr)
	})
}

func copyWithChecksum(w io.Writer, path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	hash := crc32.NewIEEE()
	_, err = io.Copy(io.MultiWriter(w, hash), file)
	return hash.Sum(nil), err
}
