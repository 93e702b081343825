package report

import (
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
)

// A Period is the stretch of the calendar that standings cover, up to now.
type Period int

// The periods. A week begins on Monday.
const (
	AllTime Period = iota
	Day
	Week
	Month
)

// Periods lists them, shortest first.
func Periods() []Period { return []Period{Day, Week, Month, AllTime} }

// String returns the name that [ParsePeriod] reads.
func (period Period) String() string { return [...]string{"all", "day", "week", "month"}[period] }

// ParsePeriod reads a period's name.
func ParsePeriod(typed string) (Period, error) {
	var names []string
	for _, period := range Periods() {
		if strings.EqualFold(strings.TrimSpace(typed), period.String()) {
			return period, nil
		}
		names = append(names, period.String())
	}
	return AllTime, games.Errorf("expected one of %s, not %.24q", strings.Join(names, ", "), typed)
}

// Words names the period for the player.
func (period Period) Words(p i18n.Printer) string {
	switch period {
	case Day:
		return p.Word("today")
	case Week:
		return p.Word("this week")
	case Month:
		return p.Word("this month")
	}
	return p.Word("all time")
}

// start is zero for all time.
func (period Period) start(now time.Time) time.Time {
	year, month, day := now.Date()
	switch period {
	case AllTime:
		return time.Time{}
	case Week:
		day -= int(now.Weekday()+6) % 7
	case Month:
		day = 1
	}
	return time.Date(year, month, day, 0, 0, 0, 0, now.Location())
}
