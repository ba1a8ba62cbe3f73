package jury

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/runner"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/ruling"
)

var juryLimits = harness.Limits{Time: 30 * time.Second, MemoryMB: 2048}

// A request is one use of one of the jury's programs.
type request struct {
	args   []string
	files  map[string]io.Reader
	stdin  text.Content
	limits harness.Limits // by default, juryLimits
	series string         // a generator's name; after a request on its seeds breaks a limit, the rest get the same reply
}

// A reply is what the program did.
type reply struct {
	verdict.Finding
	stdout     text.Content
	stderr     string
	exitCode   int
	used       runner.Usage
	crashed    bool
	narrowType string // as a problem.Case has it
}

func (j *Jury) call(ctx context.Context, p *problem.JuryProgram, r request) (reply, error) {
	if p.Func != nil {
		return callFunc(ctx, p, r)
	}
	series := [2]string{p.Name, r.series}
	if known, hasHung := j.hung.Load(series); hasHung { // each further run would take a whole time limit
		j.badRuns.Add(1)
		return known.(reply), nil
	}
	got, err := j.callFile(ctx, p, r)
	if got.Verdict.OverLimit() && r.series != "" {
		j.hung.Store(series, got)
	}
	if isPastReach := j.isNamed(p) && got.Verdict.OverLimit(); got.isBadRunOf(p) && !isPastReach {
		j.badRuns.Add(1)
	}
	return got, err
}

// BadRuns counts the runs of the jury's programs, so far, that crashed or broke a limit.
func (j *Jury) BadRuns() int64 {
	if j.standIns != nil {
		return j.badRuns.Load() + j.standIns.BadRuns()
	}
	return j.badRuns.Load()
}

// isBadRunOf reports whether a program crashed or broke a limit. A validator or a checker that refuses an
// input has only done its job.
func (r reply) isBadRunOf(p *problem.JuryProgram) bool {
	if r.endedWell() {
		return false
	}
	return p.Role.PrintsData() || r.crashed || r.Verdict.OverLimit() || harness.IsStarved(r.stderr)
}

func (j *Jury) callFile(ctx context.Context, p *problem.JuryProgram, r request) (reply, error) {
	program, err := j.build(p)
	if err != nil {
		return reply{}, err
	}
	cmd := program.Within(juryLimits.MemoryMB).Command
	cmd.Argv = append(cmd.Argv, r.args...)
	cmd.Files = r.files
	run, finding, err := j.Workspace.Harness.Feed(ctx, cmd, r.stdin, cmp.Or(r.limits, juryLimits))
	if err != nil {
		return reply{}, fmt.Errorf("%v could not run: %w", p, err)
	}
	defer run.Close()
	got := reply{
		Finding:  finding,
		stderr:   program.Rename(run.Stderr),
		exitCode: run.ExitCode,
		crashed:  run.Crashed,
		used:     run.Usage,
	}
	if p.Owner.IsThirdParty() && program.NarrowType != "" {
		got.narrowType = "the " + program.NarrowType + " of " + filepath.Base(p.Name)
	}
	if p.Role.PrintsData() && got.endedWell() {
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

// said returns the last lines that a validator or a checker printed, or if it printed nothing, how it ended.
func (r reply) said() string { return cmp.Or(text.Tail(r.stdout.Text+r.stderr, 8), r.Reason) }

// failure describes a program that did not end well on an input. The title names the program in the message.
func (r reply) failure(p *problem.JuryProgram, title string, input problem.Origin) *Failure {
	cause := ruling.Crashed
	if r.Verdict.OverLimit() {
		cause = ruling.OverLimit
	}
	message := fmt.Sprintf("%s failed: %s\n%s", title, r.Reason, text.Tail(r.stderr, 8))
	failure := failureOf(p, cause, strings.TrimSpace(message))
	failure.Input = input
	return failure
}
