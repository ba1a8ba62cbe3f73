package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"

	"bojlocal/judge/internal/report"
)

// parse picks the command, sets its flags, and returns its arguments.
// Flags may stand anywhere before "--".
func parse(words []string, out *report.Printer) (command, []string, error) {
	given, args := separate(words)
	wantsHelp := len(args) > 0 && args[0] == "help"
	if wantsHelp {
		args = args[1:]
	}
	all := commands()
	name := ""
	if len(args) > 0 && args[0] != "" && all[args[0]] != nil {
		name, args = args[0], args[1:]
	}
	if wantsHelp {
		return printCommand(helpFor(name)), nil, nil
	}
	flags := flagsOf(all[name], out)
	for _, f := range given {
		switch f.name() {
		case "h", "help":
			return printCommand(helpFor(name)), nil, nil
		case "version":
			return printCommand(version()), nil, nil
		}
		if err := misplacedFlag(f.name(), flags); err != nil {
			return nil, nil, err
		}
		if err := flags.Parse(f); err != nil {
			names := []string{"h"}
			flags.VisitAll(func(f *flag.Flag) { names = append(names, f.Name) })
			return nil, nil, fmt.Errorf("%w\nthe flags here are -%s", err, strings.Join(names, " -"))
		}
	}
	return all[name], args, nil
}

// A printCommand only prints its text, as -h and -version do.
type printCommand string

func (printCommand) define(*flag.FlagSet, *report.Printer) {}

func (c printCommand) run(_ []string, _ io.Reader, out *report.Printer) (exitCode, error) {
	_, err := io.WriteString(out, string(c))
	return allAccepted, err
}

func flagsOf(cmd command, out *report.Printer) *flag.FlagSet {
	flags := flag.NewFlagSet("judge", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	cmd.define(flags, out)
	return flags
}

// A givenFlag is a flag as it was typed: one word, or two with its value.
type givenFlag []string

func (f givenFlag) name() string {
	name, _, _ := strings.Cut(strings.TrimLeft(f[0], "-"), "=")
	return name
}

// separate sorts words into flags and arguments.
func separate(words []string) (flags []givenFlag, args []string) {
	for i := 0; i < len(words); i++ {
		switch word := words[i]; {
		case word == "--":
			return flags, append(args, words[i+1:]...)
		case len(word) < 2 || word[0] != '-':
			args = append(args, word)
		case takesValue(strings.TrimLeft(word, "-")) && i+1 < len(words):
			i++
			flags = append(flags, givenFlag{word, words[i]})
		default:
			flags = append(flags, givenFlag{word})
		}
	}
	return flags, args
}

// takesValue asks every command, because a flag may come before the command's name.
func takesValue(name string) bool {
	for _, cmd := range commands() {
		if f := flagsOf(cmd, new(report.Printer)).Lookup(name); f != nil {
			_, isSwitch := f.Value.(interface{ IsBoolFlag() bool })
			return !isSwitch
		}
	}
	return false
}

// define adds a flag that parse reads into field.
func define[Value any](
	flags *flag.FlagSet, name string, field *Value, parse func(string) (Value, error),
) {
	flags.Func(name, "", func(text string) (err error) {
		*field, err = parse(text)
		return err
	})
}

func parseName(text string) (string, error) {
	if text == "" {
		return "", errors.New("give a name")
	}
	return text, nil
}

func upTo(limit int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < 1 || n > limit {
			return 0, fmt.Errorf("give a whole number from 1 to %d", limit)
		}
		return n, nil
	}
}
