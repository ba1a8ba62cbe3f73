package lang

import "testing"

func TestTheSitesNamesForLanguagesAreTaken(t *testing.T) {
	for name, want := range map[string]string{
		"pypy3": "pypy", "PyPy3": "pypy", "python3": "python", "Python 3": "python", "py": "python",
		"c++17": "cpp", "C++": "cpp", "C++20 (Clang)": "cpp20", "c++11": "cpp14", "C11": "c", "C99": "c99",
		"node": "javascript", "node.js": "javascript", "Java 11": "java", "Java 8 (OpenJDK)": "java",
		"Kotlin (JVM)": "kotlin", "Rust 2021": "rust", "Go": "go",
		"Python 2": "", "pypy2": "", "c#": "", "": "",
	} {
		got := ""
		if l, err := Named(name); err == nil {
			got = l.Flag
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}
