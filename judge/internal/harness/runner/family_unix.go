//go:build linux || darwin

package runner

import (
	"os"
	"os/exec"
	"slices"
	"syscall"
	"time"
)

// detached keeps Ctrl-C from the supervisor, which must outlive the program.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func startFamily(cmd *exec.Cmd, limits Quota) (*family, error) {
	// Deep recursion should meet the memory limit first. An unlimited stack
	// would shrink the stacks of threads.
	setSoftLimit(syscall.RLIMIT_STACK, min(max(256<<20, limits.MemoryBytes), 1<<30))
	setSoftLimit(syscall.RLIMIT_FSIZE, limits.OutputBytes+1)
	setSoftLimit(syscall.RLIMIT_CORE, 0)
	cmd.SysProcAttr = groupLeader()
	return &family{cmd: cmd}, cmd.Start()
}

// setSoftLimit sets a limit of our own, for the next program to inherit.
func setSoftLimit(resource int, value int64) {
	var limit syscall.Rlimit
	if syscall.Getrlimit(resource, &limit) == nil {
		limit.Cur = min(uint64(value), limit.Max)
		syscall.Setrlimit(resource, &limit)
	}
}

func (f *family) kill() {
	syscall.Kill(-f.cmd.Process.Pid, syscall.SIGKILL)
	f.cmd.Process.Kill() // it may have left its group
}

// finish ends what the program left running, and returns what all of it used.
func (f *family) finish(memoryLimitBytes int64) (total sample) {
	f.kill()
	usage := f.cmd.ProcessState.SysUsage().(*syscall.Rusage)
	for reaped := true; reaped; reaped = reapOrphan(usage) {
		total.cpu += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
		total.memoryBytes = max(total.memoryBytes, int64(usage.Maxrss)*maxrssUnitBytes)
	}
	if total.memoryBytes > memoryLimitBytes && total.memoryBytes <= inheritedPeakBytes() {
		total.memoryBytes = 0 // this is the supervisor's size, so the samples must tell the program's
	}
	return total
}

func crashed(exitCode int) bool { return exitCode < 0 }

func killed(state *os.ProcessState) bool {
	outside := []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP}
	return slices.Contains(outside, state.Sys().(syscall.WaitStatus).Signal())
}

func freeBytes(dir string) (free uint64, known bool) {
	var disk syscall.Statfs_t
	err := syscall.Statfs(dir, &disk)
	return disk.Bavail * uint64(disk.Bsize), err == nil && disk.Blocks > 0
}
