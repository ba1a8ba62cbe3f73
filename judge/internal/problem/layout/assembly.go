package layout

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/problem"
)

// An assembly is a problem that is being put together from several folders. Each later folder adds cases, and
// may replace limits and programs.
type assembly struct {
	problem.Problem
	unanswered           []string
	unused               []string
	foreignReference     string
	hasCollectionsLimits bool
}

func (d *assembly) addCases(s *scan) {
	taken := map[string]bool{}
	for _, c := range d.Cases {
		taken[c.Name] = true
	}
	for _, c := range d.Drafts {
		taken[c.Name] = true
	}
	own := s.byProblem.findingsFor(d.Name)
	if s.outputOnly && !taken["no-input"] {
		own.cases = append(own.cases, storedCase("no-input", text.Content{}, nil))
	}
	for _, c := range own.cases {
		c.Name = freeName(c, taken)
		c.Origin = s.originOf(c)
		taken[c.Name] = true
		for _, path := range c.Paths() {
			d.Files[path] = s.stamps[path]
		}
		if c.Origin.IsStored() {
			d.Cases = append(d.Cases, c.Case)
		} else {
			d.Drafts = append(d.Drafts, c)
		}
	}
	if s.kind != collected {
		d.unused = append(d.unused, own.unused...)
	}
	d.unanswered = append(d.unanswered, own.unanswered...)
	d.foreignReference = cmp.Or(s.foreignReference, d.foreignReference)
	d.BadFiles = cmp.Or(d.BadFiles, s.badFiles)
}

// originOf returns the origin of a case that was found in the place.
func (p place) originOf(c problem.Draft) problem.Origin {
	users, collections := problem.UserInput, problem.CollectionInput
	switch {
	case c.Origin == problem.SavedInput:
		return problem.SavedInput
	case c.Program != nil:
		users, collections = problem.UserSingle, problem.CollectionSingle
	case c.Answer != nil:
		users, collections = problem.UserCase, problem.CollectionCase
	}
	if p.kind == collected {
		return collections
	}
	return users
}

// freeName returns the shortest name for a case that is not taken.
func freeName(c problem.Draft, taken map[string]bool) string {
	first, rest, _ := strings.Cut(c.Name, "/")
	switch {
	case rest != "" && isOneOf(first, caseFolders) && !taken[rest]:
		return rest
	case !taken[c.Name]:
		return c.Name
	case c.Program != nil:
		return c.Program.Name
	}
	return c.Input.Path
}

func (d *assembly) addRules(s *scan) {
	d.addLimits(s)
	d.ExtraTime = cmp.Or(s.requirements.ExtraTime, d.ExtraTime)
	d.ExtraMemory = cmp.Or(s.requirements.ExtraMemory, d.ExtraMemory)
	if s.requirements.Languages != nil {
		d.Languages = s.requirements.Languages
	}
	d.RightAnswers = max(d.RightAnswers, s.requirements.RightAnswers)
	d.Title = cmp.Or(s.title, d.Title)
	checker := d.Checker
	d.setRoles(s.tolerance, s.programs)
	if s.requirements.RightAnswers == problem.ManyAnswers { // the page's tolerance only stands in for a checker
		d.Checker = cmp.Or(d.Checker, checker)
	} else if s.tolerance != nil && d.Checker != nil {
		const format = "%v decides, so the tolerance in limits.json is not used"
		d.Notes.Add(note.Caveat.About("tolerance", format, d.Checker))
	}
}

func (d *assembly) addLimits(s *scan) {
	before, own := d.Limits, s.requirements.Limits
	if s.isStarter && d.hasCollectionsLimits {
		own = harness.Limits{}
	}
	if time := cmp.Or(own.Time, s.metadataLimits.Time); time > 0 {
		d.Limits.Time = time
		d.Defaulted.Time = s.isStarter && own.Time > 0
	}
	if memoryMB := cmp.Or(own.MemoryMB, s.metadataLimits.MemoryMB); memoryMB > 0 {
		d.Limits.MemoryMB = memoryMB
		d.Defaulted.Memory = s.isStarter && own.MemoryMB > 0
	}
	if d.hasCollectionsLimits && d.Limits != before {
		const format = "%s overrides the collection's limits, which are %v"
		d.Notes.Add(note.Caveat.About("limits", format, s.limitsFile, before))
	}
	if s.kind == collected && cmp.Or(own, s.metadataLimits) != (harness.Limits{}) {
		d.hasCollectionsLimits = true
	}
}

func (d *assembly) setRoles(tolerance *float64, programs map[problem.Role][]*problem.JuryProgram) {
	if tolerance != nil {
		d.Tolerance = *tolerance
		d.Checker = nil
		d.RightAnswers = problem.OneAnswer
	}
	for role, given := range programs {
		switch role {
		case problem.Generator:
			d.Generators = given
			d.Generates = true
		case problem.Reference:
			d.References = given
		case problem.Validator:
			d.Validator = given[0]
			d.Grows = true
		case problem.Checker:
			d.Checker = given[0]
		}
	}
}

func (d *assembly) markUsed(file string) {
	d.unused = slices.DeleteFunc(d.unused, func(other string) bool {
		// Names are compared first, as a folder may have thousands of unused files.
		return strings.EqualFold(filepath.Base(other), filepath.Base(file)) && sameFile(other, file)
	})
}

func (d *assembly) finish() problem.Problem {
	problem.Sort(d.Cases)
	problem.Sort(d.Drafts)
	if len(d.unanswered) > 0 && len(d.References) == 0 {
		d.BadFiles = cmp.Or(d.BadFiles, fmt.Errorf("%s is an input with no answer; add its answer, "+
			"give -ref, or remove it",
			d.unanswered[0]))
	}
	if d.foreignReference != "" && len(d.References) == 0 {
		d.Notes.Add(note.Caveat.About("reference", "the reference %s is not used, "+
			"as the judge does not run its language; "+
			"give -ref any accepted solution", d.foreignReference))
	}
	if len(d.unused) > 0 {
		d.Notes.Add(note.Caveat.About("unused files",
			"these were not used; a folder named testdata is the place for cases and programs: "+
				"%s", text.List(d.unused)))
	}
	return d.Problem
}
