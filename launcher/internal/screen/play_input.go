package screen

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/round"
)

func (v *playView) key(k key) {
	action := v.keys.Action(k.name)
	v.origin = v.layout.origin
	switch {
	case v.typing != nil:
		v.typeKey(k)
	case k.pasted: // pasted text is no string of commands
	case v.question != nil:
		v.answer(k)
	case v.dealing != nil && (k.name == keyEscape || action == keymap.Back):
		v.a.pop()
	case v.dealing != nil:
		v.queue(func() { v.key(k) })
	case v.pilot != nil:
		v.pilotKey(action)
	case k.name == keyEscape && v.thinking != nil:
		v.showOdds = false
		v.stopThinking()
	case k.name == keyEscape:
		v.a.push(newCommands(v))
	case v.paused && (k.name == "space" || k.name == "enter"):
		v.pause(false)
	case v.paused:
		if slices.Contains([]keymap.Action{keymap.Pause, keymap.Help, keymap.Back, keymap.New}, action) {
			v.perform(action)
		}
	case v.over():
		v.resultKey(k)
	case k.shift && v.dragByKey(action):
	case v.control(k.name, v.cursor), v.capital(k.name, action):
		v.grip.keyed = false
	default:
		v.grip.keyed = false
		v.perform(action)
	}
}

func (v *playView) queue(input func()) {
	if len(v.queued) < maxQueued {
		v.queued = append(v.queued, input)
	}
}

// control plays the game's move for a key at the cursor, if it has one.
func (v *playView) control(name string, from games.Cell) bool {
	b, ok := v.keys.Control(name, v.mode)
	if ok {
		v.use(b, b.Typed(name), from)
	}
	return ok
}

// capital lets a capital type its small letter, so that Caps Lock does not
// silence a word game. H, J, K and L are free where there is no cursor to move.
func (v *playView) capital(name string, action keymap.Action) bool {
	small := strings.ToLower(name)
	b, _ := v.keys.Control(small, v.mode)
	movesCursor := slices.Contains([]keymap.Action{keymap.RowStart, keymap.RowEnd, keymap.Top, keymap.Bottom}, action)
	free := action == "" || movesCursor && !v.hasCursor
	return free && strings.Contains(b.Move, "{key}") && v.control(small, v.cursor)
}

func (v *playView) use(b keymap.Binding, typed string, from games.Cell) {
	switch at := v.cursor; {
	case b.Move == "" && v.mode == b.Name:
		v.mode = ""
	case b.Move == "":
		v.mode = b.Name
	case v.dealing != nil:
		v.queue(func() { v.move(b.Expand(at, from, typed)) })
	case v.over():
	case b.Confirm:
		text := v.printer.Sprintf("%s: are you sure?", sentence(v.printer.Word(cmp.Or(b.Help, b.Name))))
		v.ask(&question{text: text, yes: func() { v.move(b.Expand(at, from, typed)) }})
	default:
		v.move(b.Expand(at, from, typed))
	}
}

// pressSpan plays a button of the game's panel. A button that names a mode
// switches it.
func (v *playView) pressSpan(span games.Span) {
	if v.question != nil || v.pilot != nil {
		return
	}
	control := games.Control{Move: span.Move}
	for _, b := range v.keys.Controls {
		if b.Move == "" && b.Name == span.Move {
			control = b.Control
		}
	}
	v.use(keymap.Binding{Control: control}, "", v.cursor)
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
func (v *playView) dragByKey(action keymap.Action) bool {
	before := v.cursor
	if _, ok := v.keys.Control("drag", v.mode); !ok || step(before, action) == before {
		return false
	}
	if !v.grip.keyed {
		v.grip.from, v.grip.keyed = before, true
	}
	if v.moveCursor(step(before, action)); v.cursor != before {
		v.control("drag", v.grip.from)
	}
	return true
}

// perform carries out one of the launcher's actions.
func (v *playView) perform(action keymap.Action) {
	grid, at := &v.canvas.Grid, v.cursor
	switch action {
	case keymap.Up, keymap.Down, keymap.Left, keymap.Right:
		v.moveCursor(step(at, action))
	case keymap.RowStart:
		v.moveCursor(games.Cell{Row: at.Row})
	case keymap.RowEnd:
		v.moveCursor(games.Cell{Row: at.Row, Col: grid.Cols})
	case keymap.Top:
		v.moveCursor(games.Cell{Col: at.Col})
	case keymap.Bottom:
		v.moveCursor(games.Cell{Row: grid.Rows, Col: at.Col})
	case keymap.Next:
		v.jump(1)
	case keymap.Previous:
		v.jump(-1)
	case keymap.Help:
		v.a.push(newHelp(v))
	case keymap.Pause:
		v.pause(!v.paused)
	case keymap.Type:
		v.typing = &field{}
		v.setClock()
	case keymap.New:
		v.next()
	case keymap.Watch:
		v.watch()
	case keymap.Back:
		v.round.Shelve()
		v.a.pop()
	default:
		v.assist(action)
	}
}

// jump moves the cursor to the next undecided cell in reading order, or back.
func (v *playView) jump(direction int) {
	err := v.survey(v.round.Position, false, func() {
		grid := &v.canvas.Grid
		cells := grid.Rows * grid.Cols
		for n := 1; n < cells; n++ {
			i := (v.cursor.Row*grid.Cols + v.cursor.Col + n*direction + cells) % cells
			if at := (games.Cell{Row: i / grid.Cols, Col: i % grid.Cols}); grid.Tile(at).Undecided {
				v.cursor = at
				return
			}
		}
	})
	if err != nil {
		v.abort(err)
	}
}

func (v *playView) typeKey(k key) {
	if k.name != "enter" && k.name != keyEscape {
		v.typing.key(k)
		return
	}
	typed := round.Tidy(v.typing.text)
	v.typing = nil
	v.setClock()
	if k.name == keyEscape || typed == "" {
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
func (v *playView) moveAt(move string) {
	grid := &v.canvas.Grid
	if at, ok := cellOf(v.game.Info, move); ok && (rect{w: grid.Cols, h: grid.Rows}).holds(at.Col, at.Row) {
		v.cursor = at
	}
	v.move(move)
}
