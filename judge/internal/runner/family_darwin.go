package runner

import (
	"fmt"
	"os/exec"
	"strconv"
	"syscall"
	"time"
)

const maxrssUnitBytes = 1

func groupLeader() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
func reapOrphan(*syscall.Rusage) bool   { return false }
func inheritedPeakBytes() int64         { return 0 }

// sample sees only the first process: macOS has no /proc.
func (f family) sample() (cpu time.Duration, memoryBytes int64) {
	var memoryKB int64
	var minutes, seconds float64
	line, _ := exec.Command("/bin/ps", "-o", "rss=", "-o", "time=", "-p", strconv.Itoa(f.cmd.Process.Pid)).Output()
	fmt.Sscanf(string(line), "%d %f:%f", &memoryKB, &minutes, &seconds)
	return time.Duration((minutes*60 + seconds) * float64(time.Second)), memoryKB << 10
}
