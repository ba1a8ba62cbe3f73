// Package stress searches for an input that a solution fails, and shrinks it.
package stress

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"time"

	"bojlocal/judge/internal/verdict"
)

// A Search knows a problem only by these functions.
type Search struct {
	Next func(round int) (input string, err error)
	Try  func(input string) (verdict.Verdict, error)
	// Simpler offers variations of an input, and Valid screens them. Without
	// them the search can only keep the shortest failure that it meets.
	Simpler func(input string, offer func(fmt.Stringer))
	Valid   func(input string) bool
	// Improved is called right after each Try that finds a new smallest failure.
	Improved func()

	MaxInputs  int // 0 is no limit
	SearchTime time.Duration
	ShrinkTime time.Duration
	Tried      int // not counting those tried while shrinking

	smallest string
	verdict  verdict.Verdict // of smallest; empty until there is one
	deadline time.Time
	seen     map[[sha256.Size]byte]bool
}

// Run searches until a limit is met or a function fails.
func (s *Search) Run() error {
	// Patience runs out after 300 skipped inputs, or 100 tries that find nothing smaller.
	const patience, tryCost = 300, 3
	s.seen, s.deadline = map[[sha256.Size]byte]bool{}, time.Now().Add(s.SearchTime)
	for round, idle := 0, 0; idle < patience && time.Now().Before(s.deadline); round++ {
		if s.Tried == s.MaxInputs && s.MaxInputs > 0 {
			break
		}
		input, err := s.Next(round)
		if err != nil {
			return err
		}
		// Shrinking can get stuck, so the search goes on for a smaller start.
		if s.Simpler != nil && (!s.isNew(input) || s.verdict != "" && !s.isSmaller(input)) {
			idle++
			continue
		}
		improved, err := s.try(input)
		if err != nil {
			return err
		}
		s.Tried++
		if s.verdict == "" || improved {
			idle = 0
		} else if s.Simpler != nil {
			idle += tryCost
		}
		for improved && s.Simpler != nil {
			if improved, err = s.shrinkOnce(); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Search) shrinkOnce() (improved bool, err error) {
	s.Simpler(s.smallest, func(candidate fmt.Stringer) {
		if improved || err != nil || time.Now().After(s.deadline) {
			return
		}
		if input := candidate.String(); s.isSmaller(input) && s.Valid(input) && s.isNew(input) {
			improved, err = s.try(input)
		}
	})
	return improved, err
}

func (s *Search) try(input string) (improved bool, err error) {
	got, err := s.Try(input)
	switch shrinking := s.Simpler != nil; {
	case err != nil || got == verdict.AC:
		return false, err
	case s.verdict != "" && (!s.isSmaller(input) || shrinking && got != s.verdict):
		return false, nil
	case s.verdict == "" && shrinking:
		s.deadline = time.Now().Add(s.ShrinkTime)
	}
	s.smallest, s.verdict = input, got
	s.Improved()
	return true, nil
}

// isSmaller goes by length, then by text, which puts smaller numbers first.
func (s *Search) isSmaller(input string) bool {
	return cmp.Or(cmp.Compare(len(input), len(s.smallest)), cmp.Compare(input, s.smallest)) < 0
}

func (s *Search) isNew(input string) bool {
	key := sha256.Sum256([]byte(input))
	isNew := !s.seen[key]
	s.seen[key] = true
	return isNew
}
