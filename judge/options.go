package main

import (
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
)

//go:embed usage.txt
var usage string

// options is the command line. A zero value means that a flag was not given.
type options struct {
	command string
	args    []string
	given   [][2]string // each flag's name and text

	fixed              problem.Limits
	language           *lang.Language
	json, all, verbose bool
	tolerance          float64
	checker, casesDir  string
	caseName, saveDir  string
	generator, ref     string
	jobs, n, runs      int
	seed               *int64
	searchTime         time.Duration
}

func (o *options) flags() *flag.FlagSet {
	flags := flag.NewFlagSet("judge", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&o.json, "json", false, "")
	flags.BoolVar(&o.all, "all", false, "")
	flags.BoolVar(&o.verbose, "v", false, "")
	for name, set := range map[string]func(string) error{
		"time": into(&o.fixed.Time, problem.ParseTime), "mem": into(&o.fixed.MemoryMB, problem.ParseMemory),
		"lang": into(&o.language, lang.Named), "tol": into(&o.tolerance, parseTolerance),
		"checker": into(&o.checker, parseName), "cases": into(&o.casesDir, parseName),
		"case": into(&o.caseName, parseName), "save": into(&o.saveDir, parseName),
		"gen": into(&o.generator, parseName), "ref": into(&o.ref, parseName),
		"j": into(&o.jobs, upTo(64)), "n": into(&o.n, upTo(math.MaxInt32)), "runs": into(&o.runs, upTo(10000)),
		"seed": into(&o.seed, parseSeed), "for": into(&o.searchTime, problem.ParseTime),
	} {
		flags.Func(name, "", func(value string) error {
			o.given = append(o.given, [2]string{name, value})
			return set(value)
		})
	}
	return flags
}

func (o *options) parse(args []string) (err error) {
	flags := o.flags()
	for len(args) > 0 && err == nil {
		err = flags.Parse(args)
		take := min(1, flags.NArg())
		if parsed := len(args) - flags.NArg(); parsed > 0 && args[parsed-1] == "--" {
			take = flags.NArg()
		}
		o.args, args = append(o.args, flags.Args()[:take]...), flags.Args()[take:]
	}
	if len(o.args) > 0 && o.args[0] == "help" {
		return flag.ErrHelp
	} else if len(o.args) > 0 && commands[o.args[0]].run != nil {
		o.command, o.args = o.args[0], o.args[1:]
	}
	allowed := strings.Fields(commands[o.command].flags)
	flags.Visit(func(f *flag.Flag) {
		if err == nil && !slices.Contains(allowed, f.Name) {
			err = fmt.Errorf("flag provided but not defined for this command: -%s", f.Name)
		}
	})
	switch {
	case err != nil && strings.Contains(err.Error(), "not defined"):
		return fmt.Errorf("%w; the flags here are -%s", err, strings.Join(append(allowed, "h"), " -"))
	case err == nil && o.checker != "" && o.tolerance > 0:
		return errors.New("-tol and -checker both decide what is right; give only one")
	}
	return err
}

func into[T any](field *T, parse func(string) (T, error)) func(string) error {
	return func(value string) (err error) {
		*field, err = parse(value)
		return err
	}
}

func parseName(value string) (string, error) {
	if value == "" {
		return "", errors.New("give a name")
	}
	return value, nil
}

func parseTolerance(value string) (float64, error) {
	if tolerance, err := strconv.ParseFloat(value, 64); err == nil && 0 <= tolerance && tolerance <= 1 {
		return tolerance, nil
	}
	return 0, errors.New("give an error from 0 to 1, such as 1e-6")
}

func parseSeed(value string) (*int64, error) {
	if seed, err := strconv.ParseInt(value, 10, 64); err == nil {
		return &seed, nil
	}
	return nil, errors.New("give a whole number")
}

func upTo(limit int) func(string) (int, error) {
	return func(value string) (int, error) {
		if n, err := strconv.Atoi(value); err == nil && 1 <= n && n <= limit {
			return n, nil
		}
		return 0, fmt.Errorf("give a whole number from 1 to %d", limit)
	}
}

var shellSafe = regexp.MustCompile(`^[\pL\d_./:=+,-]+$`)

// commandLine returns a command for the user to paste: words, and then those of
// the named flags that were given this time.
func (o *options) commandLine(keepFlags string, words ...string) string {
	for _, f := range o.given {
		if slices.Contains(strings.Fields(keepFlags), f[0]) {
			words = append(words, "-"+f[0], f[1])
		}
	}
	line := "judge"
	if strings.Contains(os.Args[0], "go-build") {
		line = "go run ./judge"
	} else if shellSafe.MatchString(os.Args[0]) {
		line = os.Args[0]
	}
	for _, word := range words {
		if !shellSafe.MatchString(word) {
			word = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
		line += " " + word
	}
	return line
}
