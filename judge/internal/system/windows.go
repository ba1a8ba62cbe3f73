package system

import (
	"strings"
	"syscall"
)

// Windows fixes a program's stack when it is linked: node.exe has 8 MB.
var Windows = System{
	EndOfInput:   "Ctrl-Z and Enter",
	TempVariable: "TMP",
	LongBits:     32,
	NodeStackKB:  7 << 10,
	LinkOptions: func(tool Tool, version string) string {
		const stack = "-Wl,--stack,268435456"
		switch {
		case tool != Rustc:
			// Without these another program's libstdc++ on PATH may be loaded, and %Lf prints a wrong number.
			return stack + " -static -D__USE_MINGW_ANSI_STDIO=1"
		case strings.Contains(version, "msvc"):
			return "-C link-arg=/STACK:268435456"
		}
		return "-C link-arg=" + stack
	},
	// The last two may be the Store's stub, which fails its probe.
	launchers: map[Tool][]string{Python: {"py -3", "python", "python3"}, PyPy: {"pypy3", "pypy"}},
	diskFull:  []syscall.Errno{39, 112}, // ERROR_HANDLE_DISK_FULL and ERROR_DISK_FULL
	installs: map[Tool]string{
		GCC: minGW,
		GNU: minGW,
		GXX: minGW,
	},
}

const minGW = "gcc (MinGW-w64, from https://winlibs.com), and put its bin folder on your PATH"
