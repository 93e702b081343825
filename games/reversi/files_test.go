package reversi

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/duel"
	"github.com/arcade/arcade/games/internal/duel/dueltest"
	"github.com/arcade/arcade/games/internal/playtest"
)

const (
	startBoard = "---------------------------OX------XO---------------------------"
	wipeout    = "e6f4e3f6g5d6e7f5c5" // the shortest game
	blackStuck = "OX-------------------------OO------OO---------------------------"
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
		{"Games of 2024", ""},
		{"F5D6", "opening f5d6"},
		{"f5 d6, c3\t33-31 # a4 next", "opening f5d6c3"},
		{"", ""},
		{"# f5", ""},
		{"; f5", ""},
		{"% a comment", ""},
		{startBoard + " X; F5:+0;", "position " + strings.ToLower(startBoard) + " x"},
		{"f5f5", "line 9: move 2: f5 is taken"},
		{"f5a1", "line 10: move 2: a1 flips nothing"},
		{"f5d6z9", "line 11: move 3: expected a square from a1 to h8, or a row and a column"},
		{"f5 oops d6", "line 12: move 2: expected a square from a1 to h8, or a row and a column"},
		{wipeout + "a1", "line 13: move 10: the game is already over"},
		{startBoard[1:] + " X", "line 14: a board has 64 squares, not 63"},
		{startBoard, "line 15: the side to move, X or O, must follow the board"},
		{"Q" + startBoard[1:] + " X", `line 16: square 1 is "q", not X, O or -`},
		{"X" + strings.Repeat("-", 63) + " O", "line 17: d4 is empty, but the middle squares never are"},
		{"stray words", "line 18: expected a position"},
		{wipeout, "opening e6 f4 e3 f6 g5 d6 e7 f5 c5"},
	})
}

func TestRecognize(t *testing.T) {
	dueltest.CheckRecognize(t, game{}, "reversi", "f5\n", "My games\n\nF5D6C3\n", startBoard+" X;\n")
}

func FuzzRead(f *testing.F) {
	dueltest.FuzzRead(f, game{}, wipeout, "f5 d6\n"+startBoard+" O;", blackStuck+" X")
}

func TestAnalyze(t *testing.T) {
	for line, want := range map[string]string{
		wipeout:           "map[black:13 empties:51 move:<nil> score:-64 turn:white white:0]",
		blackStuck + " X": "map[black:1 empties:58 move:pass score:<nil> turn:black warning:too large to solve within the budget white:5]",
	} {
		if got := fmt.Sprint(analyzeLine(t, line, true)); got != want {
			t.Errorf("%s: %s", line, got)
		}
	}
}

func corpusLines(tb testing.TB, name string) []string {
	data, err := os.ReadFile(filepath.Join(playtest.Corpus(tb), "reversi", name))
	if err != nil {
		tb.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

// checkFFO compares the solver's score and move with those that each line lists.
func checkFFO(tb testing.TB, name string) {
	for _, line := range corpusLines(tb, "fforum-"+name+".obf") {
		got := analyzeLine(tb, line, true)
		_, best, _ := strings.Cut(strings.Split(line, ";")[1], ":")
		if fmt.Sprintf("%+d", got["score"]) != best || !strings.Contains(strings.ToLower(line), fmt.Sprintf("%s:%s;", got["move"], best)) {
			tb.Errorf("%s: %v", line, got)
		}
	}
}

func TestCorpusEndgames(t *testing.T) { checkFFO(t, "1-19") }

func TestCorpusGames(t *testing.T) {
	for _, line := range corpusLines(t, "games.tsv")[1:] {
		fields, got := strings.Split(line, "\t"), analyzeLine(t, line, false)
		r, passes := newRound(duel.Setup{}), 0
		for i := 0; i < len(fields[0]); i += 2 {
			if r.Play(fields[0][i:i+2]) == nil && r.passed {
				passes++
			}
		}
		if fmt.Sprint(got["black"], got["white"], passes, got["move"]) != strings.Join(fields[1:4], " ")+" <nil>" {
			t.Errorf("%s: %v, %d passes", line, got, passes)
		}
	}
}
