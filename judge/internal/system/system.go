// Package system holds the choices that differ between Linux, macOS and Windows.
// All three are plain values, so that each can be tested anywhere.
package system

import (
	"cmp"
	"errors"
	"os"
	"runtime"
	"slices"
	"strings"
	"syscall"
)

// A Tool names a compiler or runtime, as Linux would start it.
type Tool string

const (
	Go        Tool = "go"
	GCC       Tool = "gcc"
	GXX       Tool = "g++"
	GNU       Tool = "GNU gcc" // where gcc and g++ are clang under another name
	Rustc     Tool = "rustc"
	Javac     Tool = "javac"
	Kotlinc   Tool = "kotlinc"
	Python    Tool = "python3"
	PyPy      Tool = "pypy3"
	Node      Tool = "node"
	Boost     Tool = "Boost"
	NewPython Tool = "Python 3.12 or later"
)

// A System is Linux, macOS or Windows.
type System struct {
	EndOfInput          string // what ends the input at a terminal
	PrintFile           string // the command that prints a file, in each of the system's usual shells
	TempVariable        string // the environment variable that names the temporary folder
	LongBits            int    // of a long in C
	HasNarrowLongDouble bool   // a long double is just a double
	HasOwnCNames        bool   // the C library has names that the site's lacks, such as itoa
	NodeStackKB         int    // a little less than the stack that Node really has
	HasSmallScriptStack bool   // Python and Node get less stack than on the site
	// LinkOptions gives a native program a large stack, where the runner cannot.
	LinkOptions func(tool Tool, version string) string

	paste     [][]string // the commands that may print the clipboard
	launchers map[Tool][]string
	installs  map[Tool]string
	diskFull  []syscall.Errno // the system's errors for a full disk, besides ENOSPC
}

// Here returns the system that the judge runs on.
func Here() System {
	switch runtime.GOOS {
	case "windows":
		return Windows
	case "darwin":
		mac := MacOS
		mac.HasNarrowLongDouble = runtime.GOARCH == "arm64"
		return mac
	}
	return Linux
}

// Launchers lists the commands that may start a tool, the likeliest first.
func (s System) Launchers(tool Tool) []string {
	if launchers := s.launchers[tool]; launchers != nil {
		return launchers
	}
	return []string{string(tool)}
}

var downloads = map[Tool]string{
	Go:        "Go from https://go.dev/dl",
	Rustc:     "rustc from https://rustup.rs",
	Javac:     "a JDK from https://adoptium.net",
	Kotlinc:   "kotlinc from https://kotlinlang.org/docs/command-line.html",
	Python:    "Python from https://www.python.org/downloads",
	NewPython: "it from https://www.python.org/downloads",
	Boost:     "its headers from https://www.boost.org, or with your package manager",
	PyPy:      "PyPy from https://pypy.org",
	Node:      "Node.js from https://nodejs.org",
}

// Install says what to install, and from where, to get a tool.
func (s System) Install(tool Tool) string { return cmp.Or(s.installs[tool], downloads[tool]) }

// IsDiskFull reports whether a full disk is the cause of err.
func (s System) IsDiskFull(err error) bool {
	var code syscall.Errno
	return errors.As(err, &code) && (code == syscall.ENOSPC || slices.Contains(s.diskFull, code))
}

// IsKorean reports whether the user's language is Korean. LC_ALL, LC_MESSAGES and LANG win over the setting of
// Windows.
func IsKorean() bool {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if locale == "" {
		return userSpeaksKorean()
	}
	return locale == "ko" || strings.HasPrefix(locale, "ko_") || strings.HasPrefix(locale, "ko-")
}
