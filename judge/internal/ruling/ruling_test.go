package ruling

import (
	"fmt"
	"strings"
	"testing"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem"
)

const (
	ac  = verdict.AC
	wa  = verdict.WA
	pe  = verdict.PE
	re  = verdict.RE
	tle = verdict.TLE
	mle = verdict.MLE
	ole = verdict.OLE
)

// responses reads a word for each reference. Its first letter is the owner: Collection, Borrowed,
// User or Judge. The rest is the group of its answer, which a "?" may follow for undefined
// behaviour, a "~" for a run past the limits, or a "%" for one that is near them; or else "crash" or "hang".
func responses(words string) (all []problem.Response) {
	owners := map[byte]problem.Owner{
		'C': problem.Collection, 'B': problem.Borrowed, 'U': problem.User, 'J': problem.Judge,
	}
	for i, word := range strings.Fields(words) {
		r := problem.Response{Reference: fmt.Sprint("ref", i), Owner: owners[word[0]]}
		switch word[1:] {
		case "crash":
			r.Conduct = problem.Crashed
		case "hang":
			r.Conduct = problem.OverLimit
		default:
			r.Answer, r.Group, r.KeptLimits = new(text.Content), int(word[1]-'0'), !strings.HasSuffix(word, "~")
			r.IsNearLimit = strings.HasSuffix(word, "%")
		}
		if strings.HasSuffix(word, "?") {
			r.Conduct = problem.Undefined
		}
		all = append(all, r)
	}
	return all
}

// evidence is that of a run which got a verdict against the answer of group 0.
func evidence(origin problem.Origin, v verdict.Verdict, references string) Evidence {
	e := Evidence{Run: Run{Verdict: v}, Input: Input{Origin: origin}}
	for _, r := range responses(references) {
		against := e.Run
		if v == ac && r.Group != 0 {
			against.Verdict = wa
		}
		e.References = append(e.References, Reference{r, against})
	}
	return e
}

// A fact changes the evidence.
type fact func(*Evidence)

func prints(group int) fact {
	return func(e *Evidence) {
		for i, r := range e.References {
			if r.Group == group {
				e.References[i].Solution.Verdict = ac
			}
		}
	}
}

// passesAgainst is for answers that agree, but differ in blanks or within a tolerance.
func passesAgainst(reference int) fact {
	return func(e *Evidence) { e.References[reference].Solution.Verdict = ac }
}

func shrunkFrom(result Result, reason Reason) fact {
	return func(e *Evidence) { e.ShrunkFrom = Ruling{Result: result, Reason: reason} }
}

func answerRejected(e *Evidence) {
	e.Run.IsAnswerRejected = true
	for i := range e.References {
		e.References[i].Solution.IsAnswerRejected = true
	}
}

func changed(e *Evidence)        { e.Input.WasChanged = true }
func refused(e *Evidence)        { e.Input.IsRefused = true }
func notUTF8(e *Evidence)        { e.Input.IsNotUTF8 = true }
func emptyLine(e *Evidence)      { e.Input.HasEmptyLine = true }
func openSize(e *Evidence)       { e.Input.HasOpenSize = true }
func narrow(e *Evidence)         { e.Input.HasNarrowType = true }
func own(e *Evidence)            { e.Problem.IsOwn = true }
func manyAnswers(e *Evidence)    { e.Problem.HasManyAnswers = true }
func smallStack(e *Evidence)     { e.Machine.RanOutOfStack = true }
func narrowSolution(e *Evidence) { e.Machine.HasNarrowType = true }
func largerRuntime(e *Evidence)  { e.Machine.HasLargerRuntime = true }
func noProcesses(e *Evidence)    { e.Machine.RefusedProcesses = true }
func largeRuntime(e *Evidence)   { e.Machine.IsRuntimeTooLarge = true }

func TestDecide(t *testing.T) {
	type facts = []fact
	const (
		stored, theirs, made = problem.UserCase, problem.CollectionSeed, problem.Grown
		typed, saved, shrunk = problem.Typed, problem.SavedInput, problem.Shrunk
	)
	for i, c := range []struct {
		origin     problem.Origin
		verdict    verdict.Verdict
		references string
		facts      facts
		result     Result
		reason     Reason
	}{
		{made, ac, "C0", facts{emptyLine, openSize, narrow, manyAnswers}, Accepted, Plain},
		{made, verdict.Unchecked, "", nil, Unchecked, Plain},

		// The answer with the most votes.
		{made, wa, "C0 C1 C1", facts{prints(1)}, Accepted, Plain},
		{theirs, wa, "C0? B1", facts{prints(1)}, Accepted, Plain},
		{theirs, ac, "B0 B0 B1", nil, Accepted, Plain},
		{theirs, ac, "B0 B1 B1", nil, Failed, Outvoted},
		{made, wa, "C0 C0 C1", facts{prints(1)}, Failed, Outvoted},
		{made, pe, "C0 B0", nil, Failed, Outvoted},
		{made, wa, "C0 C0 Ccrash", nil, Failed, Outvoted},
		{theirs, wa, "C0 C0", nil, Failed, Plain},
		{typed, wa, "C0 C0", nil, Failed, Outvoted},

		// Answers that agree, but not to the byte.
		{made, pe, "C0 C0", facts{passesAgainst(1)}, Cleared, LikeAReference},
		{theirs, pe, "C0 C0", facts{passesAgainst(1)}, Unsure, ReferencesDisagree},
		{theirs, pe, "U0 U0", facts{passesAgainst(1)}, Accepted, Plain},
		{theirs, pe, "C0 C0 B0", facts{passesAgainst(1), passesAgainst(2)}, Accepted, Plain},

		// Tied answers.
		{made, wa, "C0 C1", facts{prints(1)}, Cleared, LikeAReference},
		{made, wa, "C0 B1", facts{prints(1)}, Unsure, ReferencesDisagree},
		{made, wa, "C0 C1", nil, Unsure, ReferencesDisagree},
		{made, ac, "B0 B1", nil, Unsure, ReferencesDisagree},
		{theirs, wa, "C0 C1", facts{prints(1)}, Unsure, ReferencesDisagree},
		{made, wa, "U0 U1", facts{own}, Unsure, ReferencesDisagree},

		// One vote.
		{stored, wa, "", nil, Failed, Plain},
		{theirs, wa, "C0", nil, Failed, Plain},
		{theirs, wa, "C0 Ccrash", nil, Failed, Plain},
		{theirs, wa, "C0? C0", nil, Failed, Plain},
		{made, wa, "U0", nil, Failed, Plain},
		{made, wa, "J0", facts{own}, Failed, Plain},
		{made, wa, "C0", nil, Unsure, OneReference},
		{made, pe, "C0", nil, Unsure, OneReference},
		{made, wa, "C0 Ccrash", nil, Unsure, OneReference},
		{made, wa, "C0 Bhang", nil, Unsure, OneReference},
		{made, wa, "C0 C0?", nil, Unsure, OneReference},
		{typed, wa, "C0", nil, Unsure, OneReference},
		{theirs, wa, "B0", nil, Unsure, OneBorrowed},
		{theirs, wa, "Ccrash B0", nil, Unsure, OneBorrowed},

		// No vote.
		{made, wa, "C0?", nil, Cleared, UndefinedAnswer},
		{made, wa, "C0? C0?", nil, Cleared, UndefinedAnswer},
		{theirs, wa, "C0?", nil, Unsure, UndefinedAnswer},
		{typed, wa, "C0?", nil, Unsure, UndefinedAnswer},

		// A crash or a broken limit.
		{stored, tle, "", facts{emptyLine}, Failed, Plain},
		{theirs, ole, "", nil, Failed, Plain},
		{theirs, re, "C0 C1", nil, Failed, Plain},
		{theirs, re, "C0 Ccrash", nil, Failed, Plain},
		{typed, tle, "C0~", nil, Failed, Plain},
		{made, re, "", nil, Failed, ValidInput},
		{made, re, "C0?", nil, Failed, ValidInput},
		{made, re, "C0 C0", facts{manyAnswers}, Failed, ValidInput},
		{made, tle, "C0", nil, Failed, ValidInput},
		{made, mle, "C0~ C0", nil, Failed, ValidInput},
		{made, re, "C0 C1", nil, Unsure, ReferencesDisagree},
		{made, re, "C0 Ccrash", nil, Unsure, ReferenceFails},
		{made, tle, "C0 Bhang", nil, Unsure, ReferenceFails},
		{made, tle, "C0~", nil, Unsure, UnprovenLimits},
		{made, tle, "C0%", nil, Unsure, UnprovenLimits},
		{made, tle, "C0% C0", nil, Failed, ValidInput},
		{made, mle, "C0%", nil, Failed, ValidInput},
		{made, ole, "", nil, Unsure, UnprovenLimits},
		{made, tle, "", facts{openSize}, Cleared, UnprovenSize},
		{made, tle, "C0", facts{openSize}, Unsure, OpenSize},
		{made, re, "", facts{openSize}, Unsure, OpenSize},

		// A case that the site may never give.
		{made, wa, "C0 C0", facts{openSize}, Unsure, OpenSize},
		{theirs, re, "C0", facts{emptyLine}, Unsure, EmptyLine},
		{theirs, wa, "C0", facts{narrow}, Unsure, NarrowType},
		{made, wa, "U0", facts{own, emptyLine, openSize}, Failed, Plain},
		{typed, re, "", facts{refused, own}, Unsure, RefusedInput},
		{stored, wa, "", facts{refused}, Failed, Plain},
		{saved, wa, "C0 C0", nil, Unsure, SavedUnsure},
		{saved, tle, "C0", nil, Unsure, SavedUnsure},
		{saved, wa, "U0", facts{own}, Failed, Plain},

		// A shrunk input has its own evidence.
		{shrunk, wa, "C0", facts{shrunkFrom(Failed, Plain)}, Failed, Plain},
		{shrunk, wa, "C0", facts{shrunkFrom(Failed, Outvoted)}, Unsure, OneReference},
		{shrunk, wa, "C0", facts{shrunkFrom(Unsure, UndefinedAnswer)}, Unsure, OneReference},
		{shrunk, wa, "C0?", facts{shrunkFrom(Failed, Plain)}, Cleared, UndefinedAnswer},
		{shrunk, wa, "C0 Ccrash", facts{shrunkFrom(Failed, Plain)}, Unsure, OneReference},

		// The problem's checker, this machine, and the user's files.
		{stored, wa, "", facts{manyAnswers, own}, Unsure, ManyAnswers},
		{stored, re, "", facts{manyAnswers}, Failed, Plain},
		{stored, wa, "", facts{answerRejected}, Blocked, RejectedAnswer},
		{theirs, wa, "C0", facts{answerRejected}, Blocked, RejectedAnswer},
		{theirs, wa, "B0", facts{answerRejected}, Unsure, RejectedAnswer},
		{theirs, wa, "C0 C1", facts{answerRejected}, Unsure, RejectedAnswer},
		{stored, re, "", facts{smallStack, own}, Unsure, SmallStack},
		{stored, wa, "", facts{narrowSolution, own}, Unsure, NarrowSolution},
		{stored, tle, "", facts{narrowSolution}, Failed, Plain},
		{stored, ac, "", facts{changed}, Blocked, ChangedFile},
		// A sample that the collection's reference fails too.
		{stored, wa, "C0", facts{prints(0)}, Unsure, DisputedSample},
		{stored, re, "Ccrash", nil, Unsure, DisputedSample},
		{stored, re, "C0", facts{refused}, Unsure, DisputedSample},
		{stored, wa, "C0", nil, Failed, Plain},
		{stored, re, "C0", nil, Failed, Plain},
		{stored, wa, "Ccrash", nil, Failed, Plain},
		{stored, wa, "", facts{refused}, Failed, Plain},

		{stored, mle, "", facts{largerRuntime}, Unsure, LargerRuntime},
		{stored, re, "", facts{noProcesses}, Unsure, NoProcesses},
		{stored, mle, "", facts{largeRuntime}, Blocked, RuntimeTooLarge},
		{stored, wa, "", facts{largeRuntime}, Failed, Plain},
		{stored, wa, "", facts{notUTF8}, Blocked, NotUTF8},
		{stored, tle, "", facts{notUTF8}, Failed, Plain},
	} {
		e := evidence(c.origin, c.verdict, c.references)
		for _, add := range c.facts {
			add(&e)
		}
		if got := Decide(e); got.Result != c.result || got.Reason != c.reason {
			t.Errorf("row %d, %s against %q: got %+v, want %d for reason %d",
				i, c.verdict, c.references, got, c.result, c.reason)
		}
	}
}

func TestARulingIsOnTheAnswerThatLeads(t *testing.T) {
	got := Decide(evidence(problem.Corner, ac, "B0 B1 B1"))
	if got.Verdict != wa || got.Against != "ref1" {
		t.Errorf("got %+v", got)
	}
}

func TestPassingOnlyByExtraTimeIsUnsureUnderAShortLimit(t *testing.T) {
	e := Evidence{Run: Run{Verdict: ac, NeedsExtraTime: true}}
	if got := Decide(e); got != (Ruling{Result: Accepted, Verdict: ac, Reason: ExtraTime}) {
		t.Errorf("got %+v", got)
	}
	e.Problem.HasShortLimit = true
	if got := Decide(e); got != (Ruling{Result: Unsure, Verdict: tle, Reason: ExtraTime}) {
		t.Errorf("under a short limit: got %+v", got)
	}
	openSize(&e)
	if got := Decide(e); got.Result != Accepted {
		t.Errorf("at a size of the judge's own choice: got %+v", got)
	}
}

func TestWhichReferencesFailTheTrial(t *testing.T) {
	for references, want := range map[string]string{
		"C0 C0 B0":     "[]",
		"C0 C1 C1":     "[1 2]",
		"C0? C1 C1 B2": "[3]",
		"Chang C0":     "[]",
		"C0 Bhang":     "[1]",
		"C0 Bcrash":    "[]",
		"C0 C1?":       "[]",
		"B0 B1":        "[]",
		"B0 B1 B1":     "[0]",
		"B0 B0 B1 B1":  "[]",
		"B0 B1 B2":     "[]",
		"Bhang":        "[0]",
	} {
		all := responses(references)
		var failed []int
		for i := range all {
			if FailsTrial(all, i) {
				failed = append(failed, i)
			}
		}
		if got := fmt.Sprint(failed); got != want {
			t.Errorf("%s: got %s, want %s", references, got, want)
		}
	}
}

func TestOnlyAFirstReferenceShowsThatAnInputAtTheBoundsIsTooHard(t *testing.T) {
	for _, c := range []struct {
		origin problem.Origin
		first  string
		want   bool
	}{
		{problem.Grown, "Chang", true},
		{problem.Grown, "Bhang", false},
		{problem.Grown, "Ccrash", false},
		{problem.CollectionSingle, "Chang", false},
	} {
		if got := IsTooHard(c.origin, responses(c.first)[0]); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestWhichFaultsLeaveAVerdict(t *testing.T) {
	const user, theirs = problem.User, problem.Collection
	const generator, validator, reference = problem.Generator, problem.Validator, problem.Reference
	for fault, want := range map[Fault]bool{
		{Cause: Crashed, Role: generator, Owner: theirs}:                                             true,
		{Cause: Crashed, Role: generator, Owner: user}:                                               false,
		{Cause: Crashed, Role: generator, Owner: user, IsLaterSeed: true}:                            true,
		{Cause: NotInstalled, Role: generator, Owner: user, HasStandIn: true}:                        true,
		{Cause: NotInstalled, Role: generator, Owner: theirs}:                                        false,
		{Cause: NotInstalled, Role: reference, Owner: problem.Borrowed}:                              true,
		{Cause: DoesNotCompile, Role: problem.Checker, Owner: theirs}:                                false,
		{Cause: DoesNotCompile, Role: reference, Owner: theirs}:                                      true,
		{Cause: FailsSample, Role: reference, Owner: user}:                                           false,
		{Cause: Refused, Role: validator, Owner: theirs, Input: problem.UserInput}:                   false,
		{Cause: Refused, Role: validator, Owner: user, Input: problem.CollectionSeed}:                true,
		{Cause: OverLimit, Role: validator, Owner: user, Input: problem.Grown}:                       true,
		{Cause: Crashed, Role: reference, Owner: user, Input: problem.CollectionSeed}:                false,
		{Cause: Crashed, Role: reference, Owner: theirs, Input: problem.UserInput}:                   false,
		{Cause: Crashed, Role: reference, Owner: theirs, Input: problem.UserInput, HasStandIn: true}: true,
		{Cause: Crashed, Role: reference, Owner: theirs, Input: problem.CollectionSeed}:              true,
		{Cause: Crashed, Role: reference, Owner: user, Input: problem.UserSingle}:                    true,
		{Cause: OverLimit, Role: reference, Owner: user, Input: problem.UserSeed}:                    true,
	} {
		if got := fault.IsTolerable(); got != want {
			t.Errorf("%+v: got %v", fault, got)
		}
	}
}

func TestOfSolution(t *testing.T) {
	passed := Ruling{Result: Accepted, Verdict: ac}
	crashed := Ruling{Result: Failed, Verdict: re}
	for i, c := range []struct {
		compiles, isCutShort bool
		gravest, want        Ruling
	}{
		{true, false, passed, passed},
		{true, true, passed, Ruling{}},
		{true, true, crashed, crashed},
		{false, false, Ruling{}, Ruling{Result: Failed, Verdict: verdict.CE}},
	} {
		if got := OfSolution(c.compiles, c.isCutShort, c.gravest); got != c.want {
			t.Errorf("row %d: got %+v", i, got)
		}
	}
}
