package screen

import (
	"github.com/arcade/arcade/launcher/internal/keymap"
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
	switch action := v.a.menuAction(k); {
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
