package lang

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bojlocal/judge/internal/harness/text"
)

// This file makes what compilers and crashes say fit for a report.

// Warnings returns what the compiler printed while it built the program.
func (p Built) Warnings() string {
	said, _ := os.ReadFile(filepath.Join(p.dir, warningsName)) // there is none if it said nothing
	return p.Rename(string(said))
}

// Rename replaces the name of our copy of the source, in a message, by the user's name for the file.
func (p Built) Rename(message string) string {
	if message == "" {
		return ""
	}
	// A cached program still knows the folder that it was built in.
	folder := `(?:(?:` + regexp.QuoteMeta(p.dir) + `|[^\s"'(]*build\d+|\.)[/\\]|\b)`
	pattern := strings.ToValidUTF8(folder+regexp.QuoteMeta(p.file), ".")
	return regexp.MustCompile(pattern).ReplaceAllLiteralString(message, p.source.Name)
}

// Cause cuts a run's stderr down to what a report should show. After a crash, that is the crash's message and
// the line of the user's source. Otherwise it is the last few lines.
func (p Built) Cause(stderr string, failed bool) string {
	if stderr == "" || !failed {
		return text.Tail(stderr, 8)
	}
	stderr = strings.ReplaceAll(stderr, "\r\n", "\n")
	crash, ok := findCrash(p.source.Language.crash, stderr)
	if !ok {
		return text.Tail(stderr, 8)
	}
	return strings.TrimSpace(text.Tail(p.Rename(crash.before[max(0, len(crash.before)-4096):]), 3) + "\n" + p.describe(crash))
}

// WithShortCrash returns all that a program wrote to stderr, but only the gist of a crash's report.
func (p Built) WithShortCrash(stderr string) string {
	stderr = strings.ReplaceAll(stderr, "\r\n", "\n")
	crash, ok := findCrash(p.source.Language.crash, stderr)
	if !ok {
		return p.Rename(stderr)
	}
	return p.Rename(crash.before) + p.describe(crash) + "\n"
}

// describe returns a crash's message, and the line of the user's source that it came from.
func (p Built) describe(crash crashReport) string {
	message, _ := text.Head(text.Tidy(p.Rename(crash.message)), 4, 240)
	parts := []string{message}
	if frame, line := p.ownFrame(crash); line != "" {
		if !strings.Contains(crash.message, frame) {
			parts = append(parts, text.Tail(p.Rename(frame), 1))
		}
		parts = append(parts, "    "+text.Tail(line, 1))
	}
	return strings.Join(parts, "\n")
}

type crashReport struct {
	before, whole, message string
	innermostLast          bool // the frames lead up to the message, as in Python
}

// findCrash finds the last match of a language's crash pattern. The group that matches is the message.
func findCrash(pattern *regexp.Regexp, stderr string) (crashReport, bool) {
	const usuallyEnough = 128 << 10 // regexp is slow on megabytes of debugging output
	part := stderr[max(0, len(stderr)-usuallyEnough):]
	matches := pattern.FindAllStringSubmatchIndex(part, -1)
	if matches == nil && len(part) < len(stderr) {
		part = stderr
		matches = pattern.FindAllStringSubmatchIndex(part, -1)
	}
	if matches == nil {
		return crashReport{}, false
	}
	match := slices.DeleteFunc(matches[len(matches)-1], func(index int) bool { return index < 0 })
	lineStart := len(stderr) - len(part) + strings.LastIndexByte(part[:match[0]], '\n') + 1
	return crashReport{
		before:        stderr[:lineStart],
		whole:         part[match[0]:match[1]],
		message:       part[match[2]:match[3]],
		innermostLast: match[3] == match[1],
	}, true
}

// ownFrame finds the innermost frame that is in the user's file, and that line of the source.
func (p Built) ownFrame(crash crashReport) (frame, line string) {
	pattern := `.*\b` + regexp.QuoteMeta(p.file) + `(?::|"?, line )(\d+).*`
	frames := regexp.MustCompile(pattern).FindAllStringSubmatch(crash.whole, -1)
	if crash.innermostLast {
		slices.Reverse(frames)
	}
	lines := strings.Split(p.source.Text, "\n")
	for _, match := range frames {
		if n, _ := strconv.Atoi(match[1]); 1 <= n && n <= len(lines) {
			return match[0], lines[n-1]
		}
	}
	return "", ""
}

var errorLine = regexp.MustCompile(`(?i)\berror\b|undefined reference`)

// compileError shortens a compiler's output, so that its first error is near the top.
func (p Built) compileError(output string) *CompileError {
	const context = 6
	output = strings.Replace(output, "-buildmode=exe requires exactly one main package", "the package must be main", 1)
	lines := strings.Split(text.Tidy(p.Rename(output)), "\n")
	if first := slices.IndexFunc(lines, errorLine.MatchString); first > context {
		own := slices.DeleteFunc(slices.Clone(lines[:first]),
			func(line string) bool { return !strings.HasPrefix(line, p.source.Name) })
		lines = append(own[max(0, len(own)-2):], lines[first:]...)
	}
	shown, _ := text.Head(strings.Join(lines, "\n"), 24, 200)
	return &CompileError{shown}
}
