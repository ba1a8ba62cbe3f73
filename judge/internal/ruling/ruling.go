// Package ruling holds every rule by which a verdict is reached. It runs and prints nothing.
//
// Decide rules on a case, with the votes that vote.go counts. OfSolution rules on a solution.
// fault.go says what a failure of the problem's own programs means.
//
// The rules keep three laws, which the tests of package solution check:
//
//  1. No failure vanishes. A run that went wrong is failed or unsure, unless a row of Decide
//     names the evidence that clears it.
//  2. One faulty reference can only raise a doubt.
//  3. Only the evidence counts: not the order of the cases, how they are shown, or the cache.
package ruling

import (
	"slices"

	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem"
)

// A Ruling is what a case, or all of them, shows of a solution. The zero value shows nothing.
type Ruling struct {
	Result  Result
	Verdict verdict.Verdict // if the result is Unsure, the verdict that is suspected
	Reason  Reason
	Against string // the reference whose answer the output was held to, if there is one
}

// A Result says what follows from a ruling.
type Result int

const (
	Unchecked Result = iota // the run ended soundly, but there is no answer to check
	Accepted                // nothing known speaks against the solution
	Unsure                  // something went wrong, and it may not be the solution's fault
	Failed                  // the fault is the solution's
	Cleared                 // something went wrong, and the evidence says that it does not count
	Blocked                 // there can be no verdict until the user mends something
)

// A Reason names the row of Decide that gave a ruling.
type Reason int

const (
	Plain Reason = iota // the run speaks for itself

	// Blocked:
	ChangedFile     // a case file is not what it was
	RuntimeTooLarge // the language's runtime alone breaks the memory limit
	NotUTF8         // a case file is in another encoding

	// Cleared:
	UnprovenSize   // only the judge chose this size, and no reference has solved the input
	LikeAReference // a collection's reference prints the same, and is not outvoted

	// Blocked or unsure:
	RejectedAnswer // the checker finds fault with the answer

	// Cleared or unsure:
	UndefinedAnswer // the only answer comes of undefined behaviour

	// Accepted or unsure:
	ExtraTime // the solution passes only by an allowance that the problem may not give

	// Unsure:
	DisputedSample     // the collection's reference fails the sample in the same way
	RefusedInput       // the validator does not allow what was typed
	ManyAnswers        // the output may be another right one
	ReferencesDisagree // one of them is wrong here, or the input is not allowed
	ReferenceFails     // a reference crashes or breaks a limit on the input too
	SmallStack         // the solution has less stack here than on the site
	LargerRuntime      // the solution's runtime leaves it less memory here than on the site
	NoProcesses        // the solution cannot start its processes here, and may on the site
	NarrowSolution     // the solution has fewer bits here than on the site
	NarrowType         // the case was made with fewer bits than the site has
	EmptyLine          // the site may never give an empty line
	OpenSize           // the site's inputs may be far smaller
	SavedUnsure        // the case was unsure when it was saved, and still has no answer
	OneReference       // a collection's reference has the only vote, on an input that is new to it
	OneBorrowed        // a file from a folder has the only vote, and may be a failed try
	UnprovenLimits     // no reference keeps the limits on this input, with time to spare

	// Failed:
	Outvoted   // two references or more give another answer
	ValidInput // the crash or the broken limit is on a made input within the stated bounds
)

// Decide rules on one case. The first row that applies wins.
//
// A collection's validator may allow more than the statement does, and its reference has met
// only the collection's own inputs. So on a made input, either may be the one at fault.
func Decide(e Evidence) Ruling {
	input, run := e.Input, e.Run
	voters := e.References
	if input.Origin.IsStored() { // no vote overturns a stored answer
		voters = nil
	}
	vote := count(voters)
	decider, hasVotes := vote.decider()
	if hasVotes {
		run = decider.Solution
	}
	v := run.Verdict
	rule := func(result Result, reason Reason) Ruling {
		return Ruling{Result: result, Verdict: v, Reason: reason, Against: decider.Reference}
	}
	differs := v.RestsOnAnswer() // if not, a failure is a crash or a broken limit
	isMade := input.Origin.IsMade()
	needsExtraTime := run.NeedsExtraTime && !input.HasOpenSize
	hasLoneVote := differs && len(vote.critics) == 1
	// A shrunk input stands in for a sure failure, as long as it raises no doubt of its own.
	isChecked := input.Origin.IsCollections() ||
		e.ShrunkFrom.Result == Failed && e.ShrunkFrom.Reason == Plain && vote.isFullyAnswered()

	switch {
	case input.WasChanged:
		return rule(Blocked, ChangedFile)
	case needsExtraTime && e.Problem.HasShortLimit:
		v = verdict.TLE
		return rule(Unsure, ExtraTime)
	case v == verdict.Unchecked:
		return rule(Unchecked, Plain)
	case v == verdict.AC && needsExtraTime:
		return rule(Accepted, ExtraTime)
	case v == verdict.AC:
		return rule(Accepted, Plain)

	// The judge cannot do its job.
	case v == verdict.MLE && e.Machine.IsRuntimeTooLarge:
		return rule(Blocked, RuntimeTooLarge)
	case input.IsNotUTF8 && !v.OverLimit():
		return rule(Blocked, NotUTF8)
	case run.IsAnswerRejected && vote.isUnanimous && decider.Owner != problem.Borrowed:
		return rule(Blocked, RejectedAnswer)

	// Nothing says what the solution should have done.
	case input.IsRefused && !input.Origin.IsStored():
		return rule(Unsure, RefusedInput)
	case input.Origin.IsStored() && e.doubtsSample():
		return rule(Unsure, DisputedSample)
	case differs && e.Problem.HasManyAnswers:
		return rule(Unsure, ManyAnswers)
	case run.IsAnswerRejected:
		return rule(Unsure, RejectedAnswer)
	case v.OverLimit() && input.HasOpenSize && !hasVotes:
		return rule(Cleared, UnprovenSize)

	// The references do not settle it.
	case differs && vote.isSplit() && isMade && vote.isBackedBy(problem.Collection):
		return rule(Cleared, LikeAReference)
	case differs && vote.isSplit():
		return rule(Unsure, ReferencesDisagree)
	case differs && !hasVotes && vote.someUndefined && isMade:
		return rule(Cleared, UndefinedAnswer)
	case differs && !hasVotes && vote.someUndefined:
		return rule(Unsure, UndefinedAnswer)
	case !differs && isMade && vote.someCrashed:
		return rule(Unsure, ReferenceFails)
	case !differs && isMade && !vote.isUnanimous:
		return rule(Unsure, ReferencesDisagree)

	// This machine is not the site's.
	case e.Machine.RanOutOfStack:
		return rule(Unsure, SmallStack)
	case e.Machine.HasLargerRuntime:
		return rule(Unsure, LargerRuntime)
	case e.Machine.RefusedProcesses:
		return rule(Unsure, NoProcesses)
	case differs && e.Machine.HasNarrowType:
		return rule(Unsure, NarrowSolution)

	case input.Origin.IsStored(), e.Problem.IsOwn:
		return rule(Failed, Plain)

	// The site may never give such a case.
	case input.HasNarrowType:
		return rule(Unsure, NarrowType)
	case input.HasEmptyLine:
		return rule(Unsure, EmptyLine)
	case input.HasOpenSize:
		return rule(Unsure, OpenSize)
	case input.Origin == problem.SavedInput:
		return rule(Unsure, SavedUnsure)

	// The output differs from the answer with the most votes.
	case hasLoneVote && decider.Owner == problem.Borrowed:
		return rule(Unsure, OneBorrowed)
	case hasLoneVote && decider.Owner == problem.Collection && !isChecked:
		return rule(Unsure, OneReference)
	case differs && len(vote.critics) > 1 && (!isChecked || decider.Owner == problem.Borrowed):
		return rule(Failed, Outvoted)
	case differs:
		return rule(Failed, Plain)

	// The solution crashes or breaks a limit.
	case !isMade || isChecked:
		return rule(Failed, Plain)
	case v.OverLimit() && !vote.someKeptLimits, v == verdict.TLE && !vote.someHadTimeLeft:
		return rule(Unsure, UnprovenLimits)
	}
	return rule(Failed, ValidInput)
}

// doubtsSample reports whether a sample may be at fault, as an abridged sample is. That is so if a reference
// fails the sample in the same way as the solution. If the validator refuses the sample's input, a reference
// that fails it in any way is enough.
func (e Evidence) doubtsSample() bool {
	hasCrashed := !e.Run.Verdict.RestsOnAnswer()
	return slices.ContainsFunc(e.References, func(r Reference) bool {
		return r.Solution.Verdict == verdict.AC || hasCrashed && r.Answer == nil || e.Input.IsRefused
	})
}

// OfSolution rules on a solution, given the ruling on its gravest case. A failed case is graver than an unsure
// one, and an unsure case graver than an accepted one. An acceptance stands only if no error cut judging
// short.
func OfSolution(compiles, isCutShort bool, gravest Ruling) Ruling {
	switch {
	case !compiles:
		return Ruling{Result: Failed, Verdict: verdict.CE}
	case isCutShort && !gravest.IsFailure():
		return Ruling{}
	}
	return gravest
}

// IsFailure reports whether something went wrong, whoever is at fault.
func (r Ruling) IsFailure() bool { return r.Result == Failed || r.Result == Unsure }

// BlocksOnlyItsCase reports whether a case can have no verdict, while the others still can.
func (r Ruling) BlocksOnlyItsCase() bool {
	return r.Result == Blocked && (r.Reason == NotUTF8 || r.Reason == RejectedAnswer)
}

// Counts reports whether the result is one of the three that a solution can have.
func (r Ruling) Counts() bool { return r.Result == Accepted || r.IsFailure() }
