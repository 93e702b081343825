package blocks

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/blocks/internal/well"
	"github.com/arcade/arcade/games/gametest"
	"github.com/arcade/arcade/games/internal/playtest"
)

func TestConformance(t *testing.T) {
	if err := gametest.Check(New()); err != nil {
		t.Fatal(err)
	}
}

// autoplay follows the hints to the end, with a tick after each as the launcher adds.
func autoplay(tb testing.TB, options games.Options, seed uint64) *state {
	r := playtest.Start(tb, New(), options, seed).Deal()
	for !r.Status().Phase.Over() {
		r.Do(r.Hint().Moves...).Deal()
		if r.Status().Phase == games.Playing {
			r.Do(games.TickMove).Deal()
		}
	}
	return r.State.(*state)
}

func TestAutoplayWinsAndIsPaid(t *testing.T) {
	for _, test := range []struct {
		mode, speed string
		points      int
	}{{sprint, "1", 50}, {sprint, "15", 190}, {marathon, "1", 400}} {
		status := autoplay(t, games.Options{"mode": test.mode, "speed": test.speed}, 1).Status()
		if status.Phase != games.Won || status.Points != test.points {
			t.Errorf("%+v: %+v", test, status)
		}
	}
}

// BenchmarkAutoplay plays a new seed each time: -benchtime 1000x plays a thousand.
func BenchmarkAutoplay(b *testing.B) {
	for _, mode := range []string{sprint, marathon} {
		b.Run(mode, func(b *testing.B) {
			var rounds, won, pieces, lines, fours, score float64
			spent := playtest.Spent(func() {
				for b.Loop() {
					s := autoplay(b, games.Options{"mode": mode}, uint64(rounds))
					rounds++
					if s.phase == games.Won {
						won++
					}
					pieces += float64(s.pieces)
					lines += float64(s.lines)
					fours += float64(s.fours)
					score += float64(s.score)
				}
			})
			b.ReportMetric(100*won/rounds, "%won")
			b.ReportMetric(100*4*fours/lines, "%lines-in-fours")
			b.ReportMetric(score/rounds, "score")
			b.ReportMetric(playtest.Millis(spent)/pieces, "cpu-ms/piece")
		})
	}
}

// BenchmarkKey is the game's share of a key press: the move, and every tile of the next frame.
func BenchmarkKey(b *testing.B) {
	r := playtest.Start(b, New(), nil, 1).Deal()
	for b.Loop() {
		canvas := r.Do("turn").Canvas()
		for _, inset := range append(canvas.Insets, games.Inset{Grid: canvas.Grid}) {
			for i := range inset.Grid.Rows * inset.Grid.Cols {
				inset.Grid.Tile(games.Cell{Row: i / inset.Grid.Cols, Col: i % inset.Grid.Cols})
			}
		}
	}
}

func TestAHintSlidesUnderAnOverhang(t *testing.T) {
	r, s := start(t, nil, "OIJLSTZ", "##........", "....######", "....######")
	s.swapped = true
	hint := r.Hint()
	if want := []string{"left 2", "down 18", "left 2", "drop"}; !slices.Equal(hint.Moves, want) || hint.Marks[games.Cell{Row: 19}] != games.Target {
		t.Errorf("%v: %v", hint.Moves, hint.Reason)
	}
}

// From any position that careless play reaches, a hint's moves lock a piece on its marks.
func TestAHintLandsOnItsMarks(t *testing.T) {
	careless := rapid.SampledFrom([]string{"left 3", "right 2", "left", "right 9", "turn", "turn back", "down 20", "drop", "hold", "tick"})
	rapid.Check(t, func(rt *rapid.T) {
		r := playtest.Start(t, New(), nil, rapid.Uint64().Draw(rt, "seed")).Deal()
		for _, move := range rapid.SliceOfN(careless, 20, 200).Draw(rt, "moves") {
			_ = r.Play(move) // it may be refused
			r.Deal()
		}
		s := r.State.(*state)
		if s.phase.Over() {
			return
		}
		hint := r.Hint()
		r.Do(hint.Moves[:len(hint.Moves)-1]...)
		for _, point := range s.well.Landing(s.piece.Piece).Cells() {
			if point.Y < well.Height && hint.Marks[games.Cell{Row: well.Height - 1 - point.Y, Col: point.X}] == 0 {
				rt.Fatalf("%v lands on %v, not on %v", hint.Moves, point, hint.Marks)
			}
		}
	})
}
