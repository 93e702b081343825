package puzzles

import (
	"iter"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/toys"
)

const (
	smallLevel = "#######\n#@ $ .#\n#######\n"
	smallBoard = "*......\n.......\n...*...\n"
)

func TestACloseCallAsksAndANamedGameIsBelieved(t *testing.T) {
	both := smallLevel + "\n" + smallBoard
	checkFiles(t, "", [][2]string{
		{both, "refused -: this might be … (…) or … (…); name the game, as in arcade play … --file -"},
		{both + "Next\n" + smallBoard, "minesweeper …\nminesweeper …"},
	})
	checkFiles(t, "sokoban", [][2]string{
		{both + "Next\n" + smallBoard, "sokoban …"},
		{smallBoard, "refused -: this looks like a Minesweeper board: try arcade play minesweeper --file - (sokoban: there is no Sokoban level in this file)"},
	})
}

func TestFewLinesOfAnotherGamesFileAreNotEnough(t *testing.T) {
	const nonogram = "width 2\nheight 2\nrows\n2\n1\ncolumns\n2\n1\n"
	checkFiles(t, "fourinarow", [][2]string{{nonogram, "refused -: this looks like a nonogram…: try arcade play nonogram…"}})
	checkFiles(t, "reversi", [][2]string{{smallLevel, "refused -: this looks like a Sokoban collection…(reversi: the file holds no puzzle)"}})
}

func TestANamedGameKeepsAFileThatAnotherStumblesOnToo(t *testing.T) {
	const faulty = "width 2\nheight 2\nrows\n2\n9\ncolumns\n2\n1\n"
	all := builtinGames(t)
	named := all.ByID("fourinarow")
	if got, err := (Opener{Games: all}).ReaderFor(named, games.NewFile([]byte(faulty)), "file", strings.ToLower); got != named {
		t.Errorf("refused: %v", err)
	}
}

// outsider is a reader that cannot say how much it explains.
type outsider struct{ toys.Drift }

func (outsider) Recognize(file games.File) (games.Text, bool) {
	return games.Textf("a drift"), strings.Contains(file.Text, "drift")
}

func (outsider) Read(games.File) iter.Seq2[games.Record, error] {
	return func(yield func(games.Record, error) bool) { yield(games.Record{}, nil) }
}

func TestAReaderThatIsNoExplainerKeepsItsFiles(t *testing.T) {
	all, err := registry.New(append(builtin.Games(), outsider{})...)
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"drift 1 2 3\n":                      "drift",
		"a drift of some length\n*..\n...\n": "drift",
		"; drift\n" + smallLevel:             "sokoban",
	} {
		if game, err := choose(all, text); err != nil || game.ID != want {
			t.Errorf("%q: got %v, %v, want %s", text, game, err, want)
		}
	}
}

func choose(all registry.Registry, content string) (*registry.Game, error) {
	return Opener{Games: all}.ReaderFor(nil, games.NewFile([]byte(content)), "file", func(id string) string { return id })
}

var (
	titles = []string{
		"My puzzles", "; 12", "7", "2026", "2026-12-25", "10x10", "No. 7", "# Easy", "Title: Box", "*** Best of 2026 ***", "第 1 关",
		"Rows of trees", "ada@example.org", "$5 each", "Level 1 of 20", "x", "1 2 3",
	}
	ornaments = []string{
		"*", "   *", "* * *", "***", "...", "x x x", "o-o-o", "====", "```", "#####", "+---+---+", "*.*.*.*.*.*.*.*",
		strings.Repeat("*", 72), strings.Repeat(".", 81), strings.Repeat("-", 81), strings.Repeat("#", 60), strings.Repeat("X", 64),
		"*******\n* Fun *\n*******", "  *\n ***\n*****", ". * . . *\n* . . * .",
	}
	spellings = []func(string) string{
		func(text string) string { return text },
		strings.ToUpper,
		strings.ToLower,
		strings.TrimSpace,
		strings.NewReplacer("\n", " \t\n").Replace,
		strings.NewReplacer("\n", "\n\n").Replace,
		strings.NewReplacer("\n", "\n    ").Replace,
		strings.NewReplacer("\n", ",,,\n").Replace,
		strings.NewReplacer(",", ";").Replace,
		strings.NewReplacer(",", "\t").Replace,
		strings.NewReplacer(" ", "\u00a0").Replace,
	}
	savings = []func(string) string{
		func(text string) string { return text },
		func(text string) string { return "\ufeff" + text },
		strings.NewReplacer("\n", "\r\n").Replace,
		strings.NewReplacer("\n", "\r").Replace,
		func(text string) string {
			wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
			return wide
		},
	}
)

// generated returns a few puzzles of a game's easiest level, if it prints and reads them.
func generated(t *testing.T, game *registry.Game) (puzzles []string) {
	generator, generates := games.As[games.Generator](game.Impl)
	if _, reads := games.As[games.Reader](game.Impl); !generates || !reads {
		return nil
	}
	var level games.Options
	if len(game.Levels) > 0 {
		level = game.Levels[0].Options
	}
	options, err := game.Resolve(level)
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(6) {
		text, err := generator.Generate(t.Context(), options, rand.New(rand.NewPCG(seed, 0)), 1+int(seed%2))
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, text)
	}
	return puzzles
}

func TestNoGameTakesAnothersPuzzles(t *testing.T) {
	all := builtinGames(t)
	// None comes twice, since the last ornament would then be a fair Minesweeper board.
	dressings := rapid.SliceOfNDistinct(rapid.OneOf(rapid.SampledFrom(titles), rapid.SampledFrom(ornaments), rapid.Just("")), 0, 8, rapid.ID)
	for _, game := range all {
		puzzles := generated(t, game)
		if puzzles == nil {
			continue
		}
		t.Run(game.ID, rapid.MakeCheck(func(t *rapid.T) {
			dressing := dressings.Draw(t, "dressing")
			above := rapid.IntRange(0, len(dressing)).Draw(t, "above")
			text := strings.Join(dressing[:above], "\n") + "\n\n"
			text += strings.Join(rapid.SliceOfN(rapid.SampledFrom(puzzles), 1, 3).Draw(t, "puzzles"), "\n")
			text += "\n" + strings.Join(dressing[above:], "\n")
			spelling := rapid.IntRange(0, len(spellings)-1).Draw(t, "spelling")
			text = spellings[spelling](text)
			got, err := choose(all, rapid.SampledFrom(savings).Draw(t, "saving")(text))
			// A spelling may spoil the puzzles, but must not hand them to another game.
			if err == nil && got != game {
				t.Fatalf("taken for %s:\n%s", got.ID, text)
			}
			if err != nil && spelling == 0 && !strings.Contains(err.Error(), "("+game.ID+")") {
				t.Fatalf("%v:\n%s", err, text)
			}
		}))
	}
}
