package runner

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const maxrssUnitBytes = 1

// A family is a program and all the processes that it starts.
type family struct{ cmd *exec.Cmd }

func groupLeader() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
func reapOrphan(*syscall.Rusage) bool   { return false }
func inheritedPeakBytes() int64         { return 0 }

// sample sees only the first process: macOS has no /proc.
func (f *family) sample() sample {
	var memoryKB int64
	var minutes, seconds float64
	var state string
	pid := strconv.Itoa(f.cmd.Process.Pid)
	line, _ := exec.Command("/bin/ps", "-o", "rss=", "-o", "time=", "-o", "state=", "-p", pid).Output()
	fmt.Sscanf(string(line), "%d %f:%f %s", &memoryKB, &minutes, &seconds, &state)
	cpu := time.Duration((minutes*60 + seconds) * float64(time.Second))
	return sample{cpu: cpu, memoryBytes: memoryKB << 10, runnable: strings.HasPrefix(state, "R")}
}
