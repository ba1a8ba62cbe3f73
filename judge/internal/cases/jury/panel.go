package jury

import (
	"context"
	"slices"

	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
)

// A panel is the references that are fit for a duty.
type panel struct {
	Names []string  // in the problem's order
	Notes note.List // on the references that were found unfit
}

// A duty is what references are asked to do.
type duty int

const (
	answers duty = iota // answer every input
	votes               // vote on an input that a solution fails
)

func (j *Jury) panel(ctx context.Context, d duty) (panel, error) {
	return j.panels.Get(d, func() (panel, error) {
		if d == votes {
			return j.findVoters(ctx)
		}
		return j.findAnswerers(ctx)
	})
}

// CanAnswer reports whether any of the references is fit to answer.
func (j *Jury) CanAnswer(ctx context.Context) bool {
	answering, err := j.panel(ctx, answers)
	return err == nil && len(answering.Names) > 0
}

// PrepareToVote builds the further references, and holds their trial.
func (j *Jury) PrepareToVote(ctx context.Context) error {
	_, err := j.panel(ctx, votes)
	return err
}

func (j *Jury) members(p panel) []*problem.JuryProgram {
	return slices.DeleteFunc(slices.Clone(j.References), func(reference *problem.JuryProgram) bool {
		return !slices.Contains(p.Names, reference.Name)
	})
}

// findAnswerers finds the first reference that builds and passes the samples. A borrowed reference is never
// taken alone, as it may share the solution's mistake. If no other kind works, all the borrowed ones that pass
// their trial answer.
func (j *Jury) findAnswerers(ctx context.Context) (found panel, err error) {
	var failures []Failure
	for i, reference := range j.References {
		if reference.Owner == problem.Borrowed {
			if found, err = j.trial(ctx, nil, j.References[i:]); err != nil {
				return found, err
			}
			break
		}
		err := j.tryOnStored(ctx, reference, j.Samples(), juryLimits)
		if err == nil {
			found.Names = []string{reference.Name}
			break
		}
		failure := AsFailure(err)
		if failure == nil {
			return found, err
		}
		failures = append(failures, *failure)
	}
	dismissed, err := dismissAll(failures, func(problem.Role) bool { return len(found.Names) > 0 })
	found.Notes = dismissed.With(found.Notes...)
	return found, err
}

// findVoters adds, to the first reference, the further ones that pass their trial.
func (j *Jury) findVoters(ctx context.Context) (panel, error) {
	answering, err := j.panel(ctx, answers)
	first := j.members(answering)
	if err != nil || len(first) == 0 || first[0].Owner == problem.Borrowed {
		return panel{Names: answering.Names}, err
	}
	return j.trial(ctx, first[0], j.References[slices.Index(j.References, first[0])+1:])
}
