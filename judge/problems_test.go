package main

import (
	"fmt"
	"maps"
	"strings"
	"testing"
)

// This file has two small problems in a collection's layout, with programs in C.

// The doubling problem reads N, from 1 to 1000, and prints 2N. Most scenes use it, since its cases
// are quickly made. Its sample is 2, its first seeds give 6, 7, 8 and 5, and only growth reaches 1000.
var (
	doublingGenerator = inC(`printf("%d\n", 5 + atoi(argv[1]) % 4);`)
	doublingValidator = inC(`int n; char end;
		if (scanf("%d%c", &n, &end) != 2 || end != '\n') return 1;
		if (n < 1 || n > 1000) return puts("bad N: it violates the range [1, 1000]"), 1;
		return getchar() != EOF;`)
	doubles = doublesAfter("")
)

const doublesInPython = "print(2 * int(input()))"

// doublesAfter returns a solution to the doubling problem that first runs some statements.
func doublesAfter(statements string) string {
	return inC(`volatile int n; scanf("%d", &n); ` + statements + ` printf("%d\n", 2 * n);`)
}

func wrongIf(condition string) string   { return doublesAfter("if (" + condition + ") n = 0;") }
func crashesIf(condition string) string { return doublesAfter("if (" + condition + ") abort();") }
func spinsIf(condition string) string   { return doublesAfter("while (" + condition + ");") }

// otherwise returns the same program with one more line, so that it is no copy.
func otherwise(program string) string { return program + "int otherwise;\n" }

// withDoubling puts the doubling problem in a folder, and three solutions beside it. An empty
// text in changes takes one of the problem's files away.
func withDoubling(t testing.TB, folder string, changes files) *scene {
	s := newScene(t, files{"right.c": doubles, "from6.c": wrongIf("n >= 6"), "at1000.c": wrongIf("n == 1000")})
	s.writeProblem(folder, changes, files{
		"generator.c": doublingGenerator, "validator.c": doublingValidator, "correct_a.c": doubles,
		"sample_1.in": "2\n", "sample_1.out": "4\n",
	})
	return s
}

func (s *scene) writeProblem(folder string, changes, usual files) {
	maps.Copy(usual, changes)
	for name, text := range usual {
		if text != "" {
			s.write(files{folder + "/" + name: text})
		}
	}
}

// inCollection makes the doubling problem number 1000 of a collection. Scenes share a cache,
// unless their programs heed the test's flag.
func inCollection(t testing.TB, changes files) *scene {
	s := withDoubling(t, "all/1000", changes)
	if strings.Contains(fmt.Sprint(changes), flagInC) {
		s.useCache(t.TempDir())
	}
	s.env = append(s.env, "JUDGE_PROBLEMS=all")
	return s
}

// The sum problem reads N, up to 1000, and adds up the N numbers that follow. It is for the scenes
// that need a list.
var (
	sumGenerator = inC(`int n = 2 + atoi(argv[1]) % 5; printf("%d\n", n);
		while (n--) printf("%d%c", 1 + (atoi(argv[1]) * 37 + n * n * 61) % 99, n ? ' ' : '\n');`)
	sumValidator = inC(`int n, a; char end;
		if (scanf("%d%c", &n, &end) != 2 || end != '\n') return 1;
		if (n < 1 || n > 1000) return puts("bad N: it violates the range [1, 1000]"), 1;
		while (n--) {
			if (scanf("%d%c", &a, &end) != 2 || end != (n ? ' ' : '\n')) return 1;
			if (a < 1 || a > 1000000000) return puts("it violates the range [1, 10^9]"), 1;
		}
		return getchar() != EOF;`)
	sums = sumsIf("1")
)

// sumsIf returns a solution to the sum problem that adds only the numbers a for which a condition holds.
func sumsIf(condition string) string {
	return inC(`int n, a; long long sum = 0; scanf("%d", &n);
		while (n--) { scanf("%d", &a); if (` + condition + `) sum += a; } printf("%lld\n", sum);`)
}

// inCollectionOfSums is inCollection for the sum problem.
func inCollectionOfSums(t testing.TB, changes files) *scene {
	s := newScene(t, files{"right.c": sums, "from50.c": sumsIf("a < 50")})
	s.writeProblem("all/1000", changes, files{
		"generator.c": sumGenerator, "validator.c": sumValidator, "correct_a.c": sums,
		"sample_1.in": "1\n7\n", "sample_1.out": "7\n",
	})
	s.env = append(s.env, "JUDGE_PROBLEMS=all")
	return s
}
