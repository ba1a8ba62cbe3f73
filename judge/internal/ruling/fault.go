package ruling

import "bojlocal/judge/internal/problem"

// A Fault is a way in which one of the problem's own programs did not do its job.
// It is never the solution's verdict.
type Fault struct {
	Cause Cause
	Role  problem.Role
	Owner problem.Owner
	Input problem.Origin // of the input that the program failed on, if there is one

	HasStandIn  bool // another program in the same role works
	IsLaterSeed bool // the input is one of the seeds past the first 20
}

// A Cause is what went wrong with a program.
type Cause int

const (
	NotInstalled Cause = iota + 1 // its compiler or runtime is missing
	DoesNotCompile
	FailsSample // a reference gave another answer than a stored one
	Crashed
	OverLimit
	Refused // the validator found the input invalid
)

// IsTolerable reports whether judging goes on without what the program should have given.
// If not, the user can mend the fault, and there is no verdict until then.
func (f Fault) IsTolerable() bool {
	isOwnProgram := f.Owner == problem.User
	switch {
	case f.Role == problem.Checker:
		return false
	case f.Owner == problem.Borrowed:
		return true
	case f.Cause == NotInstalled:
		return f.HasStandIn
	case f.Cause == DoesNotCompile, f.Cause == FailsSample:
		return !isOwnProgram
	case f.IsLaterSeed: // a generator may be written for the first seeds alone
		return true
	case f.Cause == Refused:
		return !f.Input.IsUsers() || f.Input == problem.UserSeed // but see IsGeneratorBroken
	case f.Role == problem.Reference:
		// A right one may be slow, or recurse too deep for the largest inputs.
		isExtreme := f.Input.Stage() == problem.LargestStage || f.Input.IsReshaped()
		return f.Cause == OverLimit || isExtreme || !isOwnProgram && (f.HasStandIn || !f.Input.IsUsers())
	}
	// An input that the judge makes may be far larger than any that a validator was written for.
	return !isOwnProgram || f.Input.IsReshaped()
}

// IsGeneratorBroken reports whether the validator refuses so many of the inputs from a generator of
// the user's that there is no verdict until it is mended.
func IsGeneratorBroken(tried, refused int) bool {
	const enoughToTell = 20
	return tried >= enoughToTell && 10*refused > 9*tried
}
