package jury

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"time"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
)

// Answer gives a case the answer with the most votes. It first asks the references that answer every input,
// and the further ones only if those give no answer. A case that no reference can answer may still show a
// crash, so it is returned with a note. If the error is a Failure, the case is not fit to run.
func (j *Jury) Answer(ctx context.Context, c problem.Case) (problem.Case, error) {
	if j.standIns != nil {
		return j.answerWithinReach(ctx, c)
	}
	return j.answerByPanel(ctx, c)
}

func (j *Jury) answerByPanel(ctx context.Context, c problem.Case) (problem.Case, error) {
	answering, err := j.panel(ctx, answers)
	if err != nil || len(answering.Names) == 0 {
		return c, err
	}
	references := j.members(answering)
	if c, err = j.ask(ctx, c, references); err != nil {
		return c, err
	}
	first := c.Responses[0]
	if first.Answer == nil {
		failure := failureOn(c, references[0], first)
		if ruling.IsTooHard(c.Origin, first) {
			return c, failure
		}
		if c, err = j.Poll(ctx, c); err != nil {
			return c, err
		}
		failure.HasStandIn = slices.ContainsFunc(c.Responses, func(r problem.Response) bool { return r.Answer != nil })
		if !failure.IsTolerable() {
			return c, failure
		}
	}
	leaders, _ := ruling.Leaders(c.Responses)
	if leaders == nil {
		subject := "the output on inputs that " + filepath.Base(first.Reference) + " fails"
		c.Notes.Add(note.LeftOut.About(subject, "%s has no answer, as %s", c.Describe(), first.Failure))
		return c, nil
	}
	leader := c.Responses[leaders[0]]
	c.Answer, c.AnsweredBy = leader.Answer, leader.Reference
	return c, nil
}

func failureOn(c problem.Case, reference *problem.JuryProgram, r problem.Response) *Failure {
	failure := failureOf(reference, ruling.Crashed, r.Failure+"\nThat was on "+c.Describe())
	failure.Input = c.Origin
	if r.Conduct == problem.OverLimit {
		failure.Cause = ruling.OverLimit
	}
	return failure
}

// Poll adds the response of each reference that has a vote, and has not been asked yet.
func (j *Jury) Poll(ctx context.Context, c problem.Case) (problem.Case, error) {
	voting, err := j.panel(ctx, votes)
	if err != nil {
		return c, err
	}
	c.Notes.Add(voting.Notes...)
	return j.ask(ctx, c, slices.DeleteFunc(j.members(voting), func(reference *problem.JuryProgram) bool {
		return slices.ContainsFunc(c.Responses, func(r problem.Response) bool { return r.Reference == reference.Name })
	}))
}

// AskAboutSample adds what the collection's references do on a sample, if none of them passes it.
func (j *Jury) AskAboutSample(ctx context.Context, sample problem.Case) (problem.Case, error) {
	var failing []*problem.JuryProgram
	for _, reference := range j.References {
		if reference.Owner != problem.Collection {
			continue
		}
		err := j.tryOnStored(ctx, reference, []problem.Case{sample}, juryLimits)
		switch failure := AsFailure(err); {
		case failure == nil:
			return sample, err
		case failure.Cause == ruling.FailsSample:
			failing = append(failing, reference)
		}
	}
	return j.ask(ctx, sample, failing)
}

// ask runs each of some references on a case's input, and adds its response.
func (j *Jury) ask(ctx context.Context, c problem.Case, references []*problem.JuryProgram) (problem.Case, error) {
	for _, reference := range references {
		got, err := j.call(ctx, reference, j.requestFor(reference, c))
		if err != nil {
			return c, err
		}
		response := problem.Response{Reference: reference.Name, Owner: reference.Owner, CPU: got.used.CPU}
		if got.endedWell() {
			limits := j.limitsOf(reference)
			response.KeptLimits = limits.Allow(got.used)
			response.IsNearLimit = got.used.CPU > limits.Time*3/4
			c.NarrowType = cmp.Or(got.narrowType, c.NarrowType)
			if response.Answer, response.Group, err = j.group(ctx, c, got.stdout); err != nil {
				return c, err
			}
		} else {
			response.Failure = got.failure(reference, reference.String(), c.Origin).Message
			response.Conduct = problem.Crashed
			if got.Verdict.OverLimit() {
				response.Conduct = problem.OverLimit
			}
		}
		if got.endedWell() && !response.KeptLimits && !j.isNamed(reference) { // the machine may have been busy
			j.badRuns.Add(1)
		}
		c.Responses = append(slices.Clip(c.Responses), response)
	}
	return c, nil
}

// requestFor sets a reference's limits on a case. A first reference gets all the time that it needs, except on
// an input that the judge made: such an input is a fair test only if a reference keeps the problem's limits on
// it.
func (j *Jury) requestFor(reference *problem.JuryProgram, c problem.Case) request {
	r := request{stdin: c.Input, series: c.Generator}
	isFirst := len(c.Responses) == 0 && reference.Owner != problem.Borrowed
	switch {
	case j.isNamed(reference):
		r.limits, r.series = j.namedLimits(c.Input), ""
	case c.Origin.IsReshaped():
		r.limits = j.limitsOf(reference)
	case !isFirst:
		r.limits = j.voterLimits(reference)
	}
	return r
}

// voterLimits returns the limits of a further or borrowed reference. They are tight, so that nobody waits long
// for a vote.
func (j *Jury) voterLimits(reference *problem.JuryProgram) harness.Limits {
	const leastTime = 2 * time.Second // so that a busy machine costs no reference its vote
	return harness.Limits{Time: max(j.limitsOf(reference).Time, leastTime), MemoryMB: juryLimits.MemoryMB}
}

// group returns the group of the earlier responses that an answer agrees with, or else a new group. If an
// earlier answer is the same to the byte, group returns that earlier copy in place of the new one.
func (j *Jury) group(ctx context.Context, c problem.Case, answer text.Content) (*text.Content, int, error) {
	answered := slices.DeleteFunc(slices.Clone(c.Responses), func(r problem.Response) bool { return r.Answer == nil })
	for _, earlier := range answered {
		if earlier.Answer.SizeBytes == answer.SizeBytes && cache.Digest(*earlier.Answer) == cache.Digest(answer) {
			j.Workspace.Release(&answer)
			return earlier.Answer, earlier.Group, nil
		}
	}
	groups := 0
	for _, earlier := range answered {
		if agrees, err := j.agree(ctx, c.Test, *earlier.Answer, answer); agrees || err != nil {
			return &answer, earlier.Group, err
		}
		groups = max(groups, earlier.Group+1)
	}
	return &answer, groups, nil
}

// agree reports whether two answers may both be right. Each is checked against the other, since
// a checker may trust the answer that it is given.
func (j *Jury) agree(ctx context.Context, test harness.Test, a, b text.Content) (bool, error) {
	for _, pair := range [][2]text.Content{{a, b}, {b, a}} {
		test.Answer = &pair[0]
		finding, err := j.CheckText(ctx, test, pair[1])
		if err != nil || finding.Verdict == verdict.WA && !j.HasManyAnswers(ctx, test) {
			return false, err
		}
	}
	return true, nil
}

// AnswersQuickly reports whether one reference gives the answers, and starts in next to no time.
func (j *Jury) AnswersQuickly() bool {
	first := j.Reference()
	if first == nil || first.Owner == problem.Borrowed {
		return false
	}
	source, err := j.source(first)
	return first.Func != nil || err == nil && source.Language.IsNative()
}

// BasisOf names the reference that answered a case, unless the answer is stored or the judge's own.
func BasisOf(c problem.Case) note.List {
	if c.AnsweredBy == "" || c.AnsweredBy == problem.BuiltIn {
		return nil
	}
	const format = "an answer that is not stored comes from the reference %s"
	return note.List{note.Basis.About(c.AnsweredBy, format, c.AnsweredBy)}
}
