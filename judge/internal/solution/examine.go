package solution

import (
	"context"
	"regexp"
	"slices"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution/result"
)

// examine gathers the evidence on a case's input, on its problem and on this machine.
func (s *Solution) examine(ctx context.Context, o *result.Outcome, e *ruling.Evidence) error {
	c, j := o.Case, s.Jury

	e.Input.IsNotUTF8 = foreignFile(c) != nil
	e.Input.HasOpenSize = c.HasOpenSize
	e.Input.HasNarrowType = c.NarrowType != ""
	if !c.Origin.IsFile() {
		e.Input.HasEmptyLine = c.Input.HasEmptyLine() && !storesEmptyLine(j.Problem)
	}
	o.Notes.Add(lookalikeNotes(c)...)
	if o.Run.Failed() {
		refusal := s.refusalNotes(ctx, c)
		e.Input.IsRefused = e.Input.IsRefused || refusal != nil
		o.Notes.Add(refusal...)
	}

	e.Problem.IsOwn = isOwn(j.For(c).Problem, c)
	e.Problem.HasManyAnswers = j.HasManyAnswers(ctx, c.Test)
	e.Problem.HasShortLimit = j.HasShortLimit()

	e.Machine.HasNarrowType = s.program.NarrowType != ""
	e.Machine.RanOutOfStack = s.program.MayLackStack(o.Run)
	e.Machine.RefusedProcesses = refusedProcesses.MatchString(o.Run.Stderr)
	if o.Run.Verdict == verdict.MLE && !s.source.Language.IsNative() {
		return s.examineRuntime(ctx, c, &e.Machine)
	}
	return nil
}

// examineRuntime finds out how far the language's runtime is to blame for an MLE.
func (s *Solution) examineRuntime(ctx context.Context, c problem.Case, m *ruling.Machine) error {
	idle, err := s.idleRun(ctx)
	m.IsRuntimeTooLarge = idle.Verdict == verdict.MLE
	if isUsersLimit := s.rules.Limits.MemoryMB > 0; err != nil || isUsersLimit || !s.source.Language.HasLargeRuntime {
		return err
	}
	// The site shows about 12 MB for a small program in Java, and 9 MB in Node. Both take 40 MB here.
	const largerByMB = 30
	roomier := *s
	roomier.Limits.MemoryMB += largerByMB
	again, err := roomier.run(ctx, bare(c))
	m.HasLargerRuntime = !again.Run.Failed()
	return err
}

// isOwn reports whether every program that helped to make a case is the user's, or built in.
func isOwn(p problem.Problem, c problem.Case) bool {
	programs := []*problem.JuryProgram{p.Validator, p.Reference()}
	for _, generator := range p.Generators {
		if generator.Name == c.Generator {
			programs = append(programs, generator)
		}
	}
	isThirdPartys := func(p *problem.JuryProgram) bool { return p != nil && p.Owner.IsThirdParty() }
	return !c.Origin.IsCollections() && !slices.ContainsFunc(programs, isThirdPartys)
}

// idleRun runs a program in the solution's language that does next to nothing, to measure the runtime alone.
func (s *Solution) idleRun(ctx context.Context) (harness.Graded, error) {
	return s.idleRuns.Get(s.Limits, func() (_ harness.Graded, err error) {
		idle := *s
		idle.program, err = s.Jury.Workspace.Builder.Build(s.source.Language.Starter(), lang.ForJudging)
		if err != nil {
			return harness.Graded{}, err
		}
		o, err := idle.run(ctx, problem.Case{})
		return o.Run, err
	})
}

// refusedProcesses matches the error of Python's multiprocessing under confinement, which refuses the
// semaphore or the socket that it needs.
var refusedProcesses = regexp.MustCompile(`multiprocessing/(synchronize|forkserver|connection|heap)\.py".*\n(?: .*\n)*PermissionError`)

// foreignFile returns the first of a case's files that the user saved in another encoding
// than UTF-8, or nil.
func foreignFile(c problem.Case) *text.Content {
	switch {
	case !c.Origin.IsUsersFile():
		return nil
	case !c.Input.IsUTF8():
		return &c.Input
	case c.Origin.IsStored() && !c.Answer.IsUTF8():
		return c.Answer
	}
	return nil
}

// storesEmptyLine reports whether an input that somebody stands behind has an empty line.
func storesEmptyLine(p problem.Problem) bool {
	hasOne := func(c problem.Case) bool { return c.Origin != problem.SavedInput && c.Input.HasEmptyLine() }
	return slices.ContainsFunc(p.Cases, hasOne) ||
		slices.ContainsFunc(p.Drafts, func(d problem.Draft) bool { return hasOne(d.Case) })
}

// lookalikeNotes names a character that may have come with pasting.
func lookalikeNotes(c problem.Case) note.List {
	if !c.Origin.IsUsersFile() && c.Origin != problem.Typed {
		return nil
	}
	char, found := c.Input.Find(text.IsLookalike)
	if !found {
		return nil
	}
	const format = "%s has %s, which is not the character that it looks like; type the input again"
	return note.List{note.Caveat.About("lookalike", format, c.Describe(), text.NameAt([]byte(string(char)), 0))}
}

// refusalNotes returns a note if the validator refuses a stored input. The stored answer still holds, so a
// validator that fails to run here is ignored.
func (s *Solution) refusalNotes(ctx context.Context, c problem.Case) note.List {
	if c.Origin != problem.UserCase && c.Origin != problem.CollectionCase {
		return nil
	}
	validity, said, err := s.Jury.Validate(ctx, c.Input, c.Origin)
	if err != nil || validity != problem.Invalid {
		return nil
	}
	const format = "%s is not valid, says %v: %s"
	return note.List{note.Caveat.About("validity", format, c.Describe(), s.Jury.Validator, said)}
}
