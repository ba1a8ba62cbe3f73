package ruling

import (
	"slices"

	"bojlocal/judge/internal/problem"
)

// This file counts the references' votes.

// Leaders returns the indexes of the responses that gave the answer with the most votes.
// If answers are tied for the most, it returns those of all the tied answers.
func Leaders(responses []problem.Response) (leaders []int, isTied bool) {
	votes := map[int]int{} // by group
	most := 0
	for _, r := range responses {
		if r.Conduct == problem.Answered {
			votes[r.Group]++
			most = max(most, votes[r.Group])
		}
	}
	for i, r := range responses {
		if r.Conduct == problem.Answered && votes[r.Group] == most {
			leaders = append(leaders, i)
		}
	}
	return leaders, len(leaders) > most
}

// A vote is the count of what the references did on one input.
type vote struct {
	// The leaders gave the answer with the most votes, or one of the tied answers. The solution
	// passes against the answer of a backer, and fails against that of a critic.
	backers, critics []Reference
	isTied           bool

	isUnanimous     bool // no two answers differ
	someCrashed     bool // some reference crashed, or broke a limit
	someUndefined   bool
	someKeptLimits  bool
	someHadTimeLeft bool // some reference was well within its time, so a TLE is more than noise
}

func count(references []Reference) vote {
	v := vote{isUnanimous: true}
	var responses []problem.Response
	for _, r := range references {
		responses = append(responses, r.Response)
		v.isUnanimous = v.isUnanimous && r.Group == 0
		v.someCrashed = v.someCrashed || r.Answer == nil
		v.someUndefined = v.someUndefined || r.Conduct == problem.Undefined
		v.someKeptLimits = v.someKeptLimits || r.KeptLimits
		v.someHadTimeLeft = v.someHadTimeLeft || r.KeptLimits && !r.IsNearLimit
	}
	leaders, isTied := Leaders(responses)
	v.isTied = isTied
	for _, i := range leaders {
		if leader := references[i]; leader.Solution.Verdict.IsFailure() {
			v.critics = append(v.critics, leader)
		} else {
			v.backers = append(v.backers, leader)
		}
	}
	return v
}

// decider returns the reference whose answer the solution is held to, if any has a vote.
//
// Answers that agree may still differ in blanks, or within a tolerance, so that the solution
// passes against only some of them. Then it needs most of them, or one that the user stands for.
func (v vote) decider() (_ Reference, ok bool) {
	isBacked := !v.isTied && (len(v.backers) > len(v.critics) || v.isBackedBy(problem.User))
	switch {
	case len(v.backers) > 0 && (len(v.critics) == 0 || isBacked):
		return v.backers[0], true
	case len(v.critics) > 0:
		return v.critics[0], true
	}
	return Reference{}, false
}

func (v vote) isBackedBy(owner problem.Owner) bool {
	return slices.ContainsFunc(v.backers, func(r Reference) bool { return r.Owner == owner })
}

// isFullyAnswered reports whether no reference abstains.
func (v vote) isFullyAnswered() bool { return !v.someCrashed && !v.someUndefined }

// isSplit reports whether answers are tied for the lead, or the solution passes against only some of the
// leaders.
func (v vote) isSplit() bool { return v.isTied || len(v.backers) > 0 && len(v.critics) > 0 }

// FailsTrial reports whether a further or borrowed reference loses its vote by its response to
// one of the first seeds. The responses are those of all the references, and it is number i.
func FailsTrial(responses []problem.Response, i int) bool {
	own, first := responses[i], responses[0]
	switch {
	case i == 0 && own.Owner != problem.Borrowed: // the first reference is not on trial
		return false
	case own.Conduct != problem.Answered: // a slow reference would hold up every later vote
		return own.Conduct == problem.OverLimit
	case first.Owner == problem.Collection && first.Conduct == problem.Answered:
		return own.Group != first.Group
	}
	leaders, isTied := Leaders(responses)
	peers := len(responses) - 1
	return !isTied && !slices.Contains(leaders, i) && 2*len(leaders) > peers
}

// IsTooHard reports whether an input is no fair test, by the first reference's response to it.
// A validator may allow inputs that take more work than any of the site's.
func IsTooHard(origin problem.Origin, first problem.Response) bool {
	return origin.IsReshaped() && first.Conduct == problem.OverLimit && first.Owner != problem.Borrowed
}
