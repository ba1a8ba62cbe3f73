package jury

import (
	"cmp"
	"time"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
)

// LimitsFor returns the limits of a solution in a language: those that the problem sets for the language, or
// else the general ones with the language's extra time and memory.
func (j *Jury) LimitsFor(l *lang.Language) (limits harness.Limits, notes note.List) {
	const leastRuntimeMB, floorMB = 48, 512 // the JVM and Node need about 40 MB to start
	limits = l.Allow(j.Limits)
	if j.ExtraTime == problem.Withheld {
		limits.Time = j.Limits.Time
	}
	if j.ExtraMemory == problem.Withheld {
		limits.MemoryMB = j.Limits.MemoryMB
	}
	own := j.ownLimits(l)
	if l.HasLargeRuntime && limits.MemoryMB < leastRuntimeMB && own.MemoryMB == 0 {
		limits.MemoryMB = floorMB
		notes.Add(note.Caveat.About("memory", "%s cannot start in %g MB, and we do not know "+
			"what the site gives it for this problem; it gets %d MB, and -mem sets another",
			l.Name, j.Limits.MemoryMB, floorMB))
	}
	limits.Time = cmp.Or(own.Time, limits.Time)
	limits.MemoryMB = cmp.Or(own.MemoryMB, limits.MemoryMB)
	return limits, notes
}

// ownLimits returns the limits that the problem sets for a language, or zeros. A dialect such as C++20 with
// none of its own gets those of C++.
func (j *Jury) ownLimits(l *lang.Language) harness.Limits {
	if own, ok := j.Languages[l.Flag]; ok || !l.IsNative() {
		return own
	}
	return j.Languages[lang.Of(l.Extensions[0]).Flag]
}

// SureTime returns the CPU time that a solution has even if the problem gives no extra time. It returns 0 if
// the extra time is not in doubt. A default limit is only a guess, so its extra time raises no further doubt.
func (j *Jury) SureTime(l *lang.Language) time.Duration {
	if j.ExtraTime != problem.Unknown || j.Defaulted.Time || j.ownLimits(l).Time > 0 {
		return 0
	}
	return j.Limits.Time
}

// limitsOf returns the limits that a reference would have as a solution.
func (j *Jury) limitsOf(reference *problem.JuryProgram) harness.Limits {
	const leastMB = 32 // below this, shared libraries would decide
	limits := j.Limits
	if source, err := j.source(reference); err == nil {
		limits, _ = j.LimitsFor(source.Language)
	}
	limits.MemoryMB = max(limits.MemoryMB, leastMB)
	return limits
}
