package lang

import (
	"time"

	"bojlocal/judge/internal/harness"
)

// This file says how to build C or C++ so that it ends at undefined behaviour.

// checkOptions returns the options for ForTrapping or ForMemoryChecks.
func (b *Builder) checkOptions(l *Language, purpose Purpose) string {
	// A trap needs no runtime library, so MinGW and Apple's clang have it too.
	options := " -fsanitize-undefined-trap-on-error -D_GLIBCXX_ASSERTIONS" +
		" -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"
	if purpose == ForTrapping {
		options += " -fsanitize=undefined,float-cast-overflow"
	}
	if b.hasAddressSanitizer(l) {
		// The macro marks a vector's spare capacity as out of bounds. -O1 builds sooner.
		return options + " -O1 " + addressSanitizer + " -D_GLIBCXX_SANITIZE_VECTOR"
	}
	// The library's debug mode checks iterators, and the compiler checks arrays of a known size.
	return options + " -D_GLIBCXX_DEBUG -fsanitize=bounds,object-size"
}

const addressSanitizer = "-fsanitize=address"

// hasAddressSanitizer reports whether a small program runs under the address sanitizer. MinGW lacks the
// sanitizer's library, and on some kernels an older sanitizer builds but cannot start.
func (b *Builder) hasAddressSanitizer(l *Language) bool {
	works, _ := b.sanitizes.Get(l.tool, func() (bool, error) {
		starter := Of(".c").Starter() // it is C++ too, and includes no slow header
		starter.Language = l
		program, err := b.build(starter, variant{options: addressSanitizer})
		if err != nil {
			return false, err
		}
		limits := harness.Limits{Time: 2 * time.Second, MemoryMB: 512}
		run, err := b.harness.Grade(b.ctx, program.Within(limits.MemoryMB), harness.Test{}, limits, nil)
		return err == nil && !run.Failed(), err
	})
	return works
}
