package screen

import (
	"cmp"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A passage is a paragraph, a heading, or a key with what it does.
type passage struct {
	key  string
	text string
	tone theme.Tone
}

// A textView is a page to read.
type textView struct {
	a        *app
	title    string
	passages []passage

	first, shown int
}

func (v *textView) key(k key) {
	switch action := v.a.keys.Action(k.name); {
	case action == keymap.Up:
		v.first--
	case action == keymap.Down:
		v.first++
	case action == keymap.Top:
		v.first -= v.shown
	case action == keymap.Bottom || k.name == "space":
		v.first += v.shown
	case action == keymap.RowStart:
		v.first = 0
	case action == keymap.RowEnd:
		v.first = 1 << 30
	case action == keymap.Back || action == keymap.Help || k.name == keyEscape || k.name == "enter":
		v.a.pop()
	}
}

func (v *textView) point(p pointer) {
	if p.gesture == wheeled {
		v.first += 3 * p.dy
	}
}

func (v *textView) draw(f *frame) {
	a, width := v.a, min(f.w-4, 76)
	keyWidth := 0
	for _, p := range v.passages {
		keyWidth = max(keyWidth, min(text.Width(p.key)+2, width/2))
	}
	var lines []passage
	for _, p := range v.passages {
		if p.key == "" {
			for _, part := range text.Wrap(p.text, width) {
				lines = append(lines, passage{text: part, tone: p.tone})
			}
			continue
		}
		keys, parts := text.Wrap(p.key, keyWidth-2), text.Wrap(p.text, width-keyWidth)
		for i := range max(len(keys), len(parts)) {
			keys, parts = append(keys, ""), append(parts, "")
			lines = append(lines, passage{key: text.PadRight(keys[i], keyWidth), text: parts[i]})
		}
	}
	area := rect{0, 2, f.w, max(1, f.h-4)}.centered(width, len(lines))
	v.shown, v.first = area.h, max(0, min(v.first, len(lines)-area.h))
	for i, l := range lines[v.first : v.first+area.h] {
		x := f.write(area.x, area.y+i, l.key, f.theme.UI(theme.Good, theme.Page))
		f.write(x, area.y+i, l.text, f.theme.UI(l.tone, theme.Page))
	}
	f.scrollbar(rect{area.right() + 1, area.y, 1, area.h}, v.first, area.h, len(lines))
	f.header(v.title, "")
	f.footer([]tip{{key: a.arrows(a.keys, keymap.Up, keymap.Down), help: a.Printer.Word("scroll")}}, a.actionTip(a.keys, keymap.Back, ""))
}

func (v *textView) heading(title string) {
	if len(v.passages) > 0 {
		v.passages = append(v.passages, passage{})
	}
	v.passages = append(v.passages, passage{text: title, tone: theme.Accent})
}

func (v *textView) paragraph(text string) { v.passages = append(v.passages, passage{text: text}) }

func (v *textView) entry(key, help string) {
	if key != "" {
		v.passages = append(v.passages, passage{key: key, text: help})
	}
}

func (v *textView) actions(keys keymap.Map, actions ...keymap.Action) {
	for _, action := range actions {
		v.entry(v.a.allKeys(keys.Of(action)), v.a.Printer.Word(keys.Of(action).Help))
	}
}

func (v *textView) terminalKeys() {
	word := v.a.Printer.Word
	v.entry("ctrl-c", word("leave at once; the round is kept"))
	v.entry("ctrl-z", word("suspend"))
	v.entry("ctrl-l", word("redraw"))
}

// newRules shows a game's rules and its own keys.
func newRules(a *app, game *registry.Game) *textView {
	p := a.Printer.For(game.Info)
	v := &textView{a: a, title: p.Word(game.Name)}
	v.heading(p.Word("Rules"))
	v.paragraph(p.Word(game.Rules))
	v.heading(p.Word("Keys"))
	for _, b := range keymap.Load(a.Settings, game.Info).Controls {
		typed := games.Control{Move: b.Move}.Expand(games.Cell{Row: 2, Col: 3}, games.Cell{Row: 2}, "1")
		v.entry(cmp.Or(a.allKeys(b), ":"+typed), p.Word(cmp.Or(b.Help, b.Name)))
	}
	return v
}

// newHelp adds the launcher's keys for a round, and its full closing note.
func newHelp(play *playView) view {
	a := play.a
	v := newRules(a, play.game)
	if result := play.result; result != nil && result.note != "" {
		v.passages = append([]passage{result.title.passage(), {text: result.note}, {}}, v.passages...)
	}
	if play.hasCursor {
		v.actions(play.keys, keymap.Up, keymap.Down, keymap.Left, keymap.Right,
			keymap.RowStart, keymap.RowEnd, keymap.Top, keymap.Bottom, keymap.Next, keymap.Previous)
		if _, drags := play.keys.Control("drag", ""); drags {
			v.entry(a.Printer.Word("shift with an arrow"), a.Printer.Word("drag"))
		}
	}
	v.actions(play.keys, play.commands()...)
	v.entry(keyEscape, a.Printer.Word("a menu with every command"))
	v.terminalKeys()
	v.heading(a.Printer.Word("Points"))
	if play.game.Hidden {
		v.paragraph(a.Printer.Word("Only the first attempt at a puzzle pays. Undo, retry or any help makes the round practice: no points and no record."))
	} else {
		v.paragraph(a.Printer.Word("The first win of a puzzle pays. Undo and retry are free; any help makes the round practice: no points and no record."))
	}
	return v
}

func (l line) passage() passage { return passage{text: l.text, tone: l.tone} }

// commands lists the launcher's actions that make sense in this round now.
func (v *playView) commands() []keymap.Action {
	var actions []keymap.Action
	add := func(possible bool, more ...keymap.Action) {
		if possible {
			actions = append(actions, more...)
		}
	}
	playing := !v.over()
	add(true, keymap.Undo, keymap.Redo)
	add(playing && v.round.CanHint(), keymap.Hint)
	add(playing && v.round.CanShowOdds(), keymap.Odds)
	add(playing && v.round.CanAutoplay(), keymap.Autoplay)
	add(playing, keymap.Type, keymap.Pause)
	add(!playing, keymap.Watch)
	add(true, keymap.Retry, keymap.New, keymap.Help, keymap.Back)
	return actions
}

// newCommands is the menu behind Esc. It reaches every command, whatever keys
// the game or the player has taken.
func newCommands(play *playView) view {
	a := play.a
	return &listView{a: a, overRound: true, build: func() page {
		p := a.Printer
		rows := []row{{columns: []string{p.Word("Back to the round")}, tone: theme.Good, act: a.pop}}
		for _, action := range play.commands() {
			b := play.keys.Of(action)
			label := sentence(p.Word(b.Help))
			if action == keymap.Back {
				label = p.Word("Leave the round (it is kept)")
			}
			hotkey, _, _ := strings.Cut(strings.Join(b.Bound, " "), " ")
			rows = append(rows, row{key: hotkey, columns: []string{label}, act: func() {
				a.pop()
				play.pause(false)
				play.perform(action)
			}})
		}
		rows = append(rows,
			row{columns: []string{p.Word("Settings")}, act: func() { a.push(newSettings(a)) }},
			row{columns: []string{p.Word("Quit")}, act: a.closeViews})
		return page{title: play.game.Title(p, play.game.ID), detail: p.Word("Paused")}.with(rows)
	}}
}

func newMenuHelp(a *app) view {
	word := a.Printer.Word
	v := &textView{a: a, title: sentence(word("help"))}
	v.heading("arcade")
	v.paragraph(word("Pick a game by its number, with the arrows or with the mouse. Every move is saved, so you can leave at any time and continue later. Wins pay points, which add up across all games."))
	v.heading(word("Keys"))
	v.actions(a.keys, keymap.Up, keymap.Down, keymap.Continue, keymap.Daily, keymap.Files, keymap.Scores, keymap.Players, keymap.Settings, keymap.Back)
	v.terminalKeys()
	return v
}

func newReplayHelp(a *app) view {
	word := a.Printer.Word
	v := &textView{a: a, title: sentence(word("replay"))}
	keys := func(actions ...keymap.Action) (all string) {
		for _, action := range actions {
			all += a.firstKey(a.keys.Of(action)) + "  "
		}
		return all
	}
	v.heading(word("Keys"))
	v.entry(a.keyLabel("space"), word("play/pause"))
	v.entry(keys(keymap.Left, keymap.Right), word("one move back or on"))
	v.entry(keys(keymap.Top, keymap.Bottom), word("a tenth back or on"))
	v.entry(keys(keymap.RowStart, keymap.RowEnd), word("the start or the end"))
	v.entry("0-9", word("so many tenths in; a click on the timeline seeks too"))
	v.entry(keys(keymap.Next, keymap.Previous), word("the next or the last risk: ? marks a guess, ! a needless risk"))
	v.actions(a.keys, keymap.Faster, keymap.Slower, keymap.Back)
	return v
}
