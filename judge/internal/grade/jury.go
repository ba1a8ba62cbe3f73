package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"bojlocal/judge/internal/cache"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/runner"
	"bojlocal/judge/internal/text"
	"bojlocal/judge/internal/verdict"
)

// A Jury is a problem at work: it runs the programs in the problem's roles, and
// builds each when it is first needed. Their failures are never a solution's verdict.
type Jury struct {
	problem.Problem
	Workspace *Workspace

	preferred *lang.Language
	sources   cache.Memo[*problem.Program, lang.Source]
	commands  cache.Memo[*problem.Program, runner.Command]
}

// Jury sets p to work. Its programs are in the preferred language, where that reads them.
func (w *Workspace) Jury(p problem.Problem, preferred *lang.Language) *Jury {
	if preferred != nil && preferred.IsNative() {
		preferred = nil // a dialect is the solution's own affair
	}
	return &Jury{Problem: p, Workspace: w, preferred: preferred}
}

// A Fault says that one of the jury's programs failed on an input, or refused it.
type Fault struct {
	Message string
	Invalid bool // the validator refused it
}

func (f *Fault) Error() string { return f.Message }

// FaultIn returns the Fault that err is, or nil.
func FaultIn(err error) (fault *Fault) {
	errors.As(err, &fault)
	return fault
}

var juryLimits = problem.Limits{Time: 30 * time.Second, MemoryMB: 2048}

// Start begins to build a program, if there is one. Whoever needs it hears of any failure.
func (j *Jury) Start(p *problem.Program) {
	if p != nil {
		j.Workspace.Go(func() { j.command(p) })
	}
}

// Builds reports whether a program can be run.
func (j *Jury) Builds(p *problem.Program) bool {
	_, err := j.command(p)
	return err == nil
}

// Prepare builds programs side by side. One of a collection's that does not build
// is left out, with a note, unless it is the checker; any other is an error.
func (j *Jury) Prepare(ctx context.Context, programs ...*problem.Program) (notes []string, err error) {
	programs = slices.DeleteFunc(slices.Clone(programs), func(p *problem.Program) bool { return p == nil })
	for _, p := range programs {
		j.Start(p)
	}
	for i := 0; i < len(programs); i++ {
		p := programs[i]
		_, err := j.command(p)
		if err == nil {
			continue
		}
		if !p.Borrowed || p == j.Checker || ctx.Err() != nil {
			return nil, err
		}
		notes = append(notes, "left out: "+err.Error())
		j.dismiss(p)
		if p.Role == problem.Reference && j.Reference() != nil {
			programs = append(programs, j.Reference())
		}
	}
	return notes, nil
}

func (j *Jury) dismiss(p *problem.Program) {
	isIt := func(other *problem.Program) bool { return other == p }
	j.Generators = slices.DeleteFunc(slices.Clone(j.Generators), isIt)
	j.References = slices.DeleteFunc(slices.Clone(j.References), isIt)
	if j.Validator == p {
		j.Validator = nil
	}
}

func (j *Jury) source(p *problem.Program) (lang.Source, error) {
	return j.sources.Get(p, func() (lang.Source, error) {
		source, err := lang.Open(p.Name, j.preferred)
		if err != nil {
			return source, err
		}
		return source.WithHeaders()
	})
}

// readyProgram returns the path of a program that needs no building, or "".
func readyProgram(p *problem.Program) string {
	path, _ := filepath.Abs(p.Name)
	if _, err := exec.LookPath(path); err != nil || lang.Of(p.Name, nil) != nil {
		return ""
	}
	return path
}

func (j *Jury) command(p *problem.Program) (runner.Command, error) {
	return j.commands.Get(p, func() (runner.Command, error) {
		if p.Func != nil {
			return runner.Command{}, nil
		}
		if path := readyProgram(p); path != "" {
			return runner.Command{Argv: []string{path}}, nil
		}
		source, err := j.source(p)
		if err != nil {
			return runner.Command{}, err
		}
		purpose := lang.ToServe
		if p.Role == problem.Generator {
			purpose = lang.ToGenerate
		}
		program, err := j.Workspace.builder.Build(source, purpose)
		if errors.As(err, new(*lang.CompileError)) {
			return runner.Command{}, &Fault{Message: fmt.Sprintf("%v does not compile\n%v", p, err)}
		}
		if err != nil {
			return runner.Command{}, fmt.Errorf("%v cannot be built: %w", p, err)
		}
		return program.Command(juryLimits.MemoryMB), nil
	})
}

// Key identifies programs by their names and content, without building them.
// It is "" if what they print could change while that stays the same.
func (j *Jury) Key(programs ...*problem.Program) string {
	var parts []string
	for _, p := range programs {
		if p == nil {
			continue
		}
		source, err := j.source(p) // fails for a function, and for a ready program
		if err != nil {
			return ""
		}
		key, lasting := source.Key()
		if !lasting {
			return ""
		}
		parts = append(parts, p.String(), key)
	}
	return cache.Key(parts...)
}

// A reply is what one of the jury's programs did.
type reply struct {
	verdict.Finding // AC if it ended well
	stdout, stderr  string
}

// said returns the end of all that the program printed.
func (r reply) said() string { return text.Tail(r.stdout+r.stderr, 8) }

// A request is one use of one of the jury's programs.
type request struct {
	args   []string
	files  map[string]io.Reader
	stdin  string
	limits problem.Limits // by default, juryLimits
}

func (j *Jury) call(ctx context.Context, p *problem.Program, r request) (reply, error) {
	if p.Func != nil {
		output, err := p.Func(strings.Join(r.args, " ") + r.stdin)
		if err != nil {
			refusal := verdict.Finding{Verdict: verdict.RE, Reason: "it refused the input"}
			return reply{Finding: refusal, stderr: err.Error()}, ctx.Err()
		}
		return reply{Finding: verdict.Finding{Verdict: verdict.AC}, stdout: output}, ctx.Err()
	}
	cmd, err := j.command(p)
	if err != nil {
		return reply{}, err
	}
	cmd.Argv, cmd.Files = slices.Concat(cmd.Argv, r.args), r.files
	limits := runLimits(cmp.Or(r.limits, juryLimits))
	run, err := j.Workspace.pool.Run(ctx, cmd, strings.NewReader(r.stdin), limits)
	if err != nil {
		return reply{}, err
	}
	defer run.Close()
	stdout, err := run.Text(maxOutputBytes)
	return reply{verdict.OfRun(run.Result, limits), stdout, run.Stderr}, err
}

// output returns what a program prints, or a Fault that calls it by title.
func (j *Jury) output(ctx context.Context, title string, p *problem.Program, r request) (string, error) {
	got, err := j.call(ctx, p, r)
	if err == nil && got.Verdict != verdict.AC {
		err = &Fault{Message: strings.TrimSpace(fmt.Sprintf("%s failed: %s\n%s",
			title, got.Reason, text.Tail(got.stderr, 8)))}
	}
	return got.stdout, err
}
