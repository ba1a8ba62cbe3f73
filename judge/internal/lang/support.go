package lang

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"bojlocal/judge/internal/cache"
)

// support holds, for each extension, the files that a program needs beside it. The package.json among them
// stops Node from finding the user's own in a folder above.
//
//go:embed support
var support embed.FS

func supportFiles(folder string) map[string]string {
	files := map[string]string{}
	fs.WalkDir(support, folder, func(name string, _ fs.DirEntry, _ error) error {
		if content, err := support.ReadFile(name); err == nil {
			files[strings.TrimPrefix(name, folder+"/")] = string(content)
		}
		return nil
	})
	return files
}

var supportKey = sync.OnceValue(func() string { return cache.Key(fmt.Sprint(supportFiles("support"))) })
