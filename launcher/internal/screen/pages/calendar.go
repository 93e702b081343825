package pages

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
	"github.com/arcade/arcade/storage"
)

var monthNames = [...]string{"January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"}

// drawCalendar draws the month at the left, if there is room, and returns the
// place for the day's puzzles.
func (v *dailiesView) drawCalendar(f *ui.Frame, area ui.Rect) (rest ui.Rect) {
	const weeks, head, leastRows, mostRows = 6, 3, 44, 60
	cell := ui.Rect{W: min(11, (area.W-leastRows-2)/7), H: min(4, (area.H-head-2)/weeks)}
	if cell.W < 6 {
		cell.H = min(cell.H, 2)
	}
	if cell.W < 4 || cell.H < 1 {
		return area
	}
	area = area.Centered(7*cell.W+2+mostRows, area.H)
	month := ui.Rect{X: area.X + 2, Y: area.Y, W: 7 * cell.W, H: area.H}.Centered(7*cell.W, head+weeks*cell.H)
	p := v.a.Printer
	day := parseDate(v.date())
	f.Stepper(ui.Rect{X: month.X, Y: month.Y, W: month.W - 1, H: 1}, p.Word(monthNames[day.Month()-1])+" "+strconv.Itoa(day.Year()), v.turnMonth)
	for i, name := range strings.Fields(p.Word("Mo Tu We Th Fr Sa Su")) {
		f.Center(ui.Rect{X: month.X + i*cell.W, W: cell.W - 1}, month.Y+2, name, f.Theme.UI(theme.Dim, theme.Page))
	}
	blanks := int(v.calendar.Days[0].Weekday+6) % 7
	for i, day := range v.calendar.Days {
		place := ui.Rect{X: month.X + (blanks+i)%7*cell.W, Y: month.Y + head + (blanks+i)/7*cell.H, W: cell.W - 1, H: max(1, cell.H-1)}
		v.drawDay(f, place, i+1, day)
	}
	return ui.Rect{X: month.Right(), Y: area.Y, W: area.Right() - month.Right(), H: area.H}
}

// drawDay marks a day that kept the streak with a check, and one done late or with
// help with a tilde. Larger cells add how many were done, and the selected game's result.
func (v *dailiesView) drawDay(f *ui.Frame, place ui.Rect, number int, day report.CalendarDay) {
	t, surface, tone, mark := f.Theme, theme.Page, theme.Plain, ""
	switch {
	case day.Future:
		tone = theme.Line
	case day.Kept:
		surface, tone, mark = theme.Card, theme.Good, t.Check
	case day.Done > 0:
		surface, mark = theme.Card, noStreakMark
	case place.H > 1:
		surface = theme.Card
	}
	if day.Date == v.date() {
		surface = theme.Selected
	}
	style := t.UI(tone, surface)
	f.Fill(place, " ", style)
	if day.Date == v.a.lobby.Today() {
		style = style.With(theme.Bold | theme.Underline)
	}
	f.Write(place.X+(place.W-2)/2, place.Y, text.PadLeft(strconv.Itoa(number), 2), style)
	if place.H == 1 {
		f.Write(place.X+(place.W-2)/2+2, place.Y, mark, t.UI(tone, surface))
	} else if day.Done > 0 {
		f.Center(place, place.Y+1, mark+strconv.Itoa(day.Done), t.UI(tone, surface))
	}
	if attempt := day.Attempts[v.a.lobby.Games[v.Selected].ID]; place.H > 2 && place.W > 6 && attempt.Outcome != storage.Unfinished {
		f.Center(place, place.Y+2, cmp.Or(v.a.lobby.Reporter().Figure(attempt), report.Outcome(v.a.Printer, attempt.Outcome)), t.UI(theme.Dim, surface))
	}
	if !day.Future {
		f.AddButton(place, func() { v.turnTo(day.Date) })
	}
}
