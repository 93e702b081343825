package fourinarow

import (
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/duel"
	"github.com/arcade/arcade/games/internal/duel/dueltest"
)

func TestHintsGiveTheirReasons(t *testing.T) {
	for columns, want := range map[string]string{
		"121212": "Column 1 makes four in a row.",
		"4455":   "Column 3 threatens in two places, and only one can be blocked. You can force a win within 2 moves.",
		"44553":  "Column 2 blocks four in a row. Perfect play would beat you, so make it hard.",
	} {
		if got := after(t, duel.Easy, columns).Hint().Reason.String(); got != want {
			t.Errorf("%s: %s", columns, got)
		}
	}
}

func TestReviewNamesTheLosingMove(t *testing.T) {
	for _, c := range [][3]string{
		{"121212", "7", "Column 7 loses at once, to column 2. Column 1 made four in a row."},
		{"121212", "1", ""},
		{"44351215", "7", "Column 7 loses: the other side can force a win within 6 moves. Column 2 would have held out longer."},
		{"44553", "2", ""}, // it was lost before
		{"445", "5", "Column 5 loses: the other side can force a win within 2 moves. Column 3 was better."},
	} {
		review := dueltest.Review(t, after(t, duel.Easy, c[0]).State, c[1])
		if review.Reason.String() != c[2] || (review.Verdict == games.Blunder) != (c[2] != "") {
			t.Errorf("%s then %s: %v, %v", c[0], c[1], review.Verdict, review.Reason)
		}
	}
}

func TestOddsCountTheMoves(t *testing.T) {
	odds, err := after(t, duel.Easy, "1212123333334444").State.(games.Oddsmaker).Odds(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for cell, want := range map[games.Cell]string{{Row: 2, Col: 0}: "+1", {Row: 5, Col: 6}: "-1", {Row: 0, Col: 0}: ""} {
		if tile, _ := odds.Tile(cell); tile.Text != want {
			t.Errorf("%v shows %q", cell, tile.Text)
		}
	}
}

func TestLevelsRiseAndVary(t *testing.T) {
	for level := duel.Medium; level < duel.Expert; level++ {
		if score := dueltest.Match(t, New(), dueltest.Computer(level), dueltest.Computer(level-1), 20); score < 75 {
			t.Errorf("%v scores %.0f%% against the level below", level, score)
		}
		if repeats := dueltest.Repeats(t, New(), level, 14, 20); repeats > 10 {
			t.Errorf("%v repeats itself in %.0f%% of rounds", level, repeats)
		}
	}
}
