package puzzles

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/registry"
)

func builtinGames(t testing.TB) registry.Registry {
	all, err := registry.New(builtin.Games()...)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func load(t testing.TB, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// describe gives a line for each puzzle: its game, label, title, analysis and warning.
func describe(t *testing.T, all registry.Registry, wanted, content string) string {
	c, err := Opener{Games: all, Stdin: strings.NewReader(content)}.Open(all.ByID(wanted), "-", "play")
	if err != nil {
		return "refused " + err.Error()
	}
	var lines []string
	for _, p := range c.Puzzles {
		if p.Err != nil {
			lines = append(lines, "broken "+p.Err.Error())
			continue
		}
		analyzer, _ := games.As[games.Analyzer](p.Game.Impl)
		report, err := analyzer.Analyze(t.Context(), p.Record, true)
		if err != nil {
			t.Fatal(err)
		}
		line := fmt.Sprintf("%s %v %q %v", p.Game.ID, p.Label, p.Title, report.Fields)
		if p.Warning.Format != "" {
			line += " WARNING " + p.Warning.String()
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// checkFiles takes each file with the lines that describe it, in which … stands
// for anything but a warning.
func checkFiles(t *testing.T, wanted string, files [][2]string) {
	t.Helper()
	all := builtinGames(t)
	for _, file := range files {
		got, want := describe(t, all, wanted, file[0]), file[1]
		pattern := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(want), "…", ".*") + "$")
		if !pattern.MatchString(got) || strings.Count(got, "WARNING") != strings.Count(want, "WARNING") {
			t.Errorf("%.300s\n got %s\nwant %s", file[0], got, want)
		}
	}
}

func TestSudokuFiles(t *testing.T) {
	const (
		puzzle   = "002005860160400503000000009000016008006000200900870000600000000809003051054900300"
		solution = "492135867167498523538762149345216798786359214921874635613547982879623451254981376"
		right    = "sudoku 28 givens …{solution " + solution + "}]"
	)
	minus, pencil, places := load(t, "sudoku-minus-one.txt"), load(t, "sudoku-pencil-grid.txt"), load(t, "sudoku-729.txt")
	app := load(t, "sudoku-app-export.opensudoku")
	rows := func(text string, width int) string {
		return regexp.MustCompile(fmt.Sprintf(".{%d}", width)).ReplaceAllString(text, "$0\n")
	}
	words := regexp.MustCompile(`\d+`).FindAllString(pencil, -1)
	marked := "sudoku … givens …{solution " + solution + "}]"
	files := [][2]string{
		{minus, right},
		{strings.ReplaceAll(minus, " ", ","), right},
		{strings.ReplaceAll(minus, "\n", " "), right},
		{strings.NewReplacer(" ", "\t", "-1", "-1.0").Replace(minus), right},
		{"[[" + strings.NewReplacer(" ", ", ", "\n", "],\n [").Replace(strings.TrimSpace(minus)) + "]]", right},
		{strings.ReplaceAll(minus, "-1", "-9"), "refused …"},
		{load(t, "sudoku-solution-first.csv"), right},
		{"id;solution;puzzle;clues\n7;\"" + solution + "\";\"" + puzzle + "\";28\n", right},
		{solution + " " + puzzle, right},
		{puzzle + "," + solution, right},
		{puzzle + " " + puzzle, right + " WARNING line 1 …"},
		{app, right},
		{strings.Replace(app, "&#10;0|0|1|0|0|1|", "\n4|-|1|0|1,7,|1|", 1), right},
		{strings.Replace(app, "0|0|1|", "", 1), "refused …81 cells, not 80"},
		{pencil, marked},
		{pencil + "\n" + pencil, marked + "\n" + marked},
		{strings.NewReplacer(" 347 ", "*347 ", " 39 ", " 3-9a", " 2 ", "+2 ", ".", "+", ":", "+", "'", "+").Replace(pencil), marked},
		{strings.Join(words, " "), marked},
		{regexp.MustCompile(`((\d+,){8}\d+),`).ReplaceAllString(strings.Join(words, ","), "$1\n"), marked},
		{strings.Replace(pencil, " 3479 ", " ", 1), "refused …"},
		{places, marked},
		{strings.ReplaceAll(places, ".", "0"), marked},
		{rows(places, 81), marked},
		{regexp.MustCompile(`\S{9}`).ReplaceAllString(rows(places, 81), "$0 "), marked},
		{solution + "-" + puzzle, right},
		{strings.Repeat(`{"solution": "`+solution+`", "puzzle": "`+puzzle+`"}, `, 2), right + " WARNING line 1 …"},
		{"2" + puzzle[1:], "sudoku 29 givens …{solutions 0}]"},
		{strings.Replace(strings.ReplaceAll(minus, "-1", "0"), "8 6", "81 6", 1), "refused …line 1: a row has nine cells, not 10"},
		{strings.Replace(strings.ReplaceAll(minus, "-1", "0"), "0 0 2 0 0 5 8 6 0", "4 9 2 1 3 5 81 6 7", 1), "refused …line 1: cell 7 is neither…"},
		{load(t, "sudoku-4x4.csv"), "refused …this grid is 4x4…"},
		{"1..4\n.41.\n2..3\n.32.\n", "refused …this grid is 4x4…"},
		{"1 0 0 | 4 0 6\n0 5 6 | 0 2 0\n2 0 1 | 0 6 0\n0 6 0 | 2 0 1\n3 0 2 | 0 4 0\n0 4 0 | 3 0 2\n", "refused …this grid is 6x6…"},
		{puzzle + "\n00200\n" + puzzle, right + " WARNING line 2 …\n" + right},
		{puzzle + "\n" + puzzle + "\n53..7.a.b", right + "\n" + right + " WARNING line 3 …"},
		{"2\n" + puzzle + "\n" + puzzle, right + "\n" + right},
		{"101\n" + puzzle + "\n102\n" + puzzle, right + "\n" + right},
		{rows(strings.ReplaceAll(puzzle, "0", "*"), 9), right},
		{rows(strings.ReplaceAll(puzzle, "0", "x"), 9), right},
	}
	checkFiles(t, "", files)
	checkFiles(t, "sudoku", [][2]string{
		{minus, right},
		{"1..4.41.2..3.32.", "refused …this grid is 4x4…"},
		{strings.ReplaceAll(minus, " ", ""), "refused …most of the digits clash…"},
		{strings.ReplaceAll(puzzle, "0", "9"), "refused …most of the digits clash…"},
	})
}

func TestALongRunOfGridsIsNotHeldWhole(t *testing.T) {
	const grids = 34_000 // more rows than the reader will hold
	grid := strings.NewReplacer("-1", "0", " ", "").Replace(load(t, "sudoku-minus-one.txt"))
	c, err := Opener{Games: builtinGames(t), Stdin: strings.NewReader(strings.Repeat(grid, grids))}.Open(nil, "-", "play")
	if err != nil || len(c.Puzzles) != grids || c.Puzzles[grids-1].Key() != c.Puzzles[0].Key() {
		t.Fatalf("the grids are not all read: %v", err)
	}
}

func TestMinesweeperFiles(t *testing.T) {
	const won = "minesweeper 3x3, 1 mine …{outcome won}…"
	checkFiles(t, "", [][2]string{
		{load(t, "mines-kata.txt"), `minesweeper 3x4, 2 mines "" …`},
		{load(t, "mines-kata-header-row.txt"), "minesweeper 2x2, 2 mines …{layout [** ..]}…"},
		{"2 2\n*.\n..\n1 3\n.*.\n3 2\n..\n.*\n..\n10 1\n" + strings.Repeat(".\n", 9) + "*\n0 0\n", "…2x2, 1 mine…\n…1x3, 1 mine…\n…3x2, 1 mine…\n…10x1, 1 mine…"},
		{"2,3\n*,.,.\n.,.,.\n\n2,2\n*,*\n.,.\n0,0\n", "…2x3, 1 mine…\n…2x2, 2 mines…"},
		{"2 3\n\n*..\n\n...\n\n0 0\n", "…2x3, 1 mine…"},
		{"2 2\n* *\n2 2\n", "…3x2, 2 mines…"},
		{"3 4\n*...\n....\n0 0\n", "…2x4… WARNING This board is not of the size…"},
		{"3 2\n**\n..\n0 0\n", "…2x2… WARNING This board is not of the size…"},
		{"*....\n..*..\n\nB----\n--B--\n-----\n", "…2x5… WARNING line 4 …"},
		{"MEEE\nEEME\n\n*....\n..*..\n", "…2x5… WARNING line 1 …"},
		{"by ada\nin may\n\n*....\n..*..\n", "…2x5…"},
		{"1 3\n*..\n0 0\n1 3\n..*\n", "…1x3… WARNING line 4 …"},
		{"Field #1:\n*100\n2210\n1*10\n1110\n\nField #2:\n**100\n33200\n1*100\n", "…4x4, 2 mines…\n…3x5, 3 mines…"},
		{"*...\n....\nabcd\n", "…2x4… WARNING line 3 …"},
		{"mmmm\n*...\n....\n", "…2x4… WARNING line 1 …"},
		{"*.....\n......\nab*de\n", "…2x6… WARNING line 3 …"},
		{"*********\n\n*...\n....\n\n* * *\n", "minesweeper 2x4, 1 mine …"},
		{"Easy\n*...\n....\n----\n", `minesweeper 2x4, 1 mine "Easy" …`},
		{load(t, "mode65535.evf"), won},
		{load(t, "marks-on.evf"), won},
	})
}

func TestSokobanFiles(t *testing.T) {
	const level, solved = "#######\n#@ $ .#\n#######\n", "sokoban 3x7, 1 box …{solution rRR}]"
	xWalls := load(t, "sokoban-x-walls.txt")
	checkFiles(t, "", [][2]string{
		{load(t, "sokoban-ornament.xsb"), solved},
		{strings.Repeat("*.", 40) + "\n" + strings.Repeat(".*", 40) + "\n\n" + level, solved},
		{"; 10x10x5\n\n10x10x5\n\n" + level, solved},
		{"***********\n* My maps *\n* No. 12  *\n***********\n\n" + level, solved},
		{"#########\n# Map 7 #\n#########\n\n" + level, solved},
		{load(t, "ru.slc"), `sokoban 3x5, 1 box "Лабиринт" …`},
		{xWalls, `refused …line 6: this level is drawn with "X"…`},
		{level + "\n" + xWalls, `sokoban … WARNING line 10: this level is drawn with "X"…`},
		{level + "\n#######\n#S O G#\n#######\n\n" + level, solved + "\n" + `sokoban … WARNING line 5: this level is drawn with "SOG"…`},
		{"█████\n█☺■○█\n█████\n\n" + level, `sokoban … WARNING line 1: this level is drawn with "█☺■○"…`},
	})
	checkFiles(t, "sokoban", [][2]string{{xWalls, `refused -: line 6: this level is drawn with "X"…`}})
}

func TestNonogramFiles(t *testing.T) {
	const bench, corner = `nonogram 2x3 "Bench" …{solution [### #.#]}]`, "nonogram 2x2 …{solution [## #.]}]"
	const non = "width 2\nheight 2\nrows\n2\n1\ncolumns\n2\n1\n"
	xml := load(t, "nonogram-webpbn.xml")
	edit := func(text string, changes ...string) string { return strings.NewReplacer(changes...).Replace(text) }
	without := func(tag string) string {
		return regexp.MustCompile(`(?s)<`+tag+`.*</`+tag+`>`).ReplaceAllString(xml, "")
	}
	one := xml[strings.Index(xml, "<puzzle "):strings.Index(xml, "</puzzleset>")]
	checkFiles(t, "", [][2]string{
		{xml, bench},
		{without("solution"), bench},
		{without("clues"), bench},
		{without("color"), bench},
		{one, bench},
		{edit(one, "<puzzle ", "<puzzle\n  "), bench},
		{edit(xml, "</puzzleset>", one+"</puzzleset>"), bench + "\n" + bench},
		{edit(xml, "<puzzleset>", `<!DOCTYPE pbn SYSTEM "pbn-0.3.dtd">`+"\n<puzzleset><title>Set</title>", "Bench", "Caf&eacute; &amp; bar"), `nonogram 2x3 "Café & bar" …`},
		{edit(xml, `"rows">`, `"rows"><line/><line></line><line><count>0</count></line>`, "|XXX|", "|...||...||...||XXX|"), "nonogram 5x3 …{solution [... ... ... ### #.#]}]"},
		{edit(xml, "</puzzle>", `<solution type="saved"><image>|???||[X.]??|</image></solution></puzzle>`), bench},
		{edit(xml, `"black"`, `"blue"`), bench},
		{edit(xml, "<count>3", `<count color="red">3`), "refused …several colours…"},
		{edit(xml, `"grid"`, `"triddler"`), `refused …type "triddler"…`},
		{edit(xml, "|X.X|", "|XX.|"), "refused …the goal does not meet…"},
		{xml[:len(xml)/2], "refused …cut short…"},
		{load(t, "nonogram-too-wide.non"), "refused …width must be a whole number from 1 to 200…"},
		{load(t, "unknown-key2.non"), `nonogram 2x2 "Real" …`},
		{load(t, "unknown-after-goal.non"), corner},
		{"title Real\ntitle-fr Vrai\ntitle2 Echt\nwidth_px 640\nrows.hidden 3\n" + non, `nonogram 2x2 "Real" …`},
		{edit(non, "rows\n2\n", "rows\n2 the roof\nnote halfway\n; and more\n", "columns\n2\n1", "columns\n2 # 1st\n1?"), corner},
		{non + "goal \"1110\" by hand\n% 2026\n", corner},
		{non + "hints\n1,1\n", corner + " WARNING line 10 …"},
	})
}

func TestRareFormatsAreRefused(t *testing.T) {
	const unknown = "refused -: no game knows this kind of file…"
	checkFiles(t, "", [][2]string{
		{load(t, "nonogram.mk"), unknown},
		{"!Name: Glider\n.O.\n..O\nOOO\n", unknown},
		{"3 2\n3\n1 1\n2\n1\n2\n", unknown},
		{": rows\n3\n1 1\n: columns\n2\n1\n2\n", unknown},
		{"<?xml version=\"1.0\"?>\n<picture>\n<rows>\nXXX\nX.X\n</rows>\n</picture>\n", unknown},
		{"# Notes\n\nSome words.\n\n***\n\nMore words...\n", unknown},
		{"date,amount\n2026-01-02,12.50\n2026-01-03,7.25\n2026-01-04,130\n", unknown},
	})
}
