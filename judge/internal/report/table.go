package report

import (
	"fmt"
	"slices"
	"strings"

	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/result"
	"bojlocal/judge/internal/text"
)

type solutionRecord struct {
	common
	Accepted  int                   `json:"accepted"`
	Total     int                   `json:"total"`
	Tested    map[problem.Stage]int `json:"tested"`
	Unchecked int                   `json:"unchecked"`
	CPUMs     float64               `json:"cpu_ms"`
	MemoryKB  int64                 `json:"memory_kb"`
}

// Table ends a run of several solutions, and is all that a quiet run prints.
func (p *Printer) Table(summaries []*result.Summary) {
	if len(summaries) == 0 || !p.Quiet && (len(summaries) == 1 || p.JSON) {
		return
	}
	if p.JSON {
		for _, s := range summaries {
			p.writeRecord(solutionRecordOf(s))
		}
		return
	}
	width := len("solution")
	for _, s := range summaries {
		width = max(width, text.Width(text.Escape(s.File)))
	}
	row := func(solution, verdict, passed, slowest, peak, restsOn string) {
		padding := strings.Repeat(" ", width-text.Width(solution))
		line := fmt.Sprintf("%s%s  %s  %12s  %10s  %9s  %s", solution, padding, verdict, passed, slowest, peak, text.Escape(restsOn))
		p.write(p.stdout, strings.TrimRight(line, " ")+"\n")
	}
	p.Say("")
	row("solution", "verdict", "cases passed", "slowest", "peak", "rests on")
	for _, s := range summaries {
		passed, slowest := "", ""
		if s.Ran > 0 {
			passed, slowest = fmt.Sprintf("%d of %d", s.Accepted, s.Total), fmt.Sprintf("%.1f ms", milliseconds(s.Slowest))
		}
		row(text.Escape(s.File), p.label(s.Verdict)+"    ", passed, slowest, megabytes(s.PeakBytes), restsOn(s))
	}
}

func restsOn(s *result.Summary) string {
	if s.Ran == 0 {
		return ""
	}
	line := basis(s)
	if s.Unchecked > 0 {
		line += fmt.Sprintf("; %d unchecked", s.Unchecked)
	}
	if tests := untested(s); len(tests) > 0 {
		line += "; not tested: " + text.List(tests)
	}
	return line
}

func solutionRecordOf(s *result.Summary) solutionRecord {
	var failure *result.Outcome
	if len(s.Smallest) > 0 {
		failure = &s.Smallest[0]
	}
	r := solutionRecord{
		common:    commonOf(s.Solution, failure, s.SuiteNotes.With(s.CaseNotes...)),
		Accepted:  s.Accepted,
		Total:     s.Total,
		Tested:    map[problem.Stage]int{},
		Unchecked: s.Unchecked,
		CPUMs:     milliseconds(s.Slowest),
		MemoryKB:  s.PeakBytes >> 10,
	}
	for _, stage := range problem.Stages {
		r.Tested[stage] = s.Tested[stage]
	}
	r.Detail = "" // the records of the cases have that
	return r
}

// Skipped counts, in one line, the files that were not judged, by their reasons.
func (p *Printer) Skipped(counts map[string]int) {
	var parts []string
	for reason, count := range counts {
		parts = append(parts, fmt.Sprint(count, " ", reason))
	}
	slices.Sort(parts)
	switch line := "Files skipped: " + strings.Join(parts, ", "); {
	case len(parts) == 0:
	case p.JSON || p.Quiet:
		p.Warn(line)
	default:
		p.Say(line)
	}
}
