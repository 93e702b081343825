package board

import (
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// drawRules draws the lines of a ruled grid, heavy around its blocks.
func (b *Board) drawRules(f *ui.Frame) {
	l, grid, t := &b.Layout, &b.Canvas.Grid, f.Theme
	field := l.field()
	heavy := func(index, block, count int) int {
		if index == 0 || index == count || block > 0 && index%block == 0 {
			return 1
		}
		return 0
	}
	rules := ruleChars(t.ASCII)
	styles := [2]theme.Style{t.UI(theme.Line, theme.Page), t.UI(theme.Dim, theme.Page)}
	for row := range l.Rows + 1 {
		across, y := heavy(row, grid.BlockRows, l.Rows), field.Y+row*l.H
		for col := range l.Cols + 1 {
			down, x := heavy(col, grid.BlockCols, l.Cols), field.X+col*l.W
			if col < l.Cols {
				f.Fill(ui.Rect{X: x + 1, Y: y, W: l.W - 1, H: 1}, rules.across[across], styles[across])
			}
			if row < l.Rows {
				f.Fill(ui.Rect{X: x, Y: y + 1, W: 1, H: l.H - 1}, rules.down[down], styles[down])
			}
			f.Set(x, y, rules.joint(side(row, l.Rows), side(col, l.Cols), across, down), styles[across|down])
		}
	}
}

// side is 0 for the first line, 2 for the last and 1 for those between.
func side(index, count int) int {
	if index == count {
		return 2
	}
	return min(index, 1)
}

type rules struct {
	across, down [2]string // light, heavy
	ascii        bool
}

func ruleChars(ascii bool) rules {
	if ascii {
		return rules{[2]string{" ", "-"}, [2]string{" ", "|"}, true}
	}
	return rules{across: [2]string{"─", "━"}, down: [2]string{"│", "┃"}}
}

func (r rules) joint(rowSide, colSide, across, down int) string {
	if r.ascii {
		return [2][2]string{{".", "|"}, {"-", "+"}}[across][down]
	}
	// By the weight of the line across, then of the line down; the rim is heavy.
	joints := [2][2]string{{"┼┼┼┼┼┼┼┼┼", "╂╂╂┠╂┨╂╂╂"}, {"┿┯┿┿┿┿┿┷┿", "┏┳┓┣╋┫┗┻┛"}}
	at := (rowSide*3 + colSide) * len("┼")
	return joints[across][down][at : at+len("┼")]
}
