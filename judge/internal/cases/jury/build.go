package jury

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"

	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
)

// Prepare builds the programs that it takes to make cases: the validator, the references that answer, and the
// others given. The notes name the programs that the cases must do without.
func (j *Jury) Prepare(ctx context.Context, others ...*problem.JuryProgram) (note.List, error) {
	j.BuildAhead(others...)
	programs := append([]*problem.JuryProgram{j.Validator}, others...)
	notes, err := j.Build(programs...)
	if err != nil {
		return nil, err
	}
	answering, err := j.panel(ctx, answers)
	return notes.With(answering.Notes...), err
}

// BuildAhead builds the validator, the others given and the first reference side by side.
// A program that does not build is reported later, when it is needed.
func (j *Jury) BuildAhead(others ...*problem.JuryProgram) {
	programs := append([]*problem.JuryProgram{j.Validator}, others...)
	j.buildAll(append(programs, j.Reference()))
}

// Build builds some programs, of which any may be nil. The notes name those that do not work here.
// It is an error if there can be no verdict without one of them.
func (j *Jury) Build(programs ...*problem.JuryProgram) (note.List, error) {
	var failures []Failure
	for _, err := range j.buildAll(programs) {
		if failure := AsFailure(err); failure != nil {
			failures = append(failures, *failure)
		} else if err != nil {
			return nil, err
		}
	}
	return dismissAll(failures, func(role problem.Role) bool {
		generators := slices.DeleteFunc(slices.Concat(programs, j.Generators), func(p *problem.JuryProgram) bool {
			return p == nil || p.Role != problem.Generator
		})
		return role == problem.Generator && slices.Contains(j.buildAll(generators), nil)
	})
}

// buildAll builds side by side, and returns the error of each build once all have ended.
func (j *Jury) buildAll(programs []*problem.JuryProgram) (errs []error) {
	for _, p := range programs {
		go j.build(p) // the loop below waits for each
	}
	for _, p := range programs {
		_, err := j.build(p)
		errs = append(errs, err)
	}
	return errs
}

// source reads a program's source. It fails for a program that is a Go function, or an executable file.
func (j *Jury) source(p *problem.JuryProgram) (lang.Source, error) {
	return j.sources.Get(p, func() (lang.Source, error) {
		source, err := lang.Open(p.Name, lang.Dialect(p.Dialect), j.preferred)
		if err != nil {
			return source, err
		}
		return source.WithImports()
	})
}

func (j *Jury) build(p *problem.JuryProgram) (lang.Built, error) {
	if p == nil || p.Func != nil {
		return lang.Built{}, nil
	}
	return j.builds.Get(p, func() (lang.Built, error) {
		path, _ := filepath.Abs(p.Name)
		if _, err := exec.LookPath(path); err == nil && lang.Of(p.Name) == nil {
			return lang.Ready(path), nil
		}
		source, err := j.source(p)
		if err != nil {
			return lang.Built{}, failureOf(p, ruling.DoesNotCompile, err.Error())
		}
		program, err := j.Workspace.Builder.Build(source, purposeOf(p))
		switch {
		case errors.As(err, new(*lang.CompileError)):
			err = failureOf(p, ruling.DoesNotCompile, fmt.Sprintf("%v does not compile\n%v", p, err))
		case errors.Is(err, lang.ErrNotInstalled):
			err = failureOf(p, ruling.NotInstalled, fmt.Sprintf("%v cannot be built: %v", p, err))
		case errors.Is(err, lang.ErrNotUTF8) && p.Owner.IsThirdParty():
			err = failureOf(p, ruling.DoesNotCompile, err.Error())
		case err != nil:
			err = fmt.Errorf("%v cannot be built: %w", p, err)
		}
		return program, err
	})
}

func purposeOf(p *problem.JuryProgram) lang.Purpose {
	if p.Owner.IsThirdParty() {
		return lang.ForCollection
	}
	return lang.ForJury
}
