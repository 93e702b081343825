package pages

import (
	"slices"

	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

// The tabs of the scores.
const (
	historyTab = iota
	recordsTab
	chartTab
)

// A scoresView has the player's history, records and charts.
type scoresView struct {
	ui.List
	a    *Arcade
	game *registry.Game // nil is all

	history history
	level   int    // of the chart, among the game's records
	measure string // of the chart; empty is what makes a record
}

func newScores(a *Arcade) ui.View {
	v := &scoresView{a: a, history: history{a: a, outcome: anyOutcome}}
	v.List = ui.List{Win: a.Window, Wide: true, Build: v.buildPage}
	return v
}

func (v *scoresView) gameID() string {
	if v.game == nil {
		return ""
	}
	return v.game.ID
}

func (v *scoresView) buildPage() ui.Page {
	a, p := v.a, v.a.Printer
	page := ui.Page{
		Title: p.Word("Scores"), Detail: a.lobby.Player, Figures: a.pointFigures(), Empty: p.Word("Nothing here yet. Play a round!"),
		Tabs:    []string{historyTab: p.Word("History"), recordsTab: p.Word("Records"), chartTab: p.Word("Chart")},
		Filters: []ui.Filter{a.gameFilter(slices.Concat([]*registry.Game{nil}, a.lobby.Games), &v.game, func() { v.level, v.measure = 0, "" })},
	}
	switch {
	case v.Tab == historyTab:
		return v.history.fill(page, v.gameID(), v.Selected)
	case v.Tab == recordsTab:
		return v.records(page)
	case v.game == nil:
		return v.pointsChart(page)
	}
	return v.measureChart(page)
}

// Draw reads on in the history as the player nears the end of what is read.
func (v *scoresView) Draw(f *ui.Frame) {
	if v.Tab == historyTab && v.history.more && v.Selected+f.H > v.Count {
		v.Count = v.history.load(historyPage)
	}
	v.List.Draw(f)
}

// records has the statistics of each game and level. A narrow window loses
// columns from the right, so the record moves forward, and the help has the rest.
func (v *scoresView) records(page ui.Page) ui.Page {
	const recordColumn = 4 // after the game, the level, the rounds and the wins
	a, p, reporter := v.a, v.a.Printer, v.a.lobby.Reporter()
	reporter.ASCII = a.Theme.ASCII
	all, err := reporter.Statistics(v.gameID())
	a.check(err)
	table := reporter.StatisticTable(all)
	from := slices.Index(table.Headings(), p.Word("Record"))
	table.Columns = moved(table.Columns, from, recordColumn)
	for i, row := range table.Rows {
		table.Rows[i].Cells = moved(row.Cells, from, recordColumn)
	}
	rows := tableRows(&page, table, func(row report.Row) {
		if row.Round != 0 {
			a.watch(a.lobby.Watch(row.Round))
		}
	})
	for i := range rows {
		var figures []string
		last := len(page.Heading) - 1 // the latest results, a small chart that must not be broken
		for column := recordColumn + 1; column < last; column++ {
			if cell := rows[i].Columns[column]; cell != "" && cell != "-" {
				figures = append(figures, page.Heading[column]+" "+cell)
			}
		}
		latest := ""
		if cell := rows[i].Columns[last]; cell != "" {
			latest = page.Heading[last] + " " + cell
		}
		rows[i].Help = a.Join(figures...) + "\n" + a.Join(latest, a.Join(v.otherBests(reporter, all[i].Record)...))
	}
	page.Flexible, page.Tips = 1, []ui.Tip{a.KeyTip("enter", p.Word("watch the best"))}
	return page.With(rows)
}

// otherBests words the player's records by the measures that do not rank the level.
func (v *scoresView) otherBests(reporter report.Reporter, record report.Record) (others []string) {
	p, game := v.a.Printer, v.a.lobby.Games.ByID(record.Game)
	bests, err := reporter.AllRecords(record.Best)
	v.a.check(err)
	for _, best := range bests {
		if best.Measure != record.Measure {
			others = append(others, p.Sprintf("best %s", report.Labelled(p, game, best.Measure, best.Value)))
		}
	}
	return others
}

// moved returns a list with one element in another place.
func moved[T any](list []T, from, to int) []T {
	return slices.Insert(slices.Delete(slices.Clone(list), from, from+1), to, list[from])
}

func (v *scoresView) pointsChart(page ui.Page) ui.Page {
	p := v.a.Printer
	earnings, err := v.a.lobby.Reporter().Earnings(widestChart)
	v.a.check(err)
	page.Empty = p.Word("No points yet. Win a round!")
	if len(earnings) > 0 {
		page.Body = func(f *ui.Frame, area ui.Rect) {
			drawCurve(f, area, earnings, p.Word("Points so far, from your first round to your last"))
		}
	}
	return page
}

func (v *scoresView) measureChart(page ui.Page) ui.Page {
	a, reporter := v.a, v.a.lobby.Reporter()
	records, err := reporter.Records(v.game.ID)
	if !a.check(err) || len(records) == 0 {
		return page
	}
	slices.SortStableFunc(records, func(x, y report.Record) int { return y.Played - x.Played })
	v.level = (v.level + len(records)) % len(records)
	record := records[v.level]
	measure, err := report.FindMeasure(a.Printer, v.game, v.measure)
	if err != nil {
		measure = record.Measure
	}
	page.Filters = append(page.Filters, a.levelFilter(v.game, record.Options, record.Variant, &v.level), a.measureFilter(v.game, measure, &v.measure))
	chart, err := reporter.Chart(record, measure)
	if a.check(err) && len(chart.Marks) > 0 {
		page.Body = func(f *ui.Frame, area ui.Rect) { drawBars(f, area, chart, reporter) }
	}
	return page
}
