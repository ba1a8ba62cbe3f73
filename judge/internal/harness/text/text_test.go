package text

import (
	"encoding/binary"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"
)

func inUTF16(order binary.AppendByteOrder, s string) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		out = order.AppendUint16(out, unit)
	}
	return string(out)
}

func TestEveryWayOfSavingReadsTheSame(t *testing.T) {
	for _, clean := range []string{"7\n", "1 2 \n\n한 😀\n", strings.Repeat("a😀b\n", 3000)} {
		for _, ending := range []string{"\n", "\r\n", "\r"} {
			ended := strings.ReplaceAll(clean, "\n", ending)
			for _, s := range []string{ended, "\ufeff" + ended, strings.TrimSuffix(ended, ending)} {
				for _, saved := range []string{s, inUTF16(binary.LittleEndian, s), inUTF16(binary.BigEndian, s)} {
					if err := iotest.TestReader(Clean(iotest.OneByteReader(strings.NewReader(saved))), []byte(clean)); err != nil {
						t.Errorf("%.30q: %.200v", saved, err)
					}
					if got, err := io.ReadAll(Clean(iotest.DataErrReader(strings.NewReader(saved)))); string(got) != clean ||
						err != nil {
						t.Errorf("%.30q: got %.30q, %v", saved, got, err)
					}
				}
			}
		}
	}
}

func TestAnEmptyFileStaysEmpty(t *testing.T) {
	for _, saved := range []string{"", "\ufeff", "\xff\xfe"} {
		if got, _ := io.ReadAll(Clean(strings.NewReader(saved))); len(got) > 0 {
			t.Errorf("%q: got %q", saved, got)
		}
	}
}

func TestEscape(t *testing.T) {
	if got, want := Escape("a\t\"한\\\x1b\xff\u009b\u202e\ufffd\n"), `a\t"한\\x1b\xff\u009b\u202e`+"\ufffd\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestExcerptShowsThePlaceAskedFor(t *testing.T) {
	for _, filler := range []string{"1 ", "1\n", "x"} {
		before := strings.Repeat(filler, 5000)
		shown, whole := Excerpt(strings.NewReader(before+"HERE"+before), int64(len(before)), 4)
		if whole || !strings.Contains(shown, "HERE") || strings.Count(shown, "\n") > 3 {
			t.Errorf("got %q, %v", shown, whole)
		}
	}
	if shown, whole := Excerpt(strings.NewReader("a\nb\n"), 2, 4); shown != "a\nb" || !whole {
		t.Errorf("got %q, %v", shown, whole)
	}
}

func TestStrippedDropsOnlyTheBlanksThatEndALineOrTheText(t *testing.T) {
	got, err := io.ReadAll(iotest.OneByteReader(Stripped(strings.NewReader("\n a \t\n \nb  c \n\n"))))
	if string(got) != "\n a\n\nb  c" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTextIsFittedByItsWidthOnScreen(t *testing.T) {
	for got, want := range map[string]string{
		Clip("가나다라", 8):                        "가나다라",
		Clip("가나다라a", 8):                       "가나다…",
		Clip("\u1112\u1161\u11abab", 4):        "\u1112\u1161\u11abab",
		Wrap("가나 다라 마바", 9, " "):               "가나 다라\n 마바",
		Wrap("of 128 MB", 6, ""):               "of\n128 MB",
		Wrap("why  a-long-path b", 8, "     "): "why  a-long-path\n     b",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestACharacterIsNamedFromAnyOfItsBytes(t *testing.T) {
	for i, want := range []string{"", "U+2212", "U+2212", "U+2212", "", "", "", ""} {
		if got := NameAt([]byte("1\u2212가"), i); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("byte %d: got %q", i, got)
		}
	}
}

func TestContentWithoutItsBlankLines(t *testing.T) {
	for content, want := range map[string]string{
		"\n \n a\n\nb\n\t\n": " a\n\nb\n", "a\n\n": "a\n", "\na\n": "a\n", "a\n\nb\n": "", "\n\n": "", "": "",
	} {
		trimmed, ok := Of(content).Trimmed()
		if got, _ := trimmed.ReadAll(); ok != (want != "") || ok && got != want {
			t.Errorf("%q: got %q, %v", content, got, ok)
		}
	}
}

func TestTheStartAndTheEndOfAMessage(t *testing.T) {
	if got, whole := Head("a\nbcdef\ng\n", 2, 3); got != "a\nbc…\n…" || whole {
		t.Errorf("got %q, %v", got, whole)
	}
	for lines, want := range map[int]string{2: "…\nb    c\nd", 3: "a\nb    c\nd"} {
		if got := Tail("a\r\nb\tc\nd\n\n", lines); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for count, want := range map[int]string{8: "a, b, c, d, e, f, g, h", 9: "a, b, c, d, e, f, g, h and 1 more"} {
		if got := List(strings.Split("abcdefghi"[:count], "")); got != want {
			t.Errorf("got %q", got)
		}
	}
}
