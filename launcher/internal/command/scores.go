package command

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/storage"
)

func (a *app) scores() *cobra.Command {
	p, first := a.Printer, a.Games[0]
	command := &cobra.Command{
		Use:   "scores [GAME] " + p.Word("[flags]"),
		Short: p.Word("Show your rounds, records and statistics"),
		Long: p.Word("List your rounds, newest first, and your total of points over all games. " +
			"Records and statistics are kept for each game and level, and leave practice out."),
		Example: examples(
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
	format := a.addFormat(command, asJSON, asCSV)
	command.RunE = a.batch(func(_ context.Context, args []string) error {
		if err := exclusive(given(command, "best"), given(command, "stats")); err != nil {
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
		return s.printHistory()
	})
	return command
}

// A scoreboard is what one run of the command is to show.
type scoreboard struct {
	*app
	db           *storage.DB // nil if there is none yet
	game, format string
	limit, total int
}

func (a *app) openScores(args []string, format string) (s scoreboard, err error) {
	s = scoreboard{app: a, format: format}
	if s.db, err = a.existingDB(); err != nil {
		return s, err
	}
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
	if s.db != nil && name != "" {
		for stored, err := range s.db.Rounds(storage.Filter{Player: s.Player, Game: strings.ToLower(name), Limit: 1}) {
			return stored.Game, err
		}
	}
	return "", usage(unknown)
}

// A variant is a game with the options under which records are kept.
type variant struct {
	game    string
	options games.Options
}

// arrange puts records in the order of the menu and its levels, and applies the limit.
func arrange[T any](s scoreboard, list []T, of func(T) variant) []T {
	rank := func(names []string, name string) uint { return uint(slices.Index(names, name)) } // unknown ones go last
	ids := s.Games.IDs()
	slices.SortStableFunc(list, func(x, y T) int {
		a, b := of(x), of(y)
		game := s.Games.ByID(a.game)
		if a.game != b.game || game == nil {
			return cmp.Compare(rank(ids, a.game), rank(ids, b.game))
		}
		levels := game.LevelNames()
		return cmp.Compare(rank(levels, game.LevelName(a.options)), rank(levels, game.LevelName(b.options)))
	})
	if s.limit > 0 && s.limit < len(list) {
		return list[:s.limit]
	}
	return list
}
