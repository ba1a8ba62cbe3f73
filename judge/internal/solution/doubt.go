package solution

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/harness/verdict"
	"bojlocal/judge/internal/problem"
	"bojlocal/judge/internal/solution/result"
)

// doubt decides what a failure rests on. It says why the fault may not be the solution's, or "" if the failure is firm.
//
// A collection's validator often allows more than the statement does, and its reference
// has met only the collection's own inputs. On any other, either may be at fault.
func doubt(p problem.Problem, o result.Outcome) string {
	c := o.Case
	isCollections := func(program *problem.JuryProgram) bool {
		return program != nil && program.Owner == problem.Collection
	}
	restsOnAnswer := o.Verdict == verdict.WA || o.Verdict == verdict.PE
	var why, check string
	switch {
	case !isCollections(p.Validator) && !isCollections(p.Reference()) && c.From.Owner != problem.Collection:
		return ""
	case c.From.NarrowLongs != "":
		why = filepath.Base(c.From.NarrowLongs) + " made this case with a long of 32 bits, where the site has 64"
	case c.From.Origin != problem.Stored && hasEmptyLine(c.Input) && !storesEmptyLine(p):
		why = "this input has an empty line, and no stored case has one: the site may never give it"
	case c.From.Origin != problem.Grown || restsOnAnswer && o.IsSeconded:
		return ""
	case restsOnAnswer:
		why = "the judge made this input, and only " + filepath.Base(c.From.AnsweredBy) + " says what the answer is"
	default:
		why = "the judge made this input, and only " + filepath.Base(p.Validator.Name) + " says that the site may give it"
	}
	if restsOnAnswer {
		check = `, or "want" is wrong,`
	} else if o.Verdict.OverLimit() {
		check = ", or the site's inputs are easier,"
	}
	return fmt.Sprintf("%s.\nIf the statement forbids this input%s your code may be right: give -skip %s",
		why, cmp.Or(check, ","), c.Series())
}

// hasEmptyLine matters because cin >> skips such a line, and so misreads all that follows.
func hasEmptyLine(input text.Content) bool {
	last := '\n'
	_, found := input.Find(func(char rune) bool {
		isEmpty := char == '\n' && last == '\n'
		last = char
		return isEmpty
	})
	return found
}

func storesEmptyLine(p problem.Problem) bool {
	return slices.ContainsFunc(p.Cases, func(c problem.Case) bool { return hasEmptyLine(c.Input) }) ||
		slices.ContainsFunc(p.Drafts, func(d problem.Draft) bool { return hasEmptyLine(d.Input) })
}
