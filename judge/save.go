package main

import (
	"strings"

	"bojlocal/judge/internal/problem/layout"
	"bojlocal/judge/internal/report"
	"bojlocal/judge/internal/ruling"
	"bojlocal/judge/internal/solution/result"
)

// save writes an outcome's case to a folder. The judge never doubts a stored answer, so it does not save an
// answer that is in doubt now; the user must write that file.
func save(dir, command, problem string, o result.Outcome, out *report.Printer) error {
	why := "no reference gave an answer"
	if o.Result == ruling.Unsure || o.Result == ruling.Cleared {
		why = "the judge is unsure of this case, so it saved no answer"
		o.Case.Answer = nil
	}
	saved, err := layout.Save(dir, command, problem, o.Case)
	if err != nil {
		return err
	}
	out.Say("  Saved as " + strings.Join(saved, " and "))
	if o.Case.Answer == nil {
		out.Warn(why + "; write the right one to " + strings.TrimSuffix(saved[0], ".in") + ".out")
	}
	return nil
}
