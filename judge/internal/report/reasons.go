package report

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution/result"
)

// This file gives words to the reason for a ruling.

// A doubt says why a failure may not be the solution's fault, and what would settle that.
type doubt struct {
	why      string
	question string // if the answer is yes, the fault is the solution's
}

// doubtOf returns the zero value unless the outcome is unsure.
func doubtOf(o result.Outcome) doubt {
	if o.Result != ruling.Unsure {
		return doubt{}
	}
	const (
		isWantRight = `Is "want" the right answer to this input?`
		isAllowed   = "Does the statement allow this input?"
	)
	reference := referenceName(o.Case.AnsweredBy)
	isFault := isAllowed
	if o.Verdict.RestsOnAnswer() {
		isFault = isWantRight
	}
	switch o.Reason {
	case ruling.ExtraTime:
		return doubt{
			fmt.Sprintf("it takes %.2f s, which passes only with its language's extra time; "+
				"a problem with a limit under 1 s seldom gives that", o.Run.CPU.Seconds()),
			`Does the page say "추가 시간 없음"? Copy all of it, and "judge add" settles this.`,
		}
	case ruling.DisputedSample:
		const format = "the reference %s fails this sample too, so %s may be shortened or wrong"
		return doubt{
			fmt.Sprintf(format, referenceName(o.Case.Responses[0].Reference), o.Case.Answer.Path),
			"Is this sample a whole test, with nothing left out?",
		}
	case ruling.LargerRuntime:
		return doubt{
			"it passes with a little more memory, and your language's runtime takes about that much less on the site",
			"Do your arrays and objects come within 15 MB of the limit?",
		}
	case ruling.NoProcesses:
		return doubt{
			"the judge's confinement keeps multiprocessing from starting, and we do not know whether the site does",
			"Does it fail in one process too?",
		}
	case ruling.RefusedInput:
		return doubt{"the validator refuses this input", isAllowed}
	case ruling.ManyAnswers:
		return doubt{
			"the problem has many right answers, and no checker that tells them from wrong ones",
			`Does "got" break a rule of the statement?`,
		}
	case ruling.NarrowType:
		return doubt{o.Case.NarrowType + " has fewer bits here than on the site", isWantRight}
	case ruling.NarrowSolution:
		return doubt{
			"your long, or long double, has fewer bits on this system than on the site",
			"Would it be wrong with 64 bits of precision too?",
		}
	case ruling.SmallStack:
		return doubt{
			"on this system your language has a far smaller stack than on the site",
			"Does it crash without recursing deeply, or recurse without end?",
		}
	case ruling.EmptyLine:
		return doubt{"this input has an empty line, and no stored case has one", isAllowed}
	case ruling.OpenSize:
		return doubt{
			"the judge chose a size of this input, as the validator sets no real bound on it",
			"Does the statement allow an input this large?",
		}
	case ruling.SavedUnsure:
		answerFile := strings.TrimSuffix(o.Case.Input.Path, ".in") + ".out"
		return doubt{"this input was unsure when it was saved, " +
			"and stays so until you write its answer in " + answerFile, isFault}
	case ruling.UndefinedAnswer:
		return doubt{undefinedBehaviourOn(o.Case) + ", such as an overflow or a bad index", isWantRight}
	case ruling.RejectedAnswer:
		return doubt{"the checker also rejects the answer of " + reference, `Does "got" break a rule of the statement?`}
	case ruling.ReferencesDisagree:
		return doubt{disagreementOn(o.Case), isFault}
	case ruling.ReferenceFails:
		failing := referencesThat(o.Case, func(r problem.Response) bool { return r.Answer == nil })
		return doubt{"the judge made this input, and " + failing + " cannot solve it either", isAllowed}
	case ruling.OneBorrowed:
		return doubt{"only " + reference + " says what the answer is, " +
			"and a file from a folder may be a failed try", isWantRight}
	case ruling.OneReference:
		return doubt{"only " + reference + " says what the answer is, " +
			"and nobody has checked it on this input", isWantRight}
	case ruling.UnprovenLimits:
		return doubt{"the judge made this input, and no reference solves it well within the limits", isAllowed}
	}
	return doubt{}
}

// proofOf says what makes a failure sure, where the input or its answer could be doubted.
func proofOf(o result.Outcome) string {
	var proof []string
	switch origin := o.Case.Origin; {
	case o.Result != ruling.Failed, origin.IsFile(), origin == problem.Typed:
	case o.Reason == ruling.ValidInput:
		proof = []string{"the judge made this input, and the validator allows it, though the site may never try it"}
	default:
		proof = []string{"the statement allows this input, as far as the judge can tell, though the site may never try it"}
	}
	switch {
	case o.Reason == ruling.Outvoted:
		proof = append(proof, referencesThat(o.Case, agreesWithAnswerOf(o.Case))+" give the same answer")
	case o.Reason == ruling.ValidInput && o.Verdict.OverLimit():
		i := slices.IndexFunc(o.Case.Responses, func(r problem.Response) bool { return r.KeptLimits })
		proof = append(proof, referenceName(o.Case.Responses[i].Reference)+" solves it within the limits")
	}
	return strings.Join(proof, ";\n")
}

// referencesThat names the references whose response to a case is wanted.
func referencesThat(c problem.Case, isWanted func(problem.Response) bool) string {
	var names []string
	for _, r := range c.Responses {
		if isWanted(r) {
			names = append(names, referenceName(r.Reference))
		}
	}
	return text.List(names)
}

// agreesWithAnswerOf returns a test of whether a response is a vote for a case's answer.
func agreesWithAnswerOf(c problem.Case) func(problem.Response) bool {
	i := slices.IndexFunc(c.Responses, func(r problem.Response) bool { return r.Reference == c.AnsweredBy })
	return func(r problem.Response) bool { return r.Conduct == problem.Answered && r.Group == c.Responses[i].Group }
}

func disagreementOn(c problem.Case) string {
	hasAnswer := func(r problem.Response) bool { return r.Answer != nil }
	return "the references " + referencesThat(c, hasAnswer) + " disagree on this input"
}

func undefinedBehaviourOn(c problem.Case) string {
	isUndefined := func(r problem.Response) bool { return r.Conduct == problem.Undefined }
	return "the answer to this input comes from undefined behaviour in " + referencesThat(c, isUndefined)
}

// sayReason ends a failure with what it rests on, or with the question that would settle it. The skips are the
// names to give to -skip, to leave out the unsure cases. There are none if that would leave no verdict.
func (p *Printer) sayReason(o result.Outcome, skips []string) {
	p.sayField("rests on", proofOf(o))
	d := doubtOf(o)
	if d.why == "" {
		return
	}
	ifNot := "you can ignore this result."
	switch {
	case o.Reason == ruling.ExtraTime:
		ifNot = "it passes."
	case o.Reason == ruling.DisputedSample: // with -skip, the reference would still be dropped for failing the sample
		ifNot = "delete " + strings.Join(o.Case.Paths(), " and ")
	case o.Reason != ruling.NoProcesses && len(skips) > 0:
		ifNot = "give -skip " + strings.Join(skips, " -skip ")
	}
	p.sayField("doubt", d.why)
	p.sayField("check", fmt.Sprintf("%s\nIf so, it is %s. If not, %s", d.question, o.Verdict, ifNot))
}

// referenceName returns a reference's name for a report. A problem's own reference needs no folder. Any other
// keeps its path, since files in many folders may share a name.
func referenceName(path string) string {
	if name := filepath.Base(path); strings.HasPrefix(strings.ToLower(name), "correct") {
		return name
	}
	return path
}

// clearanceOf says why a run that went wrong does not count against the solution.
func clearanceOf(o result.Outcome) note.Note {
	var why string
	switch o.Reason {
	case ruling.UnprovenSize:
		why = "the judge chose its size, and no reference shows that this size is fair"
	case ruling.LikeAReference:
		why = disagreementOn(o.Case) + ", and the solution prints the same as a reference that the site accepted"
	case ruling.UndefinedAnswer:
		why = undefinedBehaviourOn(o.Case)
	}
	return note.Basis.About("cleared "+o.Case.Name, "cleared the %s on %s: %s", o.Verdict, o.Case.Name, why)
}

// suiteNotes returns a summary's notes on its cases as a whole, and on each that was cleared.
func suiteNotes(sum *result.Summary) note.List {
	notes := sum.SuiteNotes
	if assumption(sum) != "" {
		notes.Add(note.Basis.About("extra time", assumesExtraTime))
	}
	for _, o := range sum.Cleared {
		notes.Add(clearanceOf(o))
	}
	return notes
}
