package runner

import (
	"runtime"
	"slices"
	"syscall"
	"unsafe"
)

// An architecture has the numbers of the system calls that the filter looks at, from asm/unistd.h.
type architecture struct {
	id                         uint32 // AUDIT_ARCH_*
	seccomp, ioctl, socketpair uint32
	opens                      map[uint32]int // the argument that has the flags, by the call
	refused                    []uint32
}

var architectures = map[string]architecture{
	"amd64": {
		id: 0xc000003e, seccomp: 317, ioctl: 16, socketpair: 53,
		opens: map[uint32]int{2: 1, 257: 2},
		refused: []uint32{
			41,          // socket
			76,          // truncate, which Landlock covers only since Linux 6.2
			90, 91, 268, // chmod and its variants
			92, 93, 94, 260, // chown
			132, 235, 261, 280, // utime
			188, 189, 190, 197, 198, 199, // setxattr and removexattr
		},
	},
	"arm64": {
		id: 0xc00000b7, seccomp: 277, ioctl: 29, socketpair: 199,
		opens: map[uint32]int{56: 2},
		refused: []uint32{
			198,    // socket
			45,     // truncate
			52, 53, // chmod
			54, 55, // chown
			88,                  // utime
			5, 6, 7, 14, 15, 16, // setxattr and removexattr
		},
	},
}

// Newer calls have the same number everywhere. The filter says that these do not exist, so that
// a library falls back on an older call.
const (
	ioUringSetup = 425 // a ring makes calls that no filter sees
	openat2      = 437 // its flags are out of a filter's reach
	fchmodat2    = 452 // this and all later ones, which include more ways to set attributes
)

// The values are those of seccomp(2).
const (
	setFilter = 1
	// Without this flag, kernels before 5.16 slow a filtered program down to guard against Spectre.
	allowSpeculation = 4

	numberOffset, architectureOffset, argumentsOffset = 0, 4, 16
)

// hasSeccomp reports whether the kernel takes seccomp filters. It offers a filter at a bad address, which only
// a kernel that takes filters tries to read.
func hasSeccomp() bool {
	arch, isKnown := architectures[runtime.GOARCH]
	if !isKnown {
		return false
	}
	_, _, errno := syscall.RawSyscall(uintptr(arch.seccomp), setFilter, allowSpeculation, 0)
	return errno == syscall.EFAULT
}

// restrictCalls puts this thread under the filter, if the kernel takes one.
func restrictCalls() {
	arch, isKnown := architectures[runtime.GOARCH]
	if !isKnown {
		return
	}
	code := arch.filter()
	program := syscall.SockFprog{Len: uint16(len(code)), Filter: &code[0]}
	syscall.RawSyscall(uintptr(arch.seccomp), setFilter, allowSpeculation, uintptr(unsafe.Pointer(&program)))
}

func (a architecture) filter() bpf {
	const (
		terminalRequests = 'T' << 8 // the rest may set a file's flags, as chattr does
		pushToTerminal   = 0x5412   // TIOCSTI
		socketType       = 0xf
	)
	missing, refusal := failWith(syscall.ENOSYS), failWith(syscall.EACCES)
	code := slices.Concat(
		load(architectureOffset), unless(a.id, missing),
		load(numberOffset), from(fchmodat2, missing), when(ioUringSetup, missing), when(openat2, missing),
	)
	for _, call := range a.refused {
		code = append(code, when(call, refusal)...)
	}
	for call, flags := range a.opens { // before Linux 6.2, Landlock lets a file be emptied as it is opened to read
		code = append(code, when(call,
			argument(flags), mask(syscall.O_TRUNC|syscall.O_ACCMODE),
			when(syscall.O_TRUNC|syscall.O_RDONLY, refusal), when(syscall.O_TRUNC|syscall.O_ACCMODE, refusal),
			pass)...)
	}
	return slices.Concat(code,
		when(a.ioctl,
			argument(1), when(pushToTerminal, refusal),
			mask(0xffffff00), when(terminalRequests, pass), failWith(syscall.ENOTTY)),
		// Runtimes use a connected pair as a pipe. A pair for datagrams could still send elsewhere.
		when(a.socketpair,
			argument(0), unless(syscall.AF_UNIX, refusal),
			argument(1), mask(socketType), when(syscall.SOCK_DGRAM, refusal), when(syscall.SOCK_RAW, refusal),
			pass),
		pass)
}
