package report

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"time"

	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution/result"
)

// A record is one line of JSON. Its fields are a contract with scripts.
type record interface{ isRecord() }

// common holds the fields that all records share.
type common struct {
	Problem   string          `json:"problem"`
	Solution  string          `json:"solution"`
	Verdict   label           `json:"verdict,omitempty"`
	Suspected verdict.Verdict `json:"suspected,omitempty"`
	Detail    string          `json:"detail,omitempty"`
	Doubt     string          `json:"doubt,omitempty"`
	Note      string          `json:"note,omitempty"`
}

func (common) isRecord() {}

type caseRecord struct {
	common
	Case          string        `json:"case"`
	Stage         problem.Stage `json:"stage,omitempty"`
	CPUMs         float64       `json:"cpu_ms"`
	WallMs        float64       `json:"wall_ms"`
	MemoryKB      int64         `json:"memory_kb,omitempty"`
	TimeLimitMs   float64       `json:"time_limit_ms"`
	MemoryLimitKB int64         `json:"memory_limit_kb"`
}

type benchRecord struct {
	common
	N        int     `json:"n"`
	Runs     int     `json:"runs"`
	CPUMs    float64 `json:"cpu_ms,omitempty"`
	CPUMinMs float64 `json:"cpu_min_ms,omitempty"`
	CPUMaxMs float64 `json:"cpu_max_ms,omitempty"`
	WallMs   float64 `json:"wall_ms,omitempty"`
	MemoryKB int64   `json:"memory_kb,omitempty"`
	Ratio    float64 `json:"ratio,omitempty"`
}

type solutionRecord struct {
	common
	Accepted  int                   `json:"accepted"`
	Total     int                   `json:"total"`
	Tested    map[problem.Stage]int `json:"tested"`
	Unchecked int                   `json:"unchecked"`
	CPUMs     float64               `json:"cpu_ms"`
	MemoryKB  int64                 `json:"memory_kb"`
}

type runRecord struct {
	caseRecord
	Got    string `json:"got"`
	Stderr string `json:"stderr"`
}

type stressRecord struct {
	common
	Tried       int     `json:"tried"`
	Seed        int64   `json:"seed"`
	Interrupted bool    `json:"interrupted,omitempty"`
	Got         *string `json:"got,omitempty"`
	Input       *string `json:"input,omitempty"`
	Want        *string `json:"want,omitempty"`
}

// commonOf fills in the common fields from a solution and the outcome that decides its verdict. The outcome
// may hold only a ruling.
func commonOf(s *result.Submission, o result.Outcome, notes note.List) common {
	c := common{
		Problem:  s.Problem,
		Solution: s.File,
		Detail:   s.CompileError,
		Doubt:    doubtOf(o).why,
		Verdict:  labelOf(o.Ruling),
		Note:     s.Notes.With(notes...).With(o.Notes...).String(),
	}
	if o.Result == ruling.Unsure {
		c.Suspected = o.Verdict
	}
	if o.IsFailure() && o.Run.Failed() {
		c.Detail = strings.TrimSpace(o.Run.Reason + "\n" + o.Cause)
	}
	return c
}

func caseRecordOf(s *result.Submission, o result.Outcome, notes note.List) caseRecord {
	return caseRecord{
		common:        commonOf(s, o, notes),
		Case:          o.Case.Name,
		Stage:         o.Case.Origin.Stage(),
		CPUMs:         milliseconds(o.Run.CPU),
		WallMs:        milliseconds(o.Run.Wall),
		MemoryKB:      o.Run.MemoryBytes >> 10,
		TimeLimitMs:   milliseconds(s.Limits.Time),
		MemoryLimitKB: int64(s.Limits.MemoryMB * 1024),
	}
}

func solutionRecordOf(s *result.Summary) solutionRecord {
	r := solutionRecord{
		common:    commonOf(s.Submission, s.Decisive(), suiteNotes(s).With(s.CaseNotes...)),
		Accepted:  s.Accepted,
		Total:     s.Total(),
		Tested:    map[problem.Stage]int{},
		Unchecked: s.Unchecked,
		CPUMs:     milliseconds(s.Slowest),
		MemoryKB:  s.PeakBytes >> 10,
	}
	for _, stage := range problem.Stages {
		r.Tested[stage] = s.Tested(stage)
	}
	return r
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

// emit prints a record, if JSON was asked for.
func (p *Printer) emit(r record) {
	if p.JSON && !p.Quiet {
		p.writeRecord(r)
	}
}

// controlsLeftByJSON matches the control characters that JSON does not escape, though a terminal would obey
// them.
var controlsLeftByJSON = regexp.MustCompile(`[\x{7f}-\x{9f}]`)

func (p *Printer) writeRecord(r record) {
	line, _ := json.Marshal(r) // records hold only text and finite numbers
	fmt.Fprintln(p, controlsLeftByJSON.ReplaceAllStringFunc(string(line), func(control string) string {
		return fmt.Sprintf(`\u%04x`, []rune(control)[0])
	}))
}
