// Package jury runs a problem's own programs: its generators, validator, references and checker.
// What goes wrong with them is never a solution's verdict; Excuse says what it is instead.
package jury

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
)

// A Jury is a problem at work. It never changes once it is made, and builds each program when that is first needed.
type Jury struct {
	problem.Problem
	Workspace *Workspace

	preferred *lang.Language
	memory    *memory
}

// memory holds what is too dear to find out twice.
type memory struct {
	sources cache.Memo[*problem.JuryProgram, lang.Source]
	builds  cache.Memo[*problem.JuryProgram, lang.Built]
	audits  cache.Memo[*problem.JuryProgram, note.List]
	hung    sync.Map // the reply that broke a limit, by program and series
}

// New sets p to work. Its programs are in the preferred language, where that reads them.
func New(w *Workspace, p problem.Problem, preferred *lang.Language) *Jury {
	if preferred != nil && preferred.IsNative() {
		preferred = nil // a dialect is the solution's own affair
	}
	return &Jury{p, w, preferred, new(memory)}
}

// Working builds some programs side by side, of which any may be nil, and
// returns a jury without those that do not work here.
// The next reference stands in for one that is lost.
func (j *Jury) Working(programs ...*problem.JuryProgram) (_ *Jury, losses note.List, _ error) {
	for _, p := range programs {
		go j.build(p) // the loop below waits for each
	}
	working, programs := *j, slices.Clone(programs)
	var failures []*Failure
	var machineErr error
	for i := 0; i < len(programs); i++ { // the list grows by each reference that stands in
		_, err := j.build(programs[i])
		var failure *Failure
		if !errors.As(err, &failure) {
			machineErr = cmp.Or(machineErr, err) // no build may be left running
			continue
		}
		failures, programs[i] = append(failures, failure), nil
		working.Problem = without(working.Problem, failure.Program)
		if failure.Program.Role == problem.Reference {
			programs = append(programs, working.Reference())
		}
	}
	if machineErr != nil {
		return nil, nil, machineErr
	}
	left := slices.Concat(programs, working.Generators)
	for _, f := range failures {
		sharesRole := func(p *problem.JuryProgram) bool { return p != nil && p.Role == f.Program.Role }
		if f.Cause == NotInstalled && !slices.ContainsFunc(left, sharesRole) {
			f = &Failure{Cause: Irreplaceable, Program: f.Program, Message: f.Message}
		}
		loss, err := Excuse(f, filepath.Base(f.Program.Name))
		if err != nil {
			return nil, nil, err
		}
		losses.Add(loss)
	}
	return &working, losses, nil
}

func without(p problem.Problem, lost *problem.JuryProgram) problem.Problem {
	isLost := func(other *problem.JuryProgram) bool { return other == lost }
	p.Generators = slices.DeleteFunc(slices.Clone(p.Generators), isLost)
	p.References = slices.DeleteFunc(slices.Clone(p.References), isLost)
	if isLost(p.Validator) {
		p.Validator = nil
	}
	return p
}

func (j *Jury) source(p *problem.JuryProgram) (lang.Source, error) {
	return j.memory.sources.Get(p, func() (lang.Source, error) {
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
	return j.memory.builds.Get(p, func() (lang.Built, error) {
		path, _ := filepath.Abs(p.Name)
		if _, err := exec.LookPath(path); err == nil && lang.Of(p.Name) == nil {
			return lang.Ready(path), nil
		}
		source, err := j.source(p)
		if err != nil {
			return lang.Built{}, &Failure{Cause: DoesNotCompile, Program: p, Message: err.Error()}
		}
		program, err := j.Workspace.Builder.Build(source, purposeOf(p))
		switch {
		case errors.As(err, new(*lang.CompileError)):
			err = &Failure{Cause: DoesNotCompile, Program: p, Message: fmt.Sprintf("%v does not compile\n%v", p, err)}
		case errors.Is(err, lang.ErrNotInstalled):
			err = &Failure{Cause: NotInstalled, Program: p, Message: fmt.Sprintf("%v cannot be built: %v", p, err)}
		case err != nil:
			err = fmt.Errorf("%v cannot be built: %w", p, err)
		}
		return program, err
	})
}

func purposeOf(p *problem.JuryProgram) lang.Purpose {
	if p.Owner == problem.Collection {
		return lang.ForCollection
	}
	return lang.ForJury
}

// Key identifies programs by their names, content and toolchains, without building them.
// It is "" if what they print could change while that stays the same.
func (j *Jury) Key(programs ...*problem.JuryProgram) string {
	var parts []string
	for _, p := range programs {
		if p == nil {
			continue
		}
		source, err := j.source(p) // fails for a function, and for a ready program
		if err != nil {
			return ""
		}
		key := j.Workspace.Builder.Key(source, purposeOf(p))
		if key == "" {
			return ""
		}
		parts = append(parts, p.String(), fmt.Sprint(p.Owner), key)
	}
	return cache.Key(parts...)
}

// IsBuilt reports whether a program can be used without a long build.
func (j *Jury) IsBuilt(p *problem.JuryProgram) bool {
	source, err := j.source(p) // fails for a function, and for a ready program
	return err != nil || j.Workspace.Builder.IsQuick(source, purposeOf(p))
}

// LimitsFor adds a language's allowances to the problem's limits.
func (j *Jury) LimitsFor(l *lang.Language) (harness.Limits, note.List) {
	const smallMB, floorMB = 12, 512
	limits := l.Allow(j.Limits)
	if !l.HasLargeRuntime || !j.HasSitesMemory || j.Limits.MemoryMB > smallMB {
		return limits, nil
	}
	limits.MemoryMB = floorMB
	return limits, note.List{note.Caveat.About("memory", "%s cannot start in %g MB, and the site gives it "+
		"a limit of its own here, which we do not know; it gets %d MB, and -mem sets another",
		l.Name, j.Limits.MemoryMB, floorMB)}
}
