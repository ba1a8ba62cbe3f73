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
	"bojlocal/judge/internal/solution/result"
)

// A record is one line of JSON. Its fields are a contract with scripts.
type record interface{ isRecord() }

// common holds the fields that all records share.
type common struct {
	Problem  string          `json:"problem"`
	Solution string          `json:"solution"`
	Verdict  verdict.Verdict `json:"verdict,omitempty"`
	Detail   string          `json:"detail,omitempty"`
	Note     string          `json:"note,omitempty"`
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

type stressRecord struct {
	common
	Tried       int   `json:"tried"`
	Seed        int64 `json:"seed"`
	Interrupted bool  `json:"interrupted,omitempty"`
	*counterexample
}

type counterexample struct {
	Input string `json:"input"`
	Want  string `json:"want"`
	Got   string `json:"got"`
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

// commonOf describes a solution by an outcome, which is nil if nothing failed.
func commonOf(s *result.Submission, o *result.Outcome, notes note.List) common {
	c := common{Problem: s.Problem, Solution: s.File, Verdict: s.FirstVerdict(), Detail: s.CompileError}
	notes = s.Notes.With(notes...)
	if o != nil {
		c.Verdict, notes = o.Verdict, notes.With(o.Notes...)
	}
	if o != nil && o.Failed() {
		c.Detail = strings.TrimSpace(o.Reason + "\n" + o.Cause)
	}
	c.Note = notes.String()
	return c
}

func caseRecordOf(s *result.Submission, o result.Outcome, notes note.List) caseRecord {
	return caseRecord{
		common:        commonOf(s, &o, notes),
		Case:          o.Case.Name,
		Stage:         o.Case.Stage,
		CPUMs:         milliseconds(o.CPU),
		WallMs:        milliseconds(o.Wall),
		MemoryKB:      o.MemoryBytes >> 10,
		TimeLimitMs:   milliseconds(s.Limits.Time),
		MemoryLimitKB: int64(s.Limits.MemoryMB * 1024),
	}
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

var controlsLeftByJSON = regexp.MustCompile(`[\x{7f}-\x{9f}]`)

// emit prints a record, if JSON was asked for.
func (p *Printer) emit(r record) {
	if p.JSON && !p.Quiet {
		p.writeRecord(r)
	}
}

func (p *Printer) writeRecord(r record) {
	line, _ := json.Marshal(r) // records hold only text and finite numbers
	fmt.Fprintln(p, controlsLeftByJSON.ReplaceAllStringFunc(string(line), func(control string) string {
		return fmt.Sprintf(`\u%04x`, []rune(control)[0])
	}))
}
