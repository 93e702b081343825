package minesweeper

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
	"pgregory.net/rapid"
)

// readAll lists a file's puzzles, each as its size and first move or as its error.
func readAll(text string) []string {
	var puzzles []string
	for record, err := range (game{}).Read(games.NewFile([]byte(text))) {
		if err != nil {
			puzzles = append(puzzles, err.Error())
		} else {
			puzzles = append(puzzles, fmt.Sprint(sizeOf(record.Options), " ", record.Moves[0].Text))
		}
	}
	return puzzles
}

func inUTF16(text string) string {
	data := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestEverySpellingGivesTheSameDeal(t *testing.T) {
	for want, spellings := range map[string][]string{
		"{3 4 2} deal ak": {
			"*...\n....\n...*\n", "x000\r\n0000\r\n000X", "\ufeff*ooo\roooo\rooo*\r", "*100\n1111\n001*\n", "x100\n1111\n001x\n",
			"\n\n  * . . . \n  . . . .\t\n  . . . *\n\n\n", "*\t.\t.\t.\n.\t.\t.\t.\n.\t.\t.\t*", "*,.,.,.\n.,.,.,.\n.,.,.,*", "\"*\";0;0;0\n0;0;0;0\n0;0;0;\"*\"",
			"My board\n*...\n....\n...*\nby Ada", "# one\n*...\n....\n...*", "Easy\n*...\n....\n...*", "4x3\n*...\n....\n...*", "1.\n*...\n....\n...*",
			"2026-12-25\n\n*...\n....\n...*", "Caf\xe9\n\n*...\n....\n...*", inUTF16("*...\r\n....\r\n...*\r\n"),
			"*...\n\n....\n\n...*\n\n", "No. 7\n*...\n....\n...*\nBox", "10x8\n*...\n....\n...*", "ID 123456780\n*...\n....\n...*", "＊．．．\n．．．．\n．．．＊",
			"4x3:u801", "4X3n2a:U801\n", string(sampleMBF()), "Width: 4\nHeight: 3\nBoard:\n*000\n0000\n000*",
		},
		"{5 5 5} deal adahg 5 4": {
			"5x5:3,4,m662a4c8", "5x5:3,4,u8c04080", "5:3,4,8C04080", " \"5x5n5:3,4,u8c04080\" ", "Game ID: 5x5:3,4,m662a4c8",
			"5x5:3;4;u8c04080", "5x5:3\t4\tu8c04080", `"5x5:3","4","u8c04080"`,
			"Day 3: 5x5:3,4,u8c04080", "2. 5x5:3,4,m662a4c8 (easy one)", "Today: a hard one\n5x5:3,4,u8c04080", "https://example.org/puzzles/js/mines.html#5x5:3,4,m662a4c8",
		},
		"{1 5 2} deal bb":         {"1x2x1", ".*.*."},
		"{2 3 1} position /10/10": {"3x2x1\nH10\nH10", "Stuck here\n3 x 2 x 1\r\n\r\nF 1 0\r\n? 1 0\r\n", "10x10\n3x2x1\nH10\nH10", "3X2X1\nh10\nf10\n\nthe end"},
	} {
		for _, text := range spellings {
			if got := readAll(text); len(got) != 1 || got[0] != want {
				t.Errorf("%q reads as %q, want %q", text, got, want)
			}
			if _, ok := (game{}).Recognize(games.NewFile([]byte(text))); !ok {
				t.Errorf("%q is not recognized", text)
			}
		}
	}
}

func TestMaskOfAnOddNumberOfDigits(t *testing.T) {
	if masked, plain := readAll("7x4:m07fa650"), readAll("7x4:u1234567"); masked[0] != plain[0] {
		t.Errorf("%v differs from %v", masked, plain)
	}
}

func TestBrokenPuzzleHidesNoOther(t *testing.T) {
	text := "First\n*.\n..\n\n*..\n.q.\n...\nThird\n.*\n..\n2x2:u\n2x2:u1\n2x2x1\nH1\n2x1x1\nH1\n"
	want := []string{
		"{2 2 1} deal a", `line 6: cell 2 is "q", which is none of *x.o012345678`, "{2 2 1} deal b",
		"line 11: the game ID has 0 hexadecimal digits, but its size calls for 1", "{2 2 1} deal d",
		"line 14: the board ends after 1 of its 2 rows", "{1 2 1} position /1",
	}
	if got := readAll(text); strings.Join(got, "\n") != strings.Join(want, "\n") {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestOversizedBoardHidesNoOther(t *testing.T) {
	for _, rows := range []int{1001, 1002, 1003} {
		got := readAll(strings.Repeat("*.\n", rows) + "\n*.\n\n*7\n")
		if len(got) != 3 || got[1] != "{1 2 1} deal a" || !strings.HasPrefix(got[2], fmt.Sprint("line ", rows+4, ":")) {
			t.Errorf("after %d rows: %q", rows, got)
		}
	}
}

func TestBlankLinesInsideABoard(t *testing.T) {
	rows := func(row string, count int) string { return strings.Repeat(row+"\n", count) }
	beginner := rows("**.......", 1) + rows("*........", 8)
	for text, want := range map[string]string{
		beginner[:40] + "\n" + beginner[40:]:                                            "9x9",
		beginner[:30] + "\n" + beginner[30:60] + "\n" + beginner[60:] + "\n" + beginner: "9x9 9x9",
		rows("*..\n", 3) + "\n" + rows(".*.\n", 4):                                      "3x3 4x3",
		rows("*....", 2) + "\n" + rows("....*", 2):                                      "2x5 part 2x5 part",
		rows("*...", 3) + "\n" + rows("...*", 1) + "\n" + beginner:                      "3x4 part 1x4 part 9x9",
		rows("*...", 3) + "\n" + rows("...*", 3):                                        "3x4 3x4",
		rows("*....", 2) + "\nNext\n" + rows("....*", 2):                                "2x5 2x5",
		"111\n\n1*1\n\n111\n":                                                           "3x3",
		"10x10\n*....\n.....":                                                           "2x5",
		rows("*,0,", 3):                                                                 "3x2 wider",
		rows(`"*";"0";""`, 3):                                                           "3x2 wider",
	} {
		var got []string
		for record, err := range (game{}).Read(games.NewFile([]byte(text))) {
			if err != nil {
				t.Fatalf("%q: %v", text, err)
			}
			got = append(got, record.Options["rows"]+"x"+record.Options["cols"])
			reported, ok := playtest.Analyze(t, game{}, record, false)["warning"].(string)
			if !ok {
				continue
			}
			if _, warning, _ := (game{}).Prepare(t.Context(), record); warning.String() != reported {
				t.Errorf("%q: analyze warns of %q, and play of %q", text, reported, warning)
			}
			got = append(got, map[bool]string{true: "part", false: "wider"}[strings.Contains(reported, "blank line")])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q reads as %q, want %q", text, got, want)
		}
	}
}

func TestTitlesAreKept(t *testing.T) {
	if record := readOne(t, []byte("# Corner\n*.\n..\n\nby Ada\n")); record.Title != "Corner" || record.Comment != "by Ada" {
		t.Errorf("title %q, comment %q", record.Title, record.Comment)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	rawvf := func(old, replacement string) string {
		return strings.Replace(string(sampleRAWVF()), old, replacement, 1)
	}
	for text, want := range map[string]string{
		"Dear diary":                              "no Minesweeper board",
		"*..\n..\n...":                            "line 2: the row has 2 cells, but the board has 3 columns",
		"*..\n#.#\n...":                           `line 2: cell 1 is "#"`,
		"*q?\n...\n...":                           `line 1: cell 2 is "q"`,
		"*.\n2.":                                  "line 2: cell 1 shows 2, but the mines around it number 1",
		"**\n**":                                  "4 mines leave no safe cell",
		strings.Repeat(".", 1001):                 "limit of 1000",
		strings.Repeat("*.\n", 1001):              "limit of 1000",
		strings.Repeat("*.\n", 5000):              "line 1: the board is larger",
		"2x2x1\n" + strings.Repeat("HH\n", 5000):  "line 4: the board has more than the 2 rows",
		strings.Repeat("blah\n", 20_000):          "line 10001: gave up",
		"*,#N/A,0\n0,0,0":                         `line 1: cell 2 is "#N/A"`,
		"*,0,0\n0,none,0\n0,0,0":                  `line 2: cell 2 is "none"`,
		"*;0.0\n*;0.0":                            `line 1: cell 2 is "0.0"`,
		"*,,0\n0,,0":                              "line 1: cell 2 is empty; write 0",
		"9x9n10#12345":                            "random seed",
		"9x9n10:r10,u,0123abcd":                   "before the first click",
		"5x5:5,4,u8c04080":                        "off the board",
		"5x5:0,0,u8c04080":                        "on a mine",
		"5x5:3,4,u8c040g0":                        `"g0" where hexadecimal`,
		"5x5:3,4,u8c0408":                         "6 hexadecimal digits, but its size calls for 7",
		"5x5:3,4,see below":                       "where hexadecimal digits belong",
		"5x5;3,4,u8c04080":                        "expected a game ID",
		"5x5:3,about 4,u8c04080":                  "where hexadecimal digits belong",
		"2x1:u8 5x5:u8c04080 5x5:u8c04080":        "where hexadecimal digits belong",
		"*\t\t0\n0\t\t*":                          "line 1: cell 2 is empty; write 0",
		"--*\n*--":                                `line 1: cell 1 is "-"`,
		"*...\n--*":                               `line 2: cell 1 is "-"`,
		"HHH\nH1H\nHHH":                           `line 1: cell 1 is "h"`,
		"*..\n\n...\n\n..\n\n...":                 "line 5: the row has 2 cells",
		"*..\n\n...\n\n.7.":                       "line 5: cell 2 shows 7",
		strings.Repeat("*.\n\n", 1001):            "line 1: the board is larger",
		strings.Repeat("*.\n\n", 5000):            "line 1: the board is larger",
		rawvf("0.500 rc", "rc"):                   "line 20: expected an event",
		"99999x99999:u0":                          "from 1 to 1000",
		"99999999999999999999x9x9\nH":             "from 1 to 1000",
		"2x1x1\nH9":                               `line 2: cell 2 is "9"`,
		"2x1x1\nH1\nHH":                           "line 3: the board has more than the 1 rows",
		"\x04\x03\x00\x02\x00\x00\x03":            "offset 7: the data ends too soon",
		"\x04\x03\x00\x01\x04\x00":                "offset 4: the mine at row 1, column 5 is off the board",
		"\x04\x03\x00\x02\x01\x01\x01\x01":        "offset 6: the mine at row 2, column 2 is listed twice",
		"\x04\x03\x00\x01\x01\x01\x00":            "offset 6: there is more data",
		"\x11M" + strings.Repeat("\x00", 99):      "MVF",
		"\x00" + string(sampleAVF()[1:]):          "FreeSweeper",
		"\x05" + string(sampleEVF(4)[1:]):         "EVF version 5",
		"*rmv\x00\x03":                            "RMV version 3",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00": "none of MBF",
		rawvf("WIDTH: 4", "Width: 5000"):          "from 1 to 1000",
		rawvf("WIDTH: 4", "Width: four"):          `line 3: width must be a whole number, not "four"`,
		rawvf("Mines: 2", "Mines: 3"):             "holds 2 mines, but the header says 3",
		rawvf("Mines: 2", "SquareSize: 0"):        "at least 1 pixel",
		rawvf("Events:", "0000"):                  "more than the 3 rows",
		rawvf("Board:", ""):                       "Board: line",
		rawvf("0.500 rc", "0.5.0 rc"):             "line 20: expected an event",
		rawvf("won", "boom"):                      "do not lead to the result",
		rawvf("2.340 won", "Board:"):              "second game",
		rawvf("0.000 start", strings.Repeat("0 rr (0 0)\n", 1_000_001)): "more than 1000000",
	} {
		if got := readAll(text); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%.60q gives %.200q, want %q", text, got, want)
		}
	}
}

func TestOtherGamesAreNotRecognized(t *testing.T) {
	for _, text := range []string{
		"", "hello", "#####\n#@$.#\n#####", "5#|#@$.#|5#", "; 1\n####\n#*@#\n####", strings.Repeat("12345678.", 9),
		strings.Repeat("X2XX5XX8X\nXXXXXXXXX\n4XX9XXXX1\n", 3), "*-----------*\n|.2.|.5.|.8.|\n|4..|9..|..1|\n*-----------*",
		"width 2\nheight 1\nrows\n2\ncolumns\n1\n1\n", "3x3:a1b2c3d4", "5x5:2.1/3/1/1/2/2/1/1/3/1", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00",
	} {
		if kind, ok := (game{}).Recognize(games.NewFile([]byte(text))); ok {
			t.Errorf("%q is taken for %v", text, kind)
		}
	}
}

func TestPrepare(t *testing.T) {
	for text, want := range map[string]string{"*.": "may hit a mine", "2x1:1,0,u8": "", "2x1x1\nH1": "cannot be played"} {
		_, warning, err := game{}.Prepare(t.Context(), readOne(t, []byte(text)))
		got := warning.String()
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestGeneratedIDIsTheBoardThatPlayDeals(t *testing.T) {
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		s, seed := drawSize(t, 40), rapid.Uint64().Draw(t, "seed")
		rule := rapid.SampledFrom([]string{firstOpening, firstSafe, firstAny}).Draw(t, "rule")
		options := s.options()
		options["first-click"] = rule
		id, err := game{}.Generate(ctx, options, rand.New(rand.NewPCG(seed, 0)), 1)
		if err != nil {
			t.Fatal(err)
		}
		r := startRound(t, options)
		playAll(t, r, "open "+s.middle().String())
		deal, _ := r.Deal(ctx, rand.New(rand.NewPCG(seed, 0)))
		if rule != firstAny {
			deal += " " + s.middle().String()
		}
		if got, want := readAll(id), fmt.Sprint(s, " ", deal); got[0] != want {
			t.Fatalf("%s reads as %q, want %q", id, got, want)
		}
	})
}

// fuzzReader checks that whatever is read without an error can be played.
func fuzzReader(f *testing.F, seeds ...[]byte) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file := games.NewFile(data)
		game{}.Recognize(file)
		puzzles := 0
		for record, err := range (game{}).Read(file) {
			puzzles++
			if err != nil {
				if text := err.Error(); len(text) > 400 || strings.ContainsAny(text, "\n\x1b") {
					t.Fatalf("the error is not one short line: %q", text)
				}
				continue
			}
			if _, ok := positionOf(record); ok {
				continue
			}
			if _, err := (game{}).playThrough(t.Context(), record); err != nil {
				t.Fatal(err)
			}
			for i, move := range record.Moves[1:] {
				if move.At < record.Moves[i].At {
					t.Fatalf("time runs backward at %v", move)
				}
			}
		}
		if puzzles == 0 {
			t.Fatal("neither a puzzle nor an error")
		}
	})
}

func FuzzMBF(f *testing.F)   { fuzzReader(f, sampleMBF()) }
func FuzzAVF(f *testing.F)   { fuzzReader(f, sampleAVF()) }
func FuzzEVF(f *testing.F)   { fuzzReader(f, sampleEVF(1), sampleEVF(3), sampleEVF(4)) }
func FuzzRMV(f *testing.F)   { fuzzReader(f, sampleRMV(1), sampleRMV(2)) }
func FuzzRAWVF(f *testing.F) { fuzzReader(f, sampleRAWVF()) }

func FuzzText(f *testing.F) {
	fuzzReader(f, bytes.Split([]byte("Title\n*1.\n11.\n\nx o|5x5:3,4,m662a4c8\n4x3n2:u801\n9x9#1|3x2x1\nH10\nF10\n|2 3\n*..\n...\n0 0\n"), []byte("|"))...)
}
