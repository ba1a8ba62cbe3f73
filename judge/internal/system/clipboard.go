package system

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
)

// powerShellPaste returns a command that prints the clipboard as UTF-8. It writes the bytes itself, since
// PowerShell would print in the console's code page.
func powerShellPaste(launcher string) []string {
	const script = `$b = [Text.Encoding]::UTF8.GetBytes([string](Get-Clipboard -Raw)); ` +
		`[Console]::OpenStandardOutput().Write($b, 0, $b.Length)`
	return []string{launcher, "-NoProfile", "-NonInteractive", "-Command", script}
}

// Clipboard returns the first mostBytes of the clipboard's text, from the first of the system's tools that
// works.
func (s System) Clipboard(ctx context.Context, mostBytes int64) (io.Reader, error) {
	var tools []string
	for _, argv := range s.paste {
		if content, err := outputOf(ctx, argv, mostBytes); err == nil || ctx.Err() != nil {
			return bytes.NewReader(content), ctx.Err()
		}
		tools = append(tools, argv[0])
	}
	return nil, fmt.Errorf("cannot read the clipboard: that takes %s, and some text that is copied.\n"+
		"Instead, save the page from the browser as HTML, and run: judge add page.html",
		strings.Join(tools, " or "))
}

func outputOf(ctx context.Context, argv []string, mostBytes int64) ([]byte, error) {
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.Env = append(os.Environ(), "LC_ALL=en_US.UTF-8", "LANG=en_US.UTF-8") // pbpaste goes by these
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(io.LimitReader(stdout, mostBytes))
	if int64(len(content)) == mostBytes { // it has more, which nobody will read
		cmd.Process.Kill()
		cmd.Wait()
		return content, nil
	}
	return content, errors.Join(err, cmd.Wait())
}
