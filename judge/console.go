package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"regexp"
	"runtime"
	"strings"

	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

// A console escapes all that it prints, so no program's text can steer the terminal.
type console struct {
	stdout, stderr io.Writer
	quiet          bool // stdout is for JSON alone
	colour, live   bool
	progressWidth  int
}

func newConsole(stdout, stderr io.Writer) *console {
	knowsColour := runtime.GOOS != "windows" || os.Getenv("WT_SESSION") != ""
	return &console{stdout: stdout, stderr: stderr, live: isTerminal(stdout) && isTerminal(stderr),
		colour: isTerminal(stdout) && knowsColour && os.Getenv("NO_COLOR") == ""}
}

func isTerminal(w io.Writer) bool {
	file, _ := w.(*os.File)
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0 && os.Getenv("TERM") != "dumb"
}

// progress replaces the progress line. Anything else that is printed erases it.
func (c *console) progress(line string) {
	if !c.live || line == "" && c.progressWidth == 0 {
		return
	}
	line = fmt.Sprintf("%.72s", strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' { // the width of other characters is unknown
			return '?'
		}
		return r
	}, line))
	fmt.Fprintf(c.stderr, "\r%*s\r%s", c.progressWidth, "", line)
	c.progressWidth = len(line)
}

func (c *console) write(escaped string) {
	c.progress("")
	if !c.quiet {
		fmt.Fprintln(c.stdout, escaped)
	}
}

func (c *console) say(line string) { c.write(text.Escape(line)) }

func (c *console) sayVerdict(v verdict.Verdict, line string) {
	label, colour := fmt.Sprintf("%-3s", v), "\x1b[1;31m"
	if v == verdict.AC {
		colour = "\x1b[1;32m"
	}
	if c.colour {
		label = colour + label + "\x1b[0m"
	}
	c.write("  " + label + " " + text.Escape(line))
}

// sayField prints a labelled block under a verdict, unless it is empty.
func (c *console) sayField(label, block string) {
	if block != "" {
		c.say(fmt.Sprintf("      %-8s %s", label, strings.ReplaceAll(block, "\n", "\n               ")))
	}
}

func (c *console) warn(message string) {
	c.progress("")
	fmt.Fprintln(c.stderr, "judge:", text.Escape(strings.TrimSpace(message)))
}

var controlsLeftByJSON = regexp.MustCompile(`[\x{7f}-\x{9f}]`)

// emit prints a record as a line of JSON, if JSON was asked for.
func emit[Record caseRecord | stressRecord | benchRecord | ruling](c *console, record Record) {
	c.progress("")
	if c.quiet {
		line, _ := json.Marshal(record) // records hold only text and finite numbers
		fmt.Fprintln(c.stdout, controlsLeftByJSON.ReplaceAllStringFunc(string(line), func(control string) string {
			return fmt.Sprintf(`\u%04x`, []rune(control)[0])
		}))
	}
}
