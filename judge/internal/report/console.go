// Package report shows results as text or as JSON. It decides nothing.
package report

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"sync"

	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

// A Printer escapes all that it prints, so no program's text can steer the terminal.
type Printer struct {
	JSON    bool                         // stdout gets JSON and no text
	Verbose bool                         // every case is listed
	Locate  func(problem.Content) string // says where an input can be opened

	stdout, stderr io.Writer
	colour, live   bool
	mutex          sync.Mutex
	progressWidth  int
}

// NewPrinter returns a Printer of text.
func NewPrinter(stdout, stderr io.Writer) *Printer {
	knowsColour := runtime.GOOS != "windows" || os.Getenv("WT_SESSION") != ""
	out, _ := stdout.(*os.File)
	errOut, _ := stderr.(*os.File)
	capable := IsTerminal(out) && os.Getenv("TERM") != "dumb"
	return &Printer{
		stdout: stdout,
		stderr: stderr,
		live:   capable && IsTerminal(errOut),
		colour: capable && knowsColour && os.Getenv("NO_COLOR") == "",
	}
}

// IsTerminal reports whether a person is at the other end of file, which may be nil.
func IsTerminal(file *os.File) bool {
	info, err := file.Stat()
	if err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return false
	}
	null, _ := os.Stat(os.DevNull)
	return runtime.GOOS == "windows" || !os.SameFile(info, null) // there, all devices look the same
}

// Progress replaces the progress line. Anything else that is printed erases it.
func (p *Printer) Progress(line string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !p.live || line == "" && p.progressWidth == 0 {
		return
	}
	line = fmt.Sprintf("%.72s", strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' { // the width of other characters is unknown
			return '?'
		}
		return r
	}, line))
	fmt.Fprintf(p.stderr, "\r%*s\r%s", p.progressWidth, "", line)
	p.progressWidth = len(line)
}

// Write sends text that is safe already to stdout.
func (p *Printer) Write(safe []byte) (int, error) {
	p.Progress("")
	return p.stdout.Write(safe)
}

// Say prints a line of text, unless stdout is for JSON.
func (p *Printer) Say(line string) { p.sayEscaped(text.Escape(line)) }

func (p *Printer) sayEscaped(line string) {
	if !p.JSON {
		fmt.Fprintln(p, line)
	}
}

// Warn prints a message on stderr.
func (p *Printer) Warn(message string) {
	p.Progress("")
	fmt.Fprintln(p.stderr, "judge:", text.Escape(strings.TrimSpace(message)))
}

func (p *Printer) label(v verdict.Verdict) string {
	const red, green, plain = "\x1b[1;31m", "\x1b[1;32m", "\x1b[0m"
	label := fmt.Sprintf("%-3s", v)
	switch {
	case !p.colour:
		return label
	case v == verdict.AC:
		return green + label + plain
	}
	return red + label + plain
}

func (p *Printer) sayVerdict(v verdict.Verdict, line string) {
	p.sayEscaped("  " + p.label(v) + " " + text.Escape(line))
}

// sayField prints a labelled block under a verdict, unless it is empty.
func (p *Printer) sayField(label, block string) {
	if block != "" {
		p.Say(fmt.Sprintf("      %-8s %s", label, strings.ReplaceAll(block, "\n", "\n               ")))
	}
}
