package reshape

import (
	"cmp"
	"math"
	"slices"
)

func abs(v int64) int64 { return max(v, -v) }

// firstNumbers reads the text by the likeliest format, and returns its first numbers, at most so many.
func (s *shrinker) firstNumbers(most int) (numbers []cell) {
	s.readBy(s.guesses...)
	s.tree.each(func(w *walker, c cell) {
		if c.isNumber() && len(numbers) < most {
			numbers = append(numbers, c)
		}
		w.stopped = len(numbers) == most
	})
	return numbers
}

func (s *shrinker) tryValues(cells []cell, change func(int64) int64) offerResult {
	return s.try(s.tree.with(cells, change))
}

// lowerColumns lowers all the values of a column at once, apart from counts. A letter or a keyword is lowered
// to the first in sorted order.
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
		s.tryValues(cells, s.tree.ranks(cells, s.tree.countsFrom(cells)))
		for _, divisor := range []int64{1e6, 1000, 10, 2} {
			divide := func(v int64) int64 { return (v + divisor - 1) / divisor }
			for s.tryValues(cells, divide) == taken {
			}
		}
	}
	for _, cells := range slices.Concat(numbers, symbols) {
		if len(cells) > 4 || len(cells) > 0 && !cells[0].isNumber() {
			least := always(0)
			if cells[0].isNumber() {
				least = func(v int64) int64 { return min(abs(v), 1) }
			}
			s.eachSpan(func() int { return len(cells) }, func(part span) offerResult {
				return max(passed, s.tryValues(cells[part.from:part.to], least))
			})
		}
	}
}

// lowerEach lowers one number at a time, and all the numbers that are equal to it.
func (s *shrinker) lowerEach() {
	numbers := s.firstNumbers(math.MaxInt)
	for i, n := range numbers {
		if i == 4 && !s.isSmall() { // those of the first line matter most
			return
		}
		differs := func(other cell) bool { return s.tree.at(other) != s.tree.at(n) }
		equals := slices.DeleteFunc(slices.Clone(numbers), differs)
		if len(equals) > 1 && equals[0] == n {
			s.lower(equals, true)
			s.lower(equals[1:], true) // the first may be a count
		}
		s.lower([]cell{n}, true)
	}
}

// lowerTogether lowers two numbers by the same amount, which keeps their difference.
func (s *shrinker) lowerTogether() {
	const mostNumbers, near = 40, 4
	isLowAlready := func(c cell) bool { return abs(s.tree.at(c)) < 2 }
	numbers := slices.DeleteFunc(s.firstNumbers(10*mostNumbers), isLowAlready)
	if len(numbers) > mostNumbers || len(numbers) == 0 {
		return
	}
	s.lower(numbers, false)
	for i, a := range numbers {
		for j, b := range numbers[i+1:] {
			if i < near || j < near {
				s.lower([]cell{a, b}, false)
			}
		}
	}
}

// lower brings some numbers nearer to 0, all by the same amount.
func (s *shrinker) lower(numbers []cell, thorough bool) {
	room := func() int64 {
		least := int64(math.MaxInt64)
		for _, c := range numbers {
			least = min(least, abs(s.tree.at(c)))
		}
		return least
	}
	by := func(step int64) bool {
		toward0 := func(v int64) int64 { return v - step*int64(cmp.Compare(v, 0)) }
		return 0 < step && step <= room() && s.tryValues(numbers, toward0) == taken
	}
	if by(room()) || by(room()-1) || by(room()-2) {
		return
	}
	// In a text with many numbers, it is enough to settle the first three digits of each.
	finest := func() int64 {
		if s.isTiny() {
			return 1
		}
		return max(room()/1000, 1)
	}
	if !thorough && !by(room()/2) && !by(finest()) {
		return
	}
	// Try the greatest numbers that have fewer digits: 9, 99 and so on.
	for digits := int64(10); digits <= room() && digits < 1e18; digits *= 10 {
		if by(room() - digits + 1) {
			break
		}
	}
	for step := (room() + 1) / 2; step >= finest(); step = (step + 1) / 2 {
		by(step)
		if step == 1 {
			break
		}
	}
}
