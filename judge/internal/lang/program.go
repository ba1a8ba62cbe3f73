package lang

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bojlocal/judge/internal/runner"
	"bojlocal/judge/internal/system"
	"bojlocal/judge/internal/text"
)

// A Program is a built source.
type Program struct {
	Notes         []string // for the user to know
	HasSanitizers bool

	source           Source
	toolchain        toolchain
	system           system.System
	dir, file, class string
}

// Command returns the command that runs p within a memory limit.
func (p Program) Command(memoryMB float64) runner.Command {
	values := p.values(memoryMB)
	l := p.source.Language
	return runner.Command{Argv: expand(strings.Fields(l.run), values), Env: expand(l.env, values)}
}

// values fills in the placeholders that stand for one word.
func (p Program) values(memoryMB float64) *strings.Replacer {
	// The JVM and Node need about 40 MB beside their heaps. A small young
	// generation leaves nearly all of the heap to large arrays.
	heapMB := int(max(memoryMB-40, memoryMB/2, 8))
	youngMB := max(heapMB/10, 2)
	return strings.NewReplacer(
		"{source}", p.file,
		"{binary}", binaryName,
		"{dir}", p.dir,
		"{runtime}", p.toolchain.runtime,
		"{class}", p.class,
		"{heap}", fmt.Sprint(heapMB),
		"{young}", fmt.Sprint(youngMB),
		"{start}", fmt.Sprint(2*youngMB),
		"{semi}", fmt.Sprint(min(youngMB/2, 16)),
		"{nodestack}", fmt.Sprint(p.system.NodeStackKB),
	)
}

func expand(words []string, values *strings.Replacer) (expanded []string) {
	for _, word := range words {
		expanded = append(expanded, values.Replace(word))
	}
	return expanded
}

// RanOutOfHeap reports whether p's runtime ended a run for lack of memory.
func (p Program) RanOutOfHeap(run runner.Result) bool {
	words := p.source.Language.fullHeap
	return words != "" && run.ExitCode != 0 && run.ExitCode != 1 && strings.Contains(run.Stderr, words)
}

// Warnings returns what the compiler said, though it built the program.
func (p Program) Warnings() string {
	said, _ := os.ReadFile(filepath.Join(p.dir, warningsName)) // there is none if it said nothing
	return p.Rename(string(said))
}

// Rename puts the user's name for the source where a message has our copy's.
func (p Program) Rename(message string) string {
	// A cached program still knows the folder that it was built in.
	folder := `(?:(?:` + regexp.QuoteMeta(p.dir) + `|[^\s"'(]*build\d+|\.)[/\\]|\b)`
	pattern := strings.ToValidUTF8(folder+regexp.QuoteMeta(p.file), ".")
	return regexp.MustCompile(pattern).ReplaceAllLiteralString(message, p.source.Name)
}

// Cause cuts a run's stderr down to what a report should show: if the run failed and
// that tells of a crash, the message and the user's own line; or else its last lines.
func (p Program) Cause(stderr string, failed bool) string {
	if stderr == "" || !failed {
		return text.Tail(stderr, 8)
	}
	stderr = strings.ReplaceAll(stderr, "\r\n", "\n")
	crash, ok := findCrash(p.source.Language.crash, stderr)
	if !ok {
		return text.Tail(stderr, 8)
	}
	message, _ := text.Head(text.Tidy(p.Rename(crash.message)), 4, 240)
	parts := []string{text.Tail(p.Rename(crash.before), 3), message}
	if frame, line := p.ownFrame(crash); line != "" {
		if !strings.Contains(crash.message, frame) {
			parts = append(parts, text.Tail(p.Rename(frame), 1))
		}
		parts = append(parts, "    "+text.Tail(line, 1))
	}
	return strings.TrimSpace(strings.Join(parts, "\n"))
}

type crashReport struct {
	before, whole, message string
	innermostLast          bool // the frames lead up to the message, as in Python
}

// findCrash takes the last match of pattern, whose one matching group is the message.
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
	lineStart := strings.LastIndexByte(part[:match[0]], '\n') + 1
	return crashReport{
		before:        part[:lineStart],
		whole:         part[match[0]:match[1]],
		message:       part[match[2]:match[3]],
		innermostLast: match[3] == match[1],
	}, true
}

// ownFrame finds the innermost frame that is in the user's file, and that line of the source.
func (p Program) ownFrame(crash crashReport) (frame, line string) {
	pattern := `.*\b` + regexp.QuoteMeta(p.file) + `(?::|", line )(\d+).*`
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
func (p Program) compileError(output string) *CompileError {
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
