package screen

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A line is a message in one tone.
type line struct {
	text string
	tone theme.Tone
}

// sentence starts an error with a capital, unless it starts with a path or a name.
func sentence(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if word, _, _ := strings.Cut(s, " "); s == "" || strings.ContainsAny(word, "./\\:-") {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

// wrapLines breaks messages to a width, leaving out the empty ones.
func wrapLines(width int, lines ...line) []line {
	var wrapped []line
	for _, l := range lines {
		if l.text != "" {
			for _, part := range text.Wrap(l.text, width) {
				wrapped = append(wrapped, line{part, l.tone})
			}
		}
	}
	return wrapped
}

// messages draws wrapped lines centred, the last one above the given line.
func (f *frame) messages(lines []line, above int) {
	for i, l := range lines {
		y := above - len(lines) + i
		f.fill(rect{0, y, f.w, 1}, " ", f.theme.UI(theme.Plain, theme.Page))
		f.center(f.rect, y, l.text, f.theme.UI(l.tone, theme.Page))
	}
}

// trouble is the standing notice while nothing can be saved.
func (a *app) trouble() line {
	if err := a.Trouble(); err != nil {
		return line{a.Printer.Sprintf("Nothing is being saved: %v", err), theme.Bad}
	}
	return line{}
}

// join puts dots between the parts that are not empty.
func (a *app) join(parts ...string) string {
	var joined string
	for _, part := range parts {
		if joined != "" && part != "" {
			joined += " " + a.theme.Dot + " "
		}
		joined += part
	}
	return joined
}

// A figure is a labelled value in the header.
type figure struct {
	label, value string
	tone         theme.Tone
}

// header draws the top bar. The figures have the first claim on its room.
func (f *frame) header(title, detail string, figures ...figure) {
	t := f.theme
	f.fill(rect{0, 0, f.w, 1}, " ", t.UI(theme.Plain, theme.Bar))
	x := f.w + 2
	for i := len(figures) - 1; i >= 0; i-- {
		fig := figures[i]
		if fig.label != "" {
			fig.label += " "
		}
		width := text.Width(fig.label + fig.value)
		if x-width-3 < 0 {
			break
		}
		x -= width + 3
		f.write(f.write(x, 0, fig.label, t.UI(theme.Dim, theme.Bar)), 0, fig.value, t.UI(fig.tone, theme.Bar).With(theme.Bold))
	}
	end := f.write(1, 0, text.Truncate(title, x-3), t.UI(theme.Accent, theme.Bar).With(theme.Bold))
	if room := x - end - 4; room > 3 {
		f.write(end+2, 0, text.Truncate(detail, room), t.UI(theme.Dim, theme.Bar))
	}
}

// A tip is a key and what it does, in the footer. A click on it presses the key.
type tip struct {
	key, help string
	press     func()
}

// actionTip is the tip for one of the launcher's actions under the given keys.
func (a *app) actionTip(keys keymap.Map, action keymap.Action, help string) tip {
	b := keys.Of(action)
	if help == "" {
		help = a.Printer.Word(b.Help)
	}
	if len(b.Bound) == 0 {
		return tip{}
	}
	return tip{a.firstKey(b), help, func() { a.top().key(key{name: b.Bound[0]}) }}
}

// keyTip is the tip for a key that cannot be rebound.
func (a *app) keyTip(name, help string) tip {
	return tip{a.keyLabel(name), help, func() { a.top().key(key{name: name}) }}
}

// arrows spells the keys that move, or two of them.
func (a *app) arrows(keys keymap.Map, actions ...keymap.Action) string {
	var labels []string
	for _, action := range actions {
		labels = append(labels, a.firstKey(keys.Of(action)))
	}
	joined := strings.Join(labels, "")
	switch {
	case utf8.RuneCountInString(joined) == len(labels):
		return joined
	case len(labels) > 2:
		return a.Printer.Word("arrows")
	}
	return strings.Join(labels, "/")
}

// footer draws the bottom bar: as many tips as fit, and always the last ones.
func (f *frame) footer(tips []tip, last ...tip) {
	t, y := f.theme, f.h-1
	f.fill(rect{0, y, f.w, 1}, " ", t.UI(theme.Plain, theme.Bar))
	width := func(tip tip) int { return text.Width(tip.key) + text.Width(tip.help) + 3 }
	room, x := f.w, 1
	for _, tip := range last {
		if tip.key != "" {
			room -= width(tip)
		}
	}
	for i, tip := range append(tips, last...) {
		if i == len(tips) {
			x, room = max(1, room+1), f.w
		}
		if tip.key == "" || x+width(tip)-1 > room {
			continue
		}
		if tip.press != nil {
			f.addButton(rect{x, y, width(tip) - 2, 1}, tip.press)
		}
		x = f.write(x, y, tip.key, t.UI(theme.Accent, theme.Bar).With(theme.Bold))
		x = f.write(x+1, y, tip.help, t.UI(theme.Dim, theme.Bar)) + 2
	}
}
