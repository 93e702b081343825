package blocks

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/blocks/internal/well"
	"github.com/arcade/arcade/games/internal/playtest"
)

// start deals a bag onto a stack, which is drawn top row first.
func start(tb testing.TB, options games.Options, bag string, stack ...string) (*playtest.Round, *state) {
	r := playtest.Start(tb, New(), options, 1)
	s := r.State.(*state)
	for i, row := range stack {
		for x, cell := range row {
			if cell == '#' {
				s.well[len(stack)-1-i][x] = well.O
			}
		}
	}
	return r.Do("bag " + bag), s
}

func TestScoring(t *testing.T) {
	for name, test := range map[string]struct {
		bag   string
		stack []string
		moves string
		want  string
	}{
		"one line": {"IJLOSTZ", []string{"#.........", "###....###"}, "drop", "One line, +100"},
		"four lines": {
			"IJLOSTZ", []string{"#.........", "#########.", "#########.", "#########.", "#########."},
			"turn,right 9,drop", "Four lines!, +800",
		},
		"an emptied well": {"IJLOSTZ", []string{"###....###"}, "drop", "One line, Clean sweep!, +900"},
		"two front corners make a full spin": {
			"TIJLOSZ", []string{"####......", "###...####", "####.#####"},
			"turn,down 20,turn,drop", "T-spin!, Two lines, +1200",
		},
		"a spin with no line": {
			"TIJLOSZ", []string{".###......", ".##...####", ".###.#####"},
			"turn,down 20,turn,drop", "T-spin!, +400",
		},
		"one front corner makes a mini, and walls count": {
			"TIJLOSZ", []string{".#########"}, "left 9,down 20,turn,drop", "Mini spin, One line, +200",
		},
		"the fifth try": {
			"TIJLOSZ", []string{"##........", "#.........", "#.########", "#..#######", "#.########"},
			"down 20,left 9,turn,drop", "T-spin!, Three lines, +1600",
		},
		"a fall after the turn is no spin": {"TIJLOSZ", []string{"#.........", "###...####", "####.#####"}, "turn,turn,drop", "Two lines, +300"},
	} {
		r, s := start(t, nil, test.bag, test.stack...)
		var names []string
		for _, line := range r.Do(strings.Split(test.moves, ",")...).Canvas().Panel[4:] {
			names = append(names, line[0].Text.String())
		}
		if got := strings.Join(names, ", "); got != test.want {
			t.Errorf("%s: got %q from %+v", name, got, s.latest)
		}
	}
}

func TestBonuses(t *testing.T) {
	var total tally
	for i, test := range []struct {
		feat
		want int // at speed 2
	}{
		{feat{lines: 4}, 1600},
		{feat{lines: 1, spin: well.FullSpin}, 2 * (1200 + 50)},
		{feat{}, 0},
		{feat{spin: well.MiniSpin}, 200}, // which neither breaks nor extends back to back
		{feat{lines: 2, spin: well.MiniSpin}, 2 * 600},
		{feat{lines: 3}, 2 * (500 + 50)},
		{feat{lines: 4, emptied: true}, 2 * (800 + 100 + 2000)},
	} {
		before := total.score
		total.count(test.feat, 2)
		if got := total.score - before; got != test.want {
			t.Errorf("piece %d scores %d, not %d", i+1, got, test.want)
		}
	}
}

func TestDropsScoreByTheRow(t *testing.T) {
	r, _ := start(t, games.Options{"speed": "5"}, "IJLOSTZ")
	if got := r.Do("down", "down 3", "tick", "drop").Status().Score; got != 4+2*14 {
		t.Error(got)
	}
}

func TestSpeed(t *testing.T) {
	for _, test := range []struct {
		mode, speed string
		lines       int
		millis      int64
	}{
		{marathon, "1", 9, 1000}, {marathon, "1", 10, 793}, {marathon, "5", 49, 355}, {marathon, "5", 90, 64},
		{marathon, "1", 149, 7}, {sprint, "1", 39, 1000},
	} {
		_, s := start(t, games.Options{"mode": test.mode, "speed": test.speed}, "IJLOSTZ")
		s.lines = test.lines
		if got := s.Status().Tick.Milliseconds(); got != test.millis {
			t.Errorf("%+v: %d ms", test, got)
		}
	}
}

func TestOneHoldUntilAPieceLocks(t *testing.T) {
	r, s := start(t, nil, "IJLOSTZ")
	r.Do("turn", "hold")
	var refusal *games.Error
	if !errors.As(r.Play("hold"), &refusal) || !refusal.Quiet || s.piece.Shape != well.J || len(s.next) < previews {
		t.Fatalf("a second hold gives %v, with %v in play", refusal, s.piece.Shape)
	}
	r.Do("drop").Deal().Do("hold")
	if s.piece.Shape != well.I || s.piece.Facing != 0 || s.held != well.L {
		t.Errorf("%+v is in play and %v held", s.piece, s.held)
	}
}

func TestToppingOut(t *testing.T) {
	for name, test := range map[string]struct {
		row, moves string
	}{
		"a spawn overlaps":             {"....#.....", "drop"},
		"a piece locks above the well": {"#####.....", "left 9,drop"},
	} {
		r, s := start(t, nil, "OIJLSTZ", slices.Repeat([]string{test.row}, 19+strings.Count(test.moves, ","))...)
		r.Do(strings.Split(test.moves, ",")...)
		if s.phase != games.Lost {
			t.Errorf("%s: phase %d", name, s.phase)
		}
	}
}

func TestIdlingStoresATickARowAndEarnsNothing(t *testing.T) {
	for _, mode := range []string{marathon, sprint, timed} {
		r, s := start(t, games.Options{"mode": mode}, "IJLOSTZ")
		r.Do("left")
		ticks := 0
		for ; s.pieces == 0; ticks++ {
			r.Do("tick")
		}
		if ticks != 20 || s.now != 19*time.Second+lockDelay {
			t.Errorf("%s: 19 rows and a lock take %d ticks and %v", mode, ticks, s.now)
		}
		for !r.Deal().Status().Phase.Over() {
			r.Do("tick")
		}
		if status := r.Status(); status.Points != 0 || status.Score != 0 {
			t.Errorf("%s: %+v", mode, status)
		}
	}
}

// playAt plays the ticks that are due by then, and the move unless the piece has locked.
func playAt(s *state, move string, at time.Duration) (err error) {
	for pieces := s.pieces; s.pieces == pieces && s.phase == games.Playing && err == nil; {
		if !s.started || s.due() > at {
			return s.PlayAt(move, at)
		}
		err = s.PlayAt(games.TickMove, s.due())
	}
	return err
}

func TestTheLockDelayRestartsFifteenTimes(t *testing.T) {
	const gap = 400 * time.Millisecond
	_, s := start(t, nil, "OIJLSTZ")
	for i, move := range append([]string{"down 20"}, slices.Repeat([]string{"left", "right"}, 10)...) {
		if s.pieces == 0 {
			if err := playAt(s, move, time.Hour+time.Duration(i)*gap); err != nil {
				t.Fatal(err)
			}
		}
	}
	if want := time.Hour + mostRestarts*gap + lockDelay; s.pieces != 1 || s.now != want {
		t.Errorf("%d locked by %v, want one at %v", s.pieces, s.now, want)
	}
}

func TestANewLowestRowResetsTheCount(t *testing.T) {
	r, s := start(t, nil, "OIJLSTZ", "######....")
	r.Do("down 20").Do(slices.Repeat([]string{"left", "right"}, 8)...).Do("right 2", "tick")
	if s.pieces != 0 || s.piece.restarts != 0 || s.due() != s.now+lockDelay {
		t.Errorf("at %v: %+v", s.now, s.piece)
	}
}

func TestNoSteeringStopsTheFall(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		bag := rapid.Permutation([]byte(well.Letters)).Draw(rt, "bag")
		stack := rapid.SliceOfN(rapid.StringMatching(`[#.]{4}\.[#.]{5}`), 0, 4).Draw(rt, "stack")
		dance := rapid.SliceOfN(rapid.SampledFrom([]string{"turn", "turn back", "left", "right", "left 9", "right 9"}), 1, 4).Draw(rt, "dance")
		gap := time.Duration(rapid.IntRange(20, 600).Draw(rt, "gap")) * time.Millisecond
		_, s := start(t, nil, string(bag), stack...)
		_ = s.Play("down") // starts the clock
		for i := 1; s.pieces == 0; i++ {
			at := time.Duration(i) * gap
			if at > 2*time.Minute {
				rt.Fatalf("still in play: %+v", s.piece)
			}
			_ = playAt(s, dance[i%len(dance)], at) // a wall may refuse it
		}
	})
}

func TestTimeRunsOutThreeMinutesAfterTheFirstMove(t *testing.T) {
	const began = 5 * time.Second
	for _, last := range []string{"tick", "drop"} {
		_, s := start(t, games.Options{"mode": timed}, "IJLOSTZ")
		err := errors.Join(s.PlayAt("left", began), s.PlayAt("down", began+timeLimit-time.Millisecond))
		if err != nil || s.Status().Due != began+timeLimit {
			t.Fatal(err, s.Status())
		}
		err = s.PlayAt(last, began+timeLimit)
		if err != nil || s.phase != games.Ended || s.score != 1 {
			t.Errorf("%s: %v, %+v", last, err, s.Status())
		}
	}
}

func TestARefusedMoveStartsNoClock(t *testing.T) {
	_, s := start(t, nil, "IJLOSTZ")
	if s.PlayAt("left 0", time.Second) == nil || s.Status().Due != 0 {
		t.Error(s.Status())
	}
}
