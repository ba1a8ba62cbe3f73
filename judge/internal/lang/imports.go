package lang

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

// A solution is built alone, as on the site. A problem's own programs may use the files around
// them.

const testlib = "testlib.h"

var (
	includeLine = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]`)
	importLine  = regexp.MustCompile(`(?m)(?:^|[;:])[ \t]*(?:from[ \t]+\.?([\w.]*)[ \t]+)?import[ \t(]+([\w., \t]*)`)
	requireCall = regexp.MustCompile(`require\(["'](\./[^"']+)["']\)`)
)

// WithImports adds the files that a source pulls in: headers, or modules beside it.
func (s Source) WithImports() (_ Source, err error) {
	s.imports = map[string]string{}
	s.Text, err = s.resolve(".", s.Text)
	return s, err
}

// Imports reports whether a file is among those that WithImports added.
func (s Source) Imports(file string) bool {
	name, _ := filepath.Rel(filepath.Dir(s.Name), file)
	_, found := s.imports[filepath.ToSlash(name)]
	return found
}

// resolve adds the files that some code in a folder pulls in. A header may lie outside the source's folder, so
// its copy gets a flat name. The code that resolve returns includes the header by that name.
func (s Source) resolve(folder, code string) (_ string, err error) {
	if !s.Language.IsNative() {
		for _, name := range s.modulesOf(folder, code) {
			if filepath.IsLocal(name) && err == nil {
				_, err = s.add(name, name)
			}
		}
		return code, err
	}
	code = includeLine.ReplaceAllStringFunc(code, func(line string) string {
		name := path.Join(folder, includeLine.FindStringSubmatch(line)[1])
		copyName := strings.NewReplacer("../", "up-", "/", "-").Replace(name)
		if path.Base(name) == testlib {
			copyName = testlib
		}
		found, addErr := s.add(name, copyName)
		if err = cmp.Or(err, addErr); !found {
			return line
		}
		return `#include "` + copyName + `"`
	})
	return code, err
}

// modulesOf lists the files that a script's imports might mean.
func (s Source) modulesOf(folder, code string) (names []string) {
	for _, match := range requireCall.FindAllStringSubmatch(code, -1) {
		names = append(names, path.Join(folder, match[1]), path.Join(folder, match[1]+".js"))
	}
	if !s.Language.Reads(".py") {
		return names
	}
	for _, match := range importLine.FindAllStringSubmatch(code, -1) {
		for _, item := range append(strings.Fields(strings.ReplaceAll(match[2], ",", " ")), "") {
			module := strings.ReplaceAll(strings.Trim(match[1]+"."+item, "."), ".", "/")
			names = append(names, module+".py", path.Join(folder, module+".py"), path.Join(module, "__init__.py"))
		}
	}
	return names
}

// add reads one imported file, given by its path from the source, and reports whether it is there.
func (s Source) add(name, copyName string) (found bool, err error) {
	root, _ := filepath.Abs(filepath.Dir(s.Name))
	file := filepath.Join(root, name)
	if copyName == testlib && !isFile(file) {
		file = findTestlib(root)
	}
	if _, seen := s.imports[copyName]; seen || !isFile(file) {
		return seen, nil
	}
	code, err := readCode(file)
	s.imports[copyName] = code
	// testlib is long and includes no file of the user's, so it is not searched. On Windows it defines macros
	// with common names.
	if copyName == testlib {
		s.imports[copyName] += "\n#undef near\n#undef far\n"
	} else if err == nil {
		s.imports[copyName], err = s.resolve(path.Dir(name), code)
	}
	return true, err
}

func findTestlib(dir string) string {
	for _, path := range []string{filepath.Join(dir, testlib), filepath.Join(dir, "third_party", "testlib", testlib)} {
		if isFile(path) {
			return path
		}
	}
	if parent := filepath.Dir(dir); parent != dir {
		return findTestlib(parent)
	}
	return ""
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
