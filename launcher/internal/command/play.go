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

	sequence, mistakes bool
	resume             int64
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
	if game == nil || hasSeats(game) {
		offer(command, parsed("PLAYER", &f.seating.Opponent, a.parsePlayer), "versus", p.Word("play against this person, not the computer"))
		offer(command, parsed("1|2", &f.seating.Seat, parseSeat), "seat", p.Word("which seat you take; the first moves first"), "1", "2")
	}
	if game == nil || lobby.HasSequence(game) {
		offerSwitch(command, &f.sequence, "sequence", p.Word("play the game's own puzzles, easiest first"))
	}
	if game == nil || lobby.CanPractise(game) {
		offerSwitch(command, &f.mistakes, "mistakes", p.Word("play again the positions in which you went wrong"))
	}
	flags.Var(parsed("ID", &f.resume, parseRoundID), "resume", p.Word("continue an unfinished round"))
	a.addFrontFlags(command, &f.frontFlags, p.Word("play a file of puzzles, or an exported round"))
	command.RunE = func(command *cobra.Command, _ []string) error {
		if err := a.checkPlay(command, f); err != nil {
			return err
		}
		a.upgradeFirst()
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
	ofGame := []string{flagIf(f.sequence, "sequence"), flagIf(f.mistakes, "mistakes"), flagIf(f.daily, "daily"), f.newRoundFlag()}
	if err := exclusive(append([]string{given(command, "resume"), given(command, "file")}, ofGame...)...); err != nil {
		return err
	}
	if flag := cmp.Or(ofGame...); flag != "" && f.game == nil {
		return usage(needsGame(command, flag, a.exampleGame(takesFlag(flag))))
	}
	f.date, err = a.dailyDate(f.dailyFlags)
	switch {
	case err != nil || f.sequence:
		return err
	case f.number != 0 && f.file == "" && f.game != nil && lobby.HasSequence(f.game):
		return usage(games.Errorf("--number picks from a file or a sequence, so it needs --file or --sequence"))
	}
	return f.check()
}

// takesFlag returns the test for the games that have one of play's flags.
func takesFlag(name string) func(*registry.Game) bool {
	switch name {
	case "versus", "seat":
		return hasSeats
	case "sequence":
		return lobby.HasSequence
	case "mistakes":
		return lobby.CanPractise
	}
	return func(*registry.Game) bool { return true }
}
