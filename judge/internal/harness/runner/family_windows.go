package runner

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"
)

var (
	kernel32      = syscall.NewLazyDLL("kernel32.dll")
	createJob     = kernel32.NewProc("CreateJobObjectW")
	assignToJob   = kernel32.NewProc("AssignProcessToJobObject")
	queryJob      = kernel32.NewProc("QueryInformationJobObject")
	diskFreeSpace = kernel32.NewProc("GetDiskFreeSpaceExW")
	terminateJob  = kernel32.NewProc("TerminateJobObject")
	resumeProcess = syscall.NewLazyDLL("ntdll.dll").NewProc("NtResumeProcess")
)

// A family is a job object: a program and all the processes that it starts.
type family struct {
	job      uintptr
	cpu      time.Duration
	lastGain time.Time // when cpu last grew
}

// detached keeps Ctrl-C from the supervisor, which must outlive the program.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

func startFamily(cmd *exec.Cmd, _ Quota) (*family, error) {
	const createSuspended, setQuota, suspendResume = 0x4, 0x100, 0x800
	// The program starts suspended, since it might otherwise end before it is in the job.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: createSuspended}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	job, _, _ := createJob.Call(0, 0)
	const rights = setQuota | suspendResume | syscall.PROCESS_TERMINATE
	process, _ := syscall.OpenProcess(rights, false, uint32(cmd.Process.Pid))
	defer syscall.CloseHandle(process)
	ok, _, err := assignToJob.Call(job, uintptr(process)) // fails if either handle is bad
	if ok != 0 {
		if status, _, _ := resumeProcess.Call(uintptr(process)); status == 0 {
			return &family{job: job}, nil
		}
	}
	cmd.Process.Kill()
	return nil, fmt.Errorf("cannot hold %s to limits: %w", cmd.Path, err)
}

func (f *family) sample() sample {
	const accountingClass, limitsClass = 1, 9
	var accounting struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		user, kernel int64
		_            [32]byte
	}
	var limits struct { // JOBOBJECT_EXTENDED_LIMIT_INFORMATION
		_                    [80 + 4*unsafe.Sizeof(uintptr(0))]byte
		_, _, peakProcess, _ uintptr
	}
	queryJob.Call(f.job, accountingClass, uintptr(unsafe.Pointer(&accounting)), unsafe.Sizeof(accounting), 0)
	queryJob.Call(f.job, limitsClass, uintptr(unsafe.Pointer(&limits)), unsafe.Sizeof(limits), 0)
	if cpu := time.Duration(accounting.user+accounting.kernel) * 100 * time.Nanosecond; cpu > f.cpu {
		f.cpu = cpu
		f.lastGain = time.Now()
	}
	// A job does not say whether it is waiting for a core. A program that is waiting gets a core again and
	// again, so its CPU time keeps growing.
	isBusy := time.Since(f.lastGain) < time.Second/4
	return sample{cpu: f.cpu, memoryBytes: int64(limits.peakProcess), runnable: isBusy}
}

func (f *family) kill() { terminateJob.Call(f.job, 1) }

func (f *family) finish(int64) sample {
	defer syscall.CloseHandle(syscall.Handle(f.job))
	f.kill()
	return f.sample()
}

// crashed knows the codes of unhandled exceptions, such as 0xc0000005, and that of abort.
func crashed(exitCode int) bool { return uint32(exitCode)>>28 == 0xc || exitCode == 3 }

// killed recognises only Ctrl-C. A program that is ended in any other way gets an ordinary exit code.
func killed(state *os.ProcessState) bool { return uint32(state.ExitCode()) == 0xc000013a }

func freeBytes(dir string) (free uint64, known bool) {
	name, _ := syscall.UTF16PtrFromString(dir) // nil means the current disk
	ok, _, _ := diskFreeSpace.Call(uintptr(unsafe.Pointer(name)), uintptr(unsafe.Pointer(&free)), 0, 0)
	return free, ok != 0
}
