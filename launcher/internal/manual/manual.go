// Package manual makes the manual pages out of the commands and the games, so
// that they say what --help says. The arcade itself does not link it.
//
// The launcher names no game, so it is the test that supplies the built-in ones
// and, given -out, writes the pages. The Makefile runs it.
package manual

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/command"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// Cobra reads a command's texts as Markdown.
const aboutTheProgram = `
# ENVIRONMENT
**ARCADE_DB**, **ARCADE_PLAYER**, **ARCADE_LANG** and **ARCADE_THEME** stand in for their flags. A flag beats the
environment, which beats the settings file. **ARCADE_CONFIG** names another settings file.

**NO_COLOR** turns colour off, and **COLORTERM** allows 24-bit colour when it is truecolor.

# FILES
The settings are in ~/.config/arcade/settings.toml, which XDG_CONFIG_HOME moves. Every round and move is in the SQLite
file ~/.local/share/arcade/arcade.db, which XDG_DATA_HOME moves. On macOS, ~/Library/Application Support/arcade holds both.

# EXIT STATUS
0 when done, even if the game was lost; 1 on a failure; 2 on wrong usage.
`

// Pages returns a page for the arcade, each command and each game, by file name.
// They are dated by SOURCE_DATE_EPOCH, if that is set.
func Pages(all registry.Registry) (map[string]string, error) {
	pages := map[string]string{}
	// A game has one page, made from its subcommand of play but named after the game alone.
	shorten := strings.NewReplacer("arcade-play-", "arcade-", "ARCADE-PLAY-", "ARCADE-", `ARCADE\-PLAY\-`, "ARCADE-")
	root := command.Root(all)
	for queue := []*cobra.Command{root}; len(queue) > 0; queue = queue[1:] {
		c := queue[0]
		for _, sub := range c.Commands() {
			sub.Hidden = sub.Hidden || all.ByID(sub.Name()) != nil && c.Name() != "play"
			if !sub.Hidden {
				queue = append(queue, sub)
			}
		}
		describe(c, all.ByID(c.Name()))
		var page strings.Builder
		c.DisableAutoGenTag = true
		if err := doc.GenMan(c, &doc.GenManHeader{Section: "6", Source: "arcade", Manual: "Games Manual"}, &page); err != nil {
			return nil, err
		}
		pages[shorten.Replace(strings.ReplaceAll(c.CommandPath(), " ", "-"))+".6"] = shorten.Replace(page.String())
	}
	return pages, nil
}

// describe adds to a command what its page says beyond its help.
func describe(c *cobra.Command, game *registry.Game) {
	c.Long = paragraphs(cmp.Or(c.Long, c.Short+"."))
	switch {
	case game != nil:
		c.Long += levelsAndKeys(game.Info)
	case !c.HasParent():
		c.Long += aboutTheProgram
	}
	c.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		flag.Usage = "\n\n> " + paragraphs(flag.Usage)           // indented, on a line of its own
		flag.DefValue = cmp.Or(flag.DefValue, flag.Value.Type()) // Cobra prints this after the flag
	})
}

func levelsAndKeys(info games.Info) string {
	var text strings.Builder
	item := func(term, meaning string) {
		fmt.Fprintf(&text, "\n**%s**\n: %s\n", paragraphs(term), paragraphs(meaning))
	}
	if len(info.Levels) > 0 {
		text.WriteString("\n\n# LEVELS\n")
	}
	for _, level := range info.Levels {
		var options []string
		for _, name := range slices.Sorted(maps.Keys(level.Options)) {
			options = append(options, "--"+name+"="+level.Options[name])
		}
		item(level.Name, cmp.Or(strings.Join(options, " "), "the defaults"))
	}
	text.WriteString("\n\n# KEYS\n")
	for _, control := range info.Controls {
		meaning := control.Help
		if control.Mode != "" {
			meaning += " (in " + control.Mode + " mode)"
		}
		if control.Keys != "" {
			item(strings.Join(strings.Fields(control.Keys), ", "), meaning)
		}
	}
	item("?", "show the rules and every key in force")
	item("esc", "open a menu of every command")
	return text.String()
}

// paragraphs turns plain text, with a line for each paragraph, into Markdown.
func paragraphs(text string) string {
	return strings.NewReplacer("\n", "\n\n", `\`, `\\`, "*", `\*`, "_", `\_`, "`", "\\`", "#", `\#`, "<", `\<`, "[", `\[`).Replace(text)
}
