package jury

import (
	"context"
	"strings"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/problem"
)

// CanValidate reports whether the problem has a validator that builds.
func (j *Jury) CanValidate() bool {
	_, err := j.build(j.Validator)
	return j.Validator != nil && err == nil
}

// Validate asks the validator about an input. If there is no validator that works, every input is Tolerated.
func (j *Jury) Validate(
	ctx context.Context, input text.Content, origin problem.Origin,
) (v problem.Validity, said string, err error) {
	if !j.CanValidate() {
		_, err := j.Build(j.Validator)
		return problem.Tolerated, "", err
	}
	got, err := j.call(ctx, j.Validator, request{stdin: input})
	switch {
	case err != nil:
		return problem.Invalid, "", err
	case got.Verdict.OverLimit():
		return problem.Invalid, "", got.failure(j.Validator, j.Validator.String(), origin)
	case !got.endedWell():
		return problem.Invalid, got.said(), nil
	case j.Validator.Func != nil && got.stdout.Text != "":
		return problem.Tolerated, got.stdout.Text, nil
	}
	return problem.Valid, "", nil
}

// A Validation asks the validator about a text.
type Validation func(ctx context.Context, input string) (v problem.Validity, said string, err error)

// A validatorReply is what the validator said of a text. Replies on short texts are kept, since the corners
// and the grown inputs begin with the same questions.
type validatorReply struct {
	validity problem.Validity
	said     string
}

// StrictValidation returns the validation to use in making inputs. Some validators ignore whatever follows a
// valid input, and so accept a count that is too small. With such a validator, a text is valid only if it
// becomes invalid without its last token. The sample is a valid input to test the validator on.
func (j *Jury) StrictValidation(ctx context.Context, sample string) (Validation, error) {
	plain := func(ctx context.Context, input string) (problem.Validity, string, error) {
		const shortBytes = 4 << 10
		if len(input) > shortBytes {
			return j.Validate(ctx, text.Of(input), problem.Grown)
		}
		if known, ok := j.validities.Load(input); ok {
			return known.(validatorReply).validity, known.(validatorReply).said, nil
		}
		validity, said, err := j.Validate(ctx, text.Of(input), problem.Grown)
		if err == nil {
			j.validities.Store(input, validatorReply{validity, said})
		}
		return validity, said, err
	}
	strict := func(ctx context.Context, input string) (problem.Validity, string, error) {
		validity, said, err := plain(ctx, input)
		if err != nil || validity == problem.Invalid {
			return validity, said, err
		}
		cut := strings.LastIndexAny(strings.TrimSpace(input), " \n")
		if shorter, _, err := plain(ctx, input[:max(cut, 0)]+"\n"); err != nil || shorter != problem.Invalid {
			return problem.Invalid, "", err
		}
		return validity, said, nil
	}
	if validity, _, err := plain(ctx, sample+"?\n"); err != nil || validity == problem.Invalid {
		return plain, err
	}
	if validity, _, err := strict(ctx, sample); err != nil || validity == problem.Invalid {
		return plain, err // as for a list that ends with the file
	}
	return strict, nil
}
