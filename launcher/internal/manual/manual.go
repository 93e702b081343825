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
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/command"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// A book is the pages of one release, by name.
type book struct {
	date  time.Time
	pages map[string]*page
}

// Pages returns a page for the arcade, each command and each game, by file name.
func Pages(all registry.Registry, date time.Time) map[string]string {
	b := book{date, map[string]*page{}}
	root := command.Root(all)
	for _, sub := range root.Commands() {
		b.command(sub)
	}
	play, _, _ := root.Find([]string{"play"})
	for i, game := range all {
		b.game(play.Commands()[i], game.Info)
	}
	b.front(root, all)

	files := map[string]string{}
	for name, p := range b.pages {
		files[name+".6"] = p.String()
	}
	return files
}

// open begins a command's page, as far as its description.
func (b book) open(name string, c *cobra.Command) *page {
	p := &page{}
	b.pages[name] = p
	p.line(fmt.Sprintf(`.TH %s 6 %s arcade "Games Manual"`, escape(strings.ToUpper(name)), b.date.Format(time.DateOnly)))
	p.line(".nh\n.ad l") // hyphens and stretched spaces would spoil the flags
	p.section("NAME")
	p.line(escape(name + " - " + strings.ToLower(c.Short[:1]) + c.Short[1:]))
	p.section("SYNOPSIS")
	p.line(".B " + escape(c.CommandPath()))
	_, arguments, _ := strings.Cut(c.Use, " ")
	p.line(escape(cmp.Or(arguments, "[COMMAND] [flags]")))
	p.section("DESCRIPTION")
	p.paragraphs(cmp.Or(c.Long, c.Short+"."))
	return p
}

func (b book) front(root *cobra.Command, all registry.Registry) {
	others := slices.Sorted(maps.Keys(b.pages))
	p := b.open(root.Name(), root)
	var commands, list []entry
	for _, sub := range root.Commands() {
		commands = append(commands, entry{sub.Name(), "", sub.Short})
	}
	for _, game := range all {
		list = append(list, entry{game.ID, "", game.Tagline})
	}
	p.list("COMMANDS", commands)
	p.list("GAMES", list)
	p.list("OPTIONS", flags(root.LocalNonPersistentFlags()))
	p.list("OPTIONS OF EVERY COMMAND", flags(root.PersistentFlags()))
	p.list("ENVIRONMENT", []entry{
		{"ARCADE_DB, ARCADE_PLAYER, ARCADE_LANG, ARCADE_THEME", "", "stand in for their flags. A flag beats the environment, which beats the settings file."},
		{"ARCADE_CONFIG", "", "names another settings file."},
		{"NO_COLOR", "", "turns colour off."},
		{"COLORTERM", "", "allows 24-bit colour when it is truecolor."},
	})
	p.list("FILES", []entry{
		{"~/.config/arcade/settings.toml", "", "The settings; XDG_CONFIG_HOME moves them."},
		{"~/.local/share/arcade/arcade.db", "", "Every round and move, in SQLite; XDG_DATA_HOME moves it."},
		{"~/Library/Application Support/arcade/", "", "Holds both on macOS."},
	})
	p.list("EXIT STATUS", []entry{{"0", "", "done, even if the game was lost"}, {"1", "", "failed"}, {"2", "", "wrong usage"}})
	p.examples(root.Example)
	p.seeAlso(others...)
}

func (b book) command(c *cobra.Command) {
	p := b.open("arcade-"+c.Name(), c)
	var list []entry
	related := []string{"arcade"}
	for _, sub := range c.Commands() {
		if !sub.Hidden {
			list = append(list, entry{sub.Name(), "", sub.Short})
			related = append(related, "arcade-"+sub.Name())
		}
	}
	p.list("GAMES", list)
	p.list("OPTIONS", flags(c.LocalNonPersistentFlags()))
	p.examples(c.Example)
	p.seeAlso(related...)
}

func (b book) game(c *cobra.Command, info games.Info) {
	p := b.open("arcade-"+info.ID, c)
	var levels, keys []entry
	for _, level := range info.Levels {
		var options []string
		for _, name := range slices.Sorted(maps.Keys(level.Options)) {
			options = append(options, "--"+name+"="+level.Options[name])
		}
		levels = append(levels, entry{level.Name, "", strings.Join(options, " ")})
	}
	for _, control := range info.Controls {
		if control.Keys == "" {
			continue
		}
		meaning := control.Help
		if control.Mode != "" {
			meaning += " (in " + control.Mode + " mode)"
		}
		keys = append(keys, entry{strings.Join(strings.Fields(control.Keys), ", "), "", meaning})
	}
	p.list("LEVELS", levels)
	p.list("KEYS", append(keys, entry{"?", "", "show the rules and every key in force"}, entry{"esc", "", "open a menu of every command"}))
	p.list("OPTIONS", flags(c.LocalNonPersistentFlags()))
	p.examples(c.Example)
	p.seeAlso("arcade", "arcade-play")
}

func flags(set *pflag.FlagSet) (entries []entry) {
	set.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		e := entry{"--" + flag.Name, "", flag.Usage}
		if flag.Shorthand != "" {
			e.term = "-" + flag.Shorthand + ", " + e.term
		}
		if flag.NoOptDefVal == "" {
			e.argument = flag.Value.Type()
		}
		if flag.DefValue != "" && flag.DefValue != "false" {
			e.meaning += " (default " + flag.DefValue + ")"
		}
		entries = append(entries, e)
	})
	return entries
}
