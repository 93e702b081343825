package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A Line is a message in one tone.
type Line struct {
	Text string
	Tone theme.Tone
}

// Sentence starts an error with a capital, unless it starts with a path or a name.
func Sentence(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if word, _, _ := strings.Cut(s, " "); s == "" || strings.ContainsAny(word, "./\\:-") {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

// WrapLines breaks messages to a width, leaving out the empty ones.
func WrapLines(width int, lines ...Line) []Line {
	var wrapped []Line
	for _, l := range lines {
		if l.Text != "" {
			for _, part := range text.Wrap(l.Text, width) {
				wrapped = append(wrapped, Line{part, l.Tone})
			}
		}
	}
	return wrapped
}

// Messages draws wrapped lines centred, the last one above the given line.
func (f *Frame) Messages(lines []Line, above int) {
	for i, l := range lines {
		y := above - len(lines) + i
		f.Fill(Rect{0, y, f.W, 1}, " ", f.Theme.UI(theme.Plain, theme.Page))
		f.Center(f.Rect, y, l.Text, f.Theme.UI(l.Tone, theme.Page))
	}
}

// TroubleLine is the standing notice while nothing can be saved.
func (win *Window) TroubleLine() Line {
	if err := win.Trouble(); err != nil {
		return Line{win.Printer.Sprintf("Nothing is being saved: %v", err), theme.Bad}
	}
	return Line{}
}

// A Figure is a labelled value in the header.
type Figure struct {
	Label, Value string
	Tone         theme.Tone
}

// Header draws the top bar. The figures have the first claim on its room.
func (f *Frame) Header(title, detail string, figures ...Figure) {
	t := f.Theme
	f.Fill(Rect{0, 0, f.W, 1}, " ", t.UI(theme.Plain, theme.Bar))
	x := f.W + 2
	for i := len(figures) - 1; i >= 0; i-- {
		fig := figures[i]
		if fig.Label != "" {
			fig.Label += " "
		}
		width := text.Width(fig.Label + fig.Value)
		if x-width-3 < 0 {
			break
		}
		x -= width + 3
		f.Write(f.Write(x, 0, fig.Label, t.UI(theme.Dim, theme.Bar)), 0, fig.Value, t.UI(fig.Tone, theme.Bar).With(theme.Bold))
	}
	end := f.Write(1, 0, text.Truncate(title, x-3), t.UI(theme.Accent, theme.Bar).With(theme.Bold))
	if room := x - end - 4; room > 3 {
		f.Write(end+2, 0, text.Truncate(detail, room), t.UI(theme.Dim, theme.Bar))
	}
}

// A Tip is a key and what it does, in the footer. A click on it presses the key.
type Tip struct {
	Key, Help string
	Press     func()
}

// ActionTip is the tip for one of the launcher's actions under the given keys.
func (win *Window) ActionTip(keys keymap.Map, action keymap.Action, help string) Tip {
	b := keys.Of(action)
	if help == "" {
		help = win.Printer.Word(b.Help)
	}
	if len(b.Bound) == 0 {
		return Tip{}
	}
	return Tip{win.FirstKey(b), help, func() { win.Top().Key(Key{Name: b.Bound[0]}) }}
}

// KeyTip is the tip for a key that cannot be rebound.
func (win *Window) KeyTip(name, help string) Tip {
	return Tip{win.KeyLabel(name), help, func() { win.Top().Key(Key{Name: name}) }}
}

// Arrows spells the keys that move, or two of them.
func (win *Window) Arrows(keys keymap.Map, actions ...keymap.Action) string {
	var labels []string
	for _, action := range actions {
		labels = append(labels, win.FirstKey(keys.Of(action)))
	}
	joined := strings.Join(labels, "")
	switch {
	case utf8.RuneCountInString(joined) == len(labels):
		return joined
	case len(labels) > 2:
		return win.Printer.Word("arrows")
	}
	return strings.Join(labels, "/")
}

// Footer draws the bottom bar: as many tips as fit, and always the last ones.
func (f *Frame) Footer(tips []Tip, last ...Tip) {
	t, y := f.Theme, f.H-1
	f.Fill(Rect{0, y, f.W, 1}, " ", t.UI(theme.Plain, theme.Bar))
	width := func(tip Tip) int { return text.Width(tip.Key) + text.Width(tip.Help) + 3 }
	room, x := f.W, 1
	for _, tip := range last {
		if tip.Key != "" {
			room -= width(tip)
		}
	}
	for i, tip := range append(tips, last...) {
		if i == len(tips) {
			x, room = max(1, room+1), f.W
		}
		if tip.Key == "" || x+width(tip)-1 > room {
			continue
		}
		if tip.Press != nil {
			f.AddButton(Rect{x, y, width(tip) - 2, 1}, tip.Press)
		}
		x = f.Write(x, y, tip.Key, t.UI(theme.Accent, theme.Bar).With(theme.Bold))
		x = f.Write(x+1, y, tip.Help, t.UI(theme.Dim, theme.Bar)) + 2
	}
}

// Join puts dots between the parts that are not empty.
func (win *Window) Join(parts ...string) string { return win.Theme.Join(parts...) }
