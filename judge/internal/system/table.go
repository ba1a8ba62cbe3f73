package system

import (
	"strings"
	"syscall"
)

// Linux needs no help with the stack: the runner raises its limit.
var Linux = System{
	EndOfInput:   "Ctrl-D",
	PrintFile:    "cat",
	TempVariable: "TMPDIR",
	LongBits:     64,
	NodeStackKB:  64 << 10,
	LinkOptions:  func(Tool, string) string { return "" },
	paste: [][]string{
		{"wl-paste", "--no-newline"},
		{"xclip", "-out", "-selection", "clipboard"},
		{"xsel", "--output", "--clipboard"},
		powerShellPaste("powershell.exe"), // under WSL
	},
	launchers: map[Tool][]string{Python: {"python3", "python"}},
	installs: map[Tool]string{
		GCC:    "gcc (Debian: apt install gcc)",
		GXX:    "g++ (Debian: apt install g++)",
		GNU:    "gcc (Debian: apt install g++)",
		Javac:  "a JDK (Debian: apt install default-jdk-headless)",
		Python: "python3 (Debian: apt install python3)",
		PyPy:   "pypy3 (Debian: apt install pypy3)",
		Node:   "Node.js (Debian: apt install nodejs)",
	},
}

// MacOS lets a limit raise the stack only to just under 64 MB; the linker can ask for more.
var MacOS = System{
	EndOfInput:          "Ctrl-D",
	PrintFile:           "cat",
	TempVariable:        "TMPDIR",
	LongBits:            64,
	NodeStackKB:         60 << 10,
	HasSmallScriptStack: true,
	LinkOptions: func(tool Tool, _ string) string {
		const stack = "-Wl,-stack_size,0x10000000"
		if tool == Rustc {
			return "-C link-arg=" + stack
		}
		return stack
	},
	paste:     [][]string{{"pbpaste"}},
	launchers: Linux.launchers,
	installs: map[Tool]string{
		GCC: "Apple's compilers (xcode-select --install)",
		GNU: "gcc (brew install gcc, with Homebrew from https://brew.sh)",
		GXX: "Apple's compilers (xcode-select --install)",
	},
}

// Windows fixes a program's stack when it is linked: node.exe has 8 MB.
var Windows = System{
	EndOfInput:          "Ctrl-Z and Enter",
	PrintFile:           "type",
	TempVariable:        "TMP",
	LongBits:            32,
	HasOwnCNames:        true,
	NodeStackKB:         7 << 10,
	HasSmallScriptStack: true,
	LinkOptions: func(tool Tool, version string) string {
		const stack = "-Wl,--stack,268435456"
		switch {
		case tool != Rustc:
			// Without -static, another program's libstdc++ on the PATH may be loaded. Without the macro, %Lf
			// prints a wrong number.
			return stack + " -static -D__USE_MINGW_ANSI_STDIO=1"
		case strings.Contains(version, "msvc"):
			return "-C link-arg=/STACK:268435456"
		}
		return "-C link-arg=" + stack
	},
	paste: [][]string{powerShellPaste("powershell")},
	// On Windows, python and python3 may be the Store's placeholders, which fail their probe.
	launchers: map[Tool][]string{Python: {"py -3", "python", "python3"}, PyPy: {"pypy3", "pypy"}},
	diskFull:  []syscall.Errno{39, 112}, // ERROR_HANDLE_DISK_FULL and ERROR_DISK_FULL
	installs: map[Tool]string{
		GCC: minGW,
		GNU: minGW,
		GXX: minGW,
	},
}

const minGW = "gcc (MinGW-w64, from https://winlibs.com), and put its bin folder on your PATH"
