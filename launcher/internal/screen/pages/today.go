package pages

import (
	"time"

	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

// A todayList is a list about today, which starts afresh at midnight.
type todayList struct {
	*ui.List
	now func() time.Time
	day int // of the year, as last drawn
}

// Due is the next midnight, unless the list has something to do. The turn of
// the day is left to Draw, which also serves after the machine has slept.
func (v *todayList) Due() time.Time {
	if due := v.List.Due(); !due.IsZero() {
		return due
	}
	now := v.now()
	midnight := time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, now.Location())
	// Where the clocks skip midnight, the sum may land before now.
	return time.Now().Add(max(midnight.Sub(now), time.Second))
}

func (v *todayList) Draw(f *ui.Frame) {
	day := v.now().YearDay()
	if v.day != 0 && v.day != day {
		v.Refresh()
	}
	v.day = day
	v.List.Draw(f)
}
