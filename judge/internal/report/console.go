// Package report shows results as text or as JSON. It decides nothing.
package report

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/solution/result"
)

// A Printer escapes all that it prints, so no program's text can steer the terminal.
type Printer struct {
	JSON    bool                      // stdout gets JSON and no text
	Verbose bool                      // every case is listed
	Quiet   bool                      // stdout gets only the closing table
	Korean  bool                      // the site's name for a verdict stands beside ours
	Locate  func(text.Content) string // says where an input can be opened

	stdout, stderr *stream
	textTo         *stream
	colour, live   bool
	mutex          sync.Mutex
	progressWidth  int
	headed         *result.Submission // the solution whose heading was printed last
	emitted        note.List          // the suite's notes that the latest record held
}

// A stream remembers the first write that failed.
type stream struct {
	io.Writer
	terminal bool
	err      error
}

func newStream(w io.Writer) *stream {
	file, _ := w.(*os.File)
	return &stream{Writer: w, terminal: IsTerminal(file)}
}

// NewPrinter returns a Printer of text.
func NewPrinter(stdout, stderr io.Writer) *Printer {
	p := &Printer{stdout: newStream(stdout), stderr: newStream(stderr)}
	capable := p.stdout.terminal && os.Getenv("TERM") != "dumb"
	knowsColour := runtime.GOOS != "windows" || os.Getenv("WT_SESSION") != ""
	p.textTo = p.stdout
	p.live = capable && p.stderr.terminal
	p.colour = capable && knowsColour && os.Getenv("NO_COLOR") == ""
	return p
}

// TextToStderr leaves stdout to a program's own output, or to JSON.
func (p *Printer) TextToStderr() {
	p.textTo = p.stderr
	p.colour = p.colour && p.stderr.terminal
}

// Err returns an error if a write to stdout has failed.
func (p *Printer) Err() error {
	if p.stdout.err != nil {
		return fmt.Errorf("the report was lost: %v; send it somewhere that can take it", p.stdout.err)
	}
	return nil
}

// Prompt asks for typing. No progress is shown from now on, since it would erase what is typed.
func (p *Printer) Prompt(message string) {
	p.Warn(message)
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.live = false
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

// Write sends text to stdout without escaping it, so the text must be safe already. A failure shows in Err.
func (p *Printer) Write(safe []byte) (int, error) {
	p.write(p.stdout, string(safe))
	return len(safe), nil
}

func (p *Printer) write(to *stream, safe string) {
	p.Progress("")
	if _, err := io.WriteString(to, safe); to.err == nil {
		to.err = err
	}
}

// Say prints text, unless JSON or only the table is wanted.
func (p *Printer) Say(lines string) { p.sayEscaped(fitted("", lines)) }

func (p *Printer) sayEscaped(lines string) {
	if !p.JSON && !p.Quiet {
		p.write(p.textTo, lines+"\n")
	}
}

// columns is the width of the narrowest usual terminal.
const columns = 80

// fitted returns a label and a block of text, escaped and wrapped. The block's further lines are indented past
// the label.
func fitted(label, block string) string {
	margin := strings.Repeat(" ", text.Width(label))
	lines := strings.Split(text.Escape(block), "\n")
	for i, line := range lines {
		ownIndent := line[:len(line)-len(strings.TrimLeft(line, " "))]
		if i > 0 {
			label = margin
		}
		lines[i] = text.Wrap(label+line, columns, margin+ownIndent)
	}
	return strings.Join(lines, "\n")
}

// Warn prints a message on stderr.
func (p *Printer) Warn(message string) {
	p.write(p.stderr, fitted("judge: ", strings.TrimSpace(message))+"\n")
}

// sayField prints a labelled block under a verdict, unless it is empty.
func (p *Printer) sayField(label, block string) {
	if block != "" {
		p.sayEscaped(fitted(fmt.Sprintf("      %-8s ", label), block))
	}
}

// sayNotes prints the first few notes that are not routine, or with -v all.
func (p *Printer) sayNotes(notes note.List) {
	const few = 8
	isRoutine := func(n note.Note) bool { return n.Kind == note.Basis || n.Kind == note.NotTested }
	if !p.Verbose {
		notes = slices.DeleteFunc(slices.Clone(notes), isRoutine)
	}
	for i, n := range notes {
		if i == few && !p.Verbose {
			p.Say(fmt.Sprintf("  note: there are %d more; -v shows them", len(notes)-few))
			break
		}
		p.sayEscaped(fitted("  note: ", n.Text))
	}
}
