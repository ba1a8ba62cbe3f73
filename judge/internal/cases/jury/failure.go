package jury

import (
	"errors"
	"fmt"
	"path/filepath"

	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
)

// A Failure says that one of the jury's programs did not do its job. Any other error comes from this machine:
// a full disk, a program that was killed from outside, or an interrupt.
type Failure struct {
	ruling.Fault
	Program, Message string
}

func failureOf(p *problem.JuryProgram, cause ruling.Cause, message string) *Failure {
	fault := ruling.Fault{Cause: cause, Role: p.Role, Owner: p.Owner}
	return &Failure{Fault: fault, Program: p.Name, Message: message}
}

func (f *Failure) Error() string { return f.Message }

// AsFailure returns the Failure in err, or nil.
func AsFailure(err error) (failure *Failure) {
	errors.As(err, &failure)
	return failure
}

// Fatal returns the error that ends judging, or nil if judging can go on after f.
func (f Failure) Fatal() error {
	switch {
	case f.IsTolerable():
		return nil
	case f.Cause == ruling.NotInstalled, f.Role == problem.Checker:
		return &f
	}
	return fmt.Errorf("%w\nFix that first; your solution is not at fault", &f)
}

// dismissAll returns a note for each failed program that judging can go on without, or an error for the first
// that it cannot.
func dismissAll(failures []Failure, hasStandIn func(problem.Role) bool) (notes note.List, _ error) {
	for _, f := range failures {
		f.HasStandIn = hasStandIn(f.Role)
		if err := f.Fatal(); err != nil {
			return nil, err
		}
		name := filepath.Base(f.Program)
		notes.Add(note.LeftOut.About(name, "left out %s: %s", name, f.Message))
	}
	return notes, nil
}
