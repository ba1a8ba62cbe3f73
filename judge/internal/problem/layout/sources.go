package layout

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
)

// otherSources end the files of languages that the site takes and the judge does not.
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

// sourcesUnder lists the source files outside case folders and dot folders. It follows no link to a folder.
func sourcesUnder(folder string) (files []string) {
	entries, _ := readSorted(folder)
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(folder, entry.Name())
		switch {
		case isHidden(name):
		case entry.IsDir() && (isOneOf(name, caseFolders) || isOneOf(name, []string{"tests", "node_modules"})):
		case entry.IsDir():
			files = append(files, sourcesUnder(path)...)
		case lang.Of(name) != nil || isOneOf(filepath.Ext(name), otherSources):
			files = append(files, path)
		}
	}
	return files
}

// readSorted lists a folder as people count.
func readSorted(folder string) ([]os.DirEntry, error) {
	entries, err := os.ReadDir(folder)
	keys := map[string]string{}
	for _, entry := range entries {
		keys[entry.Name()] = problem.NaturalKey(entry.Name())
	}
	slices.SortStableFunc(entries, func(a, b os.DirEntry) int { return cmp.Compare(keys[a.Name()], keys[b.Name()]) })
	return entries, err
}

// isHidden knows the files that systems and editors leave about.
func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~") ||
		isOneOf(name, []string{"__macosx", "__pycache__", "thumbs.db", "desktop.ini"})
}

func isOneOf(name string, names []string) bool { return slices.Contains(names, strings.ToLower(name)) }

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func sameFile(a, b string) bool {
	aInfo, _ := os.Stat(a) // nil is the same as no other file
	bInfo, _ := os.Stat(b)
	return os.SameFile(aInfo, bInfo)
}
