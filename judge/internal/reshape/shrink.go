package reshape

import (
	"context"
	"hash/fnv"
	"io"
	"slices"
	"unicode/utf8"
)

// Shrink returns the smallest text that it finds, from one that fails. It asks fails
// only about a valid text that is Smaller than the best so far. When ctx ends, it stops asking.
func Shrink(ctx context.Context, text string, valid, fails func(string) bool) string {
	s := &shrinker{ctx: ctx, valid: valid, fails: fails, text: text, doc: split(text), seen: map[uint64]answer{}}
	s.try(splitNeatly(text))
	// Lower numbers may let more be cut, but they can also creep down by one a round, for ever.
	for spareRounds := 3; s.text != "" && ctx.Err() == nil; {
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

// round runs each pass. The later ones ask more and gain less, so after any cut the first has its turn again.
func (s *shrinker) round() {
	s.guessFormats()
	passes := []func(){s.cutLists, s.lowerInBulk, s.cutBlindly, s.lowerEach, s.lowerTogether}
	for next := 0; next < len(passes) && s.ctx.Err() == nil; next++ {
		before := s.text
		passes[next]()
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

// guessFormats keeps those that still fit: they were guessed from more evidence.
func (s *shrinker) guessFormats() {
	s.formats = slices.DeleteFunc(s.formats, func(format schema) bool {
		_, fits := format.readAll(s.doc)
		return !fits
	})
	most := 3
	if len(s.text) <= 100 { // small counts are often equal, and then many schemas fit
		most = 30
	}
	s.formats = append(s.formats[:min(len(s.formats), 2)], infer(s.ctx, most, s.doc)...)
}

// Smaller goes by length, then by text, which puts smaller numbers first.
func Smaller(a, b string) bool { return len(a) < len(b) || len(a) == len(b) && a < b }

type shrinker struct {
	ctx          context.Context
	valid, fails func(string) bool
	text         string // the smallest failure so far
	doc          document
	formats      []schema
	seen         map[uint64]answer
}

// An answer is what came of offering a text.
type answer int

const (
	refused answer = iota // it is not valid, or no smaller
	passed
	taken
)

func fingerprint(text string) uint64 {
	hash := fnv.New64a()
	io.WriteString(hash, text)
	return hash.Sum64()
}

func (s *shrinker) try(doc document) answer {
	if s.ctx.Err() != nil {
		return refused
	}
	text := doc.String()
	if !Smaller(text, s.text) {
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
		s.text, s.doc = text, doc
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

// eachSpan offers ever shorter spans of some units, whose number falls as spans are
// taken. Of many spans of one length it offers a few, and it gives up where all are refused.
func (s *shrinker) eachSpan(units func() int, offer func(span) answer) {
	const many, patience = 24, 6
	refusals, misses := 0, 0
	for size := (units() + 1) / 2; size > 0; size = min(size/2+size%2*oneIf(size > 3), (units()+1)/2) {
		stride := size
		for to := units(); to > 0 && s.ctx.Err() == nil; to = min(to-stride, units()) {
			got := offer(span{max(to-size, 0), to})
			stride, refusals = size, (refusals+1)*oneIf(got == refused)
			misses = (misses + 1) * oneIf(got != taken)
			switch {
			case misses > 3*patience && units() > 10*many: // it seems to need them all: try only the ends
				stride = max(size, units()-size)
			case misses > 0 && units() > many:
				stride = max(size, (units()-size)/patience)
			}
			if refusals > patience && !s.isSmall() {
				return
			}
		}
	}
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// numbers lists those of some lines.
func (d document) numbers(lines span) []number {
	tokens := 0
	for line := lines.from; line < lines.to; line++ {
		tokens += len(d[line])
	}
	found := make([]number, 0, tokens)
	for line := lines.from; line < lines.to; line++ {
		for col, token := range d[line] {
			if value, ok := parseNumber(token); ok {
				found = append(found, number{line, col, value})
			}
		}
	}
	return found
}

// cutBlindly serves formats that no schema fits. It cuts lines, tokens or letters,
// alone and with an earlier number lowered to match.
func (s *shrinker) cutBlindly() {
	const mostLines = 40
	s.eachSpan(func() int { return len(s.doc) }, func(cut span) answer {
		return s.tryWithCounts(slices.Delete(slices.Clone(s.doc), cut.from, cut.to), cut.from, cut.size())
	})
	for line := 0; line < min(len(s.doc), mostLines); line++ {
		s.eachSpan(func() int { return len(s.doc[line]) }, func(cut span) answer {
			if !s.isSmall() && len(s.doc[line]) <= widestRecord {
				return refused
			}
			doc := slices.Clone(s.doc)
			doc[line] = slices.Delete(slices.Clone(doc[line]), cut.from, cut.to)
			return s.tryWithCounts(doc, line+oneIf(cut.from > 0), cut.size())
		})
		for col := 0; col < min(len(s.doc[line]), mostLines); col++ {
			s.eachSpan(func() int { return utf8.RuneCountInString(s.doc[line][col]) }, func(cut span) answer {
				letters := []rune(s.doc[line][col])
				if cut.size() == len(letters) || !s.isWorthCutting(s.doc[line][col]) {
					return refused
				}
				return s.try(s.doc.withToken(line, col, string(slices.Delete(letters, cut.from, cut.to))))
			})
		}
	}
}

// isWorthCutting says whether to cut a token's letters. Numbers are better lowered, and short words can wait.
func (s *shrinker) isWorthCutting(token string) bool {
	if _, isNumber := parseNumber(token); isNumber {
		return s.isTiny()
	}
	return s.isSmall() || len(token) >= 20
}

// tryWithCounts offers doc, and then with each likely count above a line lowered by what was cut, or by one.
func (s *shrinker) tryWithCounts(doc document, line, cut int) answer {
	best := s.try(doc)
	if best != refused {
		return best
	}
	var counts []number
	for i := range line {
		if isNear := i < 2 || i >= line-2; isNear && len(doc[i]) <= widestRecord {
			counts = append(counts, doc.numbers(span{i, i + 1})...)
		}
	}
	for _, by := range slices.Compact([]int64{int64(cut), 1}) {
		for _, count := range counts {
			if best == refused && by <= count.value && count.value <= int64(len(s.text)) &&
				(s.isSmall() || by == int64(cut)) {
				count.value -= by
				best = s.try(doc.with(count))
			}
		}
	}
	return best
}
