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
	got := fmt.Sprintln(s.Verdict, s.Accepted, s.Ran, s.Slowest, s.PeakBytes, s.Smallest[0].Case.Name, s.Smallest[1].Case.Name)
	if want := "RE 1 5 5ns 2 a b\n"; got != want {
		t.Errorf("got %swant %s", got, want)
	}
}
