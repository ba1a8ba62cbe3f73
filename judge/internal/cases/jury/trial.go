package jury

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
)

// Before a further or borrowed reference gets a vote, it is tried on the stored cases and on
// the first seeds.

// FirstSeeds is how many seeds of each generator a trial takes. They are the first to be judged.
const FirstSeeds = 20

// mostBorrowed bounds the borrowed references that vote, since each must be built and run.
const mostBorrowed = 4

// trial returns the first reference, which may be nil, and those of the candidates that pass.
func (j *Jury) trial(
	ctx context.Context, first *problem.JuryProgram, candidates []*problem.JuryProgram,
) (passed panel, err error) {
	if first != nil {
		passed.Names = []string{first.Name}
	}
	if len(candidates) == 0 {
		return passed, nil
	}
	store := j.Workspace.Cache
	key := j.key(j.Generators, j.Cases)
	entry := cache.Key(key, fmt.Sprint(passed.Names, j.Generates)) + ".trial"
	if saved, ok := store.Read(entry); ok && json.Unmarshal(saved, &passed) == nil {
		return passed, nil
	}
	if err := j.tryOnStoredCases(ctx, &passed, candidates); err != nil {
		return passed, err
	}
	if err := j.tryOnSeeds(ctx, &passed); err != nil {
		return passed, err
	}
	// A reference may fail just once, as when memory is short.
	if key != "" && (passed.Notes == nil || store.IsRepeated(entry, fmt.Sprint(passed.Names))) {
		saved, _ := json.Marshal(passed)         // a panel holds only text and numbers
		store.Put(entry, bytes.NewReader(saved)) // a failure only costs time
	}
	return passed, nil
}

func (p *panel) disqualify(reference, why string) {
	p.Names = slices.DeleteFunc(p.Names, func(name string) bool { return name == reference })
	p.Notes.Add(note.Caveat.About(reference, "left out a reference: %s", why))
}

// tryOnStoredCases adds the candidates that build and pass, until it has enough.
func (j *Jury) tryOnStoredCases(ctx context.Context, passed *panel, candidates []*problem.JuryProgram) error {
	borrowed := 0
	for i, reference := range candidates {
		room := mostBorrowed - borrowed
		if room == 0 {
			break
		}
		j.buildAll(candidates[i:min(i+room, len(candidates))])
		j.Workspace.Progress("trying the reference " + reference.Name)
		switch err := j.tryOnStored(ctx, reference, j.Cases, j.voterLimits(reference)); {
		case AsFailure(err) != nil:
			passed.disqualify(reference.Name, err.Error())
			continue
		case err != nil:
			return err
		case reference.Owner == problem.Borrowed:
			borrowed++
		}
		passed.Names = append(passed.Names, reference.Name)
	}
	return nil
}

// tryOnStored returns a Failure if a reference does not build, or fails one of some stored cases.
func (j *Jury) tryOnStored(
	ctx context.Context, reference *problem.JuryProgram, stored []problem.Case, limits harness.Limits,
) error {
	if _, err := j.build(reference); err != nil || reference.Owner == problem.Judge {
		return err
	}
	for _, c := range stored {
		if j.isNamed(reference) {
			if limits = j.namedLimits(c.Input); j.isPastReach(c) {
				continue
			}
		}
		got, err := j.call(ctx, reference, request{stdin: c.Input, limits: limits})
		if j.isNamed(reference) && got.Verdict.OverLimit() {
			j.shortenReach(c)
			continue
		}
		finding := got.Finding
		if err == nil && got.endedWell() {
			finding, err = j.CheckText(ctx, c.Test, got.stdout)
			j.Workspace.Release(&got.stdout)
		}
		if err != nil {
			return err
		}
		mayBeRight := finding.IsAnswerRejected || finding.Verdict.RestsOnAnswer() && j.HasManyAnswers(ctx, c.Test)
		if finding.Verdict.IsFailure() && !mayBeRight {
			message := fmt.Sprintf("%v failed the sample %s, so it is not used: %s\n%s",
				reference, c.Name, finding.Reason, text.Tail(got.stderr, 8))
			return failureOf(reference, ruling.FailsSample, strings.TrimSpace(message))
		}
	}
	return nil
}

// tryOnSeeds has the panel answer the first seeds, and removes the references that fail there.
func (j *Jury) tryOnSeeds(ctx context.Context, passed *panel) error {
	references := j.members(*passed)
	if !j.Generates || len(references) == 0 || len(references) == 1 && references[0].Owner != problem.Borrowed {
		return nil
	}
	drafts := j.Seeds(1, FirstSeeds)
	answerAll := func(ctx context.Context, i int) (problem.Case, error) {
		c, err := j.generate(ctx, drafts[i])
		if err == nil {
			err = j.checkValidity(ctx, c)
		}
		if AsFailure(err) != nil { // the making of the cases reports it
			return c, nil
		}
		if err == nil {
			c, err = j.ask(ctx, c, references)
		}
		if err == nil && c.IsDisputed() {
			c, err = j.MarkUndefined(ctx, c)
		}
		return c, err
	}
	return harness.InOrder(ctx, runtime.NumCPU(), len(drafts), answerAll, func(c problem.Case) bool {
		defer j.Workspace.Release(append(c.Answers(), &c.Input)...)
		for i, r := range c.Responses {
			if ruling.FailsTrial(c.Responses, i) {
				outvoted := fmt.Sprintf("the reference %s gives another answer than the others", r.Reference)
				passed.disqualify(r.Reference, fmt.Sprintf("on the case %s, %s", c.Name, cmp.Or(r.Failure, outvoted)))
			}
		}
		return true
	})
}
