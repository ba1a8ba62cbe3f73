package jury

import (
	"context"
	"fmt"
	"slices"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
)

// Key returns a cache key for the cases that the jury makes with some generators. It builds nothing. It
// returns "" if the cases could change without a change of the key.
func (j *Jury) Key(generators ...*problem.JuryProgram) string {
	isBorrowed := func(p *problem.JuryProgram) bool { return p.Owner == problem.Borrowed }
	if slices.ContainsFunc(j.References, isBorrowed) { // their trial decides which of them answer
		return j.key(slices.Concat(generators, j.Generators), j.Cases)
	}
	return j.key(generators, j.Samples())
}

func (j *Jury) key(generators []*problem.JuryProgram, stored []problem.Case) string {
	// To ask every reference's compiler for its version would slow each run, so only the first reference's is
	// asked.
	var first *problem.JuryProgram
	if i := slices.IndexFunc(j.References, j.isInstalled); i >= 0 {
		first = j.References[i]
	}
	ofBuilds := j.buildKey(append([]*problem.JuryProgram{j.Validator, first}, generators...))
	if ofBuilds == "" {
		return ""
	}
	parts := []string{ofBuilds, fmt.Sprint(j.Requirements, j.Tolerance)}
	for _, p := range append([]*problem.JuryProgram{j.Checker}, j.References...) {
		if p != nil {
			content := cache.Digest(text.Content{Path: p.Name})
			parts = append(parts, fmt.Sprint(p, p.Owner, p.Dialect, j.isInstalled(p)), content)
		}
	}
	if j.standIns != nil {
		parts = append(parts, "stand-ins", j.standIns.key(nil, nil))
	}
	for _, c := range stored {
		parts = append(parts, cache.Digest(c.Input), cache.Digest(*c.Answer))
	}
	return cache.Key(parts...)
}

// buildKey returns a cache key for some programs: their names, content and toolchains. Any of them may be nil.
// It returns "" if a program depends on more than that.
func (j *Jury) buildKey(programs []*problem.JuryProgram) string {
	var parts []string
	for _, p := range programs {
		if p == nil {
			continue
		}
		source, err := j.source(p)
		if err != nil || !source.IsSelfContained() {
			return ""
		}
		key := "not installed"
		if j.isInstalled(p) {
			key = j.Workspace.Builder.Key(source, purposeOf(p))
		}
		if key == "" {
			return ""
		}
		parts = append(parts, p.String(), fmt.Sprint(p.Owner), key)
	}
	return cache.Key(parts...)
}

func (j *Jury) isInstalled(p *problem.JuryProgram) bool {
	language := lang.Of(p.Name, lang.Dialect(p.Dialect), j.preferred)
	return language == nil || j.Workspace.Builder.IsInstalled(language)
}

// AreAnswersLasting reports whether the answers may be cached under the Key. They may not if a reference that
// gives them reads files from elsewhere.
func (j *Jury) AreAnswersLasting(ctx context.Context) bool {
	answering, err := j.panel(ctx, answers)
	return err == nil && j.buildKey(j.members(answering)) != ""
}
