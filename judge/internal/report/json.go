package report

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"bojlocal/judge/internal/harness/text"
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
	Doubt    string          `json:"doubt,omitempty"`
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
	Tried       int     `json:"tried"`
	Seed        int64   `json:"seed"`
	Interrupted bool    `json:"interrupted,omitempty"`
	Got         *string `json:"got,omitempty"`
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
		c.Verdict, c.Doubt, notes = onlyTheSites(o.Verdict), o.Doubt, notes.With(o.Notes...)
	}
	if o != nil && o.Failed() {
		c.Detail = strings.TrimSpace(o.Reason + "\n" + o.Cause)
	}
	c.Note = notes.String()
	return c
}

// onlyTheSites leaves out a verdict that the site does not have.
func onlyTheSites(v verdict.Verdict) verdict.Verdict {
	if onTheSite[v] == "" {
		return ""
	}
	return v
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

// A longField is one whose text is too long to hold in memory.
type longField struct {
	name    string
	content text.Content
}

// emit prints a record, if JSON was asked for.
func (p *Printer) emit(r record, long ...longField) {
	if p.JSON && !p.Quiet {
		p.writeRecord(r, long...)
	}
}

func (p *Printer) writeRecord(r record, long ...longField) {
	pending := strings.TrimSuffix(encode(r), "}")
	for _, field := range long {
		fmt.Fprintf(p, `%s,"%s":"`, pending, field.name)
		p.writeInQuotes(field.content)
		pending = `"`
	}
	fmt.Fprintln(p, pending+"}")
}

func (p *Printer) writeInQuotes(content text.Content) {
	const pieceBytes = 64 << 10
	whole := content.Open()
	defer whole.Close()
	in := bufio.NewReaderSize(whole, pieceBytes+utf8.UTFMax)
	for piece, _ := in.Peek(in.Size()); len(piece) > 0; piece, _ = in.Peek(in.Size()) {
		end := min(pieceBytes, len(piece))
		for end < len(piece) && !utf8.RuneStart(piece[end]) {
			end++
		}
		quoted := encode(string(piece[:end]))
		io.WriteString(p, quoted[1:len(quoted)-1])
		in.Discard(end)
	}
}

func encode[Value any](v Value) string {
	line, _ := json.Marshal(v) // records hold only text and finite numbers
	return controlsLeftByJSON.ReplaceAllStringFunc(string(line), func(control string) string {
		return fmt.Sprintf(`\u%04x`, []rune(control)[0])
	})
}
