// Package i18n words the launcher's and the games' texts in the player's
// language. English texts are the keys, so a missing translation shows English.
package i18n

import (
	"fmt"
	"maps"
	"sync"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/text"
)

// The languages of the launcher.
const (
	English = "en"
	Chinese = "zh"
)

var chinese = sync.OnceValue(func() map[string]string {
	all := map[string]string{}
	for _, part := range []func() map[string]string{zhCore, zhCommands, zhPlain, zhScreen} {
		maps.Copy(all, part())
	}
	return all
})

// A Printer translates. The zero Printer speaks English.
type Printer struct {
	lang           string
	launcher, game map[string]string
}

// New returns a Printer for the launcher's own texts.
func New(lang string) Printer {
	if lang == Chinese {
		return Printer{lang: lang, launcher: chinese()}
	}
	return Printer{}
}

// Lang returns the language's code.
func (p Printer) Lang() string {
	if p.lang == "" {
		return English
	}
	return p.lang
}

// For returns a Printer that knows a game's translations too.
func (p Printer) For(info games.Info) Printer {
	p.game = info.Translations[p.Lang()]
	return p
}

// Word translates a text that has no placeholders.
func (p Printer) Word(english string) string {
	if translated, ok := p.game[english]; ok {
		return translated
	}
	if translated, ok := p.launcher[english]; ok {
		return translated
	}
	return english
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
	return fmt.Sprintf(p.Word(t.Format), args...)
}
