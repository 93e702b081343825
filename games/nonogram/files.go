package nonogram

import (
	"context"
	"iter"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/reading"
	"github.com/arcade/arcade/games/nonogram/internal/non"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
	"github.com/arcade/arcade/games/nonogram/internal/solver"
)

func (game) Generate(ctx context.Context, options games.Options, rng *rand.Rand, number int) (string, error) {
	s, err := newState(options)
	if err != nil {
		return "", err
	}
	grid, err := s.choose(ctx, rng)
	if err != nil {
		return "", err
	}
	text := non.Format(puzzle.Of(grid))
	if number > 1 {
		text = non.Separator + "\n" + text
	}
	return text, nil
}

func (game) Recognize(file games.File) (games.Text, bool) {
	return games.Textf("a nonogram"), non.Recognize(file.Text)
}

func (game) Explains(file games.File) float64 { return non.Explained(file) }

func (game) Read(file games.File) iter.Seq2[games.Record, error] {
	return reading.WarnOfStrays(readRecords(file))
}

func readRecords(file games.File) iter.Seq2[games.Record, error] {
	return func(yield func(games.Record, error) bool) {
		for entry, err := range non.Read(file.Text) {
			var record games.Record
			if err == nil {
				record = games.Record{
					Options: games.Options{"rows": strconv.Itoa(entry.Rows), "cols": strconv.Itoa(entry.Cols), "subject": "file"},
					Moves:   []games.Move{{Text: dealOf(entry.Puzzle), By: games.ByChance}},
					Title:   entry.Title, Author: entry.Author, Comment: entry.Comment,
					Label: games.Textf("%dx%d", entry.Rows, entry.Cols),
				}
			}
			if !yield(record, err) {
				return
			}
		}
	}
}

// Prepare refuses a puzzle that cannot be won, and warns of one that is unfair.
func (game) Prepare(ctx context.Context, record games.Record) (options games.Options, warning games.Text, err error) {
	p, result, err := solveRecord(ctx, record, solver.Brief)
	if err != nil {
		return nil, warning, err
	}
	_, byLines := solver.ByLines(p)
	switch byRows, byCols := p.Totals(); {
	case byRows != byCols:
		err = games.Errorf("this puzzle has no solution: its rows fill %d cells and its columns %d", byRows, byCols)
	case byRows == 0:
		err = games.Errorf("this puzzle has no cell to fill")
	case len(result.Solutions) > 1:
		warning = games.Textf("This puzzle has several solutions. Any of them wins.")
	case result.GaveUp:
		warning = games.Textf("This puzzle needs trial and error, and may not have exactly one solution.")
	case len(result.Solutions) == 0:
		err = games.Errorf("this puzzle has no solution")
	case !byLines:
		warning = games.Textf("This puzzle has one solution, but needs more than one line at a time.")
	}
	return record.Options, reading.Both(warning, record.Warning), err
}

// Analyze counts solutions up to two. With solve it searches twenty times as long.
func (game) Analyze(ctx context.Context, record games.Record, solve bool) (games.Analysis, error) {
	budget := solver.Brief
	if solve {
		budget = solver.Thorough
	}
	p, result, err := solveRecord(ctx, record, budget)
	if err != nil {
		return games.Analysis{}, err
	}
	var count any = len(result.Solutions)
	if result.GaveUp {
		count = nil
	}
	_, byLines := solver.ByLines(p)
	analysis := games.Analysis{Fields: []games.Field{
		{Key: "title", Value: record.Title},
		{Key: "rows", Value: p.Rows},
		{Key: "cols", Value: p.Cols},
		{Key: "solutions", Value: count},
		{Key: "line_solvable", Value: byLines},
	}}
	if count == 1 {
		rows := result.Solutions[0].Strings()
		analysis.Fields = append(analysis.Fields, games.Field{Key: "solution", Value: rows})
		if solve {
			analysis.Picture = strings.Join(rows, "\n") + "\n"
		}
	}
	return analysis, nil
}

func puzzleOf(record games.Record) (puzzle.Puzzle, error) {
	options, err := game{}.Info().Resolve(record.Options)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	deal := ""
	if len(record.Moves) > 0 {
		deal = record.Moves[0].Text
	}
	return parseDeal(deal, sizeOf(options))
}

func solveRecord(ctx context.Context, record games.Record, budget int) (puzzle.Puzzle, solver.Result, error) {
	p, err := puzzleOf(record)
	if err != nil {
		return p, solver.Result{}, err
	}
	result, err := solver.Solve(ctx, p, puzzle.NewGrid(p.Size), budget)
	return p, result, err
}
