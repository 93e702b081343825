// Package report words what is stored, once, for the screen, line mode and the
// commands: a round's name, history, records, statistics, standings and dailies.
// Every string that it returns is translated, and safe for a terminal.
package report

import (
	"cmp"
	"time"

	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/storage"
)

// A Reporter answers for one player at one moment. It is cheap to make.
type Reporter struct {
	DB      *storage.DB // nil stands for an empty one
	Games   registry.Registry
	Printer i18n.Printer
	Player  string
	Now     time.Time      // in the zone in which times are shown
	DayZone *time.Location // in which the days of dailies and standings begin, if that is another
	ASCII   bool           // small pictures keep to it
}

// calendarNow is Now as the calendar has it.
func (r Reporter) calendarNow() time.Time { return r.Now.In(cmp.Or(r.DayZone, r.Now.Location())) }

func (r Reporter) today() string { return r.calendarNow().Format(time.DateOnly) }

// When spells a time to the minute.
func (r Reporter) When(t time.Time) string { return t.In(r.Now.Location()).Format("2006-01-02 15:04") }

func (r Reporter) title(game string) string { return r.Games.ByID(game).Title(r.Printer, game) }
