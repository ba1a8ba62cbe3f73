package report

import (
	"cmp"
	"fmt"
	"strings"

	"bojlocal/judge/internal/grade"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

// Heading opens the text about a solution.
func (p *Printer) Heading(s *grade.Solution) {
	p.Say(fmt.Sprintf("%s  %s  %s, %v", s.Jury.Name, s.Name, s.Language.Name, s.Limits))
	for _, note := range s.Notes {
		p.Say("  note: " + note)
	}
	if s.CompileError != "" {
		p.sayVerdict(verdict.CE, "it does not compile\n      "+strings.ReplaceAll(s.CompileError, "\n", "\n      "))
	}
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
func (p *Printer) Summary(s *grade.Solution, sum grade.Summary) {
	tally := fmt.Sprintf("%d of %d accepted", sum.Accepted, sum.Total)
	if sum.Ran < sum.Total {
		tally += fmt.Sprintf(", %d not run", sum.Total-sum.Ran)
	}
	tally += fmt.Sprintf("; slowest %.1f ms of %g s", milliseconds(sum.Slowest), s.Limits.Time.Seconds())
	tally += fmt.Sprintf(", peak %s of %g MB", megabytes(sum.PeakBytes), s.Limits.MemoryMB)
	if !p.Verbose {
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
	if p.JSON {
		return // Locate would save a file for no one
	}
	if o.Verdict != verdict.AC {
		input, whole := o.Input.Excerpt(0)
		p.sayField("input", cmp.Or(input, "(nothing)"))
		if !whole {
			p.sayField("whole in", p.Locate(o.Input))
		}
		p.sayField("want", cmp.Or(o.Want, "(nothing)"))
		p.sayField("got", cmp.Or(o.Got, "(nothing)"))
		p.sayField("why", o.Reason)
	}
	p.sayField("stderr", o.Stderr)
}

func title(c problem.Case) string { return strings.TrimSuffix(c.Name+": "+c.Purpose, ": ") }

func megabytes(bytes int64) string { return fmt.Sprintf("%.1f MB", float64(bytes)/(1<<20)) }
