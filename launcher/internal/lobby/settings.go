package lobby

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// checkSetting judges one entry of the settings file.
func (l *Lobby) checkSetting(name, value string) (err error) {
	unknown := games.Errorf("there is no setting %.60q", name)
	checkKeys := func(controls []games.Control, control string) error {
		if !slices.ContainsFunc(controls, func(c games.Control) bool { return c.Name == control }) {
			return unknown
		}
		_, err := games.ParseKeys(value)
		return err
	}
	parts := strings.Split(name, ".")
	switch {
	case name == "language":
		if !strings.EqualFold(value, "auto") {
			_, err = i18n.Parse(value)
		}
	case name == "theme":
		_, err = theme.Parse(value)
	case name == "player":
		_, err = ParsePlayer(value)
	case name == "quiet":
		_, err = games.Option{Name: name, Default: "false"}.Parse(value)
	case name == keymap.RepeatDelay || name == keymap.RepeatRate:
		_, err = keymap.RepeatOption(name).Parse(value)
	case len(parts) == 2 && parts[0] == "keys":
		err = checkKeys(keymap.Defaults(), parts[1])
	case len(parts) > 2 && parts[0] == "games":
		game := l.Games.ByID(parts[1])
		if game == nil {
			return games.Errorf("this arcade has no game %.24q", parts[1])
		}
		if len(parts) == 4 && parts[2] == "keys" {
			return checkKeys(game.Controls, parts[3])
		}
		i := slices.IndexFunc(game.Options, func(o games.Option) bool { return o.Preference && PreferenceSetting(game, o) == name })
		if i < 0 {
			return unknown
		}
		_, err = game.Options[i].Parse(value)
	default:
		err = unknown
	}
	return err
}

// PreferenceSetting returns the name under which the settings keep an option.
func PreferenceSetting(game *registry.Game, option games.Option) string {
	return "games." + game.ID + "." + option.Name
}

// Preferences returns the player's values for a game's matters of taste.
func (l *Lobby) Preferences(game *registry.Game) games.Options {
	preferences := games.Options{}
	for _, option := range game.Options {
		if option.Preference {
			value, err := option.Parse(l.Settings.Get(PreferenceSetting(game, option)))
			if err != nil {
				value = option.Default
			}
			preferences[option.Name] = value
		}
	}
	return preferences
}
