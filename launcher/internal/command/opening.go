package command

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
)

// opening works out where the flags lead, so that a refusal precedes any screen.
func (a *app) opening(f *playFlags) (opening lobby.Opening, err error) {
	switch {
	case f.resume != 0:
		return a.resume(f.game, f.resume)
	case f.file != "":
		return a.openFile(f.game, f.file, f.number)
	case f.sequence:
		return a.openSequence(f.game, f.number)
	case f.mistakes:
		opening.Mistakes, err = a.Mistakes(f.game)
	case f.daily:
		opening.Round, err = a.DailyOn(f.game, f.date)
	case f.newRoundFlag() != "":
		opening.Round, err = a.newRound(f)
	case f.game != nil:
		if newest, found := a.Unfinished(f.game); found {
			opening.Round, opening.Notice = a.Resume(newest.ID)
		}
		if opening.Round == nil || opening.Notice != nil {
			opening.Round, opening.Game = nil, f.game
		}
	}
	return opening, err
}

func (a *app) newRound(f *playFlags) (*round.Round, error) {
	options, err := f.resolve(a.Preferences(f.game))
	if err != nil {
		return nil, err
	}
	if f.seating.Opponent != "" {
		if _, err := a.ParseOpponent(f.seating.Opponent); err != nil {
			return nil, usage(games.Errorf("--%s: %v", "versus", err))
		}
	}
	a.Seating = f.seating
	if f.seed == "" {
		return a.Start(f.game, options)
	}
	return a.StartSeed(f.game, options, f.drawSeed())
}

func (a *app) resume(game *registry.Game, id int64) (lobby.Opening, error) {
	stored, err := a.storedRound(id)
	if err != nil {
		return lobby.Opening{}, err
	}
	if game != nil && stored.Game != game.ID {
		return lobby.Opening{}, games.Errorf("round %d is of %s, not of %s: try arcade play --resume %[1]d", id, stored.Game, game.ID)
	}
	r, err := a.Resume(id)
	return lobby.Opening{Round: r}, err
}

func (a *app) openSequence(game *registry.Game, number int) (lobby.Opening, error) {
	sequence, err := a.Sequence(game)
	if err == nil && number != 0 {
		_, err = sequence.Pick(number)
	}
	return lobby.Opening{File: sequence, Number: number}, err
}

func (a *app) openFile(game *registry.Game, path string, number int) (lobby.Opening, error) {
	file, err := a.opener().Open(game, path, "play")
	if err != nil {
		return lobby.Opening{}, err
	}
	if number == 0 && len(file.Puzzles) == 1 {
		number = 1
	}
	if number != 0 {
		_, err = file.Pick(number)
	}
	return lobby.Opening{File: file, Number: number}, err
}
