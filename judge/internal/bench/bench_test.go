package bench

import (
	"testing"
	"time"
)

func TestMedianAndRatio(t *testing.T) {
	baseline, fast := &Entrant{CPU: Times{90, 10, 60}}, &Entrant{CPU: Times{40, 10, 20, 1}}
	for i := range fast.CPU {
		fast.CPU[i] *= time.Millisecond
	}
	for i := range baseline.CPU {
		baseline.CPU[i] *= time.Millisecond
	}
	if a, b := baseline.CPU.Median(), fast.CPU.Median(); a != 60*time.Millisecond || b != 15*time.Millisecond {
		t.Errorf("the medians are %v and %v", a, b)
	}
	if got := fast.Ratio(baseline); got != 4 {
		t.Errorf("the ratio is %v", got)
	}
}
