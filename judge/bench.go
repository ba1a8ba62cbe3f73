package main

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"bojlocal/judge/internal/catalog"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/runner"
	"bojlocal/judge/internal/verdict"
)

//go:embed internal/textbook/main.go
var textbookSource string

type benchRecord struct {
	ruling
	N        int     `json:"n"`
	Runs     int     `json:"runs"`
	CPUMs    float64 `json:"cpu_ms,omitempty"`
	CPUMinMs float64 `json:"cpu_min_ms,omitempty"`
	CPUMaxMs float64 `json:"cpu_max_ms,omitempty"`
	WallMs   float64 `json:"wall_ms,omitempty"`
	MemoryKB int64   `json:"memory_kb,omitempty"`
	Ratio    float64 `json:"ratio,omitempty"`
}

// An entrant is one program in the race. It drops out at its first failure.
type entrant struct {
	grader
	benchRecord
	cpuMs, wallMs []float64
}

func (s *session) bench() error {
	s.n = cmp.Or(s.n, 15)
	board, err := catalog.NQueen.Parse(fmt.Sprint(s.n))
	if err != nil {
		return fmt.Errorf("-n: %w", err)
	}
	field, err := s.entrants()
	if err != nil {
		return err
	}
	if err := s.race(field, problem.Case{Input: problem.Text(board.String()), Answer: problem.Text(board.Answer())}); err != nil {
		return err
	}
	s.sayBench(field)
	return nil
}

// entrants builds the textbook method, the submission if it is here, and the files.
func (s *session) entrants() (field []*entrant, err error) {
	s.progress("compiling the textbook method")
	patient := problem.Limits{Time: 10 * time.Minute, MemoryMB: catalog.NQueen.Limits.MemoryMB}
	textbook := grader{name: "textbook", limits: patient}
	if textbook.program, err = s.builder.Build(lang.Of(".go", nil), textbook.name, textbookSource); err != nil {
		return nil, err
	}
	field = []*entrant{{grader: textbook}}
	files, submission := s.args, filepath.Join(catalog.NQueen.Name, "main.go")
	if _, err := os.Stat(submission); err == nil && !slices.Contains(files, submission) {
		files = append([]string{submission}, files...)
	} else if len(files) == 0 {
		return nil, fmt.Errorf("there is no %s here; name the files to time", submission)
	}
	s.fixed.Time = cmp.Or(s.fixed.Time, 5*time.Second)
	for _, file := range files {
		e := new(entrant)
		if e.grader, err = s.newGrader(file, catalog.NQueen.Limits); errors.As(err, new(*lang.CompileError)) {
			e.Verdict, e.Detail = verdict.CE, err.Error()
		} else if err != nil {
			return nil, err
		}
		field = append(field, e)
	}
	return field, nil
}

// race takes turns, so that a noisy spell hits everyone. Round 0 is the warm-up.
func (s *session) race(field []*entrant, c problem.Case) error {
	r, err := runner.Start(s.ctx, s.dir)
	if err != nil {
		return err
	}
	defer r.Close()
	began := time.Now()
	hasSpareTime := func(round int) bool { return s.runs == 0 && round <= 10 && time.Since(began) < 7*time.Second }
	for round := 0; round <= cmp.Or(s.runs, 3) || hasSpareTime(round); round++ {
		for _, e := range field {
			turns := 1
			if s.runs == 0 && round > 1 && e.Verdict == "" && e.wallMs[0] < 100 {
				turns = 5 // short runs are noisier, and cheap to repeat
			}
			for ; turns > 0 && e.Verdict == ""; turns-- {
				s.progress(fmt.Sprintf("round %d: %s", round, e.name))
				o, err := e.grade(r, c)
				if err != nil {
					return err
				} else if o.Verdict != verdict.AC {
					e.Verdict, e.Detail = o.Verdict, o.detail()
				} else if round > 0 {
					e.cpuMs, e.wallMs = append(e.cpuMs, milliseconds(o.run.CPU)), append(e.wallMs, milliseconds(o.run.Wall))
					e.MemoryKB = max(e.MemoryKB, o.run.MemoryBytes>>10)
				}
			}
		}
	}
	return nil
}

func median(values []float64) float64 {
	slices.Sort(values)
	return math.Round((values[(len(values)-1)/2]+values[len(values)/2])*500) / 1000
}

func (s *session) sayBench(field []*entrant) {
	longestMs := 0.001
	for _, e := range field {
		e.Problem, e.Solution, e.N, e.Runs = catalog.NQueen.Name, e.name, s.n, len(e.cpuMs)
		if e.Verdict == "" {
			e.Verdict, e.CPUMs, e.WallMs = verdict.AC, median(e.cpuMs), median(e.wallMs)
			e.CPUMinMs, e.CPUMaxMs = slices.Min(e.cpuMs), slices.Max(e.cpuMs)
			e.Ratio, longestMs = math.Round(field[0].CPUMs/max(e.CPUMs, 0.001)*100)/100, max(longestMs, e.CPUMs)
		}
	}
	s.say(fmt.Sprintf("N-Queen, N = %d: median CPU time (range), median wall time, peak memory", s.n))
	for _, e := range field {
		emit(s.console, e.benchRecord)
		if e.Verdict == verdict.AC {
			s.sayVerdict(e.Verdict, fmt.Sprintf("%s\n      %.1f ms (%.1f to %.1f in %d runs), wall %.1f ms, %.1f MB\n      %-50s %7.2f× as fast",
				e.name, e.CPUMs, e.CPUMinMs, e.CPUMaxMs, e.Runs, e.WallMs, megabytes(e.MemoryKB<<10),
				strings.Repeat("█", int(math.Ceil(50*e.CPUMs/longestMs))), e.Ratio))
			continue
		}
		s.exit = solutionFailed
		s.sayVerdict(e.Verdict, e.name)
		if e.Verdict.OverLimit() {
			e.Detail = "over the limit: " + e.Detail
		}
		s.sayField("why", e.Detail)
	}
}
