package report

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution/result"
)

// Close ends the report on a run of solutions: with their count, or under -q with a row or a record for each.
// The unjudged are the files that met an error, which has been printed already.
func (p *Printer) Close(summaries []*result.Summary, unjudged []string) {
	switch {
	case p.Quiet && p.JSON:
		for _, s := range summaries {
			p.writeRecord(solutionRecordOf(s))
		}
	case p.Quiet && len(summaries) > 0:
		p.table(summaries)
	case len(summaries) > 0 && len(summaries)+len(unjudged) > 1:
		p.sayCount(summaries, unjudged)
		return
	}
	if len(summaries) > 0 && len(unjudged) > 0 && p.Quiet {
		p.Warn("could not judge " + text.List(unjudged))
	}
}

func (p *Printer) sayCount(summaries []*result.Summary, unjudged []string) {
	files := map[ruling.Result][]string{}
	for _, s := range summaries {
		files[s.Ruling().Result] = append(files[s.Ruling().Result], s.File)
	}
	total := len(unjudged)
	for _, s := range summaries {
		if !slices.Contains(unjudged, s.File) {
			total++
		}
	}
	line := fmt.Sprintf("\n%d of %d solutions accepted", len(files[ruling.Accepted]), total)
	if failed := files[ruling.Failed]; failed != nil {
		line += "; not " + text.List(failed)
	}
	if doubtful := files[ruling.Unsure]; doubtful != nil {
		line += "; unsure of " + text.List(doubtful)
	}
	if len(unjudged) > 0 {
		line += "; could not judge " + text.List(unjudged)
	}
	p.Say(line)
}

// table prints a row for each solution. The file's name comes after the figures, since tabwriter does not know
// that a Korean letter takes two columns.
func (p *Printer) table(summaries []*result.Summary) {
	var table strings.Builder
	rows := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
	fmt.Fprintln(rows, "verdict\tcases passed\tslowest\tpeak\tsolution\trests on")
	for _, s := range summaries {
		figures := "\t\t"
		if s.Ran > 0 {
			figures = fmt.Sprintf("%d of %d\t%.1f ms\t%s",
				s.Accepted, s.Ran, milliseconds(s.Slowest), megabytes(s.PeakBytes))
		}
		fmt.Fprintf(rows, "%s\t%s\t%s\t%s\n",
			labelOf(s.Ruling()), figures, text.Escape(s.File), text.Escape(restsOn(s)))
	}
	rows.Flush()
	for _, row := range strings.Split(strings.TrimSuffix(table.String(), "\n"), "\n") {
		if p.stdout.terminal { // elsewhere a row stays one line, for grep and sort
			row = text.Wrap(row, columns, "         ")
		}
		p.write(p.stdout, row+"\n")
	}
}

func restsOn(s *result.Summary) string {
	if s.Ran == 0 {
		return ""
	}
	line := basis(s) + assumption(s)
	if o := s.Decisive(); o.Result == ruling.Unsure {
		line += fmt.Sprintf("; %s suspected, but %s", o.Verdict, doubtOf(o).why)
	}
	if s.Defaulted != (problem.Defaulted{}) {
		line += "; default limits"
	}
	if s.HomeCollection != "" {
		line += "; cases from " + s.HomeCollection
	}
	if s.Unchecked > 0 {
		line += fmt.Sprintf("; %d unchecked", s.Unchecked)
	}
	if len(s.Cleared) > 0 {
		line += fmt.Sprintf("; %d cleared", len(s.Cleared))
	}
	if tests := untested(s); len(tests) > 0 {
		line += "; not tested: " + text.List(tests)
	}
	if lost := suiteNotes(s).Of(note.LeftOut); len(lost) > 0 {
		line += "; left out: " + text.List(lost.Subjects())
	}
	return line
}

// Skipped counts the files that were not judged, by their reasons. With -v it names each.
func (p *Printer) Skipped(byReason map[string][]string) {
	var counts, names []string
	for reason, files := range byReason {
		counts = append(counts, fmt.Sprint(len(files), " ", reason))
		for _, file := range files {
			names = append(names, "\n  "+file+": "+reason)
		}
	}
	if len(counts) == 0 {
		return
	}
	slices.Sort(counts)
	slices.Sort(names)
	line := "Files skipped: " + strings.Join(counts, ", ")
	if p.Verbose {
		line += strings.Join(names, "")
	} else {
		line += "; -v names them"
	}
	if p.JSON || p.Quiet {
		p.Warn(line)
	} else {
		p.Say(line)
	}
}
