package screen

import (
	"strings"
	"unicode/utf8"

	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A field is a line of text being typed.
type field struct {
	text  string
	after int // bytes behind the caret
}

// maxField has room for a long typed solution.
const maxField = 1 << 14

func (e *field) key(k key) {
	head, tail := e.text[:len(e.text)-e.after], e.text[len(e.text)-e.after:]
	_, before := utf8.DecodeLastRuneInString(head)
	_, behind := utf8.DecodeRuneInString(tail)
	switch k.name {
	case "backspace":
		e.text = head[:len(head)-before] + tail
	case "delete":
		e.text, e.after = head+tail[behind:], e.after-behind
	case "left":
		e.after += before
	case "right":
		e.after -= behind
	case "home", "ctrl-a":
		e.after = len(e.text)
	case "end", "ctrl-e":
		e.after = 0
	case "ctrl-u":
		e.text = tail
	case "ctrl-w":
		e.text = head[:strings.LastIndexAny(strings.TrimRight(head, " /"), " /")+1] + tail
	default:
		if k.char != 0 && len(e.text) < maxField {
			e.text = head + string(k.char) + tail
		}
	}
}

// draw keeps the caret in view, showing the end of a long text.
func (e *field) draw(f *frame, area rect, prompt string, surface theme.Surface) {
	style := f.theme.UI(theme.Plain, surface)
	f.fill(area, " ", style)
	x := f.write(area.x, area.y, prompt, f.theme.UI(theme.Accent, surface).With(theme.Bold))
	head, tail := []rune(e.text[:len(e.text)-e.after]), e.text[len(e.text)-e.after:]+" "
	room := max(0, area.right()-x-2)
	for head = head[max(0, len(head)-room):]; text.Width(string(head)) > room; {
		head = head[1:]
	}
	x = f.write(x, area.y, string(head), style)
	_, size := utf8.DecodeRuneInString(tail)
	x = f.write(x, area.y, tail[:size], style.With(theme.Reverse))
	f.write(x, area.y, text.Truncate(tail[size:], area.right()-x), style)
}

// A promptView asks for one line of text.
type promptView struct {
	a           *app
	title, help string
	field

	complete func(text string) string // for Tab, if set

	// accept may open another view in place of the prompt. An error keeps it open.
	accept func(text string) (then func(), err error)
}

func (v *promptView) key(k key) {
	switch k.name {
	case keyEscape:
		v.a.pop()
	case "tab":
		if v.complete != nil {
			v.field = field{text: v.complete(v.text)}
		}
	case "enter":
		then, err := v.accept(v.text)
		if err != nil {
			v.a.fail(err)
			return
		}
		v.a.pop()
		then()
	default:
		v.field.key(k)
	}
}

func (v *promptView) draw(f *frame) {
	a := v.a
	f.header(v.title, "")
	width := min(f.w, 72)
	lines := wrapLines(width-4, line{v.help, theme.Dim}, a.notice)
	inside := f.box(f.centered(width, len(lines)+6), v.title, theme.Plain)
	v.field.draw(f, rect{inside.x, inside.y + 1, inside.w, 1}, " ", theme.Card)
	for i, l := range lines {
		f.write(inside.x, inside.y+3+i, l.text, f.theme.UI(l.tone, theme.Page))
	}
	f.footer([]tip{a.keyTip("enter", a.Printer.Word("accept"))}, a.keyTip(keyEscape, a.Printer.Word("cancel")))
}
