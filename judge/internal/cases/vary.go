package cases

import (
	"context"
	"fmt"
	"maps"
	"math/rand"
	"runtime"
	"slices"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/cases/reshape"
	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/problem"
)

// VariedInputs is how many varied inputs a plain run tries: as many as the LastSeeds that they stand in for.
const VariedInputs = 60

// A Variation makes varied inputs from the cases that come before them, and from each other.
//
// Most random changes lead to the same dull answer, such as 0 or -1, on which few mistakes show. So a
// Variation starts from an input with a rare answer as often as from one with a common answer. It also makes
// more inputs than it needs, and keeps those with the rarest answers.
type Variation struct {
	suite   *Suite
	earlier []problem.Case
	random  *rand.Rand
	named   int // the number in the latest case's name

	varier   *reshape.Varier // nil until it is needed
	samples  []string        // the earlier inputs
	isKnown  map[string]bool // true for each input so far
	answers  []string        // the digests of the answers so far, each once
	byAnswer map[string][]string
}

// NewVariation returns nil if the problem has no validator, or no input to start from.
// Its cases are numbered after those that judging tries.
func (s *Suite) NewVariation(ctx context.Context, seed int64) (*Variation, error) {
	if !s.jury.Grows {
		return nil, nil
	}
	earlier, err := s.cases(ctx, Stored, Unanswered, FirstSeeds)
	if earlier = shortest(earlier); err != nil || len(earlier) == 0 {
		return nil, err
	}
	return &Variation{suite: s, earlier: earlier, random: rand.New(rand.NewSource(seed)), named: VariedInputs}, nil
}

// shortest returns the cases whose inputs have at most 2 KB, or if there are none, at most 64 KB.
func shortest(cases []problem.Case) (short []problem.Case) {
	for _, mostBytes := range []int64{2 << 10, 64 << 10} {
		isUnfit := func(c problem.Case) bool { return c.Input.SizeBytes == 0 || c.Input.SizeBytes > mostBytes }
		if short = slices.DeleteFunc(slices.Clone(cases), isUnfit); len(short) > 0 {
			break
		}
	}
	return short
}

// vary makes the varied inputs that are the same on every run.
func (s *Suite) vary(ctx context.Context) ([]problem.Case, error) {
	v, err := s.NewVariation(ctx, 0) // stress draws from other seeds
	if v == nil {
		return nil, err
	}
	v.named = 0
	return s.follow(ctx, v.recipe(Varied, VariedInputs))
}

// More returns some further varied inputs, as cases of a suite. They are not cached.
func (v *Variation) More(ctx context.Context, s *Suite, count int) ([]problem.Case, error) {
	made, err := s.follow(ctx, v.recipe(Further, count))
	return s.register(made, Further), err
}

func (v *Variation) recipe(b Batch, count int) recipe {
	return recipe{batch: b, from: v.earlier, fill: func(ctx context.Context, f *folder) error {
		if err := v.begin(ctx); err != nil || !v.suite.jury.CanValidate() {
			return err
		}
		return withValidator(ctx, v.suite.jury, v.samples, f, "varied", func(asking context.Context, validate reshape.Validator) {
			v.keepRarest(f, v.search(asking, f, validate, count), count)
		})
	}}
}

func (v *Variation) begin(ctx context.Context) (err error) {
	if v.varier != nil {
		return nil
	}
	if v.samples, err = textsOf(v.earlier, reshape.MaxBytes); err != nil {
		return err
	}
	v.varier = reshape.NewVarier(ctx, v.samples)
	v.isKnown, v.byAnswer = map[string]bool{}, map[string][]string{}
	for i, c := range v.earlier {
		v.remember(v.samples[i], c.Answer)
	}
	return nil
}

// remember adds an input to those that others may be varied from. It returns how many earlier inputs had the
// same answer.
func (v *Variation) remember(input string, answer *text.Content) (repeats int) {
	digest := ""
	if answer != nil {
		digest = cache.Digest(*answer)
	}
	repeats = len(v.byAnswer[digest])
	if repeats == 0 {
		v.answers = append(v.answers, digest)
	}
	v.isKnown[input] = true
	v.byAnswer[digest] = append(v.byAnswer[digest], input)
	return repeats
}

// A find is a varied input, with its answer.
type find struct {
	candidate
	repeats int // how many earlier inputs have the same answer
}

// search tries a few inputs at a time, until it has enough to choose from or its tries are spent.
func (v *Variation) search(ctx context.Context, f *folder, validate reshape.Validator, count int) (finds []find) {
	const mostAtOnce = 20
	// To choose by the answer takes more runs of the reference, so those must be cheap.
	canChoose := v.suite.jury.AnswersQuickly()
	tries := count + count/4
	if canChoose {
		tries = 3 * count
	}
	for wanted := count; tries > 0 && wanted > 0 && f.takesMore(); {
		atOnce := min(mostAtOnce, tries)
		if !canChoose {
			atOnce = min(atOnce, wanted)
		}
		tries -= atOnce
		more, err := v.try(ctx, f, validate, atOnce)
		if err != nil {
			return nil
		}
		for _, found := range more {
			if found.repeats == 0 || !canChoose {
				wanted--
			}
		}
		finds = append(finds, more...)
	}
	return finds
}

// try varies some inputs side by side, and returns the results that are valid and new.
func (v *Variation) try(ctx context.Context, f *folder, validate reshape.Validator, count int) (finds []find, _ error) {
	starts, seeds := v.drawStarts(count)
	known := maps.Clone(v.isKnown)
	vary := func(ctx context.Context, i int) (candidate, error) {
		varied, ok := v.varier.Vary(starts[i], seeds[i], validate)
		if !ok || known[varied.Text] {
			return candidate{err: errUnwanted}, ctx.Err()
		}
		c, err := v.suite.jury.Answer(ctx, variedCase(varied))
		return candidate{Case: c, err: err, title: "a varied input"}, ctx.Err()
	}
	// One try may ask the validator ten times, and another once. Spare jobs keep every core busy meanwhile.
	err := harness.InOrder(ctx, runtime.NumCPU()+2, count, vary, func(c candidate) bool {
		if c.err == nil && v.isKnown[c.Input.Text] {
			c.err = errUnwanted
		}
		if c.err != nil {
			f.add(c)
		} else {
			finds = append(finds, find{c, v.remember(c.Input.Text, c.Answer)})
		}
		return f.takesMore()
	})
	return finds, err
}

func (v *Variation) drawStarts(count int) (starts []string, seeds []int64) {
	for i := range count {
		inputs := v.byAnswer[v.answers[v.random.Intn(len(v.answers))]]
		if i%3 == 0 { // so that the inputs do not all drift away from the generator's
			inputs = v.samples
		}
		starts = append(starts, inputs[v.random.Intn(len(inputs))])
		seeds = append(seeds, v.random.Int63())
	}
	return starts, seeds
}

func (v *Variation) keepRarest(f *folder, finds []find, count int) {
	slices.SortStableFunc(finds, func(a, b find) int { return a.repeats - b.repeats })
	for i, found := range finds {
		if i < count {
			v.named++
			found.Name = fmt.Sprint("varied-", v.named)
		} else {
			found.err = errUnwanted
		}
		f.add(found.candidate)
	}
}

func variedCase(varied reshape.Grown) problem.Case {
	return problem.Case{
		Test:    harness.Test{Input: text.Of(varied.Text)},
		Origin:  problem.Varied,
		Purpose: varied.Description,
		Detail:  "that the judge made from another, with " + varied.Description,
	}
}
