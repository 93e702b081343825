package pages

import (
	"slices"

	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
)

const (
	rowIndent    = 6  // the pointer and a key of two digits
	longestName  = 22 // beyond which a game's name is cut
	leastWidth   = 47 // for the logo and the rows above the games
	previewWidth = 30 // at least
)

// A menuLine is a line in a column of games: a shelf's heading, a game, or a gap.
type menuLine struct {
	heading string
	row     int // or -1
}

// A menuPlan places the parts of the menu. What has no room is the zero Rect.
type menuPlan struct {
	logo, waiting, games, pages, preview ui.Rect

	columns     [][]menuLine
	columnWidth int
	nameWidth   int
}

// A packing is a way to fill the columns. Each takes less room than the one before.
type packing int

const (
	wholeShelves packing = iota // a shelf that a column can hold is kept in one
	splitShelves
	noHeadings
)

// flow breaks the shelves into columns of a height.
func (v *menuView) flow(height int, pack packing) (columns [][]menuLine) {
	var column []menuLine
	row := v.waiting
	for _, s := range v.shelves {
		needed := 1 + s.games
		if pack == splitShelves || needed > height {
			needed = 2
		}
		switch {
		case pack == noHeadings:
		case len(column) == 0:
			column = []menuLine{{s.kind, -1}}
		case len(column)+1+needed > height:
			columns, column = append(columns, column), []menuLine{{s.kind, -1}}
		default:
			column = append(column, menuLine{row: -1}, menuLine{s.kind, -1})
		}
		for range s.games {
			if len(column) >= height {
				columns, column = append(columns, column), nil
			}
			column, row = append(column, menuLine{row: row}), row+1
		}
	}
	return append(columns, column)
}

// fitColumns returns the fewest columns that the height allows, evened out.
func (v *menuView) fitColumns(height, most int) [][]menuLine {
	pack := wholeShelves
	for pack < noHeadings && len(v.flow(height, pack)) > most {
		pack++
	}
	lowest := 2
	if pack == wholeShelves {
		lowest = 1 + slices.MaxFunc(v.shelves, func(x, y shelf) int { return x.games - y.games }).games
	}
	columns := v.flow(height, pack)
	for height = tallest(columns) - 1; height >= lowest && len(v.flow(height, pack)) <= len(columns); height-- {
		columns = v.flow(height, pack)
	}
	return columns
}

func tallest(columns [][]menuLine) (height int) {
	for _, column := range columns {
		height = max(height, len(column))
	}
	return height
}

// plan shows every game if it can. Then comes the logo, then the preview, and
// last the games' taglines.
func (v *menuView) plan(area ui.Rect) (plan menuPlan) {
	taglines := 0
	for i := range v.listed {
		columns := v.Row(v.waiting + i).Columns
		plan.nameWidth = max(plan.nameWidth, min(text.Width(columns[0]), longestName))
		taglines = max(taglines, text.Width(columns[1])+text.Width(columns[2]))
	}
	narrowest := min(area.W, rowIndent+plan.nameWidth+1)
	most := max(1, area.W/narrowest)
	gap := min(1, area.H/16)
	pageLines := v.placePages(ui.Rect{W: area.W})
	room := area.H - v.waiting - pageLines - 3*gap

	logoLines := logoHeight + gap
	if v.waiting > 2 && area.H < 24 {
		logoLines = logoHeight // the third row takes the place of the gap
	}
	if area.W < logoWidth || room-logoLines < 6 || len(v.flow(room-logoLines, splitShelves)) > most {
		logoLines = 0
	}
	plan.columns = v.fitColumns(max(1, room-logoLines), most)
	shown := min(len(plan.columns), most)
	least := min(area.W, max(shown*narrowest, leastWidth))

	preview := 0
	if area.W-least-1 >= previewWidth && area.H >= 12 {
		preview = min(area.W-least-1, max(previewWidth+1, area.W*9/20), 80)
	}
	width := min(area.W-preview-min(preview, 1), max(least, shown*(narrowest+taglines+6)))
	plan.columnWidth = width / shown

	height := logoLines + v.waiting + gap + tallest(plan.columns)
	if preview > 0 {
		height = max(height, min(area.H-pageLines-2*gap, preview/2))
	}
	whole := area.Centered(width+preview+min(preview, 1), gap+height+gap+pageLines)
	y := whole.Y + gap
	if preview > 0 {
		plan.preview = ui.Rect{X: whole.X + width + 1, Y: y, W: preview - 1, H: height}
	}
	if logoLines > 0 {
		plan.logo = ui.Rect{X: whole.X, Y: y, W: width, H: logoHeight}
	}
	plan.waiting = ui.Rect{X: whole.X, Y: y + logoLines, W: width, H: v.waiting}
	plan.games = ui.Rect{X: whole.X, Y: plan.waiting.Bottom() + gap, W: width, H: tallest(plan.columns)}
	plan.pages = ui.Rect{X: area.X, Y: y + height + gap, W: area.W, H: pageLines}
	return plan
}

// placePages sets the rows of the other pages side by side, on as many centred
// lines as they need, and returns that number.
func (v *menuView) placePages(area ui.Rect) (lines int) {
	for i := v.waiting + len(v.listed); i < v.Count; lines++ {
		first, width := i, 0
		for ; i < v.Count; i++ {
			r := v.Row(i)
			own := text.Width(r.Key) + text.Width(r.Columns[0]) + 5
			if i > first && width+own > area.W {
				break
			}
			v.places[i] = ui.Rect{X: width, Y: area.Y + lines, W: own, H: 1}
			width += own
		}
		for j := first; j < i; j++ {
			v.places[j].X += area.X + max(0, area.W-width)/2
		}
	}
	return lines
}

// placeRows gives each row its place. If the columns are too many for the window,
// the selected one is among those inside it. It returns the first of those.
func (v *menuView) placeRows(plan menuPlan) (first int) {
	for i := range v.waiting {
		v.places[i] = ui.Rect{X: plan.waiting.X, Y: plan.waiting.Y + i, W: plan.waiting.W, H: 1}
	}
	v.placePages(plan.pages)
	selected := slices.IndexFunc(plan.columns, func(column []menuLine) bool { return slices.Contains(column, menuLine{row: v.Selected}) })
	shown := plan.games.W / plan.columnWidth
	first = max(0, min(selected/shown*shown, len(plan.columns)-shown))
	for x, column := range plan.columns {
		for y, line := range column {
			if line.row >= 0 {
				v.places[line.row] = plan.linePlace(x-first, y)
			}
		}
	}
	return first
}

func (plan menuPlan) linePlace(column, line int) ui.Rect {
	return ui.Rect{X: plan.games.X + column*plan.columnWidth, Y: plan.games.Y + line, W: plan.columnWidth, H: 1}
}

// moveAcross selects the nearest game in the next column, or the next of the other pages.
func (v *menuView) moveAcross(step int) {
	if len(v.places) != v.Count {
		return // nothing is drawn yet
	}
	from, first, end := v.places[v.Selected], v.waiting, v.waiting+len(v.listed)
	if v.Selected >= end {
		first, end = end, v.Count
	}
	nearest := 0
	for i := first; i < end; i++ {
		across, down := (v.places[i].X-from.X)*step, v.places[i].Y-from.Y
		distance := across*1000 + max(down, -down)
		if across > 0 && v.Row(i).Act != nil && (nearest == 0 || distance < nearest) {
			v.Selected, nearest = i, distance
		}
	}
}
