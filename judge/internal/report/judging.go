package report

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

var sitesNumber = regexp.MustCompile(`^p\d{4,5}$`)

// heading opens the text about a solution, unless that is done.
func (p *Printer) heading(s *result.Submission) {
	if p.headed == s {
		return
	}
	p.headed = s
	line := fmt.Sprintf("%s  %s  %s, limits %v", strings.TrimSpace(s.Problem+" "+s.Title), s.File, s.Language, s.Limits)
	if sitesNumber.MatchString(s.Problem) {
		line += "  acmicpc.net/problem/" + s.Problem[1:]
	}
	p.Say(line)
	if s.CompileError != "" {
		p.sayVerdict(verdict.CE, "", "it does not compile\n      "+strings.ReplaceAll(s.CompileError, "\n", "\n      "))
	}
	p.sayNotes(s.Notes)
}

// CompileError is all the report on a solution that could not run.
func (p *Printer) CompileError(s *result.Submission) {
	p.heading(s)
	p.emit(commonOf(s, nil, nil))
}

// Case reports one outcome as it comes.
func (p *Printer) Case(sum *result.Summary, o result.Outcome) {
	p.heading(sum.Submission)
	p.emit(caseRecordOf(sum.Submission, o, sum.SuiteNotes))
	p.notesEmitted = len(sum.SuiteNotes)
	if p.Verbose {
		p.sayVerdict(o.Verdict, o.Doubt, fmt.Sprintf("%8.1f ms %9s  %s", milliseconds(o.CPU), megabytes(o.MemoryBytes), title(o.Case)))
		p.sayOutcome(o)
	}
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
		if o.Case.Answer != nil {
			p.sayField("want", cmp.Or(o.Want, "(nothing)"))
		}
		p.sayField("got", cmp.Or(o.Got, "(nothing)"))
		p.sayField("why", o.Reason)
	}
	p.sayField("stderr", o.Cause)
	for _, n := range o.Notes {
		if o.Failed() || n.Kind != note.Basis {
			p.sayField("note", n.Text)
		}
	}
	if o.Case.From.Origin == problem.Shrunk {
		p.sayField("shrunk", "from the case "+o.Case.Name)
	}
	p.sayField("doubt", o.Doubt)
}

func title(c problem.Case) string { return strings.TrimSuffix(c.Name+": "+c.Purpose, ": ") }

// megabytes gives no figure where none was measured.
func megabytes(bytes int64) string {
	if bytes == 0 {
		return ""
	}
	return fmt.Sprintf("%.1f MB", float64(bytes)/(1<<20))
}
