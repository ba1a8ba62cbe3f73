package main

import (
	"context"
	_ "embed"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"bojlocal/judge/internal/bench"
	"bojlocal/judge/internal/catalog"
	"bojlocal/judge/internal/grade"
	"bojlocal/judge/internal/hint"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/report"
)

//go:embed internal/textbook/main.go
var textbookSource string

type benchCommand struct {
	setup
	n, runs int
}

func (c *benchCommand) define(flags *flag.FlagSet, out *report.Printer) {
	c.defineRules(flags, out)
	c.n = 15
	c.rules = grade.Rules{Limits: problem.Limits{Time: 5 * time.Second}, Signs: hint.InBench}
	define(flags, nil, "n", &c.n, upTo(math.MaxInt32))
	define(flags, nil, "runs", &c.runs, upTo(10000))
}

func (c *benchCommand) run(files []string, _ io.Reader, out *report.Printer) (exitCode, error) {
	board, err := catalog.NQueen.Parse(fmt.Sprint(c.n))
	if err != nil {
		return judgeFailed, fmt.Errorf("-n: %w", err)
	}
	submission := filepath.Join(catalog.NQueen.Name, "main.go")
	if _, err := os.Stat(submission); err == nil && !slices.Contains(files, submission) {
		files = append([]string{submission}, files...)
	}
	if len(files) == 0 {
		return judgeFailed, fmt.Errorf("there is no %s here; name the files to time", submission)
	}
	return inWorkspace(out, func(ctx context.Context, w *grade.Workspace) (exit exitCode, _ error) {
		field, err := c.entrants(w, files)
		if err != nil {
			return judgeFailed, err
		}
		if err := bench.Race(ctx, field, catalog.CaseOf(board), c.runs, out.Progress); err != nil {
			return judgeFailed, err
		}
		out.Race(c.n, field)
		for _, e := range field {
			exit = max(exit, exitFor(e.Verdict()))
		}
		return exit, nil
	})
}

// entrants builds the textbook method, and then the files.
func (c *benchCommand) entrants(w *grade.Workspace, files []string) ([]*bench.Entrant, error) {
	jury := w.Jury(catalog.NQueen.Problem(), nil)
	patient := grade.Rules{Limits: problem.Limits{Time: 10 * time.Minute}}
	textbook, err := jury.Build(lang.Source{Name: "textbook", Language: lang.Of(".go", nil), Text: textbookSource}, patient)
	if err != nil {
		return nil, err
	}
	field := []*bench.Entrant{{Solution: textbook}}
	for _, file := range files {
		source, err := lang.Open(file, c.rules.Language)
		if err != nil {
			return nil, err
		}
		solution, err := jury.Build(source, c.rules)
		if err != nil {
			return nil, err
		}
		field = append(field, &bench.Entrant{Solution: solution})
	}
	return field, nil
}
