package reshape

import (
	"cmp"
	"slices"
)

func abs(v int64) int64 { return max(v, -v) }

func (s *shrinker) tryValues(cells []cell, change func(int64) int64) answer {
	return s.try(s.tree.with(cells, change))
}

// lowerColumns leaves the counts alone. A letter or a keyword is lowered to the first of its kind.
func (s *shrinker) lowerColumns() {
	s.readBy(s.guesses...)
	var numbers, symbols [][]cell
	for _, n := range s.tree.format {
		switch column := cellsOf(n, span{0, len(s.tree.columns[n.id])}); {
		case n.isNumber() && !s.tree.isCount(n):
			numbers = append(numbers, column)
		case n.kind == token && !n.isNumber() && !n.fixed && s.isSmall():
			symbols = append(symbols, column)
		}
	}
	for _, cells := range append([][]cell{slices.Concat(numbers...)}, numbers...) {
		if len(cells) < 2 {
			continue
		}
		s.tryValues(cells, always(1))
		s.tryValues(cells, always(0))
		s.tryValues(cells, s.tree.ranks(cells, int64(1-oneIf(s.tree.hasZero(cells)))))
		for _, divisor := range []int64{1e6, 1000, 10, 2} {
			for s.tryValues(cells, func(v int64) int64 { return (v + divisor - 1) / divisor }) == taken {
			}
		}
	}
	for _, cells := range slices.Concat(numbers, symbols) {
		if len(cells) > 4 || len(cells) > 0 && !cells[0].isNumber() {
			least := func(v int64) int64 { return min(abs(v), int64(oneIf(cells[0].isNumber()))) }
			s.eachSpan(func() int { return len(cells) }, func(part span) answer {
				return max(passed, s.tryValues(cells[part.from:part.to], least))
			})
		}
	}
}

func (s *shrinker) lowerEach() {
	s.readBy(s.guesses...)
	var numbers []cell
	s.tree.each(func(_ *walker, c cell) {
		if c.isNumber() {
			numbers = append(numbers, c)
		}
	})
	for i, n := range numbers {
		if i == 4 && !s.isSmall() { // those of the first line matter most
			return
		}
		equals := slices.DeleteFunc(slices.Clone(numbers), func(other cell) bool { return s.tree.at(other) != s.tree.at(n) })
		if len(equals) > 1 && equals[0] == n {
			s.lower(equals)
			s.lower(equals[1:]) // the first may be a count
		}
		s.lower([]cell{n})
	}
}

// lower brings some numbers nearer to 0, all by the same amount.
func (s *shrinker) lower(numbers []cell) {
	room := func() int64 {
		least := slices.MinFunc(numbers, func(a, b cell) int { return cmp.Compare(abs(s.tree.at(a)), abs(s.tree.at(b))) })
		return abs(s.tree.at(least))
	}
	by := func(step int64) bool {
		toward0 := func(v int64) int64 { return v - step*int64(cmp.Compare(v, 0)) }
		return 0 < step && step <= room() && s.tryValues(numbers, toward0) == taken
	}
	if by(room()) || by(room()-1) || by(room()-2) {
		return
	}
	// Where many numbers wait, three digits of each are enough.
	finest := func() int64 {
		if s.isTiny() {
			return 1
		}
		return max(room()/1000, 1)
	}
	for digits := int64(10); digits <= room() && digits < 1e18; digits *= 10 { // the most that fewer digits hold
		if by(room() - digits + 1) {
			break
		}
	}
	for step := (room() + 1) / 2; step >= finest(); step = step/2 + step%2*int64(oneIf(step > 1)) {
		by(step)
	}
}
