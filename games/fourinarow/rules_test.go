package fourinarow

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/fourinarow/internal/board"
	"github.com/arcade/arcade/games/internal/duel"
	"github.com/arcade/arcade/games/internal/playtest"
)

const drawnGame = "121212212121343434434343565656656565777777"

func after(tb testing.TB, level duel.Level, columns string) *playtest.Round {
	return playtest.Start(tb, New(), level.Options(), 1).Do(strings.Split(columns, "")...)
}

// Of all sets of four cells, the 69 lines win and no other does.
func TestExactlyTheLinesWin(t *testing.T) {
	lines := map[board.Set]bool{}
	for i := range board.Cells {
		col, height := i/board.Rows, i%board.Rows
		for _, way := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			if endCol, end := col+3*way[0], height+3*way[1]; endCol < board.Cols && end >= 0 && end < board.Rows {
				var line board.Set
				for step := range 4 {
					line |= board.At(col+step*way[0], height+step*way[1])
				}
				lines[line] = true
			}
		}
	}
	if len(lines) != 69 {
		t.Fatalf("%d lines", len(lines))
	}
	var try func(chosen, rest board.Set)
	try = func(chosen, rest board.Set) {
		for cell := range rest.All() {
			if rest &^= cell; chosen.Len() < 3 {
				try(chosen|cell, rest)
				continue
			}
			r := round{position: board.Position{Foe: chosen | cell}}
			won, threatened := r.Status().Phase == games.Won, chosen.Threats()&cell != 0
			if won != lines[chosen|cell] || threatened != won {
				t.Fatalf("%b: won %v, threatened %v", chosen|cell, won, threatened)
			}
		}
	}
	try(0, board.All)
}

func TestResults(t *testing.T) {
	for _, c := range []struct {
		level   duel.Level
		columns string
		want    games.Status
		moves   float64
	}{
		{duel.Easy, "4", games.Status{Turn: yellow}, 0},
		{duel.Easy, "1212121", games.Status{Phase: games.Won, Winner: red, Points: 50}, 4},
		{duel.Expert, "1122334", games.Status{Phase: games.Won, Winner: red, Points: 400}, 4},
		{duel.Hard, "12121232", games.Status{Phase: games.Won, Winner: yellow, Points: 250}, 4},
		{duel.Easy, drawnGame, games.Status{Phase: games.Drawn}, 0},
	} {
		r := after(t, c.level, c.columns)
		if got, moves := r.Status(), r.State.(games.Measurer).Measure(0)[movesMeasure]; got != c.want || moves != c.moves {
			t.Errorf("%s: %+v in %v moves", c.columns, got, moves)
		}
	}
}

func TestRefusals(t *testing.T) {
	for move, want := range map[string]string{
		"4": "column 4 is full", "drop 0": "there is no column 0: columns go from 1 to 7", "8": "there is no column 8: columns go from 1 to 7",
		"opening 1": `"opening 1" is not a move here; help lists them`,
	} {
		if err := after(t, duel.Easy, "444444").Play(move); err == nil || err.Error() != want {
			t.Errorf("%s: %v", move, err)
		}
	}
}

func TestTheComputerWinsInOneAndAboveEasyBlocks(t *testing.T) {
	const mustBlock = "12121" // column 1
	for level := range duel.Expert + 1 {
		for seed := range uint64(5) {
			choose := func(columns string) string {
				move, _ := after(t, level, columns).State.(games.Opponent).Choose(t.Context(), rand.New(rand.NewPCG(seed, 0)))
				return move
			}
			if move := choose("717171"); move != "7" {
				t.Errorf("%v plays %s for the win", level, move)
			}
			if move := choose(mustBlock); level > duel.Easy && move != "1" {
				t.Errorf("%v plays %s for the block", level, move)
			}
		}
	}
}

func TestADealtOpeningIsALateWinForRed(t *testing.T) {
	for seed := range uint64(3) {
		r := playtest.Start(t, New(), New().Info().Daily, seed).Deal()
		got := analyzeLine(t, string(r.State.(*round).played), true)
		if score := got["score"].(int); score < 1 || score > 5 || r.Status().Turn != red {
			t.Errorf("seed %d: %v", seed, got)
		}
	}
}
