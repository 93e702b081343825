package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

func (v *View) Key(k ui.Key) {
	action := v.keys.Action(k.Name)
	switch {
	case v.typing != nil:
		v.typeKey(k)
	case k.Pasted: // pasted text is no string of commands
	case v.question != nil:
		v.answer(k)
	case v.dealing != nil && (k.Name == ui.KeyEscape || action == keymap.Back):
		v.win.Pop()
	case v.dealing != nil:
		v.queue(func() { v.Key(k) })
	case v.pilot != nil:
		v.pilotKey(action)
	case k.Name == ui.KeyEscape && v.thinking != nil:
		v.showOdds = false
		v.stopThinking()
	case k.Name == ui.KeyEscape:
		v.win.Push(newCommands(v))
	case v.paused && (k.Name == "space" || k.Name == "enter"):
		v.pause(false)
	case v.paused:
		if slices.Contains([]keymap.Action{keymap.Pause, keymap.Help, keymap.Back, keymap.New}, action) {
			v.perform(action)
		}
	case v.over():
		v.resultKey(k)
	case k.Shift && v.dragByKey(action):
	case v.control(k.Name, v.Cursor), v.capital(k.Name, action):
		v.grip.keyed = false
	default:
		v.grip.keyed = false
		v.perform(action)
	}
}

func (v *View) queue(input func()) {
	if len(v.queued) < maxQueued {
		v.queued = append(v.queued, input)
	}
}

// control plays the game's move for a key at the cursor, if it has one.
func (v *View) control(name string, from games.Cell) bool {
	b, ok := v.keys.Control(name, v.Mode)
	if ok {
		v.use(b, b.Typed(name), from)
	}
	return ok
}

// capital lets a capital type its small letter, so that Caps Lock does not
// silence a word game. H, J, K and L are free where there is no cursor to move.
func (v *View) capital(name string, action keymap.Action) bool {
	small := strings.ToLower(name)
	b, _ := v.keys.Control(small, v.Mode)
	movesCursor := slices.Contains([]keymap.Action{keymap.RowStart, keymap.RowEnd, keymap.Top, keymap.Bottom}, action)
	free := action == "" || movesCursor && !v.hasCursor()
	return free && strings.Contains(b.Move, "{key}") && v.control(small, v.Cursor)
}

func (v *View) use(b keymap.Binding, typed string, from games.Cell) {
	switch at := v.Cursor; {
	case b.Move == "" && v.Mode == b.Name:
		v.Mode = ""
	case b.Move == "":
		v.Mode = b.Name
	case v.dealing != nil:
		v.queue(func() { v.move(b.Expand(at, from, typed)) })
	case v.over():
	case b.Confirm:
		text := v.Printer.Sprintf("%s: are you sure?", ui.Sentence(v.Printer.Word(cmp.Or(b.Help, b.Name))))
		v.ask(&question{text: text, yes: func() { v.move(b.Expand(at, from, typed)) }})
	default:
		v.move(b.Expand(at, from, typed))
	}
}

// pressSpan plays a button of the game's panel. A button that names a mode
// switches it.
func (v *View) pressSpan(span games.Span) {
	if v.question != nil || v.pilot != nil {
		return
	}
	control := games.Control{Move: span.Move}
	for _, b := range v.keys.Controls {
		if b.Move == "" && b.Name == span.Move {
			control = b.Control
		}
	}
	v.use(keymap.Binding{Control: control}, "", v.Cursor)
}

func step(from games.Cell, action keymap.Action) games.Cell {
	switch action {
	case keymap.Up:
		from.Row--
	case keymap.Down:
		from.Row++
	case keymap.Left:
		from.Col--
	case keymap.Right:
		from.Col++
	}
	return from
}

// dragByKey makes Shift with an arrow a drag.
func (v *View) dragByKey(action keymap.Action) bool {
	before := v.Cursor
	if _, ok := v.keys.Control("drag", v.Mode); !ok || step(before, action) == before {
		return false
	}
	if !v.grip.keyed {
		v.grip.from, v.grip.keyed = before, true
	}
	if v.MoveCursor(step(before, action)); v.Cursor != before {
		v.control("drag", v.grip.from)
	}
	return true
}

// perform carries out one of the launcher's actions.
func (v *View) perform(action keymap.Action) {
	if v.moveCursor(action) {
		return
	}
	switch action {
	case keymap.Help:
		v.win.Push(newHelp(v))
	case keymap.Pause:
		v.pause(!v.paused)
	case keymap.Type:
		v.typing = &ui.Field{}
		v.setClock()
	case keymap.New:
		v.next()
	case keymap.Watch:
		v.watch()
	case keymap.Back:
		v.round.Shelve()
		v.win.Pop()
	default:
		v.assist(action)
	}
}

func (v *View) typeKey(k ui.Key) {
	if k.Name != "enter" && k.Name != ui.KeyEscape {
		v.typing.Key(k)
		return
	}
	typed := round.Tidy(v.typing.Text)
	v.typing = nil
	v.setClock()
	if k.Name == ui.KeyEscape || typed == "" {
		return
	}
	commands := []keymap.Action{keymap.Undo, keymap.Redo, keymap.Hint, keymap.Odds, keymap.Retry, keymap.New, keymap.Help}
	switch {
	case slices.Contains(commands, keymap.Action(typed)):
		v.perform(keymap.Action(typed))
	case typed == "quit":
		v.perform(keymap.Back)
	default:
		v.moveAt(round.Typed(v.game.Info, typed))
	}
}

// moveAt plays a move that did not come from the cursor, and takes the cursor there.
func (v *View) moveAt(move string) {
	v.follow(move)
	v.move(move)
}

// moveCursor carries out an action if it is one of the cursor's.
func (v *View) moveCursor(action keymap.Action) bool {
	var err error
	edges := map[keymap.Action]keymap.Action{keymap.RowStart: keymap.Left, keymap.RowEnd: keymap.Right, keymap.Top: keymap.Up, keymap.Bottom: keymap.Down}
	switch direction := step(games.Cell{}, cmp.Or(edges[action], action)); {
	case direction != games.Cell{}:
		err = v.Step(v.round.Position, direction, edges[action] != "")
	case action == keymap.Next:
		err = v.Jump(v.round.Position, 1)
	case action == keymap.Previous:
		err = v.Jump(v.round.Position, -1)
	default:
		return false
	}
	if err != nil {
		v.abort(err)
	}
	return true
}
