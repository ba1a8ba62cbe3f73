package report

import (
	"fmt"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution/result"
)

// Search reports what a search for a failure found.
func (p *Printer) Search(found result.Search) {
	notes := suiteNotes(found.Summary).With(notesBesides(found.Summary)...)
	if !found.Ruling().Counts() && !found.Interrupted {
		if len(notes) > 0 {
			p.Warn(notes.String())
		}
		return
	}
	p.heading(found.Submission)
	p.sayNotes(notes)
	r := stressRecord{Tried: found.Ran, Seed: found.Seed, Interrupted: found.Interrupted}
	o := found.Decisive()
	switch {
	case found.CompileError != "":
		p.sayCompileError(found.Summary)
	case o.IsFailure():
		p.saySmallest(found)
	case o.Result == ruling.Accepted:
		p.sayVerdict(o.Ruling, fmt.Sprintf("no failure in %d inputs tried, with seed %d: %s",
			found.Ran, found.Seed, basis(found.Summary)+assumption(found.Summary)))
		p.sayEscaped(fitted("      tried: ", tried(found.Summary)))
		p.sayCleared(found.Summary)
		p.sayUntested(untested(found.Summary))
	}
	r.common = commonOf(found.Submission, o, notes)
	if p.JSON && found.Failures != nil {
		r.Input = whole(&o.Case.Input)
		r.Want = whole(o.Case.Answer)
		r.Got = &o.Run.Output
	}
	p.emit(r)
}

// tried counts the inputs of each kind that ran.
func tried(sum *result.Summary) string {
	var counts []string
	for _, kind := range []struct {
		name    string
		origins []problem.Origin
	}{
		{"from files", []problem.Origin{
			problem.UserCase, problem.CollectionCase, problem.UserInput, problem.CollectionInput, problem.SavedInput,
		}},
		{"built in", []problem.Origin{problem.BuiltInCase}},
		{"from generators", []problem.Origin{
			problem.UserSeed, problem.CollectionSeed, problem.NewSeed, problem.UserSingle, problem.CollectionSingle,
		}},
		{"varied", []problem.Origin{problem.Varied}},
		{"smallest", []problem.Origin{problem.Corner}},
		{"largest", []problem.Origin{problem.Grown}},
	} {
		count := 0
		for _, origin := range kind.origins {
			count += sum.ByOrigin[origin]
		}
		if count > 0 {
			counts = append(counts, fmt.Sprint(count, " ", kind.name))
		}
	}
	return fmt.Sprintf("%s; the longest has %d bytes", text.List(counts), sum.LargestInputBytes)
}

func (p *Printer) saySmallest(found result.Search) {
	o := found.Decisive()
	what := "failure"
	if o.Result == ruling.Unsure {
		what = "doubtful input"
	}
	const format = "the smallest %s found in %d inputs, with seed %d"
	p.sayVerdict(o.Ruling, fmt.Sprintf(format, what, found.Ran, found.Seed))
	p.sayOutcome(found.Summary, o)
	p.sayField("case", title(o.Case))
	if o.Case.AnsweredBy == "" && o.Case.Answer != nil {
		p.sayField("want in", o.Case.Answer.Path)
	}
	p.sayField("next", nextStep(o))
	p.sayReference(o.Case.AnsweredBy)
}

func whole(content *text.Content) *string {
	if content == nil {
		return nil
	}
	all, _ := content.ReadAll() // the solution has just run on it
	return &all
}
