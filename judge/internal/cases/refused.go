package cases

import (
	"cmp"
	"fmt"
	"slices"

	"bojlocal/judge/internal/note"
	"bojlocal/judge/internal/ruling"
)

// A generator that the user wrote in a hurry may now and then print an invalid input. Such an input is
// skipped, and this file counts them.

// A seedCount says how one generator's inputs fared with the validator.
type seedCount struct {
	Generator      string
	Tried, Refused int
	FirstRefusal   string
}

// seedCounts has a count for each generator.
type seedCounts []seedCount

func (counts *seedCounts) add(more ...seedCount) {
	for _, count := range more {
		i := slices.IndexFunc(*counts, func(c seedCount) bool { return c.Generator == count.Generator })
		if i < 0 {
			*counts = append(*counts, count)
			continue
		}
		sum := &(*counts)[i]
		sum.Tried += count.Tried
		sum.Refused += count.Refused
		sum.FirstRefusal = cmp.Or(sum.FirstRefusal, count.FirstRefusal)
	}
}

func (c seedCount) String() string {
	return fmt.Sprintf("%d of %d inputs from %s are not valid. First, %s", c.Refused, c.Tried, c.Generator, c.FirstRefusal)
}

// err names a generator that prints almost no valid input, or is nil.
func (counts seedCounts) err() error {
	for _, c := range counts {
		if ruling.IsGeneratorBroken(c.Tried, c.Refused) {
			return fmt.Errorf("%v\nFix that first; your solution is not at fault", c)
		}
	}
	return nil
}

// RefusalNotes counts the inputs of the user's generators that have been skipped so far.
func (s *Suite) RefusalNotes() (notes note.List) {
	for _, c := range *s.seeds {
		if c.Refused > 0 && !ruling.IsGeneratorBroken(c.Tried, c.Refused) {
			notes.Add(note.Caveat.About(c.Generator, "skipped some inputs: %v", c))
		}
	}
	return notes
}
