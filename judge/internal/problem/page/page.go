// Package page reads a problem's page on the site: as saved HTML, or as the text that a browser
// copies. It takes the samples, the limits and the tolerance, and nothing of the statement.
//
// A sample that is read wrongly would fail a right solution. So where the reader cannot tell,
// it leaves the sample out and says so, or refuses the page.
package page

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"bojlocal/judge/internal/problem"
)

// A Page is what the judge needs of one.
type Page struct {
	Number       string // "" if the text does not have it
	Title        string
	Requirements problem.Requirements // the time limit is 0 if the page gives none that can be read
	Tolerance    float64              // 0 if the page gives none that can be read
	Samples      []Sample

	// These are the numbers of the samples that were left out.
	Unclear  []int // copied text does not show where they end
	NotTests []int // the site does not judge them, and they may be abridged
}

// A Sample is one of the page's examples.
type Sample struct {
	Number        int
	Input, Output string
	WasExplained  bool // text after the output was taken for an explanation
}

// SaveAsHTML is the next step where copied text will not do.
const SaveAsHTML = `save the page from the browser as "HTML only", and run: judge add page.html`

const copyAll = "on the problem's page, select all and copy it; or " + SaveAsHTML

var (
	errNoPage = errors.New("this is not a problem's page: it has no table of limits; " + copyAll)
	errCutOff = errors.New("the page is cut off, so a sample or a limit may be missing; " + copyAll)
)

var webArchive = regexp.MustCompile(`\A(?:bplist|(?:.+\n){0,9}(?i:MIME-Version:|Content-Type: multipart/))`)

// Read reads a page from clean text, which is HTML or what a browser copied.
func Read(content string) (p Page, err error) {
	switch {
	case webArchive.MatchString(content):
		return p, errors.New("this is a web archive, such as MHTML, which the judge does not read; " + copyAll)
	case !utf8.ValidString(content):
		return p, errors.New("this is not text in UTF-8; " + copyAll)
	}
	isHTML := limitsTable.MatchString(content)
	shown := strings.ReplaceAll(content, "\u00a0", " ")
	if isHTML {
		shown = textOf(content)
	}
	if err := p.readHead(shown); err != nil {
		return p, err
	}
	if isHTML {
		p.Samples, err = samplesInHTML(content)
	} else {
		p.Samples, p.Unclear, err = samplesInText(shown)
	}
	if err != nil {
		return p, err
	}
	p.leaveOutWhatIsNoTest(shown)
	switch {
	case len(p.Samples)+len(p.NotTests) > 0:
		return p, p.readOwnLimits(shown)
	case len(p.Unclear) > 0:
		return p, errors.New("the copied text does not show where any of its samples ends; " + SaveAsHTML)
	case isHTML && pastSamples.MatchString(content):
		return p, errors.New("the problem has no samples; write a case of your own, as 1.in and 1.out")
	}
	return p, errors.New("the page has no samples that can be read; " + copyAll)
}

// section returns what stands between a heading of the statement and the next one.
func section(shown, heading, next string) string {
	match := regexp.MustCompile(`(?s)\n` + heading + ` *\n(.*?)\n` + next).FindStringSubmatch(shown)
	if match == nil {
		return ""
	}
	return match[1]
}

func inputSection(shown string) string {
	return section(shown, "입력", `(?:출력 *\n|예제 입력 1)`)
}
func outputSection(shown string) string { return section(shown, "출력", "예제 입력 1") }

// A half is the input or the output of a sample, as the page has it.
type half struct {
	isInput bool
	number  int
	text    string
}

// checkOrder returns an error unless the halves are the input and the output of sample 1, then those of sample
// 2, and so on.
func checkOrder(halves []half) error {
	for i, h := range halves {
		if h.number != i/2+1 || h.isInput != (i%2 == 0) {
			return fmt.Errorf("a part of sample %d is missing, or out of place; %s", i/2+1, copyAll)
		}
	}
	if len(halves)%2 == 1 {
		return errCutOff
	}
	return nil
}

// withOneLineEnd ends an output that is not empty with one line break. More have no meaning,
// and Firefox does not copy them.
func withOneLineEnd(output string) string {
	if output = strings.TrimRight(output, "\n"); output == "" {
		return ""
	}
	return output + "\n"
}
