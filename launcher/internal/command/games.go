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
	for _, ability := range []struct {
		name string
		of   func(*registry.Game) bool
	}{
		{"file", has[games.Reader]}, {"generate", has[games.Generator]}, {"analyze", analyzes}, {"autoplay", autoplays},
		{"versus", hasSeats}, {"sequence", lobby.HasSequence}, {"mistakes", lobby.CanPractise},
	} {
		if ability.of(game) {
			names = append(names, ability.name)
		}
	}
	return names
}

func has[Ability any](game *registry.Game) bool {
	_, ok := games.As[Ability](game.Impl)
	return ok
}

func hasSeats(game *registry.Game) bool  { return len(game.Seats) > 0 }
func analyzes(game *registry.Game) bool  { return has[games.Reader](game) && has[games.Analyzer](game) }
func autoplays(game *registry.Game) bool { return selfplay.Check(game, nil) == nil }
