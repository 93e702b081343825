package snake

import (
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/gametest"
	"github.com/arcade/arcade/games/internal/compass"
	"github.com/arcade/arcade/games/internal/playtest"
)

func TestConformance(t *testing.T) {
	if err := gametest.Check(New()); err != nil {
		t.Fatal(err)
	}
}

func start(tb testing.TB, rows, cols int, edges string, seed uint64) (*playtest.Round, *state) {
	r := playtest.Start(tb, New(), games.Options{"rows": strconv.Itoa(rows), "cols": strconv.Itoa(cols), "edges": edges}, seed)
	return r, r.State.(*state)
}

// On 6x6 the snake starts in row 4, with its head in column 3.
func TestSteering(t *testing.T) {
	for name, test := range map[string]struct {
		edges string
		moves []string
		head  string
		phase games.Phase
	}{
		"two turns in one tick both count":       {"walls", []string{"food 1 1", "up", "left", "tick", "tick"}, "3 2", games.Playing},
		"a held key takes no place in the queue": {"walls", []string{"food 1 1", "right", "right", "up", "up", "up", "left", "tick", "tick"}, "3 2", games.Playing},
		"a turn outlives a bite":                 {"walls", []string{"food 3 3", "up", "right", "tick", "food 1 1", "tick"}, "3 4", games.Playing},
		"the tail's cell is free":                {"walls", []string{"food 4 4", "tick", "food 1 1", "up", "left", "down", "tick", "tick", "tick"}, "4 3", games.Playing},
		"the body is not":                        {"walls", []string{"food 4 4", "tick", "food 4 5", "tick", "food 1 1", "up", "left", "down", "tick", "tick", "tick"}, "3 4", games.Lost},
		"a click turns to its side":              {"walls", []string{"food 1 1", "toward 4 8", "tick", "toward 1 1", "tick"}, "3 2", games.Playing},
		"a click behind is no turn":              {"walls", []string{"food 1 1", "toward 5 1", "tick"}, "4 4", games.Playing},
		"a wall ends the round":                  {"walls", []string{"food 1 1", "tick", "tick", "tick", "tick"}, "4 6", games.Lost},
		"columns wrap":                           {"wrap", []string{"food 1 1", "tick", "tick", "tick", "tick"}, "4 1", games.Playing},
		"rows wrap":                              {"wrap", []string{"food 1 1", "up", "tick", "tick", "tick", "tick"}, "6 3", games.Playing},
	} {
		r, s := start(t, 6, 6, test.edges, 1)
		if r.Do(test.moves...); s.head().String() != test.head || s.phase != test.phase {
			t.Errorf("%s: head at %v in phase %d", name, s.head(), s.phase)
		}
	}
}

func TestNoRunOfKeysReversesTheSnakeOrPutsFoodOnIt(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r, s := start(t, 4, 5, "wrap", rapid.Uint64().Draw(rt, "seed"))
		for _, move := range rapid.SliceOfN(rapid.SampledFrom([]string{"up", "down", "left", "right", "tick", "tick"}), 50, 200).Draw(rt, "moves") {
			if r.Deal().Status().Phase.Over() {
				return
			}
			if slices.Contains(s.body, s.food) {
				rt.Fatalf("food at %v is on %v", s.food, s.body)
			}
			before := s.heading
			if _ = r.Play(move); s.heading == before.Opposite() {
				rt.Fatalf("turned from %v to %v", before, s.heading)
			}
		}
	})
}

func TestFoodOnTheBodyIsRefused(t *testing.T) {
	if r, _ := start(t, 6, 6, "walls", 1); r.Play("food 4 2") == nil {
		t.Error("it was taken")
	}
}

func TestBitesPayWonOrLost(t *testing.T) {
	for level, want := range []int{2, 8, 12, 20} {
		r := playtest.Start(t, New(), New().Info().Levels[level].Options, 1)
		got := r.Do("food 9 7", "tick", "food 9 8", "tick", "food 1 1", "stop").Status()
		if got.Phase != games.Lost || got.Score != 2 || got.Points != want {
			t.Errorf("level %d: %+v, want %d points", level, got, want)
		}
	}
}

func TestHeadShowsItsDirection(t *testing.T) {
	r, s := start(t, 6, 6, "walls", 1)
	r.Do("food 1 1")
	shown := ""
	for _, move := range []string{"right", "up", "left", "down"} {
		shown += r.Do(move, "tick").Canvas().Grid.Tile(s.shown(s.head())).ASCII
	}
	if shown != ">^<v" {
		t.Errorf("got %s", shown)
	}
}

// autoplay plays to the end, or for longer than any win needs.
func autoplay(tb testing.TB, r *playtest.Round, s *state) {
	for !r.Deal().Status().Phase.Over() && s.steps < s.area()*s.area() {
		moves, err := s.Autoplay(tb.Context())
		if err != nil {
			tb.Fatal(err)
		}
		r.Do(moves...).Do(games.TickMove)
	}
}

func TestAutoplayFillsTheFieldAndThatWins(t *testing.T) {
	for shape := range 6 * 6 * 2 {
		rows, cols, edges := 4+shape%6, 4+shape/6%6, []string{"walls", "wrap"}[shape/36]
		for seed := range uint64(10) {
			r, s := start(t, rows, cols, edges, seed)
			if autoplay(t, r, s); s.phase != games.Won || len(s.body) != rows*cols {
				t.Errorf("%dx%d %s, seed %d: length %d in phase %d", rows, cols, edges, seed, len(s.body), s.phase)
			}
		}
	}
}

func TestHintsLastLongAndAutoplayCanTakeOver(t *testing.T) {
	for seed := range uint64(20) {
		r, s := start(t, 10, 12, "walls", seed)
		for len(r.Deal().State.(*state).body) < 50 && s.steps < 5000 {
			r.Do(r.Hint().Moves...).Do(games.TickMove)
		}
		if autoplay(t, r, s); s.phase != games.Won {
			t.Errorf("seed %d: length %d in phase %d", seed, len(s.body), s.phase)
		}
	}
}

func TestHintMarksTheWayToTheFood(t *testing.T) {
	r, _ := start(t, 6, 6, "walls", 1)
	hint := r.Do("food 1 3").Hint()
	if !slices.Equal(hint.Moves, []string{compass.Up.String()}) || len(hint.Marks) != 3 || hint.Marks[games.Cell{Row: 3, Col: 3}] != games.Target {
		t.Errorf("got %+v", hint)
	}
}

func BenchmarkAutoplay(b *testing.B) {
	for b.Loop() {
		began, wins, steps := playtest.CPU(), 0, 0
		for seed := range uint64(100) {
			r, s := start(b, 16, 24, "walls", seed)
			if autoplay(b, r, s); s.phase == games.Won {
				wins++
			}
			steps += s.steps
		}
		b.ReportMetric(float64(wins), "wins/100")
		b.ReportMetric(float64(steps)/100, "steps/game")
		b.ReportMetric((playtest.CPU()-began).Seconds()*1e6/float64(steps), "cpu-µs/step")
	}
}

func BenchmarkDeal(b *testing.B) { playtest.BenchmarkDeals(b, New()) }
