package command

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
)

const gamesGroup = "games"

// addGames gives a command a subcommand for each game, so that each has its own
// flags, help and completion. Start-up does not pay for commands that go unnamed.
func (a *app) addGames(parent *cobra.Command, fill func(*cobra.Command, *registry.Game)) {
	named := func(arg string) bool { return strings.EqualFold(arg, parent.Name()) || strings.EqualFold(arg, "help") }
	if a.args != nil && !slices.ContainsFunc(a.args, named) {
		return
	}
	parent.AddGroup(&cobra.Group{ID: gamesGroup, Title: a.Printer.Word("Games:")})
	wanted := a.Games
	if len(a.args) > 1 && a.args[0] == parent.Name() && a.Games.ByID(a.args[1]) != nil {
		wanted = registry.Registry{a.Games.ByID(a.args[1])} // the others would cost each visitor 70 KB
	}
	for _, game := range wanted {
		command := &cobra.Command{
			Use:     game.ID + " " + a.Printer.Word("[flags]"),
			Aliases: []string{game.Name},
			Short:   a.Printer.For(game.Info).Word(game.Tagline),
			Long:    parent.Long,
			GroupID: gamesGroup,
			Args:    atMost(0),
		}
		for _, translations := range game.Translations {
			if name := translations[game.Name]; name != "" {
				command.Aliases = append(command.Aliases, name)
			}
		}
		fill(command, game)
		parent.AddCommand(command)
	}
}

// noGame refuses the word that Cobra found no game's subcommand for.
func (a *app) noGame(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := a.Games.Find(args[0]); err != nil {
		return usage(err)
	}
	return atMost(0)(command, args)
}

// exampleGame returns the first game that can do something, or else the first of all.
func (a *app) exampleGame(can func(*registry.Game) bool) *registry.Game {
	for _, game := range a.Games {
		if can(game) {
			return game
		}
	}
	return a.Games[0]
}

// unable refuses a command for want of a game that can do it, and names those that can.
func (a *app) unable(reason error, can func(*registry.Game) bool) error {
	var able []string
	for _, game := range a.Games {
		if can(game) {
			able = append(able, game.ID)
		}
	}
	if len(able) > 0 {
		reason = games.Errorf("%v; choose from %s", reason, strings.Join(able, ", "))
	}
	return usage(reason)
}

// askForGame is what a command does when it needs a game and has none.
func (a *app) askForGame(can func(*registry.Game) bool) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, _ []string) error {
		return a.unable(games.Errorf("%s needs a game", command.Name()), can)
	}
}
