package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"bojlocal/judge/internal/problem/catalog"
	"bojlocal/judge/internal/solution"
)

// reportRatio takes turns between two measurements, and reports their medians.
func reportRatio(b *testing.B, measured, baseline func() time.Duration) {
	var ours, theirs solution.Times
	measured() // warms the caches
	for range b.N {
		ours, theirs = append(ours, measured()), append(theirs, baseline())
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*ours.Median().Seconds(), "ms")
	b.ReportMetric(1000*theirs.Median().Seconds(), "baseline-ms")
	b.ReportMetric(ours.Median().Seconds()/theirs.Median().Seconds(), "ratio")
}

// BenchmarkAgainstEmptyProgram compares CPU times on the heaviest cases.
func BenchmarkAgainstEmptyProgram(b *testing.B) {
	for name, heaviest := range map[string]string{"p1260": "random-17", "p2251": "long-99-103-200"} {
		b.Run(name, func(b *testing.B) {
			s := withSubmissions(b)
			s.write(files{"empty/main.go": "package main\nfunc main() {}\n"})
			for _, c := range catalog.Named(name).Cases() {
				if c.Name == heaviest {
					s.write(files{"input": c.Input.Text})
				}
			}
			cpuTime := func(binary string) func() time.Duration {
				return func() time.Duration {
					input, _ := os.Open(filepath.Join(s.dir, "input"))
					defer input.Close()
					cmd := s.command(binary)
					if cmd.Stdin = input; cmd.Run() != nil {
						b.Fatal(binary, " failed")
					}
					return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
				}
			}
			reportRatio(b, cpuTime(s.goBuild(name)), cpuTime(s.goBuild("empty")))
		})
	}
}

// BenchmarkJudgingAgainstShellLoop compares wall times on many tiny cases.
func BenchmarkJudgingAgainstShellLoop(b *testing.B) {
	for _, count := range []int{200, 2000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			need(b, "bash")
			s := newScene(b, files{"a.c": sumInC})
			for i := range count {
				s.write(files{fmt.Sprintf("test/%d.in", i): fmt.Sprintln(i, 1), fmt.Sprintf("test/%d.out", i): fmt.Sprintln(i + 1)})
			}
			s.run(0, "gcc", "-O2", "-o", "a", "a.c")
			reportRatio(
				b,
				s.wallTime(judgePath, "a.c"),
				s.wallTime("bash", "-c", `for f in test/*.in; do ./a <"$f" >/dev/null; done`),
			)
		})
	}
}

func (s *scene) wallTime(program string, args ...string) func() time.Duration {
	return func() time.Duration {
		began := time.Now()
		s.run(0, program, args...)
		return time.Since(began)
	}
}

// BenchmarkStressAgainstShellLoop compares the wall times of 500 inputs.
func BenchmarkStressAgainstShellLoop(b *testing.B) {
	need(b, "bash")
	s := newScene(b, files{"gen.c": sumGenerator, "ref.c": sums, "a.c": otherwise(sums)})
	s.run(0, "bash", "-c", `for p in gen ref a; do gcc -O2 -o $p $p.c; done`)
	const loop = `for ((i = 1; i <= 500; i++)); do ./gen $i >in; ./ref <in >want; ./a <in >got; cmp -s want got || exit 1; done`
	reportRatio(
		b,
		s.wallTime(judgePath, "stress", "-gen", "gen.c", "-ref", "ref.c", "a.c", "-n", "500"),
		s.wallTime("bash", "-c", loop),
	)
}

// BenchmarkEditAgainstCompiler compares judging an edited file with only compiling it.
func BenchmarkEditAgainstCompiler(b *testing.B) {
	s, edits := newScene(b, files{"test/1.in": "2 1", "test/1.out": "1"}), 0
	judgeEdited := func() time.Duration {
		edits++
		s.write(files{"a.cpp": fmt.Sprintf(`#include <bits/stdc++.h>
			int main() { std::vector<int> v(2); std::cin >> v[0] >> v[1]; std::sort(v.begin(), v.end()); std::cout << v[0]; } // %d`, edits)})
		return s.wallTime(judgePath, "a.cpp")()
	}
	reportRatio(b, judgeEdited, s.wallTime("g++", "-O2", "-std=gnu++17", "-o", "a", "a.cpp"))
}

// BenchmarkFirstVerdictAgainstSerialBuilds starts each time from an empty cache. TESTLIB may
// name a real testlib.h; by default a header of ours, as slow to optimise, stands in for it.
func BenchmarkFirstVerdictAgainstSerialBuilds(b *testing.B) {
	header := "#include <regex>\nbool matches(const char *s) { return std::regex_match(s, std::regex(s)); }\n" +
		"void disableFinalizeGuard() {}\n"
	if path := os.Getenv("TESTLIB"); path != "" {
		header = read(b, path)
	}
	const usesIt = "\n#include \"testlib.h\"\nint unguarded = (disableFinalizeGuard(), 0);\n"
	s := newScene(
		b,
		files{"a.c": sums, "testdata/testlib.h": header, "testdata/generator.cpp": sumGenerator + usesIt,
			"testdata/validator.cpp": sumValidator + usesIt, "testdata/correct.cpp": "#include <bits/stdc++.h>\n" + sums},
	)
	firstVerdict := func() time.Duration {
		s.useCache(b.TempDir())
		return s.wallTime(judgePath, "a.c", "-case", "generator-20")() // leaves the largest inputs aside
	}
	reportRatio(
		b,
		firstVerdict,
		s.wallTime("sh", "-c", `for f in testdata/*.cpp; do g++ -O2 -std=gnu++17 -o built $f; done`),
	)
}

// BenchmarkSkippingFiles judges one file of a thousand, against judging it alone.
func BenchmarkSkippingFiles(b *testing.B) {
	s := newScene(b, files{"2251.c": read(b, "testdata/p2251/AC-depth-first.c")})
	for i := range 500 {
		s.write(files{fmt.Sprintf("%d. x/x.c", 20000+i): sumInC, fmt.Sprint(30000+i, ".c"): sumInC})
	}
	reportRatio(b, s.wallTime(judgePath, "."), s.wallTime(judgePath, "2251.c"))
}

// BenchmarkLookupAgainstNoFolder compares a warm pass with and without 5,000 accepted solutions
// at hand.
func BenchmarkLookupAgainstNoFolder(b *testing.B) {
	s := inCollectionOfSums(b, nil)
	for number := 1000; number < 6000; number++ {
		folder := fmt.Sprintf("hub/백준/Tier %d/%d.\u2005제목/", number%5, number)
		s.write(files{folder + "제목.c": otherwise(sums), folder + "README.md": ""})
	}
	without := s.wallTime(judgePath, "1000", "right.c")
	without()
	reportRatio(b, s.wallTime(judgePath, "1000", "right.c", "-ref", "hub"), without)
}
