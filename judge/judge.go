package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/runner"
)

var errNoSuchCase = errors.New("no case has that name; -v lists them")

// judgeAll goes on to the next target when one cannot be judged.
func (s *session) judgeAll() error {
	targets, err := s.targets()
	lacking := 0
	for _, t := range targets {
		if err := s.judge(t); s.ctx.Err() != nil {
			break
		} else if err == errNoSuchCase && (t.file == "" || len(targets) == 1) {
			lacking++
		} else {
			s.complain(err)
		}
	}
	if err == nil && lacking == len(targets) {
		return fmt.Errorf("-case %s: %w", s.caseName, errNoSuchCase)
	}
	return err
}

func (s *session) judge(t target) error {
	file, err := t.solution()
	if err != nil {
		return err
	} else if _, err := lang.ReadSource(file); err != nil { // a typo here would otherwise read as no cases
		return err
	}
	set, err := s.caseSet(t, file)
	switch {
	case err != nil:
		return err
	case len(set.Cases) == 0 && s.casesDir != "":
		return fmt.Errorf("no cases in %s; a case is NAME.in with NAME.out", s.casesDir)
	case len(set.Cases) == 0:
		return fmt.Errorf("no cases for %s; add NAME.in and NAME.out to %s, give -cases DIR, or name a built-in problem (%s)",
			file, filepath.Join(filepath.Dir(file), "testdata"), builtInNames())
	case s.caseName != "":
		set.Cases = slices.DeleteFunc(set.Cases, func(c problem.Case) bool { return c.Name != s.caseName })
		if len(set.Cases) == 0 {
			return errNoSuchCase
		}
	}
	g, err := s.newGrader(file, set.Limits)
	if built, err := s.announce(t, g, err); !built {
		return err
	}
	r := report{session: s, target: t, grader: g, total: len(set.Cases)}
	err = s.gradeInOrder(g, set.Cases, r.add)
	r.finish()
	return err
}

// gradeInOrder keeps up to -j cases running, and hands over their outcomes in order.
func (s *session) gradeInOrder(g grader, cases []problem.Case, handle func(outcome)) (err error) {
	type result struct {
		outcome
		err error
	}
	var running []chan result
	defer func() { // runs last: closing the runners has cut these short
		for _, done := range running {
			<-done
		}
	}()
	runners := make([]*runner.Runner, min(max(s.jobs, 1), len(cases)))
	for i := range runners {
		if runners[i], err = runner.Start(s.ctx, s.dir); err != nil {
			return err
		}
		defer runners[i].Close()
	}
	for i, c := range cases {
		for next := i + len(running); next < min(i+len(runners), len(cases)); next++ {
			done := make(chan result, 1)
			running = append(running, done)
			go func() {
				o, err := g.grade(runners[next%len(runners)], cases[next])
				done <- result{o, err}
			}()
		}
		s.progress(fmt.Sprintf("case %d of %d: %s", i+1, len(cases), c.Name))
		first := <-running[0]
		if running = running[1:]; first.err != nil {
			return first.err
		}
		handle(first.outcome)
		if first.Verdict.OverLimit() && !s.all {
			break
		}
	}
	return nil
}
