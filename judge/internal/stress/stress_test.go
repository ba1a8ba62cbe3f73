package stress

import (
	"fmt"
	"math/big"
	"strconv"
	"testing"
	"time"

	"bojlocal/judge/internal/verdict"
)

// shrinkFrom searches inputs that are numbers, and shrinks by counting down.
func shrinkFrom(t *testing.T, inputs []int, shrinkTime time.Duration, judge func(int) verdict.Verdict) (smallest int) {
	var latest int
	search := Search{SearchTime: time.Minute, ShrinkTime: shrinkTime,
		Next:     func(round int) (string, error) { return strconv.Itoa(inputs[round%len(inputs)]), nil },
		Valid:    func(input string) bool { return input != "0" },
		Improved: func() { smallest = latest },
		Try: func(input string) (verdict.Verdict, error) {
			latest, _ = strconv.Atoi(input)
			return judge(latest), nil
		},
		Simpler: func(input string, offer func(fmt.Stringer)) {
			n, _ := strconv.ParseInt(input, 10, 64)
			offer(big.NewInt(n + 1))
			offer(big.NewInt(n - 1))
		}}
	if err := search.Run(); err != nil {
		t.Fatal(err)
	}
	return smallest
}

func TestShrinking(t *testing.T) {
	judge := func(n int) verdict.Verdict {
		switch {
		case n >= 50, 20 <= n && n <= 30:
			return verdict.WA
		case n >= 40, n <= 5:
			return verdict.RE
		}
		return verdict.AC
	}
	for name, c := range map[string]struct {
		inputs     []int
		shrinkTime time.Duration
		want       int
	}{
		"keeps the verdict":        {[]int{10, 120}, time.Minute, 50},
		"keeps the input valid":    {[]int{4}, time.Minute, 1},
		"restarts from a new find": {[]int{120, 3, 28}, time.Minute, 20},
		"stops at its deadline":    {[]int{120}, -time.Second, 120},
		"ends when inputs repeat":  {[]int{10, 11}, time.Minute, 0},
	} {
		if got := shrinkFrom(t, c.inputs, c.shrinkTime, judge); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}
