package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"bojlocal/judge/internal/catalog"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/runner"
	"bojlocal/judge/internal/stress"
	"bojlocal/judge/internal/verdict"
)

type stressRecord struct {
	ruling
	Tried       int   `json:"tried"`
	Seed        int64 `json:"seed"`
	Interrupted bool  `json:"interrupted,omitempty"`
	*counterexample
}

type counterexample struct {
	Input   string `json:"input"`
	Want    string `json:"want"`
	Got     string `json:"got"`
	outcome outcome
}

func (s *session) stress() error {
	targets, err := s.targets()
	if len(s.args) == 0 || len(targets) > 1 {
		return errors.New("stress takes one solution, as in: judge stress p1260 mine.py")
	} else if err != nil {
		return err
	}
	t, builtIn := targets[0], catalog.Named(targets[0].problem)
	if builtIn == nil && (s.generator == "" || s.ref == "") {
		return fmt.Errorf("name a built-in problem (%s), or give both -gen and -ref", builtInNames())
	} else if s.generator != "" && s.ref != "" {
		builtIn = nil
	}
	file, err := t.solution()
	if err != nil {
		return err
	}
	set, err := s.caseSet(t, file)
	if err != nil {
		return err
	}
	seed := rand.Int63n(1e6)
	s.seed = cmp.Or(s.seed, &seed)
	g, err := s.newGrader(file, set.Limits)
	if built, err := s.announce(t, g, err); !built {
		return err
	}
	record := stressRecord{ruling: ruling{t.problem, file, verdict.AC, ""}, Seed: *s.seed}
	if err = s.search(g, builtIn, &record); err != nil && s.ctx.Err() == nil && record.counterexample == nil {
		return err
	}
	record.Interrupted = s.ctx.Err() != nil
	return errors.Join(err, s.sayStress(t, record))
}

// search fills in record as it goes, so that an interrupt loses nothing.
func (s *session) search(g grader, builtIn *catalog.Problem, record *stressRecord) error {
	generator, generatorErr := s.newHelper("generator", s.generator)
	reference, referenceErr := s.newHelper("reference", s.ref)
	if err := errors.Join(generatorErr, referenceErr); err != nil {
		return err
	}
	r, err := runner.Start(s.ctx, s.dir)
	if err != nil {
		return err
	}
	defer r.Close()

	search := stress.Search{MaxInputs: s.n, SearchTime: cmp.Or(s.searchTime, 10*time.Second), ShrinkTime: 20 * time.Second}
	if s.n > 0 && s.searchTime == 0 {
		search.SearchTime = 24 * time.Hour
	}
	if builtIn != nil {
		search.Next, search.Simpler = builtIn.Inputs(*s.seed), builtIn.Simpler
		search.Valid = func(input string) bool { _, err := builtIn.Parse(input); return err == nil }
	}
	if generator != nil {
		search.Next = func(round int) (string, error) {
			seed := fmt.Sprint(*s.seed + int64(round))
			generator.title = "the generator " + s.generator + ", given " + seed + ","
			_, input, err := generator.call(r, "", 0, seed)
			if err == nil && input == "" {
				err = fmt.Errorf("%s printed nothing; it must print one input", generator.title)
			}
			return input, err
		}
	}
	var latest outcome
	search.Try = func(input string) (_ verdict.Verdict, err error) {
		if record.counterexample == nil {
			s.progress(fmt.Sprintf("%d inputs tried", search.Tried))
		} else {
			s.progress(fmt.Sprintf("%s on %d bytes of input; looking for less", record.Verdict, len(record.Input)))
		}
		var want string
		if reference != nil {
			_, want, err = reference.call(r, input, 0)
		} else if instance, invalid := builtIn.Parse(input); invalid != nil {
			err = fmt.Errorf("the generator made an input that is not valid: %w", invalid)
		} else {
			want = instance.Answer()
		}
		if err == nil {
			latest, err = g.grade(r, problem.Case{Input: problem.Text(input), Answer: problem.Text(want)})
		}
		return latest.Verdict, err
	}
	search.Improved = func() {
		record.Verdict, record.Detail = latest.Verdict, latest.detail()
		record.counterexample = &counterexample{latest.Input.Text, latest.Answer.Text, latest.output, latest}
	}
	err = search.Run()
	record.Tried = search.Tried
	return err
}

func (s *session) sayStress(t target, record stressRecord) error {
	emit(s.console, record)
	if record.counterexample == nil {
		s.sayVerdict(verdict.AC, fmt.Sprintf("no failure in %d inputs tried, with seed %d", record.Tried, record.Seed))
		return nil
	}
	s.exit = solutionFailed
	s.sayVerdict(record.Verdict, fmt.Sprintf("the smallest failure found; inputs tried: %d", record.Tried))
	s.sayFailure(record.outcome)
	words := slices.Concat([]string{"stress"}, t.args, []string{"-seed", fmt.Sprint(record.Seed)})
	s.say("  Repeat the search: " + s.commandLine("time mem lang tol checker n for gen ref", words...))
	if s.saveDir == "" {
		return nil
	}
	path, err := record.save(s.saveDir)
	if err != nil {
		return fmt.Errorf("cannot save the case: %w; give -save a folder that you can write", err)
	}
	s.say("  Saved as " + path + ".in and " + path + ".out")
	return nil
}

// save writes c as a case, under the first number that no file in dir uses.
func (c counterexample) save(dir string) (stem string, err error) {
	taken := map[string]bool{}
	entries, _ := os.ReadDir(dir) // it may not exist yet
	for _, entry := range entries {
		name, _, _ := strings.Cut(strings.ToLower(entry.Name()), ".")
		taken[name] = true
	}
	number := 1
	for taken[fmt.Sprint("stress-", number)] {
		number++
	}
	stem = filepath.Join(dir, fmt.Sprint("stress-", number))
	return stem, cmp.Or(createFile(stem+".in", c.Input), createFile(stem+".out", c.Want))
}
