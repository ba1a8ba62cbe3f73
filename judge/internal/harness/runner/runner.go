// Package runner runs programs under limits.
//
// The judge does not start programs itself. It starts a supervisor, which is
// its own binary again, and sends that one job after another down a pipe:
//
//	judge ──job──▶ supervisor ──▶ program and its children
//
// There are two reasons. The kernel counts a parent's peak memory into its
// child's, so the parent must stay small. And when the pipe closes, even because
// the judge was killed, the supervisor is still there to kill the program.
//
// The supervisor samples the program every 10 ms, to stop it near a limit; the
// final figures are the kernel's. On Linux it looks for new children every 50 ms.
// Address space is not limited, because Go, Java and Node reserve far more than
// they use. Stdin and stdout are files, because programs ask stdin for its size,
// and Node drops what a pipe has not yet taken.
package runner

import (
	"io"
	"time"
)

// A Command is a program to start. No shell is involved.
type Command struct {
	Argv        []string
	Env         []string             // all the program's variables; if nil, it gets the judge's own
	IsConfined  bool                 // in the ways that ConfinementHere lists
	Dir         string               // by default, an empty scratch folder
	Files       map[string]io.Reader // what to put in that scratch folder, by name
	MergeStderr bool                 // send stderr to the output file
}

// A Confinement says what a system keeps a confined program from.
type Confinement struct {
	Writing              bool // making, changing or removing a file outside its folder
	SocketsAndAttributes bool // opening a socket, or setting any file's mode, owner, times or attributes
}

// A Quota bounds one run.
type Quota struct {
	CPU, Wall                time.Duration // Wall leaves out time spent waiting for a core
	MemoryBytes, OutputBytes int64
}

// A Limit names one part of a Quota. The zero value is none.
type Limit int

const (
	Memory Limit = iota + 1
	Output
	CPU
	Wall
)

// Usage is what a run took.
type Usage struct {
	CPU, Wall   time.Duration // CPU includes all threads and children
	MemoryBytes int64         // peak of the largest process; 0 if unmeasured
}

// A Result says how a run ended and what it used.
type Result struct {
	Usage
	Exceeded Limit
	Crashed  bool   // the system ended the program, as for a bad address
	Killed   bool   // the program was ended from outside, as by a user or a system short of memory
	ExitCode int    // -1 after a signal
	Status   string // the exit code or signal, in words
	Stderr   string // the first and the last megabyte
	Left     string // the name of a file in its scratch folder at the end, if there is one
}

type job struct {
	Quota
	Argv, Env                  []string
	Dir, Stdin, Stdout, Stderr string
	MergeStderr                bool
}

type reply struct {
	Result
	StderrBytes int64
	Error       string
}

// A sample is a look at a running program and its children.
type sample struct {
	cpu         time.Duration
	memoryBytes int64
	runnable    bool // a thread is on a core, or waiting for one
}
