package sudoku

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
)

func notepad(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestEveryFormatAndSpellingGivesTheSameDeal(t *testing.T) {
	paths, _ := filepath.Glob("testdata/sample.*")
	if len(paths) == 0 {
		t.Fatal("no fixtures")
	}
	for _, path := range paths {
		clean := open(t, path).Text
		for name, text := range map[string]string{
			"clean":            clean,
			"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
			"CR":               strings.ReplaceAll(clean, "\n", "\r"),
			"BOM":              "\ufeff" + clean,
			"UTF-16":           notepad(clean),
			"Latin-1 title":    "R\xe4tsel Nr. 12\n\n" + clean,
			"trailing space":   strings.ReplaceAll(clean, "\n", " \t\n"),
			"blank lines":      strings.ReplaceAll(clean, "\n", "\n\n"),
			"no final newline": strings.TrimSuffix(clean, "\n"),
		} {
			file := games.NewFile([]byte(text))
			_, recognized := game{}.Recognize(file)
			if read := records(t, file); !recognized || len(read) != 1 || read[0].Moves[0].Text != dealPrefix+sample {
				t.Errorf("%s, %s: recognized %v, read %+v", path, name, recognized, read)
			}
		}
	}
}

func TestABinaryFileIsRefused(t *testing.T) {
	var messages []string
	for _, err := range (game{}).Read(games.NewFile([]byte(sample + "\x00\n"))) {
		messages = append(messages, fmt.Sprint(err))
	}
	if len(messages) != 1 || !strings.HasPrefix(messages[0], "offset 81: a zero byte") {
		t.Errorf("got %q", messages)
	}
}

func TestFilePuzzlesAreGraded(t *testing.T) {
	read := records(t, open(t, "testdata/levels.txt"))
	for i, want := range levelNames {
		options, warning, err := game{}.Prepare(t.Context(), read[i])
		if err != nil || warning.Format != "" || options[difficulty] != want || playtest.Analyze(t, game{}, read[i], false)["difficulty"] != want {
			t.Errorf("%s: got %v, %q, %v", want, options, warning, err)
		}
	}
}

func TestFlawedPuzzlesSaySoBeforePlay(t *testing.T) {
	for puzzle, want := range map[string]struct {
		warning   string
		solutions int
	}{
		unsolvable:       {"This puzzle has no solution.", 0},
		"9" + sample[1:]: {"This puzzle has no solution: row 1 has more than one 9.", 0},
		several:          {"This puzzle has several solutions. Any of them wins.", 2},
	} {
		record := records(t, games.NewFile([]byte(puzzle)))[0]
		options, warning, err := game{}.Prepare(t.Context(), record)
		if err != nil || warning.String() != want.warning || options[difficulty] != ungraded {
			t.Errorf("%s: got %v, %q, %v", puzzle, options, warning, err)
		}
		if fields := playtest.Analyze(t, game{}, record, false); fields["solutions"] != want.solutions || fields["solution"] != nil || fields["difficulty"] != nil {
			t.Errorf("%s: got %v", puzzle, fields)
		}
	}
	if _, _, err := (game{}).Prepare(t.Context(), records(t, games.NewFile([]byte(sampleSolution)))[0]); err == nil {
		t.Error("a solved grid was offered for play")
	}
}

func TestANearlyFullGridCannotSetALevelsRecord(t *testing.T) {
	options, warning, err := game{}.Prepare(t.Context(), records(t, games.NewFile([]byte(".."+sampleSolution[2:])))[0])
	if err != nil || warning.Format != "" || options[difficulty] != ungraded {
		t.Errorf("got %v, %q, %v", options, warning, err)
	}
}

func TestGenerateReadsBack(t *testing.T) {
	text, err := game{}.Generate(t.Context(), games.Options{difficulty: "hard"}, rand.New(rand.NewPCG(1, 1)), 1)
	if err != nil || len(text) != 82 {
		t.Fatalf("got %q, %v", text, err)
	}
	if fields := playtest.Analyze(t, game{}, records(t, games.NewFile([]byte(text)))[0], false); fields["difficulty"] != "hard" {
		t.Errorf("got %v", fields)
	}
}

func FuzzPlay(f *testing.F) {
	f.Add(sample, "set 1 1 6\nnote 1 2 48\nfill\nerase 1 1\nwipe")
	f.Add(several, "fill\nnote 9 9 123")
	f.Fuzz(func(t *testing.T, puzzle, moves string) {
		r := start(t, ungraded)
		for _, move := range append([]string{dealPrefix + puzzle}, strings.Split(moves, "\n")...) {
			if before := *r; r.Play(move) != nil && *r != before {
				t.Fatalf("%q was refused but changed the round", move)
			}
		}
		hint, err := r.Hint(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		play(t, r, hint.Moves...)
	})
}
