package report

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// Summary closes the report on a solution: its failures, and what the verdict rests on. If it was cut short, it is no AC.
// A failure goes through refine, which may take a while, once its verdict has been said.
func (p *Printer) Summary(sum *result.Summary, cutShort bool, refine func(result.Outcome) result.Outcome) {
	if late := sum.SuiteNotes[p.notesEmitted:]; p.JSON && !p.Quiet && len(late) > 0 { // no record is left to hold them
		p.Warn(late.String())
	}
	p.notesEmitted = 0
	if sum.Ran+sum.Unchecked == 0 {
		return
	}
	p.heading(sum.Submission)
	p.sayNotes(sum.SuiteNotes)
	if !p.Verbose {
		p.sayNotes(notesBesides(sum))
		for _, o := range sum.Smallest {
			p.sayVerdict(o.Verdict, o.Doubt, title(o.Case))
			p.sayOutcome(refine(o))
		}
	}
	tally := fmt.Sprintf("%d of %d accepted", sum.Accepted, sum.Total)
	if sum.Ran < sum.Total {
		tally += fmt.Sprintf(", %d not run", sum.Total-sum.Ran)
	}
	tally += ": " + basis(sum)
	if sum.Ran > 0 && sum.Accepted == sum.Total && !cutShort {
		p.sayVerdict(verdict.AC, "", tally)
	} else if sum.Ran > 0 {
		p.Say("  " + tally)
	}
	if sum.IsInDoubt() {
		p.Say("      no failure is certain: it passes every case that ran, apart from those in doubt")
	}
	if sum.Unchecked > 0 {
		p.Say(fmt.Sprintf("      %d inputs ran within the limits, unchecked: give -ref a right solution", sum.Unchecked))
	}
	p.sayUntested(untested(sum))
	p.Say("      " + usage(sum))
}

// basis says how many cases of each stage were checked, and by whose answers.
func basis(sum *result.Summary) string {
	var counts, references []string
	for _, stage := range problem.Stages {
		if sum.Tested[stage] > 0 {
			counts = append(counts, fmt.Sprint(sum.Tested[stage], " ", stage))
		}
	}
	for _, name := range sum.References {
		references = append(references, filepath.Base(name))
	}
	switch line := strings.Join(counts, ", "); {
	case len(references) > 0:
		return line + "; answers by " + text.List(references)
	case sum.HasBuiltIn || sum.Tested[problem.StoredStage] < sum.Ran || sum.Accepted < sum.Ran:
		return line
	default:
		return line + " only"
	}
}

func untested(sum *result.Summary) []string {
	tests := sum.SuiteNotes.Untested()
	for _, stage := range sum.StagesLeft {
		tests = append(tests, fmt.Sprintf("the %s inputs", stage))
	}
	if len(sum.StagesLeft) > 0 && sum.HasFirmFailure() {
		tests[len(tests)-1] += " (-all goes on after a failure)"
	}
	return tests
}

func (p *Printer) sayUntested(tests []string) {
	if len(tests) > 0 {
		p.Say("      not tested: " + text.List(tests))
	}
}

func (p *Printer) sayReference(name string) {
	if name != "" && name != problem.BuiltIn {
		p.Say("      answers by " + filepath.Base(name))
	}
}

func usage(sum *result.Summary) string {
	line := fmt.Sprintf("used %.1f ms of %g s", milliseconds(sum.Slowest), sum.Limits.Time.Seconds())
	if sum.PeakBytes > 0 {
		line += fmt.Sprintf(", %s of %g MB", megabytes(sum.PeakBytes), sum.Limits.MemoryMB)
	}
	return line
}

// notesBesides returns those notes on a summary's cases that none of its failures shows.
func notesBesides(sum *result.Summary) note.List {
	return slices.DeleteFunc(slices.Clone(sum.CaseNotes), func(n note.Note) bool {
		return slices.ContainsFunc(sum.Smallest, func(o result.Outcome) bool { return o.Notes.Has(n) })
	})
}

// Search reports what a search for a failure found.
func (p *Printer) Search(found result.Search) {
	p.heading(found.Submission)
	notes := found.SuiteNotes.With(notesBesides(found.Summary)...)
	r := stressRecord{common: commonOf(found.Submission, found.Failure, notes), Tried: found.Ran, Seed: found.Seed,
		Interrupted: found.Interrupted}
	r.Verdict = onlyTheSites(found.Verdict)
	p.sayNotes(notes)
	o := found.Failure
	if o == nil {
		if found.Verdict == verdict.AC {
			p.sayVerdict(verdict.AC, "", fmt.Sprintf("no failure in %d inputs tried, with seed %d: %s",
				found.Ran, found.Seed, basis(found.Summary)))
			p.sayUntested(untested(found.Summary))
		}
		p.emit(r)
		return
	}
	p.sayVerdict(o.Verdict, o.Doubt, fmt.Sprintf("the smallest failure found in %d inputs, with seed %d", found.Ran, found.Seed))
	p.sayOutcome(*o)
	if o.Case.From.Origin != problem.Shrunk {
		p.sayField("case", title(o.Case))
	}
	if o.Case.From.AnsweredBy == "" {
		p.sayField("want in", o.Case.Answer.Path)
	}
	p.sayReference(o.Case.From.AnsweredBy)
	r.Got = &o.Output
	p.emit(r, longField{"input", o.Case.Input}, longField{"want", *o.Case.Answer})
}
