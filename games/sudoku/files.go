package sudoku

import (
	"context"
	"iter"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/reading"
	"github.com/arcade/arcade/games/sudoku/internal/formats"
	"github.com/arcade/arcade/games/sudoku/internal/grid"
	"github.com/arcade/arcade/games/sudoku/internal/logic"
	"github.com/arcade/arcade/games/sudoku/internal/search"
)

func (game) Recognize(file games.File) (games.Text, bool) {
	return games.Textf("a Sudoku file"), formats.Recognize(file.Text)
}

func (game) Explains(file games.File) float64 { return formats.Explained(file) }

func (game) Read(file games.File) iter.Seq2[games.Record, error] {
	return reading.WarnOfStrays(readRecords(file))
}

func readRecords(file games.File) iter.Seq2[games.Record, error] {
	return func(yield func(games.Record, error) bool) {
		if file.Text == "" && slices.Contains(file.Bytes, 0) {
			yield(games.Record{}, games.Errorf("offset %d: a zero byte, so this is not a text file", slices.Index(file.Bytes, 0)))
			return
		}
		for puzzle, err := range formats.Read(file.Text) {
			var record games.Record
			if err == nil && isMisread(&puzzle.Givens) {
				err = games.Errorf("most of the digits clash, so the notation is not understood; write . or 0 for an empty cell")
			}
			if err == nil {
				record = games.Record{
					Options: games.Options{difficulty: ungraded},
					Moves:   []games.Move{{Text: dealPrefix + puzzle.Givens.String(), By: games.ByChance}},
					Title:   puzzle.Title, Author: puzzle.Author, Comment: puzzle.Comment,
					Label: games.Textf("%d givens", grid.Size-puzzle.Givens.With(0).Len()),
				}
			}
			if !yield(record, err) {
				return
			}
		}
	}
}

// isMisread tells a notation that the reader does not know from a puzzle with a misprint.
func isMisread(givens *grid.Grid) bool {
	const mostByMisprint = 12 // clashing cells
	clashing := givens.Clashes().Len()
	return clashing > mostByMisprint && 2*clashing > grid.Size-givens.With(0).Len()
}

func (game) Prepare(ctx context.Context, record games.Record) (games.Options, games.Text, error) {
	options, flaw, err := examine(ctx, record)
	return options, reading.Both(flaw, record.Warning), err
}

// examine grades a puzzle, or names its flaw.
func examine(ctx context.Context, record games.Record) (games.Options, games.Text, error) {
	givens, err := givensOf(ctx, record)
	if err != nil {
		return nil, games.Text{}, err
	}
	options := games.Options{difficulty: ungraded}
	switch _, solutions := search.Solve(&givens, 2); {
	case givens.Clashes().Any():
		return options, games.Textf("This puzzle has no solution: %v.", describeClash(&givens)), nil
	case solutions == 0:
		return options, games.Textf("This puzzle has no solution."), nil
	case solutions > 1:
		return options, games.Textf("This puzzle has several solutions. Any of them wins."), nil
	case !givens.With(0).Any():
		return nil, games.Text{}, games.Errorf("this grid is already solved")
	case givens.With(0).Len() < fullWork:
		return options, games.Text{}, nil // or it would set a record that no real puzzle could beat
	}
	return games.Options{difficulty: levelNames[logic.Grade(&givens)]}, games.Text{}, nil
}

func (game) Analyze(ctx context.Context, record games.Record, _ bool) (games.Analysis, error) {
	givens, err := givensOf(ctx, record)
	if err != nil {
		return games.Analysis{}, err
	}
	solution, solutions := search.Solve(&givens, 2)
	fields := []games.Field{{Key: "givens", Value: grid.Size - givens.With(0).Len()}, {Key: "solutions", Value: solutions}}
	if solutions == 1 {
		fields = append(fields,
			games.Field{Key: "difficulty", Value: levelNames[logic.Grade(&givens)]},
			games.Field{Key: "solution", Value: solution.String()})
	}
	return games.Analysis{Fields: fields}, nil
}

func givensOf(ctx context.Context, record games.Record) (grid.Grid, error) {
	var r round
	deal := ""
	if len(record.Moves) > 0 {
		deal = record.Moves[0].Text
	}
	if err := r.deal(deal); err != nil {
		return grid.Grid{}, err
	}
	return r.givens, ctx.Err()
}
