package sokoban

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
	"github.com/arcade/arcade/games/sokoban/internal/board"
	"github.com/arcade/arcade/games/sokoban/internal/solver"
)

func gradeName(t *testing.T, record games.Record) string {
	t.Helper()
	options, _, err := game{}.Prepare(t.Context(), record)
	if err != nil {
		t.Fatal(err)
	}
	return options[difficultyOption]
}

// hall has a box beside its goal at every step of its aisles.
func hall(aisles, width int) string {
	row := func(cell string) string { return fmt.Sprintf("#-%d%s#|", width, cell) }
	wall := fmt.Sprintf("%d#", width+3)
	return fmt.Sprintf("%s|#@%d-#|", wall, width) + strings.Repeat(row("$")+row(".")+row("-"), aisles) + wall
}

func TestSizeAloneEarnsNoGrade(t *testing.T) {
	for name, test := range map[string]struct{ level, want string }{
		"one push":          {"5#|#@$.#|5#", "trivial"},
		"mirrored":          {"5#|#.$@#|5#", "trivial"},
		"rotated":           {"3#|#@#|#$#|#.#|3#", "trivial"},
		"padded with floor": {"40#|#@$.35-#|#38-#|40#", "trivial"},
		"padded with boxes": {"104#|#@$.99-#|#-101*#|" + strings.Repeat("#102*#|", 5) + "104#", "trivial"},
		"a long corridor":   {"64#|#@$59-.#|64#", "trivial"},
		"around a corner":   {"44#|#42-#|#@$40-#|40#3-#|" + strings.Repeat("39-#3-#|", 9) + "39-#-.-#|39-5#", "trivial"},
		"40 single pushes":  {hall(2, 20), "trivial"},
		"600 single pushes": {hall(6, 100), "trivial"},
		"a setback":         {"8#|4#3-#|#.@$3-#|8#", "easy"},
		"and a corridor":    {"48#|44#3-#|#.40-@$3-#|48#", "easy"},
	} {
		if got := gradeName(t, records(t, test.level)[0]); got != test.want {
			t.Errorf("%s is %s, want %s", name, got, test.want)
		}
	}
}

func TestATrivialLevelPaysNothingButAnOldRoundOfItKeepsItsPoints(t *testing.T) {
	for name, want := range map[string]int{"trivial": 0, "easy": 50} {
		status := playtest.Start(t, New(), games.Options{difficultyOption: name}, 1).Do("level #####|#@$.#|#####", "r").Status()
		if status.Phase != games.Won || status.Points != want {
			t.Errorf("%s: %+v", name, status)
		}
	}
}

func TestAHugeLevelPaysByTheSolutionThatItIsGiven(t *testing.T) {
	// The box that must go around a corner keeps the level from being lined up.
	const corner = "103#|#@100-#|#-$99-#|#101-#|#--.98-#|#101-#|"
	record := records(t, corner+strings.SplitN(hall(6, 100), "|", 3)[2])[0]
	r := playtest.Start(t, New(), games.Options{difficultyOption: gradeName(t, record)}, 1)
	r.Do(record.Moves[0].Text, "drurddlldd", "5(100(rdu)100l3d)", "99(rdu)rd")
	if got := r.Status(); got != (games.Status{Phase: games.Won, FormerPoints: 400}) {
		t.Errorf("%+v", got)
	}
}

func TestMeasuresAndPicture(t *testing.T) {
	r := play(t, "level #######|#-----#|#.$@--#|#-----#|#######", "ulld", "r", "urrd", "ll")
	if got := fmt.Sprint(r.Measure(0)); r.Status().Phase != games.Won || got != "map[moves:11 pushes:3]" {
		t.Errorf("%+v, with %s", r.Status(), got)
	}
	if got := playtest.Picture(r.Summary(0)); got != "● ● ● · · · · · · ·" {
		t.Errorf("3 pushes for 1 look like %q", got)
	}
}

func TestTheSequenceRisesAndIsSolvable(t *testing.T) {
	levels := records(t, game{}.Sequence().Text)
	var hardness []int
	seen, boxCounts, grades := map[string]bool{}, map[int]bool{}, map[string]int{}
	for i, record := range levels {
		deal, identity := record.Moves[0].Text, game{}.Identify(record)
		r := play(t, deal)
		start := r.position.Clone()
		result, err := solver.Solve(t.Context(), start, solver.Glance)
		if err != nil || result.Outcome != solver.Shortest || seen[identity] {
			t.Fatalf("level %d: %+v, %v; a repeat: %v", i+1, result, err, seen[identity])
		}
		if err := r.Play(result.Steps); err != nil || r.Status().Phase != games.Won {
			t.Fatalf("level %d is not won by %s: %v", i+1, result.Steps, err)
		}
		hardness = append(hardness, board.Pushes(result.Steps)+2*board.Setbacks(start, result.Steps))
		seen[identity], boxCounts[len(start.Boxes())] = true, true
		grades[gradeOf(start, result).name]++
	}
	if len(levels) < 50 || !slices.IsSorted(hardness) {
		t.Errorf("%d levels, of hardness %v", len(levels), hardness)
	}
	if len(boxCounts) < 5 || grades[trivial.name] > 0 || min(grades["easy"], grades["medium"], grades["hard"]) < 10 {
		t.Errorf("numbers of boxes %v, grades %v", boxCounts, grades)
	}
	t.Log(hardness, grades)
}
