// Package lobby is the arcade around the rounds: who plays, in what language,
// with which settings and database. Both front ends and the commands use it.
package lobby

import (
	"cmp"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/hall"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/puzzles"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/settings"
	"github.com/arcade/arcade/launcher/internal/theme"
	"github.com/arcade/arcade/storage"
)

// A Lobby lasts for one person's visit, and belongs to one goroutine.
type Lobby struct {
	Host     *host.Host
	Games    registry.Registry
	Settings *settings.Settings
	Printer  i18n.Printer
	Player   string
	Theme    string
	Program  string // what a command line begins with

	// Seating is for the next round that Start or StartSeed begins.
	Seating round.Seating

	// Guest is the player among the others on a server. It is nil on one's own machine.
	Guest *hall.Guest

	store
	sequences map[*registry.Game]*puzzles.Collection
}

// Choices are what flags or the environment say. Empty ones leave it to the
// settings file, and then to the defaults.
type Choices struct {
	DB, Player, Lang, Theme string
}

// Open reads a host's settings. It does not touch the database.
func Open(h *host.Host, all registry.Registry) *Lobby {
	return open(h, all, settings.Load(h.SettingsPath))
}

func open(h *host.Host, all registry.Registry, loaded *settings.Settings) *Lobby {
	l := &Lobby{Host: h, Games: all, Settings: loaded, Program: "arcade"}
	l.sequences = map[*registry.Game]*puzzles.Collection{}
	l.Settings.Vet(l.checkSetting)
	l.memos = map[[2]string]string{}
	l.path = filepath.Join(h.DataDir, "arcade.db")
	// A name or a theme that does not parse is empty, and Vet has said so.
	named, _ := ParsePlayer(l.Settings.Get("player"))
	own, _ := ParsePlayer(h.Player)
	if !h.May.SwitchPlayer {
		named = ""
	}
	l.Player = cmp.Or(named, own, "player")
	l.Theme, _ = theme.Parse(l.Settings.Get("theme"))
	lang, err := i18n.Parse(l.Settings.Get("language"))
	if err != nil {
		lang = i18n.First(h.Env.Languages())
	}
	l.Printer = i18n.New(lang)
	return l
}

// Now returns the time in the player's zone.
func (l *Lobby) Now() time.Time { return l.Host.Now() }

// Reporter words what is stored, for this player at this moment. While the
// database cannot be opened, it reports an empty one.
func (l *Lobby) Reporter() report.Reporter {
	reporter := l.ReporterOf(nil)
	l.query(func(db *storage.DB) error {
		reporter.DB = db
		return nil
	})
	return reporter
}

// ReporterOf is [Lobby.Reporter] for a database that is at hand, or nil. It creates none.
func (l *Lobby) ReporterOf(db *storage.DB) report.Reporter {
	return report.Reporter{
		DB: db, Games: l.Games, Printer: l.Printer, Player: l.Player, Now: l.Host.Now(), DayZone: l.Host.Today().Location(),
		ASCII: l.Theme == theme.ASCII || !l.Host.Env.Charset().IsUTF8(),
	}
}

// Choose lays choices over the settings.
func (l *Lobby) Choose(choices Choices) (err error) {
	if choices.Lang != "" {
		lang, err := i18n.Parse(choices.Lang)
		if err != nil {
			return err
		}
		l.Printer = l.Printer.In(lang)
	}
	if choices.Theme != "" {
		if l.Theme, err = theme.Parse(choices.Theme); err != nil {
			return err
		}
	}
	l.path = cmp.Or(choices.DB, l.path)
	if choices.Player == "" || choices.Player == l.Player {
		return nil
	}
	if !l.Host.May.SwitchPlayer {
		return games.Errorf("here you play as %s", l.Player)
	}
	l.Player, err = ParsePlayer(choices.Player)
	return err
}

// ParsePlayer checks a player's name. Any characters will do: it stays text.
func ParsePlayer(name string) (string, error) {
	const longest = 100
	name = strings.TrimSpace(strings.ToValidUTF8(name, "?"))
	if name == "" || utf8.RuneCountInString(name) > longest {
		return "", games.Errorf("a player's name takes from 1 to %d characters", longest)
	}
	return name, nil
}
