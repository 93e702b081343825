package sokoban

import (
	"bytes"
	"context"
	"iter"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/reading"
	"github.com/arcade/arcade/games/sokoban/internal/board"
	"github.com/arcade/arcade/games/sokoban/internal/collection"
	"github.com/arcade/arcade/games/sokoban/internal/solver"
)

// replayPace spaces the steps of a stored solution, which has no times of its own.
const replayPace = 120 * time.Millisecond

func (game) Recognize(file games.File) (games.Text, bool) {
	return games.Textf("a Sokoban collection"), collection.Recognize(file.Text)
}

func (game) Explains(file games.File) float64 { return collection.Explained(file.Text) }

func (game) Read(file games.File) iter.Seq2[games.Record, error] {
	return reading.WarnOfStrays(readRecords(file))
}

func readRecords(file games.File) iter.Seq2[games.Record, error] {
	return func(yield func(games.Record, error) bool) {
		if offset := bytes.IndexByte(file.Bytes, 0); file.Text == "" && offset >= 0 {
			yield(games.Record{}, games.Errorf("offset %d: a zero byte, so this is not a text file", offset))
			return
		}
		for level, err := range collection.Read(file.Text) {
			var record games.Record
			if err == nil {
				record = recordOf(level)
			}
			if !yield(record, err) {
				return
			}
		}
	}
}

func recordOf(level collection.Level) games.Record {
	record := games.Record{Title: level.Title, Author: level.Author, Comment: level.Comment}
	boxes := len(level.Start.Boxes())
	record.Label = games.Textf("%dx%d, %d boxes", level.Start.Rows, level.Start.Cols, boxes)
	if boxes == 1 {
		record.Label = games.Textf("%dx%d, 1 box", level.Start.Rows, level.Start.Cols)
	}
	if level.StepsFault != nil {
		record.Warning = games.Textf("The moves stored with this level cannot be played: %v", level.StepsFault)
	}
	record.Moves = append(make([]games.Move, 0, 1+len(level.Steps)), games.Move{Text: dealOf(level.Start), By: games.ByChance})
	steps := strings.ToLower(level.Steps)
	for i := range len(steps) {
		record.Moves = append(record.Moves, games.Move{Text: steps[i : i+1], At: time.Duration(i+1) * replayPace})
	}
	return record
}

func startOf(record games.Record) (*board.Position, error) {
	if len(record.Moves) == 0 {
		return nil, games.Errorf("the board is empty")
	}
	return parseDeal(record.Moves[0].Text)
}

// Prepare grades a level, and warns of one that has no solution.
func (game) Prepare(ctx context.Context, record games.Record) (games.Options, games.Text, error) {
	warning := record.Warning
	start, err := startOf(record)
	if err != nil {
		return nil, warning, err
	}
	if start.Solved() {
		return nil, warning, games.Errorf("every box is on a goal already")
	}
	result, err := solver.Solve(ctx, start, gradingBudget)
	if err != nil {
		return nil, warning, err
	}
	if result.Outcome == solver.Unsolvable {
		warning = reading.Both(games.Textf("This level has no solution."), warning)
	}
	return gradeOf(start, result).options(), warning, nil
}

func (game) Analyze(ctx context.Context, record games.Record, solve bool) (games.Analysis, error) {
	start, err := startOf(record)
	if err != nil {
		return games.Analysis{}, err
	}
	fields := []games.Field{
		{Key: "title", Value: record.Title},
		{Key: "rows", Value: start.Rows},
		{Key: "cols", Value: start.Cols},
		{Key: "boxes", Value: len(start.Boxes())},
	}
	if solve {
		result, err := solver.Solve(ctx, start, solver.Full)
		if err != nil {
			return games.Analysis{}, err
		}
		fields = append(fields, solutionFields(result)...)
	}
	if record.Warning.Format != "" {
		fields = append(fields, games.Field{Key: "warning", Value: record.Warning.String()})
	}
	return games.Analysis{Fields: fields}, nil
}

// solutionFields leaves null what the search did not find out.
func solutionFields(result solver.Result) []games.Field {
	var solvable, moves, pushes, shortest, solution any
	if result.Outcome != solver.GaveUp {
		solvable = result.Found()
	}
	if result.Found() {
		moves, pushes, solution = len(result.Steps), board.Pushes(result.Steps), result.Steps
		shortest = result.Outcome == solver.Shortest
	}
	return []games.Field{
		{Key: "solvable", Value: solvable},
		{Key: "moves", Value: moves},
		{Key: "pushes", Value: pushes},
		{Key: "shortest", Value: shortest},
		{Key: "solution", Value: solution},
	}
}
