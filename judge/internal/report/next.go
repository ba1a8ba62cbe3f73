package report

import (
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution/result"
)

var nextSteps = map[verdict.Verdict]string{
	verdict.CE:  "fix the first error; the others are often caused by it",
	verdict.WA:  "work this input out by hand, and see where your code differs",
	verdict.PE:  "print the spaces and line breaks just as the samples do",
	verdict.RE:  "follow your code on this input, up to where it ends",
	verdict.TLE: "count your steps: is the method too slow, or is a loop endless?",
	verdict.MLE: "add up what your arrays, queues and recursion hold on this input",
	verdict.OLE: "look for a loop that never ends, or for output left in to debug",
}

// nextStep says what to do about a sure failure. An unsure failure gets a question instead, from doubtOf.
func nextStep(o result.Outcome) string {
	if o.Result != ruling.Failed {
		return ""
	}
	const smallBytes = 4 << 10
	isLarge := o.Case.Origin.Stage() == problem.LargestStage || o.Case.Input.SizeBytes > smallBytes
	if o.Verdict == verdict.TLE && isLarge {
		return "count your steps for an input of this size, and look for a faster method"
	}
	if o.Verdict == verdict.WA && !isShownWhole(o.Case.Input) {
		return `find the first wrong value; "judge stress" looks for a smaller input`
	}
	return nextSteps[o.Verdict]
}

func isShownWhole(input text.Content) bool {
	_, isWhole := input.Excerpt(0, inputLines)
	return isWhole
}
