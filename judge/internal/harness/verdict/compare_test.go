package verdict

import (
	"errors"
	"fmt"
	"math/rand"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"bojlocal/judge/internal/harness/text"
)

func compare(t *testing.T, want, got string, tolerance float64) Finding {
	t.Helper()
	finding, err := Compare(text.Clean(strings.NewReader(want)), text.Plain(strings.NewReader(got)), tolerance)
	if err != nil {
		t.Fatal(err)
	}
	return finding
}

func TestOutputsForOneAnswer(t *testing.T) {
	for v, outputs := range map[Verdict][]string{
		AC: {"1 2\n3\n", "1 2\n3", "1 2\r\n3\r\n", "1 2\r3\r", "\ufeff1 2\n3\n", "1 2 \n3 \t \n \n\n", "1 2 3\n", "1\n2 \n3"},
		PE: {"1 2  \n3\n", "1 2\t\n3\n", "1 \n2\n3\n", "1  2\n3\n", "1\t2\n3\n", " 1 2\n3\n", "\n1 2\n3\n", "1 2\n\n3\n"},
		WA: {"", "1 2\n", "1 2\n3\n4\n", "12\n3\n", "1 2\n03\n", "1 2\n3.0\n", "1 2\n3\x00", "1\u00a02\n3\n", "1  2\n4\n", "1 2\n\ufeff3\n"},
	} {
		for _, output := range outputs {
			for _, answer := range []string{"1 2\n3\n", "\ufeff1 2 \r\n3\r\n\r\n"} {
				if got := compare(t, answer, output, 0); got.Verdict != v {
					t.Errorf("%q against %q: got %+v, want %s", output, answer, got, v)
				}
			}
		}
	}
}

func TestTokensLongerThanAPiece(t *testing.T) {
	piece := strings.Repeat("7", 64<<10)
	for _, c := range []struct {
		want, got string
		verdict   Verdict
	}{
		{piece + "1", piece + "1 ", AC}, {piece, piece + " ", AC}, {piece + " 1", piece + "  1", PE},
		{piece + "1", piece + " 1", WA}, {piece + "1", piece, WA}, {piece + "1", piece + "2", WA},
	} {
		if got := compare(t, c.want, c.got, 0); got.Verdict != c.verdict {
			t.Errorf("…%q against …%q: got %s, want %s", c.got[len(piece):], c.want[len(piece):], got.Verdict, c.verdict)
		}
	}
}

func TestTolerance(t *testing.T) {
	for v, pairs := range map[Verdict][][2]string{
		AC: {{"0.1", "0.100001"}, {"0", "-1e-7"}, {"1000000000", "1000000999.0"}, {"2", "2.0000001"}, {"-0", "0"}, {"7", "+07"}, {"x 2", "x 2.0"}, {"nan", "nan"},
			{"40.000%", "40.0000%"}, {"40.000%", "40%"}, {"x=-1.5,", "x=-1.5000001,"}},
		WA: {{"0.1", "0.1000011"}, {"1000000007", "1000000900"}, {"7", "-7"}, {"9007199254740993", "9007199254740992"},
			{"1000000000", "1000001001.0"}, {"1", "nan"}, {"inf", "1"}, {"1e999", "1e998"}, {"16", "0x1p4"}, {"10", "1_0"}, {"0", ""}, {"x", "y"},
			{"40.000%", "40.000"}, {"40.000%", "40.1%"}, {"x=1.5", "y=1.5"}, {"x=-1.5", "x=1.5"}, {"#1:", "#01:"}},
		PE: {{"1 2", "1.0  2.0"}},
	} {
		for _, pair := range pairs {
			if got := compare(t, pair[0], pair[1], 1e-6); got.Verdict != v {
				t.Errorf("%q: got %s, want %s", pair, got.Verdict, v)
			}
		}
	}
}

func TestTheFirstDifferenceIsLocated(t *testing.T) {
	want := Finding{Verdict: WA, Reason: `line 2, token 3: want "5", got "six"`, WantOffset: 8, GotOffset: 9}
	if got := compare(t, "1 2\n3 4 5 6\n", "1 2 \n3 4 six 7\n", 0); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAReadErrorIsNoVerdict(t *testing.T) {
	broken := errors.New("broken")
	if _, err := Compare(text.Clean(iotest.ErrReader(broken)), strings.NewReader(""), 0); err != broken {
		t.Errorf("got %v", err)
	}
}

func TestCompareAgreesWithThePlainDefinition(t *testing.T) {
	tokens, lineEnds := regexp.MustCompile(`\S+`), regexp.MustCompile(`[ \t]+\n`)
	gaps := func(s string) []string { // those before each token
		all := tokens.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(s), -1)
		return all[:len(strings.Fields(s))]
	}
	padding := func(gap string) (most int) {
		for _, end := range lineEnds.FindAllString(gap, -1) {
			most = max(most, len(end)-1+strings.Count(end, "\t"))
		}
		return most
	}
	alike := func(want, got string) bool {
		for i, gap := range gaps(got) {
			wanted := lineEnds.ReplaceAllString(gaps(want)[i], "\n")
			isSwapped := i > 0 && (wanted == " " && gap == "\n" || wanted == "\n" && gap == " ")
			if lineEnds.ReplaceAllString(gap, "\n") != wanted && !isSwapped {
				return false
			}
			inAnswer := padding(gaps(want)[i])
			if padding(gap) > 1 && (inAnswer <= 1 || padding(gap) > inAnswer+1) {
				return false
			}
		}
		return true
	}
	random := rand.New(rand.NewSource(1))
	draw := func() (s string) {
		for range random.Intn(7) {
			s += string("aab  \t\n\r"[random.Intn(8)])
		}
		return s
	}
	for range 20000 {
		a, b, want := draw(), draw(), WA
		if sameTokens := slices.Equal(strings.Fields(a), strings.Fields(b)); sameTokens && alike(a, b) {
			want = AC
		} else if sameTokens {
			want = PE
		}
		if got := compare(t, a, b, 0); got.Verdict != want {
			t.Fatalf("%q against %q: got %s, want %s", b, a, got.Verdict, want)
		}
	}
}

func TestWhatAComparisonRemarksOn(t *testing.T) {
	for _, c := range []struct {
		want, got, reason string
		lenient, near     bool
	}{
		{want: "1 2 8", got: "1 2 8"},
		{want: "1 2 8", got: "1\n2\n8", lenient: true},
		{want: "1\n2\n8", got: "1 2 8", lenient: true},
		{want: "1\u00a02", got: "1 2", reason: "the answer has a no-break space (U+00A0)"},
		{want: "-1", got: "\u22121", reason: "the output has a minus sign that is not ASCII (U+2212)"},
		{want: "1", got: "１", reason: "the output has the character U+FF11"},
		{want: "0.333333", got: "0.33333333", near: true},
		{want: "0.3", got: "0.4"},
		{want: "0", got: "-0"},
		{want: "7", got: "07"},
		{want: "1000000", got: "1000001"},
	} {
		got := compare(t, c.want, c.got, 0)
		if c.lenient && got.Verdict != AC || (got.Slip == LastDigits) != c.near ||
			!strings.Contains(got.Reason, c.reason) {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestAToleranceIsRelativeToTheAnswer(t *testing.T) {
	for pair, want := range map[[2]string]Verdict{{"100.0", "200.0"}: WA, {"200.0", "100.0"}: AC} {
		if got, _ := Compare(strings.NewReader(pair[0]), strings.NewReader(pair[1]), 0.5); got.Verdict != want {
			t.Errorf("%q: got %s", pair, got.Verdict)
		}
	}
}

func TestALongTokenIsShownWhereItDiffers(t *testing.T) {
	for _, alike := range []int{999, 100000} {
		start := "1 " + strings.Repeat("7", alike)
		got, _ := Compare(strings.NewReader(start+"12\n"), strings.NewReader(start+"34\n"), 0)
		want := fmt.Sprintf(`token 2: want "…777777777712", got "…777777777734", at byte %d of the token`, alike+1)
		if !strings.HasSuffix(got.Reason, want) || got.GotOffset != int64(len(start)) {
			t.Errorf("got %+v", got)
		}
	}
}

func TestADrawingMayEndItsLinesInTheBlanksThatItsAnswerHas(t *testing.T) {
	const bare, centred = "  *\n ***\n*****\n", "  *  \n *** \n*****\n"
	if got := compare(t, bare, centred, 0); got.Verdict != PE || !strings.Contains(got.Reason, "line 1 ends in blanks") {
		t.Errorf("got %+v", got)
	}
	for _, output := range []string{bare, centred} {
		if got := compare(t, centred, output, 0); got.Verdict != AC {
			t.Errorf("%q: got %+v", output, got)
		}
	}
}

func TestCountLines(t *testing.T) {
	for _, c := range []struct{ want, got, says string }{
		{"1\n2\n3\n", "1 \n0\n0\n\n", "; wrong lines: 2 of 3"},
		{"1.0\n2.0\n", "1.0000001\n3.0\n", "; wrong lines: 1 of 2"},
		{"1\n2\n3\n", "1\n3\n", "; want 3 lines, got 2"},
		{"1\n", "2\n", ""},
	} {
		if says := CountLines(strings.NewReader(c.want), strings.NewReader(c.got), 1e-6); says != c.says {
			t.Errorf("%q against %q: got %q, want %q", c.got, c.want, says, c.says)
		}
	}
}

func TestTheByteIsNamedExactlyWhenTheStartOfATokenIsCut(t *testing.T) {
	for alike := range 2 * shownBytes {
		start := strings.Repeat("7", alike)
		reason := compare(t, start+"1\n", start+"2\n", 0).Reason
		if isCut := strings.Contains(reason, `"…`); isCut != strings.Contains(reason, "at byte") {
			t.Errorf("after %d equal bytes: %s", alike, reason)
		}
	}
}
