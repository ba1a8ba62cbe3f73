package page

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/problem"
)

// This file reads the page as it is shown, which is the same for HTML and for copied text.

const remarks = `((?:\s*\([^()]*\))*)`

var (
	// limitsRow matches the header of the table of limits, and then its row, such as "0.5 초 (추가 시간 없음) 256
	// MB".
	limitsRow = regexp.MustCompile(`시간 제한\s*메모리 제한[가-힣\s]*?(?:([\d.]+) *초|서브태스크 참고)` + remarks +
		`\s*([\d.]+) *MB` + remarks)
	englishHeader = regexp.MustCompile(`(?i)time limit\s*memory limit\s*submi`)
	// subtaskTime matches a subtask's own time limit, for a table that only points to the subtasks.
	subtaskTime = regexp.MustCompile(`(?i)(?:시간 제한|time limit) ?: *([\d.]+) *(?:초|second)`)
	// The first tab says "10845번", and the window's title "10845번: 큐".
	numberLine = regexp.MustCompile(`(?m)^[ \t]*(\d{4,5})번(?: *[:-].*|제출.*|[ \t]*)$`)
	// tab matches the page's other tabs, and whatever else stands between them and the title.
	tab = regexp.MustCompile(`^(\d+번|제출|맞[힌은] 사람|숏코딩|재채점.*|채점 현황|내 제출|난이도 기여|강의|` +
		`질문 .*|풀이.*|디버그|(브론즈|실버|골드|플래티넘|다이아몬드|루비) [IV]+|)$`)
	aroundTitle = regexp.MustCompile(`^\d+번 - | (성공|실패|출처|분류|다국어|스페셜 저지|서브태스크|전체 채점).*`)
)

// unjudgeable has the site's labels for the problems that do not just read an input and print.
var unjudgeable = [][2]string{
	{"인터랙티브", "interactive"},
	{"함수 구현", "to write a function"},
	{"클래스 구현", "to write a class"},
	{"투 스텝", "in two steps"},
}

func (p *Page) readHead(shown string) (err error) {
	at := limitsRow.FindStringIndex(shown)
	switch {
	case at == nil && englishHeader.MatchString(shown):
		return errors.New("the page has English labels, and the judge reads only the Korean ones; " +
			"choose 한국어 at the foot of the page, and copy it again")
	case at == nil && strings.Contains(shown, "예제 입력 1") && strings.Contains(shown, "메모리 제한"):
		return errors.New("the page's table of limits is in a form that the judge cannot read; " +
			"save a sample by hand, as 1.in and 1.out, and give the limits with -time and -mem")
	case at == nil:
		return errNoPage
	}
	heading := shown[:at[0]] // the title and its labels, and the tabs above those
	if matches := numberLine.FindAllStringSubmatchIndex(heading, -1); matches != nil {
		last := matches[len(matches)-1]
		p.Number = heading[last[2]:last[3]]
		heading = heading[last[0]:]
		p.Title = titleIn(heading)
	}
	for _, label := range unjudgeable {
		if strings.Contains(heading, label[0]) {
			return fmt.Errorf("this problem is %s (%s), which the judge cannot run; submit it on the site",
				label[1], label[0])
		}
	}
	row := limitsRow.FindStringSubmatch(shown[at[0]:])
	t := &p.Requirements
	if strings.Contains(heading, "스페셜 저지") {
		t.RightAnswers = problem.ManyAnswers
		p.Tolerance = toleranceIn(shown[at[1]:])
	}
	t.ExtraTime = problem.AllowanceIf(!strings.Contains(row[2], "추가 시간 없음"))
	t.ExtraMemory = problem.AllowanceIf(!strings.Contains(row[4], "추가 메모리 없음"))
	if row[1] == "" {
		t.Limits.Time = longestSubtaskTime(shown)
	} else {
		t.Limits.Time, err = problem.ParseTime(row[1])
	}
	if err == nil {
		t.Limits.MemoryMB, err = problem.ParseMemory(row[3])
	}
	if err != nil {
		return fmt.Errorf("the limits %s s and %s MB cannot be right; %s", row[1], row[3], copyAll)
	}
	return nil
}

// longestSubtaskTime is 0 if no subtask has a time limit that can be read.
func longestSubtaskTime(shown string) (longest time.Duration) {
	for _, match := range subtaskTime.FindAllStringSubmatch(shown, -1) {
		limit, _ := problem.ParseTime(match[1]) // one that cannot be right is 0
		longest = max(longest, limit)
	}
	return longest
}

func titleIn(heading string) string {
	for _, line := range strings.Split(heading, "\n") {
		if line = strings.TrimSpace(line); !tab.MatchString(line) {
			return aroundTitle.ReplaceAllString(line, "")
		}
	}
	return ""
}

var (
	// ownLimitsList matches the limits of single languages, such as "Java 11: 1 초". They stand further down,
	// under the headings 시간 제한 and 메모리 제한.
	ownLimitsList = regexp.MustCompile(`(?m)^\s*(?:시간|메모리) 제한\s*\n((?:\s*.+: *[\d.]+ *(?:초|MB) *\n)+)`)
	ownLimit      = regexp.MustCompile(`([A-Za-z].*): *([\d.]+) *(초|MB)`)
)

// sitesLanguages gives our flag for the site's names.
var sitesLanguages = map[string]*regexp.Regexp{
	"java":       regexp.MustCompile(`^Java( |$)`),
	"kotlin":     regexp.MustCompile(`^Kotlin( \(JVM\))?$`),
	"python":     regexp.MustCompile(`^Python 3$`),
	"pypy":       regexp.MustCompile(`^PyPy3$`),
	"javascript": regexp.MustCompile(`^node\.js$`),
	"go":         regexp.MustCompile(`^Go$`),
	"rust":       regexp.MustCompile(`^Rust( |$)`),
	"cpp":        regexp.MustCompile(`^C\+\+`),
	"c":          regexp.MustCompile(`^C(\d|$)`),
}

// readOwnLimits reads the limits that the page gives to single languages. Where versions of a language differ,
// it takes the greatest.
func (p *Page) readOwnLimits(shown string) error {
	row := limitsRow.FindStringSubmatch(shown)
	lists := ownLimitsList.FindAllStringSubmatch(shown, -1)
	if promised := strings.Count(row[2]+row[4], "하단 참고"); len(lists) < promised {
		return errCutOff
	}
	p.Requirements.Languages = map[string]harness.Limits{}
	for _, list := range lists {
		for _, item := range ownLimit.FindAllStringSubmatch(list[1], -1) {
			if err := p.addOwnLimit(item[1], item[2], item[3]); err != nil {
				return fmt.Errorf("the limit %q cannot be right; %s", item[0], copyAll)
			}
		}
	}
	return nil
}

func (p *Page) addOwnLimit(language, figure, unit string) (err error) {
	var given harness.Limits
	if unit == "MB" {
		given.MemoryMB, err = problem.ParseMemory(figure)
	} else {
		given.Time, err = problem.ParseTime(figure)
	}
	for flag, names := range sitesLanguages {
		if names.MatchString(language) {
			own := p.Requirements.Languages[flag]
			own.Time = max(own.Time, given.Time)
			own.MemoryMB = max(own.MemoryMB, given.MemoryMB)
			p.Requirements.Languages[flag] = own
		}
	}
	return err
}
