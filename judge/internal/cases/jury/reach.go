package jury

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
)

// The file that -ref names may be a brute force: plainly right, and too slow for all but small inputs. Once it
// has been too slow for an input, it is not asked about any input that is as long. The stand-ins answer those:
// they are the references that the problem has without -ref.

// A reach is the length of input that the named reference can answer.
type reach struct {
	mutex        sync.Mutex
	entry        string // the name of the cache's entry; "" until the entry has been read
	tooLongBytes int64  // of the shortest input that the reference was too slow for; 0 if there is none
}

func (j *Jury) isNamed(reference *problem.JuryProgram) bool {
	return j.standIns != nil && reference == j.Reference()
}

// tooLongBytes returns the length of the shortest input that the named reference was too slow for, or 0.
func (j *Jury) tooLongBytes() int64 {
	j.reach.mutex.Lock()
	defer j.reach.mutex.Unlock()
	if j.reach.entry == "" {
		ofBuild := j.buildKey(j.References)
		j.reach.entry = cache.Key(j.Name, fmt.Sprint(j.Requirements), ofBuild) + ".reach"
		if saved, ok := j.Workspace.Cache.Read(j.reach.entry); ok && ofBuild != "" {
			j.reach.tooLongBytes, _ = strconv.ParseInt(string(saved), 10, 64) // it is as shortenReach wrote it
		}
	}
	return j.reach.tooLongBytes
}

func (j *Jury) isPastReach(c problem.Case) bool {
	tooLong := j.tooLongBytes()
	return tooLong > 0 && c.Input.SizeBytes >= tooLong
}

// shortenReach takes note of an input that the named reference was too slow for.
func (j *Jury) shortenReach(c problem.Case) {
	if j.isPastReach(c) {
		return
	}
	j.reach.mutex.Lock()
	defer j.reach.mutex.Unlock()
	if j.reach.tooLongBytes == 0 || c.Input.SizeBytes < j.reach.tooLongBytes { // another run may have ended meanwhile
		j.reach.tooLongBytes = max(c.Input.SizeBytes, 1)
		j.Workspace.Cache.Put(j.reach.entry, strings.NewReader(fmt.Sprint(j.reach.tooLongBytes)))
	}
}

// namedLimits returns the named reference's limits: the time that a solution has, but only a few seconds for a
// short input. A reference that has run out of time may be a brute force, so from then on it gets less.
func (j *Jury) namedLimits(input text.Content) harness.Limits {
	const shortBytes, mostForShort, briefWait = 64 << 10, 5 * time.Second, 250 * time.Millisecond
	limits := j.voterLimits(j.Reference())
	if input.SizeBytes < shortBytes {
		limits.Time = min(limits.Time, mostForShort)
	}
	switch tooLong := j.tooLongBytes(); {
	case tooLong >= shortBytes:
		limits.Time /= 4
	case tooLong > 0:
		limits.Time = briefWait
	}
	return limits
}

// answerWithinReach is Answer for a problem whose reference -ref has named.
func (j *Jury) answerWithinReach(ctx context.Context, c problem.Case) (problem.Case, error) {
	if !j.isPastReach(c) {
		answered, err := j.answerByPanel(ctx, c)
		if len(answered.Responses) == 0 || answered.Responses[0].Conduct != problem.OverLimit {
			return answered, err
		}
		j.shortenReach(c)
	}
	c.IsPastReach = true
	const format = "%v is too slow for some inputs, so it was not asked about longer ones; %s"
	if !j.standIns.CanAnswer(ctx) {
		c.Notes.Add(note.Caveat.About("reach", format, j.Reference(), "those run only for crashes and limits"))
		return c, ctx.Err()
	}
	c.Notes.Add(note.Caveat.About("reach", format, j.Reference(), "the problem's own reference answers those"))
	return j.standIns.Answer(ctx, c)
}

// For returns the jury whose references answer a case.
func (j *Jury) For(c problem.Case) *Jury {
	if c.IsPastReach && j.standIns != nil {
		return j.standIns
	}
	return j
}
