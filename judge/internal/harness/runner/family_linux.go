package runner

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const maxrssUnitBytes = 1024

// A family is a program and all the processes that it starts.
type family struct {
	cmd     *exec.Cmd
	samples int

	// These fields are set by takeCensus.
	pids     []int // parents first, so that a child reaped meanwhile is not counted twice
	isAsleep bool
}

// groupLeader returns the attributes that start a program in a process group of its own. It also makes the
// program's orphans our children, so that we can count and end them.
func groupLeader() *syscall.SysProcAttr {
	const setChildSubreaper = 36 // PR_SET_CHILD_SUBREAPER
	syscall.RawSyscall(syscall.SYS_PRCTL, setChildSubreaper, 1, 0)
	// Pdeathsig fires when the thread that started the program ends. That is safe in the supervisor, where no
	// goroutine ends while it is locked to a thread, and so no thread ever ends.
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

func (f *family) sample() (seen sample) {
	const utime, cstime, rss, tick = 11, 14, 21, 10 * time.Millisecond // see proc(5)
	const samplesPerCensus = 5
	f.samples++
	if f.samples%samplesPerCensus == 0 {
		f.takeCensus()
	}
	seen.runnable = !f.isAsleep
	for _, pid := range f.members() {
		if fields := numbers(afterName(readProc("%d/stat", pid))); len(fields) > rss {
			for _, ticks := range fields[utime : cstime+1] {
				seen.cpu += time.Duration(ticks) * tick
			}
			seen.memoryBytes = max(seen.memoryBytes, int64(fields[rss])*int64(os.Getpagesize()))
		}
	}
	return seen
}

// takeCensus lists the family's processes, and sees whether all are asleep. It reads a file for each thread,
// and a JVM has many, so it does not run at every sample.
func (f *family) takeCensus() {
	f.pids = descendants(os.Getpid())
	f.isAsleep = !slices.ContainsFunc(f.members(), isRunnable)
}

// members returns the family's processes. Before any census, and where the kernel lists no children, it
// returns just the first process.
func (f *family) members() []int {
	if len(f.pids) == 0 {
		return []int{f.cmd.Process.Pid}
	}
	return f.pids
}

func isRunnable(pid int) bool {
	return slices.ContainsFunc(threads(pid), func(thread os.DirEntry) bool {
		return strings.HasPrefix(afterName(readProc("%d/task/"+thread.Name()+"/stat", pid)), " R")
	})
}

func threads(pid int) []os.DirEntry {
	entries, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", pid))
	return entries
}

// afterName returns what follows the process's name in a stat file. The name may hold any character.
func afterName(stat string) string { return stat[strings.LastIndex(stat, ")")+1:] }

// reapOrphan ends and waits for one process that is left, if there is any.
func reapOrphan(usage *syscall.Rusage) bool {
	for range 2000 { // so as not to wait for ever for a process that we cannot see or kill
		pid, err := syscall.Wait4(-1, nil, syscall.WNOHANG, usage)
		if pid != 0 {
			return err == nil
		}
		for _, pid := range descendants(os.Getpid()) {
			syscall.Kill(pid, syscall.SIGKILL)
		}
		time.Sleep(time.Millisecond)
	}
	return false
}

// descendants lists a process's children, their children and so on. It can miss a process while others exit;
// the next call finds it.
func descendants(pid int) (pids []int) {
	for _, thread := range threads(pid) {
		for _, child := range numbers(readProc("%d/task/"+thread.Name()+"/children", pid)) {
			pids = append(append(pids, child), descendants(child)...)
		}
	}
	return pids
}

// inheritedPeakBytes returns the most that the supervisor's own size can add to a program's peak memory.
func inheritedPeakBytes() int64 {
	const counterDriftKB = 512 // the kernel's counts are approximate
	_, peakKB, _ := strings.Cut(readProc("%d/status", os.Getpid()), "VmHWM:")
	return int64(numbers(peakKB + " 0")[0]+counterDriftKB) << 10
}

// readProc returns nothing for a process that has gone.
func readProc(pathFormat string, pid int) string {
	content, _ := os.ReadFile(fmt.Sprintf("/proc/"+pathFormat, pid))
	return string(content)
}

// numbers parses the fields of s. A field that is no number gives 0.
func numbers(s string) (all []int) {
	for _, field := range strings.Fields(s) {
		n, _ := strconv.Atoi(field)
		all = append(all, n)
	}
	return all
}
