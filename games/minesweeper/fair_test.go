package minesweeper

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
)

func TestAFilesBoardOfALevelsSizePaysByIts3BV(t *testing.T) {
	packed := strings.Repeat(strings.Repeat("*", 30)+" ", 3) + strings.Repeat("*", 9) + strings.Repeat(".", 21) +
		strings.Repeat(" "+strings.Repeat(".", 30), 12)
	want := games.Status{Phase: games.Won, Points: 10, FormerPoints: 432}
	if got := roundOn(t, packed, "open 16 30").Status(); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestMeasuresAndPicture(t *testing.T) {
	won := roundOn(t, ".*.*.", "open 1 1", "flag 1 2", "open 1 3", "open 1 5")
	if got := fmt.Sprint(won.Measure(2 * time.Second)); got != "map[3bv-s:1.5 efficiency:75]" {
		t.Errorf("a win: %s", got)
	}
	if got := fmt.Sprint(won.Measure(0)); got != "map[efficiency:75]" {
		t.Errorf("a win in no time: %s", got)
	}
	lost := roundOn(t, ".*.*.", "open 1 1", "open 1 2")
	if got := playtest.Picture(lost.Summary(time.Second)); got != "● ● ● · · · · · · ·" || lost.Measure(time.Second) != nil {
		t.Errorf("a loss: %q, %v", got, lost.Measure(time.Second))
	}
}

func TestAHeldButtonPressesWhatItWouldOpen(t *testing.T) {
	r := roundOn(t, "*..* .... *..*", "open 2 2", "flag 1 1")
	for pending, want := range map[string]string{
		"chord 2 2": "F__* _2_* ___*",
		"open 2 2":  "F__* _2_* ___*",
		"open 1 4":  "F**_ *2** ****",
		"open 1 1":  "F*** *2** ****",
		"flag 1 4":  "F*** *2** ****",
		"chord 9 9": "F*** *2** ****",
	} {
		canvas, got := games.Canvas{Pending: pending}, ""
		r.Draw(&canvas)
		for i := range r.cells() {
			tile := canvas.Grid.Tile(r.cell(i))
			got += (tile.ASCII + tile.Text)[:1]
		}
		if got != strings.ReplaceAll(want, " ", "") {
			t.Errorf("%s shows %s, want %s", pending, got, want)
		}
	}
}

func TestTheReviewOfAChordBlamesItsFlag(t *testing.T) {
	for _, test := range []struct {
		layout  string
		moves   []string
		verdict games.Verdict
		flag    games.Cell
		reason  string
	}{
		{
			"*.... ..... ..... ....* ...*.", []string{"open 2 2", "flag 1 2", "chord 2 2"}, games.Blunder, games.Cell{Col: 1},
			"A needless risk: the chord trusted the flag at row 1, column 2, which had 13% odds of being right.",
		},
		{
			"*.... ..... ..... ....* ...*.", []string{"open 2 2", "flag 3 3", "open 2 2"}, games.Blunder, games.Cell{Row: 2, Col: 2},
			"A needless risk: the chord trusted the flag at row 3, column 3, which had 13% odds of being right.",
		},
		{
			"...* ....", []string{"open 1 1", "flag 2 4", "chord 1 3"}, games.Guess, games.Cell{Row: 1, Col: 3},
			"A forced guess: the flag at row 2, column 4 had 50% odds of being right, and no cell was certainly safe.",
		},
		{
			"..*..*.", []string{"open 1 1", "open 1 4", "open 1 7", "flag 1 5", "chord 1 4"}, games.Blunder, games.Cell{Col: 4},
			"A needless risk: this was certain to hit a mine, and row 1, column 5 was safe.",
		},
		{
			"..*... ..*... ..*...", []string{"open 1 1", "open 1 4", "flag 1 3", "flag 2 5", "chord 1 4"}, games.Blunder, games.Cell{Row: 1, Col: 4},
			"A needless risk: the chord trusted the flag at row 2, column 5, where no mine could be.",
		},
	} {
		last := len(test.moves) - 1
		review, err := roundOn(t, test.layout, test.moves[:last]...).Review(t.Context(), test.moves[last])
		if err != nil || review.Verdict != test.verdict || review.Reason.String() != test.reason || review.Marks[test.flag] == 0 {
			t.Errorf("%s, %q: %v, %q, %v, %v", test.layout, test.moves, review.Verdict, review.Reason, review.Marks, err)
		}
	}
}
