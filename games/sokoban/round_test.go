package sokoban

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
)

const bend = "level --####|###--#|#@-$-#|#-#.-#|#----#|######"

func play(t testing.TB, moves ...string) *round {
	t.Helper()
	r := &round{difficulty: difficulties[0]}
	for _, move := range moves {
		if err := r.Play(move); err != nil {
			t.Fatalf("%s: %v", move, err)
		}
	}
	return r
}

func dealt(t testing.TB, d difficulty, seed uint64) *round {
	t.Helper()
	deal, err := (&round{difficulty: d}).Deal(t.Context(), rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		t.Fatal(err)
	}
	return play(t, deal)
}

func draw(r *round) (canvas games.Canvas) {
	r.Draw(&canvas)
	return canvas
}

func TestMoves(t *testing.T) {
	for move, want := range map[string]string{
		"right":     "r",
		"下":         "d",
		"r":         "r",
		"d":         "d",
		"2d 3r":     "ddrrr",
		"walk 2 4":  "ddrruruul",
		"walk 3 2":  "you are there already",
		"walk 3 4":  "stand beside a box to push it",
		"walk 1 1":  "there is no clear way there",
		"walk 7 1":  "row 7 is out of range: rows go from 1 to 6",
		"up":        "a wall is in the way",
		"rrr":       "step 3 of 3 is blocked: the box is against a wall",
		"r3":        "a count repeats nothing",
		"pull":      `"pull" is not a move here; help lists them`,
		"":          `"" is not a move here; help lists them`,
		"level 3#|": `"level 3#|" is not a move here; help lists them`,
	} {
		r := play(t, bend)
		err := r.Play(move)
		got := strings.Join(r.history, "")
		if err != nil {
			got += err.Error()
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", move, got, want)
		}
	}
}

func TestWinByClicks(t *testing.T) {
	r := play(t, bend, "right", "left", "walk 2 4", "walk 3 4")
	if status := r.Status(); status.Phase != games.Won || status.Points != 50 {
		t.Fatalf("got %+v", status)
	}
	summary := r.Summary(0)
	if got := fmt.Sprint(summary.Figures, summary.Note); got != "[{Moves 12} {Pushes 1} {Fewest pushes 1}] Solution: rlddrruruulD" {
		t.Errorf("got %s", got)
	}
	if r.Play("up") == nil {
		t.Error("a solved level takes moves")
	}
}

func TestALevelThatComesSolvedPaysNothing(t *testing.T) {
	if status := play(t, "level ####|#@*#|####").Status(); status != (games.Status{Phase: games.Won}) {
		t.Errorf("got %+v", status)
	}
}

func TestDeadBoxIsShown(t *testing.T) {
	if notice := draw(play(t, bend, "r")).Notice; notice.Format != "" {
		t.Errorf("warns too soon: %s", notice)
	}
	canvas := draw(play(t, bend, "rr"))
	if !strings.Contains(canvas.Notice.String(), "row 3, column 5") || canvas.Grid.Tile(games.Cell{Row: 2, Col: 4}).Mark != games.Wrong {
		t.Errorf("no mark, or the notice is %q", canvas.Notice)
	}
	if canvas.Grid.Focus != (games.Cell{Row: 2, Col: 3}) {
		t.Errorf("the focus is on %v", canvas.Grid.Focus)
	}
}

func TestTilesDifferWithoutColourAtEverySize(t *testing.T) {
	meanings := map[string]string{}
	for _, deal := range []string{"level #######|#@$.*-#|#$-.--#|#######", "level #####|#+$-#|#####"} {
		grid := draw(play(t, deal)).Grid
		for at := range grid.Rows * grid.Cols {
			tile := grid.Tile(games.Cell{Row: at / grid.Cols, Col: at % grid.Cols})
			if tile.Words == "floor" {
				continue
			}
			if len(tile.Art) != 3 {
				t.Fatalf("%s has %d drawings", tile.Words, len(tile.Art))
			}
			for size, look := range append([]string{tile.Text}, tile.Art...) {
				if other, seen := meanings[look]; seen && other != tile.Words {
					t.Errorf("%s and %s both look like\n%s", other, tile.Words, look)
				}
				meanings[look] = tile.Words
				if rows := size + 1; size > 0 && len([]rune(look)) != rows*(2*rows+1)-1 {
					t.Errorf("%s does not fill %dx%d:\n%s", tile.Words, 2*rows, rows, look)
				}
			}
		}
	}
	if len(meanings) != 7*4 {
		t.Errorf("%d looks, want four for each of seven things", len(meanings))
	}
}

func FuzzPlay(f *testing.F) {
	f.Add(bend, "2(rl)d")
	f.Add("level ######|#+$-*#|######", "walk 2 3")
	f.Fuzz(func(t *testing.T, deal, move string) {
		r := play(t)
		if r.Play(deal) != nil {
			return
		}
		if again := play(t, dealOf(r.position)); again.position.String() != r.position.String() {
			t.Fatalf("%q is spelt %q", deal, dealOf(r.position))
		}
		before := r.position.String()
		if r.Play(move) != nil && r.position.String() != before {
			t.Fatalf("the refused move %q changed the board", move)
		}
		draw(r)
		if len(r.position.Box) < 100 && len(r.position.Boxes()) < 5 {
			advise(t, r)
		}
	})
}

func TestARoundHasALimitOfSteps(t *testing.T) {
	r := play(t, bend, "499999(rl)", "rl")
	if err := r.Play("r"); err == nil || err.Error() != "a round holds at most 1000000 steps; undo or retry" || r.steps != mostSteps {
		t.Errorf("got %v, after %d steps", err, r.steps)
	}
}
