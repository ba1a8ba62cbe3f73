package reshape

import (
	"context"
	"hash/crc32"
	"math/rand"
	"strings"
	"testing"
)

var oddTexts = []string{
	"\n",
	"\n\n\n",
	" \n",
	"\x00\xff\xfe\n\x80\n",
	"1\n",
	"0\n",
	"-9000000000000000000 9000000000000000000\n",
	"3\n1 2\n\n1 2 3 4 5\n x\n",
	"99999999999999999999\n1\n",
	"2 3\n010\n1a1\n",
	"2\npush 1\npop\n",
	"1  2 \n0 0\n",
}

func checkPrintsBack(t *testing.T, text string) {
	doc := split(text)
	for _, guess := range append(infer(context.Background(), 30, doc), anyText) {
		if trees := read(guess, doc); trees != nil && trees[0].String() != text {
			t.Fatalf("%q prints as %q", text, trees[0].String())
		}
	}
	if read(anyText, doc) == nil {
		t.Fatalf("%q fits no format", text)
	}
}

func FuzzATextPrintsBackTheSame(f *testing.F) {
	for _, text := range oddTexts {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { checkPrintsBack(t, strings.TrimSuffix(text, "\n")+"\n") })
}

// The validators and solutions here are as unhelpful as the texts.
func TestAnyTextPrintsBackAndEverySearchEnds(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	r, texts := rand.New(rand.NewSource(3)), oddTexts
	for range 100 {
		pieces := []string{"0", "1", "2", "2", "3", "-1", "01", "ab", "한", "\xff", " ", " ", " ", "\n", "\n", "\n"}
		texts = append(texts, lines(r.Intn(30), func() string { return pieces[r.Intn(len(pieces))] })+"\n")
	}
	for i, text := range texts {
		checkPrintsBack(t, text)
		accepted := map[string]bool{}
		holds := func(s string) bool {
			accepted[s] = s == text || len(s) < 300 && (i%2 == 0 || crc32.ChecksumIEEE([]byte(s))%3 > 0)
			return accepted[s]
		}
		fails := func(s string) bool { return crc32.ChecksumIEEE([]byte(s))%2 == 0 }
		if got := Shrink(context.Background(), text, holds, fails); len(got) > len(text) {
			t.Errorf("%q grew to %q", text, got)
		}
		if i >= 50 { // growing takes far longer
			continue
		}
		validate := func(s string) (bool, string) { return holds(s), "" }
		check := func(g Grown) {
			if !accepted[g.Text] {
				t.Errorf("%q gave %q, which is not valid", text, g.Text)
			}
		}
		Grow(context.Background(), []string{text}, validate, keeping(check))
		Corners(context.Background(), []string{text}, validate, keeping(check))
		varier := NewVarier(context.Background(), []string{text})
		for seed := range int64(40) {
			if varied, ok := varier.Vary(text, seed, validate); ok {
				check(varied)
			}
		}
	}
}

func TestNothingIsAskedAfterTheContextEnds(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	for _, text := range []string{strings.Repeat("7", 1<<20) + "\n", strings.Repeat("12 a ", 1<<17) + "b\n", "3\n1 2 3\n"} {
		newOracle := func() (context.Context, func(string) bool) {
			ctx, stop := context.WithCancel(context.Background())
			t.Cleanup(stop)
			asked := 0
			return ctx, func(string) bool {
				if asked++; asked == 3 {
					stop()
				} else if asked > 3 {
					t.Fatalf("%.20q: asked again after the end", text)
				}
				return true
			}
		}
		ctx, holds := newOracle()
		Shrink(ctx, text, holds, func(string) bool { return false })
		ctx, holds = newOracle()
		growKeeping(ctx, []string{text}, func(s string) (bool, string) { return holds(s), "" }, func(Grown) {})
	}
}

func TestGrowingStopsAfterSoManyQuestionsOrBytes(t *testing.T) {
	for _, text := range []string{"", strings.Repeat("x", 16<<20)} {
		asked := 0
		g := newGrower(context.Background(), func(string) (bool, string) { asked++; return true, "" }, nil)
		want := min(mostQuestions, mostAsked/max(len(text), 1))
		for i := range want + 2 {
			g.ask(text + joined(i))
		}
		if asked != want || !g.isSpent() {
			t.Errorf("asked %d questions, not %d", asked, want)
		}
	}
}
