package report

import (
	"fmt"
	"strings"

	"bojlocal/judge/internal/grade"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

type runRecord struct {
	caseRecord
	Got    string `json:"got"`
	Stderr string `json:"stderr"`
}

// Execution shows one run: the program's output on stdout, and all else on stderr.
func (p *Printer) Execution(s *grade.Solution, e grade.Execution) {
	r := runRecord{caseRecordOf(s, e.Outcome), e.Output, s.Warnings + e.Stderr}
	if e.Invalid {
		r.Verdict = ""
	}
	if p.JSON {
		p.emit(r)
		return
	}
	p.relay(p.stderr, s.Warnings)
	p.relay(p.stdout, e.Output)
	p.relay(p.stderr, e.Stderr)
	p.Heading(s)
	usage := strings.TrimSuffix(fmt.Sprintf("%.1f ms, %s", r.CPUMs, megabytes(e.MemoryBytes)), ", ")
	if r.Verdict == "" {
		p.Say("  " + usage + "; the output was not checked")
	} else {
		p.sayVerdict(r.Verdict, usage)
	}
	if e.Failed() {
		p.sayField("want", e.Want)
		p.sayField("why", e.Reason)
		if scrolledAway := strings.Count(e.Stderr, "\n") > 12; e.Verdict == verdict.RE && scrolledAway {
			p.sayField("cause", e.Cause)
		}
	}
	p.sayNotes(e.Notes)
}

// relay passes on a program's text: as it is to stdout, unless that is a terminal, and escaped otherwise.
func (p *Printer) relay(to *stream, said string) {
	if said == "" {
		return
	}
	if to == p.stderr || to.terminal {
		said = strings.TrimSuffix(text.Escape(text.Tidy(said)), "\n") + "\n"
	}
	p.write(to, said)
}
