package twenty48

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/gametest"
	"github.com/arcade/arcade/games/internal/playtest"
	"github.com/arcade/arcade/games/twenty48/internal/board"
)

func TestConformance(t *testing.T) {
	if err := gametest.Check(New()); err != nil {
		t.Fatal(err)
	}
}

// position starts a 4x4 round with these tiles, row by row.
func position(t *testing.T, values ...uint) *playtest.Round {
	r := playtest.Start(t, New(), nil, 1)
	s := r.State.(*state)
	s.owed = 0
	for place, value := range values {
		s.board.Tiles[place] = board.Rank(max(bits.Len(value)-1, 0))
	}
	return r
}

func topRow(r *playtest.Round) string {
	var texts []string
	for col := range 4 {
		texts = append(texts, r.Canvas().Grid.Tile(games.Cell{Col: col}).Text)
	}
	return strings.Join(texts, ",")
}

func TestMerging(t *testing.T) {
	for _, test := range []struct {
		row        []uint
		move, want string
		score      int
	}{
		{[]uint{8, 8, 16, 0}, "left", "16,16,,", 16},
		{[]uint{2, 2, 2, 2}, "left", "4,4,,", 8},
		{[]uint{2, 2, 2, 0}, "left", "4,2,,", 4},
		{[]uint{2, 2, 2, 0}, "right", ",,2,4", 4},
		{[]uint{4, 0, 0, 4}, "d", ",,,8", 8},
		{[]uint{2, 4, 0, 2}, "a", "2,4,2,", 0},
		{[]uint{2, 0, 0, 0, 0, 0, 0, 0, 2, 4}, "up", "4,4,,", 4},
	} {
		r := position(t, test.row...).Do(test.move)
		if got := topRow(r); got != test.want || r.Status().Score != test.score {
			t.Errorf("%v %s: got %s and %d, want %s and %d", test.row, test.move, got, r.Status().Score, test.want, test.score)
		}
	}
}

func TestBlockedMoveAddsNoTile(t *testing.T) {
	r := position(t, 2, 4)
	for _, move := range []string{"left", "up", "swipe 2 2 2 1", "tile 2 4 4"} {
		if r.Play(move) == nil || r.Status().Phase != games.Playing {
			t.Errorf("%s was taken, or a tile is due", move)
		}
	}
}

func TestOneTileInTenIsAFourAndAnyEmptyPlaceGetsIt(t *testing.T) {
	s := position(t, 2, 4).Do("down").State.(*state)
	rng := rand.New(rand.NewPCG(1, 2))
	fours, places := 0, map[string]bool{}
	for range 10_000 {
		move, _ := s.Deal(t.Context(), rng)
		fours += strings.Count(move, "tile 4")
		places[move[len("tile 2 "):]] = true
	}
	if fours < 900 || fours > 1100 || len(places) != 14 || places["4 1"] || places["4 2"] {
		t.Errorf("%d fours in 10,000, at %v", fours, places)
	}
	if s.Play("tile 2 4 1") == nil {
		t.Error("a tile landed on another")
	}
}

func TestGoingOnKeepsTheWinAndItsPoints(t *testing.T) {
	r := position(t, 1024, 1024).Do("left").Deal()
	won := r.Status()
	if won.Phase != games.Won || won.Encore == "" || won.Points != 2048/50 {
		t.Fatalf("after 2048: %+v", won)
	}
	r.Do(won.Encore)
	rng := rand.New(rand.NewPCG(1, 2))
	for !r.Deal().Status().Phase.Over() {
		_ = r.Play("wasd"[rng.IntN(4):][:1]) // some are blocked
	}
	if end := r.Status(); end.Phase != games.Won || end.Encore != "" || end.Points <= won.Points {
		t.Errorf("at the end: %+v, after %+v", end, won)
	}
}

func TestStoppingPaysByScore(t *testing.T) {
	lost := position(t, 512, 512).Do("left").Deal().Do("stop").Status()
	if want := (games.Status{Phase: games.Lost, Score: 1024, Points: 20}); lost != want {
		t.Errorf("before the goal: %+v", lost)
	}
	won := position(t, 1024, 1024).Do("left").Deal().Do("continue", "stop").Status()
	if want := (games.Status{Phase: games.Won, Score: 2048, Points: 40}); won != want {
		t.Errorf("after the goal: %+v", won)
	}
}

func TestFullBoardLosesOnlyWithNoMerge(t *testing.T) {
	for tile, want := range map[int]games.Phase{2: games.Lost, 4: games.Playing} {
		r := position(t, 2, 4, 2, 4, 4, 2, 4, 2, 2, 4, 2, 4, 0, 8, 16, 8).Do("left", fmt.Sprintf("tile %d 4 4", tile))
		if got := r.Status().Phase; got != want {
			t.Errorf("with a new %d: phase %d, want %d", tile, got, want)
		}
	}
}

func TestSwipeSlidesTheWayItMostlyWent(t *testing.T) {
	for swipe, want := range map[string]int{"2 2 1 2": 1, "2 2 2 1": 4, "1 1 2 4": 7, "1 2 4 1": 13} {
		if s := position(t, 0, 0, 0, 0, 0, 2).Do("swipe " + swipe).State.(*state); s.board.Tiles[want] == 0 {
			t.Errorf("swipe %s: got %v", swipe, s.board.Tiles)
		}
	}
}

func TestNewAndMergedTilesStandOut(t *testing.T) {
	grid := position(t, 2, 2, 4).Do("left", "tile 4 1 3").Canvas().Grid
	merged, old, fresh := grid.Tile(games.Cell{}), grid.Tile(games.Cell{Col: 1}), grid.Tile(games.Cell{Col: 2})
	if old.Mark != 0 || merged.Mark == 0 || fresh.Mark == 0 || merged.Words == fresh.Words {
		t.Errorf("merged %+v, old %+v, new %+v", merged, old, fresh)
	}
	for size, plain := range old.Art {
		if merged.Art[size] == plain || fresh.Art[size] == plain || fresh.Art[size] == merged.Art[size] {
			t.Errorf("at size %d, not all differ:\n%s\n%s\n%s", size, plain, merged.Art[size], fresh.Art[size])
		}
	}
}

// A tile sets no ink, so the theme is free to choose one that reads on its fill.
func TestEveryTileShowsItsNumberOnItsOwnFill(t *testing.T) {
	fills := map[games.Color]bool{}
	for value := 2; value <= 16384; value *= 2 {
		tile := position(t, uint(value)).Canvas().Grid.Tile(games.Cell{})
		if tile.Text != strconv.Itoa(value) || tile.Ink != 0 || tile.Fill == 0 || fills[tile.Fill] {
			t.Errorf("tile %d: %+v", value, tile)
		}
		fills[tile.Fill] = true
	}
}

// autoplay follows the hints to the goal or to defeat, and counts the moves.
func autoplay(r *playtest.Round) (won bool, moves int) {
	for ; !r.Deal().Status().Phase.Over(); moves++ {
		r.Do(r.Hint().Moves...)
	}
	return r.Status().Phase == games.Won, moves
}

func TestHintsWinEveryLevel(t *testing.T) {
	for _, level := range New().Info().Levels {
		if won, moves := autoplay(playtest.Start(t, New(), level.Options, 1)); !won {
			t.Errorf("%s: lost after %d moves", level.Name, moves)
		}
	}
}

func BenchmarkAutoplay(b *testing.B) {
	for b.Loop() {
		start, wins, total := playtest.CPU(), 0, 0
		for seed := range uint64(100) {
			won, moves := autoplay(playtest.Start(b, New(), nil, seed))
			if total += moves; won {
				wins++
			}
		}
		b.ReportMetric(float64(wins), "wins/100")
		b.ReportMetric((playtest.CPU()-start).Seconds()*1000/float64(total), "cpu-ms/move")
	}
}

func BenchmarkDeal(b *testing.B) { playtest.BenchmarkDeals(b, New()) }
