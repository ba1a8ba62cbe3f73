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
	p.releaseRecord(sum)
	if sum.Ran+sum.Unchecked == 0 {
		return
	}
	p.heading(sum.Submission)
	p.sayNotes(sum.SuiteNotes)
	if !p.Verbose {
		p.sayNotes(notesBesides(sum))
		for _, o := range sum.Smallest {
			p.sayOutcomeLine(o, title(o.Case))
			p.sayOutcome(refine(o))
		}
	}
	tally := fmt.Sprintf("%d of %d accepted", sum.Accepted, sum.Total)
	if sum.Ran < sum.Total {
		tally += fmt.Sprintf(", %d not run", sum.Total-sum.Ran)
	}
	tally += ": " + basis(sum)
	switch {
	case sum.Ran == 0:
		p.Say(fmt.Sprintf("  %d inputs ran within the limits, unchecked: give -ref a right solution", sum.Unchecked))
	case sum.Accepted == sum.Total && !cutShort:
		p.sayVerdict(verdict.AC, tally)
	default:
		p.Say("  " + tally)
	}
	if sum.IsInDoubt() {
		p.Say("      no failure is certain: it passes every case that ran, apart from those in doubt")
	}
	if sum.Ran > 0 && sum.Unchecked > 0 {
		p.Say(fmt.Sprintf("      %d more ran within the limits, unchecked: give -ref a right solution", sum.Unchecked))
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
