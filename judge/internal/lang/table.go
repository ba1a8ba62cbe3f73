package lang

import (
	"regexp"
	"strings"

	"bojlocal/judge/internal/system"
)

// The first row with a file's extension is that file's language. To add one:
//
//  1. Add a row, with a crash pattern for its stack traces.
//  2. If it needs a new tool, name that, and where to get it, in the system package.
//  3. Add starter/EXT/main.EXT, which sums its input. It is what judge new hands out,
//     and what is built to tell a broken compiler from a compile error.
//  4. Take its extension out of otherSources in the layout package.
//  5. List it in scene_test.go, in the first test of building_test.go, and in REFERENCE.md.
var table = []Language{
	{
		Name: "Go", Flag: "go", Extensions: []string{".go"},
		tool:  system.Go,
		probe: []string{"env", "GOVERSION", "GOROOT", "GOARCH", "GOAMD64", "GOEXPERIMENT", "CGO_ENABLED"},
		build: "go build -buildmode=exe -o {binary} {source}",
		run:   "{dir}/{binary}",
		// All but the last of these override the user's own settings.
		env: []string{"GO111MODULE=on", "GOWORK=off", "GOFLAGS=-trimpath=false",
			"GOOS=", "GOARCH=", "GOMEMLIMIT={heap}MiB"},
		time: allowance{1, 2}, memory: allowance{1, 512},
		crash: regexp.MustCompile(`((?:panic|fatal error): .*)\n(?s:.*)`),
	},
	cDialect("C", "c", "gnu11"),
	cDialect("C99", "c99", "gnu99"),
	orElse(cppDialect("C++", "cpp", "gnu++17"), "cpp20 cpp23 cpp14"),
	cppDialect("C++14", "cpp14", "gnu++14"),
	cppDialect("C++20", "cpp20", "gnu++20"),
	cppDialect("C++23", "cpp23", "gnu++2b"), // the spelling that older compilers know too
	{
		Name: "Rust", Flag: "rust", Extensions: []string{".rs"},
		tool:   system.Rustc,
		probe:  []string{"-vV"},
		build:  "rustc -O -A warnings --edition 2021 --crate-type bin {link} -o {binary} {source}",
		run:    "{dir}/{binary}",
		memory: allowance{1, 16},
		crash:  regexp.MustCompile(`(thread '.* panicked at .*\n.*|thread '.* overflowed .*|memory allocation of .*)`),
	},
	onJVM(Language{
		Name: "Java", Flag: "java", Extensions: []string{".java"},
		tool:  system.Javac,
		probe: strings.Fields(jvmSpeaksUTF8 + jvmStartsFast + " -J-XshowSettings:properties -J-version"),
		build: "javac " + jvmSpeaksUTF8 + jvmStartsFast + " -nowarn -encoding UTF-8 " +
			"{options} -cp . -d . {source}",
		run:         "-cp {dir} {class}",
		cp949Option: "-encoding MS949",
	}),
	onJVM(Language{
		Name: "Kotlin", Flag: "kotlin", Extensions: []string{".kt"},
		tool: system.Kotlinc,
		// On Windows kotlinc is a batch file, which would split an argument at its equals sign.
		probe: []string{"-J-XshowSettings:properties", "-version"},
		env:   []string{"JAVA_OPTS=-Xmx1g " + strings.ReplaceAll(jvmSpeaksUTF8+jvmStartsFast, "-J", "")},
		build: "kotlinc -nowarn -include-runtime -d Main.jar {source}",
		run:   "-jar {dir}/Main.jar",
	}),
	python(Language{Name: "Python", Flag: "python", tool: system.Python, memory: allowance{2, 32}}),
	python(Language{
		Name: "PyPy", Flag: "pypy", tool: system.PyPy, memory: allowance{2, 128},
		// By default these settings follow the size of the machine, and not the memory limit.
		env: []string{"PYPY_GC_NURSERY=4MB", "PYPY_GC_MAX_DELTA={young}MB"},
	}),
	{
		Name: "JavaScript", Flag: "javascript", Extensions: []string{".js"},
		tool:  system.Node,
		probe: []string{"-p", `process.version + "\nruntime = " + process.execPath`},
		build: "{runtime} --check {source}",
		run: "{runtime} --stack-size={nodestack} --max-old-space-size={heap} --max-semi-space-size={semi} " +
			"--heap-growing-percent=30 --require {dir}/site.js {dir}/{source}",
		env:  []string{"FORCE_COLOR=0"}, // or console.log may colour numbers
		time: allowance{3, 2}, memory: allowance{2, 0}, HasLargeRuntime: true,
		siteEnv:  []string{"NODE_PATH=", "JUDGE_AS_NODE_16=1"},
		fullHeap: "JavaScript heap out of memory",
		// An Error has frames after its message; anything else thrown has only a mark before it.
		crash: regexp.MustCompile(`(?m)^(\S.*(?:\n.*){0,2}?)\n(?:    at .*\n)+|` +
			`^.*:\d+\n.*\n *\^+\n(.+)\n\(Use `),
	},
}

// nativeCrash matches the crash of a program in C or C++. It takes in the rest of stderr, where a sanitizer's
// frames may follow.
var nativeCrash = regexp.MustCompile(`(?:` + strings.Join([]string{
	`(terminate called .*(?:\n +what\(\).*)?|libc\+\+abi.*)`,
	`(?:[^:\s]*:\d+: .*)?(Assertion .*)`,
	`(\*\*\* .*|(?:free|malloc)\(\): .*|double free .*)`,
	`([^:\s]*:\d+:\d+: runtime error: .*)`,
	`(?:AddressSanitizer:DEADLYSIGNAL\n)?=+\n==\d+==ERROR: (AddressSanitizer: .*?)(?: on \w* ?address .*)?`,
}, "|") + `)\n(?s:.*)`)

func cDialect(name, flag, standard string) Language {
	// Since gcc 14 and clang 16 these are errors; the site's gcc lets them pass.
	const lenient = "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion " +
		"-Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-return-type " +
		"-Wno-declaration-missing-parameter-type"
	return Language{
		Name: name, Flag: flag, Extensions: []string{".c"},
		tool:  system.GCC,
		probe: []string{"--version"},
		build: "{tool} -O2 -std=" + standard + " -DONLINE_JUDGE -DBOJ {quiet} " + lenient +
			" {options} {link} -o {binary} {source} -lm",
		run:         "{dir}/{binary}",
		env:         []string{"ASAN_OPTIONS=detect_leaks=0:handle_abort=1", "UBSAN_OPTIONS=print_stacktrace=1"},
		siteEnv:     []string{"JUDGE_MEMORY_MB={limit}"},
		fullHeap:    "its peak memory is past the limit", // see support/native
		cp949Option: "-finput-charset=CP949",
		crash:       nativeCrash,
	}
}

func orElse(l Language, otherDialects string) Language {
	l.otherDialects = otherDialects
	return l
}

func cppDialect(name, flag, standard string) Language {
	l := cDialect(name, flag, standard)
	l.Extensions = []string{".cpp", ".cc"}
	l.tool = system.GXX
	l.build = "{tool} -O2 -std=" + standard + " -DONLINE_JUDGE -DBOJ {quiet} -isystem include " +
		"-Wno-template-body " + // since gcc 15, an error in a template counts even where that is never used
		"{options} {link} -o {binary} {source}"
	return l
}

const (
	jvmSpeaksUTF8 = "-J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -J-Duser.language=en"
	jvmStartsFast = " -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1"
)

func onJVM(l Language) Language {
	// A heap that starts small is collected as it grows, and so leaves room for a deep stack.
	l.run = "{runtime}/bin/java -Xss512m -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1 " +
		"-Xmx{heap}m -Xmn{young}m -Xms{start}m " +
		"-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 " +
		"-XX:-UsePerfData -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr " + l.run
	l.env = append(l.env, "LC_ALL=C.UTF-8") // for classes with Korean names
	l.time = allowance{2, 1}
	l.memory = allowance{2, 16}
	l.HasLargeRuntime = true
	l.fullHeap = "Terminating due to java.lang.OutOfMemoryError"
	l.crash = regexp.MustCompile(`((?:Exception in thread|Caused by:|\w+\.[\w.$]*(?:Exception|Error)\b).*` +
		`(?:\n.*){0,3}?)\n(?:\tat .*\n)+`)
	return l
}

// pythonFromCP949 converts our copy of a source to UTF-8, unless the source declares its encoding. Python has
// no option for a source's encoding.
const pythonFromCP949 = `import re, sys
data = open(sys.argv[1], "rb").read()
if not re.match(rb"(?i)(.*\n)?#.*coding[:=] *(?!utf)\w", data):
    open(sys.argv[1], "wb").write(data.decode("cp949").encode())`

func python(l Language) Language {
	l.Extensions = []string{".py"}
	l.probe = []string{"-I", "-X", "utf8", "-c", `import sys; print(sys.version); print("runtime =", sys.executable)`}
	l.build = "{runtime} -S -W ignore -X frozen_modules=off site/check-syntax.py {source}"
	l.run = "{runtime} {dir}/{source}"
	l.env = append(l.env, "PYTHONUTF8=1", "PYTHON_COLORS=0")
	l.env = append(l.env, "PYTHONINTMAXSTRDIGITS=0") // the site's converts integers of any length
	// Without the option, Python 3.11 and later take their own site module before ours.
	l.siteRun = "{runtime} -X frozen_modules=off {dir}/{source}"
	l.siteEnv = []string{"PYTHONPATH={dir}/site"}
	l.time = allowance{3, 2}
	l.cp949Script = pythonFromCP949
	l.crash = regexp.MustCompile(`Traceback .*\n(?:[ \t].*\n)+(\S.*)`)
	return l
}
