package command

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/output"
	"github.com/arcade/arcade/launcher/internal/parallel"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/selfplay"
	"github.com/arcade/arcade/launcher/internal/text"
)

func (a *app) autoplay() *cobra.Command {
	p := a.Printer
	command := &cobra.Command{
		Use:   "autoplay GAME " + p.Word("[flags]"),
		Short: p.Word("Let a game play itself, and count its wins"),
		Long: p.Word("Let a game play itself on all cores, and print its win rate with a 95% confidence interval. Nothing is stored. " +
			"The same seed gives the same result on any number of cores. Ctrl-C prints the result so far."),
		Example: a.autoplayExamples(a.Games[0]),
		Args:    a.noGame,
		RunE:    a.askForGame(autoplays),
	}
	addFlags := func(command *cobra.Command, game *registry.Game) (*setup, *int, *string) {
		count := 100
		command.Flags().Var(number(&count, 1), "games", p.Word("how many games"))
		return a.addSetup(command, game), &count, a.addFormat(command, asJSON)
	}
	addFlags(command, nil)
	a.addGames(command, func(sub *cobra.Command, game *registry.Game) {
		s, count, format := addFlags(sub, game)
		sub.Hidden, sub.Example = !autoplays(game), a.autoplayExamples(game)
		sub.RunE = a.batch(func(ctx context.Context, _ []string) error { return a.runTrial(ctx, s, *count, *format) })
	})
	return command
}

func (a *app) autoplayExamples(game *registry.Game) string {
	return a.examples(example{
		"autoplay " + game.ID + levelFlag(game) + " --games 1000 --seed 1",
		a.Printer.Word("the win rate over a thousand games"),
	})
}

// A trial is a series of games that were played alike.
type trial struct {
	game    *registry.Game
	options games.Options
	seed    uint64
	selfplay.Totals
}

func (a *app) runTrial(ctx context.Context, s *setup, count int, format string) error {
	options, err := s.resolve(nil)
	if err != nil {
		return err
	}
	if err := selfplay.Check(s.game, options); err != nil {
		return a.unable(err, autoplays)
	}
	t := &trial{game: s.game, options: options, seed: s.drawSeed()}
	ctx, stop := a.interruptible(ctx)
	defer stop()
	began := time.Now()
	if err := a.playTrial(ctx, t, count); err != nil {
		return err
	}
	switch {
	case t.Games == 0:
	case format == asJSON:
		err = a.printJSON(t.fields())
	default:
		err = a.printTrial(t, time.Since(began))
	}
	return cmp.Or(err, ctx.Err())
}

func (a *app) playTrial(ctx context.Context, t *trial, count int) error {
	type played struct {
		selfplay.Result
		err error
	}
	play := func(ctx context.Context, i int) (p played) {
		p.Result, p.err = selfplay.Play(ctx, t.game, t.options, seedAt(t.seed, i))
		return p
	}
	progress, end := a.showProgress(count)
	defer end()
	for batch := range parallel.Map(ctx, allCores(), parallel.Count(count), play) {
		for _, p := range batch {
			if p.err != nil {
				return games.Errorf("game %d (seed %d): %v", t.Games+1, seedAt(t.seed, t.Games), p.err)
			}
			if p.Stuck != nil && t.Unfinished == 0 {
				a.warn(games.Errorf("game %d (seed %d) is the first left unfinished: %v", t.Games+1, seedAt(t.seed, t.Games), p.Stuck))
			}
			t.Add(p.Result)
		}
		progress.add(len(batch))
	}
	return nil
}

func (t *trial) fields() []games.Field {
	rate, low, high := t.WinRate()
	return []games.Field{
		{Key: "game", Value: t.game.ID},
		{Key: "level", Value: t.game.LevelName(t.options)},
		{Key: "options", Value: t.options},
		{Key: "seed", Value: strconv.FormatUint(t.seed, 10)},
		{Key: "games", Value: t.Games},
		{Key: "won", Value: t.Won},
		{Key: "lost", Value: t.Lost},
		{Key: "unfinished", Value: t.Unfinished},
		{Key: "win_rate", Value: rounded(rate)},
		{Key: "win_rate_low", Value: rounded(low)},
		{Key: "win_rate_high", Value: rounded(high)},
		{Key: "mean_moves", Value: rounded(t.Mean(t.Moves))},
		{Key: "mean_points", Value: rounded(t.Mean(t.Points))},
		{Key: "mean_score", Value: rounded(t.Mean(t.Score))},
		{Key: "best_score", Value: t.BestScore},
		{Key: "drawn", Value: t.Drawn},
		{Key: "ended", Value: t.Ended},
	}
}

func (a *app) printTrial(t *trial, took time.Duration) error {
	p := a.Printer
	rate, low, high := t.WinRate()
	table := output.NewTable(a.display(), left(""), left(""))
	row := func(applies bool, label, value string) {
		if applies {
			_ = table.Row(label, value) // a table this short is written by Flush alone
		}
	}
	row(true, p.Word("Game"), t.game.Title(p, t.game.ID))
	row(len(t.options) > 0, p.Word("Level"), t.game.Describe(p, t.options))
	row(true, p.Word("Seed"), strconv.FormatUint(t.seed, 10))
	row(true, p.Word("Played"), strconv.Itoa(t.Games))
	winnable := t.Won > 0 || t.Ended == 0 // a run against the clock only ends
	row(winnable, p.Word("Wins"), strconv.Itoa(t.Won))
	row(t.Drawn > 0, p.Word("Draws"), strconv.Itoa(t.Drawn))
	row(t.Ended > 0, p.Word("Ran to the end"), strconv.Itoa(t.Ended))
	row(t.Unfinished > 0, p.Word("Unfinished"), strconv.Itoa(t.Unfinished))
	row(winnable, p.Word("Win rate"), p.Sprintf("%.2f%% (95%% interval: %.2f%% to %.2f%%)", 100*rate, 100*low, 100*high))
	row(t.game.Scored, p.Word("Score"), p.Sprintf("%.0f on average, %d at best", t.Mean(t.Score), t.BestScore))
	row(true, p.Word("Moves a game"), fmt.Sprintf("%.1f", t.Mean(t.Moves)))
	row(true, p.Word("Time"), text.Duration(took))
	return table.Flush()
}
