package runner

import (
	"slices"
	"syscall"
)

// A bpf is a piece of a seccomp filter. The kernel runs a filter with one register. The functions load,
// argument and mask set the register, and when, unless and from test it.
type bpf = []syscall.SockFilter

func load(offset uint32) bpf {
	return bpf{{Code: syscall.BPF_LD | syscall.BPF_W | syscall.BPF_ABS, K: offset}}
}

// argument loads the low half of a call's argument. Both known architectures are little-endian.
func argument(index int) bpf { return load(argumentsOffset + 8*uint32(index)) }

func mask(bits uint32) bpf { return bpf{{Code: syscall.BPF_ALU | syscall.BPF_AND, K: bits}} }

// when runs some code if the register has a value. That code must end in pass or failWith.
func when(value uint32, then ...bpf) bpf {
	body := slices.Concat(then...)
	return append(bpf{{Code: syscall.BPF_JMP | syscall.BPF_JEQ, K: value, Jf: uint8(len(body))}}, body...)
}

func unless(value uint32, body bpf) bpf {
	return append(bpf{{Code: syscall.BPF_JMP | syscall.BPF_JEQ, K: value, Jt: uint8(len(body))}}, body...)
}

func from(least uint32, body bpf) bpf {
	return append(bpf{{Code: syscall.BPF_JMP | syscall.BPF_JGE, K: least, Jf: uint8(len(body))}}, body...)
}

var pass = bpf{{Code: syscall.BPF_RET, K: 0x7fff0000}} // SECCOMP_RET_ALLOW

func failWith(errno syscall.Errno) bpf {
	return bpf{{Code: syscall.BPF_RET, K: 0x50000 | uint32(errno)}} // SECCOMP_RET_ERRNO
}
