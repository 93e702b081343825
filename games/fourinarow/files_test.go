package fourinarow

import (
	"fmt"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/duel/dueltest"
	"github.com/arcade/arcade/games/internal/playtest"
)

func analyzeLine(tb testing.TB, line string, solve bool) map[string]any {
	tb.Helper()
	for record, err := range (game{}).Read(games.NewFile([]byte(line))) {
		if err != nil {
			tb.Fatal(err)
		}
		return playtest.Analyze(tb, game{}, record, solve)
	}
	tb.Fatalf("no position in %q", line)
	return nil
}

func TestEveryLineIsAccountedFor(t *testing.T) {
	dueltest.CheckLines(t, game{}, [][2]string{
		{"Positions of 2024", ""},
		{"  4455 18 and any words", "opening 4455"},
		{`"445",3`, "opening 445"},
		{"", ""},
		{"#44", ""},
		{"448", "line 6: move 3: there is no column 8: columns go from 1 to 7"},
		{"4444444", "line 7: move 7: column 4 is full"},
		{"12121212", "line 8: move 8: the game is already over"},
		{"44x5", `line 9: move 3: "x" is not a column`},
		{"stray words", "line 10: expected a position"},
		{"1212121", "opening 1 2 1 2 1 2 1"},
		{"4 4 5 5 18", "opening 4455"},
		{"4, 4, 5 # 6", "opening 445"},
		{"4 1", "opening 4"},
		{"4 4 8", "line 15: move 3: there is no column 8: columns go from 1 to 7"},
	})
}

func TestRecognize(t *testing.T) {
	dueltest.CheckRecognize(t, game{}, "fourinarow", "4\n443 -1\n", "4455\n", "Openings\n\n4455 18\n448\n3344\n")
}

func FuzzRead(f *testing.F) { dueltest.FuzzRead(f, game{}, "4455 18\n1212121\n", drawnGame) }

func TestAnalyze(t *testing.T) {
	for line, want := range map[string]string{
		"4455":    "map[discs:4 move:3 score:18 turn:red]",
		"1212121": "map[discs:7 move:<nil> score:-18 turn:yellow]",
		drawnGame: "map[discs:42 move:<nil> score:0 turn:red]",
	} {
		if got := fmt.Sprint(analyzeLine(t, line, true)); got != want {
			t.Errorf("%s: %s", line, got)
		}
	}
}

func TestAPositionFromAFilePaysNothing(t *testing.T) {
	for record := range (game{}).Read(games.NewFile([]byte("121212"))) {
		r := playtest.Start(t, New(), record.Options, 1).Do(record.Moves[0].Text, "1")
		if got := r.Status(); got != (games.Status{Phase: games.Won, Winner: red}) {
			t.Errorf("%+v", got)
		}
	}
}
