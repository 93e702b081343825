package command

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/storage"
)

func (a *app) scores() *cobra.Command {
	p, first := a.Printer, a.Games[0]
	command := &cobra.Command{
		Use:   "scores [GAME] " + p.Word("[flags]"),
		Short: p.Word("Show your rounds, records and statistics"),
		Long: p.Word("List your rounds, newest first, and your total of points over all games. " +
			"Records and statistics are kept for each game and level, and leave practice out."),
		Example: a.examples(
			example{"scores", p.Word("your latest rounds and your points")},
			example{"scores " + first.ID + " --stats", p.Word("win rate, streaks and times for each level")},
			example{"scores --limit 0 --format csv > rounds.csv", p.Word("every round, for a spreadsheet")},
		),
		Args:              atMost(1),
		ValidArgsFunction: a.completeGame,
	}
	limit := 20
	command.Flags().Var(number(&limit, 0), "limit", p.Word("how many rounds to list; 0 is all"))
	best := command.Flags().Bool("best", false, p.Word("list the rounds that hold your records"))
	stats := command.Flags().Bool("stats", false, p.Word("show statistics for each game and level"))
	finished := command.Flags().Bool("finished", false, p.Word("leave out the rounds that were begun and left"))
	format := a.addFormat(command, asJSON, asCSV)
	command.RunE = a.batch(func(_ context.Context, args []string) error {
		if err := exclusive(given(command, "best"), given(command, "stats"), given(command, "finished")); err != nil {
			return err
		}
		s, err := a.openScores(args, *format)
		if err != nil {
			return err
		}
		if given(command, "limit") != "" || !*best && !*stats {
			s.limit = limit
		}
		switch {
		case *best:
			return s.printBests()
		case *stats:
			return s.printStats()
		}
		return s.printHistory(*finished)
	})
	return command
}

// A scoreboard is what one run of the command is to show.
type scoreboard struct {
	*app
	db           *storage.DB // nil if there is none yet
	report       report.Reporter
	game, format string
	limit, total int
}

func (a *app) openScores(args []string, format string) (s scoreboard, err error) {
	s = scoreboard{app: a, format: format}
	s.db, err = a.existingDB()
	if err != nil {
		return s, err
	}
	s.report = a.ReporterOf(s.db)
	if len(args) > 0 {
		if s.game, err = s.findGame(args[0]); err != nil {
			return s, err
		}
	}
	if s.db != nil {
		s.total, err = s.db.Total(a.Player)
	}
	return s, err
}

// findGame also knows a game that this binary lacks, if the player has rounds of it.
func (s scoreboard) findGame(name string) (string, error) {
	game, unknown := s.Games.Find(name)
	if unknown == nil {
		return game.ID, nil
	}
	if name != "" {
		for stored, err := range s.report.History(storage.Filter{Game: strings.ToLower(name), Limit: 1}) {
			return stored.Game, err
		}
	}
	return "", usage(unknown)
}
