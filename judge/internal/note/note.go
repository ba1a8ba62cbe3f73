// Package note holds what the judge has to say beside a verdict. Only report prints it.
package note

import (
	"fmt"
	"slices"
	"strings"
)

// A Kind says why a note is there, and so where a report shows it.
type Kind int

const (
	Caveat    Kind = iota // something unusual, which qualifies a verdict or asks for action
	Hint                  // the likely cause of a failure
	Basis                 // a routine fact that a verdict rests on
	NotTested             // a size was not reached, or the user left some cases out
	LeftOut               // some cases are missing for another reason, as when a program failed
)

// A Note is one remark. Two notes of the same kind and subject count as the same note.
type Note struct {
	Kind    Kind
	Subject string // for NotTested and LeftOut: what is missing
	Text    string
}

// About makes a note on a subject.
func (k Kind) About(subject, format string, args ...any) Note {
	return Note{k, subject, fmt.Sprintf(format, args...)}
}

// A List holds each note once, in the order of their making.
type List []Note

// Has reports whether the list has a note of the same kind and subject as n.
func (l List) Has(n Note) bool {
	return slices.ContainsFunc(l, func(other Note) bool {
		return other.Kind == n.Kind && other.Subject == n.Subject
	})
}

// With returns l and those of the notes that are new. It leaves l as it is.
func (l List) With(notes ...Note) List {
	for _, n := range notes {
		if !l.Has(n) {
			l = append(slices.Clip(l), n)
		}
	}
	return l
}

// Add adds those of the notes that are new.
func (l *List) Add(notes ...Note) { *l = l.With(notes...) }

// Subjects lists what the notes are about.
func (l List) Subjects() (subjects []string) {
	for _, n := range l {
		subjects = append(subjects, n.Subject)
	}
	return subjects
}

// Of returns the notes of one kind.
func (l List) Of(kind Kind) List {
	return slices.DeleteFunc(slices.Clone(l), func(n Note) bool { return n.Kind != kind })
}

// String gives the notes a line each.
func (l List) String() string {
	var lines []string
	for _, n := range l {
		lines = append(lines, n.Text)
	}
	return strings.Join(lines, "\n")
}
