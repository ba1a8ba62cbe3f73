package main

import (
	_ "embed"
	"flag"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"bojlocal/judge/internal/report"
)

//go:embed usage.txt
var usage string

// helpFor returns the lines of the usage text that apply to a command. With no name, it returns them all.
func helpFor(name string) string {
	if name == "" {
		return usage
	}
	flags := flagsOf(commands()[name], new(report.Printer))
	var lines []string
	for _, line := range strings.Split(usage, "\n") {
		words := append(strings.Fields(line), "", "")
		isFlag := strings.HasPrefix(words[0], "-") && flags.Lookup(words[0][1:]) != nil
		if isFlag || words[0] == "judge" && words[1] == name {
			lines = append(lines, line)
		}
	}
	lines = slices.Insert(lines, 1, "")
	return strings.Join(lines, "\n") + "\n\"judge -h\" lists the other commands, and the exit codes.\n"
}

// version returns what Go recorded of this build.
func version() string {
	parts := []string{"judge"}
	if build, ok := debug.ReadBuildInfo(); ok {
		parts = append(parts, build.Main.Version)
		for _, setting := range build.Settings {
			if strings.HasPrefix(setting.Key, "vcs.") {
				parts = append(parts, strings.TrimPrefix(setting.Key, "vcs.")+"="+setting.Value)
			}
		}
	}
	return fmt.Sprintf("%s %s %s/%s\n", strings.Join(parts, " "), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// misplacedFlag names the commands that have a flag which this command lacks. It returns nil if none does.
func misplacedFlag(name string, flags *flag.FlagSet) error {
	if flags.Lookup(name) != nil {
		return nil
	}
	var owners []string
	for command, cmd := range commands() {
		if flagsOf(cmd, new(report.Printer)).Lookup(name) != nil {
			owners = append(owners, fmt.Sprintf("%q", strings.TrimSpace("judge "+command)))
		}
	}
	if owners == nil {
		return nil
	}
	slices.Sort(owners)
	return fmt.Errorf("-%s works only with %s; use that command, or leave the flag out", name, strings.Join(owners, " or "))
}
