// Package i18n words the launcher's and the games' texts in the player's
// language. English texts are the keys, so a missing translation shows English.
package i18n

import (
	"cmp"
	"fmt"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/text"
)

// A Printer translates. The zero Printer speaks English.
type Printer struct {
	lang    string
	game    map[string]string
	program string
}

// New returns a Printer for the launcher's own texts, given one of [Languages].
func New(lang string) Printer { return Printer{lang: lang} }

// Lang returns the language's code.
func (p Printer) Lang() string { return cmp.Or(p.lang, English) }

// Name returns the language's own name for itself. A terminal that cannot show
// this cannot show the language.
func (p Printer) Name() string { return p.language().Name }

func (p Printer) language() *language { return languages()[p.Lang()]() }

// For returns a Printer that knows a game's translations too.
func (p Printer) For(info games.Info) Printer {
	p.game, p.program = info.Translations[p.Lang()], ""
	return p
}

// Word translates a text that has no placeholders.
func (p Printer) Word(english string) string { return p.translate(english, nil) }

func (p Printer) translate(english string, args []any) string {
	if translated, ok := p.game[english]; ok {
		return translated
	}
	return p.rename(cmp.Or(p.language().wording(english, args), english))
}

// Sprintf translates the format and fills it in.
func (p Printer) Sprintf(format string, args ...any) string {
	return p.Text(games.Textf(format, args...))
}

// Text translates a text and the texts and errors among its arguments. Other
// arguments may come from users and files, so they lose control characters.
func (p Printer) Text(t games.Text) string {
	args := make([]any, len(t.Args))
	for i, arg := range t.Args {
		switch arg := arg.(type) {
		case games.Text:
			args[i] = p.Text(arg)
		case error:
			args[i] = p.Error(arg)
		case string:
			args[i] = text.Clean(arg)
		case int: // the usual number needs no look
			args[i] = arg
		default:
			args[i] = arg
			if spelt := fmt.Sprint(arg); text.Clean(spelt) != spelt {
				args[i] = text.Clean(spelt)
			}
		}
	}
	return fmt.Sprintf(p.translate(t.Format, args), args...)
}

// In returns the printer for another of [Languages].
func (p Printer) In(lang string) Printer {
	p.lang, p.game = lang, nil
	return p
}
