package together

import (
	"maps"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// gamesFor returns the games for one player, or those for two.
func (g *Guide) gamesFor(players int) []*registry.Game {
	return slices.DeleteFunc(slices.Clone(g.lobby.Games), func(game *registry.Game) bool { return max(1, len(game.Seats)) != players })
}

func (g *Guide) chooseGame(players int, then func(*registry.Game) (Step, error)) Page {
	page := Page{Title: g.printer().Word("Which game?")}
	for _, game := range g.gamesFor(players) {
		page.Items = append(page.Items, Item{
			Label: g.title(game.ID), Detail: g.printer().For(game.Info).Word(game.Tagline),
			Take: func() (Step, error) { return then(game) },
		})
	}
	return page
}

// chooseLevel asks only if there is a choice. Between people, levels that differ
// in the computer's strength alone are the same.
func (g *Guide) chooseLevel(game *registry.Game, betweenPeople bool, then func(games.Options) (Step, error)) (Step, error) {
	var choices []games.Options
	page := Page{Title: g.title(game.ID)}
	for _, level := range game.Levels {
		options := maps.Clone(level.Options)
		for _, option := range game.Options {
			if option.Strength && betweenPeople {
				delete(options, option.Name)
			}
		}
		if !slices.ContainsFunc(choices, func(other games.Options) bool { return maps.Equal(other, options) }) {
			choices = append(choices, options)
			page.Items = append(page.Items, Item{Label: g.printer().For(game.Info).Word(level.Name), Take: func() (Step, error) { return then(options) }})
		}
	}
	if len(choices) < 2 {
		return then(append(choices, nil)[0])
	}
	return Step{Page: func() Page { return page }}, nil
}

func (g *Guide) playComputer(game *registry.Game) (Step, error) {
	return g.chooseLevel(game, false, func(options games.Options) (Step, error) { return play(g.lobby.Start(game, options)) })
}
