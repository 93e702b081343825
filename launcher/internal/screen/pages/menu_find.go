package pages

import (
	"strings"
	"unicode"

	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A finder holds what is typed of a game's name.
type finder struct {
	ui.Field
	open bool

	// moved is the latest letters that moved the cursor, with which a name may have begun.
	moved string
}

// A match says how well typed text names a game.
type match int

const (
	noMatch match = iota
	inKind
	inName
	atWord
	atStart
)

func (v *menuView) match(l listing, typed string) (best match) {
	typed = strings.ToLower(strings.TrimSpace(typed))
	for _, name := range []string{l.game.Title(v.a.Printer, l.game.ID), l.game.Name, l.game.ID} {
		switch name = strings.ToLower(name); {
		case strings.HasPrefix(name, typed):
			return atStart
		case strings.Contains(name, " "+typed):
			best = atWord
		case strings.Contains(name, typed):
			best = max(best, inName)
		}
	}
	if strings.HasPrefix(strings.ToLower(v.a.kindName(l.game)), typed) {
		best = max(best, inKind)
	}
	return best
}

// bestMatch returns the row of the game that the text names best.
func (v *menuView) bestMatch(typed string) (row int, best match) {
	for i, l := range v.listed {
		if m := v.match(l, typed); m > best {
			row, best = v.waiting+i, m
		}
	}
	return row, best
}

// unlessPassedOver fades a row that is not among those found. All keep their places.
func (v *menuView) unlessPassedOver(i int, r ui.Row) ui.Row {
	i -= v.waiting
	if v.finder.open && (i < 0 || i >= len(v.listed) || v.match(v.listed[i], v.finder.Text) == noMatch) {
		r.Act, r.Help, r.Tone = nil, "", theme.Line
	}
	return r
}

func (v *menuView) find(typed string) {
	v.finder = finder{Field: ui.Field{Text: typed}, open: true}
	v.selectFound()
}

func (v *menuView) selectFound() {
	if row, best := v.bestMatch(v.finder.Text); best != noMatch {
		v.Selected = row
	} else {
		v.a.Say(v.a.Printer.Word("No game has that name."), theme.Bad)
	}
}

// findKey reports whether a key is part of a name.
func (v *menuView) findKey(k ui.Key) bool {
	if !v.finder.open {
		return v.beginsName(k)
	}
	switch k.Name {
	case ui.KeyEscape:
		v.finder = finder{}
	case "enter", "up", "down", "left", "right", "tab", "backtab":
		return false
	default:
		if k.Name == "backspace" && v.finder.Text == "" {
			v.finder = finder{}
			break
		}
		v.finder.Key(k)
		v.selectFound()
	}
	return true
}

// beginsName opens the finder on a letter that has no other use in the menu.
func (v *menuView) beginsName(k ui.Key) bool {
	const longest = 8
	typed := v.finder.moved + k.Name
	v.finder.moved = ""
	if !unicode.IsLetter(k.Char) {
		return false
	}
	switch action := v.a.Keys.Action(strings.ToLower(k.Name)); action {
	case keymap.Up, keymap.Down, keymap.Left, keymap.Right:
		v.finder.moved = typed[max(0, len(typed)-longest):]
		return false
	case keymap.Back, keymap.Continue, keymap.Daily, keymap.Files, keymap.Scores, keymap.Players, keymap.Settings, keymap.Leaders, keymap.Find, keymap.Help:
		return false
	}
	for start := range typed {
		if _, best := v.bestMatch(typed[start:]); best >= atWord {
			v.find(typed[start:])
			return true
		}
	}
	return false
}

// spellOn returns from a page that a letter opened, if the first key there shows
// that the letter began a game's name, as f does in "freecell".
func (v *menuView) spellOn(letter string, page *ui.List) ui.View {
	first := true
	page.Other = func(k ui.Key) bool {
		_, best := v.bestMatch(letter + k.Name)
		spelling := first && unicode.IsLetter(k.Char) && best == atStart
		first = false
		if spelling {
			v.a.Pop()
			v.ready()
			v.find(letter + k.Name)
		}
		return spelling
	}
	return page
}

// drawFinder takes the place of the footer.
func (v *menuView) drawFinder(f *ui.Frame) {
	a, word := v.a, v.a.Printer.Word
	f.Footer(nil, a.KeyTip("enter", word("select")), a.KeyTip(ui.KeyEscape, word("cancel")))
	v.finder.Draw(f, ui.Rect{Y: f.H - 1, W: max(f.W/2, min(f.W, 24)), H: 1}, " "+word("Find:")+" ", theme.Bar)
}
