package duel

import (
	"iter"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
)

// replayPace spaces the moves of a game from a file, which has no times of its own.
const replayPace = 800 * time.Millisecond

// Read yields a record or an error for each line of a file that is meant as a
// position. Any other text is a title before the first position, and an error
// after it. Blank lines and comments are skipped. Lines are passed trimmed and
// in lower case. Positions are for study, so the expert answers.
func Read(file games.File, meant func(line string) bool, parse func(line string) ([]games.Move, error)) iter.Seq2[games.Record, error] {
	return func(yield func(games.Record, error) bool) {
		number, begun := 0, false
		for line := range strings.Lines(file.Text) {
			number++
			line = strings.ToLower(strings.TrimSpace(line))
			isPosition := meant(line)
			if !isPosition && (!begun || line == "" || isComment(line)) {
				continue
			}
			begun = true
			record := games.Record{Options: games.Options{openingOption: fromFile, levelOption: Expert.String()}}
			err := games.Errorf("expected a position")
			if isPosition {
				record.Moves, err = parse(line)
			}
			if err != nil {
				record, err = games.Record{}, games.Errorf("line %d: %v", number, err)
			}
			if !yield(record, err) {
				return
			}
		}
	}
}

func isComment(line string) bool {
	return strings.ContainsAny(line[:1], "#;%") || strings.HasPrefix(line, "//")
}

// Dealt returns the moves of a record that only sets up a position.
func Dealt(deal string) []games.Move { return []games.Move{{Text: deal, By: games.ByChance}} }

// Recorded adds a seat's move to a recorded game, which is seen from the first seat.
func Recorded(moves []games.Move, text string, seat int) []games.Move {
	move := games.Move{Text: text, At: time.Duration(len(moves)) * replayPace}
	if seat != 1 {
		move.By = games.ByOpponent
	}
	return append(moves, move)
}

// Replay plays a record's moves.
func Replay(state games.State, record games.Record) error {
	for _, move := range record.Moves {
		if err := state.Play(move.Text); err != nil {
			return err
		}
	}
	return nil
}

// Unsolved is the field that explains a score of null.
func Unsolved() games.Field {
	return games.Field{Key: "warning", Value: "too large to solve within the budget"}
}

// Transcript returns the note that closes a round with its moves, spelt as in a file.
func Transcript(moves string) games.Text { return games.Textf("Moves played: %s", moves) }
