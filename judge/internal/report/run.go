package report

import (
	"fmt"
	"io"
	"os"
	"strings"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/solution/result"
)

type runRecord struct {
	caseRecord
	Got    string `json:"got"`
	Stderr string `json:"stderr"`
}

// Execution shows one run: the program's output on stdout, and all else on stderr.
func (p *Printer) Execution(s *result.Submission, e result.Execution) error {
	output, err := os.Open(e.Case.OutputFile)
	if err != nil {
		return err
	}
	defer output.Close()
	r := runRecord{caseRecord: caseRecordOf(s, e.Outcome, nil), Stderr: s.Warnings + e.Stderr}
	if p.JSON || p.stdout.terminal {
		whole, err := io.ReadAll(output)
		if r.Got = string(whole); err != nil {
			return err
		}
	}
	r.Verdict = onlyTheSites(e.Ruling)
	if p.JSON {
		p.emit(r)
		return nil
	}
	p.relay(p.stderr, s.Warnings)
	p.relay(p.stdout, r.Got)
	if _, err := io.Copy(p, output); err != nil { // to a file or a pipe it goes as it is
		return err
	}
	p.relay(p.stderr, e.Stderr)
	p.heading(s)
	usage := strings.TrimSuffix(fmt.Sprintf("%.1f ms, %s", r.CPUMs, megabytes(e.MemoryBytes)), ", ")
	if r.Verdict == "" {
		p.Say("  " + usage + "; the output was not checked")
	} else {
		p.sayVerdict(e.Verdict, e.Doubt, usage)
	}
	if e.Failed() {
		p.sayField("want", e.Want)
		p.sayField("why", e.Reason)
		p.sayField("doubt", e.Doubt)
		if scrolledAway := strings.Count(e.Stderr, "\n") > 12; e.Verdict == verdict.RE && scrolledAway {
			p.sayField("cause", e.Cause)
		}
	}
	p.sayReference(e.Case.From.AnsweredBy)
	p.sayNotes(e.Notes)
	return nil
}

// relay passes on a program's text, escaped.
func (p *Printer) relay(to *stream, said string) {
	if said != "" {
		p.write(to, strings.TrimSuffix(text.Escape(text.Tidy(said)), "\n")+"\n")
	}
}
