package text

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestExamples(t *testing.T) {
	for i, test := range [][2]string{
		{Clean("a\tb\r\n\x1b[2J\u009b\u202e扫雷\xff"), "a b  ?[2J??扫雷\ufffd"},
		{PadLeft("雷", 3) + PadRight("e\u0301", 2) + PadLeft("long", 2), " 雷e\u0301 long"},
		{Truncate("abcdef", 6), "abcdef"}, {Truncate("abcdefg", 6), "abc..."}, {Truncate("扫雷扫雷", 6), "扫..."}, {Truncate("abc", 2), ".."},
		{strings.Join(Wrap("one two three\n\nabcdefghij", 7), "|"), "one two|three||abcdefg|hij"},
		{strings.Join(Wrap("翻开格子。插旗", 8), "|"), "翻开格|子。插旗"},
		{Clock(7900 * time.Millisecond), "0:07"}, {Clock(3723 * time.Second), "1:02:03"},
		{Duration(31209 * time.Millisecond), "31.20s"}, {Duration(99999 * time.Millisecond), "99.99s"}, {Duration(100 * time.Second), "1:40"},
		{Sparkline([]int{-1, 0, 4, 7}, false), "▁▁▅█"}, {Sparkline([]int{0, 6}, true), "_#"}, {Sparkline([]int{0}, true) + Sparkline(nil, true), "_"},
	} {
		if test[0] != test[1] {
			t.Errorf("example %d gives %q, want %q", i+1, test[0], test[1])
		}
	}
}

func TestClosest(t *testing.T) {
	names := []string{"minesweeper", "sudoku", "snake", "2048"}
	for word, want := range map[string]string{
		"Minsweeper": "minesweeper", "mines": "minesweeper", "soduku": "sudoku", "snakes": "snake", "2084": "2048",
		"chess": "", "x": "", "": "", strings.Repeat("s", 1<<20): "",
	} {
		if got, ok := Closest(word, names); got != want || ok != (want != "") {
			t.Errorf("Closest(%.20q) = %q, want %q", word, got, want)
		}
	}
}

func TestCleanLeavesNothingThatCommandsATerminal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		got := Clean(string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes")) + rapid.String().Draw(t, "text"))
		if !utf8.ValidString(got) || strings.ContainsFunc(got, unicode.IsControl) || Clean(got) != got {
			t.Fatalf("got %q", got)
		}
	})
}

func TestWrapAndTruncateFitAndLoseNothing(t *testing.T) {
	words := rapid.SliceOf(rapid.SampledFrom([]string{"a", "word", " ", "  ", "-", "雷", "。", "e\u0301"}))
	rapid.Check(t, func(t *rapid.T) {
		s, width := strings.Join(words.Draw(t, "words"), ""), rapid.IntRange(0, 12).Draw(t, "width")
		if got := Truncate(s, width); Width(got) > width || (got == s) != (Width(s) <= width) {
			t.Fatalf("Truncate = %q", got)
		}
		lines := Wrap(s, width)
		tooWide := slices.ContainsFunc(lines, func(line string) bool { return Width(line) > max(width, 2) })
		if tooWide || strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.ReplaceAll(s, " ", "") {
			t.Fatalf("Wrap = %q", lines)
		}
	})
}
