package ui

import (
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/screen/term"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A Passage is a paragraph, a heading, or a key with what it does.
type Passage struct {
	Key  string
	Text string
	Tone theme.Tone
}

// A Reading is a page to read.
type Reading struct {
	Win      *Window
	Title    string
	Passages []Passage

	first, shown int
}

// Key implements [View].
func (v *Reading) Key(k Key) { v.Win.Offer(k, v.take) }

func (v *Reading) take(k Key) bool {
	switch action := v.Win.MenuAction(k); {
	case action == keymap.Up:
		v.first--
	case action == keymap.Down:
		v.first++
	case action == keymap.Top:
		v.first -= v.shown
	case action == keymap.Bottom || k.Name == "space":
		v.first += v.shown
	case action == keymap.RowStart:
		v.first = 0
	case action == keymap.RowEnd:
		v.first = 1 << 30
	case action == keymap.Back || action == keymap.Help || k.Name == KeyEscape || k.Name == "enter":
		v.Win.Pop()
	default:
		return false
	}
	return true
}

// Point lets the wheel scroll.
func (v *Reading) Point(p Pointer) {
	if p.Gesture == term.Wheeled {
		v.first += 3 * p.DY
	}
}

// Draw implements [View].
func (v *Reading) Draw(f *Frame) {
	win, width := v.Win, min(f.W-4, 76)
	keyWidth := 0
	for _, p := range v.Passages {
		keyWidth = max(keyWidth, min(text.Width(p.Key)+2, width/2))
	}
	var lines []Passage
	for _, p := range v.Passages {
		if p.Key == "" {
			for _, part := range text.Wrap(p.Text, width) {
				lines = append(lines, Passage{Text: part, Tone: p.Tone})
			}
			continue
		}
		keys, parts := text.Wrap(p.Key, keyWidth-2), text.Wrap(p.Text, width-keyWidth)
		for i := range max(len(keys), len(parts)) {
			keys, parts = append(keys, ""), append(parts, "")
			lines = append(lines, Passage{Key: text.PadRight(keys[i], keyWidth), Text: parts[i]})
		}
	}
	area := Rect{0, 2, f.W, max(1, f.H-4)}.Centered(width, len(lines))
	v.shown, v.first = area.H, max(0, min(v.first, len(lines)-area.H))
	for i, l := range lines[v.first : v.first+area.H] {
		x := f.Write(area.X, area.Y+i, l.Key, f.Theme.UI(theme.Good, theme.Page))
		f.Write(x, area.Y+i, l.Text, f.Theme.UI(l.Tone, theme.Page))
	}
	f.Scrollbar(Rect{area.Right() + 1, area.Y, 1, area.H}, v.first, area.H, len(lines))
	f.Header(v.Title, "")
	f.Footer([]Tip{{Key: win.Arrows(win.Keys, keymap.Up, keymap.Down), Help: win.Printer.Word("scroll")}}, win.ActionTip(win.Keys, keymap.Back, ""))
}

// Heading begins a section.
func (v *Reading) Heading(title string) {
	if len(v.Passages) > 0 {
		v.Passages = append(v.Passages, Passage{})
	}
	v.Passages = append(v.Passages, Passage{Text: title, Tone: theme.Accent})
}

// Paragraph adds running text.
func (v *Reading) Paragraph(text string) { v.Passages = append(v.Passages, Passage{Text: text}) }

// Entry adds a key with what it does, unless there is no key.
func (v *Reading) Entry(key, help string) {
	if key != "" {
		v.Passages = append(v.Passages, Passage{Key: key, Text: help})
	}
}

// Actions lists keys with what they do.
func (v *Reading) Actions(keys keymap.Map, actions ...keymap.Action) {
	for _, action := range actions {
		v.Entry(v.Win.AllKeys(keys.Of(action)), v.Win.Printer.Word(keys.Of(action).Help))
	}
}

// TerminalKeys lists the keys that work in every view.
func (v *Reading) TerminalKeys() {
	word := v.Win.Printer.Word
	v.Entry("ctrl-c", word("leave at once; the round is kept"))
	v.Entry("ctrl-z", word("suspend"))
	v.Entry("ctrl-l", word("redraw"))
}
