package ui

import (
	"strings"
	"unicode/utf8"

	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A Field is a line of text being typed.
type Field struct {
	Text  string
	after int // bytes behind the caret
}

// maxField has room for a long typed solution.
const maxField = 1 << 14

// Key edits the text.
func (e *Field) Key(k Key) {
	head, tail := e.Text[:len(e.Text)-e.after], e.Text[len(e.Text)-e.after:]
	_, before := utf8.DecodeLastRuneInString(head)
	_, behind := utf8.DecodeRuneInString(tail)
	switch k.Name {
	case "backspace":
		e.Text = head[:len(head)-before] + tail
	case "delete":
		e.Text, e.after = head+tail[behind:], e.after-behind
	case "left":
		e.after += before
	case "right":
		e.after -= behind
	case "home", "ctrl-a":
		e.after = len(e.Text)
	case "end", "ctrl-e":
		e.after = 0
	case "ctrl-u":
		e.Text = tail
	case "ctrl-w":
		e.Text = head[:strings.LastIndexAny(strings.TrimRight(head, " /"), " /")+1] + tail
	default:
		if k.Char != 0 && len(e.Text) < maxField {
			e.Text = head + string(k.Char) + tail
		}
	}
}

// Draw keeps the caret in view, showing the end of a long text.
func (e *Field) Draw(f *Frame, area Rect, prompt string, surface theme.Surface) {
	style := f.Theme.UI(theme.Plain, surface)
	f.Fill(area, " ", style)
	x := f.Write(area.X, area.Y, prompt, f.Theme.UI(theme.Accent, surface).With(theme.Bold))
	head, tail := []rune(e.Text[:len(e.Text)-e.after]), e.Text[len(e.Text)-e.after:]+" "
	room := max(0, area.Right()-x-2)
	for head = head[max(0, len(head)-room):]; text.Width(string(head)) > room; {
		head = head[1:]
	}
	x = f.Write(x, area.Y, string(head), style)
	_, size := utf8.DecodeRuneInString(tail)
	x = f.Write(x, area.Y, tail[:size], style.With(theme.Reverse))
	f.Write(x, area.Y, text.Truncate(tail[size:], area.Right()-x), style)
}

// A Prompt asks for one line of text.
type Prompt struct {
	Win         *Window
	Title, Help string
	Field

	Complete func(text string) string // for Tab, if set

	// Accept may open another view in place of the prompt. An error keeps it open.
	Accept func(text string) (then func(), err error)
}

// Key implements [View].
func (v *Prompt) Key(k Key) {
	switch k.Name {
	case KeyEscape:
		v.Win.Pop()
	case "tab":
		if v.Complete != nil {
			v.Field = Field{Text: v.Complete(v.Text)}
		}
	case "enter":
		then, err := v.Accept(v.Text)
		if err != nil {
			v.Win.Fail(err)
			return
		}
		v.Win.Pop()
		then()
	default:
		v.Field.Key(k)
	}
}

// Draw implements [View].
func (v *Prompt) Draw(f *Frame) {
	win := v.Win
	f.Header(v.Title, "")
	width := min(f.W, 72)
	lines := WrapLines(width-4, Line{v.Help, theme.Dim}, win.Notice)
	inside := f.Box(f.Centered(width, len(lines)+6), v.Title, theme.Plain)
	v.Field.Draw(f, Rect{inside.X, inside.Y + 1, inside.W, 1}, " ", theme.Card)
	for i, l := range lines {
		f.Write(inside.X, inside.Y+3+i, l.Text, f.Theme.UI(l.Tone, theme.Page))
	}
	f.Footer([]Tip{win.KeyTip("enter", win.Printer.Word("accept"))}, win.KeyTip(KeyEscape, win.Printer.Word("cancel")))
}
