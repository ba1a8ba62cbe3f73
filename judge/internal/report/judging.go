package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/result"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

// heading opens the text about a solution, unless that is done.
func (p *Printer) heading(s *result.Solution) {
	if p.headed == s {
		return
	}
	p.headed = s
	p.Say(fmt.Sprintf("%s  %s  %s, %v", strings.TrimSpace(s.Problem+" "+s.Title), s.File, s.Language, s.Limits))
	if s.CompileError != "" {
		p.sayVerdict(verdict.CE, "it does not compile\n      "+strings.ReplaceAll(s.CompileError, "\n", "\n      "))
	}
	p.sayNotes(s.Notes)
}

// CompileError is all the report on a solution that could not run.
func (p *Printer) CompileError(s *result.Solution) {
	p.heading(s)
	p.emit(commonOf(s, nil, nil))
}

// Case reports one outcome as it comes.
func (p *Printer) Case(sum *result.Summary, o result.Outcome) {
	p.heading(sum.Solution)
	p.emit(caseRecordOf(sum.Solution, o, sum.SuiteNotes))
	if p.Verbose {
		p.sayVerdict(o.Verdict, fmt.Sprintf("%8.1f ms %9s  %s", milliseconds(o.CPU), megabytes(o.MemoryBytes), title(o.Case)))
		p.sayOutcome(o)
	}
}

// Summary closes the text about a solution.
func (p *Printer) Summary(sum *result.Summary) {
	s := sum.Solution
	p.sayNotes(sum.SuiteNotes)
	tally := fmt.Sprintf("%d of %d accepted", sum.Accepted, sum.Total)
	if sum.Ran < sum.Total {
		tally += fmt.Sprintf(", %d not run", sum.Total-sum.Ran)
	}
	tally += fmt.Sprintf("; slowest %.1f ms of %g s", milliseconds(sum.Slowest), s.Limits.Time.Seconds())
	if sum.PeakBytes > 0 {
		tally += fmt.Sprintf(", peak %s of %g MB", megabytes(sum.PeakBytes), s.Limits.MemoryMB)
	}
	if !p.Verbose {
		p.sayNotes(notesBesides(sum))
		for _, o := range sum.Smallest {
			p.sayVerdict(o.Verdict, title(o.Case))
			p.sayOutcome(o)
		}
	}
	if sum.Accepted == sum.Total {
		p.sayVerdict(verdict.AC, tally)
	} else {
		p.Say("  " + tally)
	}
	if len(sum.Failed) > 1 {
		p.Say("  Failed: " + text.List(sum.Failed))
	}
}

// Suggest offers a command to paste.
func (p *Printer) Suggest(purpose, command string) {
	p.Say(fmt.Sprintf("  %-13s %s", purpose+":", command))
}

func (p *Printer) sayOutcome(o result.Outcome) {
	if p.JSON || p.Quiet {
		return // Locate would save a file for no one
	}
	if o.Failed() {
		input, whole := o.Case.Input.Excerpt(0)
		p.sayField("input", cmp.Or(input, "(nothing)"))
		if !whole {
			p.sayField("whole in", p.Locate(o.Case.Input))
		}
		p.sayField("want", cmp.Or(o.Want, "(nothing)"))
		p.sayField("got", cmp.Or(o.Got, "(nothing)"))
		p.sayField("why", o.Reason)
	}
	p.sayField("stderr", o.Cause)
	for _, n := range o.Notes {
		p.sayField("note", n.Text)
	}
}

// notesBesides returns those notes on a summary's cases that none of its failures shows.
func notesBesides(sum *result.Summary) note.List {
	return slices.DeleteFunc(slices.Clone(sum.CaseNotes), func(n note.Note) bool {
		return slices.ContainsFunc(sum.Smallest, func(o result.Outcome) bool { return o.Notes.Has(n) })
	})
}

func title(c problem.Case) string { return strings.TrimSuffix(c.Name+": "+c.Purpose, ": ") }

// megabytes gives no figure where none was measured.
func megabytes(bytes int64) string {
	if bytes == 0 {
		return ""
	}
	return fmt.Sprintf("%.1f MB", float64(bytes)/(1<<20))
}
