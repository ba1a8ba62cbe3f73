package cases

import (
	"context"

	"bojlocal/judge/internal/cases/jury"
	"bojlocal/judge/internal/cases/reshape"
	"bojlocal/judge/internal/problem"
)

// mostLeftOut bounds how many made inputs of one batch a reference may fail before the batch ends. Each
// failure may have cost a whole time limit.
const mostLeftOut = 3

// takesMore reports whether it is worth making further inputs for the folder.
func (f *folder) takesMore() bool { return f.err == nil && len(f.leftOut) < mostLeftOut }

// textsOf returns the inputs that have at most so many bytes.
func textsOf(cases []problem.Case, mostBytes int64) (inputs []string, _ error) {
	for _, c := range cases {
		if c.Input.SizeBytes > mostBytes {
			continue
		}
		whole, err := c.Input.ReadAll()
		if err != nil {
			return nil, err
		}
		inputs = append(inputs, whole)
	}
	return inputs, nil
}

// withValidator calls makeInputs with the problem's validator, in the form that package reshape takes. If the
// validator itself fails, the context of makeInputs ends, and the folder notes which kind of input is missing.
func withValidator(
	ctx context.Context, j *jury.Jury, samples []string, f *folder, kind string,
	makeInputs func(context.Context, reshape.Validator),
) error {
	const quickBytes = 64 << 10
	j.Workspace.Progress("making the " + kind + " inputs")
	asking, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	sample := samples[0]
	for _, later := range samples { // seeds come last, and are more surely valid than files
		if len(later) <= quickBytes {
			sample = later
		}
	}
	validation, err := j.StrictValidation(ctx, sample)
	if err != nil {
		stop(err)
	}
	makeInputs(asking, func(input string) (bool, string) {
		validity, said, err := validation(asking, input)
		if err != nil {
			stop(err)
		}
		return validity == problem.Valid, said
	})
	if err := context.Cause(asking); err != nil && err != context.Canceled {
		f.add(candidate{err: err, title: "some of the " + kind + " inputs"})
	}
	return ctx.Err()
}
