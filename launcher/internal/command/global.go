package command

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/theme"
)

func (a *app) addGlobalFlags(root *cobra.Command) {
	p, flags := a.Printer, root.PersistentFlags()
	flags.Var(word("PATH", &a.choices.DB), "db", p.Word("the database file (or ARCADE_DB)"))
	flags.Var(parsed("NAME", &a.choices.Player, a.parsePlayer), "player", p.Word("who plays (or ARCADE_PLAYER; default: your login name)"))
	flags.Var(parsed(strings.Join(i18n.Languages(), "|"), &a.choices.Lang, i18n.Parse), "lang", p.Word("the language (or ARCADE_LANG; default: from the locale)"))
	flags.Var(parsed("NAME", &a.choices.Theme, theme.Parse), "theme", p.Sprintf("one of %s (or ARCADE_THEME)", strings.Join(theme.Names(), ", ")))
	flags.BoolP("help", "h", false, p.Word("show this help"))
	completeFiles(root, "db")
	complete(root, "lang", i18n.Languages()...)
	complete(root, "theme", theme.Names()...)
}

// choose lays the environment over the settings, and the flags over both.
func (a *app) choose() error {
	a.Program = a.program.Name
	choices := a.choices
	for _, fallback := range []struct {
		variable string
		choice   *string
		parse    func(string) (string, error)
	}{
		{"ARCADE_DB", &choices.DB, notBlank},
		{"ARCADE_PLAYER", &choices.Player, a.parsePlayer},
		{"ARCADE_LANG", &choices.Lang, i18n.Parse},
		{"ARCADE_THEME", &choices.Theme, theme.Parse},
	} {
		value := a.Host.Env[fallback.variable]
		if value == "" || *fallback.choice != "" {
			continue
		}
		choice, err := fallback.parse(value)
		if err != nil {
			return usage(games.Errorf("%s: %v", fallback.variable, err))
		}
		*fallback.choice = choice
	}
	return usage(a.Choose(choices))
}

func (a *app) parsePlayer(typed string) (string, error) { return lobby.ParsePlayer(a.decode(typed)) }

// languageFlag finds --lang on a command line that is not parsed yet.
func languageFlag(args []string) (lang string) {
	for i, arg := range args {
		value, joined := strings.CutPrefix(arg, "--lang=")
		switch {
		case arg == "--":
			return lang
		case joined:
			lang = value
		case arg == "--lang" && i+1 < len(args):
			lang = args[i+1]
		}
	}
	return lang
}
