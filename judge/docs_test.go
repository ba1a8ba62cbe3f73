package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestBothQuickStartsHaveTheSameCommands(t *testing.T) {
	english, korean, _ := strings.Cut(read(t, "../README.md"), "## 빠른 시작")
	english, _, _ = strings.Cut(english, "## The three")
	command := regexp.MustCompile("(?m)^(\\| `)?(go|git|g\\+\\+|judge) [^`\r\n]*")
	inEnglish, inKorean := command.FindAllString(english, -1), command.FindAllString(korean, -1)
	if diff := cmp.Diff(inEnglish, inKorean); diff != "" || len(inKorean) < 9 {
		t.Errorf("%d commands (-English +Korean)\n%s", len(inKorean), diff)
	}
	for _, line := range inEnglish {
		if strings.ContainsAny(line, "#~$%<") { // bash, PowerShell and cmd each read these in their own way
			t.Errorf("%q does not work in every shell", line)
		}
	}
}

// anchorsIn returns the name that GitHub gives to each heading of a page.
func anchorsIn(page string) (anchors []string) {
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*?)\r?$`).FindAllStringSubmatch(page, -1) {
		words := regexp.MustCompile(`[^\pL\pN -]`).ReplaceAllString(strings.ToLower(heading[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

func TestEveryLinkInTheDocsLeadsSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	for _, page := range []string{"../README.md", "README.md", "REFERENCE.md", "DEVELOPING.md", "CHANGELOG.md"} {
		links := link.FindAllStringSubmatch(read(t, page), -1)
		if links == nil {
			t.Errorf("%s has no links", page)
		}
		for _, l := range links {
			target, anchor := page, l[2]
			if l[1] != "" {
				target = filepath.Join(filepath.Dir(page), l[1])
			}
			if _, err := os.Stat(target); err != nil || anchor != "" && !slices.Contains(anchorsIn(read(t, target)), anchor) {
				t.Errorf("%s: %s leads nowhere", page, l[0])
			}
		}
	}
}
