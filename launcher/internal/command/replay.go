package command

import (
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/puzzles"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
)

func (a *app) replay() *cobra.Command {
	p := a.Printer
	var f frontFlags
	command := &cobra.Command{
		Use:   "replay ID | --file PATH [GAME] " + p.Word("[flags]"),
		Short: p.Word("Watch a round again"),
		Long: p.Word("Play back a stored round, an exported one or a game's own recording at its real pace, with pause, step, seek and speed. " +
			"Without a terminal, print the moves and the final board."),
		Example: a.examples(
			example{"replay 12", p.Word("watch round 12")},
			example{"replay --file round.jsonl", p.Word("watch a round that a friend exported")},
		),
		Args: atMost(1),
		ValidArgsFunction: func(command *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
			if f.file == "" {
				return nil, cobra.ShellCompDirectiveNoFileComp
			}
			return a.completeGame(command, args, prefix)
		},
		RunE: func(command *cobra.Command, args []string) error {
			if err := f.check(); err != nil {
				return err
			}
			a.upgradeFirst()
			load := a.storedPlayback
			if f.file != "" {
				load = func(args []string) (*round.Playback, error) { return a.filePlayback(f, args) }
			}
			playback, err := load(args)
			if err != nil {
				return err
			}
			return a.open(command.Context(), lobby.Opening{Playback: playback}, f)
		},
	}
	a.addFrontFlags(command, &f, p.Word("watch a recording, or an exported round"))
	return command
}

func (a *app) storedPlayback(args []string) (*round.Playback, error) {
	if len(args) == 0 {
		return nil, usage(games.Errorf("name a round by its ID, which arcade scores lists, or a file with --file"))
	}
	id, err := parseRoundID(args[0])
	if err != nil {
		if a.isFile(args[0]) {
			err = games.Errorf("%s is a file: try arcade replay --file %[1]s", args[0])
		}
		return nil, usage(err)
	}
	if _, err := a.storedRound(id); err != nil {
		return nil, err
	}
	return a.Watch(id)
}

func (a *app) isFile(path string) bool {
	if !a.Host.May.Files {
		return false
	}
	_, err := os.Stat(path)
	return err == nil
}

func (a *app) filePlayback(f frontFlags, args []string) (_ *round.Playback, err error) {
	var game *registry.Game
	if len(args) > 0 {
		if game, err = a.Games.Find(args[0]); err != nil {
			return nil, usage(err)
		}
	}
	file, err := a.opener().Open(game, f.file, "replay")
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(file.Puzzles, puzzles.Puzzle.Recorded) {
		return nil, games.Errorf("%s: there are no moves to watch here: try arcade play --file %[1]s", f.file)
	}
	if f.number == 0 && len(file.Puzzles) > 1 {
		return nil, games.Errorf("%s: the file has %d entries: choose one with --number", f.file, len(file.Puzzles))
	}
	number := max(f.number, 1)
	puzzle, err := file.Pick(number)
	if err != nil {
		return nil, err
	}
	if !puzzle.Recorded() {
		return nil, file.Fault(number-1, games.Errorf("this puzzle comes with no moves to watch"))
	}
	playback, err := a.WatchFile(puzzle)
	if err != nil {
		return nil, file.Fault(number-1, err)
	}
	return playback, nil
}
