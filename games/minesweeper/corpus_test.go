package minesweeper

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
)

func corpusFile(t *testing.T, name string) []byte {
	t.Helper()
	dir := playtest.Corpus(t)
	data, err := os.ReadFile(filepath.Join(dir, "minesweeper", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func corpusAnswers(t *testing.T, name string) []object {
	t.Helper()
	var answers []object
	for line := range bytes.Lines(corpusFile(t, name)) {
		var answer object
		if err := json.Unmarshal(line, &answer); err != nil {
			t.Fatal(err)
		}
		answers = append(answers, answer)
	}
	return answers
}

func joinRows(rows any) string {
	var text strings.Builder
	for _, row := range rows.([]any) {
		fmt.Fprintln(&text, row)
	}
	return text.String()
}

func TestCorpusFiles(t *testing.T) {
	for _, want := range corpusAnswers(t, "files.jsonl") {
		name := want["file"].(string)
		delete(want, "file")
		t.Run(name, func(t *testing.T) { checkAnalysis(t, corpusFile(t, "files/"+name), want) })
	}
}

func TestCorpusBoards(t *testing.T) {
	for _, want := range corpusAnswers(t, "boards.jsonl") {
		checkAnalysis(t, []byte(joinRows(want["layout"])), want)
	}
}

func TestCorpusIDs(t *testing.T) {
	for _, want := range corpusAnswers(t, "tatham-ids.jsonl") {
		masked, plain := []byte(want["id"].(string)), []byte(want["unmasked_id"].(string))
		if !reflect.DeepEqual(readOne(t, masked), readOne(t, plain)) {
			t.Errorf("%s and %s differ", masked, plain)
		}
		delete(want, "id")
		delete(want, "unmasked_id")
		want["no_guess"] = true
		checkAnalysis(t, masked, want)
	}
}

func TestCorpusPositions(t *testing.T) {
	for _, want := range corpusAnswers(t, "positions.jsonl") {
		rows := joinRows(want["view"])
		record := readOne(t, fmt.Appendf(nil, "%vx%vx%v\n%s", want["cols"], want["rows"], want["mines"], rows))
		if got, want := record.Moves[0].Text, positionVerb+strings.NewReplacer("\n", "", "H", "/").Replace(rows); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestCorpusOfOtherGamesIsNotRecognized(t *testing.T) {
	corpusFile(t, "files.jsonl")
	for _, other := range []string{"sudoku", "sokoban", "nonogram"} {
		paths, _ := filepath.Glob(filepath.Join(playtest.Corpus(t), other, "files", "*"))
		if len(paths) == 0 {
			t.Errorf("no files for %s", other)
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if kind, ok := (game{}).Recognize(games.NewFile(data)); ok {
				t.Errorf("%s is taken for %v", path, kind)
			}
		}
	}
}
