// Bridge stands in for gcc.exe or g++.exe under Wine, and has a compiler on Linux do the work.
// Wine can start a Linux program but cannot wait for one, so the reply comes in files.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

func onLinux(arg string) string {
	if rest, found := strings.CutPrefix(arg, `C:\`); found {
		return os.Getenv("WINEPREFIX") + "/drive_c/" + filepath.ToSlash(rest)
	}
	return filepath.ToSlash(strings.TrimPrefix(arg, "Z:"))
}

func main() {
	const script = `C:\gcc\linux.sh`
	reply := fmt.Sprint(`C:\gcc\reply-`, os.Getpid(), "-", time.Now().UnixNano())
	argv := []string{script, onLinux(reply), strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")}
	for _, arg := range os.Args[1:] {
		argv = append(argv, onLinux(arg))
	}
	dir, _ := os.Getwd()
	syscall.StartProcess(script, argv, &syscall.ProcAttr{Dir: dir, Files: make([]uintptr, 3)}) // Wine gives no handle
	for began := time.Now(); time.Since(began) < 5*time.Minute; time.Sleep(20 * time.Millisecond) {
		if status, err := os.ReadFile(reply); err == nil {
			said, _ := os.ReadFile(reply + ".said")
			os.Stdout.Write(said)
			code, _ := strconv.Atoi(strings.TrimSpace(string(status)))
			os.Exit(code)
		}
	}
	fmt.Println("the compiler on Linux did not reply")
	os.Exit(1)
}
