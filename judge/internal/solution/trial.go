package solution

import (
	"cmp"
	"context"
	"fmt"
	"runtime"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/cases/reshape"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// A trial is what came of one input. It has no outcome if the input was passed over.
type trial struct {
	digest  string // only where repeats are skipped
	outcome *result.Outcome
	notes   note.List
}

// tryAll runs inputs side by side, but takes their results in order, so that a seed always gives the same result.
func (s *search) tryAll(ctx context.Context, count int, next func(int) problem.Draft) (done int, err error) {
	const mostJobs = 4
	for done < count && !s.isOver() && err == nil {
		// The workers see the search as it stands now. After a smaller failure, they start again.
		start, best := done, s.Failure
		try := func(ctx context.Context, i int) (trial, error) { return s.try(ctx, next(start+i), best) }
		err = harness.InOrder(ctx, min(runtime.NumCPU()+1, mostJobs), count-start, try, func(t trial) bool {
			done++
			s.record(t)
			return s.Failure == best && !s.isOver()
		})
		if s.Failure != best && err == nil {
			err = s.confirm(ctx, best)
		}
		if s.Failure != best && err == nil {
			err = s.shrink(ctx)
		}
	}
	return done, err
}

func (s *search) try(ctx context.Context, d problem.Draft, best *result.Outcome) (t trial, _ error) {
	c, err := s.jury.Generate(ctx, d)
	defer func() { s.jury.Workspace.Release(&c.Input, c.Answer) }()
	// A built-in generator may run dry, as N-Queen's does. Any other is taken at its word.
	if err == nil && len(s.jury.Generators) > 0 && s.jury.Generators[0].Owner == problem.Judge {
		t.digest = cache.Digest(c.Input)
	}
	if _, isRepeat := s.seen.Load(t.digest); err == nil && (isRepeat || s.cannotBeat(c, best)) {
		return t, nil
	}
	if err == nil && c.Answer == nil {
		c, err = s.jury.Admit(ctx, c)
	}
	if err != nil {
		loss, err := jury.Excuse(err, "some generated inputs")
		return trial{notes: note.List{loss}}, err
	}
	o, err := s.solution.Grade(ctx, c)
	if err == nil && o.Failed() {
		err = o.Case.Load()
	}
	t.outcome, t.notes = &o, jury.BasisOf(c)
	return t, err
}

// cannotBeat reports whether an input is no smaller than a failure that has been shrunk.
func (s *search) cannotBeat(c problem.Case, best *result.Outcome) bool {
	if best == nil || s.jury.Validator == nil {
		return false
	}
	input, err := c.Input.ReadAll()
	return err == nil && !reshape.Smaller(input, best.Case.Input.Text)
}

func (s *search) record(t trial) {
	isRepeat := false
	if t.digest != "" {
		_, isRepeat = s.seen.LoadOrStore(t.digest, true)
	}
	s.note(t.notes...)
	o := t.outcome
	if o != nil && !o.Failed() {
		s.note(o.Notes...)
	}
	if o == nil || isRepeat || o.SetAside {
		s.idle++
		return
	}
	s.Tried, s.Reference = s.Tried+1, cmp.Or(s.Reference, o.Case.From.AnsweredBy)
	s.silence.Hear(o.Case)
	s.jury.Workspace.Progress(fmt.Sprintf("%d inputs tried", s.Tried))
	switch {
	case o.Failed() && (s.Failure == nil || reshape.Smaller(o.Case.Input.Text, s.Failure.Case.Input.Text)):
		s.Failure, s.idle = o, 0
	case s.Failure == nil:
		s.idle = 0
	case s.jury.Validator != nil:
		s.idle += 3 // running the solution costs more than passing over an input
	}
}

// note keeps the first few notes on single inputs.
func (s *search) note(notes ...note.Note) {
	const mostNotes = 8
	if len(s.Notes) < mostNotes {
		s.Notes.Add(notes...)
	}
}

// confirm runs a TLE again on its own, since runs side by side slow one another. If it passes, the failure before it stands.
func (s *search) confirm(ctx context.Context, before *result.Outcome) error {
	if s.Failure.Verdict != verdict.TLE {
		return nil
	}
	alone, err := s.solution.Grade(ctx, s.Failure.Case)
	if err == nil && !alone.Failed() {
		s.Failure = before
		s.Notes.Add(note.Caveat.About("time limit",
			"an input took too long beside other runs, but passed on its own: the solution is near the time limit"))
	}
	return err
}
