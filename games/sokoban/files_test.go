package sokoban

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
)

func records(t testing.TB, text string) (all []games.Record) {
	t.Helper()
	file := games.NewFile([]byte(text))
	if _, ok := (game{}).Recognize(file); !ok {
		t.Fatal("the file is not recognized")
	}
	for record, err := range (game{}).Read(file) {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, record)
	}
	return all
}

func readFile(t testing.TB, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func corpus(t testing.TB, name string) string {
	t.Helper()
	return readFile(t, playtest.Corpus(t), "sokoban", name)
}

// The third level has a player on a goal and a box sealed off on another.
func TestEveryFormatGivesTheSameDeals(t *testing.T) {
	want := []string{"Porch level #####|#@$.#|#####", "Bend " + bend, "Vault level ########|#+$--#*#|#----###|######"}
	for _, name := range []string{"yard.xsb", "yard.sok", "yard.slc"} {
		for _, lineEnd := range []string{"\n", " \r\n", "\r"} {
			var got []string
			for _, record := range records(t, "\ufeff"+strings.ReplaceAll(readFile(t, "testdata", name), "\n", lineEnd)) {
				got = append(got, record.Title+" "+record.Moves[0].Text)
				if solution, _ := playtest.Analyze(t, game{}, record, true)["solution"].(string); !play(t, record.Moves[0].Text, solution).position.Solved() {
					t.Errorf("%s: %q does not solve %s", name, solution, record.Title)
				}
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s with %q: got %q", name, lineEnd, got)
			}
		}
	}
}

func TestStoredSolutionBecomesThePlayersMoves(t *testing.T) {
	want := []games.Move{{Text: "level ######|#@$-.#|######", By: games.ByChance}, {Text: "r", At: replayPace}, {Text: "r", At: 2 * replayPace}}
	if got := records(t, "6#|#@$-.#|6#\n2R")[0].Moves; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestBinaryFileIsNamed(t *testing.T) {
	var got []string
	for _, err := range (game{}).Read(games.NewFile([]byte("5#|#@$.#|5#\x00"))) {
		got = append(got, fmt.Sprint(err))
	}
	if !slices.Equal(got, []string{"offset 11: a zero byte, so this is not a text file"}) {
		t.Errorf("got %q", got)
	}
}

func TestPrepareWarnsAndRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"6#|#@$-.#|6#":    "",
		"6#|#@.$-#|6#":    "This level has no solution.",
		"6#|#@$-.#|6#\nl": "The moves stored with this level cannot be played: line 2: a wall is in the way",
		"4#|#@*#|4#":      "every box is on a goal already",
	} {
		_, warning, err := game{}.Prepare(t.Context(), records(t, text)[0])
		got := warning.String()
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestTheReasonForBadStepsCanBeTranslated(t *testing.T) {
	_, warning, _ := game{}.Prepare(t.Context(), records(t, "6#|#@$-.#|6#\nl")[0])
	if _, ok := warning.Args[0].(*games.Error); !ok {
		t.Errorf("the reason is a %T", warning.Args[0])
	}
}

func TestTitlesInGBK(t *testing.T) {
	if title := records(t, "; \xb5\xda1\xb9\xd8\n5#|#@$.#|5#")[0].Title; title != "第1关" {
		t.Errorf("got %q", title)
	}
}

func TestUnsolvableIsAResult(t *testing.T) {
	fields := playtest.Analyze(t, game{}, records(t, "6#|#@.$-#|6#")[0], true)
	if solution, ok := fields["solution"]; !ok || solution != nil || fields["solvable"] != false {
		t.Errorf("got %v", fields)
	}
}

func TestGeneratedLevelsReadBackAtTheirGrade(t *testing.T) {
	text := ""
	for i, d := range difficulties {
		level, err := game{}.Generate(t.Context(), d.options(), rand.New(rand.NewPCG(7, 0)), i+1)
		if err != nil {
			t.Fatal(err)
		}
		text += level
	}
	all := records(t, text)
	for i, d := range difficulties {
		options, _, err := game{}.Prepare(t.Context(), all[i])
		if err != nil || options[difficultyOption] != d.name || all[i].Title != strconv.Itoa(i+1) || all[i].Moves[0].Text != dealOf(dealt(t, d, 7).position) {
			t.Errorf("%s reads back as %+v, %v, %v", d.name, all[i], options, err)
		}
	}
}

func TestCorpusSizes(t *testing.T) {
	for line := range strings.Lines(corpus(t, "files.jsonl")) {
		var want struct {
			File   string
			Levels []map[string]int
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		all := records(t, corpus(t, "files/"+want.File))
		if len(all) != len(want.Levels) {
			t.Fatalf("%s has %d levels, want %d", want.File, len(all), len(want.Levels))
		}
		for i, record := range all {
			got := playtest.Analyze(t, game{}, record, false)
			for key, value := range want.Levels[i] {
				if got[key] != value || !strings.HasPrefix(record.Title, strconv.Itoa(i+1)) {
					t.Errorf("%s, level %d: got %v, want %v", want.File, i+1, got, want.Levels[i])
				}
			}
		}
	}
}

func TestCorpusSolutionsWinWithNoFalseWarning(t *testing.T) {
	xsb, slc := records(t, corpus(t, "files/microban.xsb")), records(t, corpus(t, "files/microban.slc"))
	wins := 0
	for line := range strings.Lines(corpus(t, "microban-solutions.txt")) {
		label, solution, _ := strings.Cut(strings.TrimSpace(line), " ")
		number, _ := strconv.Atoi(label)
		if xsb[number-1].Moves[0] != slc[number-1].Moves[0] {
			t.Errorf("level %d differs between XSB and SLC", number)
		}
		r := play(t, xsb[number-1].Moves[0].Text)
		for _, step := range strings.ToLower(solution) {
			if err := r.Play(string(step)); err != nil || draw(r).Notice.Format != "" {
				t.Fatalf("level %d: %v, %s", number, err, draw(r).Notice)
			}
		}
		if r.Status().Phase == games.Won && strings.Join(r.history, "") == solution {
			wins++
		}
	}
	if wins != 152 {
		t.Errorf("%d solutions win, want 152", wins)
	}
}

func TestCorpusIsSolved(t *testing.T) {
	for _, record := range records(t, corpus(t, "files/microban.xsb")) {
		solution, ok := playtest.Analyze(t, game{}, record, true)["solution"].(string)
		if !ok || !play(t, record.Moves[0].Text, solution).position.Solved() {
			t.Errorf("level %s is not solved", record.Title)
		}
	}
}
