package screen

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/arcade/arcade/launcher/internal/theme"
)

// tcell takes a sixth of the start-up time to send a first frame, cell by cell.
// On the commonest terminals that frame is therefore written directly.
// tcell leaves alone the cells that it has never been given, so every
// later frame can go through it as usual.

// takesPlainFirstFrame reports whether the terminal is known to follow ECMA-48.
func takesPlainFirstFrame() bool {
	family, _, _ := strings.Cut(os.Getenv("TERM"), "-")
	return slices.Contains([]string{"xterm", "tmux", "alacritty", "foot"}, family)
}

// encode returns the UTF-8 and escape codes that draw the frame from nothing.
func (f *frame) encode() []byte {
	codes := map[theme.Style]string{}
	out := make([]byte, 0, 4*len(f.cells))
	style, next := theme.Style{}, -1
	for i, c := range f.cells {
		if c.text == "" {
			continue
		}
		if i != next || i%f.w == 0 {
			out = fmt.Appendf(out, "\x1b[%d;%dH", i/f.w+1, i%f.w+1)
		}
		if c.style != style || i == 0 {
			if style = c.style; codes[style] == "" {
				codes[style] = styleCode(style)
			}
			out = append(out, codes[style]...)
		}
		out, next = append(out, c.text...), i+1
	}
	return out
}

func styleCode(style theme.Style) string {
	code := []byte("\x1b[0")
	for attr, number := range [...]byte{theme.Bold: '1', theme.Faint: '2', theme.Underline: '4', theme.Reverse: '7'} {
		if number != 0 && style.Attr&theme.Attr(attr) != 0 {
			code = append(code, ';', number)
		}
	}
	for i, color := range [...]theme.Color{style.Ink, style.Fill} {
		switch index, isIndexed := color.Index(); {
		case isIndexed && index < 8:
			code = fmt.Appendf(code, ";%d%d", 3+i, index)
		case isIndexed:
			code = fmt.Appendf(code, ";%d8;5;%d", 3+i, index)
		case color != 0:
			code = fmt.Appendf(code, ";%d8;2;%d;%d;%d", 3+i, color.RGB()>>16, color.RGB()>>8&0xff, color.RGB()&0xff)
		}
	}
	return string(append(code, 'm'))
}
