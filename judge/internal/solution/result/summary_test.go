package result

import (
	"fmt"
	"testing"
	"time"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
)

func TestASummaryKeepsTheSmallestFailureOfEachVerdict(t *testing.T) {
	s := Summary{Verdict: verdict.AC, Total: 5}
	for i, v := range []verdict.Verdict{verdict.AC, verdict.RE, verdict.WA, verdict.RE, verdict.WA} {
		var o Outcome
		o.Case.Name = []string{"", "long", "b", "a", "c"}[i]
		o.Case.Input, o.Verdict, o.CPU, o.MemoryBytes = text.Of(o.Case.Name), v, time.Duration(5-i), int64(i%3)
		s.Add(o)
	}
	got := fmt.Sprintln(
		s.Verdict,
		s.Accepted,
		s.Ran,
		s.Slowest,
		s.PeakBytes,
		s.Smallest[0].Case.Name,
		s.Smallest[1].Case.Name,
	)
	if want := "RE 1 5 5ns 2 a b\n"; got != want {
		t.Errorf("got %swant %s", got, want)
	}
}

func TestAFirmFailureDisplacesThoseInDoubt(t *testing.T) {
	failure := func(v verdict.Verdict, input, doubt string) (o Outcome) {
		o.Verdict, o.Case.Input, o.Doubt = v, text.Of(input), doubt
		return o
	}
	s := Summary{Verdict: verdict.AC}
	s.Add(failure(verdict.WA, "1", "why"))
	if !s.IsInDoubt() || s.Verdict != verdict.WA {
		t.Errorf("got %+v", s)
	}
	s.Add(failure(verdict.RE, "a longer input", ""))
	s.Add(failure(verdict.RE, "2", "why"))
	s.Add(failure(verdict.TLE, "3", "why"))
	if s.IsInDoubt() || s.Verdict != verdict.RE || len(s.Smallest) != 1 || s.Smallest[0].Doubt != "" {
		t.Errorf("got %+v", s)
	}
}
