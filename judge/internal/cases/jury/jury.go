// Package jury runs a problem's own programs: its generators, validator, references and checker.
// What goes wrong with one of them is a Failure, and never a solution's verdict.
package jury

import (
	"sync"
	"sync/atomic"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/workspace"
)

// A Jury is a problem and the means to run its programs. It builds each program when it is first needed. Any
// goroutine may use it.
type Jury struct {
	problem.Problem
	Workspace *workspace.Workspace

	preferred  *lang.Language
	badRuns    atomic.Int64
	hung       sync.Map // the reply that broke a limit, by the names of the program and of the request's series
	validities sync.Map // a validatorReply for each short text
	standIns   *Jury    // the jury that the problem would have without -ref; nil unless -ref names a file
	reach      reach

	sources       cache.Memo[*problem.JuryProgram, lang.Source]
	builds        cache.Memo[*problem.JuryProgram, lang.Built]
	checkedBuilds cache.Memo[*problem.JuryProgram, *lang.Built]
	audits        cache.Memo[*problem.JuryProgram, argumentOrder]
	panels        cache.Memo[duty, panel]
}

// New returns the jury for a problem. A program whose file the preferred language reads is built in that
// language, as a .py file is for PyPy.
func New(w *workspace.Workspace, p problem.Problem, preferred *lang.Language) *Jury {
	if preferred != nil && preferred.IsNative() {
		preferred = nil // a dialect of C or C++ applies to the solution alone
	}
	j := &Jury{Problem: p, Workspace: w, preferred: preferred}
	if p.IsReferenceNamed {
		p.IsReferenceNamed, p.References = false, p.StandIns
		j.standIns = New(w, p, preferred)
	}
	return j
}
