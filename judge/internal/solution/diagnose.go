package solution

import (
	"context"
	"errors"
	"strings"
	"time"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// Diagnose runs a failure again in another build, for a note on its cause.
// That is slow, so it is for the failures that are shown. The verdict stands whatever happens here.
func (s *Solution) Diagnose(ctx context.Context, o *result.Outcome) {
	isCrash := o.Verdict == verdict.RE && o.Crashed
	isTooDeep := o.Verdict == verdict.RE && strings.Contains(o.Cause, "RecursionError")
	switch language := s.source.Language; {
	case s.rules.Debug:
	case language.IsNative() && isCrash:
		s.trySanitizers(ctx, o)
	case language.Flag == "python" && (isCrash || isTooDeep || o.Verdict == verdict.TLE || o.Verdict == verdict.MLE):
		s.tryPyPy(ctx, o)
	}
}

func (s *Solution) tryPyPy(ctx context.Context, o *result.Outcome) {
	source := s.source
	source.Language, _ = lang.Named("pypy")
	pypy, err := Build(s.Jury, source, s.rules)
	if errors.Is(err, lang.ErrNotInstalled) && o.Verdict == verdict.TLE {
		o.Notes.Add(note.Hint.About("PyPy", "if it is only slow: PyPy is often several times as fast, "+
			"and the site offers it; install it, and try -lang pypy"))
	}
	if err != nil || pypy.CompileError != "" {
		return
	}
	c := o.Case
	c.Stage, c.OutputFile = "", "" // it need not run on, and its output is not the one to show
	if again, err := pypy.attempt(ctx, c); err == nil && !again.Failed() {
		o.Notes.Add(note.Hint.About("PyPy", "under PyPy it passes this input, in %.2f s: "+
			"give -lang pypy, and choose PyPy3 on the site", again.CPU.Seconds()))
	}
}

func (s *Solution) trySanitizers(ctx context.Context, o *result.Outcome) {
	debug, err := Build(s.Jury, s.source, Rules{Limits: harness.Limits{Time: 5*s.Limits.Time + time.Second}, Debug: true})
	if err != nil || !debug.program.HasSanitizers {
		return
	}
	again, err := debug.attempt(ctx, problem.Case{Test: harness.Test{Input: o.Case.Input}})
	switch _, warning, warned := strings.Cut("\n"+debug.Warnings, "\n"+s.File+":"); {
	case err != nil:
	case again.Verdict == verdict.RE && again.Cause != "":
		o.Notes.Add(note.Hint.About("sanitizers", "built again with sanitizers, it says:\n%s", again.Cause))
	case warned:
		first, _ := text.Head(s.File+":"+warning, 4, 200)
		o.Notes.Add(note.Hint.About("warnings", "built again with warnings, the compiler says:\n%s", first))
	}
}
