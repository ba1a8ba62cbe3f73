package system

// MacOS lets a limit raise the stack only to just under 64 MB; the linker can ask for more.
var MacOS = System{
	EndOfInput:   "Ctrl-D",
	TempVariable: "TMPDIR",
	LongBits:     64,
	NodeStackKB:  60 << 10,
	LinkOptions: func(tool Tool, _ string) string {
		const stack = "-Wl,-stack_size,0x10000000"
		if tool == Rustc {
			return "-C link-arg=" + stack
		}
		return stack
	},
	launchers: Linux.launchers,
	installs: map[Tool]string{
		GCC: "Apple's compilers (xcode-select --install)",
		GNU: "gcc (brew install gcc, with Homebrew from https://brew.sh)",
		GXX: "Apple's compilers (xcode-select --install)",
	},
}
