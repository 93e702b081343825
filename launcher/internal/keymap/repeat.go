package keymap

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/settings"
)

// The settings for a held key, in milliseconds.
const (
	RepeatDelay = "repeat-delay" // before its second move
	RepeatRate  = "repeat-rate"  // from then on
)

// RepeatOption describes [RepeatDelay] or [RepeatRate].
func RepeatOption(name string) games.Option {
	if name == RepeatDelay {
		return games.Option{Name: name, Default: "167", Min: 30, Max: 1000}
	}
	return games.Option{Name: name, Default: "33", Min: 5, Max: 500}
}

// RepeatTime returns the value in force of [RepeatDelay] or [RepeatRate].
func RepeatTime(from *settings.Settings, name string) time.Duration {
	option := RepeatOption(name)
	value, _ := option.Parse(cmp.Or(from.Get(name), option.Default)) // the settings were vetted
	milliseconds, _ := strconv.Atoi(value)
	return time.Duration(milliseconds) * time.Millisecond
}

// Opposes reports whether two controls lie on opposite arrows by default, so that
// holding both would only shake the piece.
func (b Binding) Opposes(other Binding) bool {
	opposite := map[string]string{"left": "right", "right": "left", "up": "down", "down": "up"}
	return slices.ContainsFunc(b.defaults, func(key string) bool { return slices.Contains(other.defaults, opposite[key]) })
}
