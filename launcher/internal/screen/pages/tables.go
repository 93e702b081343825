package pages

import (
	"cmp"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// tableRows heads a page as a report's table is headed, and returns its rows.
func tableRows(page *ui.Page, table report.Table, pick func(report.Row)) []ui.Row {
	page.Heading = table.Headings()
	for _, column := range table.Columns {
		page.Numeric = append(page.Numeric, column.Right)
	}
	rows := make([]ui.Row, len(table.Rows))
	for i, row := range table.Rows {
		rows[i] = ui.Row{Columns: row.Cells, Act: func() { pick(row) }}
		if row.Own {
			rows[i].Tone = theme.Accent
		}
	}
	return rows
}

// gameFilter chooses among games, of which nil stands for all.
func (a *Arcade) gameFilter(among []*registry.Game, game **registry.Game, changed func()) ui.Filter {
	name := a.Printer.Word("all games")
	if *game != nil {
		name = (*game).Title(a.Printer, (*game).ID)
	}
	return ui.Filter{Key: "g", Help: a.Printer.Word("game"), Value: name, Step: func(step int) {
		*game = cycle(among, *game, step)
		changed()
	}}
}

// levelFilter shows a level, and steps an index that the caller keeps in range.
func (a *Arcade) levelFilter(game *registry.Game, options games.Options, variant string, index *int) ui.Filter {
	name := cmp.Or(game.DescribeRecord(a.Printer, options, variant), "-")
	return ui.Filter{Key: "v", Help: a.Printer.Word("level"), Value: name, Step: func(step int) { *index += step }}
}

// measureFilter shows one of a game's measures, and sets the name of another.
func (a *Arcade) measureFilter(game *registry.Game, shown games.Measure, name *string) ui.Filter {
	return ui.Filter{Key: "m", Help: a.Printer.Word("measure"), Value: report.Label(a.Printer, game, shown), Step: func(step int) {
		*name = cycle(game.AllMeasures(), shown, step).Name
	}}
}

// cycle returns the value so many steps on, going round the ends.
func cycle[T comparable](values []T, value T, step int) T {
	return values[(max(0, slices.Index(values, value))+step+len(values))%len(values)]
}
