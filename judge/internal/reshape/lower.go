package reshape

import (
	"cmp"
	"slices"
	"unicode/utf8"
)

func (s *shrinker) numbers() []number { return s.doc.numbers(span{0, len(s.doc)}) }

func (s *shrinker) tryValues(numbers []number, value func(int64) int64) answer {
	return s.try(edit{doc: s.doc}.with(numbers, value).doc)
}

func abs(v int64) int64 { return max(v, -v) }

// columns groups the numbers that a likely schema gives the same meaning. They count nothing.
func (s *shrinker) columns() (groups [][]number) {
	var r *reading
	var counts map[[2]int]*list
	for _, format := range s.formats {
		if read, fits := format.readAll(s.doc); fits {
			r, counts = read, layOut(read, s.doc).byPlace
			break
		}
	}
	if r == nil {
		return [][]number{s.doc.numbers(span{1, len(s.doc)})}
	}
	lines, seen := r.byLine()
	for _, line := range lines {
		for i := range line.fields {
			var group []number
			for _, c := range seen[line] {
				for col, to := line.span(i, len(c.doc[c.at])); col < to; col++ {
					if value, ok := parseNumber(c.doc[c.at][col]); ok && counts[[2]int{c.at, col}] == nil {
						group = append(group, number{c.at, col, value})
					}
				}
			}
			groups = append(groups, group)
		}
	}
	return groups
}

// lowerInBulk lowers many numbers at once, in ways that keep their order or their proportions.
func (s *shrinker) lowerInBulk() {
	groups := slices.DeleteFunc(s.columns(), func(group []number) bool { return len(group) == 0 })
	everything := slices.Concat(groups...)
	for _, group := range append([][]number{everything}, groups...) {
		if len(group) < 2 {
			continue
		}
		for _, value := range []func(int64) int64{
			func(int64) int64 { return 1 },
			func(int64) int64 { return 0 },
		} {
			s.tryValues(s.current(group), value)
		}
		s.tryValues(s.current(group), ranks(s.current(group), nil))
		for _, divisor := range []int64{1e6, 1000, 10, 2} {
			for s.tryValues(s.current(group), func(v int64) int64 { return (v + divisor - 1) / divisor }) == taken {
			}
		}
	}
	for _, group := range groups {
		if len(group) > 4 {
			s.eachSpan(func() int { return len(group) }, func(part span) answer {
				return max(passed, s.tryValues(s.current(group[part.from:part.to]),
					func(v int64) int64 { return min(abs(v), 1) }))
			})
		}
	}
}

// current reads some numbers again, after values have changed but not places.
func (s *shrinker) current(numbers []number) []number {
	numbers = slices.Clone(numbers)
	for i, n := range numbers {
		numbers[i].value, _ = parseNumber(s.doc[n.line][n.col])
	}
	return numbers
}

// lowerEach lowers each value wherever it stands, then each number, then each letter.
func (s *shrinker) lowerEach() {
	numbers := s.numbers()
	if !s.isSmall() {
		numbers = numbers[:min(len(numbers), 4)] // those of the first line matter most
	}
	for _, n := range numbers {
		value := s.current([]number{n})[0].value
		equals := slices.DeleteFunc(s.numbers(), func(other number) bool { return other.value != value })
		if len(equals) > 1 && equals[0].line == n.line && equals[0].col == n.col {
			s.lower(equals, true)
			s.lower(equals[1:], true) // the first may be a count
		}
		s.lower([]number{n}, true)
	}
	s.lowerLetters()
}

// lowerTogether lowers two numbers, or all, by as much: a sum may have to stay at its threshold.
func (s *shrinker) lowerTogether() {
	const mostNumbers, near = 40, 4
	numbers := slices.DeleteFunc(s.numbers(), func(n number) bool { return abs(n.value) < 2 })
	if len(numbers) > mostNumbers {
		return
	}
	s.lower(numbers, false)
	for i, a := range numbers {
		for j, b := range numbers[i+1:] {
			if i < near || j < near {
				s.lower([]number{a, b}, false)
			}
		}
	}
}

// lower brings some numbers nearer to 0, all by the same amount.
func (s *shrinker) lower(numbers []number, thorough bool) {
	if len(numbers) == 0 {
		return
	}
	room := func() int64 {
		least := slices.MinFunc(s.current(numbers), func(a, b number) int { return cmp.Compare(abs(a.value), abs(b.value)) })
		return abs(least.value)
	}
	by := func(step int64) bool {
		toward0 := func(v int64) int64 { return v - step*int64(cmp.Compare(v, 0)) }
		return 0 < step && step <= room() && s.tryValues(s.current(numbers), toward0) == taken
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
	if !thorough && !by(room()/2) && !by(finest()) {
		return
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

// lowerLetters turns letters into the least of the text, which may let more be cut.
func (s *shrinker) lowerLetters() {
	for line := 0; line < len(s.doc) && s.isSmall(); line++ {
		for col, token := range s.doc[line] {
			if _, isNumber := parseNumber(token); isNumber || token == "" {
				continue
			}
			least := slices.Min([]rune(token))
			if 'a' <= least && least <= 'z' {
				least = 'a'
			}
			s.eachSpan(func() int { return utf8.RuneCountInString(token) }, func(part span) answer {
				letters := []rune(s.doc[line][col])
				for i := part.from; i < part.to; i++ {
					letters[i] = least
				}
				return s.try(s.doc.withToken(line, col, string(letters)))
			})
		}
	}
}
