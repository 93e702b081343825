package nonogram

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
)

const (
	plainFile = "width 3\nheight 4\nrows\n3\n0\n1,1\n1\ncolumns\n1,1\n1\n1,2\n"
	plainDeal = "clues 3 0 1.1 1 1.1 1 1.2"
)

func load(tb testing.TB, path ...string) string {
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// readAll returns the deal of each puzzle, or its error.
func readAll(text string) (results []string, last games.Record) {
	for record, err := range (game{}).Read(games.NewFile([]byte(text))) {
		if err != nil {
			results = append(results, err.Error())
			continue
		}
		results, last = append(results, record.Moves[0].Text), record
	}
	return results, last
}

func edit(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(plainFile) }

func TestSpellingsReadTheSame(t *testing.T) {
	for name, text := range map[string]string{
		"Simpson's dialect":      load(t, "testdata", "simpson.non"),
		"nonogram-db's":          load(t, "testdata", "db.non"),
		"BOM and CRLF":           "\ufeff" + edit("\n", "\r\n"),
		"no final newline":       strings.TrimSpace(plainFile),
		"double spacing":         edit("\n", " \n\n\t"),
		"spaces":                 edit(",", " "),
		"a spreadsheet":          edit(",", ";", " ", ";", "\n", ";;\n"),
		"quoted clues":           edit("1,1", `"1, 1"`),
		"capitals and colons":    edit("width", "Width:", "rows", "ROWS:"),
		"a title on top":         "2026 puzzles\nMy first\n-----\n\n" + plainFile,
		"a title like a keyword": "Rows of trees\n" + plainFile,
		"titles like others":     "Width matters\nGoal!\n" + plainFile,
		"a code fence":           "```\n" + plainFile + "```\n",
		"a fence after the goal": plainFile + "goal 111000101001\n```\n",
		"every cell quoted":      `"` + strings.TrimSuffix(edit(",", `","`, " ", `","`, "\n", "\",\"\"\n\""), `"`),
		"an underlined title":    "My pack\n=======\n" + plainFile + "====\n",
		"comments":               edit("0\n", "0\n# halfway\n"),
		"counts on the lists":    edit("width 3\nheight 4\n", "", "rows", "rows 4", "columns", "columns 3"),
		"a goal alone":           "width 3\nheight 4\ngoal 111000101001",
		"a goal over lines":      plainFile + "goal \"111\n000\n101\n001\"\nsaved \"1??\n000\n101\n001\"\n",
	} {
		got, _ := readAll(text)
		if _, known := (game{}).Recognize(games.NewFile([]byte(text))); !known || !reflect.DeepEqual(got, []string{plainDeal}) {
			t.Errorf("%s: recognized %v, read %q", name, known, got)
		}
	}
	if _, record := readAll(load(t, "testdata", "simpson.non")); record.Title != "Table & leg" || record.Author != "arcade" {
		t.Errorf("got %+v", record)
	}
}

func TestFaultsAreNamedAndHideNoOtherPuzzle(t *testing.T) {
	for text, want := range map[string]string{
		edit("width 3\n", ""):                  "line 1: the puzzle that starts here has no width line",
		edit("width 3", "width 999999999999"):  "line 1: width must be a whole number from 1 to 200",
		edit("height 4", "height -4"):          "line 2: height must be",
		edit("1,2", "1b,2a"):                   `line 11: "1b" has a colour`,
		edit("1,2", "1.2"):                     `line 11: "1.2" is not the length of a run`,
		edit("1,2", "1,0,2"):                   "line 11: 0 means an empty line",
		edit("1,2", "2,2"):                     "line 11: the clue needs 5 cells, but its line has 4",
		edit("1,2", strings.Repeat("1,", 1e5)): "line 11: a puzzle may have at most 200 rows",
		edit("0\n", ""):                        "line 3: 4 clues should follow, not 3",
		edit("0\n", "0\n0\n"):                  "line 3: 4 clues should follow, not 5",
		edit("1,2\n", "\n"):                    "line 8: 3 clues should follow, not 2",
		edit("columns", "colums"):              "line 9: these numbers stand under neither rows nor columns",
		plainFile + plainFile:                  "line 14: rows is given twice",
		plainFile + "goal 1110\n":              "line 12: the goal has 4 cells",
		plainFile + "goal 111000101100\n":      "line 12: the goal does not meet the clue of column 1",
	} {
		got, _ := readAll(text + "====\n" + plainFile)
		if len(got) != 2 || !strings.HasPrefix(got[0], want) || got[1] != plainDeal {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}

func TestOtherFilesAreNotNonograms(t *testing.T) {
	for _, text := range []string{"", "Width: 8\nHeight: 8\nBoard:\n", "####\n#@$.#\n####\n", strings.Repeat("123456789\n", 9)} {
		got, _ := readAll(text)
		if _, known := (game{}).Recognize(games.NewFile([]byte(text))); known || len(got) != 1 || strings.HasPrefix(got[0], "clues") {
			t.Errorf("%q: recognized %v, read %q", text, known, got)
		}
	}
}

func TestGeneratedPackReadsBackAsTheDeals(t *testing.T) {
	options, pack, want := sized(7, 12), "", []string{}
	for seed := range uint64(5) {
		text, err := game{}.Generate(t.Context(), options, rand.New(rand.NewPCG(seed, 0)), int(seed)+1)
		if err != nil {
			t.Fatal(err)
		}
		pack, want = pack+text, append(want, dealOf(dealt(t, options, seed)))
	}
	if got, _ := readAll(pack); !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFlawedPuzzlesAreResults(t *testing.T) {
	for _, test := range []struct {
		side, clues      string
		solutions        int
		warning, refusal string
	}{
		{"2", "2 1 2 1", 1, "", ""},
		{"2", "1 1 1 1", 2, "several solutions", ""},
		{"4", "2 2 1 1 2 1 1 2", 0, "", "no solution"},
		{"4", "0 1.1 2 0 1 1 1 1", 1, "more than one line", ""},
		{"2", "2 0 2 0", 0, "", "no solution"},
		{"2", "2 2 1 1", 0, "", "its rows fill 4 cells and its columns 2"},
		{"2", "0 0 0 0", 1, "", "no cell to fill"},
	} {
		record := games.Record{Options: games.Options{"rows": test.side, "cols": test.side}, Moves: []games.Move{{Text: "clues " + test.clues}}}
		_, warning, err := game{}.Prepare(t.Context(), record)
		refusal := ""
		if err != nil {
			refusal = err.Error()
		}
		says := func(got, want string) bool { return strings.Contains(got, want) && (got == "") == (want == "") }
		if got := playtest.Analyze(t, game{}, record, false)["solutions"]; got != test.solutions || !says(warning.String(), test.warning) || !says(refusal, test.refusal) {
			t.Errorf("%s: %v solutions, warning %q, refusal %q", test.clues, got, warning, refusal)
		}
	}
}

func TestCorpus(t *testing.T) {
	corpus := playtest.Corpus(t)
	for line := range strings.Lines(load(t, corpus, "nonogram", "files.jsonl")) {
		var want struct {
			File                  string
			Rows, Cols, Solutions int
			Solution              []string
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		results, record := readAll(load(t, corpus, "nonogram", "files", want.File))
		if len(results) != 1 || record.Moves == nil {
			t.Fatalf("%s: %q", want.File, results)
		}
		got := playtest.Analyze(t, game{}, record, false)
		if got["rows"] != want.Rows || got["cols"] != want.Cols || got["solutions"] != want.Solutions || !reflect.DeepEqual(got["solution"], want.Solution) {
			t.Errorf("%s: got %v", want.File, got)
		}
		r := playtest.Start(t, New(), record.Options, 1).Do(results[0])
		if got := marks(followHints(t, r)); got != strings.Join(want.Solution, " ") {
			t.Errorf("%s: the hints lead to %s", want.File, got)
		}
	}
}

// FuzzRead checks that whatever reads without an error starts a round.
func FuzzRead(f *testing.F) {
	f.Add(load(f, "testdata", "simpson.non"))
	f.Add(load(f, "testdata", "db.non") + "====\n" + plainFile)
	f.Add(`<puzzleset><puzzle type="grid"><title>A &amp; B</title><color name="black" char="X">000</color>` +
		`<clues type="rows"><line><count>1</count></line><line/></clues><clues type="columns"><line><count color="black">1</count></line></clues>` +
		`<solution type="goal"><image>|X||.|</image></solution></puzzle></puzzleset>`)
	f.Fuzz(func(t *testing.T, text string) {
		file, count := games.NewFile([]byte(text)), 0
		game{}.Recognize(file)
		game{}.Explains(file)
		for record, err := range (game{}).Read(file) {
			if count++; err == nil {
				playtest.Start(t, New(), record.Options, 1).Do(record.Moves[0].Text).Canvas()
			} else if len(err.Error()) > 400 || strings.Contains(err.Error(), "\n") {
				t.Errorf("not one short line: %v", err)
			}
		}
		if count == 0 {
			t.Error("neither a puzzle nor an error")
		}
	})
}

func BenchmarkReadPack(b *testing.B) {
	text, err := game{}.Generate(b.Context(), sized(15, 15), rand.New(rand.NewPCG(1, 0)), 2)
	if err != nil {
		b.Fatal(err)
	}
	pack := strings.Repeat(text, 100_000)
	for b.Loop() {
		start := playtest.CPU()
		if results, _ := readAll(pack); len(results) != 100_000 {
			b.Fatalf("read %d puzzles", len(results))
		}
		b.ReportMetric((playtest.CPU() - start).Seconds(), "cpu-s/100000")
	}
}
