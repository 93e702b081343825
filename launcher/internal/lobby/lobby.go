// Package lobby is the arcade around the rounds: who plays, in what language,
// with which settings and database. Both front ends and the commands use it.
package lobby

import (
	"cmp"
	"os"
	"os/user"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/adrg/xdg"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/settings"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A Lobby lasts for one run of the program.
type Lobby struct {
	Games    registry.Registry
	Settings *settings.Settings
	Printer  i18n.Printer
	Player   string
	Theme    string

	// Now gives the calendar date and the time at which a round starts.
	Now func() time.Time

	store
}

// Choices are what flags or the environment say. Empty ones leave it to the
// settings file, and then to the defaults.
type Choices struct {
	DB, Player, Lang, Theme string
}

// New reads the settings. It does not touch the database.
func New(all registry.Registry) *Lobby {
	if nameInEnvironment() == "" {
		go func() { _, _ = user.Current() }() // it keeps its answer, which is then ready in time
	}
	path := cmp.Or(os.Getenv("ARCADE_CONFIG"), filepath.Join(xdg.ConfigHome, "arcade", "settings.toml"))
	l := &Lobby{Games: all, Settings: settings.Load(path), Now: time.Now}
	l.Settings.Vet(l.checkSetting)
	l.memos = map[[2]string]string{}
	l.path = filepath.Join(xdg.DataHome, "arcade", "arcade.db")
	l.Player, _ = ParsePlayer(l.Settings.Get("player"))
	l.Theme, _ = theme.Parse(l.Settings.Get("theme"))
	lang, err := i18n.Parse(l.Settings.Get("language"))
	if err != nil {
		lang = i18n.FromLocale()
	}
	l.Printer = i18n.New(lang)
	return l
}

// Choose lays choices over the settings.
func (l *Lobby) Choose(choices Choices) (err error) {
	if choices.Lang != "" {
		lang, err := i18n.Parse(choices.Lang)
		if err != nil {
			return err
		}
		l.Printer = i18n.New(lang)
	}
	if choices.Theme != "" {
		if l.Theme, err = theme.Parse(choices.Theme); err != nil {
			return err
		}
	}
	l.path = cmp.Or(choices.DB, l.path)
	if choices.Player != "" {
		l.Player, err = ParsePlayer(choices.Player)
	} else if l.Player == "" {
		l.Player = loginName()
	}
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

func nameInEnvironment() string {
	return cmp.Or(os.Getenv("USER"), os.Getenv("LOGNAME"), os.Getenv("USERNAME"))
}

func loginName() string {
	name := nameInEnvironment()
	if name == "" {
		if current, err := user.Current(); err == nil {
			name = current.Username
		}
	}
	name, _ = ParsePlayer(name)
	return cmp.Or(name, "player")
}
