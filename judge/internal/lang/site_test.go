package lang

import (
	"slices"
	"strings"
	"testing"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/system"
)

func TestWhatTheSiteLacksIsQuoted(t *testing.T) {
	for _, c := range []struct{ file, code, quote string }{
		{"a.js", "/* 1\n2 */\nconst b = a.toSorted();", "a.js:3: const b = a.toSorted();"},
		{"a.js", "\nimport fs from 'fs';", "a.js:2: import fs"},
		{"a.js", "a.sort(); // a.toSorted()\nconsole.log('import x', a.at(-1));", ""},
		{"a.java", "class Main {\n  void main() {}\n}", "a.java:2: void main() {}"},
		{"a.java", "class Main { public static void main(String[] a) {} void main() {} }", ""},
		{"a.c", "int main() {\n  scanf_s(\"%d\", &n);\n}", "a.c:2: scanf_s("},
		{"a.cpp", "__int64 n;", "a.cpp:1: __int64 n;"},
		{"a.cpp", "#define __int64 long long\n__int64 n;", ""},
		{"a.c", "char *itoa(int n);\nint main() { itoa(1); }", ""},
	} {
		got := lacksOf(Source{Name: c.file, Language: Of(c.file), Text: c.code}).String()
		if !strings.Contains(got, c.quote) || (got == "") != (c.quote == "") {
			t.Errorf("%q: got %q", c.code, got)
		}
	}
}

func TestARunTakesNoSettingsFromTheShellButWhatFindsItsRuntime(t *testing.T) {
	for name, isDropped := range map[string]bool{
		"PYTHONUNBUFFERED": true, "PYTHONOPTIMIZE": true, "JAVA_TOOL_OPTIONS": true, "NODE_OPTIONS": true,
		"NODE_EXTRA_CA_CERTS": true, "GOGC": true,
		"PYTHONHOME": false, "PYTHONPATH": false, "JAVA_HOME": false, "NODE_PATH": false, "RUSTUP_HOME": false,
	} {
		t.Setenv(name, "1")
		if got := slices.Contains(Ready("a").Within(1).Unset, name+"=1"); got != isDropped {
			t.Errorf("%s: dropped is %v", name, got)
		}
	}
}

func TestWhereWideningBreaksASourceItIsBuiltAsWritten(t *testing.T) {
	need(t, "gcc")
	narrow := system.Here()
	narrow.LongBits = 32
	b := newBuilder(t, cache.Cache{}, narrow)
	for code, want := range map[string]bool{"long n; int main() {}": false, "typedef long L; L n; _Static_assert(" +
		"_Generic(n, long long: 0, default: 1), \"\"); int main() {}": true} {
		p, err := b.Build(Source{Language: named(t, "c"), Text: code}, ForCollection)
		if err != nil || p.HasNarrowLongs != want {
			t.Errorf("%s: got %v, %v", code, p.HasNarrowLongs, err)
		}
	}
}

func TestACompilersNoiseIsLeftOut(t *testing.T) {
	const home = "C:/mingw64/bin/../lib/gcc/x86_64-w64-mingw32/15.2.0/../../../../x86_64-w64-mingw32/"
	for said, want := range map[string]string{
		home + "bin/ld.exe: " + home + "lib/../lib/libmingw32.a: undefined":      "ld.exe: libmingw32.a: undefined",
		"a.c:1: error\ncc1: note: unrecognized command-line option '-Wno-new'\n": "a.c:1: error\n",
		`#include "../lib/a.h"`: `#include "../lib/a.h"`,
	} {
		if got := compilerNoise.ReplaceAllString(said, ""); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
