package command

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/storage"
)

type leaderboardFlags struct {
	*setup
	dailyFlags
	by, format string
	period     report.Period
	limit      int
}

func (a *app) leaderboard() *cobra.Command {
	p := a.Printer
	command := &cobra.Command{
		Use:   "leaderboard [GAME] " + p.Word("[flags]"),
		Short: p.Word("Rank everyone who plays here"),
		Long: p.Word("Without a game, rank the players by their points. With one, rank each player's best round at a level, or at one day's daily. " +
			"Practice, puzzles from files and dailies played late take no part in those. Equal values share a rank."),
		Example: a.leaderboardExamples(a.Games[0]),
		Args:    a.noGame,
	}
	a.makeLeaderboard(command, nil)
	a.addGames(command, func(sub *cobra.Command, game *registry.Game) {
		sub.Example = a.leaderboardExamples(game)
		a.makeLeaderboard(sub, game)
	})
	return command
}

func (a *app) leaderboardExamples(game *registry.Game) string {
	p := a.Printer
	return a.examples(
		example{"leaderboard --period week", p.Word("who has earned most this week")},
		example{"leaderboard " + game.ID + levelFlag(game), p.Word("everyone's best at one level")},
		example{"leaderboard " + game.ID + " --daily", p.Word("today's puzzle")},
		example{"leaderboard --by " + report.ByMatches, p.Word("wins, draws and losses between people")},
	)
}

func (a *app) makeLeaderboard(command *cobra.Command, game *registry.Game) {
	p := a.Printer
	f := &leaderboardFlags{setup: a.addOptions(command, game), limit: 20, format: asTable}
	var periods []string
	for _, period := range report.Periods() {
		periods = append(periods, period.String())
	}
	a.addDaily(command, &f.dailyFlags, p.Word("rank today's puzzle"))
	byHelp := p.Sprintf("%s: %s", p.Word("what to rank by (default: what makes a record)"), strings.Join(rankings(game), ", "))
	offer(command, word("MEASURE", &f.by), "by", byHelp, rankings(game)...)
	offer(command, parsed("day|week|month|all", &f.period, report.ParsePeriod), "period", p.Word("count only this day, week or month"), periods...)
	offer(command, number(&f.limit, 0), "limit", p.Word("how many players to list; 0 is all"))
	a.offerFormat(command, &f.format, asJSON, asCSV)
	command.RunE = a.batch(func(context.Context, []string) error {
		query, err := a.leaderboardQuery(command, f)
		if err != nil {
			return err
		}
		return a.printLeaderboard(query, f)
	})
}

// rankings lists what --by takes.
func rankings(game *registry.Game) []string {
	if game == nil {
		return []string{report.ByPoints, report.ByMatches}
	}
	return report.Rankings(game)
}

func (a *app) leaderboardQuery(command *cobra.Command, f *leaderboardFlags) (q report.Query, err error) {
	q = report.Query{Game: f.game, By: a.decode(f.by), Period: f.period}
	if q.Daily, err = a.dailyDate(f.dailyFlags); err != nil {
		return q, err
	}
	daily := flagIf(f.daily, "daily")
	for _, other := range []string{f.flag(), flagIf(f.period != report.AllTime, "period")} {
		if err := exclusive(daily, other); err != nil {
			return q, err
		}
	}
	switch {
	case f.game == nil && f.daily:
		err = usage(needsGame(command, daily, a.Games[0]))
	case f.game == nil && f.flag() != "":
		err = usage(needsGame(command, f.flag(), a.Games[0]))
	case f.flag() != "":
		q.Options, err = f.resolve(nil)
	}
	return q, err
}

func (a *app) printLeaderboard(query report.Query, f *leaderboardFlags) error {
	db, err := a.existingDB()
	if err != nil {
		return err
	}
	reporter := a.ReporterOf(db)
	board, err := reporter.Leaderboard(query)
	var refusal *games.Error
	switch {
	case errors.As(err, &refusal):
		return usage(err)
	case err != nil:
		return err
	case f.format != asTable:
		return a.listStandings(board, f)
	case len(board.Standings) == 0:
		return a.printLines(board.Title, a.Printer.Word("Nobody has a place here yet."))
	}
	return a.printLines(append([]string{board.Title, ""}, reporter.BoardTable(board, f.limit).Lines()...)...)
}

// A place is a standing, with its tally if it goes by matches.
type place struct {
	storage.Standing
	tally storage.Tally
}

func (a *app) listStandings(board report.Board, f *leaderboardFlags) error {
	places := make([]place, len(firstOf(board.Standings, f.limit)))
	for i := range places {
		places[i].Standing = board.Standings[i]
		if board.OfMatches {
			places[i].tally = board.Tallies[i]
		}
	}
	fields := func(p place) []games.Field {
		common := []games.Field{{Key: "rank", Value: p.Rank}, {Key: "player", Value: p.Player}, {Key: "value", Value: p.Value}}
		switch {
		case board.OfMatches:
			return append(common, games.Field{Key: "won", Value: p.tally.Won},
				games.Field{Key: "drawn", Value: p.tally.Drawn}, games.Field{Key: "lost", Value: p.tally.Lost})
		case board.Game != nil:
			return append(common, games.Field{Key: "round", Value: p.Round})
		}
		return common
	}
	return listing[place]{
		about: []games.Field{{Key: "by", Value: board.Measure.Name}}, key: "standings", items: listed(places), fields: fields,
	}.print(a, f.format)
}
