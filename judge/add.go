package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"

	"bojlocal/judge/internal/problem/layout"
	"bojlocal/judge/internal/problem/page"
	"bojlocal/judge/internal/report"
	"bojlocal/judge/internal/system"
)

const mostPageMB = 8

var webAddress = regexp.MustCompile(`(?i)^(https?://|(www\.)?(acmicpc\.net|boj\.kr)/)`)

type addCommand struct{}

func (*addCommand) define(*flag.FlagSet, *report.Printer) {}

func (*addCommand) run(args []string, stdin io.Reader, out *report.Printer) (exitCode, error) {
	var name, file string
	for _, arg := range args {
		switch number := layout.ProblemName(arg); {
		case webAddress.MatchString(arg):
			return judgeFailed, errors.New("the judge uses no network, so it cannot open an address; " +
				"open the page in your browser, select all, copy, and run: judge add")
		case number != "" && name == "":
			name = number
		case number == "" && file == "":
			file = arg
		default:
			return judgeFailed, errors.New("add takes a number, a saved page, both or neither, " +
				"as in: judge add 10845 page.html")
		}
	}
	content, from, err := readPage(file, stdin, out)
	if err != nil {
		return judgeFailed, err
	}
	p, err := page.Read(content)
	if err != nil {
		return judgeFailed, fmt.Errorf("%s: %w", from, err)
	}
	switch onPage := layout.ProblemName(p.Number); {
	case onPage == "" && name == "":
		return judgeFailed, errors.New("the page does not show the problem's number; " +
			"give it, as in: judge add 10845")
	case onPage != "" && name != "" && onPage != name:
		return judgeFailed, fmt.Errorf("the page is for problem %s, not %s; "+
			"copy the right page, or leave the number out", p.Number, name[1:])
	default:
		name = cmp.Or(onPage, name)
	}
	dir := filepath.Join(name, "testdata")
	written, err := layout.Add(filesOf(p, dir))
	if err != nil {
		return judgeFailed, err
	}
	out.Page(name, p, dir, written)
	return allAccepted, nil
}

// readPage returns a page's clean text, and a name for its source to use in messages.
func readPage(file string, stdin io.Reader, out *report.Printer) (content, from string, err error) {
	ctx, stop := interruptible()
	defer stop()
	from = cmp.Or(file, "standard input")
	if terminal, _ := stdin.(*os.File); file != "" {
		saved, err := os.Open(file)
		if err != nil {
			return "", from, fmt.Errorf("%w; name a saved page, or none to read the clipboard", err)
		}
		defer saved.Close()
		stdin = saved
	} else if report.IsTerminal(terminal) { // a terminal would cut the long lines of a paste
		from = "the clipboard"
		if stdin, err = system.Here().Clipboard(ctx, mostPageMB<<20+1); err != nil {
			return "", from, err
		}
	}
	all, err := readInput(ctx, stdin, expectedInput{name: "a problem's page", maxMB: mostPageMB}, out, io.ReadAll)
	return string(all), from, err
}

func filesOf(p page.Page, dir string) (files []layout.File) {
	for _, s := range p.Samples {
		stem := filepath.Join(dir, fmt.Sprint("sample-", s.Number))
		files = append(files,
			layout.File{Path: stem + ".in", Text: s.Input},
			layout.File{Path: stem + ".out", Text: s.Output})
	}
	return append(files, layout.File{Path: filepath.Join(dir, "limits.json"), Text: p.Requirements.JSON(p.Tolerance)})
}
