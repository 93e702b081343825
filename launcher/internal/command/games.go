package command

import (
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/output"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/selfplay"
)

func (a *app) games() *cobra.Command {
	p := a.Printer
	command := &cobra.Command{
		Use:   "games " + p.Word("[flags]"),
		Short: p.Word("List the games and their levels"),
		Example: a.examples(
			example{"games --format json", p.Word("with each game's options and abilities, for a script")},
		),
		Args: atMost(0),
	}
	format := a.addFormat(command, asJSON)
	command.RunE = a.batch(func(context.Context, []string) error {
		if *format == asJSON {
			return a.printGamesJSON()
		}
		return a.printGamesTable()
	})
	return command
}

func (a *app) printGamesTable() error {
	p := a.Printer
	table := output.NewTable(a.display(), right("#"), left("ID"), left(p.Word("Game")), left(p.Word("Levels")))
	for i, game := range a.Games {
		if err := table.Row(strconv.Itoa(i+1), game.ID, game.Title(p, game.ID), strings.Join(game.LevelNames(), ", ")); err != nil {
			return err
		}
	}
	return table.Flush()
}

func (a *app) printGamesJSON() error {
	type description struct {
		ID        string            `json:"id"`
		Name      string            `json:"name"`
		Levels    []string          `json:"levels"`
		Tagline   string            `json:"tagline"`
		Options   map[string]string `json:"options"`
		Abilities []string          `json:"abilities"`
	}
	var list []description
	for _, game := range a.Games {
		defaults, err := game.Resolve()
		if err != nil {
			return err
		}
		list = append(list, description{game.ID, game.Name, game.LevelNames(), game.Tagline, defaults, abilities(game)})
	}
	return a.printJSON(list)
}

func abilities(game *registry.Game) []string {
	names := []string{}
	if is[games.Reader](game) {
		names = append(names, "file")
	}
	if is[games.Generator](game) {
		names = append(names, "generate")
	}
	if analyzes(game) {
		names = append(names, "analyze")
	}
	if autoplays(game) {
		names = append(names, "autoplay")
	}
	if hasSeats(game) {
		names = append(names, "versus")
	}
	if lobby.HasSequence(game) {
		names = append(names, "sequence")
	}
	if lobby.CanPractise(game) {
		names = append(names, "mistakes")
	}
	return names
}

func is[Ability any](game *registry.Game) bool {
	_, ok := games.As[Ability](game.Impl)
	return ok
}

func hasSeats(game *registry.Game) bool  { return len(game.Seats) > 0 }
func analyzes(game *registry.Game) bool  { return is[games.Reader](game) && is[games.Analyzer](game) }
func autoplays(game *registry.Game) bool { return selfplay.Check(game, nil) == nil }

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

func left(heading string) output.Column  { return output.Column{Heading: heading} }
func right(heading string) output.Column { return output.Column{Heading: heading, Right: true} }
