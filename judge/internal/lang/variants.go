package lang

import (
	"strings"

	"bojlocal/judge/internal/system"
)

// A Purpose says what a build is for.
type Purpose int

const (
	ForJudging      Purpose = iota
	ForLittleMemory         // for judging, where shared libraries would take most of the limit
	ForDebugging            // with warnings, sanitizers and the library's assertions
	ForJury                 // as one of a problem's own programs
	ForCollection           // as such a program that was written for the site
	ForTrapping             // as a reference that ends at its first undefined behaviour
	ForMemoryChecks         // as a reference that ends only when it goes outside its memory
)

func (p Purpose) isForSolution() bool {
	return p == ForJudging || p == ForLittleMemory || p == ForDebugging
}

// A variant is one set of additions to a language's build command.
type variant struct {
	options        string
	last           string // ends the command; no precompiled header depends on it
	asOnSite       bool   // the program gets no library or right that the site denies a solution
	startsStrictly bool   // a Java class must have the site's kind of main method
	warns          bool
	widens         bool // every long in the source becomes long long
	usesHeader     bool // it uses a precompiled header, if the cache has one
	savesHeader    bool // it makes that header if need be, since more builds will use it
	caveat         string
}

// IsNative reports whether l is a dialect of C or C++.
func (l *Language) IsNative() bool { return l.tool == system.GCC || l.tool == system.GXX }

// IsCpp reports whether l is a dialect of C++.
func (l *Language) IsCpp() bool { return l.tool == system.GXX }

// variantsFor lists the ways to build a source, in the order of trying.
func (b *Builder) variantsFor(source Source, purpose Purpose) []variant {
	found, _ := b.toolchain(source.Language) // a failure shows in the build
	var variants []variant
	switch isSolution := purpose.isForSolution(); {
	case source.Language.runsClass() && isSolution && newerJava.MatchString(found.version):
		return []variant{{asOnSite: true, options: asOnSitesJava, startsStrictly: true}}
	case !source.Language.IsNative():
		return []variant{{asOnSite: isSolution}}
	case purpose == ForDebugging:
		variants = debugVariants()
	case isSolution:
		variants = b.solutionVariants(source, purpose)
	default:
		variants = b.juryVariants(source, purpose)
	}
	if purpose == ForJury || !b.hasNarrowLongs(source) {
		return variants
	}
	// The source was written for the site, where a long has 64 bits. If it does not compile with long long in
	// place of long, it is built as written.
	asWritten := variants[len(variants)-1]
	for i := range variants {
		variants[i].widens = true
	}
	return append(variants, asWritten)
}

func (b *Builder) solutionVariants(source Source, purpose Purpose) []variant {
	plain := variant{asOnSite: true, usesHeader: true, savesHeader: !source.isStandIn}
	// Code that asks whether it is on Windows may use what is there: the site skips that part.
	asksForWindows := strings.Contains(source.Text, "WIN32") || strings.Contains(source.Text, "WIN64")
	if b.system.HasOwnCNames && !asksForWindows {
		plain.last = " -isystem windows -include windows/hide.h"
	}
	if purpose == ForJudging {
		return []variant{plain}
	}
	static := plain
	static.last += " -static -x c peak.h"
	return []variant{static, plain}
}

func debugVariants() []variant {
	// gcc sees a variable that is not set only when it optimises.
	const checks = "-Og -g -Wall -Wextra -Wreturn-type -Wno-sign-compare -Wno-unused-parameter " +
		"-D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"
	const noSanitizers = "this compiler has no sanitizers, so it only warns and asserts"
	return []variant{
		{options: checks + " -fsanitize=address,undefined -fno-sanitize-recover=all", warns: true},
		{options: checks, warns: true, caveat: noSanitizers},
	}
}

func (b *Builder) juryVariants(source Source, purpose Purpose) []variant {
	first := variant{usesHeader: true}
	if _, usesTestlib := source.imports[testlib]; usesTestlib {
		// Optimising testlib takes seconds. These options save most of that time: they optimise lightly, and
		// only what the program uses.
		first.options = "-Og -fwhole-program"
		// On Windows, testlib would otherwise want CRLF in inputs, and bring in names such as Rectangle and
		// Polygon.
		first.options += " -DFOR_LINUX -DWIN32_LEAN_AND_MEAN -DNOGDI -DNOUSER"
		first.savesHeader = true
	}
	if purpose == ForTrapping || purpose == ForMemoryChecks {
		first.options += b.checkOptions(source.Language, purpose)
		first.usesHeader = false
	}
	if !source.Language.IsCpp() {
		return []variant{first}
	}
	// C++17 goes first, since from C++20 on, cin reads one letter less into a char array. The last variant is
	// for a source that counts on one header to bring in another.
	return []variant{
		first,
		{options: first.options + " -std=gnu++2b"},
		{options: first.options + " -include bits/stdc++.h"},
	}
}

// clangOptions make clang take what gcc takes, as far as options and a header can.
func clangOptions(source Source) string {
	if !source.Language.IsCpp() {
		return ""
	}
	options := " -Wno-unknown-warning-option -Wno-c++11-narrowing -Wno-register " +
		"-Wno-reserved-user-defined-literal -Wno-non-pod-varargs " +
		"-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE " +
		"-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION"
	if strings.Contains(source.Text, "__gcd") || strings.Contains(source.Text, "__lg") {
		options += " -include include/gnu_extras.h"
	}
	return options
}
