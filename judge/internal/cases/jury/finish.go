package jury

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
)

// Seeds returns a draft for each generator and each of some seeds.
func (j *Jury) Seeds(from, count int64) (drafts []problem.Draft) {
	const lastCheckedSeed = 99 // testcase.ac checks its programs on the seeds from 0 to this
	for _, generator := range j.Generators {
		stem := strings.TrimSuffix(filepath.Base(generator.Name), filepath.Ext(generator.Name))
		for i := range count {
			seed := from + i
			d := problem.Draft{Program: generator, Seed: []string{fmt.Sprint(seed)}}
			d.Name = fmt.Sprint(stem, "-", seed)
			d.Generator = generator.Name
			switch {
			case generator.Owner == problem.User:
				d.Origin = problem.UserSeed
			case generator.Owner == problem.Collection && 0 <= seed && seed <= lastCheckedSeed:
				d.Origin = problem.CollectionSeed
			default:
				d.Origin = problem.NewSeed
			}
			drafts = append(drafts, d)
		}
	}
	return drafts
}

// Finish makes a case of a draft: it generates the input, validates it and answers it,
// as far as each is needed and possible.
func (j *Jury) Finish(ctx context.Context, d problem.Draft) (problem.Case, error) {
	c, err := j.generate(ctx, d)
	if err != nil {
		return c, err
	}
	finished, err := j.validateAndAnswer(ctx, c)
	if !mayBeStrayBlanks(finished, err) {
		return finished, err
	}
	neat, isChanged, holdErr := j.withoutStrayBlanks(c)
	if holdErr != nil {
		return c, holdErr
	}
	if isChanged {
		if neat, neatErr := j.validateAndAnswer(ctx, neat); !mayBeStrayBlanks(neat, neatErr) {
			return neat, neatErr
		}
	}
	return finished, err
}

// generate returns a draft's case, with its input.
func (j *Jury) generate(ctx context.Context, d problem.Draft) (problem.Case, error) {
	c := d.Case
	if d.Program == nil {
		return c, nil
	}
	title := d.Program.String()
	if d.Seed != nil {
		title += ", given " + d.Seed[0] + ","
	}
	got, err := j.call(ctx, d.Program, request{args: d.Seed, series: c.Generator})
	c.Input = got.stdout
	c.NarrowType = got.narrowType
	c.Detail = "from " + strings.TrimSuffix(title, ",")
	switch {
	case err != nil:
		return c, err
	case !got.endedWell():
		return c, got.failure(d.Program, title, c.Origin)
	case c.Input.SizeBytes == 0:
		return c, failureOf(d.Program, ruling.Crashed, title+" printed nothing; it must print one input")
	}
	return c, nil
}

func (j *Jury) validateAndAnswer(ctx context.Context, c problem.Case) (problem.Case, error) {
	if err := j.checkValidity(ctx, c); err != nil || c.Answer != nil {
		return c, err
	}
	return j.Answer(ctx, c)
}

// checkValidity returns a Failure if the validator refuses a case's input.
func (j *Jury) checkValidity(ctx context.Context, c problem.Case) error {
	validity, said, err := j.Validate(ctx, c.Input, c.Origin)
	if err != nil || validity != problem.Invalid {
		return err
	}
	message := fmt.Sprintf("%s is not valid, says %v:\n%s", c.Describe(), j.Validator, said)
	failure := failureOf(j.Validator, ruling.Refused, message)
	failure.Input = c.Origin
	return failure
}

// mayBeStrayBlanks reports whether the validator or the references could not read an input.
func mayBeStrayBlanks(c problem.Case, err error) bool {
	if failure := AsFailure(err); failure != nil {
		return failure.Cause == ruling.Refused || failure.Cause == ruling.Crashed
	}
	hasCrashed := func(r problem.Response) bool { return r.Conduct == problem.Crashed }
	return err == nil && c.Answer == nil && slices.ContainsFunc(c.Responses, hasCrashed)
}

// withoutStrayBlanks takes out the blank lines around an input, and the blanks that end its lines.
func (j *Jury) withoutStrayBlanks(c problem.Case) (_ problem.Case, isChanged bool, _ error) {
	trimmed, _ := c.Input.Trimmed()
	neatText := trimmed.Through(text.Neat)
	defer neatText.Close()
	neat, err := j.Workspace.Hold(neatText)
	if err != nil || cache.Digest(neat) == cache.Digest(c.Input) {
		j.Workspace.Release(&neat)
		return c, false, err
	}
	c.Detail = strings.TrimPrefix(c.Describe(), "the input ")
	c.Input = neat
	kind := note.Basis
	if c.Origin.IsUsers() {
		kind = note.Caveat
	}
	c.Notes.Add(kind.About("stray blanks",
		"extra spaces and empty lines were removed from the input, since the validator or the reference cannot read them"))
	return c, true, nil
}
