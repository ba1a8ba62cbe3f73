package report

import (
	"fmt"
	"slices"
	"strings"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/problem/page"
)

// Page says what judge add found on a problem's page, and how many files in dir are new.
func (p *Printer) Page(name string, found page.Page, dir string, written int) {
	p.Say(strings.TrimSpace(name + " " + text.Clip(found.Title, 60)))
	where := "saved in " + dir
	if written == 0 {
		where = "in " + dir + " already"
	}
	if len(found.Samples) > 0 {
		p.sayField("samples", fmt.Sprintf("%d, %s", len(found.Samples), where))
		p.sayField("limits", requirementsInWords(found.Requirements))
	} else {
		p.sayField("limits", requirementsInWords(found.Requirements)+"\n"+where)
	}
	p.sayField("answers", rightAnswersOn(found))
	for _, s := range found.Samples {
		if s.WasExplained {
			p.sayField("note", fmt.Sprintf("what follows line %d of output %d was taken for an explanation",
				strings.Count(s.Output, "\n"), s.Number))
		}
	}
	if found.Unclear != nil {
		p.sayField("left out", samplesNumbered(found.Unclear)+
			": the copied text does not show where it ends. To add it, "+page.SaveAsHTML)
	}
	if found.NotTests != nil {
		p.sayField("left out", samplesNumbered(found.NotTests)+
			": the site does not judge it, so it may be shortened, or break the statement's rules")
	}
	number := name[1:]
	if len(found.Samples) == 0 {
		p.Say(fmt.Sprintf("Judging needs cases: a collection's, or your own as %s.in and %[1]s.out.", number))
	}
	p.Say(fmt.Sprintf("Next: judge %s.py, or whatever your solution's extension is", number))
}

func rightAnswersOn(found page.Page) string {
	switch {
	case found.Tolerance > 0:
		return fmt.Sprintf("a decimal may be off by %g", found.Tolerance)
	case found.Requirements.RightAnswers == problem.ManyAnswers:
		return "many are right. Unless there is a checker, any other than the sample's is UNSURE. " +
			"No tolerance was stored; if only decimals differ, give the page's with -tol"
	}
	return ""
}

func samplesNumbered(numbers []int) string {
	var names []string
	for _, number := range numbers {
		names = append(names, fmt.Sprint("sample ", number))
	}
	return text.List(names)
}

func requirementsInWords(t problem.Requirements) string {
	words := t.Limits.String()
	if t.Limits.Time == 0 {
		words = fmt.Sprintf("%g MB; the time differs by subtask, so give it with -time", t.Limits.MemoryMB)
	}
	if t.ExtraTime == problem.Withheld {
		words += "; no extra time"
	}
	if t.ExtraMemory == problem.Withheld {
		words += "; no extra memory"
	}
	var languages []string
	for flag := range t.Languages {
		languages = append(languages, flag)
	}
	if slices.Sort(languages); len(languages) > 0 {
		words += "\nother limits for " + strings.Join(languages, ", ")
	}
	return words
}
