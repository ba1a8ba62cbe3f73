package jury

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
)

var juryLimits = harness.Limits{Time: 30 * time.Second, MemoryMB: 2048}

// A request is one use of one of the jury's programs.
type request struct {
	args   []string
	files  map[string]io.Reader
	stdin  text.Content
	limits harness.Limits // by default, juryLimits
	series string         // once one request of a series breaks a limit, the rest get the same reply
}

// A reply is what the program did.
type reply struct {
	verdict.Finding
	stdout      text.Content
	stderr      string
	exitCode    int
	cpu         time.Duration
	narrowLongs string // the program's name, if it had to be built so
}

func (j *Jury) call(ctx context.Context, p *problem.JuryProgram, r request) (reply, error) {
	if p.Func != nil {
		return callFunc(ctx, p, r)
	}
	program, err := j.build(p)
	if err != nil {
		return reply{}, err
	}
	series := [2]string{p.Name, r.series}
	if known, hasHung := j.memory.hung.Load(series); hasHung { // each would cost as long again
		return known.(reply), nil
	}
	cmd := program.Within(juryLimits.MemoryMB).Command
	cmd.Argv, cmd.Files = append(cmd.Argv, r.args...), r.files
	run, finding, err := j.Workspace.Harness.Feed(ctx, cmd, r.stdin, cmp.Or(r.limits, juryLimits))
	if err != nil {
		return reply{}, fmt.Errorf("%v could not run: %w", p, err)
	}
	defer run.Close()
	got := reply{Finding: finding, exitCode: run.ExitCode, stderr: program.Rename(run.Stderr), cpu: run.CPU}
	if p.Owner == problem.Collection && program.HasNarrowLongs {
		got.narrowLongs = p.Name
	}
	if finding.Verdict.OverLimit() && r.series != "" {
		j.memory.hung.Store(series, got)
	}
	if isData := p.Role == problem.Generator || p.Role == problem.Reference; isData && got.endedWell() {
		got.stdout, err = j.Workspace.Hold(text.Plain(run.Stdout()))
		return got, err
	}
	said, err := run.Text(64 << 10)
	got.stdout = text.Of(said)
	return got, err
}

func callFunc(ctx context.Context, p *problem.JuryProgram, r request) (reply, error) {
	input, err := r.stdin.ReadAll()
	if err != nil {
		return reply{}, err
	}
	output, err := p.Func(strings.Join(r.args, " ") + input)
	if err != nil {
		refusal := verdict.Finding{Verdict: verdict.RE, Reason: "it refused the input"}
		return reply{Finding: refusal, stderr: err.Error()}, ctx.Err()
	}
	return reply{Finding: verdict.Finding{Verdict: verdict.Unchecked}, stdout: text.Of(output)}, ctx.Err()
}

func (r reply) endedWell() bool { return !r.Verdict.IsFailure() }

// said returns the end of all that a validator or a checker printed, or else how it ended.
func (r reply) said() string { return cmp.Or(text.Tail(r.stdout.Text+r.stderr, 8), r.Reason) }

// failure is for a program that did not end well. The title is what to call it.
func (r reply) failure(p *problem.JuryProgram, title string) *Failure {
	cause := Crashed
	if r.Verdict.OverLimit() {
		cause = OverLimit
	}
	message := fmt.Sprintf("%s failed: %s\n%s", title, r.Reason, text.Tail(r.stderr, 8))
	return &Failure{Cause: cause, Program: p, Message: strings.TrimSpace(message)}
}

// A Failure says that one of the jury's programs did not do its job. Any other error is this
// machine's: a full disk, a program that was killed from outside, an interrupt.
type Failure struct {
	Cause   Cause
	Program *problem.JuryProgram
	On      problem.Case // the input, if it failed on one
	Message string
}

// A Cause is what went wrong with a program.
type Cause int

const (
	NotInstalled  Cause = iota + 1 // its compiler or runtime
	Irreplaceable                  // the same, and no other program is left in its role
	DoesNotCompile
	Crashed
	OverLimit
	Refused // the validator found the input invalid
)

func (f *Failure) Error() string { return f.Message }

// CauseOf returns 0 if err is no Failure.
func CauseOf(err error) Cause {
	if failure := (*Failure)(nil); errors.As(err, &failure) {
		return failure.Cause
	}
	return 0
}

// Excuse decides what an error means, when it costs some test. Either the verdict stands
// without that test, and a note says so, or there can be no verdict, and it is an error still.
func Excuse(err error, test string) (note.Note, error) {
	var failure *Failure
	switch {
	case !errors.As(err, &failure), failure.Cause == Irreplaceable, failure.Program.Role == problem.Checker:
		return note.Note{}, err
	case failure.isUsersFault():
		return note.Note{}, fmt.Errorf("%w\nFix that first: it is no fault of the solution's", err)
	}
	return note.Loss.About(test, "left out %s: %v", test, err), nil
}

func (f *Failure) isUsersFault() bool {
	ownProgram, ownInput := f.Program.Owner == problem.User, f.On.From.Owner == problem.User
	switch {
	case f.Cause == NotInstalled:
		return false
	case f.Cause == Refused:
		return ownInput
	case f.Cause != DoesNotCompile && f.Program.Role == problem.Reference:
		// One that is right may be slow, or recurse too deep for the largest inputs.
		isOrdinary := f.On.Stage != problem.LargestStage && f.On.From.Origin != problem.Grown
		return f.Cause == Crashed && isOrdinary && (ownProgram || ownInput)
	}
	return ownProgram && f.On.From.Owner != problem.Judge // our texts may be far larger than any real one
}
