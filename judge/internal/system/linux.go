package system

// Linux needs no help with the stack: the runner raises its limit.
var Linux = System{
	EndOfInput:   "Ctrl-D",
	TempVariable: "TMPDIR",
	LongBits:     64,
	NodeStackKB:  64 << 10,
	LinkOptions:  func(Tool, string) string { return "" },
	launchers:    map[Tool][]string{Python: {"python3", "python"}},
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
