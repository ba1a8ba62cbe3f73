package layout

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
)

// otherSources lists the extensions of languages that the site takes and the judge does not.
var otherSources = strings.Fields(".cs .swift .rb .ts .php .lua .pl .hs .scala " +
	".d .pas .ml .fs .vb .dart .jl .nim .zig .r .gs .aheui")

// mainIn returns a folder's one main.*, or "" if it has none or several.
func mainIn(folder string) string {
	var mains []string
	entries, _ := os.ReadDir(folder) // a folder that cannot be read holds no source
	for _, entry := range entries {
		if name := entry.Name(); lang.Of(name) != nil && strings.EqualFold(name, "main"+filepath.Ext(name)) {
			mains = append(mains, filepath.Join(folder, name))
		}
	}
	if len(mains) != 1 {
		return ""
	}
	return mains[0]
}

// UsualLanguage returns the language of most sources in a folder and in those directly under it, or nil.
func UsualLanguage(folder string) (usual *lang.Language) {
	counts := map[*lang.Language]int{}
	for _, pattern := range []string{"*", "*/*"} {
		paths, _ := fs.Glob(os.DirFS(folder), pattern) // the pattern is sound
		for _, path := range paths {
			language := lang.Of(path)
			if language == nil || slices.ContainsFunc(strings.Split(path, "/"), isHidden) {
				continue
			}
			if counts[language]++; counts[language] > counts[usual] {
				usual = language
			}
		}
	}
	return usual
}

func isSource(name string) bool {
	return lang.Of(name) != nil || isOneOf(filepath.Ext(name), otherSources)
}

// sourcesUnder lists the source files under a folder that may be solutions. It follows no link to a folder. In
// a folder of cases, a source with no problem's number in its name is taken for a tool that makes the cases.
func sourcesUnder(folder string) (files []string) {
	entries, _ := readSorted(folder)
	// A folder with one of these entries is a Python environment. Its sources are installed packages, and no
	// solutions.
	marksOfPackages := []string{"pyvenv.cfg", "conda-meta", "site-packages"}
	isMark := func(entry os.DirEntry) bool { return isOneOf(entry.Name(), marksOfPackages) }
	if slices.ContainsFunc(entries, isMark) {
		return nil
	}
	for _, entry := range entries {
		name := entry.Name()
		path := filepath.Join(folder, entry.Name())
		switch {
		case isHidden(name), strings.EqualFold(name, "testdata"):
		case entry.IsDir() && isOneOf(name, caseFolders) && holdsPairs(path, 1, false):
			isTool := func(file string) bool { return numberIn(file[len(path):]) == "" }
			files = append(files, slices.DeleteFunc(sourcesUnder(path), isTool)...)
		case entry.IsDir():
			files = append(files, sourcesUnder(path)...)
		case isSource(name):
			files = append(files, path)
		}
	}
	return files
}

// holdsPairs reports whether an input lies with its answer in a folder, or up to some levels below it.
// If unowned is true, it passes over each folder that has a source file, since the cases there are that source's.
func holdsPairs(dir string, levels int, unowned bool) bool {
	entries, _ := os.ReadDir(dir) // a folder that cannot be read holds no cases
	isSolution := func(entry os.DirEntry) bool { return isSource(entry.Name()) }
	if unowned && slices.ContainsFunc(entries, isSolution) {
		return false
	}
	var halves []caseFile
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() {
			half := classify(".", name)
			half.Path = name
			halves = append(halves, half)
		} else if levels > 0 && !isHidden(name) && holdsPairs(filepath.Join(dir, name), levels-1, unowned) {
			return true
		}
	}
	pairs, _, _ := pairUp(halves)
	return len(pairs) > 0
}

// readSorted lists a folder in natural order, with p999 before p1000.
func readSorted(folder string) ([]os.DirEntry, error) {
	entries, err := os.ReadDir(folder)
	keys := map[string]string{}
	for _, entry := range entries {
		keys[entry.Name()] = problem.NaturalKey(entry.Name())
	}
	slices.SortStableFunc(entries, func(a, b os.DirEntry) int {
		return cmp.Compare(keys[a.Name()], keys[b.Name()])
	})
	return entries, err
}

// isHidden reports whether a name is that of a hidden file, or of one that systems and tools leave about.
func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~") ||
		isOneOf(name, []string{"__macosx", "__pycache__", "node_modules", "thumbs.db", "desktop.ini"})
}

func isOneOf(name string, names []string) bool {
	return slices.Contains(names, strings.ToLower(name))
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func sameFile(a, b string) bool {
	aInfo, _ := os.Stat(a) // nil is the same as no other file
	bInfo, _ := os.Stat(b)
	return os.SameFile(aInfo, bInfo)
}
