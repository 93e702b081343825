package sudoku

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
)

// corpus returns the files that match a pattern under $ARCADE_CORPUS.
func corpus(t testing.TB, pattern string) []string {
	t.Helper()
	root := playtest.Corpus(t)
	paths, err := filepath.Glob(filepath.Join(root, pattern))
	if err != nil || len(paths) == 0 {
		t.Fatalf("nothing matches %s in %s: %v", pattern, root, err)
	}
	return paths
}

func open(t testing.TB, path string) games.File {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return games.NewFile(data)
}

func records(t testing.TB, file games.File) (all []games.Record) {
	t.Helper()
	for record, err := range (game{}).Read(file) {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, record)
	}
	return all
}

func TestCorpusAnswers(t *testing.T) {
	for _, path := range corpus(t, "sudoku/files/*") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			file := open(t, path)
			if _, ok := (game{}).Recognize(file); !ok {
				t.Error("not recognized")
			}
			key := open(t, corpus(t, "sudoku/answers/"+filepath.Base(path)+".ans")[0])
			answers, read := strings.Split(strings.TrimSpace(key.Text), "\n"), records(t, file)
			if len(read) != len(answers) {
				t.Fatalf("read %d puzzles, want %d", len(read), len(answers))
			}
			for i, record := range read {
				want, got := strings.Fields(answers[i]), playtest.Analyze(t, game{}, record, false)
				count, _ := strconv.Atoi(want[1])
				if record.Moves[0].Text != dealPrefix+want[0] || got["solutions"] != min(count, 2) || count == 1 && got["solution"] != want[2] {
					t.Fatalf("puzzle %d: %s gave %v, want %v", i+1, record.Moves[0].Text, got, want)
				}
			}
		})
	}
}

func TestCorpusOfOtherGamesIsNotRecognized(t *testing.T) {
	for _, other := range []string{"minesweeper", "sokoban", "nonogram"} {
		for _, path := range corpus(t, other+"/files/*") {
			if _, ok := (game{}).Recognize(open(t, path)); ok {
				t.Errorf("%s was taken for Sudoku", path)
			}
		}
	}
}

func TestHintsFinishTheHardestCorpusPuzzles(t *testing.T) {
	for _, record := range records(t, open(t, corpus(t, "sudoku/files/top95.txt")[0])) {
		r := start(t, ungraded)
		play(t, r, record.Moves[0].Text)
		followHints(t, r)
	}
}
