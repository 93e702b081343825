package command

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/parallel"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
)

func (a *app) generate() *cobra.Command {
	p := a.Printer
	command := &cobra.Command{
		Use:   "generate GAME " + p.Word("[flags]"),
		Short: p.Word("Print new puzzles"),
		Long: p.Word("Print new puzzles in the form that the game's community reads; play --file and analyze read them back. " +
			"The same seed gives the same puzzles on any number of cores."),
		Example: a.generateExamples(a.exampleGame(has[games.Generator])),
		Args:    a.noGame,
		RunE:    a.askForGame(has[games.Generator]),
	}
	addFlags := func(command *cobra.Command, game *registry.Game) (*setup, *int) {
		count := 1
		command.Flags().Var(number(&count, 1), "count", p.Word("how many puzzles"))
		return a.addSetup(command, game), &count
	}
	addFlags(command, nil)
	a.addGames(command, func(sub *cobra.Command, game *registry.Game) {
		s, count := addFlags(sub, game)
		sub.Hidden, sub.Example = !has[games.Generator](game), a.generateExamples(game)
		sub.RunE = a.batch(func(ctx context.Context, _ []string) error { return a.printPuzzles(ctx, s, *count) })
	})
	return command
}

func (a *app) generateExamples(game *registry.Game) string {
	return a.examples(example{
		"generate " + game.ID + levelFlag(game) + " --count 50 --seed tea > puzzles.txt",
		a.Printer.Word("fifty puzzles, the same each time"),
	})
}

func (a *app) printPuzzles(ctx context.Context, s *setup, count int) error {
	generator, ok := games.As[games.Generator](s.game.Impl)
	if !ok {
		return a.unable(games.Errorf("%s has no puzzles to generate", s.game.ID), has[games.Generator])
	}
	options, err := s.resolve(nil)
	if err != nil {
		return err
	}
	type puzzle struct {
		text string
		err  error
	}
	seed := s.drawSeed()
	generate := func(ctx context.Context, i int) (p puzzle) {
		p.err = registry.Guard(func() (err error) {
			p.text, err = generator.Generate(ctx, options, round.Chance(seedAt(seed, i), 0), i+1)
			return err
		})
		return p
	}
	ctx, stop := a.interruptible(ctx)
	defer stop()
	progress, end := a.showProgress(count)
	defer end()
	var page []byte
	for batch := range parallel.Map(ctx, allCores(), parallel.Count(count), generate) {
		page = page[:0]
		var failure error
		for _, p := range batch {
			failure = p.err
			if failure != nil {
				break
			}
			page = append(page, p.text...)
		}
		if _, err := a.stdout.Write(page); err != nil {
			return err
		}
		if failure != nil {
			return s.game.OwnError(failure)
		}
		progress.add(len(batch))
	}
	return ctx.Err()
}
