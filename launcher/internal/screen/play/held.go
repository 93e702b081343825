package play

import (
	"slices"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/screen/term"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

// A heldKey is one that is down, and whose control repeats. The launcher repeats
// it itself, since a terminal stops doing so as soon as another key is pressed.
type heldKey struct {
	place   string
	binding keymap.Binding
	typed   string
	due     time.Time
}

func (v *View) repeatsKeys() bool {
	return slices.ContainsFunc(v.game.Controls, func(c games.Control) bool { return c.Repeat })
}

// isEcho reports whether a key is the terminal's own repeat of one of the game's.
// Those that repeat do so at the player's rate, and the others act once.
func (v *View) isEcho(k ui.Key) bool {
	if k.Motion != term.Repeat || !v.win.Terminal.SendsReleases() {
		return false
	}
	_, byName := v.keys.Control(k.Name, v.Mode)
	_, byPlace := v.keys.Control(k.Place, v.Mode)
	return byName || byPlace
}

// hold starts to repeat a key, if the terminal will say when to stop.
func (v *View) hold(k ui.Key, b keymap.Binding) {
	if !b.Repeat || k.Place == "" || !v.table.RealTime() || !v.win.Terminal.SendsReleases() { // a click has no place
		return
	}
	v.Release(k)
	due := time.Now().Add(keymap.RepeatTime(v.win.Settings, keymap.RepeatDelay))
	v.heldKeys = append(v.heldKeys, heldKey{place: k.Place, binding: b, typed: b.Typed(k.Name), due: due})
}

// Release stops repeating a key. One that it had overruled starts again, as if pressed now.
func (v *View) Release(k ui.Key) {
	for i := range v.heldKeys {
		if v.isOverruled(i) {
			v.heldKeys[i].due = time.Now().Add(keymap.RepeatTime(v.win.Settings, keymap.RepeatDelay))
		}
	}
	v.heldKeys = slices.DeleteFunc(v.heldKeys, func(held heldKey) bool { return held.place == k.Place })
}

// isOverruled reports whether a later held key has the same move, or goes the opposite way.
func (v *View) isOverruled(i int) bool {
	earlier := v.heldKeys[i].binding
	return slices.ContainsFunc(v.heldKeys[i+1:], func(later heldKey) bool {
		return later.binding.Name == earlier.Name || later.binding.Opposes(earlier)
	})
}

// nextRepeat returns when a held key next plays, or zero if none will.
func (v *View) nextRepeat() (next time.Time) {
	for i, held := range v.heldKeys {
		if v.takesClicks() && !v.isOverruled(i) && (next.IsZero() || held.due.Before(next)) {
			next = held.due
		}
	}
	return next
}

func (v *View) repeatHeldKeys() {
	now := time.Now()
	for i := 0; i < len(v.heldKeys) && v.takesClicks(); i++ {
		held := &v.heldKeys[i]
		if now.Before(held.due) || v.isOverruled(i) {
			continue
		}
		// Counting from the deadline keeps the pace even; after a stall there is no catching up.
		rate := keymap.RepeatTime(v.win.Settings, keymap.RepeatRate)
		held.due = held.due.Add(rate)
		if held.due.Before(now) {
			held.due = now.Add(rate)
		}
		v.use(held.binding.Control, held.typed, v.Cursor)
	}
}
