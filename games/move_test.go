package games_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games"
)

func TestParseCellAcceptsExactlyTheGrid(t *testing.T) {
	const rows, cols = 3, 5
	for row := -2; row <= rows+1; row++ {
		for col := -2; col <= cols+1; col++ {
			cell := games.Cell{Row: row, Col: col}
			got, err := games.ParseCell(cell.String(), rows, cols)
			switch {
			case row < 0 || row >= rows:
				wantError(t, err, "rows go from 1 to 3")
			case col < 0 || col >= cols:
				wantError(t, err, "columns go from 1 to 5")
			case err != nil || got != cell:
				t.Errorf("%v reads as %v, %v", cell, got, err)
			}
		}
	}
}

func TestJunkGetsOneShortLine(t *testing.T) {
	for _, junk := range []string{"", "3", "3 ", "3 4 5", "a b", "1.5 2", "1 99999999999999999999", "\x1b[2J\n", strings.Repeat("雷", 1<<20)} {
		_, err := games.ParseCell(junk, 9, 9)
		wantError(t, err, "expected a row and a column")
		wantError(t, games.UnknownMove(junk), "is not a move")
	}
	wantError(t, games.UnknownMove(strings.Repeat("雷", 25)), `"`+strings.Repeat("雷", 24)+`..."`)
}

func TestParseKeys(t *testing.T) {
	for list, want := range map[string][]string{
		"":                  nil,
		" f  F - 雷 ":        {"f", "F", "-", "雷"},
		"x-z 8-9":           {"x", "y", "z", "8", "9"},
		"PgUp F12 Ctrl-E":   {"pgup", "f12", "ctrl-e"},
		"click right-drag ": {"click", "right-drag"},
	} {
		if got, err := games.ParseKeys(list); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %q, %v", list, got, err)
		}
	}
	for _, list := range []string{"9-1", "a-a", "a-é", "f13", "esc", "ctrl-", "ctrl-c", "ctrl-z", "ctrl-m", "ctrl-ab", "\x07", "f spacebar"} {
		_, err := games.ParseKeys(list)
		wantError(t, err, "is not a key")
	}
}

func TestExpandedCellsReadBack(t *testing.T) {
	anyCell := rapid.Custom(func(t *rapid.T) games.Cell {
		return games.Cell{Row: rapid.IntRange(0, 999).Draw(t, "row"), Col: rapid.IntRange(0, 999).Draw(t, "col")}
	})
	rapid.Check(t, func(t *rapid.T) {
		at, from, key := anyCell.Draw(t, "at"), anyCell.Draw(t, "from"), rapid.SampledFrom([]string{"7", "{", "%", "{row}"}).Draw(t, "key")
		parts := strings.Split(games.Control{Move: "{key}/{from}/{row} {col}"}.Expand(at, from, key), "/")
		gotFrom, fromErr := games.ParseCell(parts[1], 1000, 1000)
		gotAt, atErr := games.ParseCell(parts[2], 1000, 1000)
		if parts[0] != key || gotFrom != from || gotAt != at || fromErr != nil || atErr != nil {
			t.Fatalf("got %q", parts)
		}
	})
}

func TestErrorKeepsItsFormatAndCauses(t *testing.T) {
	err := games.Errorf("line %d: %v", 3, games.Errorf("%v: %v", games.Textf("cut %s", "short"), io.EOF))
	refusal, ok := errors.AsType[*games.Error](err)
	if !ok || refusal.Reason.Format != "line %d: %v" || err.Error() != "line 3: cut short: EOF" {
		t.Errorf("got %#v", err)
	}
	if !errors.Is(err, io.EOF) || errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("%v has the wrong causes", err)
	}
}

func TestOnlyEndingsAreOver(t *testing.T) {
	for phase, want := range map[games.Phase]bool{games.Playing: false, games.Dealing: false, games.Won: true, games.Lost: true, games.Drawn: true, games.Ended: true} {
		if phase.Over() != want {
			t.Errorf("phase %d: Over is %v", phase, !want)
		}
	}
}
