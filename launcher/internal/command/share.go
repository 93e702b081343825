package command

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/storage"
)

func (a *app) share() *cobra.Command {
	p := a.Printer
	return &cobra.Command{
		Use:   "share [ID] " + p.Word("[flags]"),
		Short: p.Word("Print a result to paste to your friends"),
		Long: p.Word("Print a few lines about a finished round that give nothing away: the game, the day, the result, " +
			"and the command that plays the same puzzle."),
		Example: a.examples(
			example{"share", p.Word("your latest finished round")},
			example{"share 12", p.Word("round 12")},
		),
		Args: atMost(1),
		RunE: a.batch(func(_ context.Context, args []string) error {
			stored, err := a.roundToShare(args)
			if err != nil {
				return err
			}
			return a.printLines(a.ShareStored(stored)...)
		}),
	}
}

func (a *app) roundToShare(args []string) (storage.Round, error) {
	if len(args) == 0 {
		db, err := a.existingDB()
		if err != nil {
			return storage.Round{}, err
		}
		for latest, err := range a.ReporterOf(db).History(storage.Filter{Finished: true, Limit: 1}) {
			return latest, err
		}
		return storage.Round{}, games.Errorf("%s has finished no round yet, so there is nothing to share", a.Player)
	}
	id, err := parseRoundID(args[0])
	if err != nil {
		return storage.Round{}, usage(err)
	}
	stored, err := a.storedRound(id)
	switch {
	case err != nil:
		return stored, err
	case stored.Outcome == storage.Unfinished:
		return stored, games.Errorf("round %d has no result to share", id)
	}
	return stored, a.MayWatch(stored)
}
