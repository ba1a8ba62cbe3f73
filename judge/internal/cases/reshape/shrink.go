package reshape

import (
	"context"
	"hash/maphash"
	"slices"
)

// A shrinkPass offers smaller trees.
type shrinkPass struct {
	name string
	run  func(*shrinker)
}

// The later passes ask more questions and gain less. So whenever one of them shortens the text, the first pass
// runs again.
var shrinkPasses = []shrinkPass{
	// Spans of items, by the likeliest formats.
	{"cut lists", (*shrinker).cutLists},
	// Many numbers at once, keeping their order or proportions.
	{"lower columns", (*shrinker).lowerColumns},
	// A number, or a value wherever it stands.
	{"lower each", (*shrinker).lowerEach},
	// Two numbers by the same amount, which keeps a sum at its threshold.
	{"lower together", (*shrinker).lowerTogether},
}

// Shrink takes a text that fails, and returns the smallest failing text that it finds. It asks fails only
// about a valid text that is Smaller than the best so far. When ctx ends, it stops asking.
func Shrink(ctx context.Context, text string, valid, fails func(string) bool) string {
	s := &shrinker{ctx: ctx, valid: valid, fails: fails, passes: shrinkPasses, repairs: repairs}
	return s.shrink(text)
}

func (s *shrinker) shrink(text string) string {
	s.text = text
	s.seen = map[uint64]offerResult{}
	s.tryText(neatly(text))
	// Lower numbers may let more be cut, but they can also creep down by one a round, for ever.
	for spareRounds := 3; s.text != "" && s.ctx.Err() == nil; {
		was := s.text
		s.round()
		switch {
		case s.isClearlyShorterThan(was):
		case s.text != was && s.isTiny() && spareRounds > 0:
			spareRounds--
		default:
			return s.text
		}
	}
	return s.text
}

func (s *shrinker) round() {
	s.guessFormats()
	for next := 0; next < len(s.passes) && s.ctx.Err() == nil; next++ {
		before := s.text
		s.passes[next].run(s)
		if next > 0 && s.isClearlyShorterThan(before) {
			next = -1
		}
	}
}

// isClearlyShorterThan says whether the text has shrunk enough to be worth asking everything again.
func (s *shrinker) isClearlyShorterThan(was string) bool {
	const long = 2 << 10
	return len(s.text) < len(was) && (len(s.text) < long || len(s.text) < len(was)*9/10)
}

// guessFormats guesses formats for the text as it is now. It keeps up to two earlier guesses that still fit,
// since a longer text gave more evidence for those.
func (s *shrinker) guessFormats() {
	doc := split(s.text)
	s.guesses = slices.DeleteFunc(s.guesses, func(guess []*node) bool {
		end, fits := follow(guess, cursor{doc: doc}, nil)
		return !fits || end.linesLeft() > 0
	})
	most := 3
	if len(s.text) <= 100 { // small counts are often equal, and then many formats fit
		most = 30
	}
	s.guesses = append(s.guesses[:min(len(s.guesses), 2)], infer(s.ctx, most, doc)...)
	s.guesses = append(s.guesses, anyText)
}

// readBy makes the tree that of the first guess that fits the text, and reports whether one does.
func (s *shrinker) readBy(guesses ...[]*node) bool {
	for _, guess := range guesses {
		if trees := read(guess, split(s.text)); trees != nil {
			s.tree = trees[0]
			return true
		}
	}
	return false
}

// Smaller orders texts by length, and then as strings, which puts smaller numbers first.
func Smaller(a, b string) bool { return len(a) < len(b) || len(a) == len(b) && a < b }

type shrinker struct {
	ctx          context.Context
	valid, fails func(string) bool
	passes       []shrinkPass
	repairs      []repair
	text         string // the smallest failure so far
	tree         tree   // that text, by the format that the pass at work has chosen
	guesses      [][]*node
	seen         map[uint64]offerResult
}

// An offerResult is what came of offering a smaller text.
type offerResult int

const (
	refused offerResult = iota // the text is not valid, or no smaller
	passed
	taken
)

var fingerprintSeed = maphash.MakeSeed()

func fingerprint(text string) uint64 {
	return maphash.String(fingerprintSeed, text)
}

func (s *shrinker) try(t tree) offerResult {
	if s.ctx.Err() != nil {
		return refused
	}
	got := s.tryText(t.String())
	if got == taken {
		s.tree = t
	}
	return got
}

func (s *shrinker) tryText(text string) offerResult {
	if !Smaller(text, s.text) || s.ctx.Err() != nil {
		return refused
	}
	key := fingerprint(text)
	if known, ok := s.seen[key]; ok {
		return known
	}
	switch {
	case !s.valid(text):
		s.seen[key] = refused
	case s.ctx.Err() != nil || !s.fails(text):
		s.seen[key] = passed
	default:
		s.text = text
		return taken
	}
	return s.seen[key]
}

// isSmall says that there is time to try everything on the text.
func (s *shrinker) isSmall() bool { return len(s.text) <= 400 }

// isTiny says that the text could be traced by hand, so every digit matters.
func (s *shrinker) isTiny() bool { return len(s.text) <= 40 }

// A span is the units from one index up to another.
type span struct{ from, to int }

func (s span) size() int      { return s.to - s.from }
func (s span) has(i int) bool { return s.from <= i && i < s.to }

// eachSpan offers ever shorter spans of some units. The number of units falls whenever a span is taken. Where
// there are many spans of one length it offers only a few, and it gives up after a run of refusals.
func (s *shrinker) eachSpan(units func() int, offer func(span) offerResult) {
	const many, patience = 24, 6
	refusals, misses := 0, 0 // in a row
	halved := func(size int) int {
		if size > 3 {
			size++ // rounds up
		}
		return min(size/2, (units()+1)/2)
	}
	for size := (units() + 1) / 2; size > 0; size = halved(size) {
		stride := size
		for to := units(); to > 0 && s.ctx.Err() == nil; to = min(to-stride, units()) {
			got := offer(span{max(to-size, 0), to})
			stride = size
			refusals++
			misses++
			if got != refused {
				refusals = 0
			}
			switch {
			case got == taken:
				misses = 0
			case misses > 3*patience && units() > 10*many: // the failure seems to need every unit, so try only the ends
				stride = max(size, units()-size)
			case units() > many:
				stride = max(size, (units()-size)/patience)
			}
			if refusals > patience && !s.isSmall() {
				return
			}
		}
	}
}
