package formats

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sudoku/internal/grid"
)

const (
	sample   = "..1..9.5....56.19.....3..262.8..5...73.9.6.15...3..4.887..9.....63.52....5.8..6.."
	solution = "641279853327568194985134726218745369734986215596321478872693541163452987459817632"
	hollow   = "..1...9.8.7.......6.5.7.31..1238.................1784..98.6.4.1.......3.3.4...7.." // row 5 is empty
)

// A layout is one way to write a grid.
type layout struct {
	blank, between, betweenBoxes, left, right string
	above, betweenBands, below                string
	labels                                    string
}

func (l layout) write(puzzle string) string {
	text := l.above
	for row := range 9 {
		if row == 3 || row == 6 {
			text += l.betweenBands
		}
		if l.labels != "" {
			text += l.labels[row : row+1]
		}
		text += l.left
		for column, cell := range strings.Split(puzzle[9*row:][:9], "") {
			if column%3 == 0 && column > 0 && l.betweenBoxes != "" {
				text += l.betweenBoxes
			} else if column > 0 {
				text += l.between
			}
			text += strings.ReplaceAll(cell, ".", l.blank)
		}
		text += l.right + "\n"
	}
	return text + l.below
}

var (
	plain = layout{blank: "."}
	csv   = layout{between: ","}

	layouts = map[string]layout{
		"plain":          plain,
		"heading":        {blank: "0", above: "Grid 01\n"},
		"number":         {blank: "0", above: "12.\n"},
		"date":           {blank: "0", above: "25/12/2026\n"},
		"packed date":    {blank: "0", above: "20261225\n"},
		"size":           {blank: "0", above: "10x10\n"},
		"long number":    {blank: "0", above: "ID 123456789\n"},
		"bracket title":  {blank: "x", above: "[Easy]\n"},
		"indented":       {blank: "_", left: "\t", right: " \t "},
		"spaced":         {blank: "0", between: " ", betweenBoxes: "  ", betweenBands: "\n"},
		"double spaced":  {blank: ".", right: "\n"},
		"ss":             {blank: "X", betweenBoxes: "|", betweenBands: "-----------\n"},
		"nine dashes":    {blank: ".", betweenBands: "---------\n"},
		"ss clipboard":   {blank: ".", betweenBoxes: "|", left: " |", right: "|", above: " *-----------*\n", betweenBands: " |---+---+---|\n", below: " *-----------*\n"},
		"dotted frame":   {blank: ".", between: " ", betweenBoxes: " | ", left: "| ", right: " |", above: ".-------.-------.-------.\n", betweenBands: ":-------+-------+-------:\n"},
		"box drawing":    {blank: "·", between: " ", betweenBoxes: " │ ", left: "│ ", right: " │", above: "┌───────┬───────┬───────┐\n", betweenBands: "├───────┼───────┼───────┤\n"},
		"dashes":         {blank: "-", between: " "},
		"stars":          {blank: "*"},
		"array":          {blank: "0", between: ", ", left: "  [", right: "],", above: "[\n", below: "]\n"},
		"row labels":     {blank: ".", between: " ", left: " | ", labels: "123456789", above: "Puzzle\n    1 2 3 4 5 6 7 8 9\n"},
		"letter labels":  {blank: ".", left: " ", labels: "ABCDEFGHI"},
		"csv":            csv,
		"csv zeros":      {blank: "0", between: ",", right: ","},
		"csv spaces":     {blank: " ", between: ", "},
		"csv quoted":     {between: `","`, left: `"`, right: `"`},
		"csv title":      {between: ",", above: "Sunday,,,,,,,,\n"},
		"csv title, gap": {between: ",", above: "Sunday,,,,,,,,\n,,,,,,,,\n"},
		"csv header":     {between: ",", above: "A,B,C,D,E,F,G,H,I\n"},
		"csv index":      {between: ",", left: ",", labels: "012345678", above: "Frame\n,0,1,2,3,4,5,6,7,8\n"},
		"csv margins":    {between: ",", left: ",", right: ",,"},
		"csv spacers":    {between: ",", betweenBoxes: ",,", above: "Sunday\n", betweenBands: ",,,,,,,,,,\n"},
		"semicolons":     {between: ";", above: "sep=;\n"},
		"tabs":           {between: "\t"},
		"full width":     {between: "，"},
		"markdown":       {blank: " ", between: " | ", left: "| ", right: " |"},
	}
)

// results gives each puzzle as a line, and each error as its message.
func results(text string) (all []string) {
	for puzzle, err := range Read(text) {
		if err != nil {
			all = append(all, err.Error())
		} else {
			all = append(all, puzzle.Givens.String())
		}
	}
	return all
}

func expect(t *testing.T, name, text string, want ...string) {
	t.Helper()
	if got := results(text); !slices.Equal(got, want) {
		t.Errorf("%s:\n%.900s\ngot  %q\nwant %q", name, text, got, want)
	}
}

func TestGridLayouts(t *testing.T) {
	for name, l := range layouts {
		one, other := l.write(sample), l.write(hollow)
		expect(t, name, one, sample)
		expect(t, name+", no final newline", strings.TrimSuffix(other, "\n"), hollow)
		expect(t, name+", three", one+other+one, sample, hollow, sample)
		expect(t, name+", blank lines", "\n\n"+other+"\n \n"+one+"\n", hollow, sample)
		if !Recognize(one) {
			t.Errorf("%s is not recognized", name)
		}
	}
}

func TestOneLineForms(t *testing.T) {
	for _, text := range []string{
		sample,
		"  " + sample + " \t\n\n",
		strings.ReplaceAll(sample, ".", "0"),
		strings.ReplaceAll(sample, ".", "-") + " " + solution,
		strings.ReplaceAll(sample, ".", "_"),
		"# a comment\n// another\n" + sample + " a remark",
		"My 100 puzzles\n" + strings.Repeat("-", 81) + "\n" + strings.Repeat(".", 60) + "\n" + sample,
		sample + ":1:" + solution,
		"quizzes,solutions\n" + sample + "," + solution,
		"00015097c6c3 " + sample + "  7.2",
		"12-" + sample + "-easy",
		"1. " + sample,
		`"` + sample + `"`,
		"https://example.org/?bd=" + sample,
		strings.Join(strings.Split(sample, ""), " "),
		strings.ReplaceAll(strings.Join(strings.Split(sample, ""), ","), ".", ""),
		strings.ReplaceAll(plain.write(sample), "\n", "/"),
		sample[:45] + " " + sample[45:],
		"3x3:b1b9a5d5_6a1_9e3b2_6_2a8b5c7_3a9a6a1_5c3b4a8_8_7b9e6_3a5_2d5a8b6b",
	} {
		expect(t, "one line", text, sample)
		if !Recognize(text) {
			t.Errorf("%q is not recognized", text)
		}
	}
	empty := strings.Repeat(".", 81)
	expect(t, "empty grid", empty, empty)
}

func TestSpreadsheetEdges(t *testing.T) {
	topless := strings.Repeat(".", 9) + sample[9:]
	gap := ",,,,,,,,\n"
	expect(t, "empty first row", csv.write(topless), topless)
	expect(t, "gaps between grids", csv.write(sample)+gap+csv.write(hollow)+gap, sample, hollow)
	expect(t, "rows below", csv.write(hollow)+strings.Repeat(gap, 9), hollow)
	expect(t, "ten grids", strings.Repeat(csv.write(sample)+gap, 9)+csv.write(sample), slices.Repeat([]string{sample}, 10)...)
	expect(t, "decimals", strings.NewReplacer("1", "1.0", "5", "5.00E+00").Replace(csv.write(sample)), sample)

	trimmed := ""
	for row := range strings.Lines(layouts["tabs"].write(sample)) {
		trimmed += strings.TrimRight(row, "\t\n") + "\n"
	}
	expect(t, "trimmed tabs", trimmed, sample)

	expect(t, "either end", csv.write(topless)+gap+gap,
		"lines 1 to 11: cannot tell which empty rows belong to a grid; write 0 in its empty cells")
	edgeless := []byte(sample)
	for row := range 9 {
		edgeless[9*row] = '.'
	}
	expect(t, "empty first column", csv.write(string(edgeless)), string(edgeless))
	expect(t, "either side", layout{between: ",", right: ","}.write(string(edgeless)),
		"line 1: cannot tell which nine of 10 columns are the grid; write 0 in its empty cells")
	for row := range 9 {
		edgeless[9*row+8] = '.'
	}
	expect(t, "spacers or margins", layout{between: ",", betweenBoxes: ",,"}.write(string(edgeless)),
		"line 1: cannot tell which nine of 11 columns are the grid; write 0 in its empty cells")
}

func TestOpenSudoku(t *testing.T) {
	game := func(data string) string { return "<game data='" + data + "'/>\n" }
	head := "<?xml version='1.0' encoding='ISO-8859-1'?>\n<opensudoku><author>Zoë</author>\n"
	expect(t, "whole", head+game(sample)+"<!--"+game(solution)+"-->"+game(sample[1:])+game(hollow)+"</opensudoku>",
		sample, "line 5: a puzzle has 81 cells, not 80", hollow)
	expect(t, "cut in a tag", head+game(sample)+"<game da", sample, "line 4: the XML is broken or cut short here")
	expect(t, "cut between tags", head+game(sample), sample, "line 4: the XML is broken or cut short here")
}

func TestTitles(t *testing.T) {
	rows := plain.write(sample)
	for text, want := range map[string]Puzzle{
		"Grid 07\n" + rows:       {Title: "Grid 07"},
		sample + "  Sunday best": {Title: "Sunday best"},
		"#AAda\n#D Mild\n#C See row 1\n#Another remark\n" + rows:                                     {Title: "Mild", Author: "Ada", Comment: "See row 1"},
		"<opensudoku><name>Set</name><author>Ada</author><game data='" + sample + "'/></opensudoku>": {Author: "Ada", Comment: "Set"},
	} {
		want.Givens, _ = grid.Parse(sample)
		for got, err := range Read(text) {
			if err != nil || got != want {
				t.Errorf("%q: got %+v, %v", text, got, err)
			}
		}
	}
}

func TestOnlyThePuzzleSectionCounts(t *testing.T) {
	file := "#A Ada\n[Puzzle]\n" + plain.write(sample) + "[State]\n" + plain.write(solution) + "[Notes]\n" + plain.write(hollow)
	expect(t, "two files joined", file+file, sample, sample)
}

func TestOtherFilesAreNotRecognized(t *testing.T) {
	for _, text := range []string{
		"",
		"Dear diary,\nnothing.\n",
		strings.Repeat("..*....*.\n", 9),
		strings.Repeat("001121100\n", 9),
		"#####\n#@$.#\n#####\n",
		"width 9\nheight 9\nrows\n1,2,3\ngoal \"" + strings.Repeat("010", 27) + "\"\n",
		"16x16:7,8,u" + strings.Repeat("2400110020008205", 4),
		"<?xml version='1.0'?><SokobanLevels/>",
	} {
		if Recognize(text) {
			t.Errorf("%q was taken for Sudoku", text)
		}
	}
	expect(t, "prose", "Dear diary,\n", "no Sudoku found: expected lines of 81 cells, or grids of nine rows of nine")
}

// Whatever the puzzle, a layout gives it back or an error, never another puzzle.
func TestNoLayoutIsMisread(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		puzzle := []byte(solution)
		emptyRow, emptyColumn := rapid.IntRange(0, 12).Draw(t, "row"), rapid.IntRange(0, 12).Draw(t, "column")
		for cell := range puzzle {
			if cell/9 == emptyRow || cell%9 == emptyColumn || cell%10 != 0 && rapid.Bool().Draw(t, "empty") {
				puzzle[cell] = '.'
			}
		}
		for name, l := range layouts {
			for got, err := range Read(l.write(string(puzzle))) {
				if err == nil && got.Givens.String() != string(puzzle) {
					t.Fatalf("%s: read %v from\n%s", name, got.Givens, l.write(string(puzzle)))
				}
			}
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, l := range layouts {
		f.Add(l.write(hollow))
	}
	f.Add(sample + ":1:" + solution + "\n3x3:a1z_2\n[Puzzle]\n#A x\n")
	f.Add("<opensudoku><name>a</name><game data='" + sample + "'/></opensudoku>")
	f.Add("<opensudoku><game data='version: 1&#10;" + strings.Repeat("0|1,2,|1|", 80) + "5|-|0|'/></opensudoku>")
	f.Add(strings.Repeat("| 12 *3 4-5a | 6 78 9 | 1 2 3 |\n", 9) + strings.Repeat("1.3......", 80) + "....5....\n")
	f.Add(strings.Repeat("-1 -1 2 -1 -1 5 8 6 -1\n", 9))
	f.Fuzz(func(t *testing.T, text string) {
		Recognize(text)
		Explained(games.File{Text: text})
		count := 0
		for puzzle, err := range Read(text) {
			count++
			if err != nil && !strings.HasPrefix(err.Error(), "line") && !strings.HasPrefix(err.Error(), "no Sudoku") {
				t.Errorf("%q names no line", err)
			}
			if again, ok := grid.Parse(puzzle.Givens.String()); !ok || again != puzzle.Givens {
				t.Errorf("%v does not read back", puzzle.Givens)
			}
		}
		if count == 0 {
			t.Error("neither a puzzle nor an error")
		}
		for range Read(text) {
			break // a reader that went on would panic
		}
	})
}

// The time and bytes a puzzle should not grow with the list.
func BenchmarkRead(b *testing.B) {
	for _, form := range []struct{ name, text string }{{"lines", sample + "\n"}, {"grids", plain.write(sample) + "\n"}} {
		for _, count := range []int{10_000, 100_000} {
			b.Run(fmt.Sprint(form.name, "/", count), func(b *testing.B) {
				text := strings.Repeat(form.text, count)
				b.ReportAllocs()
				for b.Loop() {
					read := 0
					for _, err := range Read(text) {
						if err == nil {
							read++
						}
					}
					if read != count {
						b.Fatalf("read %d", read)
					}
				}
			})
		}
	}
}
