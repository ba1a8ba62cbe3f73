package main

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"bojlocal/judge/internal/catalog"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

// A ruling is the part that all JSON records share.
type ruling struct {
	Problem  string          `json:"problem"`
	Solution string          `json:"solution"`
	Verdict  verdict.Verdict `json:"verdict"`
	Detail   string          `json:"detail,omitempty"`
}

type caseRecord struct {
	ruling
	Case          string  `json:"case"`
	CPUMs         float64 `json:"cpu_ms"`
	WallMs        float64 `json:"wall_ms"`
	MemoryKB      int64   `json:"memory_kb,omitempty"`
	TimeLimitMs   float64 `json:"time_limit_ms"`
	MemoryLimitKB int64   `json:"memory_limit_kb"`
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
func megabytes(bytes int64) float64        { return float64(bytes) / (1 << 20) }

func (o outcome) detail() string {
	return strings.TrimSpace(o.Reason + "\n" + text.Tail(o.run.Stderr))
}

// announce heads a solution's report, given the error from building it.
func (s *session) announce(t target, g grader, err error) (built bool, _ error) {
	if err != nil && !errors.As(err, new(*lang.CompileError)) {
		return false, err
	}
	s.say(fmt.Sprintf("%s  %s  %s, %v", t.problem, g.name, lang.Of(g.name, s.language).Name, g.limits))
	for _, note := range g.program.Notes {
		s.say("  note: " + note)
	}
	if err != nil {
		s.exit = max(s.exit, solutionFailed)
		s.sayVerdict(verdict.CE, "it does not compile\n      "+strings.ReplaceAll(err.Error(), "\n", "\n      "))
		if ce := (ruling{t.problem, g.name, verdict.CE, err.Error()}); s.command == "stress" {
			emit(s.console, stressRecord{ruling: ce, Seed: *s.seed})
		} else {
			emit(s.console, ce)
		}
	}
	return err == nil, nil
}

// A report gathers the outcomes of one solution.
type report struct {
	*session
	target               target
	grader               grader
	total, ran, accepted int
	slowest              time.Duration
	peakBytes            int64
	smallest             []outcome // the failure with the shortest input, for each verdict
	failed               []string  // the names of the first few
}

func (r *report) add(o outcome) {
	r.ran, r.slowest, r.peakBytes = r.ran+1, max(r.slowest, o.run.CPU), max(r.peakBytes, o.run.MemoryBytes)
	record := caseRecord{ruling{r.target.problem, r.grader.name, o.Verdict, ""}, o.Name,
		milliseconds(o.run.CPU), milliseconds(o.run.Wall), o.run.MemoryBytes >> 10,
		milliseconds(r.grader.limits.Time), int64(r.grader.limits.MemoryMB * 1024)}
	if r.verbose {
		r.sayVerdict(o.Verdict, fmt.Sprintf("%8.1f ms %6.1f MB  %s", record.CPUMs, megabytes(o.run.MemoryBytes), o.title()))
	}
	if o.Verdict == verdict.AC {
		r.accepted++
	} else {
		record.Detail = o.detail()
		r.addFailure(o)
	}
	emit(r.console, record)
}

func (r *report) addFailure(o outcome) {
	r.exit = max(r.exit, solutionFailed)
	if r.verbose {
		r.sayFailure(o)
	}
	if len(r.failed) < 8 {
		r.failed = append(r.failed, o.Name)
	}
	if i := slices.IndexFunc(r.smallest, func(other outcome) bool { return other.Verdict == o.Verdict }); i < 0 {
		r.smallest = append(r.smallest, o)
	} else if o.Input.SizeBytes < r.smallest[i].Input.SizeBytes {
		r.smallest[i] = o
	}
}

func (r *report) finish() {
	tally := fmt.Sprintf("%d of %d accepted", r.accepted, r.total)
	if r.ran < r.total {
		tally += fmt.Sprintf(", %d not run", r.total-r.ran)
	}
	tally += fmt.Sprintf("; slowest %.1f ms of %g s, peak %.1f MB of %g MB",
		milliseconds(r.slowest), r.grader.limits.Time.Seconds(), megabytes(r.peakBytes), r.grader.limits.MemoryMB)
	if r.accepted == r.total {
		r.sayVerdict(verdict.AC, tally)
		return
	}
	for _, o := range r.smallest {
		if !r.verbose {
			r.sayVerdict(o.Verdict, o.title())
			r.sayFailure(o)
		}
	}
	r.say("  " + tally)
	if len(r.failed) == 0 {
		return
	} else if failures := r.ran - r.accepted; failures > len(r.failed) {
		r.say(fmt.Sprintf("  Failed: %s and %d more", strings.Join(r.failed, ", "), failures-len(r.failed)))
	} else if failures > 1 {
		r.say("  Failed: " + strings.Join(r.failed, ", "))
	}
	const rules = "time mem lang tol checker"
	r.say("  Run it again: " + r.commandLine(rules+" cases", append(r.target.args, "-case", r.smallest[0].Name)...))
	if catalog.Named(r.target.problem) != nil {
		r.say("  Shrink it:    " + r.commandLine(rules, append([]string{"stress"}, r.target.args...)...))
	}
}

func (o outcome) title() string { return strings.TrimSuffix(o.Name+": "+o.Purpose, ": ") }

func (s *session) sayFailure(o outcome) {
	if s.json {
		return
	}
	input, whole := excerpt(o.Input, 0)
	s.sayField("input", cmp.Or(input, "(nothing)"))
	if !whole {
		s.sayField("whole in", s.pathOf(o.Input))
	}
	s.sayField("want", cmp.Or(o.want, "(nothing)"))
	s.sayField("got", cmp.Or(o.got, "(nothing)"))
	s.sayField("why", o.Reason)
	s.sayField("stderr", text.Tail(o.run.Stderr))
}

// pathOf says where the user can open an input, and saves it there if need be.
func (s *session) pathOf(input problem.Content) string {
	if input.Path != "" {
		return input.Path
	}
	name := fmt.Sprintf("input-%.6x.txt", sha256.Sum256([]byte(input.Text)))
	write := func(w io.Writer) error {
		_, err := io.WriteString(w, input.Text)
		return err
	}
	if path, err := s.cache.Put(name, write); err == nil {
		return path
	}
	file, err := os.CreateTemp("", "judge-*-"+name)
	if err == nil {
		err = errors.Join(write(file), file.Close())
	}
	if err != nil {
		return "no file: " + err.Error()
	}
	return file.Name()
}
