package problem

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

var serial = regexp.MustCompile(`-+\d+\+*$`)

// Series is the case's name without its number: generator for generator-7.
func (c Case) Series() string { return serial.ReplaceAllString(c.Name, "") }

// IsNamed reports whether a name is the case's whole name, or the part of it before a hyphen.
func (c Case) IsNamed(name string) bool { return strings.HasPrefix(c.Name+"-", name+"-") }

var digits = regexp.MustCompile(`\d+`)

// NaturalKey returns a key that sorts the numbers in names by their values: p999 before p1000.
func NaturalKey(name string) string {
	return digits.ReplaceAllStringFunc(strings.ToLower(name), func(number string) string {
		return strings.Repeat("0", max(0, 20-len(number))) + number
	})
}

// Sort puts the samples first, and each group in natural order.
func Sort[Item interface{ name() string }](items []Item) {
	keys := map[string]string{}
	for _, item := range items {
		key := NaturalKey(item.name()) + "\x00" + item.name()
		if strings.HasPrefix(key, "sample") {
			key = "\x00" + key
		}
		keys[item.name()] = key
	}
	slices.SortFunc(items, func(a, b Item) int { return cmp.Compare(keys[a.name()], keys[b.name()]) })
}

func (c Case) name() string { return c.Name }
