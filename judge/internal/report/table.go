package report

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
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

// Close ends a run of solutions: with their count, or in a quiet run with a row or a record for each.
func (p *Printer) Close(summaries []*result.Summary) {
	var failed []string
	for _, s := range summaries {
		if p.JSON && p.Quiet {
			p.writeRecord(solutionRecordOf(s))
		}
		if s.Verdict != verdict.AC {
			failed = append(failed, s.File)
		}
	}
	switch count := fmt.Sprintf("\n%d of %d solutions accepted", len(summaries)-len(failed), len(summaries)); {
	case p.Quiet && !p.JSON && len(summaries) > 0:
		p.table(summaries)
	case len(summaries) > 1:
		p.Say(strings.TrimSuffix(count+"; not "+text.List(failed), "; not "))
	}
}

// table has the file's name after the figures, since Korean letters are wider than they are counted.
func (p *Printer) table(summaries []*result.Summary) {
	rows := tabwriter.NewWriter(p, 0, 0, 2, ' ', 0)
	defer rows.Flush()
	fmt.Fprintln(rows, "verdict\tcases passed\tslowest\tpeak\tsolution\trests on")
	for _, s := range summaries {
		label := string(s.Verdict)
		if s.IsInDoubt() {
			label += ", in doubt"
		}
		figures := "\t\t"
		if s.Ran > 0 {
			figures = fmt.Sprintf("%d of %d\t%.1f ms\t%s", s.Accepted, s.Total, milliseconds(s.Slowest), megabytes(s.PeakBytes))
		}
		fmt.Fprintf(rows, "%s\t%s\t%s\t%s\n", label, figures, text.Escape(s.File), text.Escape(restsOn(s)))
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
		common:    commonOf(s.Submission, failure, s.SuiteNotes.With(s.CaseNotes...)),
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
