package report

import (
	"fmt"
	"slices"
	"strings"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution/result"
)

// Summary closes the report on a solution: its failures, and what the verdict rests on.
func (p *Printer) Summary(sum *result.Summary) {
	if sum.CompileError != "" {
		p.CompileError(sum)
		return
	}
	notes := suiteNotes(sum)
	late := slices.DeleteFunc(slices.Clone(notes), p.emitted.Has)
	p.emitted = nil
	nothingRan := sum.Ran+sum.Unchecked+len(sum.Cleared) == 0
	hasNoPlace := p.JSON && !p.Quiet || nothingRan // no later record or report will show the late notes
	if len(late) > 0 && hasNoPlace {
		p.Warn(late.String())
	}
	if nothingRan {
		return
	}
	p.heading(sum.Submission)
	p.sayNotes(notes)
	if !p.Verbose {
		p.sayNotes(notesBesides(sum))
		p.sayFailures(sum)
	}
	p.sayTally(sum)
	if sum.HasEndedEarly {
		return
	}
	p.sayUntested(untested(sum))
	p.Say("      " + usage(sum))
}

func (p *Printer) sayFailures(sum *result.Summary) {
	for i, o := range sum.Failures {
		p.sayVerdict(o.Ruling, title(o.Case))
		p.sayOutcome(sum, o)
		if i == len(sum.Failures)-1 {
			p.sayField("next", nextStep(o))
		}
	}
}

// sayTally counts the cases that ran.
func (p *Printer) sayTally(sum *result.Summary) {
	ran := sum.Ran + sum.Unchecked
	switch result := sum.Ruling().Result; {
	case result == ruling.Accepted:
		p.sayVerdict(sum.Ruling(), fmt.Sprintf("%d of %d accepted: %s", sum.Accepted, sum.Ran, basis(sum)+assumption(sum)))
	case sum.HasEndedEarly:
		p.Say("  stopped at this failure (-all goes on); cases run: " + basis(sum))
	case result == ruling.Failed:
		p.Say(fmt.Sprintf("  it failed %d of %d cases: %s", sum.Failed, ran, basis(sum)))
	case result == ruling.Unsure:
		const format = "  no sure failure in %d cases, but %d unsure: %s"
		p.Say(fmt.Sprintf(format, ran, sum.Ran-sum.Accepted, basis(sum)))
	case sum.Ran > 0:
		p.Say(fmt.Sprintf("  no verdict; it passed %d so far: %s", sum.Accepted, basis(sum)))
	}
	if sum.Unchecked > 0 {
		line := fmt.Sprintf("      %d inputs ran within the limits, unchecked", sum.Unchecked)
		if sum.Ran > 0 { // with no checked case, an error gives the next step
			line += ": give -ref a right solution that is fast enough"
		}
		p.Say(line)
	}
	p.sayCleared(sum)
}

func (p *Printer) sayCleared(sum *result.Summary) {
	if len(sum.Cleared) == 0 {
		return
	}
	line := fmt.Sprintf("      %d cleared: they went wrong, but are not fair tests", len(sum.Cleared))
	if !p.Verbose {
		line += "; -v says why"
	}
	p.Say(line)
}

// basis says how many cases of each stage were checked, and by whose answers.
func basis(sum *result.Summary) string {
	var counts, references []string
	for _, stage := range problem.Stages {
		if count := sum.Tested(stage); count > 0 {
			counts = append(counts, fmt.Sprint(count, " ", stage))
		}
	}
	for _, name := range sum.References {
		references = append(references, referenceName(name))
	}
	line := strings.Join(counts, ", ")
	if sum.IsOtherDialect {
		line = "as " + sum.Language + ", " + line
	}
	switch {
	case len(references) > 0:
		return line + "; answers by " + text.List(references)
	case sum.ByOrigin[problem.BuiltInCase] > 0, sum.Tested(problem.StoredStage) < sum.Ran, sum.Accepted < sum.Ran:
		return line
	default:
		return line + " only"
	}
}

// assumption says what an acceptance takes for granted, and how to settle that.
func assumption(sum *result.Summary) string {
	if r := sum.Ruling(); r.Result != ruling.Accepted || r.Reason != ruling.ExtraTime {
		return ""
	}
	return "; " + assumesExtraTime
}

const assumesExtraTime = `it needs its language's extra time, which we assume that the problem gives ` +
	`(copy its page, and "judge add" settles that)`

func untested(sum *result.Summary) []string {
	tests := suiteNotes(sum).Of(note.NotTested).Subjects()
	isStoppedByLimit := sum.Omitted[result.Stopped] > 0 && sum.Ruling().IsFailure()
	if isStoppedByLimit {
		tests = append(tests, fmt.Sprint(sum.Omitted[result.Stopped], " more cases"))
	}
	for _, stage := range sum.StagesLeft {
		tests = append(tests, fmt.Sprintf("the %s inputs", stage))
	}
	if isStoppedByLimit {
		tests[len(tests)-1] += " (-all goes on after a broken limit)"
	}
	return tests
}

func (p *Printer) sayUntested(tests []string) {
	if len(tests) > 0 {
		p.sayEscaped(fitted("      not tested: ", text.List(tests)))
	}
}

func (p *Printer) sayReference(name string) {
	if name != "" && name != problem.BuiltIn {
		p.Say("      answers by " + referenceName(name))
	}
}

func usage(sum *result.Summary) string {
	format := "used at most %.3f s of %g s"
	if sum.WasStopped {
		format = "stopped at %.3f s, with a limit of %g s"
	}
	line := fmt.Sprintf(format, sum.Slowest.Seconds(), sum.Limits.Seconds())
	if sum.PeakBytes > 0 {
		line += fmt.Sprintf(", %s of %g MB", megabytes(sum.PeakBytes), sum.Limits.MemoryMB)
	}
	return line
}

// notesBesides returns those notes on a summary's cases that none of its failures shows.
func notesBesides(sum *result.Summary) note.List {
	return slices.DeleteFunc(slices.Clone(sum.CaseNotes), func(n note.Note) bool {
		return slices.ContainsFunc(sum.Failures, func(o result.Outcome) bool { return o.Notes.Has(n) })
	})
}
