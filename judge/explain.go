package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"bojlocal/judge/internal/catalog"
	"bojlocal/judge/internal/text"
)

func (s *session) explain() error {
	const maxInputBytes = 1 << 20
	t, _ := problemTarget(strings.Join(s.args, " ")) // the message below serves every mistake
	p := catalog.Named(t.problem)
	if p == nil {
		return fmt.Errorf("explain takes one of %s, and its input on stdin, as in: echo 8 9 10 | judge explain p2251", builtInNames())
	}
	if file, ok := s.stdin.(*os.File); ok && isTerminal(file) && s.live {
		s.warn("type the input, then Ctrl-D")
	}
	limited := &io.LimitedReader{R: s.stdin, N: maxInputBytes + 1}
	input, err := io.ReadAll(text.Clean(limited))
	if err != nil || limited.N == 0 {
		return cmp.Or(err, errors.New("the input is larger than 1 MB; no valid one is"))
	}
	instance, err := p.Parse(string(input))
	if err != nil {
		return fmt.Errorf("the input is not valid for %s: %w", p.Name, err)
	}
	catalog.Explain(s.stdout, instance)
	return nil
}
