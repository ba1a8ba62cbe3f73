package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"bojlocal/judge/internal/bench"
	"bojlocal/judge/internal/verdict"
)

// Race reports a race on an n×n board. The first entrant is the baseline.
func (p *Printer) Race(n int, field []*bench.Entrant) {
	var records []benchRecord
	longestMs := 0.001
	for _, e := range field {
		r := benchRecordOf(e, field[0])
		r.N = n
		records = append(records, r)
		longestMs = max(longestMs, r.CPUMs)
	}
	p.Say(fmt.Sprintf("N-Queen, N = %d: median CPU time (range), median wall time, peak memory", n))
	for _, r := range records {
		p.emit(r)
		p.sayVerdict(r.Verdict, r.Solution)
		switch {
		case r.Verdict == verdict.AC:
			bar := strings.Repeat("█", int(math.Ceil(50*r.CPUMs/longestMs)))
			times := fmt.Sprintf("%.1f ms (%.1f to %.1f in %d runs), wall %.1f ms",
				r.CPUMs, r.CPUMinMs, r.CPUMaxMs, r.Runs, r.WallMs)
			p.Say(strings.TrimSuffix("      "+times+", "+megabytes(r.MemoryKB<<10), ", "))
			p.Say(fmt.Sprintf("      %-50s %7.2f× as fast", bar, r.Ratio))
		case r.Verdict.OverLimit():
			p.sayField("why", "over the limit: "+r.Detail)
		default:
			p.sayField("why", r.Detail)
		}
		p.sayField("note", r.Note)
	}
}

func benchRecordOf(e, baseline *bench.Entrant) benchRecord {
	r := benchRecord{common: commonOf(e.Solution, e.Failure), Runs: len(e.CPU), MemoryKB: e.PeakBytes >> 10}
	if r.Verdict == verdict.AC {
		r.CPUMs = milliseconds(e.CPU.Median())
		r.CPUMinMs = milliseconds(slices.Min(e.CPU))
		r.CPUMaxMs = milliseconds(slices.Max(e.CPU))
		r.WallMs = milliseconds(e.Wall.Median())
		r.Ratio = math.Round(100*e.Ratio(baseline)) / 100
	}
	return r
}
