package page

import (
	"math/rand"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"bojlocal/judge/internal/harness"
	"bojlocal/judge/internal/problem"
)

// These pages are our own, with the site's layout and no statement of the site's.
const (
	head = "Baekjoon Online Judge\n 1234번\n제출\n맞힌 사람\n채점 현황\n질문 게시판\n" +
		"덧셈 <b> 성공다국어\n 한국어 \u00a0\n" +
		"시간 제한\t메모리 제한\t제출\t정답\t맞힌 사람\t정답 비율\n2 초\t128 MB\t9\t5\t4\t50.000%\n" +
		"문제\n이것은 스페셜 저지도 인터랙티브도 아니다.\n출력\n답을 출력한다.\n\n"
	foot = "출처\n어느 대회\n스페셜 저지 제작\n"

	copied = head + "예제 입력 1 \n  a < b && c\n\n1 2\n예제 출력 1 \n  *\n\n3\n" +
		"예제 입력 2  복사\n예제 출력 2  복사\n&lt;\n" + foot

	saved = `<html><head><title>1234번: 덧셈</title><script>"<pre>"</script></head><body>
<h1><span class="printable">1234번 - </span><span id="problem_title">덧셈 &lt;b&gt;</span>
<span class="problem-label">성공</span></h1>
<table class="table" id="problem-info"><thead><tr><th>시간 제한</th><th>메모리 제한</th><th>제출</th></tr></thead>
<tbody><tr><td>2 초 </td>
<td>128 MB</td><td>9</td></tr></tbody></table>
<pre class="sampledata" id="sample-input-1">  a &lt; b &amp;&amp; c

1<span class="space"> </span>2</pre><pre id='sample-output-1'>
  *

3
</pre><pre id="sample-input-2"></pre><pre id="sample-output-2">&amp;lt;
</pre><section id="hint"></section></body></html>
`
)

func TestTextAndHTMLGiveTheSamePageExactly(t *testing.T) {
	want := Page{
		Number: "1234",
		Title:  "덧셈 <b>",
		Requirements: problem.Requirements{
			Limits:    harness.Limits{Time: 2 * time.Second, MemoryMB: 128},
			ExtraTime: problem.Given, ExtraMemory: problem.Given,
			Languages: map[string]harness.Limits{},
		},
		Samples: []Sample{
			{Number: 1, Input: "  a < b && c\n\n1 2\n", Output: "  *\n\n3\n"},
			{Number: 2, Output: "&lt;\n"},
		},
	}
	for _, content := range []string{copied, saved} {
		got, err := Read(content)
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("%v (-want +got)\n%s", err, diff)
		}
	}
}

func TestTheRequirementsOfAPage(t *testing.T) {
	const lists = "시간 제한\nJava 8: 1 초\nJava 11: 1.5 초\nJava 15: 1.2 초\nPython 2: 9 초\nPyPy3: 3 초\n" +
		"메모리 제한\nJava 8: 256 MB\nJava 11: 512 MB\nJava 15: 128 MB\nC++17: 64 MB\n"
	changes := strings.NewReplacer("2 초\t128 MB", "0.5 초 (추가 시간 없음) (하단 참고)\t8 MB (추가 메모리 없음)",
		"성공다국어", "성공스페셜 저지다국어")
	got, err := Read(changes.Replace(copied) + lists)
	const want = `{"time_seconds": 0.5, "memory_mb": 8, "extra_time": false, "extra_memory": false, ` +
		`"special_judge": true, "languages": {"cpp": {"memory_mb": 64}, ` +
		`"java": {"time_seconds": 1.5, "memory_mb": 512}, "pypy": {"time_seconds": 3}}}` + "\n"
	if err != nil || got.Requirements.JSON(0) != want {
		t.Errorf("got %s, %v", got.Requirements.JSON(0), err)
	}
	if _, err := Read(changes.Replace(copied)); err != errCutOff {
		t.Errorf("without the lists that it points to: got %v", err)
	}
}

const unclear = "?"

// outputOf reads a page with some text under the first output's heading, and a second sample.
func outputOf(t *testing.T, head, margin, under string) string {
	t.Helper()
	half := func(heading, text string) string { return heading + "\n" + margin + text }
	input := "1\n" + margin
	got, err := Read(head + half("예제 입력 1", input) + half("예제 출력 1", under) +
		half("예제 입력 2", input) + half("예제 출력 2", input) + foot)
	switch {
	case err != nil || got.Samples[0].Input != "1\n":
		t.Fatalf("%q: got %+v, %v", under, got, err)
	case got.Unclear != nil:
		return unclear
	}
	return got.Samples[0].Output
}

func TestWhereAnOutputEndsInTextFromChromium(t *testing.T) {
	for under, want := range map[string]string{
		"":         "",
		"3\n4\n":   "3\n4\n",
		"3\n\n4\n": "3\n\n4\n",
		"안녕하세요.\n": "안녕하세요.\n",
		"3\n4\n둘을 더하면 3이다.\n\n또 4이다.\n":     "3\n4\n",
		"3\n答えは 3 である．\n":                   "3\n",
		"3\n\n\n그림과 같다.\n\n":                "3\n",
		"the sum is odd\nthe sum is even\n": "the sum is odd\nthe sum is even\n",
		"Baekjoon Online Judge\n":           "Baekjoon Online Judge\n",
		"홀수이다.\n짝수이다.\n":                    unclear,
		"3\n홀수\n":                           unclear,
		"3\n1 2\n\n이렇게 고른다.\n":              unclear,
		"YES\nYou can take the first two\n": unclear,
		"2\nABAB\nBABA\n":                   unclear,
		"4 1\n1 4 8 4\n\n":                  unclear,
	} {
		if got := outputOf(t, head, "", under); got != want {
			t.Errorf("%q: got %q", under, got)
		}
	}
}

func TestWhereAnOutputEndsInTextFromFirefox(t *testing.T) {
	for under, want := range map[string]string{
		"":          "",
		"3\n4\n\n":  "3\n4\n",
		"3\n홀수\n\n": "3\n홀수\n",
		"3\n4\n\n답은 3이다.\n\n또 4이다.\n":         "3\n4\n",
		"3\n\n    답은 3이다.\n\n":                "3\n",
		"YES\n\nYou can take the first two\n": "YES\n",
		"4 1\n\n1 4 8 4\n":                    "4 1\n",
		"3\n\n1 2\n\n2 1\n":                   unclear,
		"3\n\n1 2\n\n이렇게 고른다.\n":              unclear,
		"3\n\n4\n\n":                          unclear,
		"답은 없다.\n":                            unclear,
	} {
		if got := outputOf(t, head, "\n", under); got != want {
			t.Errorf("%q: got %q", under, got)
		}
	}
	wantsGaps := strings.Replace(head, "답을 출력한다", "각 답 사이에 빈 줄을 출력한다", 1)
	if got := outputOf(t, wantsGaps, "\n", "3\n\n4\n\n"); got != "3\n\n4\n" {
		t.Errorf("where the statement asks for empty lines, got %q", got)
	}
}

func TestFirefoxMayDropAnEmptyLineThatEndsAnInput(t *testing.T) {
	speaksOfIt := strings.Replace(head, "출력\n", "입력\n둘째 줄은 빈 줄일 수 있다.\n출력\n", 1)
	if _, err := Read(speaksOfIt + "예제 입력 1\n\n1\n\n예제 출력 1\n\n2\n\n" + foot); err == nil {
		t.Error("the sample is stored")
	}
	got, err := Read(speaksOfIt + "예제 입력 1\n1\n\n예제 출력 1\n2\n" + foot)
	if err != nil || got.Samples[0].Input != "1\n\n" {
		t.Errorf("from Chromium, got %+v, %v", got, err)
	}
}

func TestTheFootOfThePageEndsTheLastSample(t *testing.T) {
	const name = "Baekjoon Online Judge\n"
	got, err := Read(head + "예제 입력 1\n" + name + "예제 출력 1\n" + name + name + "소개\n")
	if want := []Sample{{Number: 1, Input: name, Output: name}}; err != nil || !cmp.Equal(got.Samples, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestASampleThatIsNoTestIsLeftOut(t *testing.T) {
	const notJudged, subtasks = "채점 및 기타 정보\n예제는 채점하지 않는다.\n", "서브태스크\n번호\t배점\n"
	for _, c := range []struct {
		before, output, after string
		isTest                bool
	}{
		{"", "1\n...\n9\n", "", true},
		{"", "1\n2\n", notJudged, false},
		{subtasks, "1\n2\n", notJudged, true},
		{subtasks, "...\n.#.\n", notJudged, true},
		{subtasks, "1\n...\n9\n", notJudged, false},
		{subtasks, "1\n |\n |\n99\n", notJudged, false},
		{subtasks, "1 2 ... 9\n", notJudged, false},
	} {
		got, err := Read(head + c.before + "예제 입력 1\n1\n예제 출력 1\n" + c.output + foot + c.after)
		if err != nil || (len(got.Samples) == 1) != c.isTest || (got.NotTests == nil) != c.isTest {
			t.Errorf("%+v: got %+v, %v", c, got, err)
		}
	}
}

func TestTheToleranceOfAPage(t *testing.T) {
	for sentence, want := range map[string]float64{
		"오차가 10-2 이내면 된다.":                                   1e-2,
		"오차는 10<sup>-9</sup>까지 괜찮다.":                         1e-9,
		"$10^{-6}$ 이하의 오차는 괜찮다.":                             1e-6,
		"오차는 5×10−4까지 괜찮다.":                                  5e-4,
		"오차는 0.001까지 괜찮다. 예를 들어 0.5를 출력한다.":                  1e-3,
		"Keep the absolute or relative error within 1e-7.":   1e-7,
		"절대 오차는 10-2, 상대 오차는 10-6까지 괜찮다.":                    0,
		"오차는 10-6까지 괜찮다. 답이 여러 개인 경우에는 아무거나 출력한다.":           0,
		"오차가 작으면 된다.":                                        0,
		"Print 10-3 as it is. On bad input, print an error.": 0,
	} {
		markup := strings.NewReplacer("성공", "스페셜 저지", "</table>", "</table><h2>출력</h2><p>"+sentence+"</p><h2>예제 입력 1</h2>")
		flat := strings.NewReplacer("성공", "스페셜 저지", "답을 출력한다.", anyTag.ReplaceAllString(sentence, ""))
		for _, content := range []string{markup.Replace(saved), flat.Replace(copied)} {
			if got, err := Read(content); err != nil || got.Tolerance != want {
				t.Errorf("%s: got %g, %v", sentence, got.Tolerance, err)
			}
		}
	}
	if got, _ := Read(strings.Replace(copied, "답을 출력한다.", "오차는 10-6이다.", 1)); got.Tolerance != 0 {
		t.Errorf("with no special judge, got %g", got.Tolerance)
	}
}

func TestTheTimeCellOfAPage(t *testing.T) {
	for _, c := range []struct{ cell, subtasks, want string }{
		{"1.515 초", "", `{"time_seconds": 1.515, "memory_mb": 128, "extra_time": true}`},
		{"서브태스크 참고 (추가 시간 없음)", "", `{"memory_mb": 128, "extra_time": false}`},
		{"서브태스크 참고", "시간 제한: 40 초\n시간 제한: 20 초\n", `{"time_seconds": 40, "memory_mb": 128, "extra_time": true}`},
	} {
		got, err := Read(strings.NewReplacer("2 초", c.cell, "출력\n답", c.subtasks+"출력\n답").Replace(copied))
		if err != nil || got.Requirements.JSON(0) != c.want+"\n" {
			t.Errorf("%s: got %s, %v", c.cell, got.Requirements.JSON(0), err)
		}
	}
}

func TestWhatIsRefused(t *testing.T) {
	for content, want := range map[string]string{
		"":                  "not a problem's page",
		"print(1)\n":        "not a problem's page",
		"\xb0\xa1" + copied: "UTF-8",
		head + foot:         "no samples",

		strings.ReplaceAll(saved, "sample-", "other-"):                                           "the problem has no samples",
		copied + "시간 제한\nGo: 0 초\n":                                                              `"Go: 0 초" cannot be right`,
		"From: <Saved by Blink>\nMIME-Version: 1.0\n\n" + saved:                                  "MHTML",
		strings.Replace(copied, "시간 제한\t메모리 제한\t제출", "Time Limit\tMemory Limit\tSubmissions", 1): "English",
		strings.Replace(copied, "2 초", "없음", 1):                                                  "table of limits is in a form",
		head + "예제 입력 1\n1\n예제 출력 1\n3\n홀수\n" + foot:                                             "does not show where",
		strings.Replace(copied, "성공", "성공인터랙티브", 1):                                              "interactive",
		strings.Replace(saved, "성공", "함수 구현", 1):                                                 "function",
		strings.Replace(copied, "예제 출력 1", "출력 1", 1):                                            "sample 1 is missing",
		strings.Replace(copied, "2 초", "0 초", 1):                                                 "cannot be right",
		head + "예제 입력 1\n```\n1\n```\n예제 출력 1\n2\n" + foot:                                       "not as the browser",
		head + "예제 입력 1\n\t1\n예제 출력 1\n\t2\n" + foot:                                             "not as the browser",
	} {
		if _, err := Read(content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", content, err, want)
		}
	}
}

func TestAPageThatIsCutAnywhereIsRefusedOrWhole(t *testing.T) {
	for _, content := range []string{copied, saved} {
		whole, _ := Read(content)
		for end := range len(content) {
			if got, err := Read(content[:end]); err == nil && !cmp.Equal(got, whole) {
				t.Errorf("cut after %q: got %+v", content[max(0, end-20):end], got)
			}
		}
	}
}

func TestNoDamageMakesTheReaderPanicOrHang(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	read := 0
	for i := range 3000 {
		pieces := strings.SplitAfter([]string{copied, saved}[i%2], []string{"\n", " ", ">"}[i%3])
		for range 1 + random.Intn(3) {
			at, other := random.Intn(len(pieces)), pieces[random.Intn(len(pieces))]
			pieces[at] = []string{"", other, pieces[at] + other, "\n\n", "99999999999999999999"}[random.Intn(5)]
		}
		if got, err := Read(strings.Join(pieces, "")); err == nil {
			read++
			if got.Requirements.Limits.Time <= 0 || len(got.Samples) == 0 {
				t.Errorf("%q gave %+v", pieces, got)
			}
		}
	}
	if read < 300 {
		t.Errorf("only %d were read, so the damage is too coarse to test much", read)
	}
}
