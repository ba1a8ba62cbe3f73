package report

import (
	"fmt"
	"os"
	"strings"

	"bojlocal/judge/internal/result"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

type runRecord struct {
	caseRecord
	Got    string `json:"got"`
	Stderr string `json:"stderr"`
}

// Execution shows one run: the program's output on stdout, and all else on stderr.
func (p *Printer) Execution(s *result.Solution, e result.Execution) error {
	output, err := os.ReadFile(e.Case.OutputFile)
	if err != nil {
		return err
	}
	r := runRecord{caseRecordOf(s, e.Outcome, nil), string(output), s.Warnings + e.Stderr}
	if e.Invalid {
		r.Verdict = ""
	}
	if p.JSON {
		p.emit(r)
		return nil
	}
	p.relay(p.stderr, s.Warnings)
	p.relay(p.stdout, r.Got)
	p.relay(p.stderr, e.Stderr)
	p.heading(s)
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
	return nil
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
