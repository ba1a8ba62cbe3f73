package report

import (
	"fmt"
	"strings"

	"bojlocal/judge/internal/ruling"
)

// A label is what a report calls a ruling: one of the site's verdicts, or unsure.
type label string

const unsure label = "UNSURE"

// labelOf returns "" for a ruling that is neither accepted, failed nor unsure.
func labelOf(r ruling.Ruling) label {
	switch r.Result {
	case ruling.Accepted, ruling.Failed:
		return label(r.Verdict)
	case ruling.Unsure:
		return unsure
	}
	return ""
}

// inKorean has the site's own words, and ours for the one result that it lacks.
var inKorean = map[label]string{
	"AC":   "맞았습니다!!",
	"WA":   "틀렸습니다",
	"PE":   "출력 형식이 잘못되었습니다",
	"RE":   "런타임 에러",
	"TLE":  "시간 초과",
	"MLE":  "메모리 초과",
	"OLE":  "출력 초과",
	"CE":   "컴파일 에러",
	unsure: "판정 보류",
}

var colours = map[ruling.Result]string{
	ruling.Accepted: "\x1b[1;32m", // green
	ruling.Unsure:   "\x1b[1;33m", // yellow
	ruling.Failed:   "\x1b[1;31m", // red
}

func (p *Printer) sayVerdict(r ruling.Ruling, line string) {
	const plain = "\x1b[0m"
	shown := fmt.Sprintf("%-3s", labelOf(r))
	if r.Result == ruling.Unsure && !p.Korean {
		shown += " "
	}
	if p.Korean {
		shown += " " + inKorean[labelOf(r)] + " "
	}
	line = fitted("  "+shown+" ", line)
	if p.colour {
		line = strings.Replace(line, shown, colours[r.Result]+shown+plain, 1)
	}
	p.sayEscaped(line)
}
