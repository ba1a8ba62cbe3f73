package report

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

var sitesNumber = regexp.MustCompile(`^p\d{4,5}$`)

// heading prints the first line of the report on a solution, unless that has been printed already.
func (p *Printer) heading(s *result.Submission) {
	if p.headed == s {
		return
	}
	p.headed = s
	name := strings.TrimSpace(s.Problem + " " + s.Title)
	limits := fmt.Sprintf("%s, limits %v", s.Language, s.Limits)
	limits += map[problem.Defaulted]string{
		{Time: true, Memory: true}: " (our defaults)",
		{Time: true}:               " (the time is our default)",
		{Memory: true}:             " (the memory is our default)",
	}[s.Defaulted]
	parts := []string{s.File, limits}
	if sitesNumber.MatchString(s.Problem) {
		parts = append(parts, "acmicpc.net/problem/"+s.Problem[1:])
	}
	if s.HomeCollection != "" {
		parts = append(parts, "cases from "+s.HomeCollection)
	}
	line := name
	for _, part := range parts {
		if text.Width(line+"  "+part) > columns {
			p.Say(line)
			line = ""
		}
		line += "  " + part
	}
	p.Say(line)
	p.sayNotes(s.Notes)
}

// CompileError prints the whole report on a solution that does not compile.
func (p *Printer) CompileError(sum *result.Summary) {
	p.sayCompileError(sum)
	p.emit(commonOf(sum.Submission, sum.Decisive(), nil))
}

func (p *Printer) sayCompileError(sum *result.Summary) {
	p.heading(sum.Submission)
	p.sayVerdict(sum.Ruling(), "it does not compile")
	p.sayEscaped(fitted("      ", sum.CompileError))
	p.sayField("next", nextStep(sum.Decisive()))
}

// ListsCases reports whether Case has anything to show.
func (p *Printer) ListsCases() bool { return (p.Verbose || p.JSON) && !p.Quiet }

// ShowsFailuresLast reports whether Summary shows the failures' inputs, as a plain report does.
func (p *Printer) ShowsFailuresLast() bool { return !p.Verbose && !p.JSON && !p.Quiet }

// Case reports one outcome as it comes.
func (p *Printer) Case(sum *result.Summary, o result.Outcome) {
	p.heading(sum.Submission)
	p.emitted = suiteNotes(sum)
	p.emit(caseRecordOf(sum.Submission, o, p.emitted))
	if p.Verbose {
		used := fmt.Sprintf("%8.1f ms %9s", milliseconds(o.Run.CPU), megabytes(o.Run.MemoryBytes))
		p.sayVerdict(o.Ruling, used+"  "+title(o.Case))
		p.sayOutcome(sum, o)
	}
}

func (p *Printer) sayOutcome(sum *result.Summary, o result.Outcome) {
	if p.JSON || p.Quiet {
		return // Locate would save a file for no one
	}
	if o.IsFailure() {
		p.sayInput(o.Case.Input)
	}
	if o.IsFailure() && o.Run.Failed() {
		if o.Case.Answer != nil {
			p.sayField("want", cmp.Or(o.Run.Want, "(nothing)"))
		}
		p.sayField("got", cmp.Or(o.Run.Got, "(nothing)"))
		p.sayField("why", o.Run.Reason)
	}
	p.sayField("stderr", o.Cause)
	for _, n := range o.Notes {
		if o.IsFailure() || n.Kind != note.Basis {
			p.sayField("note", n.Text)
		}
	}
	p.sayReason(o, sum.Skips())
}

// inputLines is the most lines of an input that a report shows. Nobody would trace more by hand.
const inputLines = 20

func (p *Printer) sayInput(input text.Content) {
	shown, whole := input.Excerpt(0, inputLines)
	if whole {
		p.sayField("input", cmp.Or(shown, "(nothing)"))
		return
	}
	p.sayField("input", shown)
	p.sayField("whole in", p.Locate(input))
}

func title(c problem.Case) string {
	if c.Origin == problem.Shrunk {
		return c.Name + ", shrunk"
	}
	return strings.TrimSuffix(c.Name+": "+c.Purpose, ": ")
}

// megabytes formats a size. It returns "" for 0, which means that nothing was measured.
func megabytes(bytes int64) string {
	if bytes == 0 {
		return ""
	}
	return fmt.Sprintf("%.1f MB", float64(bytes)/(1<<20))
}
