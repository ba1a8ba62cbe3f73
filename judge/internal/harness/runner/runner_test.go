package runner

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

var roomy = Quota{CPU: time.Minute, Wall: time.Minute, MemoryBytes: 1 << 30, OutputBytes: 64 << 20}

func newPool(t *testing.T) *Pool {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("sh is not installed")
	}
	p := &Pool{Dir: t.TempDir()}
	t.Cleanup(p.Close)
	return p
}

func script(text string) Command { return Command{Argv: []string{"sh", "-c", text}} }

func runOn(t *testing.T, p *Pool, cmd Command, limits Quota) (Result, string) {
	t.Helper()
	run, err := p.Run(context.Background(), cmd, strings.NewReader("in\n"), limits)
	if err != nil {
		t.Fatal(err)
	}
	defer run.Close()
	output, _ := run.Text(100)
	return run.Result, output
}

func TestARunGetsItsInputFilesAndSettingsAndNothingOfTheLast(t *testing.T) {
	p, cmd := newPool(t), script(`cat - given; echo $WORD; echo oops >&2; exit 4`)
	cmd.Files, cmd.Env = map[string]io.Reader{"given": strings.NewReader("file\n")}, append(os.Environ(), "WORD=set")
	if got, output := runOn(t, p, cmd, roomy); output != "in\nfile\nset\n" || got.Stderr != "oops\n" ||
		got.ExitCode != 4 ||
		got.Crashed {
		t.Errorf("got %+v and %q", got, output)
	}
	hasSignals := runtime.GOOS != "windows"
	got, output := runOn(t, p, script(`ls; kill -SEGV $$`), roomy)
	if output != "" || got.Stderr != "" || hasSignals && !got.Crashed {
		t.Errorf("got %+v and %q", got, output)
	}
}

func TestBothEndsOfALongStderrAreKept(t *testing.T) {
	const long = 3*stderrPartBytes + 12345
	var whole strings.Builder
	for i := 0; whole.Len() < long; i++ {
		fmt.Fprintln(&whole, i)
	}
	path := filepath.Join(t.TempDir(), "stderr")
	got, err := loadStderr(path, saveStderr(strings.NewReader(whole.String()), path))
	start, end := whole.String()[:stderrPartBytes], whole.String()[whole.Len()-stderrPartBytes:]
	if err != nil || !strings.HasPrefix(got, start) || !strings.HasSuffix(got, end) || len(got) > 2*stderrPartBytes+50 {
		t.Errorf("got %d bytes, %v", len(got), err)
	}
}

func TestAnEndedContextEndsARun(t *testing.T) {
	ctx, stop := context.WithTimeout(context.Background(), 50*time.Millisecond)
	defer stop()
	p := newPool(t)
	if _, err := p.Run(ctx, script(`sleep 50`), strings.NewReader(""), roomy); err != context.DeadlineExceeded {
		t.Errorf("got %v", err)
	}
	if _, output := runOn(t, p, script(`cat`), roomy); output != "in\n" {
		t.Errorf("the next run printed %q", output)
	}
}

func TestOnlyCPUTimeAndSleepCountTowardTheWallLimit(t *testing.T) {
	const tick = 10 * time.Millisecond
	for name, c := range map[string]struct {
		seen  sample
		ticks int
		each  time.Duration
		want  Limit
	}{
		"asleep":              {sample{}, 101, tick, Wall},
		"asleep for less":     {sample{}, 99, tick, 0},
		"asleep and spinning": {sample{cpu: 600 * time.Millisecond}, 50, tick, Wall},
		"waiting for a core":  {sample{runnable: true}, 1000, tick, 0},
		"the machine paused":  {sample{}, 2, time.Minute, 0},
	} {
		w := watch{Quota: roomy}
		w.Wall = time.Second
		for range c.ticks {
			w.check(c.seen, c.each)
		}
		if w.result.Exceeded != c.want {
			t.Errorf("%s: got %+v", name, w.result)
		}
	}
}

func TestTheFirstLimitThatIsPassedStays(t *testing.T) {
	w := watch{Quota: roomy}
	w.check(sample{cpu: time.Hour}, 0)
	w.check(sample{memoryBytes: 1 << 40}, 0)
	if w.result.Exceeded != CPU {
		t.Errorf("got %+v", w.result)
	}
	w = watch{Quota: roomy}
	if w.check(sample{cpu: time.Hour, memoryBytes: 1 << 40}, 0); w.result.Exceeded != Memory {
		t.Errorf("of two at once: got %+v", w.result)
	}
}

func TestAProgramThatCannotStartIsAnErrorAndLeavesNoSupervisor(t *testing.T) {
	p := newPool(t)
	runOn(t, p, script(`:`), roomy)
	s := p.idle[0]
	_, err := p.Run(context.Background(), Command{Argv: []string{"no-such-program"}}, strings.NewReader(""), roomy)
	if err == nil || !strings.Contains(err.Error(), "no-such-program") || s.process.ProcessState == nil || len(p.idle) > 0 {
		t.Errorf("got %v, and the supervisor is in the state %v", err, s.process.ProcessState)
	}
}

func TestASupervisorThatWasKilledIsNamed(t *testing.T) {
	p := newPool(t)
	runOn(t, p, script(`:`), roomy)
	p.idle[0].process.Process.Kill()
	if _, err := p.Run(context.Background(), script(`:`), strings.NewReader(""), roomy); !strings.Contains(fmt.Sprint(err), "killed?") {
		t.Errorf("got %v", err)
	}
}

func TestAClosedRunKeepsNoFileOpenAndAClosedPoolNoProcess(t *testing.T) {
	p := newPool(t)
	run, err := p.Run(context.Background(), script(`echo 1`), strings.NewReader(""), roomy)
	if err != nil {
		t.Fatal(err)
	}
	run.Close()
	if _, err := run.Text(9); !errors.Is(err, os.ErrClosed) {
		t.Errorf("reading it gives %v", err)
	}
	if p.Close(); p.idle[0].process.ProcessState == nil {
		t.Error("the supervisor lives on")
	}
}
