package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"bojlocal/judge/internal/harness/verdict"
)

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting until ", what)
		}
	}
}

// programs counts the live processes that were built in the scene's temporary folder.
func (s *scene) programs() (count int) {
	links, _ := filepath.Glob("/proc/[0-9]*/exe")
	for _, link := range links {
		if path, _ := os.Readlink(link); strings.HasPrefix(path, s.tmp) {
			count++
		}
	}
	return count
}

func (s *scene) checkNothingIsLeft() {
	s.Helper()
	if left, _ := os.ReadDir(s.tmp); len(left) > 0 || s.programs() > 0 {
		s.Errorf("left behind: files %v and %d processes", left, s.programs())
	}
}

// The alarms bound these programs even if the judge fails to.
func TestChildrenAreChargedAndEnded(t *testing.T) {
	for name, c := range map[string]struct {
		want               verdict.Verdict
		statements, detail string
	}{
		"spins":           {verdict.TLE, `if (!fork()) { alarm(60); for (;;); } sleep(60);`, "CPU"},
		"orphan spins":    {verdict.TLE, `if (!fork()) { if (fork()) return 0; setsid(); alarm(60); for (;;); } sleep(60);`, "CPU"},
		"hoards":          {verdict.MLE, `if (!fork()) { volatile char *p = malloc(99 << 20); for (int i = 0; i < 99 << 20; i += 4096) p[i] = 1; } sleep(60);`, ""},
		"outlives parent": {verdict.AC, `if (!fork()) { setsid(); sleep(60); } usleep(20000); puts("3");`, ""},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, files{"a.c": inC(c.statements)})
			if got := s.gets(c.want, "a.c", "-time", "0.5", "-mem", "64"); !strings.Contains(got.Detail, c.detail) {
				t.Errorf("got %+v", got)
			}
			s.checkNothingIsLeft()
		})
	}
}

func TestSignalsLeaveNoProcess(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			s := newScene(t, files{"a.c": inC(`fork(); sleep(60);`)})
			cmd := s.command(judgePath, "p2251", "a.c", "-time", "60")
			cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			eventually(t, "the solution runs", func() bool { return s.programs() == 2 })
			s.judge(judgeFailed, "absent.c") // must not sweep what is alive
			if left, _ := os.ReadDir(s.tmp); len(left) != 1 {
				t.Errorf("the temporary folder holds %v", left)
			}
			syscall.Kill(-cmd.Process.Pid, signal) // to the group, as a terminal does
			if cmd.Wait(); signal == syscall.SIGKILL {
				eventually(t, "the solution is gone", func() bool { return s.programs() == 0 })
				s.judge(solutionFailed, "9663", "a.c", "-case", "n-1", "-time", "0.001") // sweeps up
				s.checkNothingIsLeft()
				return
			}
			if s.checkNothingIsLeft(); cmd.ProcessState.ExitCode() != int(judgeFailed) {
				t.Errorf("ended with %v", cmd.ProcessState)
			}
		})
	}
}

func TestInterruptedStressPrintsItsBest(t *testing.T) {
	// Wrong on the first input. The fifth starts only once that is known; it leaves a mark and waits.
	s := newScene(t, files{"gen.c": inC(`puts(argv[1]);`), "ref.c": echoInC,
		"a.c": inC(`if (getchar() == '5') { ` + markInC + ` sleep(60); }`)})
	var stdout bytes.Buffer
	cmd := s.command(judgePath, "stress", "-json", "-seed", "1", "-time", "60", "-gen", "gen.c", "-ref", "ref.c", "a.c")
	cmd.Stdout = &stdout
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	eventually(t, "the fifth input runs", s.hasMark)
	cmd.Process.Signal(os.Interrupt)
	err := cmd.Wait()
	if got := (output{t, stdout.String(), ""}).records()[0]; err == nil || !got.Interrupted || got.Verdict != verdict.WA ||
		got.Input != "1\n" {
		t.Errorf("got %+v, %v", got, err)
	}
	s.checkNothingIsLeft()
}

func TestMemoryOfTheJudgeIsNotCharged(t *testing.T) {
	// The judge reads all the sources, 15 MB of them, before it runs any.
	s := newScene(t, files{"a.c": inC(``) + strings.Repeat(" ", 3<<20), "test/1.in": "", "test/1.out": ""})
	if got := s.judge(allAccepted, strings.Fields("-json"+strings.Repeat(" a.c", 5))...).records()[0]; got.MemoryKB == 0 ||
		got.MemoryKB > 12<<10 {
		t.Errorf("an empty program measures %d KB", got.MemoryKB)
	}
}

// measured runs a program under GNU time.
func (s *scene) measured(args ...string) (cpuMs float64, memoryKB int) {
	need(s, "/usr/bin/time")
	var user, system float64
	fmt.Sscan(s.run(0, "/usr/bin/time", append([]string{"-f", "%U %S %M"}, args...)...).stderr, &user, &system, &memoryKB)
	return 1000 * (user + system), memoryKB
}

func TestFiguresAgreeWithGNUTime(t *testing.T) {
	// It spins by its own CPU clock, so a busy machine changes nothing.
	s := newScene(
		t,
		files{"a.c": inC(`volatile char *p = malloc(50 << 20); for (int i = 0; i < 50 << 20; i += 4096) p[i] = 1;
		while (clock() < CLOCKS_PER_SEC / 2); puts("3");`)},
	)
	s.run(0, "gcc", "-O2", "-o", "a", "a.c")
	cpuMs, memoryKB := s.measured("./a")
	if got := s.gets(verdict.AC, "a.c"); !(math.Abs(got.CPUMs/cpuMs-1) < 0.1 && math.Abs(float64(got.MemoryKB)/float64(memoryKB)-1) < 0.1) {
		t.Errorf("got %+v; GNU time says %v ms and %d KB", got, cpuMs, memoryKB)
	}
}

func TestTheJudgeStaysSmallOnA100MBCase(t *testing.T) {
	s := newScene(
		t,
		files{"echo.c": echoInC, "big/1.in": strings.Repeat("7", 50<<20) + strings.Repeat(" 1234567", 50<<17)},
	)
	if err := os.Link(filepath.Join(s.dir, "big/1.in"), filepath.Join(s.dir, "big/1.out")); err != nil {
		t.Fatal(err)
	}
	s.gets(verdict.WA, "echo.c") // builds it, so that the compiler is not measured
	if _, memoryKB := s.measured(judgePath, "-cases", "big", "-time", "20", "echo.c"); memoryKB == 0 || memoryKB > 64<<10 {
		t.Errorf("the judge took %d KB", memoryKB)
	}
}

func TestATerminalGetsColourAndProgress(t *testing.T) {
	need(t, "script")
	s := newScene(t, files{"a.c": sumInC, "test/1.in": "1 2", "test/1.out": "3"})
	s.env = []string{"TERM=xterm", "NO_COLOR=", "JUDGE=" + judgePath}
	s.run(0, "script", "-qec", `"$JUDGE" a.c`, os.DevNull).says("\x1b[1;32mAC", "\rcase 1 of 1")
	s.env = append(s.env, "NO_COLOR=1")
	if got := s.run(0, "script", "-qec", `"$JUDGE" a.c`, os.DevNull).says("1 of 1 accepted"); strings.Contains(
		got.stdout,
		"\x1b",
	) {
		t.Errorf("colour despite NO_COLOR: %q", got.stdout)
	}
}

func TestAnIgnoredHangUpStaysIgnored(t *testing.T) {
	need(t, "nohup")
	s := newScene(
		t,
		files{"a.c": inC(`while (!(` + isFlagUp + `)) usleep(1000);`), "test/1.in": "", "test/1.out": ""},
	)
	cmd := s.command("nohup", judgePath, "a.c", "-time", "20")
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	eventually(t, "the solution runs", func() bool { return s.programs() == 1 })
	cmd.Process.Signal(syscall.SIGHUP)
	time.Sleep(100 * time.Millisecond) // for a judge that heeds it to act
	s.raiseFlag()
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}
}

func TestALostReportIsExit2(t *testing.T) {
	s := newScene(t, files{"a.c": sumInC, "test/1.in": "1", "test/1.out": "1"})
	s.stdin = "4"
	for _, args := range []string{"a.c -json", "a.c", "run a.c", "explain 9663", "-h"} {
		s.run(judgeFailed, "sh", "-c", `"$0" `+args+` >/dev/full`, judgePath).says("was lost")
	}
}

func TestAFullDiskIsNoVerdict(t *testing.T) {
	s := newScene(t, files{"a.c": inC(`for (int i = 0; i < 1 << 20; i++) puts("1234567");`),
		"a.go": "package main\nfunc main() { println(7654321) }", "test/1.in": "", "test/1.out": strings.Repeat("1234567\n", 1<<20)})
	for _, file := range []string{"a.c", "a.go"} {
		s.onSmallDisk("1m", s.tmp, judgeFailed, file).says("disk is full")
	}
}

func TestNoFigureWhereNoneWasMeasured(t *testing.T) {
	s := newScene(t, files{"a.c": sumInC, "test/1.in": "1", "test/1.out": "1"})
	if got := s.judge(allAccepted, "a.c", "-mem", "3", "-v"); strings.Contains(got.stdout, " 0.0 MB") {
		t.Error(got.stdout)
	}
}

func TestRunAtATerminalSaysHowToEndTheInputAndEscapesTheOutput(t *testing.T) {
	need(t, "script")
	s := newScene(t, files{"a.c": inC(`puts("\033[2J");`)})
	s.env, s.stdin = []string{"TERM=xterm", "JUDGE=" + judgePath}, "1\n\x04"
	s.run(0, "script", "-qec", `"$JUDGE" run a.c`, os.DevNull).says("Ctrl-D", `\x1b[2J`)
}

// onSmallDisk runs the judge with a disk of some size mounted on a folder, and then lists what
// is left there.
func (s *scene) onSmallDisk(size, folder string, want exitCode, args ...string) output {
	s.Helper()
	need(s, "unshare")
	script := `mount -t tmpfs -o size=` + size + ` none "$0" && { "$@"; status=$?; echo "left: [$(ls "$0")]"; exit $status; }`
	if s.command("unshare", "-rm", "sh", "-c", script, folder, "true").Run() != nil {
		s.Skip("cannot mount a small disk")
	}
	return s.run(want, "unshare", append([]string{"-rm", "sh", "-c", script, folder, judgePath}, args...)...)
}

func TestADiskThatIsFullOnlyWhileTheCompilerRunsIsNamed(t *testing.T) {
	const fillsTheDisk = "const char big[8 << 20] = {1};\n"
	s := inCollection(t, files{"generator.c": fillsTheDisk + doublingGenerator})
	s.write(files{"big.c": fillsTheDisk + doubles})
	for _, file := range []string{"right.c", "big.c"} {
		s.onSmallDisk("4m", s.tmp, judgeFailed, "1000", file).says("disk is full", s.tmp).lacks("AC ", "CE ")
	}
}

func TestSavingToAFullDiskLeavesNoFile(t *testing.T) {
	s := newScene(t, files{"echo.c": echoInC, "ref.c": echoInC, "saved/.keep": ""})
	s.stdin = strings.Repeat("1234567\n", 5000)
	s.onSmallDisk("64k", filepath.Join(s.dir, "saved"), judgeFailed, "run", "echo.c", "-ref", "ref.c", "-save", "saved", "-json").
		says("cannot save", "left: []")
}

func TestAFolderWhoseNameIsNotUTF8CanBeJudgedTwice(t *testing.T) {
	s := newScene(t, files{"echo.c": echoInC, "\xb0\xa1/correct.c": echoInC, "\xb0\xa1/1.in": "1\n"})
	for range 2 {
		s.judge(allAccepted, "echo.c", "-cases", "\xb0\xa1", "-json").ran("1:AC")
	}
}

func TestTheJudgeStaysSmallWhenAReferenceAnswersALargeInput(t *testing.T) {
	count := inC(
		`static char b[1 << 16]; long all = 0; for (size_t n; (n = fread(b, 1, sizeof b, stdin));) all += n; printf("%ld", all);`,
	)
	s := newScene(t, files{"a.c": count, "big/correct.c": count, "big/validator.c": count, "big/1.in": "1"})
	s.judge(allAccepted, "a.c", "-cases", "big", "-case", "1") // builds them, so that the compiler is not measured
	s.write(files{"big/1.in": strings.Repeat("1234567\n", 8<<20)})
	for _, command := range []string{`a.c -cases big`, `run a.c -cases big -json <big/1.in`} {
		if _, memoryKB := s.measured("sh", "-c", `"$0" `+command, judgePath); memoryKB == 0 || memoryKB > 40<<10 {
			t.Errorf("%s: the judge took %d KB", command, memoryKB)
		}
	}
}

func TestCtrlCWhileShrinkingStillShowsTheFailure(t *testing.T) {
	s := inCollection(t, files{"generator.c": inC(`puts("90");`), "limits.json": `{"time_seconds": 60}`})
	s.write(files{"a.c": doublesAfter(`if (n < 90) { ` + markInC + ` sleep(60); } n = 0;`)})
	var stdout bytes.Buffer
	cmd := s.command(judgePath, "1000", "a.c", "-case", "generator-1")
	cmd.Stdout = &stdout
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	eventually(t, "a smaller input runs", s.hasMark)
	cmd.Process.Signal(os.Interrupt)
	cmd.Wait()
	output{t, stdout.String(), ""}.says("WA  generator-1", "input ", "want ", "got ")
	s.checkNothingIsLeft()
}
