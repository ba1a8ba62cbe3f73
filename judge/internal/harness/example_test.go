package harness_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/harness/text"
)

// This judges the solution to problem 2251 on the site's sample.
func Example() {
	source, err := os.ReadFile("../../../p2251/main.go")
	check(err)
	dir, err := os.MkdirTemp("", "example")
	check(err)
	defer os.RemoveAll(dir)
	h, ctx := harness.New(dir), context.Background()
	defer h.Close()

	build, err := h.Compile(ctx, harness.Recipe{
		Files: map[string]string{"main.go": string(source)},
		Steps: []runner.Command{{Argv: []string{"go", "build", "-o", "main.exe", "main.go"}}},
	})
	check(err)

	program := harness.Program{Command: runner.Command{Argv: []string{filepath.Join(build.Dir, "main.exe")}}}
	answer := text.Of("1 2 8 9 10\n")
	sample := harness.Test{Name: "sample", Input: text.Of("8 9 10\n"), Answer: &answer}
	limits := harness.Limits{Time: 2 * time.Second, MemoryMB: 128}
	outcome, err := h.Grade(ctx, program, sample, limits, harness.Diff{})
	check(err)

	fmt.Println(build.Compiled, outcome.Verdict)
	// Output: true AC
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
