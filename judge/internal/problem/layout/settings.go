package layout

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/lang"
	"bojlocal/judge/internal/problem"
)

// settings are what a folder's limits.json and metadata.yaml say of its problem. A field's zero value means
// that they do not say.
type settings struct {
	requirements   problem.Requirements // of limits.json
	metadataLimits harness.Limits
	limitsFile     string
	isStarter      bool // limits.json is as judge new wrote it
	tolerance      *float64
	title          string
	outputOnly     bool
	dialects       map[string]string // by the name of a program's file
}

func (s *scan) readSettings(file string, read func(text string) error) error {
	const maxBytes = 64 << 10
	content, err := s.caseContent(file)
	if content.SizeBytes > maxBytes {
		return fmt.Errorf("%s is larger than 64 KB; keep only its settings", file)
	}
	if err != nil {
		return err
	}
	text, err := content.ReadAll()
	if err == nil {
		err = read(text)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return nil
}

func (s *settings) readLimits(text string) error {
	s.isStarter = text == problem.StarterJSON
	t := &s.requirements
	err := readObject(text, func(key, value string) (err error) {
		var isOn bool
		switch key {
		case "tolerance":
			s.tolerance, err = problem.ParseTolerance(value)
		case "extra_time":
			isOn, err = parseSwitch(value)
			t.ExtraTime = problem.AllowanceIf(isOn)
		case "extra_memory":
			isOn, err = parseSwitch(value)
			t.ExtraMemory = problem.AllowanceIf(isOn)
		case "special_judge":
			err = s.readSpecialJudge(value, problem.ManyAnswers)
		case "languages":
			t.Languages, err = readLanguages(value)
		default:
			err = readLimit(&t.Limits, key, value,
				"time_seconds, memory_mb, tolerance, extra_time, extra_memory, special_judge and languages")
		}
		return err
	})
	if s.tolerance != nil && *s.tolerance == 0 { // the default, which must not displace a checker
		s.tolerance = nil
	}
	return err
}

func readLanguages(text string) (map[string]harness.Limits, error) {
	languages := map[string]harness.Limits{}
	return languages, readObject(text, func(name, value string) error {
		language, err := lang.Named(name)
		if err != nil {
			return err
		}
		var own harness.Limits
		err = readObject(value, func(key, value string) error {
			return readLimit(&own, key, value, "time_seconds and memory_mb")
		})
		languages[language.Flag] = own
		return err
	})
}

func readLimit(limits *harness.Limits, key, value, knownKeys string) (err error) {
	switch key {
	case "time_seconds":
		limits.Time, err = problem.ParseTime(value)
	case "memory_mb":
		limits.MemoryMB, err = problem.ParseMemory(value)
	default:
		err = errors.New("unknown key; the keys are " + knownKeys)
	}
	return err
}

// readObject hands each member of a JSON object to read: its key in lower case, and its value
// with no quotes.
func readObject(text string, read func(key, value string) error) error {
	var members map[string]json.RawMessage
	if err := json.Unmarshal([]byte(text), &members); err != nil || members == nil {
		return fmt.Errorf("it is not a JSON object (%w); write it like %s",
			cmp.Or(err, errors.New("null")), problem.StarterJSON)
	}
	for key, value := range members {
		if err := read(strings.ToLower(key), strings.Trim(string(value), `"`)); err != nil {
			return fmt.Errorf("%q: %w", key, err)
		}
	}
	return nil
}

// topLevelKey matches a line "key: value # comment". The key and the value may each be in quotes.
var topLevelKey = regexp.MustCompile(`(?m)^["']?(\w+)["']?[ \t]*:[ \t]*` +
	`(?:"((?:\\.|[^"\\\n])*)"|'(.*)'|(.*?))[ \t]*(?:[ \t]#.*)?$`)

var (
	codesBlock = regexp.MustCompile(`(?im)^["']?codes["']?[ \t]*:.*\n(?:(?:[ \t#].*)?\n)*`)
	codeLine   = regexp.MustCompile(`(?m)^[ \t]+["']?([^\s"':]+)["']?[ \t]*:[ \t]*["']?(\w+)`)
)

func (s *settings) readMetadata(text string) (err error) {
	s.dialects = map[string]string{}
	for _, match := range codeLine.FindAllStringSubmatch(codesBlock.FindString(text), -1) {
		s.dialects[strings.ToLower(match[1])] = match[2]
	}
	for _, match := range topLevelKey.FindAllStringSubmatch(text, -1) {
		key := match[1]
		value := match[2] + match[3] + match[4]
		if isOneOf(value, []string{"", "0", "null", "~"}) {
			continue // not known
		}
		switch strings.ToLower(key) {
		case "timelimitms":
			if s.metadataLimits.Time, err = problem.ParseTime(value + "ms"); err != nil {
				err = errors.New("give a number of milliseconds from 1 to 86400000, such as 2000")
			}
		case "memorylimitmb":
			s.metadataLimits.MemoryMB, err = problem.ParseMemory(value)
		case "title":
			s.title = strings.ReplaceAll(value, `\"`, `"`)
		case "isspecialjudge":
			err = s.readSpecialJudge(value, problem.NeedChecker)
		case "outputonly":
			s.outputOnly, err = parseSwitch(value)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
	}
	return nil
}

func (s *settings) readSpecialJudge(value string, meaning problem.RightAnswers) error {
	isOn, err := parseSwitch(value)
	if isOn {
		s.requirements.RightAnswers = max(s.requirements.RightAnswers, meaning)
	}
	return err
}

func parseSwitch(value string) (bool, error) {
	on := isOneOf(value, []string{"true", "yes", "on"})
	if !on && !isOneOf(value, []string{"false", "no", "off"}) {
		return false, errors.New("give true or false")
	}
	return on, nil
}
