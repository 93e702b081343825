package freecell

import (
	"io/fs"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
)

func printed(number int) string {
	return strings.ReplaceAll(strings.TrimPrefix(numbered(number).deal(), "deal ||||"), "|", "\n") + "\n"
}

func records(t *testing.T, text string) (list []games.Record) {
	t.Helper()
	for record, err := range (game{}).Read(games.NewFile([]byte(text))) {
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		list = append(list, record)
	}
	return list
}

// results returns the deal or the error of each board.
func results(text string) (list []string) {
	for record, err := range (game{}).Read(games.NewFile([]byte(text))) {
		if err != nil {
			list = append(list, err.Error())
		} else {
			list = append(list, record.Moves[0].Text)
		}
	}
	return list
}

func TestEverySpellingOfABoardReadsTheSame(t *testing.T) {
	clean := printed(1) + "\n" + printed(2)
	colons := func(board string) string {
		return ": " + strings.ReplaceAll(strings.TrimSpace(board), "\n", "\n: ") + "\n"
	}
	for name, text := range map[string]string{
		"clean":         clean,
		"no gap":        printed(1) + printed(2),
		"double spaced": strings.ReplaceAll(clean, "\n", "\n\n"),
		"Windows":       "\ufeff" + strings.ReplaceAll(clean, "\n", " \r\n"),
		"lower case":    strings.ToLower(clean),
		"tens and pips": strings.NewReplacer("T", "10", "C", "♣", "D", "♦", "H", "♥", "S", "♠").Replace(clean),
		"commas":        strings.ReplaceAll(clean, " ", ","),
		"titles":        "My deals\n\n# Deal 1\n" + printed(1) + "Deal 2: as hard as any\n" + printed(2) + "The end\n",
		"in full":       "Foundations: H-0 C-0 D-0 S-0\nFreecells:\n" + colons(printed(1)) + "Freecells: - - - -\n" + colons(printed(2)),
	} {
		if got := results(text); !slices.Equal(got, []string{numbered(1).deal(), numbered(2).deal()}) {
			t.Errorf("%s: %q", name, got)
		}
		if _, ok := (game{}).Recognize(games.NewFile([]byte(text))); !ok || (game{}).Explains(games.NewFile([]byte(text))) < 0.8 {
			t.Errorf("%s is not recognized", name)
		}
	}
	if title := records(t, "; Deal 1\n"+printed(1))[0].Title; title != "Deal 1" {
		t.Errorf("the title is %q", title)
	}
}

const ending = "Foundations: H-Q C-K D-10 S-K\nFreecells: - KH\n: JD KD\n: QD\n:\n:\n:\n:\n:\n:\n"

func TestAPositionWithCellsAndHomes(t *testing.T) {
	if got := results(ending); !slices.Equal(got, []string{"deal |KH|||JD KD|QD||||||"}) {
		t.Errorf("%q", got)
	}
}

func TestABrokenBoardNamesItsLineAndTheRestGoOn(t *testing.T) {
	board := printed(1)
	for broken, want := range map[string]string{
		strings.Replace(board, "9H", "9X", 1):            `line 12: "9X" is not a card`,
		strings.Replace(board, "9H", "JD", 1):            "line 12: the jack of diamonds is there twice",
		strings.Replace(board, "9H ", "", 1):             "line 10: the 9 of hearts is missing",
		strings.Replace(board, " 7D TC", "\n7D TC", 1):   "line 18: a board has only 8 columns",
		board[strings.Index(board, "\n")+1:]:             "line 10: the board has 7 of its 8 columns",
		"Foundations: H-A\n" + board:                     "line 17: the ace of hearts is there twice",
		"AS 2S 3S 4S and then five more words\n":         `line 10: "and" is not a card`,
		"AS AS\n":                                        "line 10: the ace of spades is there twice",
		board[:strings.Index(board, "9H")]:               "line 10: the board has 2 of its 8 columns",
		"Foundations: X-4\n" + board:                     `line 10: "X-4" is not a suit`,
		strings.Replace(ending, "- KH", "- - - - KH", 1): "line 11: a board has only 4 cells",
		strings.Replace(ending, "H-Q C-K", "H-J C-K", 1): "line 10: the queen of hearts is missing",
	} {
		got := results(printed(2) + "\n" + broken + "\n" + printed(3))
		if len(got) != 3 || got[0] != numbered(2).deal() || !strings.HasPrefix(got[1], want) || got[2] != numbered(3).deal() {
			t.Errorf("want %s, got %.70q", want, got)
		}
	}
}

func TestOtherFilesAreNotRecognized(t *testing.T) {
	for _, text := range []string{"", "2024\n", strings.Repeat("123456789", 9), "#####\n#@$.#\n#####\n", "as\nad\nah\n", "f5d6c3\n4455\n", ":\n:\n", "rows\n2c,3c,4c,5c,6c,7c,8c\n2d,3d,4d,5d,6d,7d,8d\n"} {
		if _, ok := (game{}).Recognize(games.NewFile([]byte(text))); ok {
			t.Errorf("%q is taken for FreeCell", text)
		}
	}
}

func TestNoFileOfAnotherGameIsRecognized(t *testing.T) {
	corpus := os.DirFS(playtest.Corpus(t))
	for _, folder := range []string{"fourinarow", "minesweeper", "nonogram", "reversi", "sokoban", "sudoku", "words"} {
		err := fs.WalkDir(corpus, folder, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(corpus, name)
			if _, ok := (game{}).Recognize(games.NewFile(data)); ok {
				t.Errorf("%s is taken for FreeCell", name)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestALongLineCostsNoMoreThanAShortOne(t *testing.T) {
	file := games.NewFile([]byte(strings.Repeat("KH ", 1<<20)))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for _, err := range (game{}).Read(file) {
		if err == nil || err.Error() != "line 1: the king of hearts is there twice" {
			t.Error(err)
		}
	}
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > uint64(2*len(file.Text)) {
		t.Errorf("it took %d bytes", used)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(printed(1) + "\n" + printed(2))
	f.Add(ending)
	f.Fuzz(func(t *testing.T, text string) {
		for record, err := range (game{}).Read(games.NewFile([]byte(text))) {
			if err == nil {
				_, err = tableOf(record)
			} else if strings.HasPrefix(err.Error(), "line ") {
				continue
			}
			if err != nil {
				t.Fatal(err)
			}
		}
	})
}
