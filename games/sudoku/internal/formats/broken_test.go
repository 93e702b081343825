package formats

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestABrokenPuzzleHidesNoOther(t *testing.T) {
	rows := plain.write(sample)
	for want, broken := range map[string]string{
		"line 11: a puzzle has 81 cells, not 80":                                sample[1:] + ":1:" + solution,
		"line 11: a puzzle has 81 cells, not 82":                                sample + "1",
		"line 11: cell 51 is 'o', which is neither a digit nor an empty cell":   sample[:50] + "o" + sample[51:] + " " + solution,
		"line 11: cell 11 is 'o', which is neither a digit nor an empty cell":   sample[:10] + "o" + sample[11:],
		"line 11: 30 cells make neither a puzzle of 81 nor a grid of nine rows": sample[:30],
		"lines 11 to 18: a grid has nine rows, not 8":                           rows[10:],
		"lines 11 to 20: a grid has nine rows, not 10":                          rows + rows[:10],
		"lines 11 to 20: a grid has nine rows, not 8":                           layouts["spaced"].write(sample)[20:],
		"line 12: a row has nine cells, not 8":                                  rows[:10] + rows[11:],
		"line 12: a row has nine cells, not 2":                                  rows[:10] + "56\n" + rows[20:],
		"line 12: cell 1 is 'l', which is neither a digit nor an empty cell":    rows[:10] + "l" + rows[11:],
		"line 11: a row has nine cells, not 8":                                  csv.write(sample)[1:],
		"line 11: cell 3 is neither a digit nor an empty cell":                  ",,4" + csv.write(sample)[2:],
		"line 11: cell 2 is neither a digit nor an empty cell":                  ",#REF!" + csv.write(sample)[1:],
		"line 11: this grid is 16x16; only 9x9 is supported":                    strings.Repeat("1.A..C.4..E.7.G.\n", 16),
		"line 12: this grid is 16x16; only 9x9 is supported":                    "\n" + strings.Repeat("1 . 10 . . 12 . 4 . . 14 . 7 . 16 .\n", 16),
		"line 11: this grid is 4x4; only 9x9 is supported":                      "1004\n0010\n0100\n4001",
		"line 11: cell 1 is 'o', which is neither a digit nor an empty cell":    strings.ReplaceAll(sample, ".", "o"),
		"line 11: this grid is 6x6; only 9x9 is supported":                      strings.Repeat("1..4.6\n", 6),
		fmt.Sprintf("line 11 is longer than %d bytes", longestLine):             strings.Repeat("1", 1<<20),
	} {
		expect(t, "broken", rows+"\n"+broken+"\n\n"+plain.write(hollow), sample, want, hollow)
	}
}

func TestGapsKeepLaterGridsInStep(t *testing.T) {
	banded, rows := layouts["spaced"].write(sample), plain.write(sample)
	expect(t, "a row too many", banded[:20]+banded+"\n"+banded, "lines 1 to 12: a grid has nine rows, not 10", sample)
	expect(t, "a band too few", banded[61:]+"\n\n"+banded, "lines 1 to 7: a grid has nine rows, not 6", sample)
	expect(t, "faults that cancel", rows[10:]+"\n"+rows+"\n"+rows+rows[:10],
		"lines 1 to 8: a grid has nine rows, not 8", sample, "lines 20 to 29: a grid has nine rows, not 10")
}

func TestALostBandShiftsNoOtherGrid(t *testing.T) {
	bands := func(puzzle string) string { return layout{blank: ".", betweenBands: "\n", below: "\n"}.write(puzzle) }
	const band = 31 // bytes, with its blank line
	expect(t, "found by clashes", bands(sample)[:2*band]+bands(hollow)+bands(sample)+bands(hollow),
		"lines 1 to 7: a grid has nine rows, not 6", hollow, sample, hollow)
	expect(t, "either of two", bands(hollow)+bands(sample)[:2*band]+bands(sample[54:]+sample[:54])+bands(hollow),
		hollow, "lines 13 to 31: a grid has nine rows, not 15", hollow)
	short := plain.write(sample)[:60] + "\n"
	expect(t, "three that add up", short+short+short+plain.write(hollow), "lines 1 to 6: a grid has nine rows, not 6",
		"lines 8 to 13: a grid has nine rows, not 6", "lines 15 to 20: a grid has nine rows, not 6", hollow)
	short = bands(hollow)[:2*band] + "\n"
	expect(t, "wider gaps", short+short+short+bands(sample), "lines 1 to 7: a grid has nine rows, not 6",
		"lines 10 to 16: a grid has nine rows, not 6", "lines 19 to 25: a grid has nine rows, not 6", sample)
	expect(t, "stray blank lines", strings.Repeat(plain.write(sample)[:30]+"\n"+plain.write(sample)[30:], 3), sample, sample, sample)
	clashing := strings.Repeat("123456789", 9)
	expect(t, "clashes alone", bands(sample)+bands(clashing)+bands(hollow), sample, clashing, hollow)
}

// Whichever row or band is lost, what is read as a puzzle is one of the file's.
func TestNoGridBorrowsFromAnother(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		puzzles := rapid.SliceOfN(rapid.SampledFrom([]string{sample, hollow, solution}), 2, 6).Draw(t, "puzzles")
		size := rapid.SampledFrom([]int{9, 27}).Draw(t, "cells between gaps")
		var paragraphs []string
		for cells := range slices.Chunk([]byte(strings.Join(puzzles, "")), size) {
			paragraphs = append(paragraphs, string(bytes.Join(slices.Collect(slices.Chunk(cells, 9)), []byte("\n"))))
		}
		lost := rapid.IntRange(0, len(paragraphs)-1).Draw(t, "lost")
		broken := 0
		for got, err := range Read(strings.Join(slices.Delete(paragraphs, lost, lost+1), "\n\n")) {
			if err != nil {
				broken++
			} else if !slices.Contains(puzzles, got.Givens.String()) {
				t.Fatalf("read %v", got.Givens)
			}
		}
		if broken != 1 {
			t.Fatalf("%d errors", broken)
		}
	})
}

func TestAGridIsNotTakenForWords(t *testing.T) {
	const want = "lines 1 to 9 look like a grid, but a row may hold only digits, and . or 0 for an empty cell"
	for _, l := range []layout{{blank: "o"}, {blank: "#"}, {blank: ".", right: "  a remark"}, {blank: "0", left: "Row "}} {
		expect(t, "stray rows", l.write(hollow)+"\n"+sample, want, sample)
	}
	expect(t, "headings", strings.Repeat("Puzzle 123\n", 9)+strings.Repeat("# 12345678\n", 9)+sample, sample)
}
