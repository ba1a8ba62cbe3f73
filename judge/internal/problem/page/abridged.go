package page

import (
	"regexp"
	"slices"
	"strings"
)

// A page may say that the site does not judge its samples. On a page with subtasks that line is routine, and
// the samples are mostly whole. On any other page the line has a reason: an output shows only its first lines,
// or an input breaks the statement's rules. The sample itself may give no sign of that.

var (
	notJudged   = regexp.MustCompile(`(?m)^\s*예제는 채점하지 않는다`)
	hasSubtasks = regexp.MustCompile(`(?m)^\s*서브태스크`)
	// omission matches a line that stands for lines that are left out.
	omission = regexp.MustCompile(`^\s*(\.\.\.|\. \. \.|\||:)\s*$|[…⋮]|생략|중략|\w \.\.\.( |$)`)
)

func (p *Page) leaveOutWhatIsNoTest(shown string) {
	if !notJudged.MatchString(shown) {
		return
	}
	isRoutine := hasSubtasks.MatchString(shown)
	if !isRoutine {
		p.NotTests, p.Unclear = p.Unclear, nil
	}
	p.Samples = slices.DeleteFunc(p.Samples, func(s Sample) bool {
		isTest := isRoutine && !isAbridged(s.Input) && !isAbridged(s.Output)
		if !isTest {
			p.NotTests = append(p.NotTests, s.Number)
		}
		return !isTest
	})
	slices.Sort(p.NotTests)
}

// isAbridged reports whether a sample has a mark for omitted lines. A row of dots in a grid is no such mark:
// it has other rows of the same length, with dots or bars.
func isAbridged(text string) bool {
	lines := strings.Split(text, "\n")
	i := slices.IndexFunc(lines, omission.MatchString)
	if i < 0 {
		return false
	}
	return !slices.ContainsFunc(lines, func(other string) bool {
		return other != lines[i] && len(other) == len(lines[i]) && strings.ContainsAny(other, ".|#")
	})
}
