package page

import (
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	limitsTable = regexp.MustCompile(`(?i)<table[^>]*\sid=["']?problem-info`)
	sampleStart = regexp.MustCompile(`(?i)<pre[^>]*\sid=["']?sample-(in|out)put-(\d{1,4})[^>]*>\n?`)
	sampleEnd   = regexp.MustCompile(`(?i)</pre\s*>`)
	wholeStart  = regexp.MustCompile(`(?i)<(html|body)\b`)
	pastSamples = regexp.MustCompile(`(?i)</(html|body)>|\sid=["']?(hint|source|problem_tags)\b`)

	unshown   = regexp.MustCompile(`(?is)<script\b.*?</script>|<style\b.*?</style>|<!--.*?-->`)
	lineBreak = regexp.MustCompile(`(?i)<br\s*/?>`)
	blockEnd  = regexp.MustCompile(`(?i)</(title|h\d|li|p|div|tr|ul|pre)>`)
	anyTag    = regexp.MustCompile(`</?[A-Za-z][^>]*>`)
	// inlineTag matches the tags that browsers' extensions add inside a sample.
	inlineTag = regexp.MustCompile(`(?i)</?(span|code|font|a)(\s[^<>]*)?>`)
	blanks    = regexp.MustCompile(`[\s\x{a0}]+`)
)

// textOf returns roughly what a browser shows, with no empty line.
func textOf(markup string) string {
	markup = blanks.ReplaceAllString(unshown.ReplaceAllString(markup, ""), " ")
	markup = anyTag.ReplaceAllString(blockEnd.ReplaceAllString(markup, "\n"), " ")
	lines := strings.Split(html.UnescapeString(markup), "\n")
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n") + "\n"
}

func samplesInHTML(markup string) (samples []Sample, _ error) {
	isWholeDocument := wholeStart.MatchString(markup)
	var halves []half
	for {
		start := sampleStart.FindStringSubmatchIndex(markup)
		if start == nil {
			break
		}
		h := half{isInput: strings.EqualFold(markup[start[2]:start[3]], "in")}
		h.number, _ = strconv.Atoi(markup[start[4]:start[5]]) // it has four digits at most
		markup = markup[start[1]:]
		end := sampleEnd.FindStringIndex(markup)
		if end == nil {
			return nil, errCutOff
		}
		h.text = plainSample(markup[:end[0]])
		halves = append(halves, h)
		markup = markup[end[1]:]
	}
	if isWholeDocument && !pastSamples.MatchString(markup) {
		return nil, errCutOff
	}
	if err := checkOrder(halves); err != nil {
		return nil, err
	}
	for i := 0; i < len(halves); i += 2 {
		input, output := halves[i].text, withOneLineEnd(halves[i+1].text)
		samples = append(samples, Sample{Number: i/2 + 1, Input: input, Output: output})
	}
	return samples, nil
}

func plainSample(markup string) string {
	markup = inlineTag.ReplaceAllString(lineBreak.ReplaceAllString(markup, "\n"), "")
	plain := strings.ReplaceAll(html.UnescapeString(markup), "\u00a0", " ")
	if plain == "" || strings.HasSuffix(plain, "\n") {
		return plain
	}
	return plain + "\n"
}
