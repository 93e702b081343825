package command

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
)

type playFlags struct {
	*setup
	frontFlags
	dailyFlags
	seating round.Seating
	resume  int64
}

func (a *app) play() *cobra.Command {
	p := a.Printer
	command := &cobra.Command{
		Use:   "play [GAME] " + p.Word("[flags]"),
		Short: p.Word("Open the menu, or play one game"),
		Long: p.Word("Without a game, open the menu. With one, continue its newest unfinished round, or else ask for a level. " +
			"A game option, --level, --seed, --daily or --file starts a round at once."),
		Example: a.playExamples(a.Games[0]),
		Args:    a.noGame,
	}
	a.makePlay(command, nil)
	a.addGames(command, func(sub *cobra.Command, game *registry.Game) {
		sub.Long = p.For(game.Info).Word(cmp.Or(game.Rules, game.Tagline))
		sub.Example = a.playExamples(game)
		a.makePlay(sub, game)
	})
	return command
}

func (a *app) playExamples(game *registry.Game) string {
	p, play := a.Printer, "play "+game.ID
	return a.examples(
		example{play, p.Word("continue your newest round, or pick a level")},
		example{play + levelFlag(game) + " --seed tea", p.Word("a puzzle to share by its seed")},
		example{play + " --daily", p.Word("today's puzzle")},
		example{"play --resume 12", p.Word("continue round 12")},
	)
}

// makePlay makes a command play: one game, or with nil whichever the flags imply.
func (a *app) makePlay(command *cobra.Command, game *registry.Game) {
	p, flags := a.Printer, command.Flags()
	f := &playFlags{setup: a.addSetup(command, game)}
	a.addDaily(command, &f.dailyFlags, p.Word("play today's puzzle, which is the same for everybody"))
	if game == nil || len(game.Seats) > 0 {
		offer(command, parsed("PLAYER", &f.seating.Opponent, a.parsePlayer), "versus", p.Word("play against this person, not the computer"))
		offer(command, parsed("1|2", &f.seating.Seat, parseSeat), "seat", p.Word("which seat you take; the first moves first"), "1", "2")
	}
	flags.Var(parsed("ID", &f.resume, parseRoundID), "resume", p.Word("continue an unfinished round"))
	a.addFrontFlags(command, &f.frontFlags, p.Word("play a file of puzzles, or an exported round"))
	command.RunE = func(command *cobra.Command, _ []string) error {
		if err := a.checkPlay(command, f); err != nil {
			return err
		}
		// An upgrade shows its progress here. A failure is for the front end to show.
		_, _ = a.existingDB()
		opening, err := a.opening(f)
		if err != nil {
			return err
		}
		return a.open(command.Context(), opening, f.frontFlags)
	}
}

func parseSeat(input string) (int, error) {
	switch strings.TrimSpace(input) {
	case "1":
		return 1, nil
	case "2":
		return 2, nil
	}
	return 0, games.Errorf("expected one of %s, not %.24q", "1, 2", input)
}

// newRoundFlag names one of the flags that start a new round at once, or is empty.
func (f *playFlags) newRoundFlag() string {
	return cmp.Or(f.flag(), flagIf(f.seating.Opponent != "", "versus"), flagIf(f.seating.Seat != 0, "seat"))
}

func (a *app) checkPlay(command *cobra.Command, f *playFlags) (err error) {
	daily := flagIf(f.daily, "daily")
	if err := exclusive(given(command, "resume"), given(command, "file"), daily, f.newRoundFlag()); err != nil {
		return err
	}
	if flag := cmp.Or(daily, f.newRoundFlag()); flag != "" && f.game == nil {
		return usage(needsGame(command, flag, a.gameWithFlag(flag)))
	}
	f.date, err = a.dailyDate(f.dailyFlags)
	return cmp.Or(err, f.check())
}

// gameWithFlag returns a game after whose name one of play's flags can go.
func (a *app) gameWithFlag(flag string) *registry.Game {
	return a.exampleGame(func(game *registry.Game) bool { return flag != "versus" && flag != "seat" || len(game.Seats) > 0 })
}

// opening works out where the flags lead, so that a refusal precedes any screen.
func (a *app) opening(f *playFlags) (opening lobby.Opening, err error) {
	switch {
	case f.resume != 0:
		return a.resume(f.game, f.resume)
	case f.file != "":
		return a.openFile(f.game, f.file, f.number)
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
