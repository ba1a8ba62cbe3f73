package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bojlocal/judge/internal/grade"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

// Heading opens the text about a solution.
func (p *Printer) Heading(s *grade.Solution) {
	p.Say(fmt.Sprintf("%s  %s  %s, %v", strings.TrimSpace(s.Jury.Name+" "+s.Jury.Title), s.Name, s.Language.Name, s.Limits))
	if s.CompileError != "" {
		p.sayVerdict(verdict.CE, "it does not compile\n      "+strings.ReplaceAll(s.CompileError, "\n", "\n      "))
	}
	p.sayNotes(s.Notes)
}

// CompileError is the one record of a solution that could not run.
func (p *Printer) CompileError(s *grade.Solution) { p.emit(commonOf(s, nil)) }

// Case reports one outcome as it comes.
func (p *Printer) Case(s *grade.Solution, o grade.Outcome) {
	p.emit(caseRecordOf(s, o))
	if p.Verbose {
		p.sayVerdict(o.Verdict, fmt.Sprintf("%8.1f ms %9s  %s", milliseconds(o.CPU), megabytes(o.MemoryBytes), title(o.Case)))
		p.sayOutcome(o)
	}
}

// Summary closes the text about a solution.
func (p *Printer) Summary(sum grade.Summary) {
	s := sum.Solution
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

func (p *Printer) sayOutcome(o grade.Outcome) {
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
	for _, note := range o.Notes {
		p.sayField("note", note)
	}
}

// notesBesides returns the first few notes of a summary that none of its failures shows.
func notesBesides(sum grade.Summary) []string {
	const few = 6
	notes := slices.DeleteFunc(slices.Clone(sum.Notes), func(note string) bool {
		return slices.ContainsFunc(sum.Smallest, func(o grade.Outcome) bool { return slices.Contains(o.Notes, note) })
	})
	if len(notes) > few {
		return append(notes[:few], fmt.Sprintf("there are %d more notes; -v shows them", len(notes)-few))
	}
	return notes
}

func title(c problem.Case) string { return strings.TrimSuffix(c.Name+": "+c.Purpose, ": ") }

// megabytes gives no figure where none was measured.
func megabytes(bytes int64) string {
	if bytes == 0 {
		return ""
	}
	return fmt.Sprintf("%.1f MB", float64(bytes)/(1<<20))
}
