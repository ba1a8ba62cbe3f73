package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"bojlocal/judge/internal/bench"
	"bojlocal/judge/internal/catalog"
)

// reportRatio takes turns between two measurements, and reports their medians.
func reportRatio(b *testing.B, measured, baseline func() time.Duration) {
	var ours, theirs bench.Times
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

// BenchmarkAgainstShellLoop compares wall times on many tiny cases.
func BenchmarkAgainstShellLoop(b *testing.B) {
	for _, count := range []int{200, 2000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			need(b, "bash")
			s := newScene(b, files{"a.c": sumInC})
			for i := range count {
				s.write(files{fmt.Sprintf("test/%d.in", i): fmt.Sprintln(i, 1), fmt.Sprintf("test/%d.out", i): fmt.Sprintln(i + 1)})
			}
			s.run(0, "gcc", "-O2", "-o", "a", "a.c")
			wallTime := func(program string, args ...string) func() time.Duration {
				return func() time.Duration {
					began := time.Now()
					s.run(0, program, args...)
					return time.Since(began)
				}
			}
			reportRatio(b, wallTime(judgePath, "a.c"), wallTime("bash", "-c", `for f in test/*.in; do ./a <"$f" >/dev/null; done`))
		})
	}
}
