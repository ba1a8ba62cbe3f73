package reshape

import (
	"context"
	"math/rand"
	"slices"
	"strings"
	"testing"
)

// needsStepLeft reports whether a maze's last cell cannot be reached without one.
func needsStepLeft(rows []string) bool {
	reaches := func(steps [][2]int) bool {
		seen := map[[2]int]bool{{}: true}
		for queue := [][2]int{{}}; len(queue) > 0; queue = queue[1:] {
			for _, step := range steps {
				r, c := queue[0][0]+step[0], queue[0][1]+step[1]
				if 0 <= r && r < len(rows) && 0 <= c && c < len(rows[0]) && rows[r][c] == '.' && !seen[[2]int{r, c}] {
					seen[[2]int{r, c}] = true
					queue = append(queue, [2]int{r, c})
				}
			}
		}
		return seen[[2]int{len(rows) - 1, len(rows[0]) - 1}]
	}
	steps := [][2]int{{0, -1}, {0, 1}, {1, 0}, {-1, 0}}
	return reaches(steps) && !reaches(steps[1:])
}

// listToy has a target and a list of large numbers, which are all different in the samples.
func listToy(shows func(target int, values []int) bool) toy {
	p := toyOf(func(in *reader) bool {
		n, target := in.number(1, 99, ' '), in.number(1, 1e9, '\n')
		return shows(target, in.row(n, 1, 1e9))
	})
	p.generate = func(r *rand.Rand, size int) string {
		return joined(size+6, 1e6+r.Intn(9e6)) + joined(draw(r, size+6, 1, 1e6)...)
	}
	return p
}

func TestEachMoveMakesWhatTheSamplesLack(t *testing.T) {
	grid := toyOf(func(in *reader) bool {
		n, m := in.number(2, 20, ' '), in.number(2, 20, '\n')
		var rows []string
		for range n {
			rows = append(rows, in.letters(".#", m, m))
		}
		in.need(rows[0][0] == '.' && rows[n-1][m-1] == '.')
		return needsStepLeft(rows)
	})
	grid.generate = func(r *rand.Rand, size int) string {
		m := 5 + r.Intn(4)
		open := strings.Repeat(".", m) + "\n"
		return joined(size+2, m) + open + lines(size, func() string { return "." + drawWord(r, m-1, "..#") }) + open
	}
	twoWords := toyOf(func(in *reader) bool {
		long, short := in.letters(lowercase, 1, 99), in.letters(lowercase, 1, 99)
		return len(short) > 3 && strings.Contains(long, short)
	})
	twoWords.generate = func(r *rand.Rand, size int) string {
		return drawWord(r, 2*size, lowercase) + drawWord(r, size, lowercase)
	}
	commands := toyOf(func(in *reader) (popsEmpty bool) {
		held := 0
		for range in.number(1, 99, '\n') {
			held += map[string]int{"push": 1, "pop": -1}[in.word(' ')]
			in.number(1, 99, '\n')
			popsEmpty = popsEmpty || held < 0
		}
		return popsEmpty
	})
	commands.generate = func(r *rand.Rand, size int) string {
		return joined(2*size) + lines(size, func() string { return "push " + joined(1+r.Intn(99)) + "pop 1\n" })
	}
	shortOrLong := listToy(func(_ int, a []int) bool { return len(a) == 4 })
	shortOrLong.generate = func(r *rand.Rand, size int) string { return listToy(nil).generate(r, size%2*10-4) }
	toyFor := map[string]toy{
		"more items":           shortOrLong,
		"fewer items":          listToy(func(_ int, a []int) bool { return len(a) == 2 }),
		"small numbers":        listToy(func(_ int, a []int) bool { return slices.Max(a)-slices.Min(a) < 9 }),
		"few different values": listToy(func(_ int, a []int) bool { return len(sortedSet(a)) == 2 }),
		"a winding path":       grid,
		"some other values":    listToy(func(_ int, a []int) bool { return !slices.ContainsFunc(a, isSampleValue) }),
		"values in order":      listToy(func(_ int, a []int) bool { return slices.IsSorted(a) }),
		"lines moved":          commands,

		"one part inside another": twoWords,
		"a number that matches others": listToy(func(target int, a []int) bool {
			return slices.ContainsFunc(a, func(v int) bool { return slices.Contains(a, target-v) })
		}),
	}
	for _, m := range moves {
		p := toyFor[m.description]
		samples := p.samples(10)
		shows := func(text string) bool { _, shown, _, _ := p.judge(text); return shown }
		v := NewVarier(context.Background(), samples)
		m.chance = 1
		v.moves = []move{m}
		var made []string
		for seed := range int64(60) {
			if varied, ok := v.Vary(samples[seed%10], seed, p.validate); ok {
				made = append(made, varied.Text)
			}
		}
		if slices.ContainsFunc(samples, shows) || !slices.ContainsFunc(made, shows) {
			t.Errorf("%s: made %.60q", m.description, made)
		}
	}
}

func isSampleValue(value int) bool {
	return strings.Contains(strings.Join(listToy(nil).samples(10), ""), strings.TrimSpace(joined(value)))
}

func TestVariedInputsAreValidSmallAndTheSameOnEveryRun(t *testing.T) {
	record := newRecord(t)
	for _, p := range slices.Concat(toys, kindToys, constrainedToys) {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			samples := p.samples(10)
			v := NewVarier(context.Background(), samples)
			var all []Grown
			made := map[string]bool{}
			for seed := range int64(50) {
				varied, ok := v.Vary(samples[seed%10], seed, p.validate)
				if valid, _ := p.validate(varied.Text); ok && (!valid || len(varied.Text) > 2<<10) {
					t.Fatalf("seed %d gave %q", seed, varied.Text)
				}
				made[varied.Text] = true
				all = append(all, varied)
			}
			record.add(t, all)
			if len(made) < 10 && p.name != "pairs of brackets" { // that has only one input of each length
				t.Errorf("made only %d different inputs", len(made))
			}
		})
	}
}

func TestAMazeLeadsIntoItsLastCell(t *testing.T) {
	for seed := range int64(50) {
		const rows, cols = 4, 5
		isOpen := maze(rand.New(rand.NewSource(seed)), rows, cols)
		if last := rows*cols - 1; !isOpen[0] || !isOpen[last] || !isOpen[last-1] && !isOpen[last-cols] {
			t.Errorf("seed %d: got %v", seed, isOpen)
		}
	}
}
