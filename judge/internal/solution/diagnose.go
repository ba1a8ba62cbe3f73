package solution

import (
	"cmp"
	"context"
	"regexp"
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

// Diagnose looks for the causes of the failures to show. Under a plan with OnOutcome it does nothing, since
// each failure was diagnosed as it came.
func (j *Judging) Diagnose(ctx context.Context) {
	if j.plan.OnOutcome != nil {
		return
	}
	for i := range j.Failures {
		j.solution.diagnose(ctx, &j.Failures[i], j)
	}
}

// diagnose runs a failure again in another build, and adds a note on its cause. That is slow, so it is done
// only for the failures that are shown. It never changes the ruling. The judging is the one that met the
// failure, or nil for judge run.
func (s *Solution) diagnose(ctx context.Context, o *result.Outcome, j *Judging) {
	if s.rules.Debug || !o.IsFailure() {
		return
	}
	isCrash := o.Verdict == verdict.RE && o.Run.Crashed
	isTooDeep := o.Verdict == verdict.RE && strings.Contains(o.Cause, "RecursionError")
	isTooHungry := o.Verdict == verdict.TLE || o.Verdict == verdict.MLE
	const tinyBytes = 4 << 10
	mayNeverEnd := o.Verdict == verdict.TLE && o.Case.Input.SizeBytes <= tinyBytes
	switch language := s.source.Language; {
	case language.IsNative() && isCrash, language.IsCpp() && mayNeverEnd:
		s.tryDebugBuild(ctx, o)
	case language.IsNative() && o.Verdict == verdict.WA && j.mayExplainWrongAnswer(o.Case):
		s.explainWrongAnswer(ctx, o)
	case language.Flag == "python" && (isCrash || isTooDeep || isTooHungry):
		s.tryPyPy(ctx, o, j)
	}
}

// mayExplainWrongAnswer reports whether a WA is worth the slow build with checks. It is not if the report
// covers many solutions or cases, or if that build found nothing on the same case last time.
func (j *Judging) mayExplainWrongAnswer(c problem.Case) bool {
	return j != nil && j.plan.ExplainsWrongAnswers && (j.last.Case != c.Name || j.last.WasExplained)
}

const checksFound = "checks"

var unsetVariable = regexp.MustCompile(`.*\[-W(maybe-|sometimes-)?uninitialized\]`)

// explainWrongAnswer looks for an overflow, a bad index or a variable that was never set.
func (s *Solution) explainWrongAnswer(ctx context.Context, o *result.Outcome) {
	s.Jury.Workspace.Progress("building it with checks, to look for the cause")
	debug, err := s.buildForDebugging()
	if err != nil || debug.CompileError != "" {
		return
	}
	if cause := debug.causeOfCrashOn(ctx, o.Case); cause != "" {
		o.Notes.Add(note.Hint.About(checksFound, "built again with checks, it says:\n%s", cause))
	} else if warning := unsetVariable.FindString(debug.Warnings); warning != "" {
		o.Notes.Add(note.Hint.About(checksFound, "a variable may be read before it is set:\n%s", text.Clip(warning, 200)))
	}
}

// causeOfCrashOn runs the solution on a case, and returns "" unless it crashes and says why.
func (s *Solution) causeOfCrashOn(ctx context.Context, c problem.Case) string {
	o, err := s.run(ctx, bare(c))
	if err != nil || o.Run.Verdict != verdict.RE {
		return ""
	}
	return s.program.Cause(o.Run.Stderr, true)
}

func (s *Solution) buildForDebugging() (*Solution, error) {
	patient := harness.Limits{Time: 5*s.Limits.Time + time.Second}
	return Build(s.Jury, s.source, Rules{Limits: patient, Debug: true})
}

// tryPyPy advises PyPy only if the solution passes there: on the failing input, and on all the
// rest.
func (s *Solution) tryPyPy(ctx context.Context, o *result.Outcome, j *Judging) {
	source := s.source
	source.Language, _ = lang.Named("pypy")
	pypy, err := Build(s.Jury, source, s.rules)
	if err != nil || pypy.CompileError != "" {
		return
	}
	if again, err := pypy.run(ctx, bare(o.Case)); err != nil || again.Run.Failed() {
		return
	}
	passed := "this input"
	if j != nil {
		if !j.passesAll(ctx, pypy) {
			return
		}
		passed = "every case"
	}
	o.Notes.Add(note.Hint.About("PyPy", "under PyPy it passes %s: submit it as PyPy3, "+
		"and give -lang pypy here", passed))
}

// passesAll takes another build of the solution through the same cases, up to its first failure.
func (j *Judging) passesAll(ctx context.Context, other *Solution) bool {
	passes, _ := j.otherBuilds.Get(other.source.Language, func() (bool, error) {
		second := NewJudging(other, j.suite, Plan{Case: j.plan.Case, Skip: j.plan.Skip, Stop: AtFailure})
		err := cmp.Or(second.runPlan(ctx), second.obstacle)
		return err == nil && second.Failures == nil, err
	})
	return passes
}

// bare returns just a case's input and answer, for a run that is not the one to show.
func bare(c problem.Case) problem.Case {
	return problem.Case{Test: harness.Test{Name: c.Name, Input: c.Input, Answer: c.Answer}}
}

// missingReturn matches the warning of a function that ends with no return. In C++ such a function may fall
// into other code, and crash or never end.
var missingReturn = regexp.MustCompile(`.*\[-Wreturn-type\]`)

func (s *Solution) tryDebugBuild(ctx context.Context, o *result.Outcome) {
	debug, err := s.buildForDebugging()
	if err != nil {
		return
	}
	if warning := missingReturn.FindString(debug.Warnings); warning != "" && s.source.Language.IsCpp() {
		const format = "a function may end with no return, which in C++ can crash or never end:\n%s"
		o.Notes.Add(note.Hint.About("return", format, text.Clip(warning, 200)))
	}
	if o.Verdict == verdict.RE && debug.program.HasSanitizers {
		debug.trySanitizers(ctx, o)
	}
}

// trySanitizers runs a failed case on s, a build with sanitizers, and notes what they or the compiler say.
func (s *Solution) trySanitizers(ctx context.Context, o *result.Outcome) {
	if cause := s.causeOfCrashOn(ctx, o.Case); cause != "" {
		o.Notes.Add(note.Hint.About("sanitizers", "built again with sanitizers, it says:\n%s", cause))
	} else if s.Warnings != "" {
		first, _ := text.Head(s.Warnings, 5, 200)
		const format = "built again with warnings, the compiler says:\n%s"
		o.Notes.Add(note.Hint.About("warnings", format, first))
	}
}
