package layout

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strings"

	"bojlocal/judge/internal/harness/text"
	"bojlocal/judge/internal/problem"
)

// A side says which half of a case a file is.
type side int

const (
	neither side = iota
	inputSide
	outputSide // an answer, unless there is an answerSide file too
	answerSide
)

var sides = map[string]side{"in": inputSide, "out": outputSide, "ans": answerSide, "expected": answerSide}

// A caseFile is a file whose name, or whose folder's, says that it is half of a case.
type caseFile struct {
	text.Content
	side   side
	stem   string // the path of the file's case, from the place's root
	shape  string // the file's own path, without the word for its side
	strict bool   // if the file has no partner, that is an error, and not just a note
}

// These are the ways to name a case's files. Each allows an added ".txt", as Notepad likes to write. All but
// the last of the spellings are strict.
var (
	numberedFile = regexp.MustCompile(`(?i)^(?P<name>)(?P<side>in|ans)(?P<number>\d+)\.txt$`)
	spellings    = []*regexp.Regexp{
		regexp.MustCompile(`(?i)^(?P<name>.+)\.(?P<side>in|out|ans)(?P<number>)(?:\.txt)?$`),
		regexp.MustCompile(`(?i)^(?P<name>)(?P<side>in|out)put(?P<number>)\.txt$`),
		numberedFile,
		regexp.MustCompile(`(?i)^(?:(?P<name>.+)[-_. ])?(?P<side>in|out|ans|expected)(?:put|wer)?` +
			`[-_ ]?(?P<number>\d*)(?:\.txt)?$`),
	}
	sideFolder = regexp.MustCompile(`(?i)(^|/)(in|out|ans|expected)(?:put|wer)?s?(/|$)`)
)

// classify says which half of which case a file is, by its name and by its folder's path from the root.
func classify(folder, name string) caseFile {
	for i, spelling := range spellings {
		if match := spelling.FindStringSubmatch(name); match != nil {
			return caseFile{
				side:   sides[strings.ToLower(match[2])],
				stem:   path.Join(folder, strings.Trim(match[1]+"-"+match[3], "-")),
				shape:  path.Join(folder, match[1]+"*"+match[3]),
				strict: i < len(spellings)-1,
			}
		}
	}
	isPlainFile := isOneOf(path.Ext(name), []string{"", ".txt"})
	if match := sideFolder.FindStringSubmatch(folder); match != nil && isPlainFile {
		stem := path.Join(folder, strings.TrimSuffix(name, path.Ext(name)))
		return caseFile{side: sides[strings.ToLower(match[2])], stem: stem, shape: stem}
	}
	return caseFile{}
}

func storedCase(name string, input text.Content, answer *text.Content) (d problem.Draft) {
	d.Name = cmp.Or(name, "input")
	d.Input = input
	d.Answer = answer
	return d
}

// pairUp matches inputs with answers: first the surest way, then ever looser ones.
func pairUp(files []caseFile) (cases []problem.Draft, single []caseFile, err error) {
	byStrictStem := func(f caseFile) string {
		if !f.strict {
			return f.Path // matches nothing
		}
		return "\x00" + f.stem
	}
	byShape := func(f caseFile) string { return f.shape }
	byStem := func(f caseFile) string { return f.stem }
	acrossFolders := func(f caseFile) string {
		return strings.Trim(sideFolder.ReplaceAllString(f.stem, "/"), "/")
	}

	for round, key := range []func(caseFile) string{byStrictStem, byShape, byStem, acrossFolders} {
		groups := map[string][answerSide + 1]*caseFile{}
		for i, f := range files {
			group := groups[strings.ToLower(key(f))]
			if twin := group[f.side]; twin == nil {
				group[f.side] = &files[i]
			} else if round == 0 {
				err = fmt.Errorf("%s and %s are the same part of one case; rename one", twin.Path, f.Path)
			}
			groups[strings.ToLower(key(f))] = group
		}
		single = nil
		for i, f := range files {
			group := groups[strings.ToLower(key(f))]
			input := group[inputSide]
			answer := cmp.Or(group[answerSide], group[outputSide])
			switch {
			case input == nil || answer == nil:
				single = append(single, f)
			case input == &files[i] && input.stem == answer.stem:
				cases = append(cases, storedCase(f.stem, f.Content, &answer.Content))
			case input == &files[i]:
				cases = append(cases, storedCase(acrossFolders(f), f.Content, &answer.Content))
			case answer != &files[i]:
				f.strict = false // its case is whole without it
				single = append(single, f)
			}
		}
		files = single
	}
	return cases, single, err
}
