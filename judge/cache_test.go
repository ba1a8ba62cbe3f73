package main

import (
	"fmt"
	"math/rand"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bojlocal/judge/internal/harness/verdict"
)

func TestTheCacheIsUsedButNeverStale(t *testing.T) {
	s := newScene(t, files{"a.c": inC(`puts("3");`), "answer.h": "#define ANSWER 3"})
	cacheDir := t.TempDir()
	s.useCache(cacheDir)
	calls := s.shim("gcc", `[ "$1" = --version ] && echo "$VERSION"`)
	compiles := func(want bool, v verdict.Verdict, why string) {
		t.Helper()
		before := calls()
		if s.gets(v, "a.c"); (calls()-before > 1) != want { // one call asks for the version
			t.Errorf("%s: compiled is not %v", why, want)
		}
	}
	compiles(true, verdict.AC, "first use")
	compiles(false, verdict.AC, "no change")
	s.write(files{"a.c": inC(`puts("4");`)})
	compiles(true, verdict.WA, "source changed")
	s.env = append(s.env, "VERSION=2")
	compiles(true, verdict.WA, "compiler changed")
	entries, _ := filepath.Glob(filepath.Join(cacheDir, "*", "*.zip"))
	for _, entry := range entries {
		damaged := []byte(read(t, entry))
		damaged[len(damaged)/2]++
		os.WriteFile(entry, damaged, 0o666)
	}
	compiles(true, verdict.WA, "entry damaged")
	s.write(files{"a.c": "#include \"" + filepath.Join(s.dir, "answer.h") + "\"\n" + inC(`printf("%d", ANSWER);`)})
	compiles(true, verdict.AC, "with a header")
	s.write(files{"answer.h": "#define ANSWER 4"})
	compiles(true, verdict.WA, "header changed")
}

func TestJudgesShareAColdCache(t *testing.T) {
	s := newScene(t, files{"a.c": sumInC, "test/1.in": "1 2", "test/1.out": "3"})
	s.useCache(t.TempDir())
	done := make(chan error)
	for range 6 {
		go func() { done <- s.command(judgePath, "a.c").Run() }()
	}
	for range 6 {
		if err := <-done; err != nil {
			t.Error(err)
		}
	}
}

func TestWorksWithNoCacheFolder(t *testing.T) {
	s := newScene(t, files{"a.go": "package main\nfunc main() {}\n", "blocked": ""})
	s.env = []string{"GOCACHE=", "WARM=" + os.Getenv("GOCACHE")}
	// Go refuses to build with no cache. Given one, it gets the warm one instead, which saves ten
	// seconds.
	s.shim("go", `case "$GOCACHE" in "$TMPDIR"/*) export GOCACHE="$WARM";; esac`)
	s.useCache(filepath.Join(s.dir, "blocked"))
	s.judge(solutionFailed, "p1260", "a.go", "-case", "path").says("WA", "no cache folder")
}

func TestNoDamageToTheCacheChangesAVerdictOrLasts(t *testing.T) {
	failsOnOneSeed := inC(takeToken + `; if (atoi(argv[1]) == 3) abort(); puts(argv[1]);`)
	s := inCollection(t, files{"generator.c": failsOnOneSeed, "validator.c": ""})
	cacheDir := t.TempDir()
	s.useCache(cacheDir)
	// The real header takes ten seconds to precompile, so a short one goes ahead of it.
	s.write(files{"calls.include/bits/stdc++.h": "#include <cstdio>\n", "refused.c": "int main( {"})
	gxxCalls := s.shim("g++", `set -- -I"$CALLS.include" "$@"`)
	edits := 0
	// judge needs a build, a refusal, a precompiled header, a batch and the last failure. It says how much it had to do.
	judge := func() (work string) {
		edits++
		s.write(files{"edited.cpp": fmt.Sprintf("#include <bits/stdc++.h>\nint main() { return 1; } // %d", edits)})
		generated, before := s.giveTokens(100), gxxCalls()
		s.judge(solutionFailed, "1000", "edited.cpp").says("RE  ")
		s.judge(solutionFailed, "1000", "right.c", "refused.c", "edited.cpp", "-case", "generator-1", "-json").
			ran("generator-1:AC :CE generator-1:RE")
		return fmt.Sprint(generated(), " seeds, ", gxxCalls()-before, " calls of g++")
	}
	judge()
	judge() // the crash has now repeated
	warm := judge()
	if !strings.HasPrefix(warm, "0 seeds") {
		t.Fatalf("a warm run takes %s", warm)
	}
	random := rand.New(rand.NewSource(1))
	damages := []struct {
		name  string
		apply func(content []byte) []byte
	}{
		{"one changed byte", func(b []byte) []byte { b[random.Intn(len(b))]++; return b }},
		{"cut short", func(b []byte) []byte { return b[:random.Intn(len(b))] }},
		{"emptied", func([]byte) []byte { return []byte{} }},
		{"removed", nil},
	}
	for _, damage := range damages {
		for _, kind := range []string{"*.zip", "*.gch", "*.seen", "*.last"} {
			entries, _ := filepath.Glob(filepath.Join(cacheDir, "*", kind))
			if len(entries) == 0 {
				t.Fatalf("there is no %s", kind)
			}
			for _, entry := range entries {
				content := []byte(read(t, entry))
				os.Remove(entry)
				if len(content) > 0 && damage.apply != nil { // an empty one was not needed since the round before
					os.WriteFile(entry, damage.apply(content), 0o600)
				}
			}
		}
		judge()
		judge() // the record of the crash was damaged too, so the crash must repeat
		if next := judge(); next != warm {
			t.Errorf("%s: the next run takes %s, not %s", damage.name, next, warm)
		}
	}
}

func TestOneUnluckyCrashIsNotKept(t *testing.T) {
	crashing := func(program, before, when string) string {
		return strings.Replace(program, before, "if ("+when+" && "+isFlagUp+") abort(); "+before, 1)
	}
	for name, c := range map[string]struct {
		programs files
		solution string
		want     exitCode
	}{
		"reference": {files{"correct_a.c": crashing(doubles, "printf", "n > 2"), "generator.c": ""}, "at1000.c", judgeUnsure},
		"generator": {files{"generator.c": crashing(doublingGenerator, "printf", "1"), "validator.c": ""}, "from6.c", solutionFailed},
		"validator": {files{"validator.c": crashing(doublingValidator, "return getchar", "n > 100"), "generator.c": ""}, "at1000.c", judgeUnsure},
	} {
		t.Run(name, func(t *testing.T) {
			s := inCollection(t, c.programs)
			s.raiseFlag()
			s.judge(allAccepted, "1000", c.solution)
			s.lowerFlag()
			s.judge(c.want, "1000", c.solution)
		})
	}
}

func TestAReferenceThatIsTooSlowTwiceIsNotWaitedForAgain(t *testing.T) {
	s := inCollection(t, files{
		"correct_a.c": spinsIf("n == 1000 && " + isFlagUp), "generator.c": "", "limits.json": `{"time_seconds": 0.05}`,
	})
	s.raiseFlag()
	for range 2 {
		s.judge(allAccepted, "1000", "at1000.c").says("left out an input of 5 bytes")
	}
	s.lowerFlag()
	s.judge(allAccepted, "1000", "at1000.c").says("left out an input of 5 bytes")
}

func TestAnEditedModuleFromElsewhereGivesNewAnswers(t *testing.T) {
	s := newScene(t, files{"a.py": "print(3)", "by-variable/1.in": "", "by-path/1.in": "",
		"by-variable/correct.py": "import bounds\nprint(bounds.N)"})
	library := filepath.Join(s.dir, "library")
	s.write(files{"by-path/correct.py": fmt.Sprintf("import sys\nsys.path.append(%q)\n", library) +
		"import bounds\nprint(bounds.N)"})
	for folder, env := range map[string][]string{"by-variable": {"PYTHONPATH=" + library}, "by-path": nil} {
		s.env = env
		s.write(files{"library/bounds.py": "N = 3"})
		s.judge(allAccepted, "a.py", "-cases", folder)
		s.write(files{"library/bounds.py": "N = 44"})
		s.judge(solutionFailed, "a.py", "-cases", folder).says("want     44")
	}
}
