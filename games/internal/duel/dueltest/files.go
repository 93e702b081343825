package dueltest

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/duel"
	"github.com/arcade/arcade/games/internal/playtest"
)

// CheckLines reads a file of the given lines. Each comes with what it must
// yield: its moves, its error, or nothing.
func CheckLines(t *testing.T, reader games.Reader, lines [][2]string) {
	var text, want, got strings.Builder
	for _, line := range lines {
		text.WriteString(line[0] + "\r\n")
		if line[1] != "" {
			want.WriteString(line[1] + "\n")
		}
	}
	for record, err := range reader.Read(games.NewFile([]byte(text.String()))) {
		var words []string
		for _, move := range record.Moves {
			words = append(words, move.Text)
		}
		if err != nil {
			words = append(words, err.Error())
		}
		got.WriteString(strings.Join(words, " ") + "\n")
	}
	if got.String() != want.String() {
		t.Errorf("got\n%swant\n%s", &got, &want)
	}
}

// CheckRecognize checks that a reader takes its own texts and its folder of the
// corpus, and no other game's.
func CheckRecognize(t *testing.T, reader games.Reader, folder string, own ...string) {
	check := func(name, text string, want bool) {
		if _, got := reader.Recognize(games.NewFile([]byte(text))); got != want {
			t.Errorf("%.60q: recognized is %v", name, got)
		}
	}
	for _, text := range own {
		check(text, text, true)
	}
	for _, text := range []string{
		"", "2024\n", strings.Repeat("1234567", 11) + "1234\n", strings.Repeat("4.....8.5", 9) + "\n", strings.Repeat("x3x2x6xx-", 9) + "\n",
		strings.Repeat("003020600\n", 9), strings.Repeat("1 2 3 4 5 6 7 8 9\n", 9), strings.Repeat("4 . . . . . 8 . 5\n", 9),
		"12\n#####\n#@$.#\n#####\n", "1234\n#####\n#@$.#\n#####\n", "C4\n#####\n#@$.#\n#####\n",
		"width 3\nheight 3\nrows\n3\n1\n3\ncolumns\n3\n1,1\n1\n", "4C 2C 9C 8C QS 4S 2H\n",
	} {
		check(text, text, false)
	}
	corpus := os.DirFS(playtest.Corpus(t))
	err := fs.WalkDir(corpus, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(name, "perft.tsv") { // that is no game's file
			return err
		}
		data, err := fs.ReadFile(corpus, name)
		check(name, string(data), strings.HasPrefix(name, folder+"/"))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// FuzzRead checks that whatever a game's reader yields is an error with its line,
// or else can be played.
func FuzzRead(f *testing.F, game games.Game, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, reader := games.NewFile(data), game.(games.Reader)
		reader.Recognize(file)
		for record, err := range reader.Read(file) {
			if err != nil {
				if !strings.HasPrefix(err.Error(), "line ") || len(err.Error()) > 200 {
					t.Fatalf("the error is %q", err)
				}
				continue
			}
			if err := duel.Replay(playtest.Start(t, game, record.Options, 0), record); err != nil {
				t.Fatal(err)
			}
		}
	})
}
