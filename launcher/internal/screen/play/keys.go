package play

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/screen/board"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

// Key implements [ui.View].
func (v *View) Key(k ui.Key) {
	v.news = ui.Line{}
	v.ending.skipFlourish()
	if v.typing != nil {
		v.typeKey(k)
	} else if !v.isEcho(k) {
		v.win.Offer(k, v.take)
	}
}

// take acts on a key as the state of the round demands, and reports whether it knows the key.
func (v *View) take(k ui.Key) bool {
	t, action := v.table, v.keys.Action(k.Name)
	switch {
	case t.Question != nil:
		v.answer(k)
	case t.Busy() == referee.Dealing && (k.Name == ui.KeyEscape || action == keymap.Back):
		v.win.Pop()
	case t.Busy() == referee.Dealing:
		v.queue(func() { v.Key(k) })
	case t.Piloting():
		v.pilotKey(k)
	case k.Name == ui.KeyEscape && t.Busy() == referee.Advising && !t.Over():
		v.proceed(t.Cancel())
	case !t.Paused() && !t.Over() && v.playKey(k, action):
	case k.Name == ui.KeyEscape:
		v.win.Push(newCommands(v))
	case t.Paused():
		return v.pauseKey(k)
	case t.Over():
		return v.resultKey(k)
	default:
		return v.perform(action)
	}
	return true
}

// playKey takes the keys that act on the board.
func (v *View) playKey(k ui.Key, action keymap.Action) bool {
	if v.pileKey(k, action) || k.Shift && v.dragByKey(action) {
		return true
	}
	v.drag.byKey = false
	if k.Name == "backspace" && v.table.Erase() {
		return true
	}
	if b, ok := v.keys.Control(k.Name, v.Mode); ok {
		if v.CursorKind == board.ColumnCursor { // a digit may stand for the column
			v.follow(b.Expand(v.Cursor, v.Cursor, b.Typed(k.Name)))
		}
		v.hold(k, b)
		v.use(b.Control, b.Typed(k.Name), v.Cursor)
		return true
	}
	return v.hasCursor() && v.moveCursor(action) || k.Name == "backspace" && v.drafts()
}

func (v *View) drafts() bool {
	return slices.ContainsFunc(v.game.Controls, func(c games.Control) bool { return c.Draft > 0 })
}

// answer takes y, Enter and the key that raised the question for a yes.
func (v *View) answer(k ui.Key) {
	command := v.table.Question.Command
	means := func(name string) bool {
		return name == "y" || name == "enter" || command != "" && v.keys.Action(name) == keymap.Action(command)
	}
	v.proceed(v.table.Answer(means(k.Name) || means(k.Place)))
}

func (v *View) pilotKey(k ui.Key) {
	switch action := v.win.Keys.Action(k.Name); action {
	case keymap.Faster:
		v.table.Faster()
	case keymap.Slower:
		v.table.Slower()
	case keymap.Back:
		v.win.Pop()
	default:
		v.table.StopAutoplay()
	}
}

// pauseKey reads the launcher's own keys, since the game has no use for any.
func (v *View) pauseKey(k ui.Key) bool {
	switch action := v.win.Keys.Action(k.Name); {
	case k.Name == "space" || k.Name == "enter":
		return v.perform(keymap.Pause)
	case slices.Contains([]keymap.Action{keymap.Pause, keymap.Help, keymap.Back, keymap.New}, action):
		return v.perform(action)
	}
	return k.Name == k.Place // the box on show says which key goes on
}

func (v *View) typeKey(k ui.Key) {
	if k.Name != "enter" && k.Name != ui.KeyEscape {
		v.typing.Key(k)
		return
	}
	line := strings.TrimSpace(v.typing.Text)
	v.typing = nil
	v.table.Typing(false)
	if k.Name == ui.KeyEscape || line == "" {
		return
	}
	command, err := v.table.Type(line)
	v.seeksHint = command == referee.Hint
	v.proceed(err)
	switch command {
	case referee.Quit:
		v.perform(keymap.Back)
	case referee.Help, referee.Share, referee.Back:
		v.perform(keymap.Action(command))
	}
}

// perform carries out one of the launcher's actions, and reports whether it is one for a round.
func (v *View) perform(action keymap.Action) bool {
	t := v.table
	switch action {
	case keymap.Undo, keymap.Redo, keymap.Retry, keymap.Hint, keymap.Check, keymap.Odds, keymap.Autoplay, keymap.Resign:
		v.seeksHint = action == keymap.Hint
		v.proceed(t.Do(referee.Command(action)))
	case keymap.Help:
		v.win.Push(newHelp(v))
	case keymap.Pause:
		t.Pause(!t.Paused())
	case keymap.Type:
		v.typing = &ui.Field{}
		t.Typing(true)
	case keymap.New:
		v.next()
	case keymap.Watch:
		v.watch()
	case keymap.Share:
		return v.share()
	case keymap.Back:
		v.win.Pop()
	default:
		return false
	}
	return true
}
