package jury

import (
	"cmp"
	"fmt"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/problem"
)

// EmptyAnswers watches for a reference that prints nothing on every input. Against such a reference an empty
// solution would pass, and a right one would fail.
type EmptyAnswers struct {
	reference      string
	firstInput     string // its digest
	hasOtherInputs bool
	hasPrinted     bool
}

// Add takes note of a case's answer.
func (s *EmptyAnswers) Add(c problem.Case) {
	if s.hasPrinted || c.AnsweredBy == "" {
		return
	}
	if !c.Answer.IsBlank() || c.IsDisputed() {
		s.hasPrinted = true
		return
	}
	input := cache.Digest(c.Input)
	s.reference = c.AnsweredBy
	s.firstInput = cmp.Or(s.firstInput, input)
	s.hasOtherInputs = s.hasOtherInputs || input != s.firstInput
}

// IsSuspect reports whether the reference has given answers, and all of them are empty. It is always false if
// there is a checker, which may not need the reference's answer.
func (s *EmptyAnswers) IsSuspect(j *Jury) bool {
	return s.reference != "" && !s.hasPrinted && j.Checker == nil
}

// Err is nil unless the reference printed nothing on two or more inputs, and something on none.
func (s *EmptyAnswers) Err(j *Jury) error {
	if !s.IsSuspect(j) || !s.hasOtherInputs {
		return nil
	}
	return fmt.Errorf("the reference %s printed nothing on any input; "+
		"fix it, or give another with -ref", s.reference)
}
