package pages

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/screen/play"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
	"github.com/arcade/arcade/launcher/internal/together"
)

// Hear catches up with other people. Call it when the lobby's bell rings.
func (a *Arcade) Hear() {
	for _, notice := range a.lobby.Guest.Notices() {
		a.Say(a.Printer.Text(notice), theme.Accent)
	}
	a.Window.Hear()
}

// A togetherView shows one of the guide's pages, and keeps it up to date.
type togetherView struct {
	*ui.List
	a     *Arcade
	build func() together.Page
	page  together.Page
}

func newTogether(a *Arcade, build func() together.Page) *togetherView {
	v := &togetherView{a: a, build: build}
	v.List = &ui.List{Win: a.Window, Build: v.buildPage, Aside: v.drawNote}
	return v
}

func (v *togetherView) buildPage() ui.Page {
	before := v.page.Items
	v.page = v.build()
	// Rows come and go under the cursor, which must stay on what it was on.
	if v.Selected < len(before) && before[v.Selected].Take != nil {
		same := func(item together.Item) bool { return item.Label == before[v.Selected].Label }
		if at := slices.IndexFunc(v.page.Items, same); at >= 0 {
			v.Selected = at
		}
	}
	rows, choices := make([]ui.Row, len(v.page.Items)), 0
	for i, item := range v.page.Items {
		rows[i].Columns = []string{text.Clean(item.Label), text.Clean(item.Detail)}
		if item.Take != nil {
			choices++
			rows[i].Key, rows[i].Act = strconv.Itoa(choices), func() { v.a.take(item.Take()) }
		}
		switch {
		case item.Heading:
			rows[i] = ui.Row{Columns: rows[i].Columns[:1], Tone: theme.Accent}
		case item.Urgent:
			rows[i].Tone = theme.Good
		}
	}
	return ui.Page{Title: text.Clean(v.page.Title), Flexible: 1}.With(rows)
}

// drawNote draws the page's note, and returns the place for the rows below it.
func (v *togetherView) drawNote(f *ui.Frame, area ui.Rect) ui.Rect {
	const frame = 4 // lines around the rows
	note := ui.Line{Text: text.Clean(v.page.Note)}
	if v.page.Loud {
		note.Tone = theme.Accent
	}
	lines := ui.WrapLines(area.W-8, note)
	lines = lines[:min(len(lines), area.H/2)]
	area = area.Centered(area.W, len(lines)+1+v.Count+frame)
	f.Messages(lines, area.Y+len(lines))
	return ui.Rect{X: area.X, Y: area.Y + len(lines) + 1, W: area.W, H: area.H - len(lines) - 1}
}

func (v *togetherView) Hear() {
	if v.a.Top() == v { // any other is built anew when it comes to the top
		v.Wake()
	}
}

func (v *togetherView) Due() time.Time {
	if v.page.Then != nil {
		return time.Now()
	}
	return v.page.Changes
}

func (v *togetherView) Wake() {
	v.Refresh()
	if then := v.page.Then; then != nil {
		v.a.Pop()
		v.a.take(then())
	}
}

// take goes where a choice leads.
func (a *Arcade) take(step together.Step, err error) {
	if err != nil {
		a.Fail(err)
		return
	}
	if step.Home {
		a.PopTo(1)
		a.Push(newTogether(a, a.guide.Home))
	}
	if step.Page != nil {
		a.Push(newTogether(a, step.Page))
	}
	switch {
	case step.Round != nil:
		a.Notice = ui.Line{} // it told of what is now plain to see
		a.play(step.Round, nil)
	case step.Live != nil:
		a.Push(play.NewLive(a.Window, step.Live))
	case step.Playback != nil:
		a.watch(step.Playback, nil)
	case step.Work != nil:
		a.Await(func(ctx context.Context) func() {
			then := step.Work(ctx)
			return func() { a.take(then()) }
		})
	default:
		a.ShowTop(true)
	}
}

// togetherRow is the menu's way to other people. Ask for it at every frame, since it tells of them.
func (a *Arcade) togetherRow() ui.Row {
	parts, urgent := a.guide.Summary()
	row := ui.Row{
		Key: a.FirstKey(a.Keys.Of(keymap.Players)), Columns: []string{a.Printer.Word("Together"), text.Clean(a.Join(parts...))},
		Act: func() { a.take(together.Step{Home: true}, nil) },
	}
	if urgent {
		row.Tone = theme.Good
	}
	return row
}

// companyRow offers a game with other people: as a match if it has seats, or else as a race.
func (a *Arcade) companyRow(game *registry.Game) ui.Row {
	row := ui.Row{Key: a.FirstKey(a.Keys.Of(keymap.Players))}
	if len(game.Seats) > 0 {
		row.Columns = []string{a.Printer.Word("Invite someone...")}
		row.Act = func() { a.Push(newTogether(a, func() together.Page { return a.guide.Invitees(game) })) }
	} else {
		row.Columns = []string{a.Printer.Word("Open a race...")}
		row.Act = func() { a.take(a.guide.NewRace(game)) }
	}
	return row
}
