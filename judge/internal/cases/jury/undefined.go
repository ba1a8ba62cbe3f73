package jury

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"time"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
)

// MarkUndefined marks the responses of the references in C and C++ that have undefined behaviour
// on a case's input, such as a signed overflow, a bad index or a read past a buffer.
func (j *Jury) MarkUndefined(ctx context.Context, c problem.Case) (problem.Case, error) {
	check := func(ctx context.Context, i int) (problem.Response, error) {
		response := c.Responses[i]
		if response.Conduct != problem.Answered {
			return response, nil
		}
		reference := j.members(panel{Names: []string{response.Reference}})[0]
		isUndefined, err := j.isUndefinedOn(ctx, reference, c.Input)
		if isUndefined {
			response.Conduct = problem.Undefined
		}
		return response, err
	}
	var marked []problem.Response
	err := harness.InOrder(ctx, runtime.NumCPU(), len(c.Responses), check, func(r problem.Response) bool {
		marked = append(marked, r)
		return true
	})
	c.Responses = marked
	return c, err
}

// isUndefinedOn runs a reference, built with checks, on an input. It returns false if the reference has no
// such build.
func (j *Jury) isUndefinedOn(ctx context.Context, reference *problem.JuryProgram, input text.Content) (bool, error) {
	program, err := j.checkedBuilds.Get(reference, func() (*lang.Built, error) {
		program, err := j.buildChecked(reference, lang.ForTrapping)
		if program == nil || len(j.Cases) == 0 {
			return program, err
		}
		// A reference that traps on a stored case, and yet answers it rightly, relies on harmless arithmetic
		// such as a hash that overflows. It is then checked only for reads and writes out of bounds.
		if traps, err := j.traps(ctx, reference, program, j.Cases[0].Input); !traps {
			return program, err
		}
		return j.buildChecked(reference, lang.ForMemoryChecks)
	})
	if program == nil || err != nil {
		return false, err
	}
	return j.traps(ctx, reference, program, input)
}

// buildChecked returns nil for a reference that has no such build.
func (j *Jury) buildChecked(reference *problem.JuryProgram, purpose lang.Purpose) (*lang.Built, error) {
	source, err := j.source(reference)
	if err != nil || !source.Language.IsNative() {
		return nil, nil
	}
	program, err := j.Workspace.Builder.Build(source, purpose)
	switch {
	case errors.As(err, new(*lang.CompileError)), errors.Is(err, lang.ErrNotInstalled):
		return nil, nil
	case err != nil:
		return nil, err
	}
	return &program, nil
}

// sanitizerShortages are what the address sanitizer says when it runs out of stack or memory. It needs more of
// both than a plain build, so these show no fault of the program's.
var sanitizerShortages = []string{"AddressSanitizer: stack-overflow", "failed to allocate", "out of memory"}

func (j *Jury) traps(
	ctx context.Context, reference *problem.JuryProgram, program *lang.Built, input text.Content,
) (bool, error) {
	limits := juryLimits
	limits.Time = min(limits.Time, 3*j.limitsOf(reference).Time+2*time.Second) // the checks are slow
	run, finding, err := j.Workspace.Harness.Feed(ctx, program.Within(limits.MemoryMB).Command, input, limits)
	if err != nil {
		return false, err
	}
	defer run.Close()
	says := func(shortage string) bool { return strings.Contains(run.Stderr, shortage) }
	return finding.Verdict == verdict.RE && !slices.ContainsFunc(sanitizerShortages, says), nil
}
