package freecell

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/freecell/internal/solver"
	"github.com/arcade/arcade/games/internal/cards"
)

// Generate prints a column a line. Given a deal's number, it counts on from there.
func (game) Generate(ctx context.Context, options games.Options, rng *rand.Rand, number int) (string, error) {
	var text strings.Builder
	if number > 1 {
		text.WriteString("\n")
	}
	asked := options.Int(dealOption)
	if asked > 0 {
		asked += number - 1
	}
	for _, column := range numbered(pick(asked, rng)).columns {
		text.WriteString(cards.Spell(column) + "\n")
	}
	return text.String(), ctx.Err()
}

// tableOf lays out a record, for play in which no card moves by itself.
func tableOf(record games.Record) (*cards.Table, error) {
	if len(record.Moves) == 0 {
		return nil, games.Errorf("the record has no deal")
	}
	t := cards.NewTable(rulesOf(false))
	return t, lay(t, record.Moves[0].Text)
}

func (game) Prepare(ctx context.Context, record games.Record) (options games.Options, warning games.Text, err error) {
	t, err := tableOf(record)
	if err != nil {
		return nil, warning, err
	}
	if t.Won() {
		return nil, warning, games.Errorf("every card is home already")
	}
	_, outcome, err := solver.Solve(ctx, t)
	if outcome == solver.Unsolvable {
		warning = games.Textf("This deal has no solution.")
	}
	return nil, warning, err
}

func (game) Analyze(ctx context.Context, record games.Record, solve bool) (games.Analysis, error) {
	t, err := tableOf(record)
	if err != nil {
		return games.Analysis{}, err
	}
	fields := []games.Field{
		{Key: "title", Value: record.Title},
		{Key: "cards", Value: cards.Count(t.Columns()) + cards.Count(t.Cells())},
	}
	if !solve {
		return games.Analysis{Fields: fields}, nil
	}
	steps, outcome, err := solver.Solve(ctx, t)
	if err != nil {
		return games.Analysis{}, err
	}
	var solvable, moves, solution any
	if outcome != solver.GaveUp {
		solvable = outcome == solver.Solved
	}
	if outcome == solver.Solved {
		// Playing the solution by the rules checks it, too.
		words := make([]string, len(steps))
		for i, move := range movesOf(t, steps, false) {
			words[i] = t.SpellShort(move)
			if err := t.Play(move); err != nil {
				return games.Analysis{}, err
			}
		}
		moves, solution = len(words), strings.Join(words, " ")
	}
	fields = append(fields,
		games.Field{Key: "solvable", Value: solvable},
		games.Field{Key: "moves", Value: moves},
		games.Field{Key: "solution", Value: solution})
	return games.Analysis{Fields: fields}, nil
}
