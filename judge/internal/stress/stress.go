// Package stress searches for an input that a solution fails, and shrinks it.
package stress

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/grade"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/reshape"
	"bojlocal/judge/internal/suite"
	"bojlocal/judge/internal/verdict"
)

// A Plan bounds a search.
type Plan struct {
	Seed       int64
	MaxInputs  int           // 0 is no limit
	SearchTime time.Duration // 0 is the default
	From       string        // the case to start from, if any
	SkipFixed  bool          // the user has asked for one generator's inputs
}

const (
	defaultSearchTime = 10 * time.Second // for generated inputs; the fixed ones take what they need
	shrinkTime        = 20 * time.Second
	roundsBeforeLarge = 40
	// After a failure is shrunk, a smaller one may still turn up by chance, within so many inputs.
	patience = 120
)

// A Result is what a search found.
type Result struct {
	Seed        int64
	Tried       int // not counting those tried while shrinking
	Interrupted bool
	Failure     *grade.Outcome // its case's texts are in memory
	Notes       []string
}

type search struct {
	Plan
	Result
	solution   *grade.Solution
	jury       *grade.Jury
	deadline   time.Time // zero while there is none
	shrinking  bool      // the deadline is now that of shrinking
	idle       int       // inputs since the last smaller failure
	hasLeftOut bool      // an input, with a note; one such note is enough
	seen       sync.Map  // the keys of inputs that were tried
}

// Run searches for the smallest input that a solution fails. What it found stands even if there is an error.
func Run(ctx context.Context, solution *grade.Solution, plan Plan) (Result, error) {
	s := &search{Plan: plan, Result: Result{Seed: plan.Seed}, solution: solution, jury: solution.Jury}
	cases := suite.New(s.jury)
	defer cases.Close()
	err := s.run(ctx, cases)
	s.Interrupted = ctx.Err() != nil
	s.Notes = append(cases.Notes, s.Notes...)
	if s.Failure != nil {
		solution.Diagnose(ctx, s.Failure)
		s.Notes = slices.DeleteFunc(s.Notes, func(note string) bool { return slices.Contains(s.Failure.Notes, note) })
	}
	return s.Result, err
}

// Programs lists those that a search needs. Some may be nil.
func Programs(p problem.Problem) []*problem.Program {
	return append([]*problem.Program{p.Validator, p.Reference(), p.Checker}, p.Generators...)
}

func (s *search) run(ctx context.Context, cases *suite.Suite) error {
	notes, err := s.jury.Prepare(ctx, Programs(s.jury.Problem)...)
	if err != nil {
		return err
	}
	if s.jury.Reference() == nil {
		return fmt.Errorf("no reference is left; give one with -ref\n%s", strings.Join(notes, "\n"))
	}
	s.Notes = notes
	switch {
	case s.From != "":
		err = cases.Fill(ctx, s.From)
	case !s.SkipFixed:
		err = cases.AddFixed(ctx)
	}
	if err != nil {
		return err
	}
	cases.NameReference()
	if s.SearchTime > 0 {
		s.deadline = time.Now().Add(s.SearchTime)
	}
	if err := s.tryCases(ctx, cases.Cases, "fixed"); err != nil || s.From != "" && s.Failure != nil {
		return err
	}
	if s.deadline.IsZero() && s.MaxInputs == 0 {
		s.deadline = time.Now().Add(defaultSearchTime)
	}
	if err := s.tryGenerated(ctx, 0, roundsBeforeLarge); err != nil {
		return err
	}
	if err := s.tryLargest(ctx, cases); err != nil {
		return err
	}
	return s.tryGenerated(ctx, roundsBeforeLarge, math.MaxInt32)
}

func (s *search) isOver() bool {
	hasTriedEnough := s.MaxInputs > 0 && s.Tried >= s.MaxInputs
	isLate := !s.deadline.IsZero() && time.Now().After(s.deadline)
	return hasTriedEnough || isLate || s.idle >= patience
}

// tryLargest stops the clock: growing the inputs may take as long as the whole search.
func (s *search) tryLargest(ctx context.Context, cases *suite.Suite) error {
	if s.Failure != nil || s.jury.Validator == nil || s.jury.Validator.Sampled {
		return nil
	}
	if s.isOver() {
		s.note("no large input was tried, as the search ended first")
		return nil
	}
	began, deadline := time.Now(), s.deadline
	if err := cases.AddGenerated(ctx); err != nil {
		return err
	}
	small := len(cases.Cases)
	if err := cases.AddLargest(ctx); err != nil {
		return err
	}
	s.deadline = time.Time{}
	err := s.tryCases(ctx, cases.Cases[small:], "largest")
	if s.Failure == nil && !deadline.IsZero() {
		s.deadline = deadline.Add(time.Since(began))
	}
	return err
}

// tryCases goes from the shortest on, and says so if it is cut short.
func (s *search) tryCases(ctx context.Context, cases []problem.Case, kind string) error {
	cases = slices.Clone(cases)
	slices.SortStableFunc(cases, func(a, b problem.Case) int { return cmp.Compare(a.Input.SizeBytes, b.Input.SizeBytes) })
	done, err := s.tryAll(ctx, len(cases), func(_ context.Context, i int) (problem.Case, error) { return cases[i], nil })
	if left := len(cases) - done; left > 0 && s.Failure == nil {
		s.note(fmt.Sprintf("the search was cut short, with %d of the %d %s cases left untried", left, len(cases), kind))
	}
	return err
}

// tryGenerated has the generators take turns, each with the next seed.
func (s *search) tryGenerated(ctx context.Context, from, to int) error {
	generators := s.jury.Generators
	if len(generators) == 0 {
		return nil
	}
	_, err := s.tryAll(ctx, to-from, func(ctx context.Context, i int) (problem.Case, error) {
		round := from + i
		return s.jury.Generate(ctx, generators[round%len(generators)], fmt.Sprint(s.Plan.Seed+int64(round/len(generators))))
	})
	return err
}

// A trial is what came of one input. It has no outcome if the input was passed over.
type trial struct {
	input   string
	outcome *grade.Outcome
	flaw    error // why the input cannot be used
}

// tryAll runs inputs side by side, but takes their results in order, so that a seed always gives the same result.
func (s *search) tryAll(ctx context.Context, count int,
	next func(context.Context, int) (problem.Case, error)) (done int, err error) {
	const mostJobs = 4
	for done < count && !s.isOver() && err == nil {
		// The workers see the search as it stands now. After a smaller failure, they start again.
		start, best, improved := done, s.Failure, false
		err = grade.InOrder(ctx, min(runtime.NumCPU()+1, mostJobs), count-start,
			func(ctx context.Context, i int) (trial, error) {
				c, err := next(ctx, start+i)
				return s.try(ctx, c, err, best)
			}, func(t trial) bool {
				done++
				improved = s.record(t)
				return !improved && !s.isOver()
			})
		if improved && err == nil {
			err = s.confirm(ctx, best)
		}
		if s.Failure != best && err == nil {
			err = s.shrink(ctx)
		}
	}
	return done, err
}

// confirm runs a TLE again on its own, since runs side by side slow one another. If it passes, the failure before it stands.
func (s *search) confirm(ctx context.Context, before *grade.Outcome) error {
	if s.Failure.Verdict != verdict.TLE {
		return nil
	}
	alone, err := s.solution.Grade(ctx, s.Failure.Case)
	if err == nil && !alone.Failed() {
		s.Failure = before
		s.note("an input took too long beside other runs, but passed on its own: the solution is near the time limit")
	}
	return err
}

func (s *search) try(ctx context.Context, c problem.Case, err error, best *grade.Outcome) (t trial, _ error) {
	if err == nil {
		t.input, err = c.Input.ReadAll()
	}
	isNoSmaller := best != nil && s.jury.Validator != nil && !reshape.Smaller(t.input, best.Case.Input.Text)
	if err == nil && (isNoSmaller || s.isRepeat(t.input)) {
		return t, nil
	}
	if err == nil && c.Unanswered {
		c, err = s.jury.Admit(ctx, c)
	}
	if grade.FaultIn(err) != nil && c.Borrowed {
		t.flaw = err
		return t, nil
	}
	if err != nil {
		return t, err
	}
	o, err := s.solution.Grade(ctx, c)
	if err == nil && o.Failed() {
		err = o.Case.Load()
	}
	t.outcome = &o
	return t, err
}

// skipsRepeats is for a generator that may run dry, as N-Queen's does. The user's own is taken at its word.
func (s *search) skipsRepeats() bool {
	return len(s.jury.Generators) > 0 && s.jury.Generators[0].Sampled
}

func (s *search) isRepeat(input string) bool {
	if !s.skipsRepeats() {
		return false
	}
	_, seen := s.seen.Load(cache.Key(input))
	return seen
}

// record reports whether a trial is the smallest failure so far.
func (s *search) record(t trial) bool {
	isRepeat := false
	if s.skipsRepeats() {
		_, isRepeat = s.seen.LoadOrStore(cache.Key(t.input), true)
	}
	if t.flaw != nil && !s.hasLeftOut {
		s.hasLeftOut = true
		s.note("left out inputs, such as this: " + t.flaw.Error())
	}
	if t.outcome == nil || isRepeat {
		s.idle++
		return false
	}
	o := t.outcome
	if !o.Disputed {
		s.Tried++
	}
	s.jury.Workspace.Progress(fmt.Sprintf("%d inputs tried", s.Tried))
	if o.Failed() && (s.Failure == nil || reshape.Smaller(o.Case.Input.Text, s.Failure.Case.Input.Text)) {
		s.Failure, s.idle = o, 0
		return true
	}
	if !o.Failed() {
		s.note(o.Notes...)
	}
	if s.Failure == nil {
		s.idle = 0
	} else if s.jury.Validator != nil {
		s.idle += 3 // running the solution costs more than passing over an input
	}
	return false
}

func (s *search) note(notes ...string) {
	const mostNotes = 8
	for _, note := range notes {
		if len(s.Notes) < mostNotes && !slices.Contains(s.Notes, note) {
			s.Notes = append(s.Notes, note)
		}
	}
}
